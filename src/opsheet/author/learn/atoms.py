"""Simple constraints that a domain may have, each with the calls for which it holds."""

import ast
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache, partial
from itertools import combinations, permutations, product
from typing import Any, NamedTuple

import numpy

from opsheet.author.learn.formulas import Column
from opsheet.author.learn.frame import Frame
from opsheet.author.learn.rows import Row, column, truth
from opsheet.author.learn.sketch import Sketch
from opsheet.rules import parse_rule

# Each is a rule, and Python that numpy can run on whole columns.
PAIRS = ["{0} == {1}", "{0} % {1} == 0", "{0} <= {1}", "{0} < {1}", "2 * {0} <= {1}"]
ODD_PAIRS = ["{0} != {1}", "{0} == 2 * {1}", "{0} <= 2 * {1}"]
TRIPLES = ["{0} + {1} <= {2}", "{0} % ({1} * {2}) == 0", "{0} * {1} % {2} == 0", "{0} * {1} == {2}"]
TRIPLES += ["{0} * {1} <= {2}", "{0} <= {1} + 2 * {2}", "{0} + {1} == {2}", "({0} - {1}) % {2} == 0"]
TRIPLES += ["{0} < {1} + {2}", "{0} < max({1}, {2})"]
SMALL = (0, 1, 2, 3, 4, 5)
DIVISORS = (2, 3, 4, 8, 16, 32, 64)
MAX_TERMS = 14
# An atom that fails on more of the calls that worked is no limit of the domain.
PLAUSIBLE = 0.7


class Atom(NamedTuple):
    text: str
    holds: Column
    loose: bool = True
    """Whether it is natural enough to be stated even if it leaves out some calls that work."""


