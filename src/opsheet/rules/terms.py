"""Sums of products of atoms: how they add, multiply and print. Nothing here knows what an atom stands for."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True, order=True)
class Atom:
    """A factor that does not multiply out: a symbol, or a floor, ceil, ratio, min or max of its operands."""

    text: str
    kind: str = field(default="symbol", compare=False)
    operands: tuple[Any, ...] = field(default=(), compare=False)


Terms = dict[tuple[Atom, ...], Any]
"""For each product of atoms, in sorted order, its coefficient. The empty product is the constant."""


def added(a: Terms, b: Terms) -> Terms:
    terms = dict(a)
    for factors, scale in b.items():
        terms[factors] = terms.get(factors, 0) + scale
    return terms


def multiplied(a: Terms, b: Terms) -> Terms:
    terms: Terms = {}
    for left, left_scale in a.items():
        for right, right_scale in b.items():
            factors = tuple(sorted(left + right))
            terms[factors] = terms.get(factors, 0) + left_scale * right_scale
    return terms


def degree_order(factors: tuple[Atom, ...]) -> tuple[int, tuple[Atom, ...]]:
    return len(factors), factors[::-1]


def bracketed(value: Any, *, tight: bool = False) -> str:
    text = str(value)
    return f"({text})" if " " in text or (tight and ("*" in text or "/" in text)) else text


def sum_text(terms: Terms) -> str:
    ordered = sorted(terms.items(), key=lambda term: (not term[0], term[1] < 0, -len(term[0]), term[0]))
    text = ""
    for factors, scale in ordered:
        bare = len(factors) == 1 and abs(scale) == 1 and (scale > 0 or bool(text))
        words = [atom.text if bare or "/" not in atom.text else f"({atom.text})" for atom in factors]
        if abs(scale.numerator) != 1 or not factors:
            words.insert(0, str(abs(scale.numerator)))
        term = "*".join(words) + (f"/{scale.denominator}" if scale.denominator != 1 else "")
        text += (" - " if scale < 0 else " + ") + term if text else "-" * (scale < 0) + term
    return text
