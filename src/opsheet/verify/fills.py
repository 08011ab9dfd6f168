"""Real tensors for a case: random, prepared, or with ties."""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any
from zlib import crc32

import torch

from opsheet.cases import Case
from opsheet.cases.case import list_dtypes
from opsheet.findings import Place
from opsheet.rules import RuleError, dtypes
from opsheet.spec import Form
from opsheet.spec.ports import Input
from opsheet.verify.names import compiled, namespace
from opsheet.verify.tensors import HALVES, TORCH, Tensors, mapped

# Small, so that products do not overflow int8, and not 0, so that they can be divided by.
INTEGERS = (1, 4)


class CannotFill(Exception):
    """There is no tensor for this case. If the spec is at fault, `place` says where."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


def random_tensors(case: Case) -> Tensors:
    """Drawn from torch's generator. Every floating dtype gets the same numbers, up to rounding."""
    tensors: Tensors = {}
    for name, port in case.form.spec.inputs.items():
        shape, dtype = case.plain[name], case.dtypes[name]
        if shape is None:
            tensors[name] = None
        elif port.list:
            limits, types = value_limits(case, port), list_dtypes(case.dtypes, name)
            tensors[name] = [_fill(each, dtype, *limits) for each, dtype in zip(shape, types, strict=False)]
        else:
            tensors[name] = _fill(shape, dtype, *value_limits(case, port)) if port.values else _fill(shape, dtype)
    return tensors


def value_limits(case: Case, port: Input) -> tuple[Any, Any]:
    if not port.values:
        return None, None
    try:
        low = _finite(port.values.min(case.scope)) if port.values.min else None
        high = _finite(port.values.max(case.scope)) if port.values.max else None
    except (RuleError, TypeError) as error:
        if case.broken:
            return 0, 0
        raise CannotFill(f"the rule for `values` fails: {error}", port.place("values")) from None
    return low, high


def _finite(limit: Any) -> float | None:
    return None if limit is None or math.isinf(limit) else float(limit)


@lru_cache(maxsize=1024)
def integer_limits(dtype: str, low: Any, high: Any) -> tuple[int, int]:
    least, most = (0, 1) if dtype == "bool" else (torch.iinfo(TORCH[dtype]).min, torch.iinfo(TORCH[dtype]).max - 1)
    usual = (0, 1) if dtype == "bool" else INTEGERS
    low = math.ceil(low) if low is not None else usual[0] if high is None or high > usual[0] else math.floor(high) - 3
    high = math.floor(high) if high is not None else max(low + 3, usual[1])
    return max(low, least), min(high, most + (dtype not in ("bool", "int64")))


def _fill(shape: list[int], dtype: str, low: Any = None, high: Any = None) -> torch.Tensor:
    if low is None and high is None and dtype in dtypes.FLOATING:
        # torch reads extents that are spread out in half the time that it takes over a list of them.
        tensor = torch.randn(*shape) if shape else torch.randn(())
        return tensor if dtype == "float32" else tensor.to(dtype=TORCH[dtype])
    kind = dtypes.KINDS[dtype]
    if kind < 2:
        low, high = integer_limits(dtype, low, high)
    if low is not None and high is not None and low > high:
        if math.prod(shape):
            raise CannotFill(f"no {dtype} lies within `values`")
        return torch.zeros(shape, dtype=TORCH[dtype])
    if kind < 2:
        return torch.randint(low, high + 1, shape, dtype=TORCH[dtype])
    if low is None and high is None:
        return torch.randn(shape, dtype=torch.complex64).to(dtype=TORCH[dtype])
    if low is None or high is None:
        tensor = torch.randn(shape).abs() + low if high is None else high - torch.randn(shape).abs()
    else:
        tensor = torch.rand(shape) * (high - low) + low
    return torch.as_tensor(tensor, dtype=TORCH[dtype])


def prepared(case: Case, tensors: Tensors) -> Tensors:
    """The tensors after each port's `prepare`. Outside the domain one that fails is skipped."""
    tensors = dict(tensors)
    for name, port in case.form.spec.inputs.items():
        if port.prepare and tensors[name] is not None:
            try:
                tensors[name] = _prepare(case, name, port.prepare, tensors)
            except Exception as error:
                if not case.broken:
                    cause = f"{type(error).__name__}: {error}"
                    raise CannotFill(f"`prepare` fails: {cause}", port.place("prepare")) from None
    return tensors


def _prepare(case: Case, name: str, source: str, tensors: Tensors) -> Any:
    code, names = compiled(source)
    dtype, result = case.dtypes[name], None
    if dtype not in HALVES:
        with suppress(*[RuntimeError] * (dtypes.KINDS[dtype] < 2)):
            result = eval(code, namespace(names, case, tensors))
    if result is None:  # What it calls may have no kernel for this dtype, which says nothing of the operator.
        wide = mapped(lambda tensor: tensor.float() if tensor.dtype == TORCH[dtype] else tensor, tensors)
        result = eval(code, namespace(names, case, wide))
    shape = [list(each.shape) for each in result] if case.form.spec.inputs[name].list else list(result.shape)
    if shape != case.plain[name]:
        raise ValueError(f"it turns the shape {case.plain[name]} into {shape}")
    return mapped(lambda tensor: tensor.to(TORCH[dtype]).contiguous(), {name: result})[name]


def with_ties(case: Case, *, prepared_too: bool = False) -> Callable[[Tensors], Tensors]:
    """A change to the fill that leaves only zeros and ones, or for some cases only zeros."""
    coarse = _zeros_and_ones if crc32(case.key) % 3 else torch.zeros_like
    inputs = case.form.spec.inputs
    names = [name for name, port in inputs.items() if not port.values] if prepared_too else free_ports(case.form)
    return lambda tensors: tensors | mapped(coarse, {name: tensors[name] for name in names})


def _zeros_and_ones(tensor: torch.Tensor) -> torch.Tensor:
    return ((tensor.real if tensor.is_complex() else tensor).float().round() % 2).to(tensor.dtype)


def free_ports(form: Form) -> list[str]:
    """Those that may hold any numbers."""
    return [name for name, port in form.spec.inputs.items() if not (port.values or port.prepare)]
