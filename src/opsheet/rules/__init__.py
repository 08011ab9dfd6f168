"""The expression language: parse once, then evaluate on numbers or symbols, or print."""

from opsheet.rules.errors import RuleError, Undecided
from opsheet.rules.rule import Rule, Scope, parse_rule
from opsheet.rules.symbols import Symbolic, symbol
from opsheet.rules.values import Between, TensorType, show

__all__ = [
    "Between",
    "Rule",
    "RuleError",
    "Scope",
    "Symbolic",
    "TensorType",
    "Undecided",
    "parse_rule",
    "show",
    "symbol",
]
