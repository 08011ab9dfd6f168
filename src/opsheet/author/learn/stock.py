"""Many formulas at once, held as their values on a few calls. A formula itself is built only when it is wanted."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy

from opsheet.author.learn.formulas import OPERATIONS, Column, Formula, difference, joined

CHECKED = 200
MAX_WINDOW_TERMS = 8


@dataclass
class Stock:
    """Formulas of one size, by their values on a few of the calls."""

    values: Column
    formula: Callable[[int], Formula]

    def matching(self, target: Column) -> Iterator[Formula]:
        return map(self.formula, numpy.flatnonzero((self.values == target).all(1))[:CHECKED].tolist())


def hashed(rows: Column) -> Column:
    """Linear, so that the hash of a sum is the sum of the hashes."""
    return rows @ numpy.random.default_rng(0).integers(1, 1 << 62, rows.shape[1])  # type: ignore[no-any-return]


def combined(operation: str, left: Stock, right: Stock) -> Stock:
    values = OPERATIONS[operation](left.values[:, None], right.values[None])
    width = len(right.values)
    return Stock(
        values.reshape(-1, values.shape[-1]),
        lambda n: Formula(operation, (left.formula(n // width), right.formula(n % width))),
    )


def merged(stocks: list[Stock]) -> Stock:
    """Of formulas with the same values, the first stays."""
    values = numpy.concatenate([each.values for each in stocks])
    starts = numpy.cumsum([0, *(len(each.values) for each in stocks)])
    kept = numpy.sort(numpy.unique(hashed(values), return_index=True)[1])

    def formula(number: int) -> Formula:
        stock = int(numpy.searchsorted(starts, kept[number], "right")) - 1
        return stocks[stock].formula(int(kept[number] - starts[stock]))

    return Stock(values[kept], formula)


def windows(leaves: Stock, terms: int) -> Stock:
    """How often a window fits along an axis, with each of the first `terms` leaves in each role.

    The last window either lies wholly inside, or need only start before the padding at the end.
    """
    terms = min(terms, MAX_WINDOW_TERMS)
    zero, one = Formula(0), Formula(1)
    named = [leaves.formula(number) for number in range(terms)]
    roles = [named, named, [zero, *named], [one, *named], [one, *named]]
    known = dict(zip(named, leaves.values, strict=False))
    known |= {zero: numpy.zeros_like(leaves.values[0]), one: numpy.ones_like(leaves.values[0])}
    counts = [len(each) for each in roles]
    picks = numpy.indices(counts).reshape(len(roles), -1)
    length, size, pad, gap, step = (
        numpy.stack([known[f] for f in role])[n] for role, n in zip(roles, picks, strict=True)
    )
    room, ceil = length + 2 * pad - gap * (size - 1) - 1, OPERATIONS["ceil"]
    inside, started = OPERATIONS["//"](room, step) + 1, numpy.minimum(ceil(room, step) + 1, ceil(length + pad, step))

    def formula(number: int) -> Formula:
        late, index = divmod(number, picks.shape[1])
        length, size, pad, gap, step = (role[n] for role, n in zip(roles, picks[:, index], strict=True))
        span = [size] if gap == one else [Formula("*", (gap, Formula("-", (size, one)))), one]
        room = difference([length] if pad == zero else [length, Formula("*", (Formula(2), pad))], span)
        count = Formula("+", (room if step == one else Formula("ceil" if late else "//", (room, step)), one))
        return Formula("min", (count, Formula("ceil", (joined("+", [length, pad]), step)))) if late else count

    return Stock(numpy.concatenate([inside, started]), formula)
