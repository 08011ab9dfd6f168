"""Calls just outside the domain. Each breaks one claim, and where it can, no other."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice, repeat
from operator import attrgetter

from opsheet.cases.case import Case, Dtypes, Plain, mentions_dtypes
from opsheet.cases.edits import shapes
from opsheet.cases.genes import Genes
from opsheet.cases.inside import Inside
from opsheet.cases.reshaping import reshaped
from opsheet.cases.search import ENOUGH, MAX_ELEMENTS, ROOM_FOR_AIMS
from opsheet.resolve import Claim, holds
from opsheet.resolve.claims import family
from opsheet.rules import Rule, dtypes
from opsheet.rules.errors import PastLimit

WANTED = {"constraint": 48, "bound": 18, "choices": 14}
USUALLY_WANTED = 14
STEPS_BEYOND = (1, 1, 0.5, 0.001, 0.001, 2)
KNOWN_ATTEMPTS, KNOWN_PROBES = 300, 40
MAX_WORDS = 40
NO_CHOICE = "no such choice"


class Outside:
    def __init__(self, inside: Inside) -> None:
        self.inside, self.search, self.judge, self.dice = inside, inside.search, inside.judge, inside.dice
        self.judged: dict[tuple[Claim, Case], list[Claim]] = {}
        kinds = ("accepts-invalid", "crash", "timeout")
        self.known = {
            each.when: self._satisfying(each.when) for each in self.judge.operator.known if each.kind in kinds
        }
        """For each `known` finding, calls outside the domain on which it is to occur."""

    def _for_known(self, claim: Claim) -> Iterator[Case]:
        """A draft keeps to an argument's limits, so where none met a condition, the claim's own probes are sifted."""
        for rule, found in self.known.items():
            if not found and claim.subject in self.judge.form.needs(rule):
                drafts = filter(None, islice(self._drafts(claim), KNOWN_ATTEMPTS))
                met = (case for case in drafts if self._failures(claim, case) == [claim] and holds(rule, case.scope))
                yield from islice(met, KNOWN_PROBES)
            yield from (case for case in found if self._failures(claim, case))

    def _satisfying(self, rule: Rule) -> list[Case]:
        search, found = self.search, list[Case]()
        claims = [*search.claims[: bool(self.judge.form.when)], search.condition(rule)]
        for attempt in range(KNOWN_ATTEMPTS if search.leads(claims[-1])[0] else 0):
            case = search.satisfy(search.mutated(self.inside.small()[0]) if attempt % 2 else {}, claims, 8)[1]
            # A draft always matches its patterns, so a condition that it cannot meet may be about one that does not.
            plain = case.plain if not case.broken else self._reshaped_somewhere()
            judged = plain and self.judge.case(plain, search.types)
            small = judged and judged.size <= ROOM_FOR_AIMS * self.inside.size_limit
            if judged and small and judged.broken and holds(rule, judged.scope):
                found.append(self.judge.unchecked(judged.plain, search.types))
            if len(found) >= KNOWN_PROBES or (attempt > KNOWN_ATTEMPTS // 2 and not found):
                break
        return found

    def probes(self, claim: Claim) -> list[Case]:
        """Smallest first. Empty if no call breaks the claim before any other."""
        wanted = WANTED.get(claim.kind, USUALLY_WANTED)
        alone: dict[str, Case] = {}
        mixed: dict[str, Case] = {}
        large: list[Case] = []
        for turn, case in enumerate(islice(self._drafts(claim), 6 * wanted)):
            if case and (failures := self._failures(claim, case)):
                key = self.judge.predict(case, repr(case.plain)).key + "".join(case.dtypes.values())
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
        sought = (self.judge.predict(case, repr(case.plain)) for case in self._for_known(claim))
        probes += [case for case in sought if case.size <= ROOM_FOR_AIMS * self.inside.size_limit]
        probes += [case for case in self.inside.beyond_edges if case.broken is claim]
        return sorted(probes, key=attrgetter("size"))

    def _failures(self, claim: Claim, case: Case) -> list[Claim]:
        """Nothing if another claim fails first, or if the reference may accept the call for another reason."""
        if (claim, case) not in self.judged:
            self.judged[claim, case] = self._judge(claim, case)
        return self.judged[claim, case]

    def _judge(self, claim: Claim, case: Case) -> list[Claim]:
        domain = self.judge.domain
        if domain.first_failure(case.scope) is not claim:
            return []
        case.broken, failures = claim, domain.failures(case.scope, claim)
        if not all(each.enforced for each in failures) or not self.judge.is_ours(case):
            return []
        worked_out = [name for name, each in case.form.spec.arguments.items() if each.value]
        return failures if holds(lambda scope: [scope[name] for name in worked_out] or True, case.scope) else []

    def _drafts(self, claim: Claim) -> Iterator[Case | None]:
        search, judge = self.search, self.judge
        others = [other for other in search.claims if other is not claim]
        about_dtypes = mentions_dtypes(judge.form, claim.rule)
        with suppress(PastLimit):
            for turn, genes in enumerate(self._genes(claim)):
                if claim.kind == "rank" and turn % 3 == 2:
                    yield self._built_at_wrong_rank(claim, others)
                elif claim.kind in ("axes", "rank", "agree") or (claim.kind == "extent" and turn % 4):
                    plain = reshaped(
                        self.dice, claim, (self.inside.small() if turn % 2 else self.dice.pick(self.inside.pool))[1]
                    )
                    yield None if plain is None else judge.unchecked(plain, search.types)
                elif about_dtypes and turn % 2 == 0:
                    plain = search.builder.build(genes).plain if genes and turn % 4 else self.inside.small()[1].plain
                    yield judge.unchecked(plain, self._other_dtypes())
                elif genes is None:
                    yield None
                else:
                    case = search.builder.build(genes)
                    if holds(claim.test, case.scope):
                        yield None
                        continue
                    probe = judge.unchecked(case.plain, search.types)
                    if self._failures(claim, probe) != [claim]:
                        case = search.satisfy(genes, others, 8 if claim.kind == "bound" else 2, [claim.subject])[1]
                        mended = judge.unchecked(case.plain, search.types)
                        probe = mended if self._failures(claim, mended) else probe
                    yield probe

    def _built_at_wrong_rank(self, claim: Claim, others: list[Claim]) -> Case | None:
        """The other ports and the arguments are made to suit the rank, as a call that works would need."""
        search, start = self.search, self.inside.small()[1]
        plain = reshaped(self.dice, claim, start)
        rank = len(next(shapes(start.form, plain, [claim.subject]))[1]) if plain else None
        if rank is None or not (genes := search.builder.of_rank(claim.subject, rank)):
            return None
        return self.judge.unchecked(search.satisfy(genes, others, 4, list(genes))[1].plain, search.types)

    def _other_dtypes(self) -> Dtypes:
        spec, pick = self.judge.form.spec, self.dice.pick
        own = {name: port.dtype for name, port in spec.inputs.items() if port.dtype != "compute"}
        types = self.judge.dtypes(pick(spec.dtypes or dtypes.DTYPES))
        return types | {name: pick(dtypes.DTYPES if allowed == "any" else allowed) for name, allowed in own.items()}

    def _genes(self, claim: Claim) -> Iterator[Genes | None]:
        """Without end: changes to valid cases, with the drafts that missed by themselves mixed in."""
        dice, search, misses = self.dice, self.search, list(self.inside.misses[claim])
        if claim.kind == "constraint" and search.mentions_far_number(claim):
            crossings = (search.crossing(self.inside.small()[0], claim) for _ in range(2 * ENOUGH))
            misses += [genes for crossing in crossings for genes, _ in crossing]
        if claim.kind == "bound":  # A limit on an axis is most often wrong at one rank.
            yield from (search.at_limit(*entry, claim, 1) for entry in self.inside.starts_for(claim))
            yield search.at_limit(*self._below_every_rank(), claim, 1)
            yield from misses[:2]
        elif claim.kind == "constraint":
            yield from (search.nudged(*entry, claim) for entry in self.inside.one_of_each_rank()[:3] * 4)
            yield from self._with_each_word(claim)
        elif claim.kind in ("axes", "rank", "agree"):
            yield from repeat(None)
        while True:
            genes, case = self.inside.small() if dice.random() < 0.4 else dice.pick(self.inside.pool)
            if claim.kind == "bound":
                yield search.at_limit(genes, case, claim, dice.pick(STEPS_BEYOND))
            elif claim.kind in ("choices", "length"):
                yield self._wrong_argument(claim, genes, case)
            else:
                yield misses.pop() if misses and dice.random() < 0.5 else search.nudged(genes, case, claim)

    def _with_each_word(self, claim: Claim) -> Iterator[Genes]:
        """A mode often has a rule of its own, about ranks."""
        for source in self.search.builder.arguments:
            if source.name in self.search.leads(claim)[0] and source.spec.choices:
                starts = self.inside.one_of_each_rank()[:ENOUGH]
                yield from (
                    genes | {source.name: word} for word in source.choices.get("str", []) for genes, _ in starts
                )

    def _below_every_rank(self) -> tuple[Genes, Case]:
        """Wrong limits on an axis may leave the lowest rank no valid case to start from."""
        builder, (genes, _) = self.search.builder, self.inside.one_of_each_rank()[0]
        ports = [name for name in builder.free if genes[name] and type(genes[name][0]) is int]
        genes = genes | {name: genes[name][1:] for name in ports}
        return genes, builder.build(genes)

    def with_words(self, claim: Claim, words: Iterable[str]) -> list[Case]:
        """Probes that give an argument each of the words which is not among its choices, at each of a few ranks."""
        argument = self.judge.form.spec.arguments[claim.subject]
        fresh = [word for word in dict.fromkeys(words) if word not in (argument.choices or [])][:MAX_WORDS]
        starts = [case for _, case in self.inside.one_of_each_rank()[: ENOUGH - 1]]
        probes = (
            self.judge.case(start.plain | {claim.subject: word}, start.dtypes) for word in fresh for start in starts
        )
        return [case for case in probes if self._failures(claim, case)]

    def _wrong_argument(self, claim: Claim, genes: Genes, case: Case) -> Genes | None:
        name, dice = claim.subject, self.dice
        argument = case.form.spec.arguments[name]
        if name not in genes:
            return None
        if claim.kind == "length":
            items = case.scope[name]
            if type(items) is not list or not items or not {"ints", "floats"} & {*argument.type}:
                return None
            # Torch reads a list of one as a lone number, and an empty one as the default.
            shorter = len(items) > 2 or (len(items) == 2 and len(argument.type) == 1)
            return genes | {name: items[:-1] if shorter and dice.random() < 0.5 else [*items, items[-1]]}
        choice = dice.pick([each for each in argument.choices or [] if each is not None] or [None])
        if isinstance(choice, str):
            return genes | {name: dice.pick(dtypes.DTYPES) if "dtype" in argument.type else NO_CHOICE}
        if family(choice) == "float":
            near, old = dice.pick((choice - 1, choice + 1, choice * 2, choice // 2)), genes[name]
            return genes | {name: [*old[1:], near] if type(old) is list else near}
        return genes | {name: not choice} if isinstance(choice, bool) else None

    def _reshaped_somewhere(self) -> Plain | None:
        claims = [claim for claim in self.judge.domain.claims if claim.kind in ("axes", "agree")]
        return reshaped(self.dice, self.dice.pick(claims), self.inside.small()[1]) if claims else None
