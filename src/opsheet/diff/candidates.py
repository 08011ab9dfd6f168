"""Calls on which two versions may part: each one's valid cases, and both sides of every line that either draws.

A call need not be valid for the form that it was made from: one just outside a new limit is inside the old one.
"""

import ast
from collections.abc import Iterator
from itertools import product
from typing import Any

from opsheet.cases import Case, Inside, Judge, Outside, Search
from opsheet.cases.case import REST
from opsheet.cases.climbing import Climber
from opsheet.cases.dice import MAX_RANK, around
from opsheet.cases.edits import everywhere, put, slots
from opsheet.cases.genes import Genes
from opsheet.cases.search import MAX_ELEMENTS
from opsheet.diff.conditions import conditions_in, one_way, rules_about_calls
from opsheet.resolve import Claim
from opsheet.rules import dtypes

CASES = 500
PATIENCE = 800
TRIES = 16
CLIMBS = 16
MAX_ITEMS = 1025
MAX_NUMBERS = 150
MAX_CONDITIONS = 60


class Candidates:
    def __init__(self, judge: Judge, types: dict[str, str], compute: str, mentioned: list[Any], effort: float) -> None:
        """`mentioned` holds the numbers and words in the rules of both versions."""
        self.judge, self.mentioned, self.effort = judge, mentioned, effort
        self.whole = sorted({abs(n) for n in mentioned if type(n) is int})
        self.search = Search(judge, 0, compute)
        self.search.types.update(types)
        self.dice, self.builder = self.search.dice, self.search.builder
        self.dice.notable = around(n for n in self.whole if n < MAX_ELEMENTS)
        self.share = int(MAX_NUMBERS * effort)
        self.inside = Inside(self.search)
        self.valid = self.inside.cases(int(CASES * effort), int(PATIENCE * effort))

    def __iter__(self) -> Iterator[Case]:
        yield from self.valid
        if self.valid:
            for aim in (self._limits, self._conditions, self._numbers, self._lengths, self._values, self._dtypes):
                yield from aim()

    def _tries(self, count: int = TRIES) -> range:
        return range(max(1, int(count * self.effort)))

    def _pinned(self, genes: Genes, name: str) -> Iterator[Case]:
        """The call as it is, and with its other parts changed to suit this gene."""
        case = self.search.attempt(genes, self.search.claims)
        yield case
        if case.broken:
            # The claim that fails may be the one that the other version lacks, so it cannot be let stop the rest.
            rest = [claim for claim in self.search.claims if claim is not case.broken or claim.kind == "axes"]
            for claims in (self.search.claims, rest):
                yield self.search.satisfy(genes, claims, 8, [name])[1]

    def _limits(self) -> Iterator[Case]:
        """The sweep's probes pass over a limit that is not enforced, or too large to run. Here each one counts."""
        outside = Outside(self.inside)
        for claim in self.judge.domain.claims:
            yield from outside.probes(claim) if claim.enforced else []
            for turn in self._tries() if claim.kind == "bound" else []:
                if genes := self.search.at_limit(*self.dice.pick(self.inside.pool), claim, turn % 2):
                    yield from self._pinned(genes, claim.subject)

    def _conditions(self) -> Iterator[Case]:
        search = self.search
        found = [(rule, test) for rule in rules_about_calls(self.judge.form) for test in conditions_in(rule)]
        for rule, test in self.dice.some(found, MAX_CONDITIONS):
            others = [claim for claim in search.claims if claim.rule is not rule or claim.kind != "constraint"]
            for turn in self._tries(2 * TRIES):
                terms = [search.condition(term) for term in one_way(test, turn % 2 == 0, self.dice)]
                genes, case = search.satisfy(self.inside.small()[0], [*others, *terms], 12 * len(terms))
                if case.broken and len(terms) > 1 and turn < CLIMBS:  # Chance seldom meets several terms at once.
                    genes, case = Climber(search).climb(genes, [*others, *terms])
                yield case
                if not case.broken:
                    yield from self._neighbours(genes, terms)
                if turn % 4 == 0 and isinstance(test, ast.Compare):
                    for side, name in search.crossing(genes, terms[0]):
                        yield from self._pinned(side, name)

    def _neighbours(self, genes: Genes, terms: list[Claim]) -> Iterator[Case]:
        names = {name: None for term in terms for name in self.search.leads(term)[0] if name in self.builder.numeric}
        for slot, number in self.dice.some(slots(genes, names), 2):
            for step in (-1, 1):
                yield self.search.attempt(self.search.with_number(genes, slot, number, number + step), [])

    def _numbers(self) -> Iterator[Case]:
        """Each number that a rule mentions, in each place. Nothing is run, so no size is too large."""
        units = [1, *(n for n in self.whole if 1 < n <= 1024)]
        near = {n + step for n in self.whole if n > 2 for step in (-1, 0, 1)}
        tied = {(n // u + up) * by for n in self.whole for u in units if n > 4 * u for up in (0, 1) for by in (1, u)}
        for number in [*self.dice.some(sorted(near), MAX_NUMBERS), *self.dice.some(sorted(tied - near), self.share)]:
            for name in self.builder.numeric:
                for turn in self._tries(4):
                    genes = self.inside.small()[0] if turn < 3 else self.dice.pick(self.inside.pool)[0]
                    if places := list(slots(genes, [name])):
                        slot, old = places[-1] if turn == 0 else self.dice.pick(places)
                        signed = -number if turn == 2 and name not in self.builder.extents else number
                        yield from self._pinned(put(self._ones(genes) if turn % 2 else genes, slot, signed), name)
                        if turn == 0 and old > 0:
                            yield self.search.attempt(everywhere(genes, self.builder.numeric, old, number), [])

    def _ones(self, genes: Genes) -> Genes:
        """With every other extent 1, a limit on a product is a limit on one number."""
        for slot, _ in slots(genes, self.builder.extents):
            genes = put(genes, slot, 1)
        return genes

    def _lengths(self) -> Iterator[Case]:
        inputs = self.judge.form.spec.inputs
        lengths = {n + step for n in [0, *self.whole] for step in (0, 1) if n < MAX_ITEMS}
        for length, name in product(sorted(lengths), self.builder.names * 2):
            genes = self.inside.small()[0]
            value, tensors = genes.get(name), name in inputs and inputs[name].list
            if tensors and value and length:
                yield from self._pinned(genes | {name: value[:1] * length if type(value) is list else length}, name)
            elif type(value) is list and not tensors and length <= MAX_RANK + 1:
                filler = [1] if name in self.builder.extents else value[-1:] or [1]
                yield from self._pinned(genes | {name: (value + filler * length)[:length]}, name)

    def _values(self) -> Iterator[Case]:
        """Floats and words, which the other version may be alone in mentioning."""
        floats = [float(n) * sign for n in self.mentioned if not isinstance(n, str) for sign in (1, -1)]
        floats += [n * factor for n in floats for factor in (0.999, 1.001)]
        words = [word for word in self.mentioned if isinstance(word, str)]
        for source in self.builder.arguments:
            name, types = source.name, source.spec.type
            for value in self.dice.some(floats, self.share) if {"float", "floats"} & {*types} else []:
                genes = self.inside.small()[0]
                if type(genes[name]) is list and genes[name]:
                    yield from self._pinned(put(genes, (name, 0), value), name)
                elif "float" in types:
                    yield from self._pinned(genes | {name: value}, name)
            for word in words if "str" in types else []:
                yield from self._pinned(self.inside.small()[0] | {name: word}, name)

    def _dtypes(self) -> Iterator[Case]:
        judge, inputs = self.judge, self.judge.form.spec.inputs
        own = {name: port.dtype for name, port in inputs.items() if port.dtype != "compute"}
        for case in [self.valid[0], *self.dice.some(self.valid, len(self._tries(12)))]:
            for dtype in dtypes.DTYPES:
                yield judge.unchecked(case.plain, judge.dtypes(dtype))
                for name in own:
                    yield judge.unchecked(case.plain, case.dtypes | {name: dtype})
                    if inputs[name].list and own[name] == "any":
                        yield judge.unchecked(case.plain, case.dtypes | {name + REST: dtype})
                for _ in own:
                    mixed = {n: self.dice.pick(dtypes.DTYPES if each == "any" else each) for n, each in own.items()}
                    yield judge.unchecked(case.plain, judge.dtypes(dtype) | mixed)
