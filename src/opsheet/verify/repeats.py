"""Make the same call twice: as it is, for determinism, and with other strides."""

from collections.abc import Callable, Sequence
from functools import partial
from zlib import crc32

import torch

from opsheet.cases import Case
from opsheet.verify.closeness import EXACT, Gap, gap
from opsheet.verify.laws import Rounding
from opsheet.verify.ledger import Check, Failure
from opsheet.verify.lockstep import Stepped, Steps, finish
from opsheet.verify.outputs import wrong_result
from opsheet.verify.runner import Run
from opsheet.verify.storage import Storage
from opsheet.verify.tensors import flattened, mapped
from opsheet.verify.trial import Trial

PROBES = 24


def measure_determinism(trial: Trial) -> None:
    runner, place = trial.runner, trial.spec.place("deterministic")

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        first = yield from trial.usual(case)
        outputs, inputs = [output.clone() for output in first.outputs], runner.tensors(case)
        yield
        second = runner.run_unseeded(case, inputs, first.module)
        yield
        found = Gap(str(second.refusal)) if second.refusal else gap(outputs, second.outputs, EXACT)
        return [Failure("determinism", place, f"two runs of {runner.name} differ: {found.text}")] if found else []

    trial.evidence.deterministic = _always(trial, "deterministic", "determinism", lambda case: True, check)


def measure_strides(trial: Trial, storage: Storage) -> None:
    runner, place, rounding = trial.runner, trial.spec.place("noncontiguous"), Rounding(trial)

    def compare(layout: str, names: list[str], narrow: Case, plain: Run) -> Steps[tuple[Gap | None, Run]]:
        inputs = runner.tensors(plain.case)
        yield
        inputs |= mapped(LAYOUTS[layout][0], {name: inputs[name] for name in names})
        strided = yield from runner.running(plain.case, inputs)
        if strided.refusal:
            return Gap(f"it raised {strided.refusal}"), strided
        return gap(strided.outputs, plain.outputs, trial.limits(narrow)), strided

    def again(layout: str, names: list[str], narrow: Case, case: Case) -> Gap | None:
        if (plain := runner.run(case)).refusal:
            raise ArithmeticError
        return finish(compare(layout, names, narrow, plain))[0]

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        every = [name for name, value in case.inputs.items() if value and (value[0] or not isinstance(value[0], list))]
        plain, shared = (yield from trial.usual(case)), list[Failure]()
        lot = crc32(case.key)
        # A kernel may look at the strides of one input and assume that the others are alike.
        for turn, layout in enumerate(() if plain.refusal else LAYOUTS):
            names = every if (lot + turn) % 2 else every[lot // 2 % max(len(every), 1) :][:1]
            found, strided = yield from compare(layout, names, case, plain)
            if found and not rounding.explains(layout, case, found, partial(again, layout, names, case)):
                message = f"{runner.name} differs on {layout} inputs: {found.text}"
                style = {"layouts": dict.fromkeys(names, LAYOUTS[layout][1])}
                return [Failure("strides", place, message, style=style)]
            if not wrong_result(runner, strided):
                shared += storage.sharing(strided)
        return shared

    def has_room(case: Case) -> bool:
        return any(extent > 1 for extent in flattened(case.inputs))

    trial.evidence.noncontiguous = _always(trial, "noncontiguous", "strides", has_room, check)


def _always(trial: Trial, key: str, kind: str, suits: Callable[[Case], bool], check: Check) -> bool | None:
    """Whether the check holds on every probe. It is a finding only if the spec says otherwise."""
    stated, verdict = getattr(trial.spec, key), None
    # A few of the largest cases, where kernels take other paths; and every case before `false` is called wrong.
    cases = trial.varied[: PROBES * (4 if stated else 1)] + trial.passed[-30:-10:7] + trial.passed * (stated is False)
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
    """The same values, with the first and last axes swapped in memory; or for an image, channels last."""
    if tensor.ndim == 4 and tensor.numel() % 2:
        return tensor.contiguous(memory_format=torch.channels_last)
    return tensor.transpose(0, -1).contiguous().transpose(0, -1)


def _sliced(tensor: torch.Tensor) -> torch.Tensor:
    """The same values at every second place of a longer buffer, with other values in between."""
    if not tensor.ndim:
        return tensor
    buffer = tensor.new_zeros([*tensor.shape[:-1], 2 * tensor.shape[-1] + 1])
    return buffer[..., 1::2].copy_(tensor)


# How to make each layout, and how a line that reproduces a finding does.
LAYOUTS = {
    "transposed": (_transposed, ".transpose(0, -1).contiguous().transpose(0, -1)"),
    "sliced": (_sliced, ".repeat_interleave(2, -1)[..., ::2]"),
}
