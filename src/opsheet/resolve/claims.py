"""A form's domain as single claims, in the order in which they are checked."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import Any, Literal

from opsheet.findings import Place
from opsheet.rules import Rule, Scope, Symbolic, TensorType, show
from opsheet.rules.functions import listed
from opsheet.rules.symbols import substitute, symbols_of
from opsheet.spec import Form
from opsheet.spec.consistency import type_of
from opsheet.spec.patterns import Item
from opsheet.spec.ports import Argument

Test = Callable[[Scope], Any]
Kind = Literal["axes", "rank", "agree", "filled", "bound", "choices", "length", "extent", "constraint"]
SIDES = {"min": (">=", operator.ge), "max": ("<=", operator.le)}
UNBOUNDED = {str, bool}
CODES = dict.fromkeys(["bound", "choices", "length"], "E_ARGUMENT")


@dataclass(eq=False)
class Claim:
    kind: Kind
    subject: str
    """The input or argument that it limits; for a constraint, its number on the page."""
    detail: str | int
    """`min` or `max`, or the position of an item in a pattern."""
    text: str
    place: Place
    enforced: bool
    test: Test = field(repr=False)
    rule: Rule | None = None
    code: str = ""

    def __post_init__(self) -> None:
        self.code = self.code or CODES.get(self.kind, "E_SHAPE")
        self.id = self.subject if self.kind == "constraint" else f"{self.subject}:{self.kind}:{self.detail}".rstrip(":")


def claims_of(form: Form) -> list[Claim]:
    claims = [*_ranks_and_names(form)]
    claims += [claim for name, argument in form.spec.arguments.items() for claim in _limits(name, argument)]
    for port, items in form.patterns.items():
        claims += [_item(form, port, index) for index, item in enumerate(items) if not item.name]
    for number, each in enumerate(form.spec.constraints, 1):
        rule, place = each.require, each.place("require")
        claims.append(
            Claim("constraint", f"C{number}", "", rule.text, place, each.enforced, rule.value, rule, each.code)
        )
    for claim in claims:
        claim.enforced &= form.spec.enforced
    return claims


def pieces_key(port: str) -> str:
    """Where a scope keeps, for each tensor of the port, what each item of its pattern matched. No rule can name it."""
    return f" {port}"


def lone_key(argument: str) -> str:
    """Where a scope keeps a lone number that rules are to see repeated."""
    return f"={argument}"


def _ranks_and_names(form: Form) -> Iterator[Claim]:
    seen: set[str | None] = set()
    for name, port in form.spec.inputs.items():
        items = form.patterns.get(name, [])
        if port.shape:
            text = f"{name} has the axes {port.shape.text}"
            yield Claim("axes", name, "", text, port.place("shape"), port.enforced, _matcher(name, items))
        for side, (sign, compare) in SIDES.items():
            if rule := getattr(port.rank, side, None):
                text, place = f"{name}.ndim {sign} {rule.text}", port.place("rank", side)
                yield Claim("rank", name, side, text, place, port.enforced, _rank_test(name, rule, compare), rule)
        for index, item in enumerate(items):
            if item.name and (item.name in seen or port.list):
                yield _item(form, name, index)
            seen.add(item.name)
        if not port.empty:
            yield Claim("filled", name, "", f"no extent of {name} is 0", port.place(), False, _filled_test(name))


def _matcher(port: str, items: list[Item]) -> Test:
    """Cuts each shape into the pattern's items, and binds the names that are still free."""
    key, runs = pieces_key(port), [item for item in items if item.run]
    names = [(index, item.name) for index, item in enumerate(items) if item.name]
    singles = len(items) - len(runs)

    def cut(shape: list[Any], scope: Scope) -> list[Any] | None:
        if not runs:
            return shape if len(shape) == singles else None
        # Runs that are free share what the others leave. There is one, or the same one several times.
        widths = [None if run.name and run.name not in scope else len(run.rule.value(scope)) for run in runs]
        spare = len(shape) - singles - sum(filter(None, widths))
        share, left = divmod(spare, widths.count(None)) if None in widths else (0, spare)
        if spare < 0 or left:
            return None
        pieces, start = [], 0
        for item in items:
            width = 1 if not item.run else share if (known := widths.pop(0)) is None else known
            pieces.append(shape[start : start + width] if item.run else shape[start])
            start += width
        return pieces

    def test(scope: Scope) -> bool:
        scope[key] = matched = []
        for tensor in listed(scope[port]):
            pieces = cut(tensor.shape, scope)
            if pieces is None:
                return False
            matched.append(pieces)
            for index, name in names:
                scope.setdefault(name, pieces[index])
        return True

    return test


