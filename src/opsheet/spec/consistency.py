"""Check that the parts of a spec agree with one another, and fill in what the signature implies."""

import ast
import builtins
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from opsheet.findings import Place, did_you_mean
from opsheet.rules import Rule, Symbolic, dtypes
from opsheet.rules.functions import CONSTANTS
from opsheet.rules.parse import RUN, parse_python
from opsheet.spec.fields import Part
from opsheet.spec.operator import Form

Faults = Iterator[tuple[Place, str]]

PYTHON_NAMES = ("torch", "math", "reference", "module")
SCALARS = {bool: "bool", int: "int", Symbolic: "int", float: "float", str: "str"}


def type_of(value: Any) -> str | None:
    """The narrowest argument type of a value."""
    if not isinstance(value, list):
        return SCALARS.get(type(value))
    kinds = set(map(type_of, value))
    lists = {"ints": {"int"}, "floats": {"int", "float"}, "int_lists": {"ints"}}
    return next((kind for kind, items in lists.items() if kinds <= items), None)


def has_type(value: Any, types: list[str]) -> bool:
    kind = type_of(value)
    wider = {"int": "float", "ints": "floats", "str": "dtype" if value in dtypes.DTYPES else ""}
    return kind in types or wider.get(kind or "") in types


@lru_cache(maxsize=4096)
def python_names(source: str) -> list[str]:
    """The names that a piece of Python takes from outside."""
    nodes = list(ast.walk(parse_python(source)))
    own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    own |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    return list(dict.fromkeys(node.id for node in nodes if isinstance(node, ast.Name) and node.id not in own))


def faults_of(form: Form, folder: Path) -> Faults:
    yield from _signature(form)
    yield from _arguments(form)
    yield from _patterns(form)
    yield from _names(form)
    spec = form.spec
    for key in ("reference", "implementation"):
        file = (getattr(spec, key) or "").rpartition(":")[0]
        if file and not (folder / file).is_file():
            near = did_you_mean(file, (path.name for path in folder.glob("*.py")))
            yield spec.place(key), f"there is no file `{file}` beside the spec{near}"
    for interface in spec.interfaces:
        names = [parameter.name for parameter in interface.prototype.parameters]
        for name in (name for name in interface.parameters if name not in names):
            yield _key(interface, "parameters", name), f"`{name}` is not in the prototype{did_you_mean(name, names)}"


def _key(part: Part, *path: str) -> Place:
    node = part.node.find(*path)
    return node.key or node.mark


def _signature(form: Form) -> Faults:
    spec, signature = form.spec, form.spec.signature
    passed = dict.fromkeys(spec.inputs, "inputs") | {n: "arguments" for n, a in spec.arguments.items() if not a.value}
    missing = [name for name in signature.parameters if name not in passed and name not in spec.arguments]
    for name, section in passed.items():
        if name not in signature.parameters:
            hint = did_you_mean(name, missing)
            missing = [other for other in missing if f"`{other}`" not in hint]
            yield _key(spec, section, name), f"`{name}` is not in the signature{hint}"
    for name in missing:
        yield spec.place("signature"), f"`{name}` is in the signature, but is neither an input nor an argument"
    for section, others in (("arguments", spec.inputs), ("let", spec.inputs | spec.arguments)):
        for name in (name for name in getattr(spec, section) if name in others):
            yield _key(spec, section, name), f"the name `{name}` is already an input or an argument"
    for name, port in spec.inputs.items():
        port.list = port.list or name == signature.variadic
        port.nullable = port.nullable or name in signature.defaults
        if signature.defaults.get(name) is not None:
            yield spec.place("signature"), f"`{name}` is an input, so its default can only be None"


def _arguments(form: Form) -> Faults:
    spec, defaults = form.spec, form.spec.signature.defaults
    for name, argument in spec.arguments.items():
        given = [*(argument.choices or []), *([defaults[name]] if name in defaults else [])]
        argument.nullable = argument.nullable or None in given
        argument.type = argument.type or list(dict.fromkeys(filter(None, map(type_of, given))))  # type: ignore[arg-type]
        if name == spec.signature.variadic:
            argument.type = ["floats" if "float" in "".join(argument.type) else "ints"]
        if argument.value and name in spec.signature.parameters:
            yield argument.place("value"), f"`{name}` has a `value`, so it cannot be in the signature too"
        if not argument.type and not argument.value:
            yield _key(spec, "arguments", name), f"`{name}` needs a `type`"
        types: list[str] = list(argument.type)
        offers = [(spec.place("signature"), "default", [defaults.get(name)])]
        offers += [(argument.place("choices"), "choice", argument.choices or [])]
        offers += [(spec.place("sample", name), "sample", spec.sample.get(name, []))]
        for place, role, values in offers:
            # A choice may be for each item of a list.
            allowed = types + [kind.removesuffix("s") for kind in types if role == "choice"]
            for value in (value for value in values if value is not None and not has_type(value, allowed)):
                yield place, f"the {role} {value!r} of `{name}` is not of type {' or '.join(types)}"


