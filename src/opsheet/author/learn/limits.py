"""Choose a few constraints that leave out every call that went wrong, and keep nearly all the others."""

import re
from collections.abc import Iterable

import numpy

from opsheet.author.learn.atoms import Atom, Atoms
from opsheet.author.learn.cover import LENGTH, MAX_CONSTRAINTS, Cover, cover_from
from opsheet.author.learn.formulas import Column
from opsheet.author.learn.frame import Frame
from opsheet.author.learn.probe import Seen
from opsheet.author.learn.rows import Row
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.cases.edits import slots

NARROW = 0.15
# Past any number that the sweep reaches by chance.
LARGE = 2000


def with_limits(frame: Frame, sketch: Sketch) -> Sketch:
    judged = [(row, sketch.verdict(row.seen)) for row in frame.rows()]
    rows = [row for row, verdict in judged if verdict is not None]
    right = numpy.array([verdict for _, verdict in judged if verdict is not None], bool)
    # A call with an empty result works only by the way, so it may be left out at no cost.
    good = right & numpy.array([not row.seen.gave_empty for row in rows], bool)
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
    for text in _without_idle_guards([atom.text for atom in cover.atoms], sketch):
        sketch = _stated(sketch, text, frame)
    if (~inside)[good].mean() > NARROW:
        sketch = sketch.noting("The limits leave out many calls that work; the true ones were not learnt.")
    return sketch


def _without_idle_guards(texts: list[str], sketch: Sketch) -> list[str]:
    """A limit need not allow for None where another limit rules None out."""
    rules = [*texts, *(each["require"] for each in sketch.constraints)]
    given = re.findall(r"^(\w+) is not None$", "\n".join(rules), re.MULTILINE)
    return [re.sub(rf"\b({'|'.join(given)}) is None or ", "", text) for text in texts] if given else texts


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
    cover = cover_from(pool, good, bad)
    if cover.missed or cover.cost > LENGTH * len(cover.atoms) or len(cover.atoms) > 3:
        return min(cover, cover_from(pool + kept(atoms.elaborate(sketch)), good, bad), key=lambda each: each[:2])
    return cover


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
