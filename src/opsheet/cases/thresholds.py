"""Both sides of a limit on an argument that differs from dtype to dtype, such as 255 for uint8 and 127 for int8."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise, product

from opsheet.cases.case import COMPUTE, Case, Dtypes, Judge, Plain
from opsheet.cases.dice import constants
from opsheet.cases.edits import slots
from opsheet.resolve import Claim, holds
from opsheet.rules import dtypes

MAX_NUMBERS = 24
MAX_GROWTH = 100
NUMBERS = {"int": int, "float": float}


def starts_among(cases: list[Case]) -> list[Case]:
    """Of cases that are sorted by size, the least and a larger one. An empty tensor often escapes a limit."""
    ends = (cases, cases[len(cases) * 3 // 4 :])
    return list(dict.fromkeys(filter(None, (next(filter(_is_filled, each), None) for each in ends))))


def _is_filled(case: Case) -> bool:
    return all(number for slot, number in slots(case.plain, case.plain) if len(slot) > 1)


def in_dtype(judge: Judge, start: Case, compute: str) -> Iterator[Case]:
    """With every port in that dtype, where it can be."""
    types = judge.dtypes(compute)
    types |= {name: compute for name, port in judge.form.spec.inputs.items() if compute in port.dtype}
    for claim in judge.dtype_claims:
        yield from _thresholds(judge, claim, start, start.plain, types)


def by_argument(judge: Judge, start: Case) -> Iterator[Case]:
    """For each value of an argument that names a dtype."""
    arguments = judge.form.spec.arguments
    for claim in judge.domain.claims:
        for name in (name for name in judge.form.needs(claim.rule) if name in start.arguments):
            for dtype in arguments[name].choices or dtypes.DTYPES if "dtype" in arguments[name].type else ():
                yield from _thresholds(judge, claim, start, start.plain | {name: dtype}, start.dtypes)


def _thresholds(judge: Judge, claim: Claim, start: Case, plain: Plain, types: Dtypes) -> Iterator[Case]:
    """Pairs of neighbours, of which one is inside the domain and the other breaks the claim alone."""
    form, arguments = judge.form, judge.form.spec.arguments
    names = [name for name in form.needs(claim.rule) if name in start.arguments] if claim.kind == "constraint" else []
    mentioned = sorted({abs(n) for n in constants(form.behind(claim.rule)) if type(n) is int} | {1})[-MAX_NUMBERS:]
    points = sorted({0, *(sign * n for n in (*mentioned, 2 * mentioned[-1]) for sign in (1, -1))})

    has_remainder = any("%" in rule.text for rule in form.behind(claim.rule))

    def changed(name: str, kind: str, number: int) -> Plain:
        return plain | {name: NUMBERS[kind](number)}

    def satisfies(name: str, kind: str, number: int) -> bool:
        call = changed(name, kind, number)
        return holds(claim.test, judge.domain.bound_scope(call | judge.tensors(call, types), types[COMPUTE]))

    for name, kind in ((name, kind) for name, kind in product(names, NUMBERS) if kind in arguments[name].type):
        for low in _changes(cache(partial(satisfies, name, kind)), points):
            pair = [judge.case(changed(name, kind, number), types) for number in (low, low + 1)]
            if sorted((judge.domain.failures(case.scope) for case in pair), key=len) == [[], [claim]]:
                if has_remainder:  # If 512 is refused and so is 256, the rule has the wrong modulus.
                    half = judge.case(changed(name, kind, (low + bool(pair[1].broken)) // 2), types)
                    pair += [] if half.broken else [half]
                yield from (case for case in pair if case.size <= MAX_GROWTH * start.size and judge.is_ours(case))


def _changes(test: Callable[[int], bool], points: list[int]) -> Iterator[int]:
    """For each two points on which the test differs, a number between them on which it differs from the next."""
    for low, high in pairwise(points):
        if test(low) != test(high):
            while high - low > 1:
                # A limit mostly lies right beside a number that the rule mentions.
                middle = low + 1 if low in points else high - 1 if high in points else (low + high) // 2
                low, high = (middle, high) if test(middle) == test(low) else (low, middle)
            yield low
