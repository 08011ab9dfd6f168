"""Put a sketch through the real sweep, and withdraw whatever that faults."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from opsheet.author.learn.measures import with_dtypes, with_measures
from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.evidence import FormEvidence
from opsheet.findings import CannotRun, Finding
from opsheet.resolve import Claim, Company, check_operator, domain_of
from opsheet.spec import Operator, read_operator
from opsheet.verify.job import Settings
from opsheet.verify.operators import verify_operator

PASSES = 7
# The first pass has a seed of its own, so that a draft is never fitted to the one sweep that `verify` makes.
FIRST_PASS = Settings(cases=300, seed=1)
FACTS = {"derivative": "derivatives", "determinism": "deterministic", "strides": "noncontiguous"}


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
            sketch, is_measured = with_measures(sketch, evidence), True
    raise Unlearnt(findings[0].message)


def _declared(sketch: Sketch, claim: Claim) -> Sketch:
    """The code accepts calls that break the claim."""
    if claim.kind != "constraint":
        section = "inputs" if claim.subject in sketch.inputs else "arguments"
        return sketch.changing(section, claim.subject, enforced=False)
    constraints, index = list(sketch.constraints), int(claim.subject.removeprefix("C")) - 1
    constraints[index] = constraints[index] | {"enforced": False}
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
        measured = with_dtypes(sketch, evidence)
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
