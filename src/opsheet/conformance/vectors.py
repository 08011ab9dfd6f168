"""Make one operator's vectors, in a worker. The expected results are the reference's, on the CPU."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from safetensors.torch import save

from opsheet.cases import Case, Inside, Outside, Search
from opsheet.conformance.exporting import Order
from opsheet.conformance.manifest import INPUTS, OUTPUTS, Manifest, Vector, write_manifest
from opsheet.conformance.packing import Pack
from opsheet.evidence import FormEvidence
from opsheet.files import write_atomically
from opsheet.findings import CannotRun
from opsheet.records import claims_digest
from opsheet.records.names import declared_products
from opsheet.resolve import holds
from opsheet.rules import dtypes
from opsheet.verify.agreement import ROUNDING_FACTOR
from opsheet.verify.closeness import EXACT, gap, largest_difference, limits_for
from opsheet.verify.fills import CannotFill
from opsheet.verify.outputs import wrong_result
from opsheet.verify.pulse import Pulse
from opsheet.verify.runner import Run, Runner
from opsheet.verify.tensors import TORCH, cast, flattened

MAX_ELEMENTS = 1 << 20
SHARE_OF_OTHER_DTYPES = 4
REFUSALS_FOR_A_CLAIM = 5


@dataclass
class Bundle:
    vectors: list[Vector] = field(default_factory=list)
    inputs: Pack = field(default_factory=Pack)
    outputs: Pack = field(default_factory=Pack)


def export_operator(order: Order, pulse: Pulse) -> int | CannotRun:
    """The number of cases written."""
    operator, bundle = order.operator, Bundle()
    for form, seen in zip(operator.forms, order.evidence.forms, strict=True):
        runner = Runner(operator, form, "reference", "cpu", order.seed, pulse)
        for case in _cases(runner, seen, order) if seen.cases else []:
            if case.size <= MAX_ELEMENTS and not any(holds(known.when, case.scope) for known in operator.known):
                _add(bundle, runner, case)
    inputs, cases = save(bundle.inputs), "".join(vector.call for vector in bundle.vectors)
    manifest = Manifest(
        export=hashlib.sha256(cases.encode() + inputs).hexdigest()[:16],
        library=operator.library,
        operator=operator.identity,
        claims=claims_digest(operator),
        torch=str(torch.__version__),
        seed=order.seed,
        dtypes=dtypes.expand(dtype for form in operator.forms for dtype in form.spec.dtypes or []),
        platforms=declared_products(operator),
        cases=bundle.vectors,
    )
    try:
        _write(order.folder, manifest, {INPUTS: inputs, OUTPUTS: save(bundle.outputs)})
    except CannotRun as error:
        return error
    return len(bundle.vectors)


def _write(folder: Path, manifest: Manifest, tensors: dict[str, bytes]) -> None:
    """In this order, a run that is cut short leaves no tensors but those of the manifest beside them."""
    for name in tensors:
        (folder / name).unlink(missing_ok=True)
    write_manifest(folder, manifest)
    for name, content in tensors.items():
        write_atomically(folder / name, content)


def _cases(runner: Runner, seen: FormEvidence, order: Order) -> Iterator[Case]:
    judge = runner.judge
    inside = Inside(Search(judge, order.seed, seen.dtype))
    valid = inside.cases(order.cases)
    yield from valid
    some = valid[::SHARE_OF_OTHER_DTYPES]
    working = [dtype for dtype, state in seen.dtypes.items() if state == "works"]
    for dtype in working or (judge.form.spec.dtypes or []) * order.evidence.device_missing:
        yield from judge.retyped(some, dtype, {}) if dtype != seen.dtype else []
    outside = Outside(inside)
    for claim in judge.domain.claims:
        if claim.enforced and valid:
            yield from outside.probes(claim)[:REFUSALS_FOR_A_CLAIM]


def _add(bundle: Bundle, runner: Runner, case: Case) -> None:
    """A case that cannot be filled, or that the reference has no answer for, is left out."""
    try:
        inputs = runner.tensors(case)
    except CannotFill:
        return
    vector = _vector(runner, case, f"{len(bundle.vectors):04}")
    if not case.broken:
        run = _run(runner, case)
        if wrong_result(runner, run):
            return
        results = _results(run)
        vector.outputs = {name: bundle.outputs.add(f"{vector.id}.{name}", each) for name, each in results.items()}
        again = _results(_run(runner, case, reseeded=True))
        vector.random = gap(results, again, EXACT) is not None
        vector.rtol, vector.atol = _tolerance(runner, run)
        state = {} if run.module is None else run.module.state_dict()
        vector.parameters = {n: bundle.inputs.add(f"{vector.id}.parameters.{n}", each) for n, each in state.items()}
    for name, value in inputs.items():
        key = f"{vector.id}.{name}"
        if isinstance(value, list):
            vector.inputs[name] = [bundle.inputs.add(f"{key}.{number}", each) for number, each in enumerate(value)]
        else:
            vector.inputs[name] = None if value is None else bundle.inputs.add(key, value)
    bundle.vectors.append(vector)


def _vector(runner: Runner, case: Case, identifier: str) -> Vector:
    spec = case.form.spec
    return Vector(
        id=identifier,
        dtype=case.compute if runner.is_module else _dtype(case),
        call=runner.judge.text(case),
        signature=spec.signature.text,
        arguments={name: _plain(value) for name, value in runner.arguments(case).items() if name not in spec.inputs},
        inputs={},
        refused=case.broken is not None,
        breaks=case.broken.text if case.broken else "",
    )


def _dtype(case: Case) -> str:
    """The column of the support table. Where no tensor has the compute dtype, the first one stands in."""
    given = [case.dtypes[name] for name, shape in case.inputs.items() if shape is not None]
    made = [result.dtype for result in case.expected] if isinstance(case.expected, list) else []
    found = given or [dtype for dtype in made if dtype in dtypes.DTYPES]
    return found[0] if found and case.compute not in given else case.compute


def _plain(value: Any) -> Any:
    """JSON has no infinity, and no dtypes."""
    if isinstance(value, list):
        return list(map(_plain, value))
    wordy = isinstance(value, torch.dtype) or (isinstance(value, float) and not math.isfinite(value))
    return str(value).removeprefix("torch.") if wordy else value


def _run(runner: Runner, case: Case, wide: torch.dtype | None = None, *, reseeded: bool = False) -> Run:
    """Each run of a case has the same inputs and the same learned tensors."""
    run = Run(case, cast(runner.tensors(case), case, wide), [])

    def call(run: Run) -> None:
        runner.reseed(case)
        run.module = runner.build(case)
        if wide and run.module is not None:
            run.module = run.module.to(wide)
        if reseeded:
            torch.default_generator.manual_seed(runner.seed + 1)
        run.outputs = runner.call(case, run.inputs, run.module)

    run.refusal = runner.guarded(case, call, run)
    return run


def _results(run: Run) -> dict[str, torch.Tensor]:
    case, expected = run.case, run.case.expected
    assert isinstance(expected, list)
    results = {result.name: output for result, output in zip(expected, run.outputs, strict=False)}
    for name, port in case.form.spec.inputs.items():
        if port.mutated and holds(port.mutated, case.scope):
            tensors = enumerate(flattened(run.inputs[name]))
            results |= {f"mutated.{name}" + f".{number}" * port.list: tensor for number, tensor in tensors}
    return results


def _tolerance(runner: Runner, run: Run) -> tuple[float, float]:
    """As in the sweep, the default tolerance also allows for the rounding in the reference's own result."""
    case, stated = run.case, run.case.form.spec.tolerance
    kind, ours = dtypes.KINDS[case.compute], [*_results(run).values()]
    if not any(each.is_floating_point() or each.is_complex() for each in ours):
        return EXACT
    rtol, atol = limits_for(case.compute if kind > 1 else "float32", stated)
    if kind > 1 and case.compute not in stated:
        exact = _run(runner, case, TORCH["complex128" if kind == 3 else "float64"])
        if not exact.refusal and len(truth := [*_results(exact).values()]) == len(ours):
            pairs = [(a, b) for a, b in zip(ours, truth, strict=True) if a.is_floating_point() or a.is_complex()]
            atol += ROUNDING_FACTOR * largest_difference([a for a, _ in pairs], [b for _, b in pairs])
    return rtol, atol
