"""The simplest formula that gives an extent on every call."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

import numpy

from opsheet.author.learn.formulas import OPERATIONS, SYMMETRIC, Column, Columns, Formula, joined
from opsheet.author.learn.regression import monomial, quotients
from opsheet.author.learn.stock import MAX_WINDOW_TERMS, Stock, combined, hashed, merged, windows

SAMPLE = 24
MAX_LEAVES = 14
INDEX = "i"


def find_formula(
    columns: Columns, target: Column, numbers: list[int], *, deep: bool = True, known: Iterable[Formula] = ()
) -> Formula | None:
    """`columns` has the plainest terms first. `numbers` are constants worth trying.

    `known` formulas are tried before the slow part of the search, and after the short ones.
    """
    rows = len(target)
    if (target == target[0]).all():
        return Formula(int(target[0]))
    columns = {name: column for name, column in columns.items() if (column != column[0]).any()}
    if not determines(list(columns.values()), target):
        return None
    search = _Search(columns, target, numbers)
    usable = (each for each in known if each.terms() <= columns.keys())
    offers = chain(search.short(), usable, search.long() if deep else ())
    return next((each for each in offers if (each.value(columns, rows) == target).all()), None)


def determines(columns: list[Column], target: Column) -> bool:
    """Whether calls that agree on the columns agree on the target."""
    keys = hashed(numpy.stack([*columns, numpy.zeros_like(target)], 1))
    return len(numpy.unique(keys)) == len(numpy.unique(keys * 1_000_003 + target))


def _extremes(operation: str, stock: Stock, beyond: Column, wanted: Column) -> Iterator[Formula]:
    """The least or the greatest of two formulas, each of which is right at times and otherwise lies `beyond`."""
    near = numpy.flatnonzero(beyond.all(1) & (stock.values == wanted).any(1))
    if len(near):
        some = Stock(stock.values[near], lambda n: stock.formula(int(near[n])))
        yield from combined(operation, some, some).matching(wanted)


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
        if (target == target.max()).sum() > 1:  # It may be a cap.
            hints.append(target.max())
        self.numbers = list(dict.fromkeys([1, 2, 3, *map(int, hints), *numbers, 4]))

    def leaves(self, columns: Columns) -> Stock:
        formulas = [*map(Formula, columns), *map(Formula, self.numbers)]
        formulas = formulas[: max(MAX_LEAVES, len(columns) + 4)]
        values = [each.value(columns, len(self.target))[self.sample] for each in formulas]
        return Stock(numpy.stack(values), formulas.__getitem__)

    def short(self) -> Iterator[Formula]:
        """Here and below, each formula fits a sample of the calls."""
        wanted, leaves = self.target[self.sample], self.leaves(self.columns)
        yield from leaves.matching(wanted)
        for operation in OPERATIONS:
            yield from combined(operation, leaves, leaves).matching(wanted)
        yield from monomial(self.needed, self.target)
        yield from quotients(self.needed, self.target, [Formula(1)])

    def long(self) -> Iterator[Formula]:
        wanted, ones = self.target[self.sample], self.leaves(self.needed)
        twos = merged([ones, *(combined(operation, ones, ones) for operation in OPERATIONS)])
        sides = [(operation, twos, ones) for operation in OPERATIONS]
        sides += [(operation, ones, twos) for operation in OPERATIONS if operation not in SYMMETRIC]
        stocks = []
        for each in sides:
            stocks.append(combined(*each))
            yield from stocks[-1].matching(wanted)
        # A term that is mostly 0, as a padding is, can seem not to be needed.
        roles = self.columns if len(self.columns) <= MAX_WINDOW_TERMS else self.needed
        sliding = windows(self.leaves(roles), len(roles))
        yield from sliding.matching(wanted)
        divisors = [*map(Formula, self.needed), *map(Formula, self.numbers[1:])]
        yield from quotients(self.needed, self.target, divisors)
        if INDEX in self.columns:
            yield from self._pieces(twos, wanted)
        threes = merged([twos, *stocks, sliding])
        yield from self._products(threes, wanted, 4)
        yield from self._sums(twos, threes, wanted)
        yield from _extremes("min", twos, twos.values >= wanted, wanted)
        yield from _extremes("max", twos, twos.values <= wanted, wanted)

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
        known, small, goal = hashed(threes.values), hashed(twos.values), hashed(wanted[None])
        for operation, rests in (("+", goal - small), ("-", goal + small)):
            for number in numpy.flatnonzero(numpy.isin(rests, known))[:20].tolist():
                rest = threes.formula(int(numpy.argmax(known == rests[number])))
                yield Formula(operation, (rest, twos.formula(number)))
