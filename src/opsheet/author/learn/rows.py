"""The calls so far as a table: a row for each call, and a column for any rule."""

import math
from fractions import Fraction
from typing import Any

import numpy

from opsheet.author.learn.formulas import Column, Columns
from opsheet.author.learn.probe import Seen
from opsheet.rules import RuleError, Scope, parse_rule


class Row:
    def __init__(self, seen: Seen, scope: Scope) -> None:
        self.seen, self.scope = seen, scope
        self._values: dict[str, Any] = {}

    def __getitem__(self, rule: str) -> Any:
        """None if the rule has no value here."""
        if rule not in self._values:
            try:
                self._values[rule] = parse_rule(rule)(self.scope)
            except RuleError:
                self._values[rule] = None
        return self._values[rule]


def column(rows: list[Row], rule: str) -> Column:
    values = (row[rule] for row in rows)
    return numpy.array([float(n) if type(n) in (int, float, Fraction) else math.nan for n in values])


def truth(rows: list[Row], rule: str) -> Column:
    return numpy.array([bool(row[rule]) for row in rows], bool)


def whole_columns(rows: list[Row], terms: list[str]) -> Columns:
    """Those of the terms that have a value in every row."""
    columns = {term: column(rows, term) for term in terms}
    return {term: each.astype(numpy.int64) for term, each in columns.items() if numpy.isfinite(each).all()}
