"""Change one claim of a spec by machine."""

import ast
import copy
import json
from typing import NamedTuple

from opsheet.findings import Place
from opsheet.rules import Rule, dtypes
from opsheet.spec import read_operator
from opsheet.spec.reading import read_tree

REMOVED = "(removed)"
SWAPS = {ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Add: ast.Sub, ast.Sub: ast.Add}


class Mutant(NamedTuple):
    family: str
    place: Place
    value: object
    declared: bool = False
    """Whether the claim has `enforced: false`, so that a narrower one is still true."""


def mutants_of(operator):
    found = (mutant for form in operator.forms for mutant in (*_limits(form), *_results(form), *_behaviour(form)))
    return list({(mutant.place, repr(mutant.value)): mutant for mutant in found}.values())


def mutated(operator, mutant):
    """The operator with the change, or None if that is no longer a valid spec."""
    root = read_tree(operator.path, [], {})
    return read_operator(operator.path, json.dumps(_data(root, mutant)).replace("Infinity", ".inf"))[0]


def _data(node, mutant, key=""):
    if node.place == mutant.place:
        return mutant.value
    if isinstance(node.value, dict):
        pairs = {name: _data(child, mutant, name) for name, child in node.value.items()}
        return {name: value for name, value in pairs.items() if value is not REMOVED}
    if isinstance(node.value, list):
        return [item for child in node.value if (item := _data(child, mutant)) is not REMOVED]
    return node.text if key == "prints" else node.value


def _at(part, *path):
    return part.node.find(*path).place


def _limits(form):
    spec = form.spec
    bounded = [(port.rank, port.enforced) for port in spec.inputs.values() if port.rank]
    for part, enforced in bounded + [(each, each.enforced) for each in spec.arguments.values() if not each.value]:
        for side in ("min", "max"):
            if (rule := getattr(part, side)) and isinstance(part.node.value, dict):
                for step in ("+ 1", "- 1"):
                    yield Mutant("bound ±1", _at(part, side), f"({rule.text}) {step}", not (enforced and spec.enforced))
    for argument in spec.arguments.values():
        if argument.choices and len(argument.choices) > 1 and argument.type != ["dtype"]:
            yield Mutant("dropped choice", _at(argument, "choices"), argument.choices[:-1], not argument.enforced)
    for constraint in spec.constraints:
        declared = not (constraint.enforced and spec.enforced)
        yield Mutant("dropped constraint", constraint.node.place, REMOVED, declared)
        for text in _rewritten(constraint.require):
            yield Mutant("changed constraint", _at(constraint, "require"), text, declared)


def _results(form):
    spec = form.spec
    rules = [(_at(spec, "let", name), rule) for name, rule in spec.let.items()]
    for port in (*spec.outputs.values(), *(spec.parameters or {}).values()):
        rules += [(_at(port, key), rule) for key in ("shape", "count") if (rule := getattr(port, key))]
    for place, rule in rules:
        yield from (Mutant("changed formula", place, text) for text in _rewritten(rule))
    for port in spec.outputs.values():
        if port.dtype.text in dtypes.DTYPES:
            yield Mutant("dtype", _at(port, "dtype"), "int32" if port.dtype.text == "int64" else "int64")
        if port.memory:
            yield Mutant("memory", _at(port, "memory"), "view" if port.memory == "copy" else "copy")


def _behaviour(form):
    spec = form.spec
    for name, default in spec.signature.defaults.items():
        if isinstance(default, int) and f"{name}={default}" in spec.signature.text:
            other = not default if isinstance(default, bool) else default + 1
            text = spec.signature.text.replace(f"{name}={default}", f"{name}={other}")
            yield Mutant("default", _at(spec, "signature"), text)
    listed = [(_at(spec, "dtypes"), spec.dtypes)] + [(_at(port, "dtype"), port.dtype) for port in spec.inputs.values()]
    for place, names in listed:
        if isinstance(names, list):
            yield from [Mutant("dtype", place, names[:-1])] * (len(names) > 1)
            yield from (Mutant("dtype", place, [*names, n]) for n in [n for n in dtypes.DTYPES if n not in names][-1:])
    if spec.derivatives is not None:
        yield Mutant("derivatives", _at(spec, "derivatives"), 0 if spec.derivatives else 1)


def _rewritten(rule):
    """The rule with one operator, rounding or number changed."""
    for index in range(len(list(ast.walk(rule.tree)))):
        root = ast.Expression(copy.deepcopy(rule.tree))
        node = list(ast.walk(root.body))[index]
        match node:
            case ast.BinOp(left, ast.FloorDiv(), right):
                node.left, node.op, node.right = ast.Constant(0), ast.Add(), _ceil(left, right)
            case ast.Call(ast.Name("ceil") as function):
                function.id = "floor"
            case ast.BinOp(_, operator, right) if type(operator) in SWAPS and isinstance(right, ast.Constant):
                node.op = SWAPS[type(operator)]()
            case ast.Compare(_, [operator, *rest]) if type(operator) in SWAPS:
                node.ops = [SWAPS[type(operator)](), *rest]
            case ast.Constant(number) if type(number) is int:
                node.value += 1
            case _:
                continue
        yield Rule(root.body, []).text


def _ceil(top, bottom):
    return ast.Call(ast.Name("ceil"), [ast.BinOp(top, ast.Div(), bottom)], [])