def _item(form: Form, port: str, index: int) -> Claim:
    item, spec, key = form.patterns[port][index], form.spec.inputs[port], pieces_key(port)
    rule = item.rule

    def test(scope: Scope) -> bool:
        for pieces in scope.get(key, ()):  # noqa: SIM110 (a hot path)
            if pieces[index] != rule.value(scope):
                return False
        return True

    assert spec.shape
    text = f"{port} matches {spec.shape.text}"
    text += f" at {rule.text}" if len(form.patterns[port]) > 1 else ""
    return Claim("agree" if item.name else "extent", port, index, text, spec.place("shape"), spec.enforced, test, rule)


def _rank_test(port: str, rule: Rule, compare: Callable[[Any, Any], Any]) -> Test:
    def test(scope: Scope) -> Any:
        value = scope[port]
        if type(value) is TensorType:
            return compare(value.ndim, rule.value(scope))
        return value is None or all(compare(tensor.ndim, rule.value(scope)) for tensor in listed(value))

    return test


def _filled_test(port: str) -> Test:
    def test(scope: Scope) -> bool:
        if type(value := scope[port]) is TensorType:
            return 0 not in value.shape
        return value is None or 0 not in map(_least, chain.from_iterable(tensor.shape for tensor in listed(value)))

    return test


def _least(extent: Any) -> Any:
    """With every symbol at 1. That finds `N - 1`, and asks for no proof about the extents of a deep network."""
    return substitute(extent, dict.fromkeys(symbols_of(extent), 1)) if type(extent) is Symbolic else extent


def _limits(name: str, argument: Argument) -> Iterator[Claim]:
    def claim(kind: Kind, side: str, text: str, test: Test, rule: Rule | None) -> Claim:
        return Claim(kind, name, side, text, argument.place(side or kind), argument.enforced, test, rule)

    if length := argument.length:
        text = f"len({name}) == {length.text}"
        yield claim("length", "", text, lambda s: type(s[name]) is not list or len(s[name]) == length.value(s), length)
    for side, (sign, compare) in SIDES.items():
        if rule := getattr(argument, side):
            yield claim("bound", side, f"{name} {sign} {rule.text}", _bound_test(name, rule, compare), rule)
    if choices := argument.choices:
        yield claim("choices", "", f"{name} in {show(choices)}", _choice_test(name, choices), None)


def _bound_test(name: str, rule: Rule, compare: Callable[[Any, Any], Any]) -> Test:
    """A limit of None is no limit, and a list of limits has one for each item."""

    def test(scope: Scope) -> Any:
        value = scope[name]
        if value is None or type(value) in UNBOUNDED or (limit := rule.value(scope)) is None:
            return True
        if type(limit) is list:
            return all(map(compare, value if type(value) is list else [value] * len(limit), limit))
        if type(value) is not list:
            return compare(value, limit)
        for item in value:  # noqa: SIM110 (a hot path)
            if not compare(item, limit):
                return False
        return True

    return test


def _choice_test(name: str, choices: list[Any]) -> Test:
    kinds = {family(choice) for choice in choices}

    def test(scope: Scope) -> bool:
        value = scope[name]
        if value is None or value in choices:
            return True
        if family(value) in kinds:
            return False
        return all(item in choices for item in listed(value) if family(item) in kinds)

    return test


def family(value: Any) -> str | None:
    """A value's type, with integers and floats as one."""
    kind = type_of(value)
    return kind and kind.replace("int", "float")
