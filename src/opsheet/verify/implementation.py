"""Compare the values and gradients of the code that ships with those of the reference."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.cases.case import Dtypes
from opsheet.rules import dtypes
from opsheet.verify.closeness import gap, largest_difference, limits_for
from opsheet.verify.derivatives import Derivatives
from opsheet.verify.fills import free_ports
from opsheet.verify.graph import Graph
from opsheet.verify.laws import COARSE
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.tensors import Tensors, cast, flattened, mapped
from opsheet.verify.trial import Trial

PROBES = 80
GRADIENT_PROBES = 16
OVERFLOW_PROBES = 30
# float16 holds these, and not their squares or their exponentials.
LARGE_SCALES = (30, 300)
GROSS = 0.25
# Under the default tolerance, an error this many times the reference's own rounding still counts as rounding.
ROUNDING_FACTOR = 4

Results = Callable[[Runner, Case, torch.dtype | None], list[Any] | None]
"""Gives None if the call raises. With a dtype, the case's own numbers are first cast to it."""


def compare_with_reference(trial: Trial, derivatives: Derivatives) -> None:
    evidence, ledger, change = trial.evidence, trial.ledger, _signed(trial)
    values = Comparer(trial, "value", evidence.value_errors, _values).check
    signed = Comparer(trial, "value", evidence.value_errors, partial(_values, change=change), change=change).check
    trial.each("values", trial.passed, values)
    for dtype, ports in _working(trial):
        cases = trial.retyped(trial.varied[:PROBES] + trial.passed[-40::4], dtype, ports)
        trial.each(f"values {dtype} {ports}", cases, values)
        if dtype in dtypes.INTEGER[1:] and not ledger.has("value"):
            trial.each("signed", cases, signed)
        if dtype in ("float16", "float32") and not ledger.has("value"):
            trial.each("overflow", cases[:OVERFLOW_PROBES], partial(_overflow, trial))
    if any(derivatives.flows.values()):
        _compare_gradients(trial, derivatives)


def _compare_gradients(trial: Trial, derivatives: Derivatives) -> None:
    first, ledger = Comparer(trial, "derivative", trial.evidence.gradient_errors, _gradients), trial.ledger
    for dtype, ports in _working(trial):
        if dtypes.KINDS[dtype] > 1 and not ledger.has("value", "derivative"):
            cases = trial.retyped(trial.varied[:GRADIENT_PROBES] + trial.passed[-40::10], dtype, ports)
            trial.each(f"gradients {dtype} {ports}", cases, first.check)
            if dtype not in first.worst:
                trial.each(f"no gradients {dtype} {ports}", cases, partial(_lacks_gradient, trial))
    if derivatives.coarse:
        derivatives.confirm(1, first.matched)
        derivatives.confirm(2, _compare_second_gradients(trial, first.matched[:GRADIENT_PROBES]))


def _lacks_gradient(trial: Trial, case: Case) -> Sequence[Failure]:
    lacks = _gradients(trial.reference, case, None) and _gradients(trial.runner, case, None) is None
    message = f"in {case.compute} the reference has a gradient, and the implementation gives none"
    return [Failure("derivative", trial.spec.place("implementation"), message)] * bool(lacks)


def _compare_second_gradients(trial: Trial, cases: list[Case]) -> list[Case]:
    """The cases that matched, if none differed. Two backward passes round so often that only a coarse gap counts."""
    matched, differed = list[Case](), list[Case]()

    def check(case: Case) -> Sequence[Failure]:
        ours = _gradients(trial.runner, case, None, 2)
        theirs = _gradients(trial.reference, case, torch.float64, 2) or _gradients(trial.reference, case, None, 2)
        if ours is None or theirs is None:
            return []
        if not (found := gap(ours, theirs, trial.limits(case))) or found.relative < COARSE:
            matched.append(case)
            return []
        differed.append(case)
        message = f"in {case.compute} the implementation's second derivative differs from the reference's: {found.text}"
        return [Failure("derivative", trial.spec.place("derivatives"), message)] * (trial.spec.derivatives == 2)

    trial.each("second gradients", cases, check)
    return [] if differed else matched


