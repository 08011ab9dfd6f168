"""Integer formulas over named terms: their values on many calls at once, and their text."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any, NamedTuple

import numpy

Column = numpy.ndarray[Any, Any]
Columns = dict[str, Column]

# Far from any extent, so that a formula that divides by zero matches nothing.
UNDEFINED = -(10**9) - 7


def _dividing(operation: Callable[[Column, Column], Column]) -> Callable[[Column, Column], Column]:
    return lambda a, b: numpy.where(b > 0, operation(a, numpy.maximum(b, 1)), UNDEFINED)


OPERATIONS: dict[str, Callable[[Column, Column], Column]] = {
    "*": numpy.multiply,
    "+": numpy.add,
    "-": numpy.subtract,
    "//": _dividing(numpy.floor_divide),
    "ceil": _dividing(lambda a, b: -(-a // b)),
    "min": numpy.minimum,
    "max": numpy.maximum,
    "%": _dividing(numpy.mod),
}
SYMMETRIC = ("+", "*", "min", "max")


class Formula(NamedTuple):
    head: str | int
    """An operation, a term or a number."""
    parts: tuple["Formula", ...] = ()

    def value(self, columns: Columns, rows: int) -> Column:
        if self.parts:
            return OPERATIONS[str(self.head)](*(part.value(columns, rows) for part in self.parts))
        return columns[self.head] if isinstance(self.head, str) else numpy.full(rows, self.head)

    def terms(self) -> set[str]:
        if self.parts:
            return {term for part in self.parts for term in part.terms()}
        return {self.head} if isinstance(self.head, str) else set()

    def uses(self, *operations: str) -> bool:
        return bool(self.parts) and (self.head in operations or any(part.uses(*operations) for part in self.parts))

    def text(self, columns: Columns, rows: int) -> str:
        """A division that never leaves a remainder is written `/`."""
        if not self.parts:
            return str(self.head)
        head, (left, right) = str(self.head), self.parts
        if (head == "*" and isinstance(right.head, int)) or (head in ("+", "min", "max") and type(left.head) is int):
            left, right = right, left
        if head in ("min", "max"):
            return f"{head}({left.text(columns, rows)}, {right.text(columns, rows)})"
        if head in ("//", "ceil") and not Formula("%", self.parts).value(columns, rows).any():
            head = "/"
        level = 1 if head in "+-" else 2
        joins = head in "+*" and right._is_chain(head)
        a, b = left._within(level, columns, rows), right._within(level if joins else level + 1, columns, rows)
        a = f"({a})" if head == "*" and left.head in ("//", "%") and not a.endswith(")") else a
        return f"ceil({a} / {b})" if head == "ceil" else f"{a} {head} {b}"

    def _is_chain(self, head: str) -> bool:
        return self.head == head and self.parts[0].head not in ("//", "%")

    def _within(self, level: int, columns: Columns, rows: int) -> str:
        text = self.text(columns, rows)
        own = 3 if not self.parts or self.head in ("min", "max") else 1 if self.head in ("+", "-") else 2
        own = 3 if self.head == "ceil" and Formula("%", self.parts).value(columns, rows).any() else own
        return f"({text})" if own < level else text


def joined(operation: str, parts: Iterable[Formula]) -> Formula:
    """A sum or a product, with nothing for the parts that change nothing."""
    neutral = Formula(int(operation == "*"))
    kept = [part for part in parts if part != neutral]
    return reduce(lambda a, b: Formula(operation, (a, b)), kept) if kept else neutral


def difference(added: Iterable[Formula], taken: Iterable[Formula]) -> Formula:
    return reduce(lambda a, b: Formula("-", (a, b)), taken, joined("+", added))


def polynomial(coefficients: dict[tuple[str, ...], int]) -> Formula:
    """From the factor of each product of terms. What is added comes before what is taken away."""
    parts = {names: joined("*", [Formula(abs(n)), *map(Formula, names)]) for names, n in coefficients.items() if n}
    added = [part for names, part in parts.items() if coefficients[names] > 0]
    return difference(added, [part for names, part in parts.items() if coefficients[names] < 0])
