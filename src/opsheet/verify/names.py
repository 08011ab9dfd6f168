"""The names that a spec's Python sees, in a law or in `prepare`."""

import math
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from types import CodeType
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.spec.consistency import python_names
from opsheet.verify.tensors import TORCH

ALWAYS: dict[str, Any] = {"torch": torch, "math": math}


@cache
def compiled(source: str) -> tuple[CodeType, list[str]]:
    return compile(f"({source}\n)", "<spec>", "eval"), python_names(f"({source}\n)")


def namespace(names: Iterable[str], case: Case, real: Mapping[str, Any]) -> dict[str, Any]:
    """Ports are real tensors, and every other name is as rules see it."""
    values, scope = ALWAYS.copy(), case.scope
    for name in names:
        if name in real:
            values[name] = real[name]
        elif name in scope or name in scope.lazy:
            values[name] = real_value(case, name, scope[name])
    return values


def real_value(case: Case, name: str, value: Any) -> Any:
    if type(value) is str and value in TORCH:
        argument = case.form.spec.arguments.get(name)
        return TORCH[value] if not argument or argument.type != ["str"] else value
    return float(value) if type(value) is Fraction else value.copy() if type(value) is list else value
