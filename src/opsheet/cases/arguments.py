"""Draw an argument's value, within its limits and in step with the shapes."""

import math
from collections.abc import Callable
from typing import Any

from opsheet.cases import shapes
from opsheet.cases.dice import Bag, constants
from opsheet.cases.draft import Draft
from opsheet.resolve.claims import family
from opsheet.rules import dtypes
from opsheet.spec import Form
from opsheet.spec.consistency import has_type, rules_of

STEPS = (1, 1, 1, 2, 2, 2, 3, 3, 4, 5)
LENGTHS = (0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 5, 6)
FLOATS = (0.0, 0.001, 0.1, 0.25, 0.5, 0.5, 0.9, 1.0, 1.0, 1.5, 2.0, 2.0, 3.0, 10.0, -0.5, -1.0, -2.0)
# Limits beyond this are visited on purpose, and not by chance: cases near them are large.
NEARBY = 64
# Extents widen first when cases repeat, since an argument such as a number of layers costs more to raise.
WIDE = 30
MAX_LENGTH = 130


class ArgumentSource:
    def __init__(self, form: Form, name: str) -> None:
        self.name, self.spec = name, form.spec.arguments[name]
        self.samples = form.spec.sample.get(name, [])
        defaults = form.spec.signature.defaults
        self.default = [defaults[name]] if name in defaults else []
        self.mentioned = constants(rule for _, rule, _ in rules_of(form) if name in form.needs(rule))
        self.choices = {kind: self._choices(kind) for kind in self.spec.type}
        self.items = [choice for choice in self.spec.choices or [] if family(choice) == "float"]
        """The choices for the items of a list."""
        limits = [self.spec.min, self.spec.max]
        texts = [rule.text for rule in form.behind(*limits)]
        self.is_axis = any("ndim" in text or "len(" in text for text in texts)
        self.lists = Bag([_axes, _axes, _permutation, _singly] if self.is_axis else LISTS)

    def _choices(self, kind: str) -> list[Any]:
        """The values of the type, if they are few."""
        given = [each for each in self.spec.choices or [] if each is not None and has_type(each, [kind])]
        if given or any(family(each) == kind.replace("int", "float") for each in self.spec.choices or []):
            return given
        words = [each for each in (*self.samples, *self.default, *self.mentioned) if isinstance(each, str)]
        return {"bool": [False, True], "dtype": dtypes.DTYPES, "str": words or ["a"]}.get(kind, [])  # type: ignore[return-value]

    @property
    def landmarks(self) -> list[Any]:
        """The values that the sweep seeks out."""
        values = [*self.default, *[None] * self.spec.nullable, *self.samples]
        values += [choice for choices in self.choices.values() for choice in choices]
        if "int" in self.spec.type and not self.choices["int"]:
            values += [2, 3, *(n + step for n in self.mentioned if type(n) is int and n > 2 for step in (-1, 0, 1))]
        if "float" in self.spec.type and not self.choices["float"]:
            values += [float(n) for n in self.mentioned if not isinstance(n, str)]
        return list({repr(value): value for value in values}.values())

    def draw(self, draft: Draft) -> Any:
        dice = draft.dice
        roll = dice.random()
        if roll < (0.75 if draft.ordinary else 0.12) and self.default:
            return self.default[0]
        if roll > 0.9 and self.spec.nullable:
            return None
        if self.samples and dice.random() < 0.6:
            return dice.pick(self.samples)
        kind = dice.pick(self.spec.type)
        if choices := self.choices[kind]:
            return dice.pick(choices)
        if kind == "int_lists":
            return self._lists(draft)
        low, high = draft.evaluate(self.spec.min), draft.evaluate(self.spec.max)
        if kind in ("int", "float"):
            low, high = _loosest(low, max), _loosest(high, min)
            return self.integer(draft, low, high) if kind == "int" else self.real(draft, low, high)
        return self._list(draft, kind, low, high)

    def _lists(self, draft: Draft) -> list[list[int]]:
        """Most often these pair up the axes of the inputs, one list for each."""
        count, length = draft.dice.between(0, 2), draft.limit(self.spec.length) or 2
        shapes = [draft.shapes[number % len(draft.shapes)] if draft.shapes else [] for number in range(min(length, 64))]
        strategy = draft.dice.pick([_axes, _axes, _singly])
        return [strategy(draft, shape, count, lambda: self.integer(draft, None, None)) for shape in shapes]

    def _list(self, draft: Draft, kind: str, lows: Any, highs: Any) -> list[Any]:
        one = self.integer if kind == "ints" else self.real
        length, low, high = draft.limit(self.spec.length), _loosest(lows, min), _loosest(highs, max)
        count = draft.dice.pick(LENGTHS) if length is None else min(length, MAX_LENGTH)
        shape = draft.dice.pick(draft.shapes) if draft.shapes else []
        if self.items:
            return [draft.dice.pick(self.items) for _ in range(count)]
        strategy = draft.strategy(self.name, self.lists) if kind == "ints" else _singly
        items = strategy(draft, shape, count, lambda: one(draft, low, high))
        if length is not None and len(items) != length:
            items = [*(one(draft, low, high) for _ in range(count - len(items))), *items[max(0, len(items) - count) :]]
        if (low is None and high is None) or (high is None and type(lows) is int and min(items, default=low) >= low):
            return items
        limits = zip(items, _for_each(lows, items), _for_each(highs, items), strict=True)
        return [n if (a is None or n >= a) and (b is None or n <= b) else one(draft, a, b) for n, a, b in limits]

    def integer(self, draft: Draft, low: Any, high: Any) -> int:
        dice, roll = draft.dice, draft.dice.random()
        if low is not None and high is not None:
            low, high = math.ceil(low), math.floor(high)
            if self.is_axis and roll < 0.5 and draft.shapes:
                axis = draft.focus - len(draft.shapes[0]) if roll < 0.22 and low < 0 else draft.focus
                if low <= axis <= high:
                    return axis
            if high - low < 10 or (roll < 0.15 and high - low < NEARBY):
                return dice.between(low, high)
        if roll > 0.88 and (edge := low if roll > 0.93 else high) is not None and abs(edge) <= NEARBY:
            return int(edge)
        if dice.random() < (0.5 if dice.reach < WIDE else 0.15):
            number = dice.pick(STEPS)
        else:
            number = dice.extent(draft.numbers, wide=dice.reach > WIDE or not draft.shapes)
        roll = dice.random()
        if roll < 0.15 and draft.numbers:
            number = dice.related(dice.pick(draft.numbers))
        elif roll > 0.75 and (low is None or low <= 0):
            number = 0 if roll > 0.9 or low == 0 else -number
        if low is not None and number < low:
            number = math.ceil(low) + abs(number) % 4
        if high is not None and number > high:
            number = math.floor(high) - abs(number) % 4
        return number

    def real(self, draft: Draft, low: Any, high: Any) -> float:
        dice, roll = draft.dice, draft.dice.random()
        if roll > 0.88 and (edge := low if roll > 0.94 else high) is not None:
            return float(edge)
        number = dice.pick(FLOATS) if roll < 0.55 else round(dice.random() * 6 - 2, 2)
        if roll < 0.12 and (mentioned := [n for n in self.mentioned if not isinstance(n, str)]):
            number = float(dice.pick(mentioned) + dice.pick((-0.5, -0.01, 0, 0.01, 0.5)))
        if (low is None or number >= low) and (high is None or number <= high):
            return number
        if low is None or high is None:
            return float(low + abs(number) if high is None else high - abs(number))
        return float(low + (high - low) * round(dice.random(), 2))


