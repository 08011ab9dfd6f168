"""Rules as readers see them: the relation that a shape rule states, and a rule with its values put in."""

import ast
import copy
from typing import cast

from opsheet.rules.errors import RuleError
from opsheet.rules.rule import Rule, Scope
from opsheet.rules.values import TensorType, show


def relation(port: str, shape: Rule, *, counted: bool) -> str:
    """What an output's `shape` says, such as `out[dim] == 2 * x[dim]; all other axes equal`."""
    name, each = (f"{port}_i", " for every i") if counted else (port, "")
    match shape.tree:
        case ast.Call(ast.Name("replace"), [ast.Attribute(_, "shape"), dim, extent]):
            return f"{name}[{_brief(dim)}] == {_brief(extent)}{each}; all other axes equal"
        case ast.Call(ast.Name("remove"), [ast.Attribute(_, "shape") as source, dim]):
            return f"{name}.shape == {_brief(source)} without axis {_brief(dim)}{each}"
        case ast.Call(ast.Name("insert"), [ast.Attribute(_, "shape") as source, dim, extent]):
            return f"{name}.shape == {_brief(source)} with a new axis of {_brief(extent)} at {_brief(dim)}{each}"
        case ast.IfExp():
            return f"{name}.shape == ({shape.text}){each}"
    return f"{name}.shape == {shape.text}{each}"


def with_values(rule: Rule, scope: Scope) -> str:
    """The rule with numbers in place of names, such as `9 % 2 == 0`."""
    return Rule(cast(ast.expr, _Values(scope).visit(copy.deepcopy(rule.tree))), []).text


def _brief(node: ast.expr) -> str:
    return Rule(_Extents().visit(copy.deepcopy(node)), []).text


class _Extents(ast.NodeTransformer):
    """Shortens `x.shape[dim]` to `x[dim]`."""

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        match node.value:
            case ast.Attribute(ast.Name() as port, "shape"):
                node.value = port
        return node


class _Values(ast.NodeTransformer):
    def __init__(self, scope: Scope) -> None:
        self.scope = scope
        self.local: set[str] = set()

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.ListComp | ast.GeneratorExp):
            targets = (part for loop in node.generators for part in ast.walk(loop.target))
            self.local |= {part.id for part in targets if isinstance(part, ast.Name)}
        if isinstance(node, ast.Call):
            node.args = [self.visit(argument) for argument in node.args]  # type: ignore[misc]
            return node
        if isinstance(node, ast.Name | ast.Attribute | ast.Subscript) and (text := self.value_of(node)):
            return ast.Name(text, ast.Load())
        return self.generic_visit(node)

    def value_of(self, node: ast.expr) -> str:
        if any(isinstance(part, ast.Name) and part.id in self.local for part in ast.walk(node)):
            return ""
        try:
            value = Rule(node, [])(self.scope)
        except RuleError:
            return ""
        text = show(value)
        return f"({text})" if " " in text and not isinstance(value, list | str | TensorType) else text
