"""Find distinct valid cases: first those that the spec points at, then a spread of others."""

import math
from collections import Counter, deque
from operator import attrgetter

from opsheet.cases.aims import Aims
from opsheet.cases.case import Case, key_of
from opsheet.cases.climbing import Climber
from opsheet.cases.genes import USED, Genes
from opsheet.cases.search import MAX_ELEMENTS, MOVE, Search
from opsheet.resolve import Claim
from opsheet.rules.functions import listed

USUAL_ELEMENTS = 3000
# The search gives up after this many builds that bring nothing new.
PATIENCE = 4000
STALLED = 100
# Once it has a few cases, it also stops at this much for each case that was asked for.
FEW, ELEMENTS_EACH, BUILDS_EACH = 50, 100_000, 80
SMALL_ENOUGH = 120
NEAR_MISSES = 30
FRESH_SHARE = 0.33
BATCH = 48
FOUNDERS = 20


class Inside:
    def __init__(self, search: Search) -> None:
        self.search, self.judge, self.dice = search, search.judge, search.dice
        self.pool: list[tuple[Genes, Case]] = []
        self.founders: deque[tuple[Genes, Case]] = deque(maxlen=FOUNDERS)
        self.seen: set[bytes] = set()
        self.size_limit = float(USUAL_ELEMENTS)
        self.misses: dict[Claim, list[Genes]] = {claim: [] for claim in self.judge.domain.claims}
        """Drafts that broke each claim. They are probes of it that cost nothing."""
        self.blockers: Counter[Claim | None] = Counter()
        """How often each claim stopped a draft. None counts the drafts that an earlier variant took."""
        self.at_edges: list[tuple[Genes, Case]] = []
        self.beyond_edges: list[Case] = []
        """Calls that were built to break one claim by a hair."""
        self.least_refused = math.inf
        self.climber = Climber(search)
        self.repeats = self.elements = self.impossible = 0
        self.exhausted = False
        self._by_rank: dict[int, tuple[Genes, Case]] = {}
        self._ranked = 0

    def cases(self, count: int, patience: int = PATIENCE) -> list[Case]:
        """Smallest first, so that the first case to go wrong is close to the smallest that does."""
        self.spread(min(count, max(count // 10, 20)), patience)
        if self.pool:
            (aims := Aims(self)).seek_known()
            count = max(count, len(self.pool))
            for aim in aims:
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
            if len(pool) >= FEW and (self.elements > ELEMENTS_EACH * count or before - start > BUILDS_EACH * count):
                break
            stalled = before - last > STALLED
            batch = 1 if stalled else min(BATCH, count - len(pool), 1 + len(pool) // 4)
            if stalled and self.dice.random() < (0.1 if pool else 0.5):
                drafts = [self.climber.climb({}, search.claims)]
            elif pool and fresh > FRESH_SHARE * (before - start):
                drafts = self._descendants(batch)
            else:
                drafts = self._fresh((batch + 3) // 4)
                fresh += search.builds - before
            for genes, case in drafts:
                if self.offer(genes, case, self.size_limit):
                    last, self.least_refused = search.builds, math.inf
                    if MOVE not in genes[USED]:
                        self.founders.append((genes, case))
                    self.dice.reach = max(1.0, self.dice.reach * 0.99)
                    for bag, strategy in genes[USED].values():
                        bag.reward(strategy)
                elif search.builds - last > STALLED and self.least_refused < math.inf:
                    self._allow_larger(search.builds - last)
        self.exhausted = len(pool) < count

    def _fresh(self, count: int) -> list[tuple[Genes, Case]]:
        search = self.search
        drafts = self._attempts([{} for _ in range(count)])
        return [search.repaired(*draft, search.claims, 5 if self.pool else 25) for draft in drafts]

    def _descendants(self, count: int) -> list[tuple[Genes, Case]]:
        """Half descend from the newest fresh drafts, or the first few cases would come to shape all the others.

        Taking the smaller of two parents keeps a line of descent from growing without end.
        """
        choose, mutated = self.dice.source.choices, self.search.mutated
        firsts = choose(self.founders or self.pool, k=count // 2) + choose(self.pool, k=count - count // 2)
        pairs = zip(firsts, choose(self.pool, k=count), strict=True)
        return self._attempts([mutated(a[0] if a[1].size < max(b[1].size, SMALL_ENOUGH) else b[0]) for a, b in pairs])

    def _attempts(self, drafts: list[Genes]) -> list[tuple[Genes, Case]]:
        """One step for all of them and then the next, which keeps each step's code in the processor's caches."""
        search, seen = self.search, self.seen
        cases = [search.builder.build(genes) for genes in drafts]
        for case in cases:
            case.key = key_of(case.plain)
        for case in cases:
            if case.key in seen:
                search.builds += 1
            else:
                search.judged(case, search.claims)
        return list(zip(drafts, cases, strict=True))

    def _allow_larger(self, stalled: int) -> None:
        """In some domains every case is large. The limit then goes to just above the smallest that was turned away."""
        jump = 2 * self.least_refused if stalled > 5 * STALLED else 0
        most = MAX_ELEMENTS if len(self.pool) < FEW else MAX_ELEMENTS / 64
        self.size_limit = max(self.size_limit, min(max(self.size_limit * 1.02, jump), 2 * self.least_refused, most))

    def offer(self, genes: Genes, case: Case, size_limit: float) -> bool:
        """Keep the case if it is valid, new, and not too large."""
        if claim := case.broken:
            self.blockers[claim] += 1
            if claim in self.misses and len(self.misses[claim]) < NEAR_MISSES:
                self.misses[claim].append(genes)
            return False
        key = case.key = case.key or key_of(case.plain)
        if key in self.seen:
            self.repeats += 1
            self.dice.reach = min(self.dice.reach * 1.015, 2000)
            return False
        if len(self.judge.operator.forms) > 1 and not self.judge.is_ours(case):
            self.blockers[None] += 1
            return False
        if self.judge.domain.impossible_port(case.scope):
            self.impossible += 1
            return False
        if self.judge.predict(case).size > size_limit:
            self.least_refused = min(self.least_refused, case.size)
            self.dice.reach = max(1.0, self.dice.reach * 0.99)
            return False
        self.seen.add(key)
        self.elements += case.size
        self.pool.append((genes, case))
        return True

    def small(self) -> tuple[Genes, Case]:
        """One of the smaller cases, which leaves room for a large number."""
        least = self.dice.pick(self.pool)
        for _ in range(3):
            other = self.dice.pick(self.pool)
            least = other if other[1].size < least[1].size else least
        return least

    def starts_for(self, bound: Claim) -> list[tuple[Genes, Case]]:
        """The cases on which a bound is likeliest to be wrong: one of each rank, and those at a number within it."""
        far = bound.rule and bound.rule.names and self.search.mentions_far_number(bound)
        return self.one_of_each_rank() + (self.at_edges[-10:] if far else [])

    def one_of_each_rank(self) -> list[tuple[Genes, Case]]:
        """For each rank of the first input, from the lowest, one of the smallest cases so far."""
        first = next(iter(self.judge.form.spec.inputs), None)
        for entry in self.pool[self._ranked :]:
            tensors = listed(first and entry[1].scope[first])
            rank = tensors[0].ndim if tensors else 0
            if rank not in self._by_rank or entry[1].size < self._by_rank[rank][1].size:
                self._by_rank[rank] = entry
        self._ranked = len(self.pool)
        return [self._by_rank[rank] for rank in sorted(self._by_rank)]
