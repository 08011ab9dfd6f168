"""What goes into and comes out of an operator: inputs, outputs, arguments and learned parameters."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from opsheet.rules import dtypes, parse_rule
from opsheet.spec.fields import (
    TEXT_OR_LIST,
    DtypeRule,
    Expression,
    Part,
    RuleField,
    ShapeField,
    as_list,
    dtype_list,
    parsed,
)

Type = Literal["int", "float", "bool", "str", "dtype", "ints", "floats", "int_lists"]
Types = Annotated[list[Type], BeforeValidator(as_list, json_schema_input_type=Type | list[Type])]


def _port_dtype(value: Any) -> str | list[str]:
    return value.lower() if isinstance(value, str) and value.lower() in ("compute", "any") else dtype_list(value)


PortDtype = Annotated[str | list[str], parsed(_port_dtype, TEXT_OR_LIST)]


class Limits(Part):
    """Inclusive limits. A lone number is both of them."""

    min: RuleField | None = None
    """The least value."""
    max: RuleField | None = None
    """The greatest value."""

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        return {"min": data, "max": data} if type(data) is int else super().spelt_out(data)


class Input(Part):
    """A tensor that the operator takes."""

    shape: ShapeField | None = None
    """A pattern. A new name binds an extent, `*name` or `...` binds a run of axes, and anything else must match."""
    rank: Limits | None = None
    """How many axes it may have."""
    dtype: PortDtype = "compute"
    """`compute` (shared by the operator's ports), `any` (its own), or exactly the dtypes that this port takes."""
    list: bool = False
    """Whether the port is one or more tensors."""
    empty: bool = False
    """Whether extents of 0 are in the domain."""
    values: Limits | None = None
    """The range of its elements."""
    prepare: Expression | None = None
    """Python that turns the random fill into a valid input, such as `A @ A.mT + torch.eye(N)`."""
    mutated: RuleField | None = None
    """When the call changes this input."""
    differentiable: bool = True
    """False leaves this input out of `derivatives`."""
    nullable: bool = False
    """Whether it may be None. A default of None implies this."""
    enforced: bool = True
    """False if the reference accepts ranks or shapes beyond these. They are then shown as declared."""
    layout: str = ""
    """A vendor's word for the memory format."""
    description: str = ""
    """Markdown."""


class Output(Part):
    """A tensor, or several, that the operator returns."""

    shape: ShapeField
    """A rule, or `unknown`. With `count`, it sees the index `i`."""
    count: RuleField | None = None
    """The port is this many tensors."""
    when: RuleField | None = None
    """The port exists only when this holds."""
    dtype: DtypeRule = Field(default_factory=lambda: parse_rule("compute"))
    """A rule, such as `int64` or `promote(a, b)`."""
    memory: Literal["view", "copy"] | None = None
    """Whether it always (`view`) or never (`copy`) shares its storage with an input."""
    layout: str = ""
    """A vendor's word for the memory format."""
    description: str = ""
    """Markdown."""

    @property
    def unknown(self) -> bool:
        return self.shape.text == "unknown"


class Argument(Part):
    """A value other than a tensor."""

    type: Types = Field(default_factory=list)
    """One type or several. If left out, it is that of the default or the choices."""
    min: RuleField | None = None
    """The least value, for each item of a list."""
    max: RuleField | None = None
    """The greatest value, for each item of a list."""
    choices: list[Any] | None = Field(default=None, min_length=1)
    """The only values allowed. Types with no choice among these stay free."""
    length: RuleField | None = None
    """How many items a list has. Rules see a lone number repeated that often."""
    nullable: bool = False
    """Whether it may be None. A default of None implies this."""
    value: RuleField | None = None
    """The argument is not in the signature: it is worked out by this rule, and passed on by keyword."""
    forward: bool = False
    """For a module: the argument goes to the call, and not to the constructor."""
    enforced: bool = True
    """False if the reference accepts values beyond these limits. They are then shown as declared."""
    description: str = ""
    """Markdown."""

    @model_validator(mode="after")
    def _spell_dtypes(self) -> "Argument":
        if self.choices and self.type == ["dtype"]:
            self.choices = [*dtypes.expand(str(c) for c in self.choices if c), *[None] * (None in self.choices)]
        return self


class Parameter(Part):
    """A module's learned tensor."""

    shape: ShapeField
    """A rule. With `count`, it sees the index `i`."""
    when: RuleField | None = None
    """The parameter exists only when this holds."""
    count: RuleField | None = None
    """There are this many, and `{i}` in the name stands for the index."""
    description: str = ""
    """Markdown."""
