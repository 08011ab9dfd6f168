"""Draft calls that are meant to break one claim."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import count

from opsheet.cases.case import Case, Dtypes
from opsheet.cases.edits import shapes
from opsheet.cases.genes import Genes
from opsheet.cases.inside import Inside
from opsheet.cases.reshaping import reshaped
from opsheet.cases.search import ENOUGH
from opsheet.resolve import Claim, holds
from opsheet.resolve.claims import family
from opsheet.rules import dtypes
from opsheet.rules.errors import PastLimit

STEPS_BEYOND = (1, 1, 0.5, 0.001, 0.001, 2)
NO_CHOICE = "no such choice"
# After so many drafts, those that broke the claim are changed too, as the likeliest to break it again.
SETTLED = 60
# Some claims cannot be broken alone. That is taken to be so after this many tries in a row.
FUTILE = 12


class Breaker:
    def __init__(self, inside: Inside, claim: Claim) -> None:
        self.inside, self.search, self.judge, self.dice = inside, inside.search, inside.judge, inside.dice
        self.claim, self.others = claim, [other for other in self.search.claims if other is not claim]
        self.worked_out = [name for name, each in self.judge.form.spec.arguments.items() if each.value]
        self.unenforced = {each for each in self.judge.domain.claims if not each.enforced}
        self.judged: dict[Case, list[Claim]] = {}
        self.breaking: list[Genes] = []
        self.unmended = 0

    def failures(self, case: Case) -> list[Claim]:
        """Nothing if another claim fails first, or if the reference may accept the call for another reason."""
        if case not in self.judged:
            self.judged[case] = self._failures(case)
        return self.judged[case]

    def _failures(self, case: Case) -> list[Claim]:
        domain = self.judge.domain
        if domain.first_failure(case.scope) is not self.claim:
            return []
        case.broken, failures = self.claim, domain.failures(case.scope, self.claim)
        if not self.unenforced.isdisjoint(failures) or not self.judge.is_ours(case):
            return []
        is_whole = not self.worked_out or holds(lambda scope: [scope[name] for name in self.worked_out], case.scope)
        return failures if is_whole else []

    def drafts(self) -> Iterator[Case | None]:
        """Without end. None stands for a try that came to nothing."""
        kind, changes, about_dtypes = self.claim.kind, self._changes(), self.claim in self.judge.dtype_claims
        with suppress(PastLimit):
            for turn in count():
                if kind == "rank" and turn % 3 == 2:
                    yield self._built_at_wrong_rank()
                elif kind in ("axes", "rank", "agree") or (kind == "extent" and turn % 4):
                    start = self.inside.small() if turn % 2 else self.dice.pick(self.inside.pool)
                    plain = reshaped(self.dice, self.claim, start[1])
                    yield None if plain is None else self.judge.unchecked(plain, self.search.types)
                elif about_dtypes and turn % 2 == 0:
                    genes = next(changes) if turn % 4 else None
                    case = self.search.builder.build(genes) if genes else self.inside.small()[1]
                    yield self.judge.unchecked(case.plain, self._other_dtypes())
                else:
                    genes = next(changes)
                    yield None if genes is None else self._built(genes)

    def _built(self, genes: Genes) -> Case | None:
        """If the call breaks other claims too, those are mended where they can be."""
        search, claim = self.search, self.claim
        probe = search.builder.build(genes)
        if holds(claim.test, probe.scope):
            return None
        if self.failures(probe) != [claim] and self.unmended < FUTILE:
            genes, mended = search.satisfy(genes, self.others, 8 if claim.kind == "bound" else 2, [claim.subject])
            probe = mended if self.failures(mended) else probe
            self.unmended = 0 if self.failures(probe) == [claim] else self.unmended + 1
        if self.failures(probe) == [claim]:
            self.breaking.append(genes)
        return probe

    def _built_at_wrong_rank(self) -> Case | None:
        """The other ports and the arguments are made to suit the rank, as a call that works would need."""
        search, name, start = self.search, self.claim.subject, self.inside.small()[1]
        plain = reshaped(self.dice, self.claim, start)
        if not plain or not (genes := search.builder.of_rank(name, len(next(shapes(start.form, plain, [name]))[1]))):
            return None
        return self.judge.unchecked(search.satisfy(genes, self.others, 4, list(genes))[1].plain, search.types)

    def _other_dtypes(self) -> Dtypes:
        spec, pick = self.judge.form.spec, self.dice.pick
        own = {name: port.dtype for name, port in spec.inputs.items() if port.dtype != "compute"}
        types = self.judge.dtypes(pick(spec.dtypes or dtypes.DTYPES))
        return types | {name: pick(dtypes.DTYPES if allowed == "any" else allowed) for name, allowed in own.items()}

    def _changes(self) -> Iterator[Genes | None]:
        """Without end: changes to valid cases, with the drafts that missed by themselves mixed in."""
        inside, search, claim, dice = self.inside, self.search, self.claim, self.dice
        misses = list(inside.misses[claim])
        if claim.kind == "bound":  # A limit on an axis is most often wrong at one rank.
            yield from (search.at_limit(*entry, claim, 1) for entry in inside.starts_for(claim))
            yield search.at_limit(*self._below_every_rank(), claim, 1)
            yield from misses[:2]
        elif claim.kind == "constraint":
            for _ in range(2 * ENOUGH if search.mentions_far_number(claim) else 0):
                misses += [genes for genes, _ in search.crossing(inside.small()[0], claim)]
            yield from (search.nudged(*entry, claim) for entry in inside.one_of_each_rank()[:3] * 4)
            yield from self._with_special_values()
        for turn in count():
            genes, case = inside.small() if dice.random() < 0.4 else dice.pick(inside.pool)
            if claim.kind == "bound":
                yield search.at_limit(genes, case, claim, dice.pick(STEPS_BEYOND))
            elif claim.kind in ("choices", "length"):
                yield self._wrong_argument(genes, case)
            elif misses and dice.random() < 0.5:
                yield misses.pop()
            elif turn > SETTLED and self.breaking and dice.random() < 0.6:
                yield search.mutated(dice.pick(self.breaking))
            else:
                yield search.nudged(genes, case, claim)

    def _with_special_values(self) -> Iterator[Genes]:
        """A mode often has a rule of its own, about ranks, and 0 and 1 are often let through."""
        ranks = [genes for genes, _ in self.inside.one_of_each_rank()[:ENOUGH]]
        for source in self.search.builder.arguments:
            if source.name in self.search.leads(self.claim)[0]:
                words = source.choices.get("str", []) if source.spec.choices else []
                yield from (genes | {source.name: word} for word in words for genes in ranks)
                starts = self.breaking[:2] if "float" in source.spec.type else []
                yield from (genes | {source.name: number} for number in (0.0, 1.0) for genes in starts)

    def _below_every_rank(self) -> tuple[Genes, Case]:
        """Wrong limits on an axis may leave the lowest rank no valid case to start from."""
        builder, (genes, _) = self.search.builder, self.inside.one_of_each_rank()[0]
        ports = [name for name in builder.free if genes[name] and type(genes[name][0]) is int]
        genes = genes | {name: genes[name][1:] for name in ports}
        return genes, builder.build(genes)

    def _wrong_argument(self, genes: Genes, case: Case) -> Genes | None:
        claim, name, dice = self.claim, self.claim.subject, self.dice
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
