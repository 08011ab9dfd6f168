"""Propose long formulas, which no search would reach, by least squares. The caller checks them exactly."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy

from opsheet.author.learn.formulas import Column, Columns, Formula, joined, polynomial

MAX_TERMS = 8
MAX_SUMMANDS = 6


def monomial(columns: Columns, target: Column) -> Iterator[Formula]:
    """Such as `3 * B * H * W / (w * w)`, from the logarithms."""
    columns = {name: column for name, column in columns.items() if column.min() > 0}
    if target.min() <= 0:
        return
    table = numpy.stack([*map(numpy.log, columns.values()), numpy.ones(len(target))], 1)
    *powers, scale = numpy.linalg.lstsq(table, numpy.log(target), rcond=None)[0]
    if abs(scale) < 12 and all(abs(power) < 4.5 for power in powers):
        above, below = (
            [Formula(max(1, round(numpy.exp(sign * scale))))]
            + [Formula(name) for name, power in zip(columns, powers, strict=True) for _ in range(round(sign * power))]
            for sign in (1, -1)
        )
        top, bottom = joined("*", above), joined("*", below)
        yield top if bottom == Formula(1) else Formula("//", (top, bottom))


def quotients(columns: Columns, target: Column, divisors: list[Formula]) -> Iterator[Formula]:
    """A polynomial of degree 1 or 2 over a divisor, rounded down: the form of every sliding window."""
    rows = len(target)
    for degree in (1, 2) if len(columns) <= MAX_TERMS else (1,):
        products = [each for n in range(1, degree + 1) for each in combinations_with_replacement(columns, n)]
        values = [numpy.prod([columns[name] for name in names], 0) for names in products]
        table = numpy.stack([*values, numpy.ones(rows, numpy.int64)], 1)
        for divisor in divisors:
            by = divisor.value(columns, rows)
            if by.min() < 1 or rows < 2 * len(products):
                continue
            # Rounding down loses (by - 1) / 2 on average, and nothing where the divisor is 1.
            weights = 1 / (by - 0.97)
            wanted = (target * by + (by - 1) / 2) * weights
            fitted = numpy.linalg.lstsq(table * weights[:, None], wanted, rcond=None)[0][:-1]
            if numpy.abs(fitted).max(initial=0) > 1e6 or numpy.count_nonzero(fitted.round()) > MAX_SUMMANDS:
                continue
            factors = fitted.round().astype(numpy.int64)
            rest = int((target * by - table[:, :-1] @ factors).max())
            yield _quotient(dict(zip(products, factors.tolist(), strict=True)) | {(): rest}, divisor)


def _quotient(factors: dict[tuple[str, ...], int], divisor: Formula) -> Formula:
    if divisor == Formula(1):
        return polynomial(factors)
    steps = factors.pop((divisor.head,), 0) if isinstance(divisor.head, str) else 0
    whole = Formula("//", (polynomial(factors), divisor))
    return Formula("+" if steps > 0 else "-", (whole, Formula(abs(steps)))) if steps else whole
