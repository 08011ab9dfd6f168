"""Bring a case down to the limit that it shows, however far from small numbers that is."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from opsheet.cases import Case, Judge, shrink
from opsheet.cases.case import Dtypes, Plain
from opsheet.cases.edits import everywhere, put, shapes, slots
from opsheet.rules import RuleError

ROUNDS = 4
# `shrink` reaches any smaller number in a few steps of its own.
SMALL = 8
MAX_SLOTS = 24
MAX_UNITS = 6


def minimal(judge: Judge, case: Case, interesting: Callable[[Case], bool], units: Iterable[int] = ()) -> Case:
    """`units` are numbers of which an extent may have to stay a multiple."""
    odd = sorted({1, *(unit // (unit & -unit) for unit in units if unit > 0)})[:MAX_UNITS]

    def attempt(plain: Plain, types: Dtypes | None = None) -> bool:
        nonlocal case
        with suppress(RuleError):
            other = judge.case(plain, types or case.dtypes)
            if not other.broken and judge.is_ours(other) and interesting(other):
                case = other
                return True
        return False

    for _ in range(ROUNDS):
        start = case.key
        for name, items in case.plain.items():
            if type(items) is list and len(items) > SMALL:
                _descend(len(items), [1], partial(_cut, case.plain, name), attempt)
        for number in sorted({n for _, n in _large(case)}, key=abs, reverse=True):
            _descend(number, odd, partial(everywhere, case.plain, case.plain, number), attempt)
        for slot, number in _large(case):
            _descend(number, odd, partial(put, case.plain, slot), attempt)
        for slot, shape in shapes(case.form, case.plain):
            if len(shape) > 1 and max(shape) > SMALL:  # A limit on the number of elements shows best on one axis.
                attempt(put(case.plain, slot, [math.prod(shape)]))
        usual = judge.dtypes("float32")
        if not attempt(case.plain, usual):
            for name, port in case.form.spec.inputs.items():
                if port.dtype != "compute":
                    attempt(case.plain, case.dtypes | {name: usual[name]})
        case = shrink(judge, case, interesting)
        if case.key == start:
            break
    return case


def _large(case: Case) -> list[tuple[tuple[object, ...], int]]:
    return [(slot, number) for slot, number in slots(case.plain, case.plain) if abs(number) > SMALL][:MAX_SLOTS]


def _cut(plain: Plain, name: str, length: int) -> Plain:
    return plain | {name: plain[name][:length]}


def _descend(number: int, units: list[int], edit: Callable[[int], Plain], attempt: Callable[[Plain], bool]) -> None:
    """Take off ever smaller steps. That is a bisection which keeps to the multiples of each unit."""
    if attempt(edit(sign := 1 if number > 0 else -1)):
        return
    for step in sorted((unit << shift for unit in units for shift in range(number.bit_length())), reverse=True):
        if step < abs(number) and attempt(edit(number - sign * step)):
            number -= sign * step
