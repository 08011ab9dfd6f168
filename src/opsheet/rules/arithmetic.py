"""The operators whose meaning or cost differs from Python's: exact `/`, and limits on what a rule may build."""

import math
from fractions import Fraction
from functools import reduce
from typing import Any

from opsheet.rules.errors import PastLimit, RuleError, Undecided
from opsheet.rules.symbols import Symbolic, whole

MAX_ITEMS = 100_000
MAX_BITS = 256
LARGEST = 1 << MAX_BITS
# A short list of numbers is within every limit, and is what nearly every rule makes.
SHORT, NUMBERS, FLAT = 64, {int, float}, {int, bool}


def divide(a: Any, b: Any) -> Any:
    if type(a) is int and type(b) is int and not a % b:
        return a // b
    return Fraction(a, b) if isinstance(a, int) and isinstance(b, int) else _bounded(a / b)


def ceil_divide(a: Any, b: Any) -> Any:
    """`ceil(a / b)`, which shape rules use so often that it skips the fraction."""
    return -(-a // b) if type(a) is int and type(b) is int else math.ceil(divide(a, b))


def multiply(a: Any, b: Any) -> Any:
    if type(a) is int and type(b) is int and -LARGEST < (result := a * b) < LARGEST:
        return result
    if type(a) is list and type(b) is int and len(a) == 1 and type(a[0]) in NUMBERS and 0 <= b < SHORT:
        return a * b
    for items, times in ((a, b), (b, a)):
        if isinstance(items, list | str):
            times = whole(times).__index__() if isinstance(times, int | Symbolic | Fraction) else times
            if isinstance(times, int):
                refuse_long(size(items) * times)
                return items * max(times, 0) if items else items
    return _bounded(a * b)


def modulo(a: Any, b: Any) -> Any:
    if type(a) is str:
        raise RuleError("`%` needs numbers")
    return a % b


def power(base: Any, exponent: Any) -> Any:
    exponent = whole(exponent)
    if isinstance(exponent, Symbolic):
        raise Undecided(f"the exponent {exponent} must be a plain number")
    if isinstance(base, int | Fraction) and isinstance(exponent, int):
        if abs(exponent) > MAX_BITS and abs(base) not in (0, 1):
            raise PastLimit(f"a number grows past the limit of 2**{MAX_BITS}")
        return _bounded(Fraction(base) ** exponent)
    return base**exponent if isinstance(base, Symbolic) else math.pow(base, exponent)


def sized(value: Any) -> Any:
    """The value, unless it holds too many items. Lists can share parts, so nesting multiplies sizes cheaply."""
    kind = type(value)
    if kind is list:
        if len(value) < SHORT:
            for item in value:
                if type(item) is list or type(item) is str:
                    break
            else:
                return value
        refuse_long(size(value))
    elif kind is str:
        refuse_long(len(value))
    return _bounded(value) if kind is Fraction else value


def product(items: list[Any]) -> Any:
    if len(items) < SHORT and FLAT.issuperset(map(type, items)) and -LARGEST < (result := math.prod(items)) < LARGEST:
        return result
    return reduce(multiply, items, 1)


def size(value: list[Any] | str) -> int:
    total, waiting = 0, [value]
    for items in waiting:
        if (total := total + len(items)) > MAX_ITEMS:
            break
        for item in items if type(items) is list else ():
            if type(item) is list or type(item) is str:
                waiting.append(item)
    return total


def refuse_long(length: int) -> None:
    if length > MAX_ITEMS:
        raise PastLimit(f"a list grows past the limit of {MAX_ITEMS:,} items")


def _bounded(number: Any) -> Any:
    if isinstance(number, int | Fraction) and max(abs(number.numerator), number.denominator) >= LARGEST:
        raise PastLimit(f"a number grows past the limit of 2**{MAX_BITS}")
    return whole(number)
