"""A way to speak of a callable's shapes."""

from dataclasses import dataclass, field
from itertools import islice, product
from typing import NamedTuple

from opsheet.author.learn.arguments import Arguments
from opsheet.author.learn.formulas import Formula
from opsheet.author.learn.parameters import signature_text
from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.rows import Row
from opsheet.author.learn.sketch import Entries, Sketch
from opsheet.author.learn.walk import Walk
from opsheet.cases.edits import Slot

BY_ROLE: Entries = {
    "index": {"dtype": ["int64"], "values": {"min": 0, "max": 0}},
    "mask": {"dtype": ["bool"]},
    "unit": {"values": {"min": 0, "max": 1}},
    "tensors": {"list": True},
}
FLIPS = 16
MAX_SETTINGS, SETTING_CASES = 8, 150


class Condition(NamedTuple):
    text: str
    opposite: str
    subject: str


@dataclass
class Frame:
    arguments: Arguments
    walk: Walk
    skeleton: Sketch
    """The inputs' patterns and the arguments' types: what every row fits."""
    terms: list[str]
    """The numbers that formulas are made of, the plainest first."""
    measures: list[str] = field(default_factory=list)
    """Further numbers that limits may be about."""
    templates: list[str] = field(default_factory=list)
    """Shape rules with holes `h0_`, `h1_`, … for extents."""
    relations: list[str] = field(default_factory=list)
    """Constraints between whole shapes that are worth trying."""
    splits: list[Condition] = field(default_factory=list)
    """Conditions on extents under which the shape may follow another rule."""
    meanings: dict[Slot, Formula] = field(default_factory=dict)
    """At fixed ranks, each number of a call in terms of `terms`."""
    _rows: list[Row] = field(default_factory=list)
    _read: int = 0

    @property
    def probe(self) -> Probe:
        return self.arguments.probe

    def rows(self) -> list[Row]:
        for seen in self.probe.since(self._read):
            case = self.skeleton.case(seen.plain)
            if not case.broken:
                self._rows.append(Row(seen, case.scope))
        self._read = len(self.probe.seen)
        return self._rows

    def working(self) -> list[Seen]:
        """The calls that worked, and are small enough to be changed."""
        return [row.seen for row in self.rows() if row.seen.works and row.seen.size < self.walk.room]

    def mode_tests(self) -> list[str]:
        return [text for each in self.conditions() for text in (each.text, each.opposite)]

    def conditions(self) -> list[Condition]:
        found = []
        for name, values in self.arguments.modes().items():
            for value in values:
                if value is None:
                    found.append(Condition(f"{name} is None", f"{name} is not None", name))
                elif value is True:
                    found.append(Condition(name, f"not {name}", name))
                elif name in self.arguments.choices and len(values) > 1:
                    found.append(Condition(f"{name} == {value!r}", f"{name} != {value!r}", name))
        return found

    def switches(self) -> list[str]:
        """The modes and floats that change the shape of a result when nothing else changes."""
        probe, working, found = self.probe, self.working(), []
        options = self.arguments.modes() | {name: [0.5, 2.0, 0.25, None] for name in probe.named("float")}
        for name, values in options.items():
            values = [each for each in values if each is not None or probe.parameters[name].nullable]
            starts = probe.some(working, FLIPS)
            pairs = ((seen, probe(seen.plain | {name: value})) for seen in starts for value in values)
            if any(other.works and other.results != seen.results for seen, other in pairs):
                found.append(name)
        return found

    def try_settings(self, switches: list[str]) -> None:
        """Each setting of the switches may need a formula of its own, and so calls of its own."""
        modes = {name: values for name, values in self.arguments.modes().items() if name in switches}
        working = [seen.plain for seen in self.walk.found]
        for setting in islice(product(*modes.values()), MAX_SETTINGS if modes else 0):
            # What is not None keeps the value that it has in each call.
            fixed = {
                name: value for name, value in zip(modes, setting, strict=True) if type(value) not in (int, float, list)
            }
            for plain in self.probe.some(working, SETTING_CASES):
                self.probe(plain | fixed)


def bare_sketch(arguments: Arguments, name: str) -> Sketch:
    probe, inputs = arguments.probe, {}
    for port in probe.inputs:
        entry, parameter = BY_ROLE.get(probe.roles[port], {}), probe.parameters[port]
        inputs[port] = entry | ({"nullable": True} if parameter.nullable and not parameter.optional else {})
    sketch = Sketch(inputs, arguments.described(), signature_text(name, probe.subject.parameters, probe.roles))
    others = {each: ", ".join(arguments.other_words(each)) for each in arguments.choices}
    return sketch.noting(*(f"`{each}` may also take: {words}." for each, words in others.items() if words))
