"""A checked tree to a function of a scope. The function can reach only the scope and the language's own functions."""

import ast
import time
import warnings
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from opsheet.rules import arithmetic
from opsheet.rules.errors import PastLimit
from opsheet.rules.functions import FUNCTIONS

MAX_STEPS = 1_000_000
MAX_SECONDS = 2
UNTIMED_STEPS = 500
GUARDED = {ast.Mult: "multiply", ast.Div: "divide", ast.Mod: "modulo", ast.Pow: "power"}


def _walk(scope: Any, items: Any) -> Iterable[Any]:
    scope.steps += len(items) + 1
    return items if scope.steps < UNTIMED_STEPS else _walk_timed(scope, items)


def _walk_timed(scope: Any, items: Any) -> Iterator[Any]:
    scope.deadline = scope.deadline or time.process_time() + MAX_SECONDS
    for item in items:
        if scope.steps > MAX_STEPS or time.process_time() > scope.deadline:
            raise PastLimit(f"comprehensions run past the limit of {MAX_STEPS:,} steps or {MAX_SECONDS} s")
        yield item


def _keep(scope: Any, item: Any) -> Any:
    """Charge for a list that a comprehension is about to keep, before many of them fill the memory."""
    if type(item) is list or type(item) is str:
        scope.steps += len(item)
    return item


NAMESPACE: dict[str, Any] = {
    "__builtins__": {},
    "walk": _walk,
    "keep": _keep,
    **{name: getattr(arithmetic, name) for name in [*GUARDED.values(), "ceil_divide", "sized"]},
    **{f"call_{name}": function for name, (function, _, _) in FUNCTIONS.items()},
}


def compile_tree(tree: ast.expr) -> Callable[[Any], Any]:
    with warnings.catch_warnings(action="ignore"):
        code = compile(f"lambda scope: {_source(tree, frozenset())}", "<rule>", "eval")
    return eval(code, NAMESPACE)  # type: ignore[no-any-return]


def _source(node: ast.AST | None, local: frozenset[str]) -> str:
    """Python for one node. Names from the rule appear only as quoted keys, or behind a prefix."""

    def part(child: ast.AST | None) -> str:
        return _source(child, local)

    match node:
        case None:
            return ""
        case ast.Name(name):
            return f"local_{name}" if name in local else f"scope[{name!r}]"
        case ast.Constant():
            return f"({ast.unparse(node)})"
        case ast.Attribute(port, name):
            return f"{part(port)}.{name}"
        case ast.Subscript(items, index):
            return f"{part(items)}[{part(index)}]"
        case ast.Slice(lower, upper, step):
            return f"{part(lower)}:{part(upper)}:{part(step)}"
        case ast.Starred(items):
            return f"*{part(items)}"
        case ast.List(entries):
            return f"[{', '.join(map(part, entries))}]"
        case ast.Tuple(entries):
            return f"({', '.join(map(part, entries))},)" if entries else "()"
        case ast.BinOp(left, operator, right) if type(operator) in GUARDED:
            return f"{GUARDED[type(operator)]}({part(left)}, {part(right)})"
        case ast.BinOp(left, operator, right):
            return f"({part(left)} {SIGNS[type(operator)]} {part(right)})"
        case ast.UnaryOp(sign, operand):
            return f"({SIGNS[type(sign)]} {part(operand)})"
        case ast.BoolOp(connective, values):
            return "(" + f" {SIGNS[type(connective)]} ".join(map(part, values)) + ")"
        case ast.Compare(left, operators, others):
            rest = "".join(f" {SIGNS[type(sign)]} {part(other)}" for sign, other in zip(operators, others, strict=True))
            return f"({part(left)}{rest})"
        case ast.IfExp(test, then, otherwise):
            return f"({part(then)} if {part(test)} else {part(otherwise)})"
        case ast.Call(ast.Name("ceil"), [ast.BinOp(left, ast.Div(), right)]):
            return f"ceil_divide({part(left)}, {part(right)})"
        case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp() as items]):
            # Lazy, so that a later item which cannot be evaluated does not hide an earlier answer.
            element, loops = _comprehension(items, local)
            return f"call_{name}({element}{loops})"
        case ast.Call(ast.Name(name), arguments):
            return f"call_{name}({', '.join(map(part, arguments))})"
    assert isinstance(node, ast.ListComp | ast.GeneratorExp)
    element, loops = _comprehension(node, local)
    return f"[{element}{loops}]" if _is_number(node.elt) else f"sized([keep(scope, {element}){loops}])"


def _is_number(node: ast.expr) -> bool:
    """True only of what cannot be a list, so that the limit on steps is all the limit that a list of these needs."""
    match node:
        case ast.BinOp(_, ast.Sub() | ast.FloorDiv() | ast.Mod() | ast.Div()) | ast.Compare() | ast.UnaryOp():
            return True
        case ast.BinOp(left, ast.Add(), right):
            return _is_number(left) or _is_number(right)
        case ast.IfExp(_, then, otherwise):
            return _is_number(then) and _is_number(otherwise)
    return isinstance(node, ast.Constant) and not isinstance(node.value, str)


def _comprehension(node: ast.ListComp | ast.GeneratorExp, local: frozenset[str]) -> tuple[str, str]:
    loops = ""
    for loop in node.generators:
        items = _source(loop.iter, local)
        local |= {part.id for part in ast.walk(loop.target) if isinstance(part, ast.Name)}
        loops += f" for {_source(loop.target, local)} in walk(scope, {items})"
        loops += "".join(f" if {_source(test, local)}" for test in loop.ifs)
    return _source(node.elt, local), loops


SIGNS: dict[type, str] = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.FloorDiv: "//",
    ast.USub: "-",
    ast.Not: "not",
    ast.And: "and",
    ast.Or: "or",
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
    ast.Is: "is",
    ast.IsNot: "is not",
}
