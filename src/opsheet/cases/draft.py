"""A call in the making."""

from typing import Any

from opsheet.cases.dice import Bag, Dice
from opsheet.rules import Rule, Scope
from opsheet.rules.rule import FAULTS

ORDINARY = 0.15


class Draft:
    __slots__ = ("dice", "focus", "numbers", "ordinary", "scope", "shapes", "used")

    def __init__(self, dice: Dice, scope: Scope, used: dict[str, tuple[Bag, Any]]) -> None:
        self.dice, self.scope, self.used = dice, scope, used
        self.shapes: list[list[int]] = []
        self.numbers: list[int] = []
        self.ordinary = dice.random() < ORDINARY
        """Whether shapes tend to be equal and arguments at their defaults, as on kernels' fast paths."""
        self.focus = 0
        """The axis on which related shapes differ, and which an axis argument tends to name."""

    def strategy(self, gene: str, bag: Bag) -> Any:
        strategy = bag[int(self.dice.random() * len(bag))]
        self.used[gene] = bag, strategy
        return strategy

    def evaluate(self, rule: Rule | None) -> Any:
        """None if there is no rule, or if it needs something that is not drawn yet."""
        try:
            return rule.function(self.scope) if rule else None
        except FAULTS:
            return None

    def limit(self, rule: Rule | None) -> int | None:
        value = self.evaluate(rule)
        return value if type(value) is int else None
