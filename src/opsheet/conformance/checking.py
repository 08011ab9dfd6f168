"""Compare the tensors that a harness wrote with the expected ones, in a worker."""

from pathlib import Path

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file

from opsheet.conformance.comparing import Checked, Exam, Fault
from opsheet.conformance.manifest import OUTPUTS, Vector
from opsheet.conformance.packing import unpacked
from opsheet.verify.closeness import gap, largest_difference
from opsheet.verify.pulse import Pulse
from opsheet.verify.runner import dtype_name

Tensors = dict[str, torch.Tensor]


def check_operator(exam: Exam, pulse: Pulse) -> Checked | tuple[Path, str]:
    """Or the file that cannot be read, with the cause."""
    checked, files = Checked(), []
    for path in (exam.vectors / OUTPUTS, exam.results / OUTPUTS):
        try:
            files.append(load_file(path) if exam.returned else {})
        except FileNotFoundError:
            return path, "the file is missing"
        except (OSError, SafetensorError, KeyError) as error:
            return path, f"not a safetensors file that torch can read: {error}"
    expected, theirs = files
    by_case: dict[str, Tensors] = {}
    for key, tensor in theirs.items():
        by_case.setdefault(key.partition(".")[0], {})[key] = tensor
    for vector in exam.returned:
        pulse.enter(vector.id)
        if lacking := [each.key for each in vector.outputs.values() if each.key not in expected]:
            return exam.vectors / OUTPUTS, f"it lacks the tensor `{lacking[0]}`"
        if fault := _fault(vector, expected, by_case.get(vector.id, {}), checked.errors):
            checked.faults[vector.id] = fault
    return checked


def _fault(vector: Vector, expected: Tensors, theirs: Tensors, errors: dict[str, float]) -> Fault | None:
    keys = [described.key for described in vector.outputs.values()]
    if missing := [key for key in keys if key not in theirs]:
        return Fault("shape", f"the results lack the tensor `{missing[0]}`")
    if extra := [key for key in theirs if key not in keys]:
        return Fault("shape", f"the results have a tensor too many, `{extra[0]}`")
    for name, described in vector.outputs.items():
        want, got = (unpacked(tensors[described.key], described) for tensors in (expected, theirs))
        if got.dtype != want.dtype:
            return Fault("dtype", f"`{name}` must be {described.dtype}, and is {dtype_name(got)}")
        if got.shape != want.shape:
            return Fault("shape", f"`{name}` must have the shape {described.shape}, and has {list(got.shape)}")
        if not vector.random:
            errors[vector.dtype] = max(errors.get(vector.dtype, 0), largest_difference([got], [want]))
            if found := _difference(got, want, vector):
                return Fault("value", f"`{name}` differs from the reference's: {found}")
    return None


def _difference(got: torch.Tensor, want: torch.Tensor, vector: Vector) -> str:
    if got.is_floating_point() or got.is_complex():
        found = gap(got, want, (vector.rtol, vector.atol))
        return found.text if found else ""
    # Through float64, which `gap` uses, two large integers can pass for one.
    wrong = [tuple(index) for index in (got != want).nonzero()[:1].tolist()]
    return "".join(f"{got[index].item()} against {want[index].item()} at {list(index)}" for index in wrong)
