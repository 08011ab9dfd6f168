"""Choose a few constraints that leave out every call that went wrong, and keep nearly all the others."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import numpy

from opsheet.author.learn.atoms import Atom, Atoms
from opsheet.author.learn.formulas import Column
from opsheet.author.learn.frame import Frame, Row
from opsheet.author.learn.probe import Seen
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.cases.edits import slots

MAX_CONSTRAINTS = 12
# What it costs to leave out a call that works, and to state one more constraint, in calls that went wrong.
LOSS, LENGTH = 3, 4
SUPPORT = 4
NARROW = 0.15
# Past any number that the sweep reaches by chance.
LARGE = 2000


class Cover(NamedTuple):
    missed: int
    cost: int
    atoms: list[Atom]


def with_limits(frame: Frame, sketch: Sketch) -> Sketch:
    judged = [(row, sketch.verdict(row.seen)) for row in frame.rows()]
    rows = [row for row, verdict in judged if verdict is not None]
    right = numpy.array([verdict for _, verdict in judged if verdict is not None], bool)
    # A call with an empty result works only by the way, so it may be left out at no cost.
    good = right & numpy.array([all(map(all, row.seen.shapes)) for row in rows], bool)
    good = good if good.any() else right
    if not good.any():
        raise Unlearnt("no call fits the rules")
    cover = Cover(0, 0, []) if right.all() else _best_cover(frame, rows, sketch, good, ~right)
    inside = numpy.all([numpy.ones_like(right), *(atom.holds for atom in cover.atoms)], 0)
    stray = [rows[number].seen for number in numpy.flatnonzero(inside & ~right)]
    if len(cover.atoms) > MAX_CONSTRAINTS or any(seen.works or not _is_large(seen) for seen in stray):
        raise Unlearnt("the calls that fail follow no constraint that was found")
    for seen in stray:
        seen.excused = True
    if failed := next((row.seen for row in frame.rows() if row.seen.excused), None):
        sketch = sketch.noting(f"No limit was learnt that explains why {failed.plain} fails: {failed.error}")
    if any(not ok and row.seen.works and _is_large(row.seen) for row, ok in zip(rows, right, strict=True)):
        sketch = sketch.noting("Some large calls outside the limits work, and give shapes that were not learnt.")
    texts = [atom.text for atom in cover.atoms]
    given = re.findall(r"^(\w+) is not None$", "\n".join([*texts, *(c["require"] for c in sketch.constraints)]), re.M)
    for text in texts:
        sketch = _stated(sketch, re.sub(rf"\b({'|'.join(given)}) is None or ", "", text) if given else text, frame)
    if (~inside)[good].mean() > NARROW:
        sketch = sketch.noting("The limits leave out many calls that work; the true ones were not learnt.")
    return sketch


def _is_large(seen: Seen) -> bool:
    return any(number > LARGE for _, number in slots(seen.plain, seen.plain))


def _best_cover(frame: Frame, rows: list[Row], sketch: Sketch, good: Column, bad: Column) -> Cover:
    """Elaborate atoms are many, and are looked at only if the simple ones do poorly."""
    atoms, parameters = Atoms(frame, rows, good), frame.probe.parameters
    defaults = {name: parameters[name].default for name in frame.arguments.modes() if parameters[name].optional}
    usual = good & numpy.array([all(row.seen.plain[name] == each for name, each in defaults.items()) for row in rows])

    def kept(offers: Iterable[Atom]) -> list[Atom]:
        """The call with its switches left alone is the one that matters most."""
        return [atom for atom in offers if not usual.any() or atom.holds[usual].any()]

    pool = kept(atoms.simple(sketch))
    cover = _cover(pool, good, bad)
    if cover.missed or cover.cost > LENGTH * len(cover.atoms) or len(cover.atoms) > 3:
        return min(cover, _cover(pool + kept(atoms.elaborate(sketch)), good, bad), key=lambda each: each[:2])
    return cover


def _cover(pool: list[Atom], good: Column, bad: Column) -> Cover:
    """Greedy, and then pruned. Of two atoms that do equally well, the earlier is the plainer."""
    fails = ~numpy.stack([atom.holds for atom in pool] or [good | bad])
    # Among thousands of contrived atoms one will fit a few stray calls by chance, so these need more behind them.
    loose, support, loss = (
        numpy.array([atom.loose for atom in pool] or [False]),
        fails[:, bad].sum(1),
        fails[:, good].mean(1),
    )
    useful = numpy.flatnonzero(numpy.where(loose, (support > 0) & (loss < 0.7), (support >= SUPPORT) & (loss < 0.01)))
    catches, loses = fails[useful][:, bad], fails[useful][:, good]
    left, kept = numpy.ones(catches.shape[1], bool), numpy.ones(loses.shape[1], bool)
    chosen: list[int] = []
    while left.any() and len(useful) and len(chosen) < 2 * MAX_CONSTRAINTS:
        caught, lost = catches[:, left].sum(1), loses[:, kept].sum(1)
        scores = caught - LOSS * lost
        best = int((scores if scores.max() > 0 else caught / (1 + lost)).argmax())
        if not caught[best] or lost[best] > 0.7 * kept.sum():
            break
        chosen.append(best)
        left, kept = left & ~catches[best], kept & ~loses[best]
    for number in sorted(chosen, key=lambda number: (-loses[number].sum(), catches[number].sum())):
        others = [other for other in chosen if other != number]
        if (catches[others].any(0) | left).all():
            chosen = others
    missed = int(left.sum()) + (len(chosen) > MAX_CONSTRAINTS)
    cost = LOSS * int(loses[chosen].any(0).sum()) + LENGTH * len(chosen)
    return Cover(missed, cost, [pool[useful[number]] for number in sorted(chosen)])


def _stated(sketch: Sketch, text: str, frame: Frame) -> Sketch:
    """As an argument's bound or an input's rank where it is one, and otherwise as a constraint."""
    match = re.fullmatch(r"(?:(\w+) is None or )?(\w+)(\.ndim)? (>=|<=|==) ([^ ]+)", text)
    if not match or match[1] not in (None, match[2]):
        return sketch.requiring(text)
    _, name, of_rank, sign, limit = match.groups()
    sides = {">=": ["min"], "<=": ["max"], "==": ["min", "max"]}[sign]
    is_number = limit.isdigit()
    limits = dict.fromkeys(sides, int(limit) if is_number else limit)
    if of_rank and is_number and name in sketch.inputs:
        return sketch.changing("inputs", name, rank=sketch.inputs[name].get("rank", {}) | limits)
    is_free = name in sketch.arguments and name not in frame.arguments.axes and not of_rank
    # A bound is checked before the constraints, so it may not depend on an argument that they guard.
    fits = is_free and (is_number or (sign == "<=" and limit not in sketch.arguments))
    if fits and not ("max" in sides and "max" in sketch.arguments[name]):
        return sketch.changing("arguments", name, **limits)
    return sketch.requiring(text)
