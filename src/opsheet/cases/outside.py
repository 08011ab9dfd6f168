"""Calls just outside the domain. Each breaks one claim, and where it can, no other."""

from collections.abc import Iterable, Iterator
from itertools import islice
from operator import attrgetter

from opsheet.cases.breaking import Breaker
from opsheet.cases.case import Case, Plain
from opsheet.cases.inside import Inside
from opsheet.cases.reshaping import reshaped
from opsheet.cases.search import ENOUGH, MAX_ELEMENTS, ROOM_FOR_AIMS
from opsheet.resolve import Claim, holds
from opsheet.rules import Rule

WANTED = {"constraint": 48, "bound": 18, "choices": 14}
USUALLY_WANTED = 14
KNOWN_ATTEMPTS, KNOWN_PROBES = 300, 40
MAX_WORDS = 40


class Outside:
    def __init__(self, inside: Inside) -> None:
        self.inside, self.search, self.judge, self.dice = inside, inside.search, inside.judge, inside.dice
        kinds = ("accepts-invalid", "crash", "timeout")
        self.known = {
            each.when: self._satisfying(each.when) for each in self.judge.operator.known if each.kind in kinds
        }
        """For each `known` finding, calls outside the domain on which it is to occur."""

    def probes(self, claim: Claim) -> list[Case]:
        """Smallest first. Empty if no call breaks the claim before any other."""
        breaker, wanted = Breaker(self.inside, claim), WANTED.get(claim.kind, USUALLY_WANTED)
        alone: dict[object, Case] = {}
        mixed: dict[object, Case] = {}
        large: list[Case] = []
        for turn, case in enumerate(islice(breaker.drafts(), 6 * wanted)):
            if case and (failures := breaker.failures(case)):
                key = (self.judge.predict(case).key, *case.dtypes.values())
                if case.size <= ROOM_FOR_AIMS * self.inside.size_limit:
                    (alone if len(failures) == 1 else mixed)[key] = case
                elif len(failures) == 1 and case.size <= MAX_ELEMENTS:
                    large.append(case)
            if (len(alone) >= wanted and (claim.kind != "agree" or turn > 2 * wanted)) or (
                turn > 2 * wanted and len(mixed) > ENOUGH and not alone and not large
            ):
                break
        # A few that break more are kept too: two ports may have to leave a limit together for the call to work.
        probes = [*alone.values(), *list(mixed.values())[: max(2 * ENOUGH, wanted // 2 - len(alone))]]
        probes += sorted(large, key=attrgetter("size"))[: max(0, ENOUGH - len(alone))]
        sought = map(self.judge.predict, self._for_known(breaker))
        probes += [case for case in sought if case.size <= ROOM_FOR_AIMS * self.inside.size_limit]
        probes += [case for case in self.inside.beyond_edges if case.broken is claim]
        return sorted(probes, key=attrgetter("size"))

    def with_words(self, claim: Claim, words: Iterable[str]) -> list[Case]:
        """Probes that give an argument each of the words which is not among its choices, at each of a few ranks."""
        argument = self.judge.form.spec.arguments[claim.subject]
        fresh = [word for word in dict.fromkeys(words) if word not in (argument.choices or [])][:MAX_WORDS]
        starts = [case.plain for _, case in self.inside.one_of_each_rank()[: ENOUGH - 1]]
        # A mode may refuse an option that the others take, so each is also tried with the options left out.
        unset = {name: None for name, value in self.judge.form.spec.signature.defaults.items() if value is None}
        starts += [start | unset for start in starts if start | unset != start]
        probes = (
            self.judge.case(start | {claim.subject: word}, self.search.types) for word in fresh for start in starts
        )
        return list(filter(Breaker(self.inside, claim).failures, probes))

    def _for_known(self, breaker: Breaker) -> Iterator[Case]:
        """A draft keeps to an argument's limits, so where none met a condition, the claim's own probes are sifted."""
        claim = breaker.claim
        for rule, found in self.known.items():
            if not found and claim.subject in self.judge.form.needs(rule):
                drafts = filter(None, islice(breaker.drafts(), KNOWN_ATTEMPTS))
                met = (case for case in drafts if breaker.failures(case) == [claim] and holds(rule, case.scope))
                yield from islice(met, KNOWN_PROBES)
            yield from filter(breaker.failures, found)

    def _satisfying(self, rule: Rule) -> list[Case]:
        search, found = self.search, list[Case]()
        claims = [*search.claims[: bool(self.judge.form.when)], search.condition(rule)]
        # A draft also keeps to an argument's limits. The probes of those limits meet a condition that lies past them.
        subjects = {claim.subject for claim in search.claims if claim.kind in ("bound", "choices", "length")}
        drafted, patience = 0, KNOWN_ATTEMPTS if subjects.isdisjoint(rule.names) else KNOWN_PROBES
        for attempt in range(KNOWN_ATTEMPTS if search.leads(claims[-1])[0] else 0):
            # A draft always matches its patterns, so a condition that it cannot meet may be about one that does not.
            plain = self._drafted(claims, attempt) if drafted or (len(found) < 2 and attempt < patience) else None
            drafted += plain is not None
            plain = plain or self._reshaped_for(rule, attempt)
            case = self.judge.case(plain, search.types) if plain else None
            if case and case.broken and case.size <= ROOM_FOR_AIMS * self.inside.size_limit and holds(rule, case.scope):
                found.append(self.judge.unchecked(case.plain, search.types))
            if len(found) >= KNOWN_PROBES or (attempt > KNOWN_ATTEMPTS // 2 and not found):
                break
        return found

    def _drafted(self, claims: list[Claim], attempt: int) -> Plain | None:
        case = self.search.satisfy(self.search.mutated(self.inside.small()[0]) if attempt % 2 else {}, claims, 8)[1]
        return None if case.broken else case.plain

    def _reshaped_for(self, rule: Rule, attempt: int) -> Plain | None:
        """At a port that the rule names, of a case that has it."""
        needed, inside = self.judge.form.needs(rule), self.inside
        claims = [claim for claim in self.judge.domain.claims if claim.kind in ("axes", "agree")]
        if not claims:
            return None
        claim = self.dice.pick([claim for claim in claims if claim.subject in needed] or claims)
        starts = (inside.small()[1] if attempt % 3 == 0 else self.dice.pick(inside.pool)[1] for _ in range(ENOUGH))
        start = next((case for case in starts if case.plain[claim.subject] is not None), None)
        return reshaped(self.dice, claim, start) if start else None
