"""Put a sketch through the real sweep. State what that measures, and withdraw whatever it faults."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.evidence import FormEvidence
from opsheet.findings import CannotRun, Finding
from opsheet.resolve import Claim, Company, check_operator, domain_of
from opsheet.rules import dtypes
from opsheet.spec import Operator, read_operator
from opsheet.verify.job import Settings
from opsheet.verify.operators import verify_operator

PASSES = 7
# The first pass has a seed of its own, so that a draft is never fitted to the one sweep that `verify` makes.
FIRST_PASS = Settings(cases=300, seed=1)
FACTS = {"derivative": "derivatives", "determinism": "deterministic", "strides": "noncontiguous"}
MEMORY = {"always": "view", "never": "copy"}


class Refuted(Unlearnt):
    """The sweep found a call on which the sketch is wrong."""

    def __init__(self, message: str, calls: list[Seen]) -> None:
        super().__init__(message)
        self.calls = calls


def settled(probe: Probe, sketch: Sketch, path: Path, write: Callable[[Sketch], str]) -> Sketch:
    """The sketch as it passes `opsheet verify`. Raises Unlearnt."""
    for seen in [seen for seen in probe.seen.values() if seen.works]:
        if (claim := sketch.case(seen.plain).broken) and claim.enforced:
            sketch = _declared(sketch, claim)
    is_measured = False
    for _ in range(PASSES):
        operator, findings = read_operator(path, write(sketch))
        if not operator:
            raise Unlearnt(findings[0].message)
        company = Company(operator, {operator.name: operator})
        result = verify_operator((company, Settings() if is_measured else FIRST_PASS), probe.pulse)
        if isinstance(result, CannotRun):
            raise result
        findings = [*check_operator(company), *result[1]]
        if is_measured and not findings:
            return sketch
        evidence, before = next(iter(result[0].forms), FormEvidence()), sketch
        for finding in sorted(findings, key=lambda each: each.kind not in ("shape", "rejects-valid")):
            sketch = _mended(probe, sketch, operator, finding, evidence)
        if is_measured and sketch == before:
            break
        if not is_measured and not any(finding.kind in ("crash", "timeout") for finding in findings):
            sketch, is_measured = _measured(sketch, evidence), True
    raise Unlearnt(findings[0].message)


def _declared(sketch: Sketch, claim: Claim) -> Sketch:
    """The code accepts calls that break the claim."""
    if claim.kind != "constraint":
        section = "inputs" if claim.subject in sketch.inputs else "arguments"
        return sketch.changing(section, claim.subject, enforced=False)
    constraints = list(sketch.constraints)
    constraints[int(claim.subject[1:]) - 1] = constraints[int(claim.subject[1:]) - 1] | {"enforced": False}
    return replace(sketch, constraints=constraints)


def _mended(probe: Probe, sketch: Sketch, operator: Operator, finding: Finding, evidence: FormEvidence) -> Sketch:
    kind, spec = finding.kind, operator.top
    if kind == "accepts-invalid":
        claims = domain_of(operator.forms[0]).claims
        return _declared(sketch, next(claim for claim in claims if claim.place == finding.place))
    if kind in ("crash", "timeout") and spec.enforced:
        note = f"A call outside the domain is not probed, as one ended badly: {finding.message}."
        return replace(sketch, facts=sketch.facts | {"enforced": False}).noting(note)
    if kind in FACTS:
        return _without(sketch, FACTS[kind])
    if kind == "memory":
        name = next(name for name, port in spec.outputs.items() if port.place("memory") == finding.place)
        return sketch.changing("outputs", name, memory=None)
    if kind == "mutation":
        for name, often in evidence.mutated.items():
            sketch = sketch.changing("inputs", name, mutated=often != "never" or None)
        return sketch
    if kind == "dtype":
        measured = _with_dtypes(sketch, evidence)
        return _without(sketch, "dtypes") if measured == sketch and finding.place == spec.place("dtypes") else measured
    if kind == "signature" and "/" not in sketch.signature and "keyword" in finding.message:
        return _by_position(sketch)
    case: dict[str, Any] = finding.case or {}
    plain = case.get("inputs", {}) | case.get("arguments", {})
    raise Refuted(finding.message, [probe({name: plain[name] for name in probe.roles})] if case else [])


def _by_position(sketch: Sketch) -> Sketch:
    """A builtin may not know its parameters by the names that its schema gives them."""
    head, star, tail = sketch.signature[:-1].partition(", *")
    note = "A call by keyword failed, so the signature is positional-only; correct the names."
    return replace(sketch, signature=f"{head}, /{star}{tail})").noting(note)


def _without(sketch: Sketch, key: str) -> Sketch:
    return replace(sketch, facts={name: value for name, value in sketch.facts.items() if name != key})


def _measured(sketch: Sketch, evidence: FormEvidence) -> Sketch:
    sketch = _with_dtypes(sketch, evidence)
    for name, often in evidence.memory.items():
        sketch = sketch.changing("outputs", name, memory=MEMORY.get(often))
    orders = {name: order for name, order in evidence.derivatives.items() if order}
    for name in evidence.derivatives.keys() & sketch.inputs.keys() if orders else ():
        if name not in orders and name not in evidence.wrong_derivatives:
            sketch = sketch.changing("inputs", name, differentiable=False)
    for name, order in evidence.wrong_derivatives.items():
        sketch = sketch.noting(f"The derivative of order {order} for `{name}` differs from finite differences.")
    # With a wrong first derivative no order is true: not even 0, since a gradient does flow.
    is_statable = evidence.derivatives and 1 not in evidence.wrong_derivatives.values()
    facts = {
        "derivatives": min(orders.values(), default=0) if is_statable else None,
        "deterministic": evidence.deterministic,
        "noncontiguous": evidence.noncontiguous,
    }
    return replace(sketch, facts=sketch.facts | {key: value for key, value in facts.items() if value is not None})


def _with_dtypes(sketch: Sketch, evidence: FormEvidence) -> Sketch:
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
