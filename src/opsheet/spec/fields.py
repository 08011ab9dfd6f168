"""The kinds of value that a spec holds, and the base of its parts."""

import ast
import re
from functools import lru_cache
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    GetPydanticSchema,
    ModelWrapValidatorHandler,
    PrivateAttr,
    StringConstraints,
    model_validator,
)
from pydantic_core import core_schema

from opsheet.findings import Place
from opsheet.rules import Rule, RuleError, dtypes, parse_rule
from opsheet.rules.parse import parse_python
from opsheet.spec.document import Node
from opsheet.spec.prototypes import Prototype, parse_prototype
from opsheet.spec.signature import Signature, parse_signature

# Under these keys `3`, `true` or `1.50` is text, exactly as it was typed.
TEXT_KEYS = {"title", "summary", "category", "description", "prints", "layout", "returns", "reason", "code", "name"}
RULE_TYPES = {"type": ["string", "number", "boolean", "array"]}


class PlacedDict(dict[str, Any]):
    node: Node


class PlacedList(list[Any]):
    node: Node


def placed_data(node: Node, key: str = "") -> Any:
    """Plain data for the model, whose dicts and lists remember their nodes."""
    data: PlacedDict | PlacedList
    if isinstance(node.value, dict):
        data = PlacedDict({name: placed_data(child, name) for name, child in node.value.items()})
    elif isinstance(node.value, list):
        data = PlacedList(map(placed_data, node.value))
    else:
        return node.text if key in TEXT_KEYS and node.value is not None else node.value
    data.node = node
    return data


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True, defer_build=True)
    _node: Node = PrivateAttr()

    @model_validator(mode="wrap")
    @classmethod
    def _keep_node(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        """A key with nothing after it is a key left out."""
        given = cls.spelt_out(data)
        part = handler({k: v for k, v in given.items() if v is not None} if isinstance(given, dict) else given)
        part._node = getattr(data, "node", None) or Node({}, Place(""))
        return part

    @classmethod
    def spelt_out(cls, data: Any) -> Any:
        """The mapping that a short form stands for."""
        return {} if data is None else data

    @property
    def node(self) -> Node:
        # Private attributes go through a slow `__getattr__`, and places are asked for all the time.
        return self.__pydantic_private__["_node"]  # type: ignore[index,no-any-return]

    def place(self, *path: str | int) -> Place:
        return self.node.find(*path).mark


def _source(node: Node, *, quotes: bool) -> str:
    if isinstance(node.value, list):
        return "[" + ", ".join(_source(item, quotes=quotes) for item in node.value) + "]"
    if isinstance(node.value, dict):
        raise RuleError("YAML reads part of this as `key: value`; put the whole of it in quotes")
    return repr(node.text) if node.style and quotes else str(node.value)


def _rule(value: Any, *, quotes: bool = True) -> Rule:
    if isinstance(value, PlacedList | PlacedDict):
        return parse_rule(_source(value.node, quotes=quotes))
    return value if isinstance(value, Rule) else parse_rule(str(value))


def _dtype_rule(value: Any) -> Rule:
    spelt = str(value).lower().removeprefix("torch.")
    return _rule(spelt if spelt in dtypes.DTYPES else value)


def _text(value: Any) -> str:
    if not isinstance(value, str):
        raise ValueError("expected text" + "; put it in quotes" * isinstance(value, list | dict))
    return value


# Variants, and the specs that extend a fragment, share their laws and examples.
_parsed_once = lru_cache(maxsize=512)(parse_python)


def _python(text: Any, mode: str) -> str:
    try:
        _parsed_once(_text(text).strip() if mode == "eval" else _text(text), mode)
    except SyntaxError as error:
        raise ValueError(f"not valid Python (line {error.lineno or 1} of it): {error.msg}") from None
    return str(text).strip("\n") if mode == "exec" else str(text).strip()


def _equation(text: Any) -> str:
    match _parsed_once(source := _python(text, "eval"), "eval"):
        case ast.Expression(ast.Compare(_, [ast.Eq()])):
            return source
    raise ValueError("a law has the form `left == right`")


def _callable(text: Any) -> str:
    if not re.fullmatch(r"\w+(\.\w+)+|[^\n\0]+\.py:\w+(\.\w+)*", _text(text)):
        raise ValueError("write `package.function`, or `file.py:function` for a file beside the spec")
    return str(text)


def as_list(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def dtype_list(value: Any) -> list[str]:
    return dtypes.expand(map(_text, as_list(value)))


def parsed(parse: Any, json_schema: dict[str, Any]) -> GetPydanticSchema:
    """A field that `parse` reads, and that is written back as its text."""
    writer = core_schema.plain_serializer_function_ser_schema(
        lambda value: getattr(value, "text", None) or _plain(value)
    )
    schema = core_schema.no_info_plain_validator_function(parse, serialization=writer)
    return GetPydanticSchema(lambda *_: dict(schema), lambda *_: dict(json_schema))


def _plain(value: Any) -> Any:
    return str(value) if isinstance(value, Prototype) else value


TEXT = {"type": "string"}
TEXT_OR_LIST = {"type": ["string", "array"], "items": TEXT}

Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$", max_length=100)]
RuleField = Annotated[Rule, parsed(_rule, RULE_TYPES)]
# An extent is never a word, so quotes round an item of a shape only protect it from YAML.
ShapeField = Annotated[Rule, parsed(lambda value: _rule(value, quotes=False), RULE_TYPES)]
DtypeRule = Annotated[Rule, parsed(_dtype_rule, TEXT)]
Dtype = Annotated[str, parsed(lambda text: dtypes.named(_text(text)), TEXT)]
Dtypes = Annotated[list[str], parsed(dtype_list, TEXT_OR_LIST)]
SignatureField = Annotated[Signature, parsed(lambda text: parse_signature(_text(text)), TEXT)]
PrototypeField = Annotated[Prototype, parsed(lambda text: parse_prototype(_text(text)), TEXT)]
Callable = Annotated[str, parsed(_callable, TEXT)]
Expression = Annotated[str, parsed(lambda text: _python(text, "eval"), TEXT)]
Equation = Annotated[str, parsed(_equation, TEXT)]
Statements = Annotated[str, parsed(lambda text: _python(text, "exec"), TEXT)]
Printed = Annotated[
    str, BeforeValidator(lambda value: _source(value.node, quotes=True) if isinstance(value, PlacedList) else value)
]
