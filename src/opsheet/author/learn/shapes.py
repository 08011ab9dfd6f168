"""The rule for one result's shape, from the calls that gave one."""

import re
from contextlib import suppress
from typing import NamedTuple

import numpy

from opsheet.author.learn.formulas import Column, Columns
from opsheet.author.learn.frame import Condition, Frame, Row, truth, whole_columns
from opsheet.author.learn.patterns import REGULAR, items_of
from opsheet.author.learn.search import determines, find_formula
from opsheet.author.learn.tracing import traced_formulas
from opsheet.cases.edits import slots
from opsheet.rules import RuleError, parse_rule

HOLES = {f"h{n}_": -1 - n for n in range(12)}
# A rule may miss this share of the calls, which the domain then has to leave out.
MISSES = 0.3
FIRST_LOOK = 24
FEWEST_ROWS = 6


class Fit(NamedTuple):
    text: str
    matches: int
    unlearnt: tuple[Condition, ...] = ()
    """Conditions under which no rule was found."""


class ShapeFinder:
    def __init__(self, frame: Frame, switches: list[str]) -> None:
        self.frame, self.numbers = frame, frame.probe.subject.numbers
        self.conditions = [each for each in frame.conditions() if each.subject in switches]
        floats = [name for name in frame.probe.named("float") if name in switches]
        scaled = [f"{way}({term} * {name})" for name in floats for term in frame.terms for way in ("floor", "ceil")]
        self.terms = [*frame.terms, *scaled]
        self.loose: set[int] = set()
        """The axes of the result whose extent depends on the data."""

    def shape(self, rows: list[Row], shapes: list[list[int]], terms: tuple[str, ...] = ()) -> Fit | None:
        fit = self._by_cases(rows, shapes, [*terms, *self.terms], self.conditions)
        if fit and fit.matches < len(rows) and self.frame.splits:
            split = self._by_cases(rows, shapes, [*terms, *self.terms], [*self.conditions, *self.frame.splits])
            fit = split if split and split.matches > fit.matches and not split.unlearnt else fit
        if not fit and self.frame.splits:
            fit = self._by_cases(rows, shapes, [*terms, *self.terms], self.frame.splits)
        return fit

    def number(self, rows: list[Row], target: Column, terms: list[str]) -> tuple[str, Column] | None:
        """A formula's text, and the rows that it fits."""
        columns = whole_columns(rows, terms)
        extents = [each for name, each in columns.items() if re.fullmatch(r"n\d+_|.*\.shape\[\w+\]", name)]
        regular = numpy.min([*extents, numpy.full(len(rows), REGULAR)], 0) >= REGULAR
        for kept in (numpy.ones_like(regular), *[regular] * int(30 <= regular.sum() < len(rows))):
            some = {name: each[kept] for name, each in columns.items()}
            if formula := find_formula(some, target[kept], self.numbers):
                return formula.text(some, int(kept.sum())), formula.value(columns, len(rows)) == target
        return self._traced(rows, columns, target)

    def _traced(self, rows: list[Row], columns: Columns, target: Column) -> tuple[str, Column] | None:
        """Tracing takes 0 and 1 for constants, so it is given a call with neither."""
        frame = self.frame
        if not frame.meanings or not determines(list(columns.values()), target):
            return None

        def variety(row: Row) -> tuple[int, int]:
            numbers = [n for _, n in slots(row.seen.plain, frame.walk.numeric)]
            return sum(n > 1 for n in numbers), len({*numbers})

        for formula in traced_formulas(frame.probe, max(rows, key=variety).seen.plain, frame.meanings):
            with suppress(KeyError):  # It uses a term that is None in some of the calls.
                if (right := formula.value(columns, len(rows)) == target).all():
                    return formula.text(columns, len(rows)), right
        return None

    def _by_cases(
        self, rows: list[Row], shapes: list[list[int]], terms: list[str], conditions: list[Condition]
    ) -> Fit | None:
        whole = self._direct(rows, shapes, terms)
        usable = [each for each in conditions if FEWEST_ROWS <= truth(rows, each.text).sum() <= len(rows) - FEWEST_ROWS]
        if not usable or (whole and whole.matches == len(rows)):
            return whole
        condition, holds = usable[0], truth(rows, usable[0].text)
        sides = [numpy.flatnonzero(holds == wanted).tolist() for wanted in (True, False)]
        yes, no = (self._by_cases([rows[n] for n in s], [shapes[n] for n in s], terms, usable[1:]) for s in sides)
        if yes and no:
            split = Fit(
                _either(yes.text, condition.text, no.text), yes.matches + no.matches, yes.unlearnt + no.unlearnt
            )
            return whole if whole and whole.matches >= split.matches else split
        if only := yes or no:
            missing = Condition(condition.opposite, condition.text, condition.subject) if yes else condition
            return only._replace(unlearnt=(*only.unlearnt, missing))
        return None

    def _direct(self, rows: list[Row], shapes: list[list[int]], terms: list[str]) -> Fit | None:
        ranks = numpy.bincount(list(map(len, shapes)))
        plain = f"[{', '.join(list(HOLES)[: int(ranks.argmax())])}]"
        templates = [plain] if self.loose else [*["[]"] * (plain == "[]"), *self.frame.templates, plain]
        step = max(1, len(rows) // FIRST_LOOK)
        shares = {each: len(_holes(each, rows[::step], shapes[::step])) / len(rows[::step]) for each in templates}
        best: Fit | None = None
        for template in sorted((each for each in shares if shares[each] > 1 - MISSES), key=lambda each: -shares[each])[
            :5
        ]:
            fit = self._filled(template, rows, shapes, terms)
            best = fit if fit and fit.matches > (best.matches if best else (1 - MISSES) * len(rows)) else best
            if best and best.matches == len(rows):
                break
        return best

    def _filled(self, template: str, rows: list[Row], shapes: list[list[int]], terms: list[str]) -> Fit | None:
        values = _holes(template, rows, shapes)
        kept, right = [rows[number] for number in values], numpy.ones(len(values), bool)
        for axis, hole in enumerate(each for each in HOLES if each in template):
            # One hole can hide another, as when two axes are the same.
            target = numpy.array([each.get(HOLES[hole], -1) for each in values.values()])
            seen = numpy.flatnonzero(target >= 0)
            found = self.number([kept[n] for n in seen], target[seen], terms) if len(seen) else None
            if not found:
                return None
            template = template.replace(hole, f"between(0, {found[0]})" if axis in self.loose else found[0])
            right[seen] &= found[1]
        return Fit(template, int(right.sum()))


def _holes(template: str, rows: list[Row], shapes: list[list[int]]) -> dict[int, dict[int, int]]:
    """For each row that the template fits, the extents in its holes."""
    rule, found = parse_rule(template), {}
    for number, (row, shape) in enumerate(zip(rows, shapes, strict=True)):
        row.scope.update(HOLES)
        try:
            marked = rule(row.scope)
        except RuleError:
            continue
        if type(marked) is list and len(marked) == len(shape):
            holes = {mark: n for mark, n in zip(marked, shape, strict=True) if mark != n}
            if all(type(mark) is int and mark < 0 for mark in holes):
                found[number] = holes
    return found


def _either(yes: str, condition: str, no: str) -> str:
    """Two plain lists of one length differ item by item."""
    if yes == no:
        return yes
    left, right = (items_of(each) if re.fullmatch(r"\[[^][]*\]", each) else [] for each in (yes, no))
    if left and len(left) == len(right):
        return f"[{', '.join(_either(a, condition, b) for a, b in zip(left, right, strict=True))}]"
    return f"{f'({yes})' if ' else ' in yes else yes} if {condition} else {no}"
