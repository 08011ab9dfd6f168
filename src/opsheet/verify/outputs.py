"""Compare what a call returned with what the rules say."""

import re
from collections.abc import Sequence
from typing import Any

import torch

from opsheet.resolve import Result, ResultError, results_of
from opsheet.rules import Between, show
from opsheet.verify.ledger import COUNT, Failure
from opsheet.verify.runner import Run, Runner, dtype_name
from opsheet.verify.tensors import TORCH

# What is left of a message without these is the same for every case with the same cause.
PARTICULARS = re.compile(r"[(\[{][^a-zA-Z]*[)\]}]|-?\d[\d.e+x-]*")


def wrong_result(runner: Runner, run: Run) -> Failure | None:
    """Call first: a call that raises is that, whatever the rules for its results would have said."""
    spec, expected, outputs = run.case.form.spec, run.case.expected, run.outputs
    if run.refusal:
        message = f"the spec accepts this call, and {runner.name} raised {run.refusal}"
        cause = run.refusal.type + PARTICULARS.sub("", run.refusal.message)[:40]
        return Failure("rejects-valid", spec.place(runner.key), message, cause)
    if isinstance(expected, ResultError):
        shapes = ", ".join(show(list(getattr(each, "shape", []))) for each in outputs[:8])
        return Failure("shape", expected.place, f"{expected}; {runner.name} returned {shapes}")
    return mismatch(runner, expected, outputs)


def mismatch(runner: Runner, expected: Sequence[Result], outputs: list[Any]) -> Failure | None:
    spec = runner.judge.form.spec
    if len(expected) != len(outputs):
        counted = (port.place(key) for key in ("count", "when") for port in spec.outputs.values() if getattr(port, key))
        message = (
            f"the spec says {len(expected)} output{'s' * (len(expected) != 1)}, {runner.name} returned {len(outputs)}"
        )
        return Failure("shape", next(counted, spec.place("outputs")), message, COUNT)
    for result, output in zip(expected, outputs):  # noqa: B905 (a hot path)
        if not isinstance(output, torch.Tensor):
            message = f"{runner.name} returned a {type(output).__name__} for `{result.name}`, and not a tensor"
            return Failure("shape", spec.outputs[result.port].place("shape"), message)
        if [*output.shape] != result.shape and not fits(result.shape, output.shape):
            message = f"the spec says `{result.name}` is {show(result.shape)}, {runner.name} returned {[*output.shape]}"
            return Failure("shape", spec.outputs[result.port].place("shape"), message)
        if output.dtype is not TORCH[result.dtype]:
            message = f"the spec says `{result.name}` is {result.dtype}, {runner.name} returned {dtype_name(output)}"
            return Failure("dtype", spec.outputs[result.port].place("dtype"), message)
    return None


def fits(stated: list[Any] | None, shape: Sequence[int]) -> bool:
    if stated is None or len(stated) != len(shape):
        return stated is None
    return all(a.low <= b <= a.high if isinstance(a, Between) else a == b for a, b in zip(stated, shape, strict=True))


def learned(run: Run) -> dict[str, list[int]]:
    return {} if run.module is None else {name: [*each.shape] for name, each in run.module.named_parameters()}


def wrong_parameters(runner: Runner, run: Run) -> Failure | None:
    spec = run.case.form.spec
    try:
        stated = results_of(run.case.form).parameters(run.case.scope)
    except ResultError as error:
        return Failure("parameters", error.place, str(error))
    real = learned(run)
    if stated == real:
        return None
    name = next(name for name in (*stated, *real) if stated.get(name) != real.get(name))
    written = (key for key in spec.parameters or () if re.fullmatch(re.escape(key).replace(r"\{i\}", r"\d+"), name))
    place = spec.place("parameters", next(written, name), "shape" if name in stated and name in real else "when")
    says = f"`{name}` is {stated[name]}" if name in stated else f"there is no `{name}`"
    has = f"its shape is {real[name]}" if name in real else f"there are only {list(real)}" if real else "there are none"
    return Failure("parameters", place, f"the spec says {says}; in {runner.name} {has}")
