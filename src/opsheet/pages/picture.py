"""Draw where an operator moved the elements of a numbered tensor."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from markupsafe import Markup

from opsheet.evidence import Grid, Picture
from opsheet.pages.markup import html
from opsheet.rules import show

CELL = 26
GAP = 8
COLOURS = 8
"""As many as the style sheet has."""


class Drawing(NamedTuple):
    name: str
    shape: str
    svg: Markup


class Figure(NamedTuple):
    call: str
    inputs: list[Drawing]
    outputs: list[Drawing]
    key: str
    """What the colours and the outlines mean."""


def figure_of(picture: Picture) -> Figure:
    colours, meaning = _colours(picture)

    def draw(grid: Grid) -> Drawing:
        labels = ["·" if source is None else str(source) for source in grid.sources]
        classes = ["new" if n is None else f"c{colours[n] % COLOURS}" if n in colours else "left" for n in grid.sources]
        return _drawing(grid.name, grid.shape, labels, classes)

    guides = [_guide(name, values) for name, values in picture.guides.items()]
    key = f"Elements are numbered, and coloured by {meaning}."
    if any(source not in colours for grid in picture.inputs for source in grid.sources):
        key += " Those with no colour are left out."
    if any(None in grid.sources for grid in picture.outputs):
        key += " A dot is a new value."
    return Figure(picture.call.text, [*map(draw, picture.inputs), *guides], list(map(draw, picture.outputs)), key)


def _colours(picture: Picture) -> tuple[dict[int, int], str]:
    """For each element that arrives somewhere, the number of its colour."""
    outputs = picture.outputs
    groups: Sequence[Sequence[int | None]]
    if len(outputs) != 1:
        groups, meaning = [grid.sources for grid in outputs], "the output that they went to"
    elif len(picture.inputs) > 1:
        groups, meaning = [grid.sources for grid in picture.inputs], "the input that they came from"
    elif 1 < (width := (outputs[0].shape or [1])[-1]) < len(outputs[0].sources):
        groups, meaning = _rows(outputs[0].sources, width), "the row that they first went to"
    else:
        groups, meaning = _rows(outputs[0].sources, 1), "the place that they first went to"
    arrived = {source for grid in outputs for source in grid.sources}
    numbered = reversed(list(enumerate(groups)))
    return {n: number for number, group in numbered for n in group if n is not None and n in arrived}, meaning


def _rows(items: Sequence[Any], width: int) -> list[Sequence[Any]]:
    return [items[start : start + width] for start in range(0, len(items), max(width, 1))]


def _guide(name: str, values: Any) -> Drawing:
    shape, level = [], [values]
    while level and isinstance(level[0], list):
        shape.append(len(level[0]))
        level = list(chain.from_iterable(level))
    labels = [str(value)[0] if isinstance(value, bool) else f"{value:g}" for value in level]
    return _drawing(name, shape, labels, ["guide"] * len(labels))


def _drawing(name: str, shape: list[int], labels: list[str], classes: list[str]) -> Drawing:
    """The last axis runs across and the one before it down. Further axes make blocks, side by side."""
    rows, columns = [1, 1, *shape][-2:]
    corners = list(_corners(len(labels), rows, columns))
    cells = "".join(
        f'<g class="{kind}"><rect x="{x + 1}" y="{y + 1}" width="{CELL - 2}" height="{CELL - 2}" rx="3"/>'
        f'<text x="{x + CELL // 2}" y="{y + CELL // 2}">{html(label)}</text></g>'
        for (x, y), label, kind in zip(corners, labels, classes, strict=True)
    )
    width, height = (max((corner[axis] for corner in corners), default=0) + CELL for axis in (0, 1))
    spoken = html(f"{name}: " + ("; ".join(map(" ".join, _rows(labels, columns))) or "empty"))
    size = f'width="{width}" height="{height}" viewBox="0 0 {width} {height}"'
    return Drawing(name, show(shape), Markup(f'<svg {size} role="img" aria-label="{spoken}">{cells}</svg>'))


def _corners(count: int, rows: int, columns: int) -> Iterator[tuple[int, int]]:
    for index in range(count):
        block, within = divmod(index, rows * columns)
        row, column = divmod(within, columns)
        yield block * (columns * CELL + GAP) + column * CELL, row * CELL
