"""Compare the values of the code that ships with those of the reference."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.rules import dtypes
from opsheet.verify.agreement import Comparer, working_dtypes
from opsheet.verify.closeness import gap
from opsheet.verify.fills import free_ports
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.tensors import Tensors, cast, flattened, mapped
from opsheet.verify.trial import Trial

PROBES = 80
OVERFLOW_PROBES = 30
# float16 holds these, and not their squares or their exponentials.
LARGE_SCALES = (30, 300)
GROSS = 0.25


def compare_values(trial: Trial) -> None:
    evidence, ledger, change = trial.evidence, trial.ledger, _signed(trial)
    values = Comparer(trial, "value", evidence.value_errors, _values).check
    signed = Comparer(trial, "value", evidence.value_errors, partial(_values, change=change), change=change).check
    trial.each("values", trial.passed, values)
    for dtype, ports in working_dtypes(trial):
        cases = trial.retyped(trial.varied[:PROBES] + trial.passed[-40::4], dtype, ports)
        trial.each(f"values {dtype} {ports}", cases, values)
        if dtype in dtypes.INTEGER[1:] and not ledger.has("value"):
            trial.each("signed", cases, signed)
        if dtype in ("float16", "float32") and not ledger.has("value"):
            trial.each("overflow", cases[:OVERFLOW_PROBES], partial(_overflow, trial))


def _signed(trial: Trial) -> Callable[[Tensors], Tensors]:
    """The usual integers are all positive, and so hide the way in which a division rounds."""
    free = free_ports(trial.judge.form)

    def signed(tensor: torch.Tensor) -> torch.Tensor:
        return torch.where(torch.rand(tensor.shape) < 0.5, -tensor, tensor) if tensor.is_signed() else tensor

    return lambda tensors: tensors | mapped(signed, {name: tensors[name] for name in free})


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
