"""Conditions that a spec implies without stating them, and on either side of which it may be wrong."""

import ast
from collections.abc import Iterator

from opsheet.cases.case import Judge
from opsheet.rules import Rule, parse_rule
from opsheet.spec import Form
from opsheet.spec.consistency import rules_of

JUST_PAST = {ast.Lt: 0, ast.LtE: 1, ast.GtE: -1, ast.Gt: 0}


def branches(form: Form) -> list[Rule]:
    """The conditions within rules. `min(N, 64)` holds one too."""
    tests: list[ast.expr] = []
    for node in (node for _, rule, _ in rules_of(form) for node in ast.walk(rule.tree)):
        match node:
            case ast.IfExp(test):
                tests.append(test)
            case ast.Call(ast.Name("min" | "max"), [a, b]):
                tests.append(ast.Compare(a, [ast.Gt()], [b]))
    return [parse_rule(Rule(test, []).text) for test in tests]


def conjuncts(rule: Rule) -> list[Rule]:
    tree = rule.tree
    parts = tree.values if isinstance(tree, ast.BoolOp) and isinstance(tree.op, ast.And) else [tree]
    return [parse_rule(Rule(part, []).text) for part in parts]


def near_misses_of_rivals(judge: Judge) -> Iterator[Rule]:
    """The calls that an earlier variant would take but for one part of its `when`."""
    for rival in judge.operator.forms[: judge.index]:
        if rival in judge.twins and rival.when and isinstance(tree := rival.when.tree, ast.BoolOp):
            for part in tree.values if isinstance(tree.op, ast.And) else []:
                for miss in _misses(part):
                    parts = [miss if each is part else each for each in tree.values]
                    yield parse_rule(Rule(ast.BoolOp(ast.And(), parts), []).text)


def _misses(condition: ast.expr) -> Iterator[ast.expr]:
    """Ways for it to be false: in any way, and where it holds a number, by as little as can be."""
    yield ast.UnaryOp(ast.Not(), condition)
    match condition:
        case ast.Compare(ast.BinOp(_, ast.Mod(), ast.Constant(int(step))) as rest, [ast.Eq()], [ast.Constant(0)]):
            yield ast.Compare(rest, [ast.Eq()], [ast.Constant(max(step // 2, 1))])
        case ast.Compare(left, [sign], [ast.Constant(int(limit))]) if type(sign) in JUST_PAST:
            yield ast.Compare(left, [ast.Eq()], [ast.Constant(limit + JUST_PAST[type(sign)])])
