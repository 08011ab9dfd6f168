"""A callable's parameters, and the kinds of value that each may take."""

import inspect
from dataclasses import dataclass, field, replace
from typing import Any

from opsheet.verify.tensors import TORCH

REQUIRED = inspect.Parameter.empty
KEYWORD_ONLY, VARIADIC = inspect.Parameter.KEYWORD_ONLY, inspect.Parameter.VAR_POSITIONAL
# A role is an argument's type in a spec, or one of these kinds of input. `unit` holds numbers between 0 and 1.
INPUTS = ("tensor", "index", "mask", "unit", "tensors")
OWN_DTYPES = {"index": "int64", "mask": "bool"}
"""Every other input has the compute dtype."""

Roles = dict[str, str]


class CannotDraft(Exception):
    """The message says why."""


@dataclass
class Parameter:
    name: str
    roles: list[str]
    """The likeliest first. Empty if a spec has no type for it."""
    kind: Any = inspect.Parameter.POSITIONAL_OR_KEYWORD
    default: Any = REQUIRED
    """Tuples are lists here, and dtypes are their names."""
    nullable: bool = False
    choices: list[Any] = field(default_factory=list)
    length: int | None = None
    """Of a list of numbers, if its annotation or default fixes that."""
    builds: bool = False
    """Whether it goes to a module's constructor."""

    @property
    def optional(self) -> bool:
        return self.default is not REQUIRED


def without(parameters: list[Parameter], names: list[str]) -> list[Parameter]:
    """Whatever follows a parameter that is left out can only be passed by keyword."""
    kept, gap = [], False
    for each in parameters:
        if each.name in names:
            gap = True
        elif not (gap and each.kind in (VARIADIC, inspect.Parameter.POSITIONAL_ONLY)):
            kept.append(replace(each, kind=KEYWORD_ONLY) if gap else each)
    return kept


def signature_text(name: str, parameters: list[Parameter], roles: Roles) -> str:
    def default(each: Parameter) -> Any:
        is_dtype = roles[each.name] == "dtype" and isinstance(each.default, str)
        return TORCH[each.default] if is_dtype else each.default

    bare = [inspect.Parameter(each.name, each.kind, default=default(each)) for each in parameters]
    return f"{name}{inspect.Signature(bare)}"
