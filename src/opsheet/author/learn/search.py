"""The simplest formula that gives an extent on every call."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import chain, islice

import numpy

from opsheet.author.learn.formulas import OPERATIONS, SYMMETRIC, Column, Columns, Formula, joined
from opsheet.author.learn.regression import monomial, quotients

SAMPLE = 24
MAX_LEAVES = 14
CHECKED = 200
INDEX = "i"


@dataclass
class Stock:
    """Formulas of one size, by their values on a few of the calls."""

    values: Column
    formula: Callable[[int], Formula]

    def matching(self, target: Column) -> Iterator[Formula]:
        return map(self.formula, numpy.flatnonzero((self.values == target).all(1))[:CHECKED].tolist())


def find_formula(columns: Columns, target: Column, numbers: list[int], *, deep: bool = True) -> Formula | None:
    """`columns` has the plainest terms first. `numbers` are constants worth trying."""
    rows = len(target)
    if (target == target[0]).all():
        return Formula(int(target[0]))
    columns = {name: column for name, column in columns.items() if (column != column[0]).any()}
    if not determines(list(columns.values()), target):
        return None
    offers = _Search(columns, target, numbers).offers(deep)
    return next((each for each in offers if (each.value(columns, rows) == target).all()), None)


def determines(columns: list[Column], target: Column) -> bool:
    """Whether calls that agree on the columns agree on the target."""
    keys = _hashed(numpy.stack([*columns, numpy.zeros_like(target)], 1))
    return len(numpy.unique(keys)) == len(numpy.unique(keys * 1_000_003 + target))


def _hashed(rows: Column) -> Column:
    """Linear, so that the hash of a sum is the sum of the hashes."""
    return rows @ numpy.random.default_rng(0).integers(1, 1 << 62, rows.shape[1])  # type: ignore[no-any-return]


def _combined(operation: str, left: Stock, right: Stock) -> Stock:
    values = OPERATIONS[operation](left.values[:, None], right.values[None])
    width = len(right.values)
    return Stock(
        values.reshape(-1, values.shape[-1]),
        lambda n: Formula(operation, (left.formula(n // width), right.formula(n % width))),
    )


def _merged(stocks: list[Stock]) -> Stock:
    """Of formulas with the same values, the first stays."""
    values = numpy.concatenate([each.values for each in stocks])
    starts = numpy.cumsum([0, *(len(each.values) for each in stocks)])
    kept = numpy.sort(numpy.unique(_hashed(values), return_index=True)[1])

    def formula(number: int) -> Formula:
        stock = int(numpy.searchsorted(starts, kept[number], "right")) - 1
        return stocks[stock].formula(int(kept[number] - starts[stock]))

    return Stock(values[kept], formula)


class _Search:
    def __init__(self, columns: Columns, target: Column, numbers: list[int]) -> None:
        self.columns, self.target, self.needed = columns, target, dict(columns)
        for name in reversed(columns):
            if determines([each for other, each in self.needed.items() if other != name], target):
                del self.needed[name]
        # The extremes of each column are where formulas that look alike differ.
        ends = [int(pick(each)) for each in (target, *self.needed.values()) for pick in (numpy.argmax, numpy.argmin)]
        self.sample = [*ends, *numpy.random.default_rng(0).integers(0, len(target), SAMPLE)]
        ratios = [(each.max(), max(1, target[each.argmax()])) for each in self.needed.values()]
        hints = [numpy.gcd.reduce(target), *(round(max(a / b, b / max(a, 1))) for a, b in ratios[:2])]
        hints += [target.max()] * int((target == target.max()).sum() > 1)
        self.numbers = list(dict.fromkeys([1, 2, 3, *map(int, hints), *numbers, 4]))

    def leaves(self, columns: Columns) -> Stock:
        formulas = [*map(Formula, columns), *map(Formula, self.numbers)]
        formulas = formulas[: max(MAX_LEAVES, len(columns) + 4)]
        values = [each.value(columns, len(self.target))[self.sample] for each in formulas]
        return Stock(numpy.stack(values), formulas.__getitem__)

    def offers(self, deep: bool) -> Iterator[Formula]:
        """Short ones first. Each fits a sample of the calls."""
        wanted, leaves = self.target[self.sample], self.leaves(self.columns)
        yield from leaves.matching(wanted)
        for operation in OPERATIONS:
            yield from _combined(operation, leaves, leaves).matching(wanted)
        yield from monomial(self.needed, self.target)
        yield from quotients(self.needed, self.target, [Formula(1)])
        if deep:
            yield from self._long(wanted)

    def _long(self, wanted: Column) -> Iterator[Formula]:
        ones = self.leaves(self.needed)
        twos = _merged([ones, *(_combined(operation, ones, ones) for operation in OPERATIONS)])
        sides = [(operation, twos, ones) for operation in OPERATIONS]
        sides += [(operation, ones, twos) for operation in OPERATIONS if operation not in SYMMETRIC]
        stocks = []
        for each in sides:
            stocks.append(_combined(*each))
            yield from stocks[-1].matching(wanted)
        divisors = [*map(Formula, self.needed), *map(Formula, self.numbers[1:])]
        yield from quotients(self.needed, self.target, divisors)
        if INDEX in self.columns:
            yield from self._pieces(twos, wanted)
        threes = _merged([twos, *stocks])
        yield from self._products(threes, wanted, 4)
        yield from self._sums(twos, threes, wanted)
        for operation in ("min", "max"):
            below = twos.values >= wanted if operation == "min" else twos.values <= wanted
            near = numpy.flatnonzero(below.all(1) & (twos.values == wanted).any(1))
            some = Stock(twos.values[near], lambda n, near=near: twos.formula(int(near[n])))  # type: ignore[misc]
            yield from _combined(operation, some, some).matching(wanted) if len(near) else ()

    def _pieces(self, twos: Stock, wanted: Column) -> Iterator[Formula]:
        """Parts of one size, with the last as what is left."""
        index = self.columns[INDEX][self.sample]
        for name, column in self.columns.items():
            values = numpy.minimum(twos.values, column[self.sample] - index * twos.values)
            for size in Stock(values, twos.formula).matching(wanted):
                yield Formula("min", (size, Formula("-", (Formula(name), Formula("*", (Formula(INDEX), size))))))

    def _products(self, stock: Stock, wanted: Column, depth: int) -> Iterator[Formula]:
        """Divide out one factor after another. What is left of the last is in the stock."""
        positive = numpy.flatnonzero((stock.values > 0).all(1) & (stock.values > 1).any(1))
        factors = positive[(wanted % stock.values[positive] == 0).all(1)]

        plain = [n for n in factors[:2000].tolist() if not stock.formula(n).uses("min", "max", "%")]

        def split(rest: Column, among: Column, depth: int) -> Iterator[list[int]]:
            among = among[(rest % stock.values[among] == 0).all(1)]
            if (rest == 1).all():
                yield []
            for number in among[numpy.argsort(-numpy.log(stock.values[among]).sum(1))][:3] if depth else ():
                yield from ([int(number), *more] for more in split(rest // stock.values[number], among, depth - 1))

        ways = (split(wanted, each, n) for each in (numpy.array(plain, int), factors) for n in range(2, depth + 1))
        for numbers in islice(chain.from_iterable(ways), 40):
            yield joined("*", map(stock.formula, sorted(numbers)))

    def _sums(self, twos: Stock, threes: Stock, wanted: Column) -> Iterator[Formula]:
        known, small, goal = _hashed(threes.values), _hashed(twos.values), _hashed(wanted[None])
        for operation, rests in (("+", goal - small), ("-", goal + small)):
            for number in numpy.flatnonzero(numpy.isin(rests, known))[:20].tolist():
                rest = threes.formula(int(numpy.argmax(known == rests[number])))
                yield Formula(operation, (rest, twos.formula(number)))
