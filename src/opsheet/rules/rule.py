"""A parsed rule, and the scope in which it is evaluated."""

import ast
from collections.abc import Callable, Mapping
from functools import cached_property, lru_cache
from typing import Any

from opsheet.rules.arithmetic import sized
from opsheet.rules.branches import on_every_path
from opsheet.rules.errors import RuleError, Undecided
from opsheet.rules.evaluate import compile_tree
from opsheet.rules.functions import CONSTANTS
from opsheet.rules.parse import parse

FAULTS = (ArithmeticError, AttributeError, LookupError, RecursionError, SyntaxError, TypeError, ValueError)


class Scope(dict[str, Any]):
    """The values of names. One in `lazy` is worked out when first needed, or is None if nothing works it out."""

    lazy: Mapping[str, Callable[["Scope"], Any] | None] = {}
    worked_out: tuple[str, ...] = ()
    steps = 0
    deadline = 0.0

    def __missing__(self, name: str) -> Any:
        if function := self.lazy.get(name):
            value = function(self)
            self[name] = value if type(value) is int else sized(value)
            self.worked_out += (name,)
            return value
        if name in self.lazy:
            return None
        if name in CONSTANTS:
            return CONSTANTS[name]
        raise RuleError(f"`{name}` has no value")

    def fork(self, /, **values: Any) -> "Scope":
        scope = Scope(self, **values)
        scope.lazy = self.lazy
        return scope


class Rule:
    def __init__(self, tree: ast.expr, names: list[str]) -> None:
        self.tree = tree
        self.names = names
        """The names that the rule needs from its scope."""

    @cached_property
    def text(self) -> str:
        text = ast.unparse(self.tree).replace("*...", "...")
        return _without_double_brackets(text, self.tree)

    @cached_property
    def function(self) -> Callable[[Scope], Any]:
        return compile_tree(self.tree)

    def value(self, scope: Scope) -> Any:
        """What calling the rule gives. Hot code uses this name, since a method is cheaper to call."""
        try:
            return self.function(scope)
        except Undecided as undecided:
            return on_every_path(lambda: self._once(scope.fork()), undecided)
        except FAULTS as error:
            raise _in_plain_words(error) from None

    __call__ = value

    def _once(self, scope: Scope) -> Any:
        try:
            return self.function(scope)
        except FAULTS as error:
            raise _in_plain_words(error) from None

    def __repr__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return parse_rule, (self.text,)


@lru_cache(maxsize=20_000)
def parse_rule(text: str) -> Rule:
    return Rule(*parse(text))


def _without_double_brackets(text: str, tree: ast.expr) -> str:
    """Python prints `all((x for x in y))`; people write one pair of brackets."""
    if " for " not in text:
        return text
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and len(node.args) == 1 and isinstance(node.args[0], ast.GeneratorExp):
            inner = ast.unparse(node.args[0]).replace("*...", "...")
            text = text.replace(f"({inner})", inner)
    return text


def _in_plain_words(error: Exception) -> RuleError:
    if isinstance(error, RuleError):
        return error
    if isinstance(error, ZeroDivisionError):
        return RuleError("division by zero")
    if isinstance(error, IndexError):
        return RuleError("an index is out of range")
    if isinstance(error, AttributeError):
        what = "None" if error.obj is None else "a list" if isinstance(error.obj, list) else repr(error.obj)
        return RuleError(f"{what} has no .{error.name}")
    return RuleError(str(error).replace("'NoneType'", "None").replace("'TensorType'", "a tensor"))
