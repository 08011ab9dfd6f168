"""Searches for the valid cases that chance may miss."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING

from opsheet.cases import thresholds
from opsheet.cases.case import Case, mentions_dtypes
from opsheet.cases.conditions import branches, conjuncts, near_misses_of_rivals
from opsheet.cases.dice import MAX_RANK, constants
from opsheet.cases.edits import put, slots
from opsheet.cases.genes import Genes
from opsheet.cases.search import ENOUGH, MAX_ELEMENTS, ROOM_FOR_AIMS
from opsheet.resolve import Claim, holds
from opsheet.rules import Rule, Scope, parse_rule
from opsheet.spec.consistency import rules_of

if TYPE_CHECKING:
    from opsheet.cases.inside import Inside

ROOM_FOR_CONDITIONS = 40
# A condition that so many of the first cases meet needs no search, and one that no draft meets gets only so much.
LOOKED_AT, COMMON, HOPELESS = 100, 15, 60
# Kernels often stop at 5 or 8 axes, whether or not their docs say so.
HIGH_RANKS = (6, 9)
EVERY_RANK_UP_TO = 12
# Each lies just past a size of block. Larger extents are tried only where a rule mentions one.
PAST_A_BLOCK = (33, 65, 129, 257, 513, 1025, 2049)
MAX_TARGETS = 40


class Aims:
    def __init__(self, inside: "Inside") -> None:
        self.inside, self.search, self.dice, self.form = inside, inside.search, inside.dice, inside.judge.form

    def seek_known(self) -> None:
        """A `known` finding that no case reached would be called mended. Among variants, another may have its calls."""
        operator, pool = self.search.judge.operator, self.inside.pool
        for rule in (known.when for known in operator.known if known.kind != "accepts-invalid"):
            for aim in self._both_sides(rule):
                aim()
            for _ in range(ENOUGH if len(operator.forms) == 1 else 0):
                if not any(holds(rule, case.scope) for _, case in pool):
                    self._seek(rule, 3 * ENOUGH)

    def __iter__(self) -> Iterator[Callable[[], None]]:
        search, spec = self.search, self.form.spec
        parts = [*spec.laws, *spec.outputs.values(), *(spec.parameters or {}).values()]
        conditions = [vars(part)["when"] for part in parts] + [port.mutated for port in spec.inputs.values()]
        for rule in filter(None, conditions):
            yield from self._both_sides(rule)
        for name, port in spec.inputs.items():
            yield partial(self._reach_ranks, name)
            yield from [partial(self._pin, name, None)] * port.nullable
        yield from (partial(self._seek, rule, 2 * ENOUGH) for rule in near_misses_of_rivals(search.judge))
        for claim in [*search.claims, *map(search.condition, branches(self.form))]:
            if claim.kind == "constraint" and search.mentions_far_number(claim):
                yield partial(self._cross, claim)
        yield self._reach_thresholds
        yield from (partial(self._reach_bound, claim) for claim in search.claims if claim.kind == "bound")
        for source in search.builder.arguments:
            yield from (partial(self._pin, source.name, value) for value in source.landmarks)
        yield self._reach_long_axes

    def _both_sides(self, rule: Rule) -> Iterator[Callable[[], None]]:
        yield partial(self._seek, rule, 3 * ENOUGH)
        yield partial(self._seek, parse_rule(f"not ({rule.text})"), ENOUGH)

    def _take(self, wanted: int, found: Iterable[tuple[Genes, Case]], largest: float = MAX_ELEMENTS) -> None:
        """Large cases are slow, so they are taken only where an aim has no others."""
        inside, large, left = self.inside, [], wanted
        for genes, case in found:
            if inside.offer(genes, case, ROOM_FOR_AIMS * inside.size_limit):
                if not (left := left - 1):
                    return
            elif case.size:
                large.append((genes, case))
        large.sort(key=lambda entry: entry[1].size)
        room = 4 * large[0][1].size if large and left == wanted else ROOM_FOR_CONDITIONS * inside.size_limit
        for genes, case in large[:left]:
            inside.offer(genes, case, min(room, largest))

    def _until(self, wanted: int, name: str, drafts: Iterable[Genes | None]) -> None:
        """The drafts' gene of this name stays as it is, and the others make way for it."""
        search = self.search
        self._take(wanted, (search.satisfy(genes, search.claims, 12, [name]) for genes in drafts if genes is not None))

    def _seek(self, rule: Rule, wanted: int) -> None:
        inside, search, claims = self.inside, self.search, [*self.search.claims, self.search.condition(rule)]

        met = [entry for entry in inside.pool[:LOOKED_AT] if holds(rule, entry[1].scope)]
        if len(met) >= COMMON or not search.leads(claims[-1])[0]:
            return

        # A search keeps to one dtype, and a variant may inherit a condition that only another one can meet.
        patience = 10 if mentions_dtypes(self.form, rule) else HOPELESS * (1 if self.form.title else 3)
        parts = [search.condition(part) for part in conjuncts(rule)]
        arguments = [name for name in rule.names if name in self.form.spec.arguments]

        def found() -> Iterator[tuple[Genes, Case]]:
            for attempt in range(12 * wanted):
                if not met and attempt > patience:
                    return
                # Once one case has met the condition, its neighbours are the likeliest to.
                genes = search.mutated((self.dice.pick(met) if met else inside.small())[0]) if attempt % 3 else {}
                hard = not met and attempt > 12 and attempt % 8 == 0
                if hard:
                    genes, case = inside.climber.climb(genes, claims)
                elif attempt % 6 == 3 and len(met) < ENOUGH:
                    # The condition first and the domain after it, for one that lies far from the usual calls.
                    genes, case = search.satisfy(search.satisfy(genes, parts, 40)[0], claims, 16, arguments)
                else:
                    genes, case = search.satisfy(genes, claims, 8)
                met.extend([] if case.broken else [(genes, case)])
                yield genes, case

        self._take(wanted, found(), ROOM_FOR_CONDITIONS * inside.size_limit)

    def _reach_thresholds(self) -> None:
        inside = self.inside
        genes_of = {case: genes for genes, case in inside.pool[:LOOKED_AT]}
        for start in thresholds.starts_among(sorted(genes_of, key=attrgetter("size"))):
            for case in thresholds.by_argument(inside.judge, start):
                if case.broken:
                    inside.beyond_edges.append(case)
                else:
                    inside.offer(genes_of[start] | case.arguments, case, ROOM_FOR_AIMS * inside.size_limit)

    def _reach_bound(self, claim: Claim) -> None:
        ranks = self.inside.starts_for(claim)
        starts = chain(ranks, (self.inside.small() for _ in range(30)))
        self._until(
            len(ranks) + ENOUGH - 1, claim.subject, (self.search.at_limit(*start, claim, 0) for start in starts)
        )

    def _pin(self, name: str, value: object) -> None:
        least = self.inside.one_of_each_rank()[0][0]
        common = sum(case.plain[name] == value for _, case in self.inside.pool[:LOOKED_AT]) >= COMMON
        starts = chain(
            [least], (self.inside.small()[0] if attempt % 3 else {} for attempt in range(0 if common else 9))
        )
        self._until(3, name, (start | {name: value} for start in starts))

    def _reach_ranks(self, name: str) -> None:
        form, builder = self.form, self.search.builder
        port, items = form.spec.inputs[name], form.patterns.get(name)
        singles = sum(not item.run for item in items or [])
        about_ranks = [rule for _, rule, _ in rules_of(form) if "ndim" in rule.text or "len(" in rule.text]
        limits = [port.rank.min, port.rank.max] if port.rank else []
        mentioned = [number for number in constants([*about_ranks, *limits]) if type(number) is int]
        ranks = {singles, *mentioned, *(number + 1 for number in mentioned)}
        ranks |= {*range(singles, min(max(ranks), EVERY_RANK_UP_TO))}
        ranks |= {*HIGH_RANKS} if name == next(iter(form.spec.inputs)) else set()
        fixed = [rule(Scope()) for rule in limits[1:] if rule and not rule.names]
        for rank in sorted(rank for rank in ranks if singles <= rank <= min([*fixed, MAX_RANK])):
            drafts = [builder.of_rank(name, rank) for _ in range(4 if rank not in mentioned else 8)]
            for gene in drafts[0].copy():
                self._until(2, gene, drafts)

    def _cross(self, claim: Claim) -> None:
        search, inside = self.search, self.inside
        # From small cases one extent does all the growing, and from others several are large at once.
        starts = (inside.small() if turn % 3 else self.dice.pick(inside.pool) for turn in range(4 * ENOUGH))
        sides = (side for genes, _ in starts for side in search.crossing(genes, claim))
        start = len(inside.pool)
        largest = MAX_ELEMENTS if claim.subject else ROOM_FOR_CONDITIONS * inside.size_limit
        self._take(2 * ENOUGH, (search.satisfy(genes, search.claims, 6, [name]) for genes, name in sides), largest)
        inside.at_edges += inside.pool[start:]

    def _reach_long_axes(self) -> None:
        """Extents across the whole range, each rounded to the nearest that an alignment allows."""
        search, builder = self.search, self.search.builder
        constraints = [claim for claim in search.claims if claim.kind == "constraint"]
        innermost = self._innermost()
        for gene in dict.fromkeys([*builder.extents, *innermost]):
            rules = [
                rule for claim in constraints if gene in search.leads(claim)[0] for rule in self.form.behind(claim.rule)
            ]
            mentioned = sorted(n for n in constants(rules) if type(n) is int and 2 <= n < MAX_ELEMENTS)
            steps = [1, *(number for number in mentioned if number <= 512)][:6]
            far = [n + shift for n in mentioned if n > 16 for shift in (0, -min(steps[1:] or [1]))]
            far += [2**power + 1 for power in range(12, 24) if 2**power < max(mentioned, default=0)]
            usual = PAST_A_BLOCK if gene in innermost else self.dice.some(PAST_A_BLOCK[:4], 1)
            for target in [*usual, *self.dice.some(far, MAX_TARGETS)]:
                self._take(
                    1, self._with_extent(gene, target, steps), 16 * target + ROOM_FOR_AIMS * self.inside.size_limit
                )

    def _with_extent(self, gene: str, target: int, steps: list[int]) -> Iterator[tuple[Genes, Case]]:
        for number in dict.fromkeys(-(-target // step) * step for step in steps):
            genes = min((self.inside.small() for _ in range(3)), key=lambda entry: entry[1].size)[0]
            if places := list(slots(genes, [gene])):
                yield self.search.satisfy(put(genes, places[-1][0], number), self.search.claims, 3, [gene])

    def _innermost(self) -> list[str]:
        """The gene for the first input's last axis, if there is one. It may be an argument, such as a layer's width."""
        name, numeric = next(iter(self.form.spec.inputs), None), self.search.builder.numeric
        if items := self.form.patterns.get(name or ""):
            behind = [gene for item in reversed(items) for gene in self.form.needs(item.rule) if gene in numeric]
            return behind[:1]
        return [name] if name in numeric else []
