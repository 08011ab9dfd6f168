"""The functions and constants that every rule may use."""

import math
import operator
from collections.abc import Callable
from fractions import Fraction
from functools import reduce
from itertools import zip_longest
from typing import Any

from opsheet.rules import dtypes
from opsheet.rules.arithmetic import SHORT, product, refuse_long, sized
from opsheet.rules.errors import RuleError
from opsheet.rules.symbols import Symbolic, extreme, whole
from opsheet.rules.values import Between, show


def replace(shape: list[Any], dim: int, extent: Any) -> list[Any]:
    result = [*shape]
    try:
        result[dim] = extent
    except IndexError:
        raise _no_axis(shape, dim) from None
    return result


def remove(shape: list[Any], dim: int) -> list[Any]:
    result = [*shape]
    try:
        del result[dim]
    except IndexError:
        raise _no_axis(shape, dim) from None
    return result


def insert(shape: list[Any], dim: int, extent: Any) -> list[Any]:
    if not -len(shape) - 1 <= dim <= len(shape):
        raise _no_axis(shape, dim)
    axis = dim % (len(shape) + 1)
    return [*shape[:axis], extent, *shape[axis:]]


def broadcastable(a: list[Any], b: list[Any]) -> bool:
    for x, y in zip(reversed(a), reversed(b)):  # noqa: B905, SIM110 (a hot path)
        if not (x == y or x == 1 or y == 1):
            return False
    return True


def broadcast(*shapes: list[Any]) -> list[Any]:
    """Of several shapes, or of one list of them."""
    nested = len(shapes) == 1 and list in map(type, shapes[0])
    return reduce(_broadcast_pair, shapes[0] if nested else shapes)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [] if value is None else [value]


def distinct(items: list[Any]) -> bool:
    if set(map(type, items)) <= {int, str}:
        return len(set(items)) == len(items)
    refuse_long(len(items) ** 2)
    return all(item not in items[:index] for index, item in enumerate(items))


def _no_axis(shape: list[Any], dim: int) -> RuleError:
    return RuleError(f"the shape {show(shape)} has no axis {dim}")


def _broadcast_pair(a: list[Any], b: list[Any]) -> list[Any]:
    if not broadcastable(a, b):
        raise RuleError(f"{show(a)} and {show(b)} do not broadcast")
    pairs = zip_longest(reversed(a), reversed(b), fillvalue=1)
    return [x if x == y or (type(y) is int and y == 1) or x != 1 else y for x, y in pairs][::-1]


def _extreme(pick: Callable[..., Any], beats: Callable[[int, int], bool]) -> Callable[..., Any]:
    def function(*items: Any) -> Any:
        if len(items) == 2 and type(items[0]) is int is type(items[1]):
            return items[beats(items[1], items[0])]
        if len(items) == 1:
            items = items[0]
        if not items:
            raise RuleError(f"`{pick.__name__}` of an empty list")
        return extreme(pick.__name__, list(items)) if Symbolic in map(type, items) else pick(items)

    return function


def _range(*limits: Any) -> list[int]:
    if len(limits) == 1 and type(limits[0]) is int and limits[0] < SHORT:
        return [*range(limits[0])]
    numbers = range(*(map(whole, limits) if Fraction in map(type, limits) else limits))
    refuse_long(len(numbers))
    return list(numbers)


def _index(items: list[Any] | str, item: Any) -> int:
    if item not in items:
        raise RuleError(f"{show(item)} is not in {show(items)}")
    return items.index(item)


# Name: (function, fewest arguments, most arguments).
FUNCTIONS: dict[str, tuple[Callable[..., Any], int, float]] = {
    "len": (len, 1, 1),
    "sum": (lambda items: sized(sum(items)), 1, 1),
    "prod": (product, 1, 1),
    "min": (_extreme(min, operator.lt), 1, math.inf),
    "max": (_extreme(max, operator.gt), 1, math.inf),
    "abs": (abs, 1, 1),
    "all": (all, 1, 1),
    "any": (any, 1, 1),
    "range": (_range, 1, 3),
    "zip": (lambda *lists: [*map(list, zip(*lists))], 1, 16),  # noqa: B905
    "enumerate": (lambda items: list(map(list, enumerate(items))), 1, 1),
    "ceil": (math.ceil, 1, 1),
    "floor": (math.floor, 1, 1),
    "replace": (replace, 3, 3),
    "remove": (remove, 2, 2),
    "insert": (insert, 3, 3),
    "broadcast": (broadcast, 1, math.inf),
    "broadcastable": (broadcastable, 2, 2),
    "between": (Between, 2, 2),
    "promote": (dtypes.promote, 1, math.inf),
    "real": (dtypes.real, 1, 1),
    "listed": (listed, 1, 1),
    "is_list": (lambda value: isinstance(value, list), 1, 1),
    "distinct": (distinct, 1, 1),
    "sorted": (sorted, 1, 1),
    "index": (_index, 2, 2),
    "split": (str.split, 2, 2),
}
CONSTANTS: dict[str, Any] = {dtype: dtype for dtype in dtypes.KINDS} | dtypes.GROUPS | {"inf": math.inf}
