"""Name the axes of the inputs at fixed ranks, and find which extents follow from others."""

import re

import numpy

from opsheet.author.learn.arguments import Arguments
from opsheet.author.learn.formulas import Column, Columns, Formula
from opsheet.author.learn.frame import Condition, Frame, bare_sketch
from opsheet.author.learn.search import find_formula
from opsheet.author.learn.sketch import Sketch
from opsheet.author.learn.walk import Walk
from opsheet.cases.edits import slots

STEPS_PER_MOVE = 40
MAX_STEPS = 600
# With smaller extents than this, half of one is 1, and broadcasts.
REGULAR = 4
FEWEST_REGULAR = 20
EXTENT = re.compile(r"\bn\d+_\b")
"""An axis's name until the draft is written."""


def pattern_frame(arguments: Arguments, name: str, pinned: list[str]) -> Frame:
    """`pinned` arguments keep the value that they have in the first call."""
    probe, call = arguments.probe, arguments.call
    sizes = [each for each in arguments.sizes if each not in pinned and each not in arguments.choices]
    walk = Walk(probe, call, [*probe.inputs, *sizes])
    walk.wander(min(MAX_STEPS, STEPS_PER_MOVE * len(walk.moves)))
    values = numpy.array([[n for _, n in slots(seen.plain, walk.numeric)] for seen in walk.found], numpy.int64)
    by_slot = dict(zip(walk.places, values.T, strict=True))
    known = {slot[0] + "".join(f"[{n}]" for n in slot[1:]): by_slot[slot] for slot in by_slot if slot[0] in sizes}
    extents = [column for slot, column in by_slot.items() if slot[0] in probe.inputs and len({*column.tolist()}) > 1]
    regular = numpy.min([*extents, numpy.full(len(values), REGULAR)], 0) >= REGULAR
    regular = regular if regular.sum() >= FEWEST_REGULAR else numpy.ones_like(regular)
    meanings = dict(zip((slot for slot in by_slot if slot[0] in sizes), map(Formula, known), strict=True))
    sketch = _with_pins(bare_sketch(arguments, name), arguments, pinned)
    for port in probe.inputs:
        # One pattern stands for all the tensors of a list.
        own = [slot for slot in by_slot if slot[0] == port and (len(slot) == 2 or slot[1] == 0)]
        meanings |= {slot: _item(by_slot[slot], known, regular, probe.subject.numbers) for slot in own}
        items = [
            meanings[slot].text({name: each[regular] for name, each in known.items()}, regular.sum()) for slot in own
        ]
        sketch = sketch.changing("inputs", port, shape=f"[{', '.join(items)}]")
    terms = sorted(known, key=lambda term: not EXTENT.match(term))
    edges = [(term, n - below) for n in probe.subject.thresholds for below in (0, 1) for term in terms[::-1]]
    splits = [Condition(f"{term} > {n}", f"{term} <= {n}", term) for term, n in edges]
    return Frame(arguments, walk, sketch, terms, splits=splits, meanings=meanings)


def _item(target: Column, known: Columns, regular: Column, numbers: list[int]) -> Formula:
    """A formula in what is known, or else a new name, which becomes known."""
    for rows in (numpy.ones_like(regular), regular):
        columns = {name: each[rows] for name, each in known.items()}
        formula = find_formula(columns, target[rows], numbers, deep=False)
        if formula and (formula.value(known, len(target)) == target).mean() > 0.8:
            return formula
    name = f"n{len(known)}_"
    known[name] = target
    return Formula(name)


def _with_pins(sketch: Sketch, arguments: Arguments, pinned: list[str]) -> Sketch:
    for name in sketch.arguments:
        value = arguments.call[name]
        if name in pinned:
            sketch = sketch.pinning(name, value)
        elif isinstance(value, list):
            sketch = sketch.changing("arguments", name, length=len(value))
    if pinned:
        sketch = sketch.noting(f"Other values of {', '.join(f'`{name}`' for name in pinned)} were not learnt.")
    return sketch


def items_of(pattern: str) -> list[str]:
    """The items of a list, as text."""
    items, depth = [""], 0
    for character in pattern[1:-1]:
        depth += (character in "([") - (character in ")]")
        if character == "," and not depth:
            items.append("")
        else:
            items[-1] += character
    return [item.strip() for item in items if item]
