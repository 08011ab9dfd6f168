"""Fit rules to the calls so far, try them on new calls, and go round until none refutes them."""

import time

from opsheet.author.learn.frame import Frame
from opsheet.author.learn.limits import with_limits
from opsheet.author.learn.outputs import OutputFinder
from opsheet.author.learn.probe import Seen
from opsheet.author.learn.sketch import Sketch, Unlearnt

ROUNDS = 8
FIRST_CASES = 200
CASES = 150
NUDGES = 150
MAX_SECONDS = 25


class Fitting:
    def __init__(self, frame: Frame, loose: set[tuple[int, int]]) -> None:
        self.frame, self.probe, self.end = frame, frame.probe, time.process_time() + MAX_SECONDS
        self.least = {name: n for name, each in frame.skeleton.arguments.items() if type(n := each.get("min")) is int}
        self.least |= dict.fromkeys(self.least.keys() & frame.arguments.axes.keys(), 0)
        frame.skeleton.sample(self.probe, FIRST_CASES)
        self._nudge(frame.skeleton)
        self.outputs = OutputFinder(frame, loose)
        self.sketch, self.stretched = frame.skeleton, False

    def fit(self) -> Sketch:
        """Raises Unlearnt. It can be called again once more calls have been made."""
        for _ in range(ROUNDS):
            if time.process_time() > self.end:
                raise Unlearnt("it took too long")
            previous, known = self.sketch, len(self.probe.seen)
            self.sketch = with_limits(self.frame, self._outputs(previous))
            self.sketch.sample(self.probe, CASES)
            self._nudge(self.sketch)
            if not self.stretched:
                self._stretch()
            fresh = self.probe.since(known)
            if self._is_settled(previous, fresh):
                return self.sketch
        if self.sketch.refuted(fresh):
            raise Unlearnt("new calls kept refuting the rules")
        return self.sketch

    def _stretch(self) -> None:
        starts, subject = self._small_calls(), self.probe.subject
        self.frame.walk.stretch(starts, subject.numbers)
        for start in starts if subject.thresholds else starts[:1]:
            self.frame.walk.stretch_pairs(start, subject.thresholds)
        self.stretched = True

    def _is_settled(self, previous: Sketch, fresh: list[Seen]) -> bool:
        """Within a narrower domain a plainer rule may do, so the first fit is never the last."""
        if previous is self.frame.skeleton or self.sketch.refuted(fresh):
            return False
        outside = [seen for seen in fresh if seen.works and not seen.gave_empty and self._is_left_out(seen)]
        return not outside or previous.data() == self.sketch.data()

    def _is_left_out(self, seen: Seen) -> bool:
        return self.frame.skeleton.accepts(seen.plain) and not self.sketch.accepts(seen.plain)

    def _outputs(self, domain: Sketch) -> Sketch:
        rows = [row for row in self.frame.rows() if row.seen.works and domain.accepts(row.seen.plain)]
        return self.outputs.fit(self.frame.skeleton, rows)

    def _nudge(self, sketch: Sketch) -> None:
        some = self.probe.some(self.frame.working(), NUDGES)
        self.frame.walk.nudge([seen for seen in some if sketch.accepts(seen.plain)], self.least)

    def _small_calls(self) -> list[Seen]:
        """The smallest, which leaves the most room to grow, and one that is less special."""
        found = sorted(self.frame.walk.found, key=lambda seen: seen.size)
        found = [seen for seen in found if self.sketch.accepts(seen.plain)]
        return found[:1] + found[len(found) // 8 :][1:2]
