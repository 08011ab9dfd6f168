"""An example as a page shows it, and the call from which the calculator starts."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from opsheet.evidence import Call, Evidence, ExampleEvidence
from opsheet.pages.graph import graph_of
from opsheet.resolve import Company, ResolutionError, Trace, table
from opsheet.rules import RuleError, Symbolic, TensorType, dtypes, show
from opsheet.rules.functions import listed
from opsheet.rules.symbols import substitute
from opsheet.spec import Form, Operator
from opsheet.spec.model import Example


class Worked:
    def __init__(self, company: Company, example: Example, seen: ExampleEvidence) -> None:
        self.example, self.seen = example, seen
        self.trace: Trace | None = None
        self.refusal: ResolutionError | None = None
        try:
            self.trace = company.trace(example) if example.program else None
        except ResolutionError as error:
            self.refusal = error
        if self.trace:
            self.ends, self.rows = table.ends(self.trace), table.rows(self.trace)
            self.dtype = table.dtype_of(self.trace)
            self.parameter_count, self.graph = show(self.trace.parameter_count), graph_of(self.trace)

    @property
    def inputs(self) -> str:
        return ", ".join(f"{name}={each.shape.text}" for name, each in self.example.inputs.items())

    @property
    def bindings(self) -> list[str]:
        return [", ".join(f"{name}={value}" for name, value in each.items()) for each in self.seen.bindings if each]


def first_call(company: Company, examples: Sequence[Worked], evidence: Evidence) -> dict[str, str]:
    """What the calculator's fields hold at first: the operator's call in the first example that shows its shapes."""
    return next(_calls(company, examples, evidence), {})


def typed(operator: Operator, form: Form, values: Mapping[str, Any]) -> dict[str, str]:
    """A call as a reader would type it. Defaults are left out."""
    defaults = {name: show(value) for name, value in form.spec.signature.defaults.items()}
    defaults |= {name: "[]" for name in form.spec.arguments if name == form.spec.signature.variadic}
    texts = {
        name: _typed(operator, form, name, values[name]) for name in form.spec.signature.parameters if name in values
    }
    return {name: text for name, text in texts.items() if text != defaults.get(name)}


def values_of(call: Call) -> dict[str, Any]:
    def port(name: str, shape: Any) -> Any:
        if shape and isinstance(shape[0], list):
            return [port(name, each) for each in shape]
        return None if shape is None else TensorType(shape, call.dtypes.get(name, "float32"))

    return {name: port(name, shape) for name, shape in call.inputs.items()} | call.arguments


def _calls(company: Company, examples: Sequence[Worked], evidence: Evidence) -> Iterator[dict[str, str]]:
    forms = company.operator.forms
    for worked in examples:
        nodes = worked.trace.nodes if worked.trace else []
        # The binding with the largest numbers is the one in which the symbols differ.
        binding = max(worked.seen.bindings, key=lambda each: sum(each.values()), default={})
        for call in (node.call for node in nodes if node.operator is company.operator):
            try:
                values = {name: _bound(value, binding) for name, value in call.values.items()}
            except RuleError:
                continue
            yield typed(company.operator, call.form, values)
    pictured = [evidence.picture.call] if evidence.picture else []
    samples = sorted((sample for form in evidence.forms for sample in form.samples), key=_oddness)
    for recorded in [*pictured, *samples]:
        yield typed(company.operator, forms[recorded.form], values_of(recorded))


def _oddness(call: Call) -> tuple[int, int]:
    """A reader learns most from a few axes whose extents differ, and few arguments."""
    shapes = [tensor.shape for name in call.inputs for tensor in listed(values_of(call)[name])]
    dull = sum(len(shape) - len({*shape} - {0, 1}) + 2 * (len(shape) < 2) for shape in shapes[:1])
    return call.form, 8 * dull + len(call.text)


def _bound(value: Any, binding: Mapping[str, int]) -> Any:
    if isinstance(value, TensorType):
        if not all(isinstance(extent, int | Symbolic) for extent in value.shape):
            raise RuleError("an extent depends on the data")
        return TensorType(_bound(value.shape, binding), value.dtype)
    if isinstance(value, list):
        return [_bound(item, binding) for item in value]
    return substitute(value, binding)


def _typed(operator: Operator, form: Form, name: str, value: Any) -> str:
    if value is None or not (port := form.spec.inputs.get(name)):
        return show(value)
    usual = dtypes.preferred((form.spec.dtypes or dtypes.DTYPES) if isinstance(port.dtype, str) else port.dtype)[0]
    # Where another form takes a list of numbers under this name, only a dtype says that a tensor is meant.
    rivalled = any(name in other.spec.arguments for other in operator.forms)
    return ", ".join(tensor.dtype * (rivalled or tensor.dtype != usual) + show(tensor) for tensor in listed(value))
