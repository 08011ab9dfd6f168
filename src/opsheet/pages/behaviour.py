"""What was measured of a form beyond its shapes, in words. What the spec states and no run measured is declared."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from opsheet.pages.facts import FormFacts, Standing
from opsheet.rules import dtypes

SHARING = {
    "always": "`{}` is a view: it always shares storage with an input.",
    "sometimes": "`{}` is sometimes a view of an input, and sometimes a copy.",
    "never": "`{}` is a copy: it never shares storage with an input.",
}
STATED_SHARING = {"view": "always", "copy": "never"}
ORDERS = ["No gradient flows{}.", "First derivatives{} are right.", "First and second derivatives{} are right."]
DETERMINISM = {True: "Deterministic: two runs agree.", False: "Two runs can differ."}
STRIDES = {True: "Non-contiguous inputs give the same values.", False: "Non-contiguous inputs can fail or differ."}


class Behaviour(NamedTuple):
    subject: str
    text: str
    """With names in backticks."""
    standing: Standing


class DtypeRow(NamedTuple):
    subject: str
    states: dict[str, str]
    standing: Standing


def behaviours(facts: FormFacts) -> Iterator[Behaviour]:
    yield from _memory(facts)
    yield from _mutation(facts)
    yield from _derivatives(facts)
    for subject, key, kind, words in [
        ("Determinism", "deterministic", "determinism", DETERMINISM),
        ("Strides", "noncontiguous", "strides", STRIDES),
    ]:
        measured, stated = getattr(facts.seen, key), getattr(facts.spec, key)
        if (value := stated if measured is None else measured) is not None:
            yield Behaviour(subject, words[value], facts.standing(measured is not None, kind))


def dtype_rows(facts: FormFacts) -> Iterator[DtypeRow]:
    if facts.seen.dtypes:
        yield DtypeRow("compute", _in_order(facts.seen.dtypes), facts.standing(True, "dtype"))
    elif facts.spec.dtypes:
        yield DtypeRow("compute", dict.fromkeys(facts.spec.dtypes, "declared"), "declared")
    for name, states in facts.seen.port_dtypes.items():
        yield DtypeRow(name, _in_order(states), facts.standing(True, "dtype"))


def traits(forms: list[FormFacts]) -> dict[str, list[str]]:
    """What the index filters by. Only what was measured counts."""
    seen = [facts.seen for facts in forms]
    measured = [each.dtypes or next(iter(each.port_dtypes.values()), {}) for each in seen]
    sharing = {frequency for each in seen for frequency in each.memory.values()}
    orders = [
        order for each in seen for name, order in each.derivatives.items() if order or not each.has_gradient(name)
    ]
    return {
        "dtype": [dtype for dtype in dtypes.DTYPES if any(states.get(dtype) == "works" for states in measured)],
        "memory": ["view"] * bool(sharing - {"never"}) + ["copy"] * bool(sharing - {"always"}),
        "derivatives": ["first", "second"][: max(orders, default=0)] or ["none"] * bool(orders),
    }


def _in_order(states: Mapping[str, str]) -> dict[str, str]:
    return {dtype: states[dtype] for dtype in dtypes.DTYPES if dtype in states}


def _memory(facts: FormFacts) -> Iterator[Behaviour]:
    for name, port in facts.spec.outputs.items():
        measured = facts.seen.memory.get(name)
        if frequency := measured or STATED_SHARING.get(port.memory or ""):
            yield Behaviour("Memory", SHARING[frequency].format(name), facts.standing(measured, "memory"))


def _mutation(facts: FormFacts) -> Iterator[Behaviour]:
    measured, standing = facts.seen.mutated, facts.standing(True, "mutation")
    changing = {name: port for name, port in facts.spec.inputs.items() if measured.get(name) != "never"}
    for name, port in changing.items():
        condition = f" when `{port.mutated.text}`" if port.mutated and port.mutated.names else ""
        if name in measured or port.mutated:
            often = "" if condition or name not in measured else f" {measured[name]}"
            text = f"`{name}` is{often} changed in place{condition}."
            yield Behaviour("Mutation", text, standing if name in measured else "declared")
    if measured and set(measured.values()) == {"never"}:
        yield Behaviour("Mutation", "No input is changed.", standing)


def _derivatives(facts: FormFacts) -> Iterator[Behaviour]:
    seen, standing = facts.seen, facts.standing(True, "derivative")
    for order in sorted(set(seen.derivatives.values()), reverse=True):
        names = [name for name, its in seen.derivatives.items() if its == order]
        # An order of 0 with a faulty first derivative is not the same as no gradient.
        if names := [f"`{name}`" for name in names if order or not seen.has_gradient(name)]:
            whose = f" {'for' if order else 'to'} {', '.join(names)}"
            yield Behaviour("Gradients", ORDERS[order].format(whose), standing)
    faults = {
        "differs from the numerical one": seen.wrong_derivatives,
        "is missing on some calls": seen.patchy_derivatives,
    }
    for fault, orders in faults.items():
        for name, order in orders.items():
            text = f"The {'first' if order == 1 else 'second'} derivative for `{name}` {fault}."
            yield Behaviour("Gradients", text, standing)
    if not seen.derivatives and facts.spec.derivatives is not None:
        yield Behaviour("Gradients", ORDERS[facts.spec.derivatives].format(""), "declared")
