"""Learn a callable's outputs, and a module's learned tensors."""

from collections import Counter
from collections.abc import Container
from dataclasses import replace
from typing import Any

import numpy

from opsheet.author.learn.frame import Condition, Frame
from opsheet.author.learn.rows import Row, truth
from opsheet.author.learn.search import INDEX
from opsheet.author.learn.shapes import ShapeFinder
from opsheet.author.learn.sketch import UNKNOWN, Entries, Sketch, Unlearnt

MAX_PORTS = 12


def output_names(count: int, taken: Container[str]) -> list[str]:
    stem = "result" if "out" in taken else "out"
    return [stem] if count == 1 else [f"{stem}{number}" for number in range(count)]


def no_outputs(taken: Container[str]) -> Entries:
    """A spec needs an output, so a callable that returns nothing gets one that never exists."""
    return {name: {"shape": "[]", "when": False} for name in output_names(1, taken)}


class OutputFinder:
    def __init__(self, frame: Frame, loose: set[tuple[int, int]]) -> None:
        """`loose` has the output and the axis of each extent that depends on the data."""
        self.frame, self.loose = frame, loose
        switches = frame.switches()
        frame.try_settings(switches)
        self.shapes = ShapeFinder(frame, switches)
        self.unlearnt: list[Condition] = []
        self.failed: set[str] = set()
        """A search that failed is slow, and more calls would not help it."""

    def fit(self, sketch: Sketch, rows: list[Row]) -> Sketch:
        """`rows` are calls that worked. An empty result is left aside, since it is where formulas are clamped."""
        rows = [row for row in rows if not any(row[each.text] for each in self.unlearnt)]
        rows = [row for row in rows if not row.seen.gave_empty] or rows
        if not rows:
            raise Unlearnt("no call fits the patterns")
        sketch = replace(sketch, outputs=self._outputs(rows))
        if self.frame.probe.subject.is_module:
            sketch = replace(sketch, parameters=self._parameters(rows))
            if sketch.parameters is None:
                sketch = sketch.noting("The `parameters` were not learnt.")
        for each in dict.fromkeys(self.unlearnt):
            sketch = sketch.requiring(each.opposite, enforced=False)
            sketch = sketch.noting(f"No shape rule was learnt for `{each.text}`, so a constraint leaves it out.")
        return sketch

    def _outputs(self, rows: list[Row]) -> Entries:
        counts = numpy.array([len(row.seen.shapes) for row in rows])
        if not counts.any():
            return no_outputs(self.frame.probe.roles)
        present = [self._when(rows, counts > number) for number in range(min(counts.max(), MAX_PORTS))]
        if None in present or counts.max() > MAX_PORTS:
            return {name: self._counted(rows, counts) for name in output_names(1, self.frame.probe.roles)}
        names = self._names(rows[int(counts.argmax())])
        ports = {}
        for number, (name, when) in enumerate(zip(names, present, strict=True)):
            own = [row for row in rows if len(row.seen.shapes) > number]
            self.shapes.loose = {axis for port, axis in self.loose if port == number}
            ports[name] = {"shape": self._shape(name, own, [row.seen.shapes[number] for row in own])} | (when or {})
        self.shapes.loose = set()
        return ports

    def _names(self, row: Row) -> list[str]:
        count, taken = len(row.seen.shapes), self.frame.probe.roles
        for names in (row.seen.names, self.frame.probe.subject.outputs):
            if len(names) == count and all(name.isidentifier() and name not in taken for name in names):
                return list(names)
        return output_names(count, taken)

    def _when(self, rows: list[Row], present: Any) -> dict[str, str] | None:
        """The keys that say when a port exists. None if no condition does."""
        if present.all():
            return {}
        texts = [text for text in self.frame.mode_tests() if truth(rows, text)[present].all()]
        if len(texts) > 1:
            texts.append(" and ".join(texts))
        return next(({"when": text} for text in texts if (truth(rows, text) == present).all()), None)

    def _shape(self, name: str, rows: list[Row], shapes: list[list[int]], terms: tuple[str, ...] = ()) -> str:
        fit = None if name in self.failed else self.shapes.shape(rows, shapes, terms)
        if not fit:
            self.failed.add(name)
            return UNKNOWN
        self.unlearnt += fit.unlearnt
        return fit.text

    def _counted(self, rows: list[Row], counts: Any) -> dict[str, Any]:
        count = self.shapes.extents.find(rows, counts, self.shapes.terms)
        if not count:
            raise Unlearnt("the number of outputs follows no rule that was found")
        pieces, shapes = [], []
        for row in (row for row, fits in zip(rows, count[1], strict=True) if fits):
            total = len(row.seen.shapes)
            for number in sorted({0, total // 2, total - 1} & {*range(total)}):
                pieces.append(Row(row.seen, row.scope.fork(**{INDEX: number})))
                shapes.append(row.seen.shapes[number])
        return {"count": count[0], "shape": self._shape("out", pieces, shapes, (INDEX,))}

    def _parameters(self, rows: list[Row]) -> Entries | None:
        found, before = {}, len(self.unlearnt)
        for name in Counter(name for row in rows for name in row.seen.learned):
            when = self._when(rows, numpy.array([name in row.seen.learned for row in rows]))
            own = [row for row in rows if name in row.seen.learned]
            shape = UNKNOWN if when is None else self._shape(f" {name}", own, [row.seen.learned[name] for row in own])
            if shape == UNKNOWN or len(self.unlearnt) > before:
                del self.unlearnt[before:]
                return None
            found[name] = {"shape": shape} | (when or {})
        return found
