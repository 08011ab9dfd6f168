"""A spec's `signature`: the order, the defaults, and how each parameter may be passed."""

import ast
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from inspect import Parameter
from inspect import Signature as Binder
from typing import Any

from opsheet.rules import dtypes
from opsheet.rules.parse import MAX_LENGTH, parse_python

REQUIRED = Parameter.empty


@dataclass(frozen=True)
class Signature:
    text: str
    qualified: str
    """The dotted name before the brackets."""
    binder: Binder

    @property
    def parameters(self) -> Mapping[str, Parameter]:
        return self.binder.parameters

    @cached_property
    def defaults(self) -> dict[str, Any]:
        """Tuples are lists here, and dtypes are their names, as in rules."""
        return {name: each.default for name, each in self.parameters.items() if each.default is not REQUIRED}

    @cached_property
    def variadic(self) -> str | None:
        return next((name for name, each in self.parameters.items() if each.kind is Parameter.VAR_POSITIONAL), None)

    def bind(self, positional: Sequence[Any], keywords: Mapping[str, Any]) -> dict[str, Any]:
        """A value for every parameter. Raises TypeError, as Python would."""
        bound = self.binder.bind(*positional, **keywords)
        bound.apply_defaults()
        return {name: list(value) if type(value) is tuple else value for name, value in bound.arguments.items()}

    def __str__(self) -> str:
        return self.text


@lru_cache(maxsize=4096)
def parse_signature(text: str) -> Signature:
    text = " ".join(text.split())
    match = re.fullmatch(r"(\w+(?:\.\w+)*) ?(\(.*)", text)
    if not match or len(text) > MAX_LENGTH:
        raise ValueError(f"write the signature as `name(x, dim=0)`, in at most {MAX_LENGTH:,} characters")
    try:
        tree = parse_python(f"def f{match[2]}: pass")
    except SyntaxError as error:
        raise ValueError(f"cannot read the signature: {error.msg}") from None
    assert isinstance(tree, ast.Module) and isinstance(tree.body[0], ast.FunctionDef)
    return Signature(text, match[1], Binder(_parameters(tree.body[0].args)))


def _parameters(node: ast.arguments) -> list[Parameter]:
    if node.kwarg:
        raise ValueError(f"`**{node.kwarg.arg}` cannot be verified; name each keyword")
    kinds: list[Any] = [Parameter.POSITIONAL_ONLY] * len(node.posonlyargs)
    kinds += [Parameter.POSITIONAL_OR_KEYWORD] * len(node.args)
    defaults = [None] * (len(kinds) - len(node.defaults)) + node.defaults
    rows = list(zip(node.posonlyargs + node.args, kinds, defaults, strict=True))
    rows += [(node.vararg, Parameter.VAR_POSITIONAL, None)] if node.vararg else []
    rows += [(arg, Parameter.KEYWORD_ONLY, value) for arg, value in zip(node.kwonlyargs, node.kw_defaults, strict=True)]
    return [Parameter(arg.arg, kind, default=_default(value) if value else REQUIRED) for arg, kind, value in rows]


def _default(node: ast.expr) -> Any:
    match node:
        case ast.Constant(None | int() | float() | str() as value):
            return value
        case ast.List(items) | ast.Tuple(items):
            return [_default(item) for item in items]
        case ast.UnaryOp(ast.USub(), ast.Constant() | ast.Name() | ast.Attribute() | ast.Call() as operand):
            if isinstance(number := _default(operand), int | float):
                return -number
        case ast.Name("inf") | ast.Attribute(ast.Name("math" | "torch"), "inf"):
            return math.inf
        case ast.Call(ast.Name("float"), [ast.Constant(str(word))]):
            return float(word)
        case ast.Attribute(ast.Name("torch"), name) | ast.Name(name) if name.lower() not in ("true", "false", "null"):
            return dtypes.named(name)
    raise ValueError("a default must be a number, a string, True, False, None, a dtype, or a list of these")
