"""Parameters from a Python signature, or from an operator's schema."""

import ast
import inspect
import re
from typing import Any

import torch

from opsheet.author.learn import guesses
from opsheet.author.learn.parameters import KEYWORD_ONLY, REQUIRED, VARIADIC, Parameter
from opsheet.spec.consistency import type_of
from opsheet.verify.tensors import NAMES

# Annotations are read as text, since those in quotes often name what was imported only for a type checker.
SEQUENCE = r"\b(list|tuple|sequence|iterable)\["
BY_TEXT = {
    "tensors": SEQUENCE + r"[\w.]*tensor",
    "tensor": r"tensor|\bparameter\b",
    "dtype": r"dtype|scalartype",
    "int": r"(?<![\w\[])(sym)?int\b|(optional|union)\[(sym)?int\b|_size_\w+_t",
    "float": r"(?<![\w\[])(float|number)\b|(optional|union)\[(float|number)\b",
    "ints": SEQUENCE + r"(sym)?int|\bsize\b",
    "bool": r"(?<!\[)\bbool\b|optional\[bool",
    "str": r"\bstr\b",
}
PLUMBING = ("device", "generator", "out")
OTHER_TYPES = re.compile(r"callable|dict\b|device|module\b|generator", re.IGNORECASE)


def from_signature(function: Any, source: ast.AST | None, *, builds: bool = False) -> list[Parameter]:
    found = inspect.signature(function).parameters.values()
    return [_parameter(each, source, builds) for each in found if each.kind is not each.VAR_KEYWORD]


def _parameter(given: inspect.Parameter, source: ast.AST | None, builds: bool) -> Parameter:
    annotation, default = given.annotation, _plain(given.default)
    text = annotation if isinstance(annotation, str) else inspect.formatannotation(annotation)
    found = Parameter(given.name, [], given.kind, default, builds=builds)
    found.nullable = default is None or bool(re.search(r"\bNone|Optional", text))
    if literal := re.search(r"Literal(\[[^\]]*\])", text):
        found.choices = [each for each in _literal(literal[1]) if each is not None]
    found.roles = _roles(found, "" if annotation is REQUIRED or text == "Any" else text, source)
    if given.kind is VARIADIC:
        found.roles = [] if builds else _variadic_roles(found)
    elif default is not None and default is not REQUIRED:
        found.roles = _fitting_default(found.roles, given.default)
    if fixed := re.search(r"[tT]uple\[int(, int)+\]", text):
        found.length = fixed[0].count("int")
    elif type_of(default) == "ints" and default and not guesses.AXIS.search(given.name):
        found.length = len(default)
    return found


def _roles(parameter: Parameter, annotation: str, source: ast.AST | None) -> list[str]:
    if parameter.default is None and parameter.name in PLUMBING:
        return []
    if parameter.choices:
        return [type_of(parameter.choices[0]) or "str"]
    if roles := _annotated(parameter.name, annotation):
        return roles
    # An annotation may be an alias that says nothing. Only a parameter that has to be given is then worth a search.
    is_open = not annotation if parameter.optional else not OTHER_TYPES.search(annotation)
    if is_open and (parameter.default is None or not parameter.optional):
        return guesses.unannotated_roles(parameter.name, source, builds=parameter.builds)
    return []


def _variadic_roles(parameter: Parameter) -> list[str]:
    of_sizes = parameter.roles[:1] == ["int"] or guesses.BY_NAME["ints"].search(parameter.name)
    return ["ints", "tensors"] if of_sizes else ["tensors", "ints"]


def _fitting_default(roles: list[str], default: Any) -> list[str]:
    """The default's type overrules the annotation, but a float may have a whole number as its default."""
    role = "dtype" if isinstance(default, torch.dtype) else type_of(_plain(default))
    if not role:
        return []
    return roles if roles[:1] == [role] or (role == "int" and roles[:1] == ["float"]) else [role]


def _literal(text: str) -> list[Any]:
    try:
        return list(ast.literal_eval(text))
    except (ValueError, SyntaxError):
        return []


def _annotated(name: str, text: str) -> list[str]:
    text = text.lower()
    roles = [role for role, pattern in BY_TEXT.items() if re.search(pattern, text)]
    if re.search(SEQUENCE, text) and not re.search(r"\||union", re.sub(r"\| none|, nonetype", "", text)):
        roles = [role for role in roles if role in ("tensors", "ints")]
    if OTHER_TYPES.search(text):
        return []
    if roles[:1] == ["tensor"]:
        stated = ["mask"] if "bool" in text else ["index"] if re.search(r"long|int\w*(\[|tensor)", text) else []
        return list(dict.fromkeys([*stated, *guesses.tensor_roles(name)]))
    return roles


def _plain(default: Any) -> Any:
    if isinstance(default, torch.dtype):
        return NAMES.get(default, default)
    return list(default) if isinstance(default, tuple) else default


def from_schema(schema: Any, *, first: str = "self") -> list[Parameter]:
    """`first` is what Python calls the tensor that the schema calls `self`."""
    parameters = []
    for argument in schema.arguments:
        name, text = first if argument.name == "self" else argument.name, str(argument.real_type)
        default = argument.default_value if argument.has_default_value() else REQUIRED
        roles = _annotated(name, text)
        # torch takes one number for a list of fixed length, and None for an empty one.
        if argument.N and roles == ["ints"] and default == []:
            default = None
        if argument.N and roles == ["ints"] and not guesses.AXIS.search(name):
            roles, default = ["int", "ints"], default[0] if isinstance(default, list) else default
        if "ScalarType" in text and default not in (None, REQUIRED):
            roles = []  # The schema gives it as a number.
        found = Parameter(name, roles, default=default, nullable="Optional" in text or default is None)
        found.kind = KEYWORD_ONLY if argument.kwarg_only else found.kind
        parameters.append(found)
    return parameters
