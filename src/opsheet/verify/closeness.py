"""Whether two results are the same, within tolerance."""

import math
from collections.abc import Mapping
from numbers import Number
from typing import Any, NamedTuple

import numpy
import torch
from numpy.typing import NDArray

from opsheet.spec.model import Tolerance
from opsheet.verify.tensors import NAMES, flattened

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
IN_NUMPY = NAMES.keys() - {torch.bfloat16, torch.complex32}
Array = NDArray[Any]
Limits = tuple[float, float]
EXACT = (0.0, 0.0)
# In half precision, rounding alone can open a gap whose `relative` is this large.
COARSE = 0.05


class Gap(NamedTuple):
    text: str
    relative: float = math.inf
    """The largest difference, as a share of the largest value or of 1. Infinite if more than values differ."""


def limits_for(dtype: str, stated: Mapping[str, Tolerance]) -> Limits:
    (rtol, atol), own = DEFAULTS.get(dtype, EXACT), stated.get(dtype)
    return (rtol if own.rtol is None else own.rtol, atol if own.atol is None else own.atol) if own else (rtol, atol)


def gap(left: Any, right: Any, limits: Limits) -> Gap | None:
    """A number is compared with each element of a tensor. Otherwise nothing is broadcast. NaN equals NaN."""
    if type(left) is torch.Tensor is type(right):
        return None if _plainly_close(left, right, limits[1]) else _gap(left, right, limits)
    lefts, rights = flattened(left), flattened(right)
    if len(lefts) != len(rights):
        return Gap(f"{len(lefts)} values against {len(rights)}")
    for a, b in zip(lefts, rights):  # noqa: B905 (a hot path)
        plain = isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor) and _plainly_close(a, b, limits[1])
        if not plain and (found := _gap(a, b, limits)):
            return found
    return None


def largest_difference(lefts: list[torch.Tensor], rights: list[torch.Tensor]) -> float:
    """Over the elements that are finite on both sides."""
    pairs = [(_widened(a), _widened(b)) for a, b in zip(lefts, rights, strict=True) if a.shape == b.shape]
    with numpy.errstate(all="ignore"):
        return max((_largest_finite(abs(a - b)) for a, b in pairs), default=0.0)


def _gap(a: Any, b: Any, limits: Limits) -> Gap | None:
    if isinstance(a, torch.Tensor) and isinstance(b, torch.Tensor):
        if a.shape != b.shape:
            return Gap(f"shape {list(a.shape)} against {list(b.shape)}")
    elif not (isinstance(a, torch.Tensor | Number) and isinstance(b, torch.Tensor | Number)):
        return None if type(a) is type(b) and a == b else Gap(f"{_brief(a)} against {_brief(b)}")
    with numpy.errstate(all="ignore"):
        return _numeric_gap(_widened(a), _widened(b), EXACT if _is_whole(a) and _is_whole(b) else limits)


def _plainly_close(a: torch.Tensor, b: torch.Tensor, atol: float) -> bool:
    """The quick answer, which is that of nearly every comparison."""
    dtype = a.dtype
    if dtype is not b.dtype or dtype is torch.complex32 or not ((a.is_cpu and b.is_cpu) or a.device == b.device):
        return False
    if torch.equal(a, b):
        return True
    if not dtype.is_floating_point or a.shape != b.shape:
        return False
    errors = a.detach() - b.detach() if a.requires_grad or b.requires_grad else a - b
    return errors.abs_().max().item() <= atol


def _numeric_gap(a: Array, b: Array, limits: Limits) -> Gap | None:
    """In numpy, which is several times as quick as torch on a few dozen elements."""
    (rtol, atol), errors = limits, abs(a - b)
    if not errors.size or errors.max() <= atol:
        return None
    close = ((errors <= atol + rtol * abs(b)) & (errors < math.inf)) | (a == b) | ((a != a) & (b != b))
    if close.all():
        return None
    errors = numpy.where(close, -1, numpy.fmin(errors, math.inf))  # That makes a NaN infinite.
    worst = tuple(map(int, numpy.unravel_index(errors.argmax(), errors.shape)))
    left, right = (each[worst if each.ndim else ()].item() for each in (a, b))
    text = f"{left:.7g} against {right:.7g}" + f" at {list(worst)}" * bool(worst)
    return Gap(text, float(errors[worst]) / max(1.0, _largest_finite(abs(b))))


def _largest_finite(numbers: Array) -> float:
    return float(numbers.max(initial=0, where=numpy.isfinite(numbers)))


def _is_whole(value: Any) -> bool:
    if isinstance(value, torch.Tensor):
        return not (value.is_floating_point() or value.is_complex())
    return isinstance(value, int)


def _widened(value: Any) -> Array:
    if not isinstance(value, torch.Tensor):
        return numpy.array(value, complex if isinstance(value, complex) else float)
    if value.dtype not in IN_NUMPY:
        value = value.to(torch.complex64 if value.is_complex() else torch.float32)
    return value.numpy(force=True).astype(complex if value.is_complex() else float)  # type: ignore[no-any-return]


def _brief(value: Any) -> str:
    return f"a {NAMES.get(value.dtype)} tensor" if isinstance(value, torch.Tensor) else repr(value)[:60]
