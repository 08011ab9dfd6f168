"""Extents with symbols: polynomials over symbols, floors, minima and maxima, kept in one canonical form.

A symbol stands for every integer from 1 up. A comparison answers only what it can prove for all of them.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any

from opsheet.rules.branches import assume
from opsheet.rules.errors import PastLimit, Undecided
from opsheet.rules.terms import Atom, Terms, added, bracketed, degree_order, multiplied, sum_text

MAX_TERMS = 200
MAX_TEXT = 4000
MAX_SPLITS = 400


def _operator(method: Callable[[Symbolic, Any], Any]) -> Callable[[Symbolic, Any], Any]:
    def checked(self: Symbolic, other: Any) -> Any:
        if isinstance(other, float):
            # A float is taken as a fraction only where IEEE arithmetic would be exact too.
            if not (other * 1024).is_integer():
                raise Undecided(f"rounding makes {other} and {self} differ from one extent to the next")
            other = Fraction(other)
        return method(self, other) if isinstance(other, int | Fraction | Symbolic) else NotImplemented

    return checked


class Symbolic:
    """A sum of terms that holds at least one symbol. Arithmetic that cancels them all gives a plain number."""

    def __init__(self, terms: Terms) -> None:
        self.terms = terms

    __add__ = __radd__ = _operator(lambda a, b: _add(a, b))
    __sub__ = _operator(lambda a, b: _add(a, -b))
    __rsub__ = _operator(lambda a, b: _add(-a, b))
    __mul__ = __rmul__ = _operator(lambda a, b: _multiply(a, b))
    __truediv__ = _operator(lambda a, b: divide(a, b))
    __rtruediv__ = _operator(lambda a, b: divide(b, a))
    __floordiv__ = _operator(lambda a, b: math.floor(divide(a, b)))
    __rfloordiv__ = _operator(lambda a, b: math.floor(divide(b, a)))
    __mod__ = _operator(lambda a, b: a - a // b * b)
    __rmod__ = _operator(lambda a, b: b - b // a * a)
    __ge__ = _operator(lambda a, b: _at_least_zero(a - b))
    __le__ = _operator(lambda a, b: _at_least_zero(b - a))
    __gt__ = _operator(lambda a, b: not _at_least_zero(b - a))
    __lt__ = _operator(lambda a, b: not _at_least_zero(a - b))
    __eq__ = _operator(lambda a, b: _is_zero(a - b))

    def __neg__(self) -> Any:
        return _multiply(self, -1)

    def __abs__(self) -> Any:
        return extreme("max", [self, -self])

    def __pow__(self, exponent: Any) -> Any:
        if type(exponent) is not int or not 0 <= exponent <= 8:
            raise Undecided(f"a symbol can be raised only to a whole power from 0 to 8, not {exponent}")
        return math.prod([self] * exponent)

    def __bool__(self) -> bool:
        return not _is_zero(self)

    def __index__(self) -> int:
        raise Undecided(f"{self} must be a plain number here")

    def __floor__(self) -> Any:
        return _floor(self)

    def __ceil__(self) -> Any:
        if self.has_ratio:
            return _atom("ceil", f"ceil({self})", self)
        scale = self.denominator
        return _floor(self + Fraction(scale - 1, scale))

    def __repr__(self) -> str:
        return self.text

    @cached_property
    def text(self) -> str:
        atom, shift = _lone_floor(self)
        return _floor_text(atom.operands[0] + shift) if atom else sum_text(self.terms)

    @property
    def denominator(self) -> int:
        return math.lcm(*(coefficient.denominator for coefficient in self.terms.values()))

    @property
    def has_ratio(self) -> bool:
        return any(atom.kind == "ratio" for factors in self.terms for atom in factors)

    def atoms(self) -> Iterator[Atom]:
        """Every atom, the innermost first."""
        for atom in dict.fromkeys(atom for factors in self.terms for atom in factors):
            for operand in atom.operands:
                if isinstance(operand, Symbolic):
                    yield from operand.atoms()
            yield atom


def symbol(name: str) -> Symbolic:
    return Symbolic({(Atom(name),): 1})


def symbols_of(value: Any) -> list[str]:
    return [atom.text for atom in value.atoms() if atom.kind == "symbol"] if isinstance(value, Symbolic) else []


def substitute(value: Any, values: Mapping[str, Any]) -> Any:
    """Put values in the place of the atoms that they name."""
    if not isinstance(value, Symbolic):
        return value

    def replaced(atom: Atom) -> Any:
        if atom.text in values or atom.kind == "symbol":
            return values.get(atom.text, symbol(atom.text))
        return REBUILD[atom.kind](*(substitute(operand, values) for operand in atom.operands))

    return whole(sum(math.prod(map(replaced, factors), start=scale) for factors, scale in value.terms.items()))


def whole(number: Any) -> Any:
    return int(number) if type(number) is Fraction and number.denominator == 1 else number


def always_whole(value: Symbolic) -> bool:
    return not value.has_ratio and (value.denominator == 1 or never_negative(_floor(value) - value))


def divide(top: Any, bottom: Any) -> Any:
    if not isinstance(bottom, Symbolic):
        return whole(top * Fraction(1, bottom))
    # Long division, by the divisor's leading term.
    lead = max(bottom.terms, key=degree_order)
    quotient, rest = 0, top
    while isinstance(rest, Symbolic) or rest != 0:
        first = max(_terms(rest), key=degree_order)
        if any(first.count(atom) < lead.count(atom) for atom in lead):
            return _atom("ratio", f"{bracketed(top)} / {bracketed(bottom, tight=True)}", top, bottom)
        factors = list(first)
        for atom in lead:
            factors.remove(atom)
        step = _value({tuple(factors): Fraction(_terms(rest)[first], bottom.terms[lead])})
        quotient, rest = quotient + step, rest - step * bottom
    return quotient


def extreme(kind: str, items: list[Any]) -> Any:
    """The min or max of the items, keeping only those that can win."""
    sign = 1 if kind == "min" else -1
    kept: list[Any] = []
    for item in items:
        if not any(never_negative(sign * (item - other)) for other in kept):
            kept = [other for other in kept if not never_negative(sign * (other - item))] + [item]
    kept.sort(key=str)
    return kept[0] if len(kept) == 1 else _atom(kind, f"{kind}({', '.join(map(str, kept))})", *kept)


REBUILD: dict[str, Callable[..., Any]] = {
    "floor": math.floor,
    "ceil": math.ceil,
    "ratio": divide,
    "min": lambda *items: extreme("min", list(items)),
    "max": lambda *items: extreme("max", list(items)),
}


def _terms(value: Any) -> Terms:
    return value.terms if isinstance(value, Symbolic) else {(): value}


def _value(terms: Terms) -> Any:
    terms = {factors: whole(scale) for factors, scale in terms.items() if scale}
    if len(terms) > MAX_TERMS or any(len(factors) > 32 or abs(scale) > 1 << 256 for factors, scale in terms.items()):
        raise PastLimit("a symbolic extent grows too large to work with")
    return Symbolic(terms) if any(terms) else terms.get((), 0)


def _add(a: Any, b: Any) -> Any:
    return _value(added(_terms(a), _terms(b)))


def _multiply(a: Any, b: Any) -> Any:
    return _value(multiplied(_terms(a), _terms(b)))


def _atom(kind: str, text: str, *operands: Any) -> Symbolic:
    if len(text) > MAX_TEXT:
        raise PastLimit("a symbolic extent grows too large to work with")
    return Symbolic({(Atom(text, kind, operands),): 1})


def _floor(value: Symbolic) -> Any:
    if value.has_ratio:
        return _atom("floor", _floor_text(value), value)
    parts = {factors: scale for factors, scale in value.terms.items() if factors and scale.denominator != 1}
    if not parts:
        return _value(value.terms | {(): math.floor(value.terms.get((), 0))})
    rest = value - Symbolic(parts)
    steps = Symbolic(parts).denominator
    carry, offset = divmod(math.floor(_terms(rest).get((), 0) * steps), steps)
    outside = _value(_terms(rest) | {(): carry})
    inner, shift = _lone_floor(Symbolic(parts) * steps + offset)
    if inner:  # (x // a + k) // b is one floor, which keeps the extents of stacked strides short.
        return outside + _floor((inner.operands[0] + shift) / steps)
    inside = Symbolic(parts) + Fraction(offset, steps)
    return outside + _atom("floor", _floor_text(inside), inside)


def _lone_floor(value: Symbolic) -> tuple[Atom | None, Any]:
    """The atom and the whole number, if the value is one floor plus such a number."""
    shift = value.terms.get((), 0)
    match [(factors, scale) for factors, scale in value.terms.items() if factors]:
        case [((Atom(kind="floor") as atom,), 1)] if type(shift) is int and not atom.operands[0].has_ratio:
            return atom, shift
    return None, 0


def _floor_text(inside: Symbolic) -> str:
    if inside.has_ratio:
        return f"floor({inside})"
    return f"{bracketed(inside * inside.denominator)} // {inside.denominator}"


def _at_least_zero(value: Any) -> bool:
    if never_negative(value):
        return True
    return False if _always_positive(-value) else assume(f"{value} >= 0")


def _is_zero(value: Any) -> bool:
    if never_negative(value) and never_negative(-value):
        return True
    if _always_positive(value) or _always_positive(-value):
        return False
    return assume(f"{max(value, -value, key=str)} == 0", zero=value)


def _always_positive(value: Any) -> bool:
    if not isinstance(value, Symbolic):
        return bool(value > 0)
    return not value.has_ratio and never_negative(value * value.denominator - 1)


def never_negative(value: Any, splits: Iterator[int] | None = None) -> bool:
    """Whether the value is provably 0 or more. False means only that no proof was found."""
    if not isinstance(value, Symbolic):
        return bool(value >= 0)
    splits = splits or iter(range(MAX_SPLITS))
    if _grows_from_zero(value):
        return True
    return next(splits, None) is not None and _by_cases(value, splits)


def _grows_from_zero(value: Symbolic) -> bool:
    """Write each atom as its least value plus something that is 0 or more, and look at the signs."""
    shifted: Any = 0
    for factors, scale in value.terms.items():
        for atom in factors:
            least = _least(atom)
            if least is None:
                return False
            scale = scale * Symbolic({(atom,): 1, (): least})
        shifted += scale
    return all(scale >= 0 for scale in _terms(shifted).values())


def _least(atom: Atom) -> int | None:
    if atom.kind == "symbol":
        return 1
    enough = any if atom.kind == "max" else all
    for least in (0,) if atom.kind == "ratio" else (1, 0):
        if enough(never_negative(operand - least, iter(())) for operand in atom.operands):
            top = atom.operands[0].terms if atom.kind == "ceil" else {}
            ratios = [factors[0] for factors, scale in top.items() if len(top) == len(factors) == 1 and scale > 0]
            return 1 if ratios and all(map(_always_positive, ratios[0].operands)) else least
    return None


def _by_cases(value: Symbolic, splits: Iterator[int]) -> bool:
    """Remove the innermost min, max or floor by trying each operand, or each remainder of one of its symbols."""
    for atom in value.atoms():
        if atom.kind in ("min", "max"):
            # Where a smaller min or a larger max only helps, it is enough that one operand does.
            holders = [scale for factors, scale in value.terms.items() if any(atom.text in f.text for f in factors)]
            helps = len(holders) == 1 and (atom,) in value.terms and (holders[0] < 0) == (atom.kind == "min")
            results = (never_negative(substitute(value, {atom.text: each}), splits) for each in atom.operands)
            return any(results) if helps else all(results)
        if atom.kind == "ratio":
            return False  # No choice of remainder takes away a division by a symbol.
        if atom.kind == "floor":
            name, period = symbols_of(atom.operands[0])[0], atom.operands[0].denominator
            cases = ({name: period * symbol(name) - back} for back in range(period))
            return period <= MAX_SPLITS and all(never_negative(substitute(value, case), splits) for case in cases)
    return False
