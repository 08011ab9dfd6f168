"""Find distinct valid cases: first those that the spec points at, then a spread of others."""

import ast
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from operator import attrgetter

from opsheet.cases.case import Case
from opsheet.cases.dice import MAX_RANK, constants
from opsheet.cases.genes import Genes
from opsheet.cases.search import MAX_ELEMENTS, Search
from opsheet.resolve import Claim
from opsheet.rules import Rule, parse_rule
from opsheet.spec.consistency import rules_of

ENOUGH = 5
"""A claim that fewer cases reached is unexercised."""
USUAL_ELEMENTS = 4000
ROOM_FOR_AIMS = 5
ROOM_FOR_CONDITIONS = 40
# The search gives up after this many builds that bring nothing new.
PATIENCE = 4000
NEAR_MISSES = 30
FRESH_SHARE = 0.45
# Chance reaches both sides of a smaller number than this.
FAR = 12


class Inside:
    def __init__(self, search: Search) -> None:
        self.search, self.judge, self.dice = search, search.judge, search.dice
        self.pool: list[tuple[Genes, Case]] = []
        self.seen: set[str] = set()
        self.size_limit = float(USUAL_ELEMENTS)
        self.misses: dict[Claim, list[Genes]] = {claim: [] for claim in self.judge.domain.claims}
        """Drafts that broke each claim. They are probes of it that cost nothing."""
        self.blockers: Counter[Claim | None] = Counter()
        """How often each claim stopped a draft. None counts the drafts that an earlier variant took."""
        self.repeats = 0
        self.exhausted = False

    def cases(self, count: int, patience: int = PATIENCE) -> list[Case]:
        """Smallest first, so that the first case to go wrong is close to the smallest that does."""
        self.spread(min(count, max(count // 10, 20)), patience)
        if self.pool:
            for aim in self._aims():
                if len(self.pool) < count:
                    aim()
            self.spread(count, patience)
        return sorted((case for _, case in self.pool[:count]), key=attrgetter("size"))

    def spread(self, count: int, patience: int = PATIENCE) -> None:
        """Part of the work goes to fresh drafts, and the rest to changing the cases found so far."""
        search, pool = self.search, self.pool
        start = last = search.builds
        fresh = 0
        while len(pool) < count and search.builds - last < patience:
            before = search.builds
            search.builder.used.clear()
            if pool and fresh > FRESH_SHARE * (before - start):
                genes = search.mutated(self.dice.pick(pool)[0])
                case = search.attempt(genes, search.claims)
            else:
                genes, case = search.satisfy({}, search.claims, 5 if pool else 25)
                fresh += search.builds - before
            if self.offer(genes, case, self.size_limit):
                last = search.builds
                self.dice.reach = max(1.0, self.dice.reach * 0.99)
                for bag, strategy in search.builder.used.values():
                    bag.reward(strategy)
            elif search.builds - last > 100:
                self.size_limit = min(self.size_limit * 1.02, MAX_ELEMENTS if len(pool) < 50 else MAX_ELEMENTS / 64)
        self.exhausted = len(pool) < count

    def offer(self, genes: Genes, case: Case, size_limit: float) -> bool:
        """Keep the case if it is valid, new, and not too large."""
        if claim := case.broken:
            self.blockers[claim] += 1
            if claim in self.misses and len(self.misses[claim]) < NEAR_MISSES:
                self.misses[claim].append(genes)
            return False
        key = repr(case.plain)
        if key in self.seen:
            self.repeats += 1
            self.dice.reach = min(self.dice.reach * 1.015, 2000)
            return False
        if len(self.judge.operator.forms) > 1 and not self.judge.is_ours(case):
            self.blockers[None] += 1
            return False
        if self.judge.predict(case, key).size > size_limit:
            return False
        self.seen.add(key)
        self.pool.append((genes, case))
        return True

    def small(self) -> tuple[Genes, Case]:
        """One of the smaller cases, which leaves room for a large number."""
        return min((self.dice.pick(self.pool) for _ in range(4)), key=lambda entry: entry[1].size)

    def _aims(self) -> Iterator[Callable[[], None]]:
        """Searches for the cases that chance may miss."""
        search, spec = self.search, self.judge.form.spec
        parts = [*spec.laws, *spec.outputs.values(), *(spec.parameters or {}).values(), *self.judge.operator.known]
        conditions = [vars(part)["when"] for part in parts] + [port.mutated for port in spec.inputs.values()]
        for rule in filter(None, conditions):
            yield partial(self._seek, rule, 3 * ENOUGH)
            yield partial(self._seek, parse_rule(f"not ({rule.text})"), ENOUGH)
        yield from (partial(self._reach_bound, claim) for claim in search.claims if claim.kind == "bound")
        for source in search.builder.arguments:
            yield from (partial(self._pin, source.name, value) for value in source.landmarks)
        for name, port in spec.inputs.items():
            yield partial(self._reach_ranks, name)
            yield from [partial(self._pin, name, None)] * port.nullable
        for claim in [*search.claims, *map(search.condition, self._branches())]:
            if claim.kind == "constraint" and mentions_far_number(search, claim):
                yield partial(self._cross, claim)

    def _seek(self, rule: Rule, wanted: int) -> None:
        search, claims = self.search, [*self.search.claims, self.search.condition(rule)]
        attempts = range(16 * wanted if search.leads(claims[-1])[0] else 0)
        starts = (search.mutated(self.small()[0]) if attempt % 2 else {} for attempt in attempts)
        self._take(
            wanted, (search.satisfy(start, claims, 8) for start in starts), ROOM_FOR_CONDITIONS * self.size_limit
        )

    def _until(self, wanted: int, name: str, drafts: Iterator[Genes | None]) -> None:
        """The drafts' gene of this name stays as it is, and the others make way for it."""
        search = self.search
        self._take(wanted, (search.satisfy(genes, search.claims, 12, [name]) for genes in drafts if genes is not None))

    def _take(self, wanted: int, found: Iterable[tuple[Genes, Case]], largest: float = MAX_ELEMENTS) -> None:
        """Large cases are slow, so they are taken only where an aim has no others."""
        large = []
        for genes, case in found:
            if self.offer(genes, case, ROOM_FOR_AIMS * self.size_limit):
                if not (wanted := wanted - 1):
                    return
            elif case.size:
                large.append((genes, case))
        for genes, case in sorted(large, key=lambda entry: entry[1].size)[:wanted]:
            self.offer(genes, case, largest)

    def _reach_bound(self, claim: Claim) -> None:
        drafts = (self.search.at_limit(*self.small(), claim, 0) for _ in range(40))
        self._until(ENOUGH + 1, claim.subject, drafts)

    def _pin(self, name: str, value: object) -> None:
        self._until(3, name, ((self.small()[0] if attempt % 3 else {}) | {name: value} for attempt in range(10)))

    def _reach_ranks(self, name: str) -> None:
        form, builder = self.judge.form, self.search.builder
        port, items = form.spec.inputs[name], form.patterns.get(name)
        gene = name if items is None else next((item.name for item in items if item.run and item.name), None)
        singles = sum(not item.run for item in items or [])
        about_ranks = [rule for _, rule, _ in rules_of(form) if "ndim" in rule.text or "len(" in rule.text]
        limits = [port.rank.min, port.rank.max] if port.rank else []
        ranks = {singles, *(n + d for n in constants([*about_ranks, *limits]) if type(n) is int for d in (0, 1))}
        for rank in sorted(rank for rank in ranks if gene and singles <= rank <= MAX_RANK):
            assert gene
            shapes = (builder.shape_of_rank(rank - singles, port, []) for _ in range(4 if rank < 5 else 10))
            self._until(2, gene, ({gene: [shape] * 2 if port.list and items is None else shape} for shape in shapes))

    def _branches(self) -> list[Rule]:
        """The conditions in the rules for results, on either side of which a rule may be wrong."""

        trees = [rule.tree for _, rule, _ in rules_of(self.judge.form)]
        tests = [node.test for tree in trees for node in ast.walk(tree) if isinstance(node, ast.IfExp)]
        return [parse_rule(Rule(test, []).text) for test in tests]

    def _cross(self, claim: Claim) -> None:
        search = self.search
        sides = (side for _ in range(4 * ENOUGH) for side in search.crossing(self.small()[0], claim))
        largest = MAX_ELEMENTS if claim.subject else ROOM_FOR_CONDITIONS * self.size_limit
        self._take(2 * ENOUGH, (search.satisfy(genes, search.claims, 6, [name]) for genes, name in sides), largest)


def mentions_far_number(search: Search, claim: Claim) -> bool:
    return any(number >= 3 * FAR for number in search.leads(claim)[2])
