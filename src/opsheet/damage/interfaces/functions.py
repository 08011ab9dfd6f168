"""The functions that a header or a spec declares, with all that it says of them."""

from dataclasses import dataclass, field
from pathlib import Path

from opsheet.damage.page import MAX_BYTES
from opsheet.files import read_text
from opsheet.findings import CannotRun
from opsheet.spec import Spec, load_operator
from opsheet.spec.prototypes import Parameter, Prototype, read_header


@dataclass(frozen=True)
class Function:
    prototype: Prototype
    """For a Python signature, `returns` is empty."""
    origin: str = field(compare=False)
    descriptions: dict[str, str] = field(default_factory=dict, compare=False)
    """Of its parameters and of itself, by name."""

    @property
    def name(self) -> str:
        return self.prototype.name

    @property
    def names(self) -> list[str]:
        return [parameter.name for parameter in self.prototype.parameters if parameter.type]


def functions_of_header(path: Path) -> list[Function]:
    prototypes = read_header(read_text(path, MAX_BYTES))
    if not prototypes:
        raise CannotRun(f"{path}: the header declares no function")
    return [Function(prototype, str(path)) for prototype in prototypes]


def functions_of_spec(path: Path) -> list[Function]:
    operator = load_operator(path)
    functions = []
    for spec in (form.spec for form in operator.forms):
        shared = {
            name: each.description
            for part in (spec.inputs, spec.outputs, spec.arguments)
            for name, each in part.items()
        }
        for interface in spec.interfaces:
            own = {name: each.description for name, each in interface.parameters.items() if each.description}
            descriptions = shared | own | {interface.prototype.name: interface.description}
            functions.append(Function(interface.prototype, str(path), descriptions))
        if not spec.interfaces:
            parameters = tuple(Parameter(name, _python_type(spec, name)) for name in spec.signature.parameters)
            functions.append(Function(Prototype(operator.name, "", parameters), str(path), shared))
    return functions


def _python_type(spec: Spec, name: str) -> str:
    if name in spec.inputs:
        return "Tensor[]" if spec.inputs[name].list else "Tensor"
    return next(iter(spec.arguments[name].type), "object")
