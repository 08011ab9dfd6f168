"""What was observed, as plain serialisable data. A field left at None or empty was not measured."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

State = Literal["works", "partial", "no"]
Frequency = Literal["always", "sometimes", "never"]


class Observed(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="constants", defer_build=True)


class Call(Observed):
    """One call that was really made, and what came of it."""

    form: int
    inputs: dict[str, Any]
    """For each input a shape, a list of shapes, or None."""
    arguments: dict[str, Any]
    dtypes: dict[str, str]
    """For each input that is there, and for `compute`."""
    text: str
    """The call for a reader, such as `chunk(x=[4, 9], chunks=2, dim=1)`."""
    outputs: dict[str, list[int]] | None = None
    """By port (`out`, or `out0`, `out1`, …). None if the call raised."""
    raised: str = ""
    """The exception's type."""
    message: str = ""
    """The first line of the exception's message."""


class ClaimEvidence(Observed):
    """Calls that break one claim of the domain. A claim with no such evidence is declared."""

    probes: int
    raised: dict[str, int]
    """How often each type of exception was raised."""
    refused: Call
    accepted: Call | None = None
    """A valid call close to the refused one."""


class FormEvidence(Observed):
    """The sweep of one form. No cases means that the variants before it take every call."""

    cases: int = 0
    """Distinct valid cases on which the results matched the rules."""
    probes: int = 0
    """Further distinct cases: outside the domain, or in other dtypes."""
    exhausted: bool = False
    """Whether the search ran out of new valid cases before it had its count."""
    dtype: str = "float32"
    """The compute dtype of the valid cases."""
    module: bool = False
    claims: dict[str, ClaimEvidence] = {}
    """By `Claim.id`."""
    laws: list[int] = []
    """For each law, the number of cases on which it held."""
    dtypes: dict[str, State] = {}
    """Empty for an operator that has no compute dtype."""
    port_dtypes: dict[str, dict[str, State]] = {}
    """For each input that has a dtype of its own."""
    memory: dict[str, Frequency] = {}
    """How often each output shares its storage with an input."""
    mutated: dict[str, Frequency] = {}
    derivatives: dict[str, int] = {}
    """For each differentiable input (and `parameters`), the order up to which they are right; 0 if none flows."""
    patchy_derivatives: dict[str, int] = {}
    """The order that is there on some calls, and missing on others."""
    wrong_derivatives: dict[str, int] = {}
    """For an input whose gradient flows and is wrong, the order of the first that is."""
    deterministic: bool | None = None
    noncontiguous: bool | None = None
    parameters: dict[str, list[int]] | None = None
    """A module's learned tensors in the call `parameters_of`."""
    parameters_of: Call | None = None
    keywords: list[str] = []
    """The parameters whose names were confirmed by a call."""
    defaults: list[str] = []
    """The parameters whose defaults were confirmed by leaving them out."""
    value_errors: dict[str, float] = {}
    """For each dtype, the worst absolute difference of the implementation's values from the reference's."""
    gradient_errors: dict[str, float] = {}
    samples: list[Call] = []
    """A few varied valid cases."""

    def has_gradient(self, name: str) -> bool:
        """Whether one reaches the input on any call, right or not."""
        return bool(self.derivatives.get(name)) or name in self.wrong_derivatives | self.patchy_derivatives


class ExampleEvidence(Observed):
    printed: str = ""
    raised: str = ""
    """The type of the exception that code raised, or the code with which a program failed to resolve."""
    message: str = ""
    bindings: list[dict[str, int]] = []
    """The values of the symbols in each real run of a program."""
    parameter_count: str | None = None
    """A program's count, if the real modules confirmed it."""


def tidy(printed: str) -> str:
    """As it is kept and compared: without blank lines round it, or spaces at the ends of lines."""
    return "\n".join(line.rstrip() for line in printed.splitlines()).strip("\n")


class Grid(Observed):
    name: str
    shape: list[int]
    sources: list[int | None]
    """For each element in row-major order, the number of the input element that it is; None if it is new."""


class Picture(Observed):
    """Where the elements went in one real run. The inputs' elements are numbered from 0, across all of them."""

    call: Call
    inputs: list[Grid]
    outputs: list[Grid]
    guides: dict[str, Any] = {}
    """The values, as nested lists, of the inputs that steer the others, such as an index."""


class Difference(Observed):
    kind: Literal["same", "domain", "shape", "dtype", "values"]
    ours: Call
    theirs: Call


class Comparison(Observed):
    """One `related` entry."""

    agreed: int
    differed: int
    smallest: Difference | None = None
    example: Difference | None = None


class Discrepancy(Observed):
    """One `known` entry, as it occurred."""

    message: str
    call: Call | None = None


class Evidence(Observed):
    digest: str
    """That of the spec."""
    torch: str
    device: str = "cpu"
    """Where the calls ran."""
    hardware: str = ""
    subject: Literal["reference", "implementation"] = "reference"
    device_missing: bool = False
    """The spec's device was not there: the reference ran on the CPU, for examples, shapes and laws alone."""
    seed: int = 0
    examples: list[ExampleEvidence] = []
    """In the order of `Operator.examples`."""
    forms: list[FormEvidence] = []
    """In the order of `Operator.forms`. Empty if only the examples were run."""
    picture: Picture | None = None
    comparisons: list[Comparison] = []
    """In the order of `Operator.related`."""
    known: list[Discrepancy] = []
    """In the order of `Operator.known`."""

    @property
    def cases(self) -> int:
        return sum(form.cases + form.probes for form in self.forms)
