"""An operator's parsed rules as JSON data, for the interpreter in the browser (`assets/rules.js`).

A rule is a tree of lists, each of which starts with its operation. A string is a name, and a number an integer.
"""

import ast
import copy
import re
from typing import Any

from opsheet.resolve import Claim, domain_of
from opsheet.rules import Rule, dtypes
from opsheet.rules.evaluate import SIGNS
from opsheet.spec import Form, Operator
from opsheet.spec.ports import Argument, Input, Output, Parameter

OPERATIONS = SIGNS | {ast.Mult: "*", ast.Div: "/", ast.Mod: "%", ast.Pow: "**"}
SAFE_INTEGER = 2**53
Data = dict[str, Any]


def rulebook(operator: Operator) -> list[Data]:
    """One entry for each form. A key whose value would be None, False or empty is left out."""
    return [_form(form) for form in operator.forms]


def literal(value: Any) -> Any:
    """JSON cannot tell 1 from 1.0, nor hold large integers or infinities."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, int):
        return value if abs(value) < SAFE_INTEGER else ["int", str(value)]
    if isinstance(value, float):
        return ["float", repr(value).replace("inf", "Infinity")]
    return ["list", *map(literal, value)] if isinstance(value, list) else ["str", value]


def tree(node: ast.AST | None) -> Any:
    match node:
        case None:
            return None
        case ast.Name(name):
            return name
        case ast.Constant(value):
            return literal(value)
        case ast.Attribute(port, name):
            return [".", tree(port), name]
        case ast.Subscript(items, ast.Slice(lower, upper, step)):
            return ["slice", *map(tree, (items, lower, upper, step))]
        case ast.Subscript(items, index):
            return ["item", tree(items), tree(index)]
        case ast.Starred(items):
            return ["star", tree(items)]
        case ast.List(entries) | ast.Tuple(entries):
            return ["list", *map(tree, entries)]
        case ast.BinOp(left, operator, right):
            return [OPERATIONS[type(operator)], tree(left), tree(right)]
        case ast.UnaryOp(sign, operand):
            return ["not" if isinstance(sign, ast.Not) else "negate", tree(operand)]
        case ast.BoolOp(connective, values):
            return [OPERATIONS[type(connective)], *map(tree, values)]
        case ast.Compare(left, signs, others):
            return [
                "compare",
                tree(left),
                *([OPERATIONS[type(s)], tree(o)] for s, o in zip(signs, others, strict=True)),
            ]
        case ast.IfExp(test, then, otherwise):
            return ["if", *map(tree, (test, then, otherwise))]
        case ast.Call(ast.Name(name), arguments):
            return ["call", name, *map(tree, arguments)]
    assert isinstance(node, ast.ListComp | ast.GeneratorExp)
    loops = ([tree(loop.target), tree(loop.iter), *map(tree, loop.ifs)] for loop in node.generators)
    return ["for" if isinstance(node, ast.ListComp) else "lazy", tree(node.elt), *loops]


def _rule(rule: Rule | None) -> list[Any] | None:
    """In a list of its own, so that a rule such as `0` or `None` is not taken for a missing one."""
    return [tree(rule.tree)] if rule else None


def _present(**fields: Any) -> Data:
    return {key: value for key, value in fields.items() if value}


def _form(form: Form) -> Data:
    spec, signature = form.spec, form.spec.signature
    return _present(
        title=form.title,
        when=_rule(form.when),
        condition=form.when and form.when.text,
        names=list(signature.parameters),
        defaults={name: literal(value) for name, value in signature.defaults.items()},
        variadic=signature.variadic,
        inputs={name: _input(form, name, port) for name, port in spec.inputs.items()},
        arguments={name: _argument(argument) for name, argument in spec.arguments.items()},
        definitions={name: _rule(rule) for name, rule in form.definitions.items()},
        indexed=[name for name, rule in spec.let.items() if "i" in form.needs(rule)],
        claims=[_claim(claim) for claim in domain_of(form).claims],
        outputs=[_result(name, port) for name, port in spec.outputs.items()],
        parameters=[_result(name, each) for name, each in (spec.parameters or {}).items()],
        dtypes=dtypes.preferred(spec.dtypes or []),
    )


def _input(form: Form, name: str, port: Input) -> Data:
    items = [_present(rule=_rule(item.rule), name=item.name, run=item.run) for item in form.patterns.get(name, [])]
    dtype = port.dtype if isinstance(port.dtype, str) else dtypes.preferred(port.dtype)
    limits = port.values and port.values.min and port.values.max and [_rule(port.values.min), _rule(port.values.max)]
    return _present(dtype=dtype, list=port.list, nullable=port.nullable, pattern=items, limits=limits)


def _argument(argument: Argument) -> Data:
    choices = argument.choices and literal(argument.choices)
    return {"type": argument.type} | _present(
        nullable=argument.nullable, length=_rule(argument.length), choices=choices
    )


def _result(name: str, part: Output | Parameter) -> Data:
    unknown = isinstance(part, Output) and part.unknown
    rules = {key: _rule(getattr(part, key, None)) for key in ("when", "count", "dtype")}
    return _present(name=name, shape=None if unknown else _rule(part.shape), **rules)


def _claim(claim: Claim) -> Data:
    said = {"kind": claim.kind, "subject": claim.subject, "detail": claim.detail, "text": claim.text}
    blanks = claim.rule and _Blanks().pieces(claim.rule)
    return said | _present(code=claim.code, rule=_rule(claim.rule), blanks=blanks, declared=not claim.enforced)


class _Blanks(ast.NodeTransformer):
    """Cuts a rule's text at the names and extents whose values a message puts in."""

    def __init__(self) -> None:
        self.blanks: list[ast.expr] = []

    def pieces(self, rule: Rule) -> list[Any]:
        """Text, and between the pieces of text a blank: its own text and its tree."""
        loops = (node for node in ast.walk(rule.tree) if isinstance(node, ast.comprehension))
        self.local = {name for loop in loops for name in _names(loop.target)}
        # A string in a rule is printed with this character escaped, so it cannot be confused with a blank.
        parts = re.split("\0(\\d+)\0", Rule(self.visit(copy.deepcopy(rule.tree)), []).text)
        return [self.blank(int(part)) if index % 2 else part for index, part in enumerate(parts)]

    def blank(self, number: int) -> list[Any]:
        return [Rule(self.blanks[number], []).text, tree(self.blanks[number])]

    def visit(self, node: ast.AST) -> Any:
        if isinstance(node, ast.Call):
            node.args = [self.visit(argument) for argument in node.args]
            return node
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and not self.local & _names(node):
            self.blanks.append(node)
            return ast.Name(f"\0{len(self.blanks) - 1}\0", ast.Load())
        return self.generic_visit(node)


def _names(node: ast.AST) -> set[str]:
    return {part.id for part in ast.walk(node) if isinstance(part, ast.Name)}
