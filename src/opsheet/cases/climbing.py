"""Reach claims that single repairs do not, by moving one number at a time for as long as the distance falls."""

from collections.abc import Iterable

from opsheet.cases.case import Case
from opsheet.cases.distance import FALSE, Distance, distance_to
from opsheet.cases.edits import slots
from opsheet.cases.genes import Genes
from opsheet.cases.search import MAX_ELEMENTS, Search
from opsheet.resolve import Claim, holds

BUILDS = 300
# A climb that has not gained for so many builds starts afresh.
STUCK = 80


class Climber:
    def __init__(self, search: Search) -> None:
        self.search, self.dice, self.form = search, search.dice, search.judge.form
        self.distances: dict[Claim, Distance] = {}
        self.weights: dict[Claim, int] = {}

    def climb(self, genes: Genes, claims: list[Claim]) -> tuple[Genes, Case]:
        search, dice = self.search, self.dice
        # Two claims can pull one number both ways. Each climb weighs them differently, so that one of them wins.
        self.weights = {claim: dice.pick((1, 1, 5)) for claim in claims}
        case, gaps = self._look(genes, claims)
        start = gained = search.builds
        while case.broken and search.builds - start < BUILDS and search.builds - gained < STUCK:
            claim, before = dice.pick(list(gaps) or [case.broken]), sum(gaps.values())
            places = list(slots(genes, [name for name in search.leads(claim)[0] if name in search.builder.numeric]))
            if claim.kind == "constraint" and places and dice.random() < 0.7:
                (slot, number), step = dice.pick(places), self._step()
                moves = (search.with_number(genes, slot, 0, number + step * 2**power) for power in range(24))
                candidates: Iterable[Genes] = moves if abs(number) < MAX_ELEMENTS else []
            else:
                candidates = list(filter(None, [search.nudged(genes, case, claim)]))
            search.builds += not candidates
            for changed in candidates:
                other, others = self._look(changed, claims)
                now, then = sum(others.values()), sum(gaps.values())
                if now <= then:
                    genes, case, gaps = changed, other, others
                if now >= then or not case.broken:
                    break
            gained = search.builds if sum(gaps.values()) < before else gained
        return genes, case

    def _step(self) -> int:
        return self.dice.pick((1, -1)) * self.dice.pick([1, *self.search.steps] if self.dice.random() < 0.5 else [1])

    def _look(self, genes: Genes, claims: list[Claim]) -> tuple[Case, dict[Claim, float]]:
        """The case, and its distance from each claim that it breaks."""
        case, gaps = self.search.attempt(genes, claims), {}
        for claim in claims[claims.index(case.broken) :] if case.broken else []:
            if not holds(claim.test, case.scope):
                if claim.kind == "constraint" and claim.rule and claim not in self.distances:
                    self.distances[claim] = distance_to(self.form, claim.rule.tree)
                gaps[claim] = max(self.distances[claim](case.scope), 0.1) if claim in self.distances else 2 * FALSE
        return case, {claim: gap * self.weights[claim] for claim, gap in gaps.items()}
