"""Give axes the names that a reader expects, and drop the patterns that say nothing."""

import re
from dataclasses import replace
from functools import partial

from opsheet.author.learn.patterns import EXTENT, items_of
from opsheet.author.learn.sketch import Sketch
from opsheet.author.learn.widening import RUN
from opsheet.rules.functions import CONSTANTS, FUNCTIONS

LETTERS = "NMKLPQRSTUVWXYZABCDEFGHJ"


def named(sketch: Sketch, axes: dict[str, list[str]]) -> Sketch:
    taken = {*CONSTANTS, *FUNCTIONS, "i", *sketch.inputs, *sketch.arguments, *sketch.outputs}
    names: dict[str, str] = {}

    def claim(internal: str, *wishes: str) -> None:
        spare = (f"{wishes[-1]}{number}" for number in range(2, len(taken) + 3))
        names[internal] = next(each for each in (*wishes, *spare) if each not in taken)
        taken.add(names[internal])

    for port, wishes in axes.items():
        items = items_of(sketch.inputs.get(port, {}).get("shape", "[]"))
        for item, wish in _aligned(items, wishes):
            if EXTENT.fullmatch(item) and item not in names and wish.isidentifier() and wish.strip("_"):
                claim(item, wish.upper() if len(wish) < 3 else wish, wish.upper())
    patterns = " ".join(port.get("shape", "") for port in sketch.inputs.values())
    for item in dict.fromkeys(EXTENT.findall(patterns)):
        if item not in names:
            claim(item, *LETTERS)
    for item in dict.fromkeys([RUN, *re.findall(r"\b\w+_axes_\b", patterns)]):
        claim(item, item.rstrip("_"))
    sketch = _with_lets(_plain_run(sketch), taken)
    return sketch.rewritten(lambda rule: re.sub(r"\b\w+_\b", lambda m: names.get(m[0], m[0]), rule))


def _with_lets(sketch: Sketch, taken: set[str]) -> Sketch:
    """What an argument that is None stands for gets a name."""
    lets: dict[str, str] = {}
    for text, name in dict.fromkeys(re.findall(r"\(([\w.\[\]]+ if (\w+) is None else \2)\)", str(sketch.outputs))):
        if f"{name}_used" not in {*taken, *lets}:
            sketch = sketch.rewritten(partial(_replaced, f"({text})", f"{name}_used"))
            lets[f"{name}_used"] = text
    return replace(sketch, let=sketch.let | lets)


def _replaced(old: str, new: str, rule: str) -> str:
    return rule.replace(old, new)


def _plain_run(sketch: Sketch) -> Sketch:
    """A run that is a whole input is its shape, and one that stands only in lists is `...`."""
    whole = f"[*{RUN}]"
    if RUN in sketch.let:
        rule = sketch.let[RUN]
        return replace(sketch, let={}).rewritten(lambda text: text.replace(whole, rule).replace(RUN, rule))
    holders = [name for name, port in sketch.inputs.items() if RUN in port.get("shape", "")]
    if len(holders) == 1 and sketch.inputs[holders[0]]["shape"] == whole and "list" not in sketch.inputs[holders[0]]:
        shape = f"{holders[0]}.shape"
        bare = sketch.changing("inputs", holders[0], shape=None)
        return bare.rewritten(lambda text: text.replace(whole, shape).replace(RUN, shape))
    dotted = sketch.rewritten(lambda text: text.replace(f"*{RUN}", "..."))
    return sketch if RUN in str(dotted.data()) else dotted


def _aligned(items: list[str], wishes: list[str]) -> list[tuple[str, str]]:
    """The items before a run go with the first names, and those after it with the last."""
    run = next((index for index, item in enumerate(items) if item[0] == "*"), None)
    if run is None or len(wishes) < len(items) - 1:
        return list(zip(items, wishes, strict=True)) if len(items) == len(wishes) else []
    return [*zip(items[:run], wishes, strict=False), *zip(items[:run:-1], wishes[::-1], strict=False)]
