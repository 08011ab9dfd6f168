"""Change genes until a call satisfies a set of claims."""

import ast
from collections.abc import Collection, Sequence

from opsheet.cases.case import Case, Judge
from opsheet.cases.dice import Bag, Dice, around, constants
from opsheet.cases.edits import Slot, everywhere, put, slots, some_slot
from opsheet.cases.genes import FOCUS, MAX_LIST, USED, Builder, Genes
from opsheet.resolve import Claim
from opsheet.rules import Rule, RuleError, parse_rule
from opsheet.rules.errors import PastLimit
from opsheet.rules.rule import FAULTS
from opsheet.spec.consistency import rules_of

ENOUGH = 5
"""A claim that fewer cases reached is unexercised."""
ROOM_FOR_AIMS = 6
"""How many times the usual size a case may have, if it was sought out."""
# Chance reaches both sides of a smaller number than this.
FAR = 12
MOVE = " move"
MAX_ELEMENTS = 1 << 24
# A rule that runs into a limit of the language has taken as long as this many builds.
PAST_LIMIT_COST = 2000


class Search:
    def __init__(self, judge: Judge, seed: int, compute: str) -> None:
        form = judge.form
        self.judge, self.types = judge, judge.dtypes(compute)
        mentioned = constants([*(rule for _, rule, _ in rules_of(form)), *(each.when for each in judge.operator.forms)])
        self.dice = Dice(f"{seed}:{judge.index}", [n for n in mentioned if type(n) is int and n < MAX_ELEMENTS])
        self.builder = Builder(judge, self.dice, self.types)
        self.builds = 0
        """The work done so far, which is the search's only clock, so that it is repeatable."""
        self.claims = [self.condition(form.when)] if form.when else []
        """Those that a draft can break."""
        self.claims += [claim for claim in judge.domain.claims if claim.kind not in ("axes", "agree")]
        limits = constants(form.behind(*(claim.rule for claim in self.claims if claim.kind == "constraint")))
        self.steps = [number for number in limits if type(number) is int and 2 < number < MAX_ELEMENTS]
        """The numbers in constraints. A step of one of them keeps a remainder, and one of 1 stays above a limit."""
        self.steps += [1] * bool(self.steps)
        self.moves = Bag(self._moves())
        self._leads: dict[Claim, tuple[list[str], list[Rule], list[int]]] = {}

    def condition(self, rule: Rule) -> Claim:
        """A rule as a claim to satisfy, beside those of the domain."""
        return Claim("constraint", "", "", rule.text, self.judge.form.spec.place(), False, rule.value, rule)

    def attempt(self, genes: Genes, claims: list[Claim]) -> Case:
        """The call that the genes give, with the first of the claims that it breaks."""
        return self.judged(self.builder.build(genes), claims)

    def judged(self, case: Case, claims: list[Claim]) -> Case:
        self.builds += 1
        try:
            case.broken = self.judge.domain.first_failure(case.scope, claims)
        except PastLimit:
            self.builds += PAST_LIMIT_COST
            case.broken = claims[-1]
        return case

    def satisfy(
        self, genes: Genes, claims: list[Claim], tries: int, pinned: Collection[str] = ()
    ) -> tuple[Genes, Case]:
        return self.repaired(genes, self.attempt(genes, claims), claims, tries, pinned)

    def repaired(
        self, genes: Genes, case: Case, claims: list[Claim], tries: int, pinned: Collection[str] = ()
    ) -> tuple[Genes, Case]:
        for _ in range(tries):
            if not case.broken or not (changed := self.nudged(genes, case, case.broken, pinned)):
                break
            other = self.attempt(changed, claims)
            # Going back to an earlier claim is sometimes the only way on, but mostly it is just a loss.
            if not other.broken or claims.index(other.broken) >= claims.index(case.broken) or self.dice.random() < 0.3:
                genes, case = changed, other
        return genes, case

    def leads(self, claim: Claim) -> tuple[list[str], list[Rule], list[int]]:
        """The genes behind a claim, the things that it compares, and the numbers near those that it mentions."""
        if claim not in self._leads:
            form = self.judge.form
            own = [claim.subject] * (claim.kind not in ("constraint", "extent"))
            genes = self.builder.behind(claim.rule, *own) + self.builder.behind(None, *own) * 2
            rules = form.behind(claim.rule)
            known = {*form.needs(*rules)}
            sides = [side for rule in rules for side in _sides(rule) if known.issuperset(side.names) and side.names]
            numbers = [n for n in constants(rules) if type(n) is int and n < MAX_ELEMENTS]
            self._leads[claim] = genes, sides, around(numbers) + [n for n in numbers if 0 < n <= 2]
        return self._leads[claim]

    def mentions_far_number(self, claim: Claim) -> bool:
        return any(type(n) is int and n >= FAR for n in constants(self.judge.form.behind(claim.rule)))

    def nudged(self, genes: Genes, case: Case, claim: Claim, pinned: Collection[str] = ()) -> Genes | None:
        """The genes with one change that may change whether the claim holds."""
        names, sides, numbers = self.leads(claim)
        if not (names := [name for name in names if name not in pinned] if pinned else names):
            return None
        dice, name = self.dice, self.dice.pick(names)
        if name in self.builder.lists and genes[name] and numbers and dice.random() < 0.25:
            return genes | {name: _resized(genes[name], min(dice.pick(numbers), MAX_LIST))}
        places = list(slots(genes, [name])) if name in self.builder.numeric else []
        if not places or claim.kind not in ("constraint", "extent") or dice.random() < 0.4:
            return without(genes, name)
        try:
            hint = dice.pick(sides).function(case.scope) if sides else None
        except FAULTS:
            hint = None
        if type(hint) is list and type(genes[name]) is list and len(places[0][0]) == 2:
            fits = all(type(n) is int and (n > 0 or name not in self.builder.extents) for n in hint)
            return genes | {name: hint} if fits else without(genes, name)
        slot, old = places[-1] if dice.random() < 0.25 else dice.pick(places)
        roll = dice.random()
        if roll < 0.35 and numbers:
            new = dice.pick(numbers) * (dice.small() if dice.random() < 0.3 else 1)
        elif roll < 0.75 and type(hint) is int and hint:
            new = hint if roll < 0.5 else dice.related(hint)
        else:
            new = old + dice.pick((-1, 1)) if roll < 0.87 else dice.related(dice.pick(self.numbers(genes, names)))
        return self.with_number(genes, slot, old, new, linked=not pinned and dice.random() < 0.25)

    def mutated(self, genes: Genes) -> Genes:
        """The genes after one move. Moves that have given new valid cases are made more often."""
        dice, builder = self.dice, self.builder
        move = dice.pick(self.moves)
        name, change, argument = move
        if change == "trade" and len(places := list(slots(genes, builder.numeric))) > 1:
            # One number grows by what another gives up, which keeps a sum as it is.
            ((first, a), (second, b)), amount = dice.some(places, 2), dice.small()
            genes = self.with_number(self.with_number(genes, first, a, a + amount), second, b, b - amount)
        elif change == "step" and (place := some_slot(genes, name, dice.random)):
            step = dice.pick(self.steps) * dice.small() * dice.pick((1, 1, -1))
            genes = self.with_number(genes, *place, place[1] + step)
        elif change in ("one", "linked") and (place := some_slot(genes, name, dice.random)):
            slot, old = place
            new = dice.extent((old,))
            genes = self.with_number(genes, slot, old, new + (new == old), linked=change == "linked")
        else:
            genes = without(genes, name)
        genes.pop(argument, None)
        genes[USED] = {MOVE: (self.moves, move)}
        return genes

    def _moves(self) -> list[tuple[str, str, str]]:
        """A gene, what happens to it, and an argument to draw again too: one change alone tends to repeat a case."""
        builder = self.builder
        changes = [(name, "redraw") for name in builder.behind(None, *builder.names) or [FOCUS]]
        changes += [(name, change) for name in builder.extents for change in ("one", "linked")]
        if self.steps:
            changes += [(name, "step") for name in builder.numeric] + [(FOCUS, "trade")]
        arguments = [source.name for source in builder.arguments] or [""]
        return [(*change, argument) for change in changes for argument in ("", self.dice.pick(arguments))]

    def numbers(self, genes: Genes, names: Sequence[str]) -> list[int]:
        return [number for _, number in slots(genes, names)] or [1]

    def with_number(self, genes: Genes, slot: Slot, old: int, new: int, *, linked: bool = False) -> Genes:
        if slot[0] not in self.builder.extents:
            return put(genes, slot, new)
        new = max(new, 1)
        return everywhere(genes, self.builder.extents, old, new) if linked else put(genes, slot, new)

    def crossing(self, genes: Genes, claim: Claim) -> list[tuple[Genes, str]]:
        """Raise one number until the claim changes, and give the genes on both sides, with the one that changed."""
        places = list(slots(genes, [name for name in self.leads(claim)[0] if name in self.builder.numeric]))
        if not places:
            return []
        (slot, low), claims = self.dice.pick(places), [claim]

        def fails(number: int) -> bool:
            return self.attempt(put(genes, slot, number), claims).broken is not None

        start, high = fails(low), 2 * max(low, 1)
        while fails(high) == start:
            low, high = high, 2 * high
            if high > MAX_ELEMENTS:
                return []
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if fails(middle) == start else (low, middle)
        return [(put(genes, slot, number), slot[0]) for number in (low, high)]

    def at_limit(self, genes: Genes, case: Case, claim: Claim, beyond: float) -> Genes | None:
        """The genes with the argument, or one item of it, at its bound or that far past it."""
        assert claim.rule
        name, types = claim.subject, self.judge.form.spec.arguments[claim.subject].type
        value, beyond = genes.get(name), beyond if claim.detail == "max" else -beyond
        try:
            limit = claim.rule(case.scope)
        except RuleError:
            return None
        items = len(value) if type(value) is list else 0
        index = self.dice.between(0, items - 1)
        limit = limit[index % len(limit)] if type(limit) is list and limit else limit
        if not hasattr(limit, "real") or abs(limit) > 1 << 62 or not (items or {"int", "float"} & {*types}):
            return None
        whole = "floats" not in types if items else "float" not in types or ("int" in types and type(value) is int)
        if whole:
            number: float = int(limit // 1 + (beyond if abs(beyond) >= 1 else (beyond > 0) - (beyond < 0)))
        else:
            # The smallest step is a share of the limit, which may itself be tiny.
            number = limit + beyond * (abs(limit) or 1 if abs(beyond) < 0.01 else 1.0)
            number = float(f"{number:.9g}") if beyond else float(limit)
        return put(genes, (name, index) if items else (name,), number)


def without(genes: Genes, name: str) -> Genes:
    genes = genes.copy()
    genes.pop(name, None)
    return genes


def _resized(shapes: list[list[int]], length: int) -> list[list[int]]:
    """A rule that ties each tensor to its neighbour is likeliest to hold of more of the same."""
    return (shapes + shapes[-1:] * length)[:length]


def _sides(rule: Rule) -> list[Rule]:
    nodes: list[ast.expr] = []
    for node in ast.walk(rule.tree):
        if isinstance(node, ast.Compare):
            nodes += [side for side in (node.left, *node.comparators) if not _is_division(side)]
        elif isinstance(node, ast.BinOp) and _is_division(node):
            nodes += [node.left, node.right, node.right]
    return [parse_rule(Rule(node, []).text) for node in nodes]


def _is_division(node: ast.expr) -> bool:
    return isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mod | ast.Div)
