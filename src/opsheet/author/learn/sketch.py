"""A spec in the making, as plain data, and whether it is true of the calls that were made."""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from opsheet.author.learn.probe import Probe, Seen
from opsheet.cases import Case, Inside, Judge, Search
from opsheet.cases.case import Plain
from opsheet.cases.edits import slots
from opsheet.resolve import ResultError
from opsheet.spec import Operator, read_operator
from opsheet.verify.outputs import fits

Entries = dict[str, dict[str, Any]]
UNKNOWN = "unknown"
RULE_KEYS = ("shape", "count", "when", "min", "max", "require", "length")
# The sweep is what finds the rare cases. Here a search that stalls should end soon.
PATIENCE = 600
MAX_SIZE = 100_000
MAX_ARGUMENT = 130


class Unlearnt(Exception):
    """This way of describing the callable does not fit it."""


def presence(name: str, value: object) -> str:
    """The rule that a parameter is given, or is None, as this value is."""
    return f"{name} is None" if value is None else f"{name} is not None"


@dataclass(frozen=True)
class Sketch:
    inputs: Entries
    arguments: Entries
    signature: str
    outputs: Entries = field(default_factory=lambda: {"out": {"shape": UNKNOWN}})
    let: dict[str, str] = field(default_factory=dict)
    constraints: list[dict[str, Any]] = field(default_factory=list)
    parameters: Entries | None = None
    facts: dict[str, Any] = field(default_factory=dict)
    """Further keys of the top level, such as `dtypes`."""
    notes: tuple[str, ...] = ()
    """What is left for the author."""

    @property
    def learnt(self) -> bool:
        return all(port["shape"] != UNKNOWN for port in self.outputs.values())

    def data(self) -> dict[str, Any]:
        keys = ("inputs", "outputs", "arguments", "let", "constraints", "parameters")
        return {key: getattr(self, key) for key in keys if getattr(self, key)} | self.facts

    @cached_property
    def operator(self) -> Operator:
        rest = {"summary": "-", "category": "-", "reference": "not.run", "examples": [{"title": "-", "code": "pass"}]}
        text = json.dumps({"signature": self.signature} | rest | self.data(), ensure_ascii=False)
        operator, findings = read_operator(Path("draft.yaml"), text)
        if not operator:
            raise Unlearnt(findings[0].message)
        return operator

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.operator, self.operator.forms[0])

    @cached_property
    def _types(self) -> dict[str, str]:
        return self.judge.dtypes("float32")

    def case(self, plain: Plain) -> Case:
        return self.judge.case(plain, self._types)

    def accepts(self, plain: Plain) -> bool:
        return not self.judge.domain.first_failure(self.judge.unchecked(plain, self._types).scope)

    def verdict(self, seen: Seen) -> bool | None:
        """Whether the call went as the sketch says. None if it is outside the domain."""
        case = self.case(seen.plain)
        return None if case.broken or seen.excused else self._foretells(case, seen)

    def _foretells(self, case: Case, seen: Seen) -> bool:
        if not seen.works or isinstance(case.expected, ResultError) or len(case.expected) != len(seen.shapes):
            return False
        if not all(fits(result.shape, shape) for result, shape in zip(case.expected, seen.shapes, strict=True)):
            return False
        try:
            return self.parameters is None or self.judge.results.parameters(case.scope) == seen.learned
        except ResultError:
            return False

    def refuted(self, calls: Iterable[Seen]) -> bool:
        return any(self.verdict(seen) is False for seen in calls)

    def sample(self, probe: Probe, count: int) -> list[Seen]:
        """Make calls from the domain, drawn as the sweep draws them."""
        inside = Inside(Search(self.judge, probe.random.randrange(2, 1 << 30), "float32"))
        cases = [case for case in inside.cases(count, PATIENCE) if case.size < MAX_SIZE]
        # Until the shapes are known, nothing says how large a result the arguments ask for.
        modest = (case for case in cases if all(abs(n) <= MAX_ARGUMENT for _, n in slots(case.plain, self.arguments)))
        return [probe(case.plain) for case in (cases if self.learnt else modest)]

    def changing(self, section: str, name: str, **keys: Any) -> "Sketch":
        """A key that is set to None is removed."""
        entries = getattr(self, section)
        entry = {key: value for key, value in (entries[name] | keys).items() if value is not None}
        changed: dict[str, Any] = {section: entries | {name: entry}}
        return replace(self, **changed)

    def requiring(self, *rules: str, **keys: Any) -> "Sketch":
        return replace(self, constraints=[*self.constraints, *({"require": rule} | keys for rule in rules)])

    def pinning(self, name: str, value: object) -> "Sketch":
        """With an argument held to one value, as a limit that the code is not claimed to enforce."""
        sketch = self.changing("arguments", name, min=None, max=None, length=None)
        if value is not None:
            sketch = sketch.changing("arguments", name, choices=[value], enforced=False)
        if value is None or sketch.operator.top.arguments[name].nullable:
            sketch = sketch.requiring(presence(name, value), enforced=False)
        return sketch

    def noting(self, *notes: str) -> "Sketch":
        return replace(self, notes=tuple(dict.fromkeys([*self.notes, *notes])))

    def rewritten(self, change: Callable[[str], str]) -> "Sketch":
        """With the text of every rule changed."""

        def walk(value: Any, key: str) -> Any:
            if isinstance(value, dict):
                return {name: walk(each, name) for name, each in value.items()}
            if isinstance(value, list) and key == "constraints":
                return [walk(each, "") for each in value]
            return change(value) if isinstance(value, str) and key in RULE_KEYS else value

        keys = ("inputs", "outputs", "arguments", "constraints", "parameters")
        changed = {key: walk(getattr(self, key), key) for key in keys}
        return replace(self, let={name: change(rule) for name, rule in self.let.items()}, **changed)
