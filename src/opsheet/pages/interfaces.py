"""The parameter table of a C entry point, filled in from the ports and arguments that it passes."""

from collections.abc import Iterator
from typing import NamedTuple

from opsheet.pages.facts import FormFacts
from opsheet.spec.model import Interface, InterfaceParameter


class ParameterRow(NamedTuple):
    name: str
    type: str
    direction: str
    description: str
    limits: list[str]
    layout: str


def parameter_rows(facts: FormFacts, interface: Interface) -> Iterator[ParameterRow]:
    spec = facts.spec
    for parameter in interface.prototype.parameters:
        name = parameter.name
        own = interface.parameters.get(name, InterfaceParameter())
        passed = spec.inputs.get(name) or spec.outputs.get(name) or spec.arguments.get(name)
        changed = "inout" if getattr(passed, "mutated", None) else "input"
        direction = own.direction or ("output" if name in spec.outputs else changed if passed else "not stated")
        limits = [limit.claim.text for limit in facts.limits if limit.claim.subject == name]
        description = own.description or (passed.description if passed else "")
        yield ParameterRow(name, parameter.type, direction, description, limits, getattr(passed, "layout", ""))


def declaration(interface: Interface) -> str:
    return str(interface.prototype)