def _loosest(limit: Any, pick: Callable[..., Any]) -> Any:
    if limit is None or type(limit) is int:
        return limit
    limit = pick(limit, default=None) if isinstance(limit, list) and None not in limit else limit
    return limit if hasattr(limit, "real") and math.isfinite(limit) else None


def _for_each(limit: Any, items: list[Any]) -> list[Any]:
    limits = limit if isinstance(limit, list) and len(limit) == len(items) else [limit] * len(items)
    return [each if type(each) is int else _loosest(each, min) for each in limits]


One = Callable[[], Any]


def _singly(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return [one() for _ in range(count)]


def _repeated(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return [one()] * count


def _rising(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return sorted(one() for _ in range(count))


def _for_each_axis(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return [one() for _ in range(len(shape) + draft.dice.pick((0, 0, 0, 1, -1, -2)))]


def _axes(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return [axis - len(shape) * (draft.dice.random() < 0.35) for axis in draft.dice.some(range(len(shape)), count)]


def _permutation(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return _axes(draft, shape, len(shape), one)


def _with_a_gap(draft: Draft, items: list[int]) -> list[int]:
    """-1 commonly stands for an extent that is to be worked out, or kept."""
    gap = draft.dice.between(0, len(items) - 1) if draft.dice.random() < 0.35 else -1
    return [-1 if index == gap else item for index, item in enumerate(items)]


def _factors_of_all(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return _with_a_gap(draft, draft.dice.factors(math.prod(shape), count))


def _factors_of_one(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return _factors_of_all(draft, shape[draft.focus : draft.focus + 1], count, one)


def _partition(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return draft.dice.parts(math.prod(shape[draft.focus : draft.focus + 1]), count, int(draft.dice.random() < 0.8))


def _last_axes(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return shape[-(count or 1) :]


def _expanded(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    extents = [draft.dice.small() if extent == 1 else extent for extent in shape]
    return [*(draft.dice.small() for _ in range(count // 2)), *_with_a_gap(draft, extents)]


def _broadcastable(draft: Draft, shape: list[int], count: int, one: One) -> list[Any]:
    return shapes.broadcastable(draft.dice, shape, draft.focus, draft.numbers)


LISTS = [_singly, _singly, _singly, _repeated, _rising, _for_each_axis, _axes, _permutation]
LISTS += [_factors_of_all, _factors_of_one, _partition, _last_axes, _expanded, _broadcastable]
