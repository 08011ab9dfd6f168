"""The values that rules handle beyond numbers, words and lists."""

import math
from dataclasses import dataclass
from typing import Any

from opsheet.rules.errors import RuleError


class TensorType:
    """A tensor's shape and dtype. Never changed once made."""

    __slots__ = ("dtype", "ndim", "shape")

    def __init__(self, shape: list[Any], dtype: str = "float32") -> None:
        self.shape = shape
        self.dtype = dtype
        self.ndim = len(shape)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, TensorType) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        return f"{self.dtype}{self.shape}"


@dataclass(frozen=True)
class Between:
    """An extent that depends on the data, and lies within these inclusive limits."""

    low: Any
    high: Any

    @property
    def likely(self) -> Any:
        """What to plan for, where a size has to be predicted."""
        return self.low + 100 if self.high == math.inf else self.high

    def __repr__(self) -> str:
        return f"between({self.low}, {self.high})"

    def __bool__(self) -> bool:
        raise RuleError("the extent depends on the data")


def show(value: Any) -> str:
    """A value as it would be written in a rule."""
    if isinstance(value, list):
        return "[" + ", ".join(map(show, value)) + "]"
    if isinstance(value, TensorType):
        return show(value.shape)
    return repr(value) if isinstance(value, str) else str(value)
