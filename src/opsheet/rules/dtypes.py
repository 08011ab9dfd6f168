"""The twelve dtypes, their groups, and torch's rules for mixing them."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

from opsheet.findings import did_you_mean
from opsheet.rules.errors import RuleError
from opsheet.rules.values import TensorType

INTEGER = ["uint8", "int8", "int16", "int32", "int64"]
FLOATING = ["float16", "bfloat16", "float32", "float64"]
COMPLEX = ["complex64", "complex128"]
DTYPES = ["bool", *INTEGER, *FLOATING, *COMPLEX]
GROUPS = {"integer": INTEGER, "floating": FLOATING, "complex": COMPLEX, "all": DTYPES}
# The order in which dtypes are tried, when any that works will do.
PREFERRED = ["float32", "int64", "float64", "complex64", "int32", "float16", "bfloat16", "bool"]
PREFERRED += [dtype for dtype in DTYPES if dtype not in PREFERRED]

# complex32 is never probed, but torch returns it when float16 meets a complex scalar.
PARTS = {"complex32": "float16", "complex64": "float32", "complex128": "float64"}
WITH_PARTS = {"float16": "complex32", "bfloat16": "complex64", "float32": "complex64", "float64": "complex128"}
KINDS = {"bool": 0} | dict.fromkeys(INTEGER, 1) | dict.fromkeys(FLOATING, 2) | dict.fromkeys(PARTS, 3)
OF_NUMBERS = {bool: "bool", float: "float32"}
ALIASES = {"half": "float16", "double": "float64", "short": "int16", "long": "int64"}


def named(text: str, *, groups: bool = False) -> str:
    """The dtype that `Float32`, `torch.float32` and the like mean."""
    name = text.strip().lower().removeprefix("torch.")
    name = ALIASES.get(name, name)
    known = [*DTYPES, *GROUPS] if groups else DTYPES
    if name not in known:
        raise RuleError(f"`{text}` is not a dtype" + (did_you_mean(name, known) or f"; use one of {', '.join(known)}"))
    return name


def expand(names: Iterable[str]) -> list[str]:
    """Dtypes and groups as plain dtypes, in the standard order."""
    wanted = {dtype for text in names for name in [named(text, groups=True)] for dtype in GROUPS.get(name, [name])}
    return [dtype for dtype in DTYPES if dtype in wanted]


def preferred(dtypes: Iterable[str]) -> list[str]:
    return sorted(dtypes, key=PREFERRED.index)


def real(dtype: str) -> str:
    return PARTS.get(_checked(dtype), dtype)


def promote(*operands: Any) -> str:
    """`torch.result_type`: tensors with axes outrank those without, which outrank numbers, unless of a lower kind."""
    ranked = []
    for each in operands:
        for operand in each if isinstance(each, list) else [each]:
            if isinstance(operand, TensorType):
                ranked.append((0 if operand.ndim else 1, operand.dtype))
            elif isinstance(operand, str):
                ranked.append((0, _checked(operand)))
            elif operand is not None:
                ranked.append((2, OF_NUMBERS.get(type(operand), "int64")))
    if not ranked:
        raise RuleError("`promote` needs a port, a dtype or a number")
    return _promoted(*dict.fromkeys(ranked))


@lru_cache(maxsize=4096)
def _promoted(*ranked: tuple[int, str]) -> str:
    tiers = [[dtype for rank, dtype in ranked if rank == tier] for tier in (2, 1, 0)]
    return reduce(lambda lower, higher: _across_tiers(higher, lower), [reduce(_wider, tier) for tier in tiers if tier])


def _checked(dtype: Any) -> str:
    if dtype not in KINDS:
        raise RuleError(f"{dtype!r} is not a dtype")
    return str(dtype)


def _wider(a: str, b: str) -> str:
    if {a, b} == {"uint8", "int8"}:
        return "int16"
    if {a, b} == {"float16", "bfloat16"}:
        return "float32"
    if min(KINDS[a], KINDS[b]) >= 2 and (a in PARTS or b in PARTS):
        return WITH_PARTS[_wider(real(a), real(b))]
    return max(a, b, key=list(KINDS).index)


def _across_tiers(higher: str, lower: str) -> str:
    if KINDS[lower] <= KINDS[higher]:
        return higher
    return WITH_PARTS[higher] if higher in FLOATING else lower
