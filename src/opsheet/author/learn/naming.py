"""Give axes the names that a reader expects, and drop the patterns that say nothing."""

import ast
import re
from dataclasses import replace

from opsheet.author.learn.patterns import EXTENT, items_of
from opsheet.author.learn.sketch import Sketch
from opsheet.author.learn.widening import RUN

LETTERS = "NMKLPQRSTUVWXYZABCDEFGHJ"


def named(sketch: Sketch, source: ast.AST) -> Sketch:
    taken = {*sketch.inputs, *sketch.arguments, *sketch.outputs}
    names: dict[str, str] = {}

    def claim(internal: str, *wishes: str) -> None:
        spare = (f"{wishes[-1]}{number}" for number in range(2, len(taken) + 3))
        names[internal] = next(each for each in (*wishes, *spare) if each not in taken)
        taken.add(names[internal])

    for port, wishes in _unpacked(source).items():
        items = items_of(sketch.inputs.get(port, {}).get("shape", "[]"))
        for item, wish in zip(items, wishes, strict=False) if len(items) == len(wishes) else ():
            if EXTENT.fullmatch(item) and item not in names and wish.strip("_"):
                claim(item, wish.upper() if len(wish) < 3 else wish, wish.upper())
    patterns = " ".join(port.get("shape", "") for port in sketch.inputs.values())
    for item in dict.fromkeys(EXTENT.findall(patterns)):
        if item not in names:
            claim(item, *LETTERS)
    for item in dict.fromkeys([RUN, *re.findall(r"\b\w+_axes_\b", patterns)]):
        claim(item, item.rstrip("_"))
    return _plain_run(sketch).rewritten(lambda rule: re.sub(r"\b\w+_\b", lambda m: names.get(m[0], m[0]), rule))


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


def _unpacked(source: ast.AST) -> dict[str, list[str]]:
    """The names in statements such as `b, t, c = x.shape`."""
    found: dict[str, list[str]] = {}
    for node in ast.walk(source):
        match node:
            case ast.Assign([ast.Tuple(targets)], value):
                if match := re.fullmatch(r"(\w+)\.(shape|size\(\))", ast.unparse(value)):
                    found.setdefault(match[1], [getattr(each, "id", "_") for each in targets])
    return found
