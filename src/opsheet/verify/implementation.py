"""Compare the values and gradients of the code that ships with those of the reference."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.rules import dtypes
from opsheet.verify.closeness import gap, largest_difference, limits_for
from opsheet.verify.fills import Tensors, cast, flattened, mapped
from opsheet.verify.graph import Graph
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.trial import Trial

PROBES = 80
GRADIENT_PROBES = 16
# float16 holds these, and not their squares or their exponentials.
LARGE_SCALES = (30, 300)
GROSS = 0.25
# Under the default tolerance, an error this many times the reference's own rounding still counts as rounding.
ROUNDING_FACTOR = 4

Results = Callable[[Runner, Case, torch.dtype | None], list[Any] | None]
"""Gives None if the call raises. With a dtype, the case's own numbers are first cast to it."""


def compare_with_reference(trial: Trial) -> None:
    evidence = trial.evidence
    working = [dtype for dtype, state in evidence.dtypes.items() if state == "works"] or [evidence.dtype]
    for dtype in dtypes.preferred(working):
        cases = (
            trial.passed
            if dtype == evidence.dtype
            else trial.retyped(trial.varied[:PROBES] + trial.passed[-40::4], dtype)
        )
        trial.each(f"values {dtype}", cases, Comparer(trial, "value", evidence.value_errors, _values).check)
        if dtype == "float16" and not trial.ledger.has("value"):
            trial.each("overflow", cases, lambda case: _overflow(trial, case))
    flows = any(evidence.derivatives.values()) or evidence.wrong_derivatives
    for dtype in dtypes.preferred(each for each in working if dtypes.KINDS[each] > 1):
        if flows and not trial.ledger.has("value", "derivative"):
            cases = trial.retyped(trial.varied[:GRADIENT_PROBES] + trial.passed[-40::10], dtype)
            trial.each(
                f"gradients {dtype}", cases, Comparer(trial, "derivative", evidence.gradient_errors, _gradients).check
            )


class Comparer:
    def __init__(self, trial: Trial, kind: str, worst: dict[str, float], results: Results) -> None:
        self.trial, self.kind, self.worst, self.results = trial, kind, worst, results

    def check(self, case: Case) -> Sequence[Failure]:
        trial, spec = self.trial, self.trial.spec
        ours, theirs = self.results(trial.runner, case, None), self.results(trial.reference, case, None)
        if theirs is None and self.kind == "value" and case.compute == trial.evidence.dtype:
            message = (
                f"the spec accepts this call, and {trial.reference.name} raised {trial.reference.run(case).refusal}"
            )
            return [Failure("rejects-valid", spec.place("reference"), message)]
        wide = torch.complex128 if dtypes.KINDS[case.compute] == 3 else torch.float64
        # The reference may have no kernel for this dtype, which does not free the implementation from being right.
        theirs = self.results(trial.reference, case, wide) if theirs is None else theirs
        if ours is None or theirs is None:
            return []
        found = gap(ours, theirs, trial.limits(case))
        if len(ours) == len(theirs):
            self.worst[case.compute] = max(self.worst.get(case.compute, 0), largest_difference(ours, theirs))
        if found and found.relative < 1 and case.compute not in spec.tolerance and dtypes.KINDS[case.compute] > 1:
            truth = self.results(trial.reference, case, wide)
            if truth and len(truth) == len(ours):
                rtol, atol = limits_for(case.compute, {})
                found = (
                    found
                    if gap(ours, truth, (rtol, atol + ROUNDING_FACTOR * largest_difference(theirs, truth)))
                    else None
                )
        what = "result" if self.kind == "value" else "gradient"
        message = f"in {case.compute} the implementation's {what} differs from the reference's: {found and found.text}"
        return [Failure(self.kind, spec.place("implementation"), message)] if found else []


def _values(
    runner: Runner, case: Case, dtype: torch.dtype | None, scale: Callable[[Tensors], Tensors] | None = None
) -> list[Any] | None:
    """The outputs, and the inputs that the call is meant to change."""
    inputs, results = cast(runner.tensors(case, scale), case, dtype), []

    def call() -> None:
        module = runner.build(case)
        results.extend(runner.call(case, inputs, module.to(dtype) if module is not None and dtype else module))

    changed = [name for name, port in case.form.spec.inputs.items() if port.mutated]
    return None if runner.guarded(case, call) else results + flattened([inputs[name] for name in changed])


def _gradients(runner: Runner, case: Case, dtype: torch.dtype | None) -> list[Any] | None:
    results: list[Any] = []

    def call() -> None:
        graph = Graph(runner, case, widened=dtype)
        found = graph.gradients(graph.loss())
        for name, leaves in graph.leaves.items():
            results.extend(torch.zeros_like(a) if b is None else b for a, b in zip(leaves, found[name], strict=True))

    return None if runner.guarded(case, call) else results


def _overflow(trial: Trial, case: Case) -> Sequence[Failure]:
    """Large inputs make rounding large too, so only an error of the size of the result itself counts."""
    ports = [n for n, p in trial.spec.inputs.items() if case.dtypes[n] == "float16" and not (p.values or p.prepare)]
    for name, factor in ((name, factor) for name in ports for factor in LARGE_SCALES):

        def scale(tensors: Tensors, name: str = name, factor: int = factor) -> Tensors:
            return tensors | mapped(lambda tensor: tensor * factor, {name: tensors[name]})

        ours, theirs = (_values(runner, case, None, scale) for runner in (trial.runner, trial.reference))
        if ours and theirs and all(each.float().abs().lt(3e4).all() for each in theirs):
            found, truth = gap(ours, theirs, trial.limits(case)), _values(trial.reference, case, torch.float64, scale)
            if (
                found
                and found.relative > GROSS
                and (off := gap(ours, truth or theirs, trial.limits(case)))
                and off.relative > GROSS
            ):
                message = (
                    f"in float16, with `{name}` {factor} times as large, the implementation overflows: {found.text}"
                )
                return [Failure("value", trial.spec.place("implementation"), message)]
    return []
