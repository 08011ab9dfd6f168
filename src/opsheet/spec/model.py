"""The spec format. The docstrings of the fields are what editors show."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from opsheet.spec.fields import (
    Callable,
    Dtype,
    Dtypes,
    Equation,
    Name,
    Part,
    PlacedDict,
    Printed,
    PrototypeField,
    RuleField,
    ShapeField,
    SignatureField,
    Statements,
    Words,
    as_list,
)
from opsheet.spec.ports import Argument, Input, Output, Parameter

FORMAT = 1
MAX_LETS = 200
KnownKind = Literal[
    "shape",
    "rejects-valid",
    "accepts-invalid",
    "dtype",
    "memory",
    "derivative",
    "determinism",
    "strides",
    "mutation",
    "law",
    "parameters",
    "value",
    "signature",
    "crash",
    "timeout",
]
Products = Annotated[list[Words], BeforeValidator(as_list, json_schema_input_type=str | list[str])]


class Constraint(Part):
    """A condition on the inputs and arguments."""

    require: RuleField
    """A rule that must hold."""
    code: Words = "E_CONSTRAINT"
    """The code that resolution fails with."""
    enforced: bool = True
    """False if the reference accepts calls that break it. It is then shown as declared."""
    description: str = ""
    """Markdown."""


class Law(Part):
    """An equation between real tensors."""

    holds: Equation
    """Python, `left == right`, compared within tolerance."""
    when: RuleField | None = None
    """The law applies only when this holds."""
    description: str = ""
    """Markdown."""


class Tolerance(Part):
    """How far values may differ. What is left out is as in `torch.testing`."""

    rtol: float | None = Field(default=None, ge=0)
    """Relative."""
    atol: float | None = Field(default=None, ge=0)
    """Absolute."""


class Platform(Part):
    """Hardware that the operator ships on. Declared, until a run on it is recorded."""

    products: Products
    """Their names."""
    dtypes: Dtypes
    """The dtypes that work there."""


class InterfaceParameter(Part):
    """A C parameter that is neither a port nor an argument."""

    direction: Literal["input", "output", "inout"] | None = None
    """Whether the function reads it, writes it, or both."""
    description: str = ""
    """Markdown."""


class Interface(Part):
    """A C entry point."""

    prototype: PrototypeField
    """Its declaration."""
    description: str = ""
    """Markdown."""
    returns: str = ""
    """What the return value means."""
    parameters: dict[str, InterfaceParameter] = {}
    """Those that are not ports or arguments."""


class ExampleInput(Part):
    """A program's input: a shape, or a shape and a dtype."""

    shape: ShapeField
    """Numbers and symbols, such as `[2*B, 8]`."""
    dtype: Dtype = "float32"
    """One dtype."""

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return data if isinstance(data, dict) else {"shape": data}


class Example(Part):
    """A `program` of the library's operators, or Python `code`."""

    title: Words
    """Plain text."""
    description: str = ""
    """Markdown."""
    program: Statements | None = None
    """Calls of the library's operators, in Python syntax."""
    inputs: dict[Name, ExampleInput] = {}
    """The program's tensors."""
    output: ShapeField | None = None
    """The shape, or list of shapes, of the program's last statement."""
    parameter_count: RuleField | None = None
    """How many learned numbers the program has."""
    code: Statements | None = None
    """Python, run with `torch` imported and the seed fixed."""
    prints: Printed | None = None
    """What the code prints."""
    raises: Words | None = None
    """A program's error code, or the name of the exception that the code raises."""

    @model_validator(mode="after")
    def _has_one_body(self) -> "Example":
        if (self.program is None) == (self.code is None):
            raise ValueError("an example has either a `program` or `code`")
        foreign = {"prints"} if self.code is None else {"inputs", "output", "parameter_count"}
        if misplaced := sorted(foreign & self.model_fields_set):
            raise ValueError(f"`{misplaced[0]}` belongs to an example with `{'program' if self.code else 'code'}`")
        if self.raises and (self.output or self.parameter_count):
            raise ValueError("a program that `raises` has no `output` or `parameter_count`")
        return self


