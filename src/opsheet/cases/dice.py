"""Seeded choices, and numbers that tend to fit together."""

import ast
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from random import Random
from typing import Any, TypeVar

from opsheet.rules import Rule, RuleError, Scope
from opsheet.rules.functions import listed

T = TypeVar("T")

SMALL = (1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5, 5, 6, 7, 8)
# Both sides of the widths at which kernels change from a vector loop to a tail, or from one block to two.
LARGE = (9, 10, 11, 12, 13, 15, 16, 17, 24, 31, 32, 33, 63, 64, 65, 100, 127, 128, 129, 255, 256, 257, 513, 1025)
RANKS = (0, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 5)
MAX_RANK = 64
MAX_LISTED = 64
BAG = 80
# From this reach on, nearly every call with small numbers has been made.
CROWDED = 8


class Dice:
    def __init__(self, seed: str, mentioned: Sequence[int] = ()) -> None:
        self.source = Random(seed)
        self.random = self.source.random
        self.notable = around(mentioned)
        self.reach = 1.0
        """Grows when the search keeps meeting cases that it already has, and falls when they are new or too large."""

    def pick(self, items: Sequence[T]) -> T:
        return items[int(self.random() * len(items))]

    def between(self, low: int, high: int) -> int:
        return low + int(self.random() * (high - low + 1))

    def some(self, items: Iterable[T], count: int) -> list[T]:
        items = list(items)
        return self.source.sample(items, max(0, min(count, len(items))))

    def small(self) -> int:
        if self.reach > 1.5 and self.random() < (0.4 if self.reach < CROWDED else 0.85):
            return 1 + int(self.random() * 8 * self.reach)
        return SMALL[int(self.random() * len(SMALL))]

    def extent(self, others: Sequence[int], *, wide: bool = True) -> int:
        """A number from 1 up: mostly small, else tied to another in the call or to one that a rule mentions."""
        roll = self.random()
        if roll < 0.025:
            return self.pick(LARGE)
        if roll < 0.13 and self.notable:
            return self.pick(self.notable)
        if roll > 0.8 and others:
            return self.related(self.pick(others))
        return self.small() if wide and self.reach > 1.5 else SMALL[int(self.random() * len(SMALL))]

    def related(self, number: int) -> int:
        roll, number = self.random(), abs(number) or 1
        if roll < 0.35:
            return number
        if roll < 0.6:
            return number * (self.small() if self.reach > 1.5 else self.between(2, 3))
        if roll < 0.8:
            return self.pick(divisors(number))
        return max(1, number + self.pick((-1, 1)))

    def factors(self, number: int, count: int) -> list[int]:
        factors = []
        for _ in range(count - 1):
            factors.append(self.pick(divisors(number)) if number else self.small())
            number //= factors[-1]
        return self.some([*factors, number], count)

    def parts(self, number: int, count: int, least: int) -> list[int]:
        """Numbers that add up to `number`."""
        count = max(1, min(count, number) if least else count)
        cuts = sorted(self.between(0, number - least * count) for _ in range(count - 1))
        return [least + b - a for a, b in zip([0, *cuts], [*cuts, number - least * count], strict=True)]


class Bag(list[Any]):
    """Strategies to pick from. One that gives a new valid case is added again; the first ones never leave."""

    def __init__(self, strategies: Iterable[Any]) -> None:
        super().__init__(strategies)
        self.kept = len(self)

    def reward(self, strategy: Any) -> None:
        self.append(strategy)
        if len(self) > self.kept + BAG:
            del self[self.kept]


@cache
def divisors(number: int) -> list[int]:
    low = [each for each in range(1, min(math.isqrt(number), 4096) + 1) if not number % each]
    return sorted({*low, *(number // each for each in low)})


def around(numbers: Iterable[int]) -> list[int]:
    """Both sides of each number, with the multiples and halves that tell `% 64` from `% 32` and `% 128`."""
    return [
        each
        for n in numbers
        if n > 2
        for each in (n, n, n, n - 1, n + 1, 2 * n, 3 * n, n // 2, n + n // 2, max(1, n // 4))
    ]


def constants(rules: Iterable[Rule | None]) -> list[Any]:
    """The numbers and words that the rules mention. `2**16` counts as one, and `[2**k for k in range(9)]` as nine."""
    return list(dict.fromkeys(value for rule in rules if rule for value in _constants(rule)))


@lru_cache(maxsize=4096)
def _constants(rule: Rule) -> list[Any]:
    found: list[Any] = []
    for node in ast.walk(rule.tree):
        if isinstance(node, ast.Constant):
            found.append(node.value)
        elif isinstance(node, ast.BinOp | ast.ListComp) and not _has_names(node):
            with suppress(RuleError):
                found += listed(Rule(node, [])(Scope()))[:MAX_LISTED]
    return [value for value in found if type(value) in (int, float, str)]


def _has_names(node: ast.expr) -> bool:
    """Other than functions, and those that a comprehension in it binds."""
    parts = list(ast.walk(node))
    own = {part.id for part in parts if isinstance(part, ast.Name) and isinstance(part.ctx, ast.Store)}
    own |= {part.func.id for part in parts if isinstance(part, ast.Call) and isinstance(part.func, ast.Name)}
    return any(isinstance(part, ast.Name) and part.id not in own for part in parts)
