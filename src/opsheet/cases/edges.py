"""The conditions under which one part of a constraint decides it, and does so by the narrowest margin.

For `a < b or c`, the constraint only just holds on `a == b - 1 and not c`, and only just fails on `a == b and not c`.
A wrong sign or a number that is off by one shows on such calls, and on no others.
"""

import ast
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice, pairwise

from opsheet.rules import Rule, RuleError, parse_rule
from opsheet.spec import Form

MAX_EDGES = 12
# What the left side exceeds the right one by, where the comparison only just holds and where it only just fails.
MARGINS: dict[type, tuple[list[int], list[int]]] = {
    ast.Lt: ([-1], [0]),
    ast.LtE: ([0], [1]),
    ast.GtE: ([0], [-1]),
    ast.Gt: ([1], [0]),
    ast.Eq: ([0], [-1, 1]),
    ast.NotEq: ([-1, 1], [0]),
}


@lru_cache(maxsize=1024)
def edges_of(form: Form, rule: Rule, *, holding: bool) -> list[Rule]:
    found = []
    for node in islice(_edges(form, rule.tree, holding), MAX_EDGES):
        try:
            found.append(parse_rule(Rule(node, []).text))
        except RuleError:  # It has grown past a limit of the language.
            continue
    return found


def _edges(form: Form, node: ast.expr, holding: bool) -> Iterator[ast.expr]:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            yield from _edges(form, operand, not holding)
        case ast.BoolOp(connective, parts):
            for part in parts:
                others = [_is(other, isinstance(connective, ast.And)) for other in parts if other is not part]
                yield from (ast.BoolOp(ast.And(), [edge, *others]) for edge in _edges(form, part, holding))
        case ast.IfExp(test, then, otherwise):
            for taken, branch in ((True, then), (False, otherwise)):
                yield from (ast.BoolOp(ast.And(), [_is(test, taken), edge]) for edge in _edges(form, branch, holding))
        case ast.Call(ast.Name("all" | "any"), [ast.GeneratorExp(item, loops) | ast.ListComp(item, loops)]):
            for edge in _edges(form, item, holding):
                yield ast.Call(ast.Name("any"), [ast.GeneratorExp(edge, loops)], [])
        case ast.Compare(left, [_, _, *_] as signs, others):
            links = [ast.Compare(a, [sign], [b]) for (a, b), sign in zip(pairwise([left, *others]), signs, strict=True)]
            yield from _edges(form, ast.BoolOp(ast.And(), [*links]), holding)
        case ast.Compare(left, [sign], [right]) if _is_about_integers(form, node):
            for margin in MARGINS[type(sign)][0 if holding else 1]:
                yield ast.Compare(left, [ast.Eq()], [ast.BinOp(right, ast.Add(), ast.Constant(margin))])
        case _:
            yield _is(node, holding)


def _is(node: ast.expr, true: bool) -> ast.expr:
    return node if true else ast.UnaryOp(ast.Not(), node)


def _is_about_integers(form: Form, node: ast.Compare) -> bool:
    """As far as its text shows: two sides that are only said to be equal may be shapes or words."""
    names = form.needs(parse_rule(Rule(node, []).text))
    if any(form.spec.arguments[name].type == ["float"] for name in names if name in form.spec.arguments):
        return False
    if isinstance(node.ops[0], ast.Eq | ast.NotEq):
        return isinstance(right := node.comparators[0], ast.Constant) and type(right.value) is int
    return type(node.ops[0]) in MARGINS