class Related(Part):
    """An operator to compare this one with, by running both."""

    operator: Words
    """`name` in this library, or `library/name`."""
    call: dict[Name, RuleField] = {}
    """Its parameters as rules over ours. One left out gets our value of that name, or else its default."""
    when: RuleField | None = None
    """Compare only the calls for which this holds."""
    within: Literal["either", "ours", "both"] = "either"
    """Whose domain the calls come from. With `either`, a call that only one of the two accepts is a difference."""
    example: dict[Name, RuleField] = {}
    """One call of ours to show on both, with a shape for each input."""
    expect: Literal["agree", "differ"] | None = None
    """Makes the other outcome a finding."""
    description: str = ""
    """Markdown."""


class Known(Part):
    """A finding that is accepted for now. The page shows it, and it fails the run once it no longer occurs."""

    kind: KnownKind
    """The kind of the finding."""
    when: RuleField
    """The calls on which it occurs. The same kind of finding on other calls still fails the run."""
    reason: Words
    """Why it stands. Markdown."""


class Spec(Part):
    """One operator."""

    signature: SignatureField
    """Python syntax: the order, the defaults, and what is positional-only, keyword-only or variadic."""
    name: Name | None = None
    """The last dotted part of the signature, if left out."""
    version: int = Field(default=1, ge=1, lt=10**9)
    """Raise it with a breaking change."""
    summary: Words
    """One sentence of plain text."""
    category: Words
    """The heading under which the index lists it."""
    description: str = ""
    """Markdown with `$math$`."""
    reference: Callable
    """`dotted.path` to import, or `file.py:name` beside the spec."""
    implementation: Callable | None = None
    """The code that ships, if that is not the reference. Every check then runs on it."""
    device: Words = "cpu"
    """The torch device to run on."""
    tolerance: dict[Dtype, Tolerance] = {}
    """For each dtype, how far values may differ."""
    inputs: dict[Name, Input] = {}
    """The tensors that it takes."""
    outputs: dict[Name, Output]
    """The tensors that it returns, in order. `{}` if it returns None."""
    arguments: dict[Name, Argument] = {}
    """Everything else that it takes, in the order of checking."""
    let: dict[Name, RuleField] = Field(default={}, max_length=MAX_LETS)
    """Named rules for other rules to use."""
    constraints: list[Constraint] = []
    """Conditions beyond ranks, patterns and bounds, in the order of checking."""
    enforced: bool = True
    """False if the reference accepts calls outside the whole domain. All limits are then shown as declared."""
    sample: dict[Name, Annotated[list[Any], Field(min_length=1)]] = {}
    """Values for the sweep to favour, by the name of an extent, an argument or an input."""
    parameters: dict[str, Parameter] | None = None
    """A module's learned tensors."""
    dtypes: Dtypes | None = None
    """Exactly the compute dtypes that work."""
    derivatives: int | None = Field(default=None, ge=0, le=2)
    """0: no gradient flows. 1 or 2: correct to at least that order."""
    deterministic: bool | None = None
    """Whether two runs agree."""
    noncontiguous: bool | None = None
    """Whether strided inputs give the same values."""
    laws: list[Law] = []
    """Equations that every call satisfies."""
    platforms: list[Platform] = []
    """Hardware, with the dtypes declared for it."""
    interfaces: list[Interface] = []
    """C entry points, in calling order."""
    related: list[Related] = []
    """Operators to compare this one with."""
    known: list[Known] = []
    """Findings that are accepted for now."""
    examples: list[Example] = Field(min_length=1)
    """Programs and code, all of which are run."""


class VariantHeading(Part):
    """What a variant has beside the keys of a spec."""

    title: Words
    """The name of its tab."""
    when: RuleField | None = None
    """The calls that it applies to."""


class LibraryInfo(Part):
    """A library's optional `library.yaml`."""

    opsheet: int = FORMAT
    """The version of the spec format."""
    title: Words | None = None
    """The folder's name, if left out."""
    description: str = ""
    """Markdown."""
    dtype_names: dict[Dtype, Words] = {}
    """A vendor's spelling, such as `float32: FLOAT`."""

    @model_validator(mode="before")
    @classmethod
    def _is_readable(cls, data: PlacedDict) -> Any:
        if data.get("opsheet") not in (None, FORMAT):
            raise ValueError(f"this opsheet reads format {FORMAT}, and the library is in format {data['opsheet']}")
        return data
