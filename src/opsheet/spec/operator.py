"""A loaded operator, and its forms: the whole specs that its variants come to."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from opsheet.findings import Place
from opsheet.rules import Rule
from opsheet.spec.model import Example, Known, Related, Spec
from opsheet.spec.patterns import Item, pattern_items


@dataclass(eq=False)
class Form:
    spec: Spec
    title: str = ""
    """Empty for the top level, which takes the calls that no variant does."""
    when: Rule | None = None

    @cached_property
    def patterns(self) -> dict[str, list[Item]]:
        defined = {*self.spec.inputs, *self.spec.arguments, *self.spec.let}
        return {name: pattern_items(port.shape, defined) for name, port in self.spec.inputs.items() if port.shape}

    @cached_property
    def bound_names(self) -> dict[str, bool]:
        """The names that patterns bind, and whether each is a run."""
        return {item.name: item.run for items in self.patterns.values() for item in items if item.name}

    @cached_property
    def definitions(self) -> dict[str, Rule]:
        """The names that are worked out: `let` names, and arguments with a `value`."""
        return self.spec.let | {name: each.value for name, each in self.spec.arguments.items() if each.value}

    @cached_property
    def calls(self) -> object:
        """Equal for two forms if the same calls bind to them."""
        types = {name: (argument.type, argument.nullable) for name, argument in self.spec.arguments.items()}
        ports = {name: (port.list, port.nullable) for name, port in self.spec.inputs.items()}
        return self.spec.signature.binder, types, ports

    def needs(self, *rules: Rule | None) -> list[str]:
        """Every name that the rules use, directly or through definitions."""
        names = dict.fromkeys(name for rule in rules if rule for name in rule.names)
        waiting = list(names)
        while waiting:
            if definition := self.definitions.get(waiting.pop()):
                waiting += [name for name in definition.names if name not in names]
                names |= dict.fromkeys(definition.names)
        return list(names)

    def behind(self, *rules: Rule | None) -> list[Rule]:
        """The rules, and the definitions that they use."""
        return [rule for rule in (*rules, *map(self.definitions.get, self.needs(*rules))) if rule]


@dataclass(eq=False)
class Operator:
    path: Path
    forms: list[Form]
    """In the order in which they are tried."""
    top: Spec
    """The source of what is said once for the whole page: summary, category and description."""
    digest: str
    """Changes with the text of the spec or of a fragment that it extends."""
    library: str = ""
    slug: str = ""
    """The name of its page, which no other in the library shares in any letter case."""
    sources: dict[Path, str] = field(default_factory=dict, repr=False)

    @property
    def name(self) -> str:
        return self.top.name or self.top.signature.qualified.rpartition(".")[2]

    @property
    def version(self) -> int:
        return self.top.version

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.version}"

    @property
    def examples(self) -> list[Example]:
        return self._gathered("examples")

    @property
    def related(self) -> list[Related]:
        return self._gathered("related")

    @property
    def known(self) -> list[Known]:
        return self._gathered("known")

    def place(self, *path: str | int) -> Place:
        return self.top.place(*path)

    def _gathered(self, key: str) -> list[Any]:
        """The items of the top level and of every variant, once each."""
        specs = [self.top, *(form.spec for form in self.forms)]
        return list({item.node.place: item for spec in specs for item in getattr(spec, key)}.values())
