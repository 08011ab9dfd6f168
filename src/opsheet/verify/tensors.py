"""Work on all of a call's tensors at once."""

from collections.abc import Callable
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.rules import dtypes
from opsheet.spec import Form

Tensors = dict[str, Any]
"""For each input a tensor, a list of them, or None."""

TORCH = {name: getattr(torch, name) for name in dtypes.KINDS}
NAMES = {dtype: name for name, dtype in TORCH.items()}
CONTAINERS = (tuple, list, dict)
ONLY_TENSORS = {torch.Tensor}
HALVES = ("float16", "bfloat16")


def cast(tensors: Tensors, case: Case, dtype: torch.dtype | None) -> Tensors:
    """The same numbers, with those of the compute dtype in another. An index stays an index."""
    inputs, fractional = case.form.spec.inputs, dtypes.KINDS[case.compute] > 1
    shared = [n for n in tensors if case.dtypes[n] == case.compute and (fractional or isinstance(inputs[n].dtype, str))]
    return tensors | mapped(lambda tensor: tensor.to(dtype), {n: tensors[n] for n in shared}) if dtype else tensors


def by_port(form: Form, tensors: dict[str, list[torch.Tensor]]) -> Tensors:
    """Lists of tensors as the ports take them: one, a list, or None."""
    return {
        name: each if form.spec.inputs[name].list and each else next(iter(each), None) for name, each in tensors.items()
    }


def cloned(tensors: Tensors) -> Tensors:
    return mapped(torch.Tensor.clone, tensors)


def mapped(function: Callable[[Any], Any], tensors: Tensors) -> Tensors:
    return {
        name: function(value) if isinstance(value, torch.Tensor) else value and [*map(function, value)]
        for name, value in tensors.items()
    }


def listed_tensors(tensors: Tensors) -> list[torch.Tensor]:
    found = []
    for value in tensors.values():
        if type(value) is list:
            found += value
        elif value is not None:
            found.append(value)
    return found


def flattened(value: Any) -> list[Any]:
    """Depth first. None is left out, and what is no container stays as it is."""
    if isinstance(value, CONTAINERS):
        items = value.values() if isinstance(value, dict) else value
        if ONLY_TENSORS.issuperset(map(type, items)):
            return list(items)
        return [leaf for item in items for leaf in flattened(item)]
    return [] if value is None else [value]
