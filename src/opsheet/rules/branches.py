"""Follow both answers to a comparison that symbols leave open, and accept a result on which all paths agree."""

from collections.abc import Callable
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any

from opsheet.rules.errors import RuleError, Undecided

MAX_PATHS = 64


@dataclass
class Path:
    given: list[bool]
    answers: dict[str, bool] = field(default_factory=dict)
    zeros: list[Any] = field(default_factory=list)
    """What this path took to equal 0."""
    result: Any = None


_current: ContextVar[Path | None] = ContextVar("path", default=None)


def assume(question: str, zero: Any = None) -> bool:
    path = _current.get()
    if path is None:
        raise Undecided("the result depends on the values of the symbols")
    if question not in path.answers:
        depth = len(path.answers)
        path.answers[question] = depth < len(path.given) and path.given[depth]
        if path.answers[question] and zero is not None:
            path.zeros += [zero, -zero]
    return path.answers[question]


def on_every_path(compute: Callable[[], Any], undecided: Undecided) -> Any:
    paths: list[Path] = []
    waiting = [Path([])]
    while waiting:
        path = waiting.pop()
        token = _current.set(path)
        try:
            path.result = compute()
        except RuleError:
            raise undecided from None
        finally:
            _current.reset(token)
        paths.append(path)
        taken = list(path.answers.values())
        waiting += [Path([*taken[:depth], True]) for depth in range(len(path.given), len(taken))]
        if len(paths) + len(waiting) > MAX_PATHS:
            raise undecided
    for candidate in paths:
        if all(_same(path.result, candidate.result, path) for path in paths):
            return candidate.result
    raise undecided


def _same(a: Any, b: Any, path: Path) -> bool:
    if isinstance(a, list) and isinstance(b, list):
        return len(a) == len(b) and all(_same(x, y, path) for x, y in zip(a, b, strict=True))
    try:
        return repr(a) == repr(b) or repr(a - b) in map(repr, path.zeros)
    except TypeError:
        return False
