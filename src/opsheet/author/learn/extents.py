"""The formula for one extent: from the search, from the search on the regular calls alone, or from tracing."""

import re
from collections.abc import Iterator
from itertools import permutations

import numpy

from opsheet.author.learn.formulas import Column, Columns, Formula
from opsheet.author.learn.frame import Frame
from opsheet.author.learn.patterns import REGULAR
from opsheet.author.learn.rows import Row, whole_columns
from opsheet.author.learn.search import determines, find_formula
from opsheet.author.learn.tracing import traced_formulas
from opsheet.cases.edits import slots

FEWEST_ROWS = 30
MAX_TRACES = 3


class ExtentFinder:
    def __init__(self, frame: Frame) -> None:
        self.frame, self.numbers = frame, frame.probe.subject.numbers
        self.known: dict[Formula, None] = {}
        self.traces = 0

    def find(self, rows: list[Row], target: Column, terms: list[str]) -> tuple[str, Column] | None:
        """A formula's text, and the rows that it fits."""
        columns = whole_columns(rows, terms)
        for kept in _selections(columns, len(rows)):
            some = {name: each[kept] for name, each in columns.items()}
            formula = find_formula(some, target[kept], self.numbers, known=self.known)
            if not formula and kept.all() and self._trace(rows, columns, target):
                formula = find_formula(some, target, self.numbers, known=self.known, deep=False)
            if formula:
                self.known[formula] = None
                return formula.text(some, int(kept.sum())), formula.value(columns, len(rows)) == target
        return None

    def _trace(self, rows: list[Row], columns: Columns, target: Column) -> bool:
        """Tracing takes 0 and 1 for constants, so it is given a call with neither."""
        frame = self.frame
        if not frame.meanings or self.traces >= MAX_TRACES or not determines(list(columns.values()), target):
            return False

        def variety(row: Row) -> tuple[int, int]:
            numbers = [n for _, n in slots(row.seen.plain, frame.walk.numeric)]
            return sum(n > 1 for n in numbers), len({*numbers})

        self.traces += 1
        self.known |= dict.fromkeys(traced_formulas(frame.probe, max(rows, key=variety).seen.plain, frame.meanings))
        return True


def _selections(columns: Columns, rows: int) -> Iterator[Column]:
    """Every row; then only those with no tiny extent; then those that divide evenly where nearly all do."""
    yield (every := numpy.ones(rows, bool))
    extents = [each >= REGULAR for name, each in columns.items() if re.fullmatch(r"n\d+_|.*\.shape\[\w+\]", name)]
    divides = (a % numpy.maximum(b, 1) == 0 for a, b in permutations(columns.values(), 2) if a.all() and b.max() > 2)
    for tests in (extents, (each for each in divides if each.mean() > 0.8)):
        if FEWEST_ROWS <= (kept := numpy.all([every, *tests], 0)).sum() < rows:
            yield kept
