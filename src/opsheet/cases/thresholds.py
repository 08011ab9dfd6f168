"""Both sides of a limit on an argument that differs from dtype to dtype, such as 255 for uint8 and 127 for int8."""

from collections.abc import Iterator
from itertools import pairwise

from opsheet.cases.case import Case, Judge, mentions_dtypes
from opsheet.cases.dice import constants

MAX_NUMBERS = 12


def thresholds(judge: Judge, start: Case, compute: str) -> Iterator[Case]:
    """Neighbours of a valid case, of which one is inside the domain and the other breaks one constraint alone."""
    form, types = judge.form, judge.dtypes(compute)
    for claim in judge.domain.claims:
        if claim.kind != "constraint" or not mentions_dtypes(form, claim.rule):
            continue
        numbers = sorted({abs(n) for n in constants(form.behind(claim.rule)) if type(n) is int})[-MAX_NUMBERS:]
        for name in (name for name in form.needs(claim.rule) if name in start.arguments):
            kinds = form.spec.arguments[name].type
            number = int if "int" in kinds else float
            for middle in {0, *numbers, *(-n for n in numbers)} if {"int", "float"} & {*kinds} else ():
                row = [judge.unchecked(start.plain | {name: number(middle + step)}, types) for step in (-2, -1, 0, 1)]
                sides = [judge.domain.failures(case.scope) for case in row]
                for pair, broken in zip(pairwise(row), pairwise(sides), strict=True):
                    if broken in (([], [claim]), ([claim], [])):
                        cases = (judge.case(case.plain, types) for case in pair)
                        yield from (case for case in cases if judge.is_ours(case))
