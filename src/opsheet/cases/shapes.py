"""Ways to draw a shape from one that is already in the call."""

from collections.abc import Callable

from opsheet.cases.dice import Dice

Shape = list[int]
Strategy = Callable[[Dice, Shape, int, list[int]], Shape]
"""Takes the other shape, the call's favourite axis, and the numbers in the call so far."""


def same(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return other


def same_but_one_axis(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return [dice.extent(numbers) if axis == focus else extent for axis, extent in enumerate(other)]


def no_larger(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return [dice.small() if axis == focus else dice.between(min(1, n), n) for axis, n in enumerate(other)]


def broadcastable(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    shape = [dice.small() if n == 1 and dice.random() < 0.6 else 1 if dice.random() < 0.3 else n for n in other]
    roll = dice.random()
    return shape[dice.between(0, len(shape)) :] if roll < 0.35 else [dice.small(), *shape] if roll > 0.8 else shape


def broadcasts_to(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return [1 if dice.random() < 0.25 else extent for extent in other[dice.between(0, len(other)) :]]


def without_an_axis(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return [extent for axis, extent in enumerate(other) if axis != focus]


def one_axis(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return other[focus : focus + 1] if dice.random() < 0.6 else [dice.extent(numbers)]


def contracted(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    """The right side of a product: it starts with the other's last axes, perhaps after a shared batch."""
    if dice.random() < 0.6:
        return [*broadcastable(dice, other[:-2], focus, numbers), *other[-1:], dice.extent(numbers)]
    return [*other[-dice.between(1, 2) :], *(dice.extent(numbers) for _ in range(dice.between(0, 2)))]


def same_rank(dice: Dice, other: Shape, focus: int, numbers: list[int]) -> Shape:
    return [extent if dice.random() < 0.5 else dice.extent(numbers) for extent in other]


RELATIONS: list[Strategy | None] = [
    None,  # A shape of its own.
    None,
    same,
    same_but_one_axis,
    no_larger,
    broadcastable,
    broadcasts_to,
    without_an_axis,
    one_axis,
    contracted,
    same_rank,
]
