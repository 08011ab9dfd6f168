"""Make the same call twice: as it is, for determinism, and with other strides."""

from collections.abc import Callable, Sequence

import torch

from opsheet.cases import Case
from opsheet.verify.closeness import EXACT, Gap, gap
from opsheet.verify.fills import flattened, mapped
from opsheet.verify.laws import Rounding
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.outputs import wrong_result
from opsheet.verify.runner import Run
from opsheet.verify.storage import Storage
from opsheet.verify.trial import Trial

PROBES = 24


def measure_determinism(trial: Trial) -> None:
    runner, place = trial.runner, trial.spec.place("deterministic")

    def check(case: Case) -> Sequence[Failure]:
        inputs = runner.tensors(case)
        first = runner.run(case, mapped(torch.clone, inputs))
        outputs = [output.clone() for output in first.outputs]
        second = runner.run(case, inputs, first.module)
        found = Gap(str(second.refusal)) if second.refusal else gap(outputs, second.outputs, EXACT)
        return [Failure("determinism", place, f"two runs of {runner.name} differ: {found.text}")] if found else []

    trial.evidence.deterministic = _always(trial, "deterministic", "determinism", lambda case: True, check)


def measure_strides(trial: Trial, storage: Storage) -> None:
    runner, place, rounding = trial.runner, trial.spec.place("noncontiguous"), Rounding(trial)

    def compare(case: Case, layout: Callable[[torch.Tensor], torch.Tensor], narrow: Case) -> tuple[Run, Gap | None]:
        plain, strided = runner.run(case), runner.run(case, mapped(layout, runner.tensors(case)))
        if plain.refusal:
            raise ArithmeticError
        found = Gap(f"it raised {strided.refusal}") if strided.refusal else None
        return strided, found or gap(strided.outputs, plain.outputs, trial.limits(narrow))

    def check(case: Case) -> Sequence[Failure]:
        failures: list[Failure] = []
        for name, layout in (("transposed", _transposed), ("sliced", _sliced)):
            try:
                run, found = compare(case, layout, case)
            except ArithmeticError:
                return []
            if found and not rounding.explains(
                name, case, found, lambda wide, layout=layout: compare(wide, layout, case)[1]
            ):  # type: ignore[misc]
                return [Failure("strides", place, f"{runner.name} differs on {name} inputs: {found.text}")]
            failures += [] if wrong_result(runner, run) else storage.sharing(run)
        return failures

    def has_room(case: Case) -> bool:
        return any(extent > 1 for extent in flattened(case.inputs))

    trial.evidence.noncontiguous = _always(trial, "noncontiguous", "strides", has_room, check)


def _always(trial: Trial, key: str, kind: str, suits: Callable[[Case], bool], check: Check) -> bool | None:
    """Whether the check holds on every probe. It is a finding only if the spec says otherwise."""
    stated, verdict = getattr(trial.spec, key), None
    # A few of the largest cases, where kernels take other paths; and every case before `false` is called wrong.
    cases = trial.varied[: PROBES * (4 if stated else 1)] + trial.passed[-20:-10:3] + trial.passed * (stated is False)
    for case, failures in trial.results(key, filter(suits, cases), check):
        own = any(failure.kind == kind for failure in failures)
        trial.ledger.note(trial.runner, case, [each for each in failures if stated or each.kind != kind], check)
        verdict = verdict is not False and not own
        if own and not stated:
            break
    if stated is False and verdict is not None:
        message = f"the spec says `{key}: false`, and every pair of runs agreed"
        trial.ledger.tally(kind, trial.spec.place(key), not verdict, 1, message)
    return verdict


def _transposed(tensor: torch.Tensor) -> torch.Tensor:
    """The same values, with the axes in the opposite order in memory; or for an image, channels last."""
    if tensor.ndim == 4 and tensor.numel() % 2:
        return tensor.contiguous(memory_format=torch.channels_last)
    axes = list(reversed(range(tensor.ndim)))
    return tensor.permute(axes).contiguous().permute(axes)


def _sliced(tensor: torch.Tensor) -> torch.Tensor:
    """The same values at every second place of a longer buffer, with other values in between."""
    if not tensor.ndim:
        return tensor
    buffer = tensor.new_zeros([*tensor.shape[:-1], 2 * tensor.shape[-1] + 1])
    return buffer[..., 1::2].copy_(tensor)
