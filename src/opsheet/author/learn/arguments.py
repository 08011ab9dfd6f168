"""What the first call shows of each argument: its choices, whether it names an axis, and where its values start."""

from typing import Any

from opsheet.author.learn.guesses import AXIS
from opsheet.author.learn.probe import Probe
from opsheet.cases.case import Plain
from opsheet.rules import dtypes

MAX_WORDS = 60
NO_WORD = "no such word"


class Arguments:
    def __init__(self, probe: Probe, call: Plain) -> None:
        self.probe, self.call = probe, call
        self.leader = next((name for name in probe.inputs if call[name] is not None), None)
        self.axes = {name: spare for name in probe.named("int", "ints") if (spare := self._spare(name)) is not None}
        """For each argument that names axes, how far past the input's own it may point."""
        self.sizes = [name for name in probe.named("int", "ints") if name not in self.axes]
        self.choices = {name: self._choices(name) for name in probe.named("str", "dtype")}
        self.choices |= {name: probe.parameters[name].choices for name in self.sizes if probe.parameters[name].choices}

    def tensor(self, name: str) -> str:
        """An input as a rule, or the first of its tensors."""
        return f"{name}[0]" if self.probe.roles[name] == "tensors" else name

    def described(self) -> dict[str, dict[str, Any]]:
        """Axes come first, since other limits are stated in terms of them."""
        names = [*self.axes, *(name for name in self.probe.roles if name not in (*self.axes, *self.probe.inputs))]
        return {name: self._entry(name) for name in names}

    def modes(self) -> dict[str, list[Any]]:
        """The values that an argument or an input may switch between."""
        found: dict[str, list[Any]] = {name: [False, True] for name in self.probe.named("bool")} | self.choices
        for name, each in self.probe.parameters.items():
            if each.nullable:
                found[name] = [None, *found.get(name, [self.call[name]])]
        return found

    def _entry(self, name: str) -> dict[str, Any]:
        parameter, value = self.probe.parameters[name], self.call[name]
        entry: dict[str, Any] = {"type": self.probe.roles[name]}
        if name in self.choices:
            entry["choices"] = self.choices[name]
            if self.other_words(name):
                entry["enforced"] = False
        elif name in self.axes:
            rank = f"{self.tensor(self.leader or '')}.ndim"
            low, high = (f"-{rank} - 1", rank) if self.axes[name] else (f"-{rank}", f"{rank} - 1")
            entry |= {"min": low, "max": high}
        elif name in self.sizes:
            known = [n for each in (value, parameter.default) for n in (each if type(each) is list else [each])]
            entry["min"] = min([1, *(n for n in known if type(n) is int)])
        if parameter.length and entry["type"] == "ints":
            entry["length"] = parameter.length
        if parameter.nullable and parameter.default is not None:
            entry["nullable"] = True
        if self.probe.subject.is_module and not parameter.builds:
            entry["forward"] = True
        return entry

    def other_words(self, name: str) -> list[str]:
        """Those that failed on the first call, but not as a meaningless word does. They may work on other calls."""
        if self.probe.roles[name] != "str" or self._works(name, NO_WORD):
            return []

        def error(word: str) -> str:
            return self.probe(self.call | {name: word}).error.replace(word, "")

        words = [each for each in self.probe.subject.words[:MAX_WORDS] if each not in self.choices[name]]
        return [each for each in words if len(each) > 2 and error(each) != error(NO_WORD).replace(each, "")]

    def _works(self, name: str, value: Any) -> bool:
        return self.probe(self.call | {name: value}).works

    def _spare(self, name: str) -> int | None:
        """An axis is named like one, can be counted from the end, and cannot lie far outside the rank."""
        value = self.call[name]
        if not (AXIS.search(name) and self.leader) or value is None:
            return None
        rank, is_list = len(self.probe.shapes(self.call)[0]), isinstance(value, list)

        def works(shift: int) -> bool:
            moved = [n + shift for n in value] if is_list else value + shift
            return self._works(name, moved)

        mirror = -1 if (value[0] if is_list and value else value or 0) >= 0 else 1
        if works(4 * rank + 8) or works(-4 * rank - 8) or not (works(mirror * rank) or works(mirror * (rank + 1))):
            return None
        return int(not is_list and self._works(name, rank) and self._works(name, -rank - 1))

    def _choices(self, name: str) -> list[Any]:
        parameter = self.probe.parameters[name]
        known = [each for each in (parameter.default, self.call[name]) if isinstance(each, str)]
        if parameter.choices:
            return list(dict.fromkeys([*parameter.choices, *known]))
        offers = dtypes.FLOATING if self.probe.roles[name] == "dtype" else self.probe.subject.words[:MAX_WORDS]
        if self.probe.roles[name] == "str" and self._works(name, NO_WORD):
            # Any word works, so only those that the code compares it with can be told from the rest.
            offers = self.probe.subject.compared_with(name)
        return list(dict.fromkeys([*known, *(each for each in offers if self._works(name, each))]))
