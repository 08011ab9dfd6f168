"""Compare the gradients of the code that ships with those of the reference."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.rules import dtypes
from opsheet.verify.agreement import Comparer, working_dtypes
from opsheet.verify.closeness import COARSE, gap
from opsheet.verify.derivatives import Derivatives
from opsheet.verify.graph import Graph
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.trial import Trial

PROBES = 16


def compare_gradients(trial: Trial, derivatives: Derivatives) -> None:
    if not any(derivatives.flows.values()):
        return
    first, ledger = Comparer(trial, "derivative", trial.evidence.gradient_errors, _gradients), trial.ledger
    for dtype, ports in working_dtypes(trial):
        if dtypes.KINDS[dtype] > 1 and not ledger.has("value", "derivative"):
            cases = trial.retyped(trial.varied[:PROBES] + trial.passed[-40::10], dtype, ports)
            trial.each(f"gradients {dtype} {ports}", cases, first.check)
            if dtype not in first.worst:
                trial.each(f"no gradients {dtype} {ports}", cases, partial(_lacks_gradient, trial))
    if derivatives.coarse:
        derivatives.confirm(1, first.matched)
        derivatives.confirm(2, _compare_second_gradients(trial, first.matched[:PROBES]))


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


def _gradients(runner: Runner, case: Case, dtype: torch.dtype | None, order: int = 1) -> list[Any] | None:
    results: list[Any] = []

    def call(results: list[Any]) -> None:
        graph = Graph(runner, case, widened=dtype)
        if not (loss := graph.loss()).isfinite():
            raise ArithmeticError
        found = graph.gradients(loss, again=order == 2)
        if order == 2:
            found = graph.gradients(graph.slope(found, graph.directions()))
        for name, leaves in graph.leaves.items():
            results.extend(torch.zeros_like(a) if b is None else b for a, b in zip(leaves, found[name], strict=True))

    return None if runner.guarded(case, call, results) else results