class Atoms:
    def __init__(self, frame: Frame, rows: list[Row], good: Column) -> None:
        self.frame = frame
        self.floats = frame.probe.named("float")
        columns = {term: column(rows, term) for term in [*frame.terms, *frame.measures, *self.floats]}
        self.columns = {term: each for term, each in columns.items() if not numpy.isnan(each).all()}
        self.terms = [term for term in self.columns if term not in self.floats]
        self.truth = cache(partial(truth, rows))
        self._absent: dict[str, dict[str, Column]] = {}
        self._focus(good)

    def _focus(self, good: Column) -> "Atoms":
        """A few of the calls that worked, on which most atoms are cheaply ruled out."""
        self.good, sample = good, numpy.flatnonzero(good)[:: max(1, int(good.sum()) // 32)]
        self.few = {term: each[sample] for term, each in self.columns.items()}
        return self

    def simple(self, sketch: Sketch) -> Iterator[Atom]:
        """The plainest first."""
        yield from (Atom(text, self.truth(text)) for text in self.frame.mode_tests())
        yield from map(self._of_rule, self.frame.relations)
        numbers = self.frame.probe.subject.numbers
        forms = [f"{{0}} {sign} {n}" for sign in ("==", ">=", "<=") for n in dict.fromkeys([*SMALL, *numbers])]
        forms += [f"{{0}} % {n} == 0" for n in dict.fromkeys([*DIVISORS, *numbers])] + ["{0} % 2 == 1", "{0} != 0"]
        yield from self._of_forms([*forms, "2**30 % {0} == 0"], list(zip(self.terms)))
        for term in self.terms:
            values = numpy.unique(self.columns[term][self.good]).tolist()
            if len(values) > 1 and {*values} <= {*numbers}:
                yield self._of_rule(f"{term} in {[int(each) for each in values]}")
        forms = [f"{{0}} {sign} {n}" for sign in (">=", "<=", ">", "<", "!=") for n in (0, 1)]
        yield from self._of_forms(forms, list(zip(self.floats)))
        yield from self._of_forms(PAIRS[2:4], list(permutations(self.floats, 2)))
        forms = PAIRS + ODD_PAIRS + [f"{{0}} % ({n} * {{1}}) == 0" for n in dict.fromkeys([2, 3, 4, *numbers])]
        yield from self._of_forms([*forms, "{0} % ({1} * {1}) == 0"], list(permutations(self.terms, 2)))
        yield from map(self._of_rule, dict.fromkeys(_implied(sketch)))

    def elaborate(self, sketch: Sketch) -> Iterator[Atom]:
        yield from self._of_forms(TRIPLES, list(permutations(self.terms[:MAX_TERMS], 3)))
        modes = [(text, self.truth(text)) for text in self.frame.mode_tests()]
        for (a, first), (b, second) in combinations(modes, 2):
            yield Atom(f"{a} or {b}", first | second)
        for text, holds in modes:
            if (self.good & ~holds).any():
                within = copy(self)._focus(self.good & ~holds)
                exact = (each for each in within.simple(sketch) if each.holds[within.good].all())
                yield from (Atom(f"{text} or {each.text}", holds | each.holds) for each in exact)

    def _of_forms(self, forms: list[str], groups: list[tuple[str, ...]]) -> Iterator[Atom]:
        for form, terms in product(forms, groups):
            test = _compiled(form)
            with numpy.errstate(all="ignore"):
                values = [self.few[term] for term in terms]
                if "%" in form and any((each == 0).mean() > 0.2 for each in values):
                    continue  # Everything divides 0.
                if numpy.count_nonzero(test(*values) | numpy.isnan(sum(values))) >= PLAUSIBLE * len(values[0]):
                    text = form.format(*(f"({term})" if " % " in term and term[-1] != ")" else term for term in terms))
                    atom = self._guarded(text, terms, test(*(self.columns[term] for term in terms)))
                    yield atom._replace(loose=len(terms) == 1 or (len(terms) == 2 and form not in ODD_PAIRS))

    def _of_rule(self, text: str) -> Atom:
        return self._guarded(text, (text,), self.truth(text))

    def _guarded(self, text: str, terms: tuple[str, ...], holds: Column) -> Atom:
        """A limit says nothing of a call in which what it is about is None."""
        absent = {name: rows for term in terms for name, rows in self._absences(term).items()}
        for rows in absent.values():
            holds = holds | rows
        return Atom("".join(f"{name} is None or " for name in absent) + text, holds)

    def _absences(self, term: str) -> dict[str, Column]:
        if term not in self._absent:
            names = (name for name in parse_rule(term).names if f"{name} is None" not in term)
            found = {name: self.truth(f"{name} is None") for name in names}
            self._absent[term] = {name: rows for name, rows in found.items() if rows.any()}
        return self._absent[term]


@cache
def _compiled(form: str) -> Callable[..., Any]:
    """The forms are those of this module, and never a user's text."""
    return eval(f"lambda a, b=0, c=0: {form.format('a', 'b', 'c')}", {"max": numpy.maximum})  # type: ignore[no-any-return]


def _implied(sketch: Sketch) -> Iterator[str]:
    """What the shape rules need in order to give extents: no remainder, and nothing below zero."""
    rules = [port[key] for port in sketch.outputs.values() for key in ("shape", "count") if key in port]
    for node in (node for rule in rules if " for " not in rule for node in ast.walk(parse_rule(rule).tree)):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div | ast.FloorDiv):
            yield f"{ast.unparse(ast.BinOp(node.left, ast.Mod(), node.right))} == 0"
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub | ast.FloorDiv):
            added, taken = _summands(node) if isinstance(node.op, ast.Sub) else ([node.left], [node.right])
            left, right = (" + ".join(map(ast.unparse, side)) for side in (added, taken))
            yield from (f"{left} {sign} {right}" for sign in (">=", ">"))
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add) and isinstance(node.left, ast.Call):
            yield f"{ast.unparse(node)} >= 1"


def _summands(node: ast.expr) -> tuple[list[ast.expr], list[ast.expr]]:
    """What is added, and what is taken away."""
    if not (isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub)):
        return [node], []
    (added, taken), (plus, minus) = _summands(node.left), _summands(node.right)
    return (added + plus, taken + minus) if isinstance(node.op, ast.Add) else (added + minus, taken + plus)
