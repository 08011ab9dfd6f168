"""What the parent asks a worker to draft, and what comes back."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from opsheet.findings import CannotRun
from opsheet.rules import RuleError, dtypes

MAX_LIKE = 1000


class Like(NamedTuple):
    value: Any
    """A shape, a list of shapes, or an argument's value."""
    dtype: str = ""


@dataclass(frozen=True)
class Request:
    located: str
    """The reference, with any file as an absolute path."""
    reference: str
    """As the spec will have it."""
    name: str
    out: Path
    like: dict[str, Like] = field(default_factory=dict)
    schema: str = ""
    """The way from the spec to the project's editor schema, if it has one."""


@dataclass(frozen=True)
class Draft:
    text: str = ""
    notes: list[str] = field(default_factory=list)
    """What is left for the author."""
    refusal: str = ""
    """Why there is no text."""


def read_like(text: str) -> tuple[str, Like]:
    """`x=[2, 8]`, `index=int64[2, 8]`, `heads=4` or `mode=same`."""
    match = re.fullmatch(r"\s*(\w+)\s*=\s*(?:([\w.]+)\s*(?=\[))?(.+?)\s*", text) if len(text) <= MAX_LIKE else None
    try:
        if match and re.fullmatch(r"(?!(?:True|False|None)$)[^\W\d][\w.-]*", match[3]):
            return match[1], Like(match[3].removeprefix("torch."))
        if match:
            value = ast.literal_eval(match[3].replace("(", "[").replace(")", "]"))
            return match[1], Like(value, dtypes.named(match[2]) if match[2] else "")
    except RuleError as error:
        raise CannotRun(f"--like {text}: {error}") from None
    except (ValueError, SyntaxError, TypeError, RecursionError):
        pass
    raise CannotRun(f"--like {text}: write a shape in numbers, as 'x=[2, 8]' or 'index=int64[2]', or a value, as 'n=4'")
