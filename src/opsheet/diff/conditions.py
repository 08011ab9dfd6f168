"""The conditions inside a form's rules, cut into terms that a search can satisfy one by one."""

import ast
from collections.abc import Iterator

from opsheet.cases.dice import Dice
from opsheet.rules import Rule, parse_rule
from opsheet.spec import Form
from opsheet.spec.consistency import rules_of


def rules_about_calls(form: Form) -> list[Rule]:
    about_laws = {law.place("when") for law in form.spec.laws}
    return list(dict.fromkeys(rule for place, rule, _ in rules_of(form) if place not in about_laws))


def conditions_in(rule: Rule) -> Iterator[ast.expr]:
    """Each comparison and each `and` or `or`, but for those that need a comprehension's names or the index `i`."""
    for node in ast.walk(rule.tree):
        if isinstance(node, ast.Compare | ast.BoolOp):
            names = _rule(node).names
            if names and set(names) <= set(rule.names) - {"i"}:
                yield node


def one_way(node: ast.expr, wanted: bool, dice: Dice) -> list[Rule]:
    """Terms that together give the condition this truth. Chance seldom meets three equalities at once."""
    match node:
        case ast.UnaryOp(ast.Not(), operand):
            return one_way(operand, not wanted, dice)
        case ast.BoolOp(connective, values):
            if isinstance(connective, ast.And) == wanted:
                return [term for value in values for term in one_way(value, wanted, dice)]
            # The case in which one part decides alone is the one that shows a change to that part.
            chosen = dice.pick(values)
            rest = [value for value in values if value is not chosen] if dice.random() < 0.6 else []
            return [term for value in [*rest, chosen] for term in one_way(value, wanted == (value is chosen), dice)]
    return [_rule(node if wanted else ast.UnaryOp(ast.Not(), node))]


def _rule(node: ast.expr) -> Rule:
    return parse_rule(Rule(node, []).text)
