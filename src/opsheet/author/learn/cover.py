"""The few atoms that together leave out the bad calls, and as few of the good ones as can be."""

from typing import NamedTuple

import numpy

from opsheet.author.learn.atoms import Atom
from opsheet.author.learn.formulas import Column

MAX_CONSTRAINTS = 12
# What it costs to leave out a call that works, and to state one more constraint, in calls that went wrong.
LOSS, LENGTH = 3, 4
SUPPORT = 4


class Cover(NamedTuple):
    missed: int
    cost: int
    atoms: list[Atom]


def cover_from(pool: list[Atom], good: Column, bad: Column) -> Cover:
    """Of two atoms that do equally well, the earlier is the plainer."""
    fails = ~numpy.stack([atom.holds for atom in pool] or [good | bad])
    loose = numpy.array([atom.loose for atom in pool] or [False])
    support, loss = fails[:, bad].sum(1), fails[:, good].mean(1)
    # Among thousands of contrived atoms one will fit a few stray calls by chance, so these need more behind them.
    useful = numpy.flatnonzero(numpy.where(loose, (support > 0) & (loss < 0.7), (support >= SUPPORT) & (loss < 0.01)))
    catches, loses = fails[useful][:, bad], fails[useful][:, good]
    chosen = _pruned(_greedy(catches, loses), catches, loses)
    missed = int((~catches[chosen].any(0)).sum()) + (len(chosen) > MAX_CONSTRAINTS)
    cost = LOSS * int(loses[chosen].any(0).sum()) + LENGTH * len(chosen)
    return Cover(missed, cost, [pool[useful[number]] for number in sorted(chosen)])


def _greedy(catches: Column, loses: Column) -> list[int]:
    """Each table has a row for each atom: the bad calls that it catches, and the good ones that it loses."""
    left, kept = numpy.ones(catches.shape[1], bool), numpy.ones(loses.shape[1], bool)
    chosen: list[int] = []
    while left.any() and len(catches) and len(chosen) < 2 * MAX_CONSTRAINTS:
        caught, lost = catches[:, left].sum(1), loses[:, kept].sum(1)
        scores = caught - LOSS * lost
        best = int((scores if scores.max() > 0 else caught / (1 + lost)).argmax())
        if not caught[best] or lost[best] > 0.7 * kept.sum():
            break
        chosen.append(best)
        left, kept = left & ~catches[best], kept & ~loses[best]
    return chosen


def _pruned(chosen: list[int], catches: Column, loses: Column) -> list[int]:
    """Without the atoms that catch nothing of their own. The costliest go first."""
    caught = catches[chosen].any(0)
    for number in sorted(chosen, key=lambda number: (-loses[number].sum(), catches[number].sum())):
        others = [other for other in chosen if other != number]
        if (catches[others].any(0) == caught).all():
            chosen = others
    return chosen
