"""State in a sketch what the sweep measured: dtypes, memory, derivatives, determinism and strides."""

from dataclasses import replace
from typing import Any

from opsheet.author.learn.sketch import Sketch
from opsheet.evidence import FormEvidence
from opsheet.rules import dtypes

MEMORY = {"always": "view", "never": "copy"}


def with_measures(sketch: Sketch, evidence: FormEvidence) -> Sketch:
    sketch = with_dtypes(sketch, evidence)
    for name, often in evidence.memory.items():
        sketch = sketch.changing("outputs", name, memory=MEMORY.get(often))
    orders = {name: order for name, order in evidence.derivatives.items() if order}
    for name in evidence.derivatives.keys() & sketch.inputs.keys() if orders else ():
        if not evidence.has_gradient(name):
            sketch = sketch.changing("inputs", name, differentiable=False)
    for name, order in evidence.wrong_derivatives.items():
        sketch = sketch.noting(f"The derivative of order {order} for `{name}` differs from finite differences.")
    # With a wrong first derivative no order is true: not even 0, since a gradient does flow.
    is_statable = evidence.derivatives and all(
        name in orders or not evidence.has_gradient(name) for name in evidence.derivatives
    )
    facts = {
        "derivatives": min(orders.values(), default=0) if is_statable else None,
        "deterministic": evidence.deterministic,
        "noncontiguous": evidence.noncontiguous,
    }
    return replace(sketch, facts=sketch.facts | {key: value for key, value in facts.items() if value is not None})


def with_dtypes(sketch: Sketch, evidence: FormEvidence) -> Sketch:
    for name, states in evidence.port_dtypes.items():
        sketch = sketch.changing("inputs", name, dtype=_working(states) or sketch.inputs[name]["dtype"])
    working = _working(evidence.dtypes)
    return replace(sketch, facts=sketch.facts | {"dtypes": working}) if working else sketch


def _working(states: dict[str, Any]) -> list[str]:
    """With whole groups by their names."""
    found = [dtype for dtype, state in states.items() if state == "works"]
    for group, members in sorted(dtypes.GROUPS.items(), key=lambda item: -len(item[1])):
        if {*members} <= {*found}:
            found = list(dict.fromkeys(group if dtype in members else dtype for dtype in found))
    return found
