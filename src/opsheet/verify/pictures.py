"""Find out whether an operator merely moves elements, and record where they go in one small call."""

import math
from collections.abc import Sequence

import torch

from opsheet.cases import Case
from opsheet.cases.edits import complexity, shapes
from opsheet.evidence import Grid, Picture
from opsheet.verify.ledger import Failure
from opsheet.verify.outputs import wrong_result
from opsheet.verify.tensors import Tensors, cloned, flattened, mapped
from opsheet.verify.trial import Trial

MAX_RANK = 3
MAX_CELLS = 64
MAX_EXTENT = 10
CANDIDATES, MOST_DRAWN = 6, 40
TRIES = 3
PROOFS = 6
LOOKED_AT = 400


def picture_of(trial: Trial) -> Picture | None:
    """None if the results depend on the values in any way but by being them."""
    if trial.evidence.dtype != "float32" or trial.runner.prepares:
        return None
    pictures: list[Picture | None] = []

    def draw(case: Case) -> Sequence[Failure]:
        pictures.append(_picture(trial, case))
        return []

    proofs = [case for case in trial.varied if 30 < case.size < 400 and all(map(all, _tensors(case)))]
    for _ in trial.results("moves", proofs[:PROOFS], draw):
        if pictures.pop() is None:
            return None
    drawable = [case for case in trial.passed[:LOOKED_AT] if _is_drawable(case)]
    # The plainest calls may all be ones that move nothing, such as a join of one tensor.
    for _ in trial.results("picture", sorted(drawable, key=lambda case: _awkwardness(trial, case))[:MOST_DRAWN], draw):
        if None in pictures or sum(bool(each and _interest(each)) for each in pictures) >= CANDIDATES:
            break
    found = [
        picture for picture in pictures if picture and any(s is not None for g in picture.outputs for s in g.sources)
    ]
    return (
        max(found, key=_interest) if found and None not in pictures and _interest(max(found, key=_interest)) else None
    )


def _tensors(case: Case) -> list[list[int]]:
    assert isinstance(case.expected, list)
    inputs = [shape for _, shape in shapes(case.form, case.plain)]
    return inputs + [[getattr(n, "likely", n) for n in each.shape or []] for each in case.expected]


def _is_drawable(case: Case) -> bool:
    tensors = _tensors(case)
    fits = all(
        len(shape) <= MAX_RANK and 0 < min(shape, default=1) <= max(shape, default=1) <= MAX_EXTENT for shape in tensors
    )
    return fits and len(tensors) <= 6 and sum(map(math.prod, tensors)) <= 2 * MAX_CELLS


def _awkwardness(trial: Trial, case: Case) -> float:
    """Lowest for a matrix of about a dozen elements, with no axis of 1, and plain arguments."""
    tensors = _tensors(case)
    first = tensors[0]
    ones = sum(extent == 1 for shape in tensors for extent in shape)
    plainness = complexity(case.arguments, trial.spec.signature.defaults)
    square = len(first) - len({*first})
    return abs(math.prod(first) - 12) / 2 + 4 * abs(len(first) - 2) + 3 * ones + 2 * square + plainness / 3


def _interest(picture: Picture) -> int:
    """0 if nothing happened."""
    before, after = ([(grid.shape, grid.sources) for grid in grids] for grids in (picture.inputs, picture.outputs))
    order = [source for grid in picture.outputs for source in grid.sources]
    return (before != after) + (len(before) != len(after) or order != list(range(len(order))))


def _picture(trial: Trial, case: Case) -> Picture | None:
    runner, inputs = trial.runner, trial.runner.tensors(case)
    moved = [name for name, value in inputs.items() if value is not None and case.dtypes[name] == "float32"]
    noise, seen = torch.Generator().manual_seed(0), []
    for _ in range(TRIES):
        numbered: Tensors = mapped(lambda t: torch.randn(t.shape, generator=noise) * 9, {n: inputs[n] for n in moved})
        numbers = [number for tensor in flattened(numbered) for number in tensor.flatten().tolist()]
        sources = {number: index for index, number in enumerate(numbers)}
        run = runner.run_unseeded(case, cloned(inputs | runner.placed(numbered)))
        if not numbers or wrong_result(runner, run) or any(output.dtype != torch.float32 for output in run.outputs):
            return None
        seen.append([[sources.get(n, repr(n)) for n in output.flatten().tolist()] for output in run.outputs])
        if seen[-1] != seen[0]:
            return None
    call, start, grids = runner.record(run), 0, []
    for slot, shape in shapes(case.form, case.plain, moved):
        grids.append(
            Grid(name="".join(map(str, slot)), shape=shape, sources=list(range(start, start + math.prod(shape))))
        )
        start += math.prod(shape)
    outputs = [
        Grid(name=name, shape=shape, sources=[each if isinstance(each, int) else None for each in found])
        for (name, shape), found in zip((call.outputs or {}).items(), seen[0], strict=True)
    ]
    guides = mapped(
        torch.Tensor.tolist, {n: value for n, value in inputs.items() if value is not None and n not in moved}
    )
    return Picture(call=call, inputs=grids, outputs=outputs, guides=guides)
