"""How far a call is from satisfying a rule, as a number that falls to 0 as the call gets closer."""

import ast
import math
from collections.abc import Callable, Iterable
from typing import Any

from opsheet.rules import Rule, Scope
from opsheet.rules.rule import FAULTS
from opsheet.spec import Form

Distance = Callable[[Scope], float]

FALSE, UNKNOWN = 3.0, 12.0
"""The distances of what is simply false, and of what cannot be evaluated."""
OPPOSITES: dict[type, type] = {ast.Eq: ast.NotEq, ast.Lt: ast.GtE, ast.Gt: ast.LtE, ast.In: ast.NotIn}
OPPOSITES |= {b: a for a, b in OPPOSITES.items()}


def distance_to(form: Form, node: ast.expr, *, wanted: bool = True) -> Distance:
    """The distance from the node's being `wanted`."""
    measure = _measure(form, node, wanted)

    def guarded(scope: Scope) -> float:
        try:
            return measure(scope)
        except FAULTS:
            return UNKNOWN

    return guarded


def _measure(form: Form, node: ast.expr, wanted: bool) -> Distance:
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return _measure(form, operand, not wanted)
        case ast.Name(name) if name in form.spec.let:
            return _measure(form, form.spec.let[name].tree, wanted)
        case ast.BoolOp(connective, values):
            parts, join = [distance_to(form, each, wanted=wanted) for each in values], _join(connective, wanted)
            return lambda scope: join(part(scope) for part in parts)
        case ast.Compare(left, [_, _, *_] as operators, others):
            pairs = zip([left, *others], operators, others, strict=False)
            return _measure(form, ast.BoolOp(ast.And(), [ast.Compare(a, [sign], [b]) for a, sign, b in pairs]), wanted)
        case ast.Compare(left, [sign], [right]) if type(sign) in OPPOSITES:
            kind, a, b = type(sign) if wanted else OPPOSITES[type(sign)], _value(left), _value(right)
            return lambda scope: _between(kind, a(scope), b(scope))
        case ast.IfExp(test, then, otherwise):
            chosen, first, second = _value(test), _measure(form, then, wanted), _measure(form, otherwise, wanted)
            return lambda scope: first(scope) if chosen(scope) else second(scope)
        case ast.Call(ast.Name("all" | "any" as name), [ast.GeneratorExp() | ast.ListComp() as items]):
            return _over_items(form, items, _join(ast.And() if name == "all" else ast.Or(), wanted), wanted)
    value = _value(node)
    return lambda scope: 0.0 if bool(value(scope)) == wanted else FALSE


def _join(connective: ast.boolop, wanted: bool) -> Callable[[Iterable[float]], float]:
    return sum if isinstance(connective, ast.And) == wanted else lambda parts: min(parts, default=FALSE)


def _over_items(
    form: Form, items: ast.GeneratorExp | ast.ListComp, join: Callable[[Iterable[float]], float], wanted: bool
) -> Distance:
    names = [part.id for loop in items.generators for part in ast.walk(loop.target) if isinstance(part, ast.Name)]
    rows = _value(ast.ListComp(ast.List([ast.Name(name) for name in names]), items.generators))
    each = distance_to(form, items.elt, wanted=wanted)
    return lambda scope: join(each(scope.fork(**dict(zip(names, row, strict=True)))) for row in rows(scope))


def _value(node: ast.expr) -> Callable[[Scope], Any]:
    return Rule(node, []).function


def _between(kind: type, a: Any, b: Any) -> float:
    if kind in (ast.NotEq, ast.NotIn):
        return FALSE if (a == b if kind is ast.NotEq else a in b) else 0.0
    if kind is ast.In:
        return 0.0 if a in b else min((_between(ast.Eq, a, item) for item in b), default=FALSE)
    if kind is ast.Eq and isinstance(a, list) and isinstance(b, list):
        return FALSE * abs(len(a) - len(b)) + sum(_between(kind, x, y) for x, y in zip(a, b, strict=False))
    if kind is ast.Eq and not (hasattr(a, "real") and hasattr(b, "real")):
        return 0.0 if a == b else FALSE
    short = abs(a - b) if kind is ast.Eq else a - b if kind in (ast.Lt, ast.LtE) else b - a
    return 0.0 if short < 0 or (short == 0 and kind not in (ast.Lt, ast.Gt)) else 0.5 + math.log1p(short)
