"""Rewrite a sketch's rules so that a span of single axes is one run."""

import re
from collections.abc import Iterator
from dataclasses import replace

from opsheet.author.learn.patterns import EXTENT
from opsheet.author.learn.sketch import Sketch


def spans(items: list[str]) -> Iterator[list[str]]:
    """Of bare names: the longest first, and then the leftmost."""
    for width in range(len(items), 0, -1):
        found = (items[start : start + width] for start in range(len(items) - width + 1))
        yield from (span for span in found if all(map(EXTENT.fullmatch, span)))


def tied(sketch: Sketch) -> tuple[Sketch, set[str]]:
    """With extents that need only lie one within the other made equal, which lets them join a run."""
    found = [re.fullmatch(r"(n\d+_) <= (n\d+_)", each["require"]) for each in sketch.constraints]
    names = {match[1]: match[2] for match in found if match}
    others = [each for each, match in zip(sketch.constraints, found, strict=True) if not match]
    rest = replace(sketch, constraints=others)
    return rest.rewritten(lambda rule: EXTENT.sub(lambda name: names.get(name[0], name[0]), rule)), {*names.values()}


def with_run(sketch: Sketch, span: list[str], run: str) -> Sketch | None:
    """The span as `*batch` in lists, and as `prod(batch)` in products. None if its names stand anywhere else."""
    together, others = re.escape(", ".join(span)), "|".join(span[1:]) or "(?!)"
    stray = []

    def change(rule: str) -> str:
        rule = re.sub(rf"(?:(?<=\[)|(?<=, )){together}(?=\]|, )", f"*{run}", rule)
        counts = {len(re.findall(rf"\b{name}\b", rule)) for name in span}
        rule = re.sub(rf" \* ({others})\b", "", rule)
        rule = re.sub(rf"\b({others}) \* ", "", rule).replace(span[0], f"prod({run})")
        stray.append(len(counts) > 1 or bool(re.search(rf"\b({others})\b", rule)))
        return rule

    wide = sketch.rewritten(change)
    return None if any(stray) else wide
