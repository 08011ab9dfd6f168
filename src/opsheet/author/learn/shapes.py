"""The rule for one result's shape, from the calls that gave one."""

import re
from itertools import islice
from typing import NamedTuple

import numpy

from opsheet.author.learn.extents import ExtentFinder
from opsheet.author.learn.frame import Condition, Frame
from opsheet.author.learn.patterns import items_of
from opsheet.author.learn.rows import Row, truth
from opsheet.rules import RuleError, parse_rule

HOLES = {f"h{n}_": -1 - n for n in range(12)}
# A rule may miss this share of the calls, which the domain then has to leave out.
MISSES = 0.3
FIRST_LOOK = 24
FEWEST_ROWS = 6
MAX_SPLITS = 12
MAX_TEMPLATES = 5


class Fit(NamedTuple):
    text: str
    matches: int
    unlearnt: tuple[Condition, ...] = ()
    """Conditions under which no rule was found."""


class ShapeFinder:
    def __init__(self, frame: Frame, switches: list[str]) -> None:
        self.frame, self.extents = frame, ExtentFinder(frame)
        self.conditions = [each for each in frame.conditions() if each.subject in switches]
        # None comes first, since the rule for it is often the other rule with something put in its place.
        self.conditions.sort(key=lambda each: not each.text.endswith(" is None"))
        floats = [name for name in frame.probe.named("float") if name in switches]
        scaled = [f"{way}({term} * {name})" for name in floats for term in frame.terms for way in ("floor", "ceil")]
        self.terms = [*frame.terms, *scaled]
        self.loose: set[int] = set()
        """The axes of the result whose extent depends on the data."""

    def shape(self, rows: list[Row], shapes: list[list[int]], terms: tuple[str, ...] = ()) -> Fit | None:
        words = [*terms, *self.terms]
        fit = self._by_cases(rows, shapes, words, self.conditions)
        usable = (each for each in self.frame.splits if _divides(each, rows))
        for condition in islice(usable, MAX_SPLITS):
            if fit and fit.matches == len(rows):
                break
            split = self._by_cases(rows, shapes, words, [condition, *self.conditions])
            if split and split.matches > (fit.matches if fit else 0) and condition.subject not in str(split.unlearnt):
                fit = split
        return fit

    def _by_cases(
        self, rows: list[Row], shapes: list[list[int]], terms: list[str], conditions: list[Condition]
    ) -> Fit | None:
        whole = self._direct(rows, shapes, terms)
        usable = [each for each in conditions if _divides(each, rows)]
        if not usable or (whole and whole.matches == len(rows)):
            return whole
        condition, holds = usable[0], truth(rows, usable[0].text)
        sides = [numpy.flatnonzero(holds == wanted).tolist() for wanted in (True, False)]
        given, others = (([rows[n] for n in side], [shapes[n] for n in side]) for side in sides)
        no = self._by_cases(*others, terms, usable[1:])
        if no and condition.text.endswith(" is None") and (both := _defaulted(no, condition, *given, terms)):
            return both
        yes = self._by_cases(*given, terms, usable[1:])
        if yes and no:
            text = _either(yes.text, condition.text, no.text)
            split = Fit(text, yes.matches + no.matches, yes.unlearnt + no.unlearnt)
            return whole if whole and whole.matches >= split.matches else split
        if only := yes or no:
            missing = Condition(condition.opposite, condition.text, condition.subject) if yes else condition
            return only._replace(unlearnt=(*only.unlearnt, missing))
        return None

    def _direct(self, rows: list[Row], shapes: list[list[int]], terms: list[str]) -> Fit | None:
        ranks = numpy.bincount(list(map(len, shapes)))
        plain = f"[{', '.join(list(HOLES)[: int(ranks.argmax())])}]"
        templates = [] if self.loose else self.frame.templates
        templates = [plain, *templates] if plain == "[]" else [*templates, plain]
        step = max(1, len(rows) // FIRST_LOOK)
        shares = {each: len(_holes(each, rows[::step], shapes[::step])) / len(rows[::step]) for each in templates}
        best: Fit | None = None
        likely = sorted((each for each in shares if shares[each] > 1 - MISSES), key=lambda each: -shares[each])
        for template in likely[:MAX_TEMPLATES]:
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
            found = self.extents.find([kept[n] for n in seen], target[seen], terms) if len(seen) else None
            if not found:
                return None
            template = template.replace(hole, f"between(0, {found[0]})" if axis in self.loose else found[0])
            right[seen] &= found[1]
        return Fit(template, int(right.sum()))


def _divides(condition: Condition, rows: list[Row]) -> bool:
    return bool(FEWEST_ROWS <= truth(rows, condition.text).sum() <= len(rows) - FEWEST_ROWS)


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


def _defaulted(fit: Fit, absent: Condition, rows: list[Row], shapes: list[list[int]], terms: list[str]) -> Fit | None:
    """None often stands for the value of another argument, or for an extent."""
    name = re.compile(rf"\b{absent.subject}\b(?![.\[])")
    wanted = [
        (row, shape) for row, shape in zip(rows, shapes, strict=True) if not any(row[c.text] for c in fit.unlearnt)
    ]
    if not (wanted and name.search(fit.text) and fit.text.count(absent.subject) > 1):
        return None
    for term in terms:
        text = name.sub(f"({term} if {absent.text} else {absent.subject})", fit.text)
        if all(row[text] == shape for row, shape in wanted):
            return Fit(text, fit.matches + len(wanted), fit.unlearnt)
    return None


def _either(yes: str, condition: str, no: str) -> str:
    """Two plain lists of one length differ item by item."""
    if yes == no:
        return yes
    left, right = (items_of(each) if re.fullmatch(r"\[[^][]*\]", each) else [] for each in (yes, no))
    if left and len(left) == len(right):
        return f"[{', '.join(_either(a, condition, b) for a, b in zip(left, right, strict=True))}]"
    return f"{f'({yes})' if ' else ' in yes else yes} if {condition} else {no}"