def _patterns(form: Form) -> Faults:
    spec = form.spec
    runs: set[str] = set()
    for port, items in form.patterns.items():
        place = spec.place("inputs", port, "shape")
        fresh = {item.name for item in items if item.name and item.run} - runs
        runs |= fresh
        if len(fresh) > 1:
            yield place, "a pattern can bind only one new run of axes"
        for item in (item for item in items if item.name and item.run != form.bound_names[item.name]):
            yield place, f"`{item.name}` is used both as one extent and as a run of axes"
    for name, values in spec.sample.items():
        known = [*form.bound_names, *spec.arguments, *spec.inputs]
        wanted = "ints" if form.bound_names.get(name, True) else "int"
        if name not in known:
            yield _key(spec, "sample", name), f"`{name}` is not an extent or an argument{did_you_mean(name, known)}"
        elif name not in spec.arguments and any(type_of(value) != wanted or "-" in str(value) for value in values):
            yield spec.place("sample", name), f"`{name}` takes {'shapes' if wanted == 'ints' else 'extents'}"


def _names(form: Form) -> Faults:
    spec = form.spec
    defined = {*spec.inputs, *spec.arguments, *spec.let, *form.bound_names, "compute"}
    for place, rule, indexed in rules_of(form):
        yield from _undefined(place, rule.names, defined | {"i"} if indexed else defined, CONSTANTS)
        if not indexed and "i" not in {*defined, *rule.names} and "i" in form.needs(rule):
            yield place, "this rule uses a `let` name that needs `i`, which only a port with a `count` has"
    for name, rule in form.definitions.items():
        if name in form.needs(rule):
            place = spec.place("let", name) if name in spec.let else spec.place("arguments", name, "value")
            yield place, f"`{name}` is defined in terms of itself"
    code = [(law.place("holds"), law.holds, {*defined, *spec.outputs}) for law in spec.laws]
    code += [(port.place("prepare"), port.prepare, defined) for port in spec.inputs.values() if port.prepare]
    for place, source, names in code:
        yield from _undefined(place, python_names(source), {*names, *PYTHON_NAMES}, vars(builtins))
    for example in spec.examples:
        symbols = {name for each in example.inputs.values() for name in each.shape.names}
        for key in ("output", "parameter_count"):
            if claim := getattr(example, key):
                yield from _undefined(example.place(key), claim.names, symbols | set(example.inputs), {})


def _undefined(place: Place, used: Iterable[str], defined: set[str], built_in: dict[str, Any]) -> Faults:
    for name in (name for name in used if name not in defined and name not in built_in):
        hint = did_you_mean(name, [*defined, *CONSTANTS, "True", "False", "None"])
        yield place, "no input's pattern has a `...`" if name == RUN else f"nothing defines `{name}`{hint}"


@lru_cache(maxsize=256)
def rules_of(form: Form) -> list[tuple[Place, Rule, bool]]:
    """Every rule about a call, with its place, and whether it may use the index `i`."""
    return list(_rules_of(form))


def _rules_of(form: Form) -> Iterator[tuple[Place, Rule, bool]]:
    spec = form.spec
    limits = [each for port in spec.inputs.values() for each in (port.rank, port.values) if each]
    ports = [*spec.inputs.values(), *spec.outputs.values(), *(spec.parameters or {}).values()]
    for part in (*ports, *limits, *spec.arguments.values(), *spec.constraints, *spec.laws):
        for key, rule in vars(part).items():
            if isinstance(rule, Rule) and rule.names != ["unknown"]:
                yield part.place(key), rule, key in ("shape", "dtype") and bool(vars(part).get("count"))
    for name, rule in spec.let.items():
        yield spec.place("let", name), rule, True
    if form.when:
        yield spec.place("when"), form.when, False
