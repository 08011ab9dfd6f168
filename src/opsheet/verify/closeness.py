"""Whether two results are the same, within tolerance."""

import math
from collections.abc import Mapping
from numbers import Number
from typing import Any, NamedTuple

import torch

from opsheet.spec.model import Tolerance
from opsheet.verify.fills import NAMES, flattened

# (rtol, atol), as in torch.testing.assert_close. Every other dtype is compared exactly.
DEFAULTS = {
    "float16": (1e-3, 1e-5),
    "bfloat16": (1.6e-2, 1e-5),
    "float32": (1.3e-6, 1e-5),
    "float64": (1e-7, 1e-7),
    "complex32": (1e-3, 1e-5),
    "complex64": (1.3e-6, 1e-5),
    "complex128": (1e-7, 1e-7),
}
Limits = tuple[float, float]
EXACT = (0.0, 0.0)


class Gap(NamedTuple):
    text: str
    relative: float = math.inf
    """The largest difference, as a share of the largest value or of 1. Infinite if more than values differ."""


def limits_for(dtype: str, stated: Mapping[str, Tolerance]) -> Limits:
    (rtol, atol), own = DEFAULTS.get(dtype, EXACT), stated.get(dtype)
    return (rtol if own.rtol is None else own.rtol, atol if own.atol is None else own.atol) if own else (rtol, atol)


def gap(left: Any, right: Any, limits: Limits) -> Gap | None:
    """A number is compared with each element of a tensor. Otherwise nothing is broadcast. NaN equals NaN."""
    lefts, rights = flattened(left), flattened(right)
    if len(lefts) != len(rights):
        return Gap(f"{len(lefts)} values against {len(rights)}")
    for a, b in zip(lefts, rights, strict=True):
        if found := _gap(a, b, limits):
            return found
    return None


def largest_difference(lefts: list[torch.Tensor], rights: list[torch.Tensor]) -> float:
    """Over the elements that are finite on both sides."""
    pairs = [_widened(a, b) for a, b in zip(lefts, rights, strict=True) if a.numel() and a.shape == b.shape]
    return max((float((a - b).abs().nan_to_num(0, 0, 0).max()) for a, b in pairs), default=0.0)


def _gap(a: Any, b: Any, limits: Limits) -> Gap | None:
    if not (isinstance(a, torch.Tensor | Number) and isinstance(b, torch.Tensor | Number)):
        return None if type(a) is type(b) and a == b else Gap(f"{_brief(a)} against {_brief(b)}")
    if isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor):
        if a.shape != b.shape:
            return Gap(f"shape {list(a.shape)} against {list(b.shape)}")
        alike = a.dtype == b.dtype != torch.complex32 and a.device == b.device
        if alike and (torch.equal(a, b) or (a.is_floating_point() and (a - b).abs_().max().item() <= limits[1])):
            return None
    a, b = (each if isinstance(each, torch.Tensor) else torch.tensor(each, dtype=_number(each)) for each in (a, b))
    if not any(each.is_floating_point() or each.is_complex() for each in (a, b)):
        limits = EXACT
    a, b = torch.broadcast_tensors(*_widened(a, b))  # type: ignore[no-untyped-call]
    close = torch.isclose(a, b, *limits, equal_nan=True)
    if close.all():
        return None
    errors = (a - b).abs().nan_to_num(math.inf, math.inf).masked_fill(close, -1)
    worst = tuple(int(index) for index in torch.unravel_index(errors.argmax(), errors.shape)) if a.ndim else ()
    scale = max(1.0, float(b.abs().nan_to_num(0, 0, 0).max()))
    text = f"{a[worst].item():.7g} against {b[worst].item():.7g}" + f" at {list(worst)}" * bool(worst)
    return Gap(text, float(errors[worst]) / scale)


def _number(value: Any) -> torch.dtype:
    return {complex: torch.complex128, int: torch.int64, bool: torch.bool}.get(type(value), torch.float64)


def _widened(a: torch.Tensor, b: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor]:
    dtype = torch.complex128 if a.is_complex() or b.is_complex() else torch.float64
    return a.detach().cpu().to(dtype), b.detach().cpu().to(dtype)


def _brief(value: Any) -> str:
    return f"a {NAMES.get(value.dtype)} tensor" if isinstance(value, torch.Tensor) else repr(value)[:60]
