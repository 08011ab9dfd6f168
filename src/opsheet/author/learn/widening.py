"""Widen a sketch that holds at fixed ranks: runs of axes, broadcasting, and lower bounds. Each step is tried first."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

from opsheet.author.learn.frame import Frame
from opsheet.author.learn.patterns import EXTENT, items_of
from opsheet.author.learn.probe import Seen
from opsheet.author.learn.runs import spans, tied, with_run
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.author.learn.walk import Walk

RUN = "batch_"
CASES = 80
EDGE_CASES = 30
FEWEST = 3


class Widening:
    def __init__(self, frame: Frame, sketch: Sketch) -> None:
        self.frame, self.probe, self.steps = frame, frame.probe, [sketch]

    def widen(self) -> list[Sketch]:
        """Each is wider than the one before."""
        self._free_axes()
        for name in self._followers(whole=True):
            self._let_follow(name, whole=True)
        self._broadcast_runs()
        for name in self._followers(whole=False):
            self._let_follow(name, whole=False)
        if len(self.steps[0].inputs) > 1 and RUN in str(self._patterns):
            self._free_own_axes()
        for name in self.steps[0].arguments:
            self._lower(name)
            self._take_lone_axis(name)
        known = len(self.probe.seen)
        self._stretch_other_ranks()
        fresh = self.probe.since(known)
        return [self.steps[0], *(each for each in self.steps[1:] if not each.refuted(fresh))]

    def _stretch_other_ranks(self) -> None:
        """Large extents were tried at the first ranks only, and an axis may mean something else at others."""
        probe, sketch, starts = self.probe, self.steps[-1], dict[int, Seen]()
        for seen in sorted(probe.seen.values(), key=lambda seen: seen.size):
            shapes = probe.shapes(seen.plain)
            is_plain = seen.works and shapes and all(n > 1 for shape in shapes for n in shape) and all(shapes)
            if is_plain and len(shapes[0]) not in starts and sketch.verdict(seen):
                starts[len(shapes[0])] = seen
        studied = [len(shape) for shape in probe.shapes(self.frame.arguments.call)[:1]]
        for rank in sorted(starts.keys() - {*studied})[:2]:
            walk = Walk(probe, starts[rank].plain, self.frame.walk.numeric)
            walk.stretch([starts[rank]], probe.subject.thresholds)
            walk.stretch_pairs(starts[rank], probe.subject.thresholds)

    @property
    def _patterns(self) -> dict[str, list[str]]:
        return {name: items_of(port["shape"]) for name, port in self.steps[-1].inputs.items() if "shape" in port}

    def _adopt(self, sketch: Sketch) -> bool:
        try:
            calls = sketch.sample(self.probe, CASES)
        except Unlearnt:
            return False
        if len(calls) < CASES // 4 or sketch.refuted(calls) or sketch.refuted(self.probe.seen.values()):
            return False
        self.steps.append(sketch)
        return True

    def _free_axes(self) -> None:
        """Neighbouring axes that are always passed on together become one run of any length."""
        ports = list(self._patterns)
        equal, names = tied(self.steps[-1])
        for sketch, wanted in ((self.steps[-1], None), (equal, names)):
            if any(self._free_span(sketch, port, RUN, wanted) for port in ports):
                return

    def _free_own_axes(self) -> None:
        """An input that shares no run with the others may have one of its own."""
        for port, items in self._patterns.items():
            if len(items) > 2 and not any(item.startswith("*") for item in items):
                self._free_span(self.steps[-1], port, f"{port}_axes_")

    def _free_span(self, sketch: Sketch, port: str, run: str, wanted: set[str] | None = None) -> bool:
        items = items_of(sketch.inputs[port]["shape"])
        for span in (span for span in spans(items) if wanted is None or wanted & {*span}):
            wide = with_run(sketch, span, run)
            if wide and (limited := self._with_ranks(wide, port, run, len(items) - len(span), len(span))):
                self.steps.append(limited)
                return True
        return False

    def _with_ranks(self, sketch: Sketch, name: str, run: str, singles: int, length: int) -> Sketch | None:
        """Limited to the lengths of the run that work."""
        try:
            calls = sketch.sample(self.probe, CASES)
        except Unlearnt:
            return None
        verdicts: dict[int, list[bool | None]] = {}
        for seen in calls:
            verdicts.setdefault(len(sketch.case(seen.plain).scope[run] or []), []).append(sketch.verdict(seen))
        wrong = [width for width, each in verdicts.items() if False in each]
        low = max((width + 1 for width in wrong if width < length), default=0)
        high = min((width - 1 for width in wrong if width > length), default=None)
        if length in wrong or not any(low <= n <= (n if high is None else high) for n in verdicts if n != length):
            return None
        rank = {"min": singles + low} if low else {}
        return sketch.changing("inputs", name, rank=rank | ({} if high is None else {"max": singles + high}) or None)

    def _followers(self, *, whole: bool) -> list[str]:
        """Inputs of one run and nothing else may well broadcast both ways, so they wait for that to be tried."""
        patterns = self._patterns
        ports = list(patterns)
        names = ports[1:] + ports[:1] if whole else ports[1:]
        # A vector that may also be a lone number is more plainly stated as a vector.
        names = [name for name in names if len(patterns[name]) > 1 or (not whole and patterns[name] == [f"*{RUN}"])]
        return [name for name in names if not self.steps[-1].inputs[name].get("list")]

    def _let_follow(self, name: str, *, whole: bool) -> None:
        """The input's leading axes, or all of them, may be 1 or missing."""
        sketch, patterns = self.steps[-1], self._patterns
        items = patterns[name]
        bound = {item for other, each in patterns.items() if other != name for item in each}
        own = [n for n, item in enumerate(items) if (EXTENT.fullmatch(item) or item[0] == "*") and item not in bound]
        widest = min([*own, len(items)])
        for width in [width for width in range(widest, 0, -1) if (width == len(items) or not whole)]:
            if not self._may_drop(name, max(1, len(items) - width)):
                continue
            axes, rest = f"{name}_axes_", items[width:]
            target, actual = f"[{', '.join(items[:width])}]", axes if rest else f"{name}.shape"
            guard = f"{name} is None or " if self.probe.parameters[name].nullable else ""
            wide = sketch.changing("inputs", name, shape=f"[{', '.join([f'*{axes}', *rest])}]" if rest else None)
            if not (rest or self._may_drop(name, 0)):
                wide = wide.changing("inputs", name, rank={"min": 1})
            if self._adopt(wide.requiring(f"{guard}broadcast({actual}, {target}) == {target}")):
                return

    def _may_drop(self, name: str, kept: int) -> bool:
        """A cheap first test, on the first call."""
        call = self.frame.arguments.call
        return self.probe.same_shapes(call, call | {name: call[name][len(call[name]) - kept :]})

    def _broadcast_runs(self) -> None:
        """Each input that starts with the run gets one of its own, and the results have the broadcast of them."""
        sketch = self.steps[-1]
        sharing = {name: items for name, items in self._patterns.items() if items[:1] == [f"*{RUN}"]}
        plain = not any(self.probe.parameters[name].nullable or "list" in sketch.inputs[name] for name in sharing)
        if len(sharing) < 2 or not plain:
            return
        runs = [f"{name}_axes_" if items[1:] else f"{name}.shape" for name, items in sharing.items()]
        for (name, items), run in zip(sharing.items(), runs, strict=True):
            shape = f"[{', '.join([f'*{run}', *items[1:]])}]" if items[1:] else None
            sketch = sketch.changing("inputs", name, shape=shape)
        checks = [{"require": f"broadcastable({a}, {b})"} for a, b in combinations(runs, 2)]
        let = {RUN: f"broadcast({', '.join(runs)})"}
        self._adopt(replace(sketch, let=let, constraints=[*checks, *sketch.constraints]))

    def _lower(self, name: str) -> None:
        """Sizes were studied from 1 up. This tries 0, and then no bound at all."""
        for least, values in ((0, (0,)), (None, (-1, -2, -3, -17))):
            sketch = self.steps[-1]
            bound = sketch.arguments[name].get("min")
            if bound not in (0, 1) or bound == least:
                continue
            wide = sketch.changing("arguments", name, min=least)
            calls = [self.probe(plain) for plain in self._changed(name, values) if wide.accepts(plain)]
            if len(calls) < FEWEST or wide.refuted(calls) or not self._adopt(wide):
                return

    def _changed(self, name: str, values: tuple[int, ...]) -> Iterator[dict[str, object]]:
        for seen in self.probe.some(self.frame.working(), EDGE_CASES):
            old, value = seen.plain[name], self.probe.random.choice(values)
            yield seen.plain | {name: [*old[:-1], value] if isinstance(old, list) else value}

    def _take_lone_axis(self, name: str) -> None:
        """A list of axes can often be given as one number."""
        sketch = self.steps[-1]
        if name in self.frame.arguments.axes and sketch.arguments[name]["type"] == "ints":
            wide = sketch.rewritten(lambda rule: re.sub(rf"(?<=len\(| in )({name})\b", r"listed(\1)", rule))
            self._adopt(wide.changing("arguments", name, type=["int", "ints"]))