def _working(trial: Trial) -> list[tuple[str, Dtypes]]:
    """Each compute dtype that works, and each that works for a port with dtypes of its own."""
    evidence = trial.evidence
    found: list[tuple[str, Dtypes]] = [(dtype, {}) for dtype, state in evidence.dtypes.items() if state == "works"]
    for name, states in evidence.port_dtypes.items():
        alike = [other for other, port in trial.spec.inputs.items() if port.dtype == trial.spec.inputs[name].dtype]
        for dtype in (dtype for dtype, state in states.items() if state == "works" and name == alike[0]):
            # With no compute port, the compute dtype only sets the tolerance.
            if not evidence.dtypes or dtypes.KINDS[dtype] < 2:
                found.append((evidence.dtype if evidence.dtypes else dtype, dict.fromkeys(alike, dtype)))
    return sorted(found, key=lambda entry: dtypes.PREFERRED.index(entry[0])) or [(evidence.dtype, {})]


def _signed(trial: Trial) -> Callable[[Tensors], Tensors]:
    """The usual integers are all positive, and so hide the way in which a division rounds."""
    free = free_ports(trial.judge.form)

    def signed(tensor: torch.Tensor) -> torch.Tensor:
        return torch.where(torch.rand(tensor.shape) < 0.5, -tensor, tensor) if tensor.is_signed() else tensor

    return lambda tensors: tensors | mapped(signed, {name: tensors[name] for name in free})


class Comparer:
    def __init__(self, trial: Trial, kind: str, worst: dict[str, float], results: Results, **style: Any) -> None:
        self.trial, self.kind, self.worst, self.results, self.style = trial, kind, worst, results, style
        self.matched: list[Case] = []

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
        self.matched += [] if found else [case]
        what = "result" if self.kind == "value" else "gradient"
        message = f"in {case.compute} the implementation's {what} differs from the reference's: {found and found.text}"
        return [Failure(self.kind, spec.place("implementation"), message, style=self.style)] if found else []


def _values(
    runner: Runner, case: Case, dtype: torch.dtype | None, change: Callable[[Tensors], Tensors] | None = None
) -> list[Any] | None:
    """The outputs, and the inputs that the call is meant to change."""
    inputs, results = cast(runner.tensors(case, change), case, dtype), list[Any]()

    def call(results: list[Any]) -> None:
        runner.reseed(case)
        module = runner.build(case)
        results.extend(runner.call(case, inputs, module.to(dtype) if module is not None and dtype else module))

    changed = [name for name, port in case.form.spec.inputs.items() if port.mutated]
    return None if runner.guarded(case, call, results) else results + flattened([inputs[name] for name in changed])


def _gradients(runner: Runner, case: Case, dtype: torch.dtype | None, order: int = 1) -> list[Any] | None:
    results: list[Any] = []

    def call(results: list[Any]) -> None:
        graph = Graph(runner, case, widened=dtype)
        if not (loss := graph.loss()).isfinite():
            raise ArithmeticError
        found = graph.gradients(loss, again=order == 2)
        if order == 2:
            found = graph.gradients(graph.slope(found, list(map(graph.like, flattened(graph.leaves)))))
        for name, leaves in graph.leaves.items():
            results.extend(torch.zeros_like(a) if b is None else b for a, b in zip(leaves, found[name], strict=True))

    return None if runner.guarded(case, call, results) else results


def _overflow(trial: Trial, case: Case) -> Sequence[Failure]:
    """Large inputs make rounding large too, so only an error of the size of the result itself counts."""
    ports = [name for name in free_ports(case.form) if case.dtypes[name] == case.compute]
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
                message = f"in {case.compute}, the implementation overflows on large `{name}`: {found.text}"
                return [Failure("value", trial.spec.place("implementation"), message, style={"change": scale})]
    return []
