"""Compare a gradient with finite differences along a random direction.

`torch.autograd.gradcheck` builds whole Jacobians, which costs a call for each element. One random direction finds a
wrong gradient as surely, at the cost of two calls.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar

import torch

from opsheet.verify.graph import WEIGHTS, Gradients, Graph, dot
from opsheet.verify.tensors import flattened

# By whether the leaves are in double precision. The first step is the most exact; the others serve code that rounds
# to float32 inside, and show how rough the function is.
STEPS = {True: (1e-6, 1e-4, 3e-3), False: (3e-3, 1e-2, 3e-2)}
TOLERANCE = {True: 1e-4, False: 2e-2}
FLOOR = {True: 0.01, False: 1.0}
# A staircase has a gradient of 0, however fine its stairs are.
WITHIN_A_STAIR = 1e-13
DOUBLE = (torch.float64, torch.complex128)
AGREES, UNCLEAR = "", "unclear"

T = TypeVar("T")
Function = Callable[[], torch.Tensor]


def all_agree(graph: Graph, first: Gradients, second: Gradients, directions: list[torch.Tensor]) -> bool:
    """Whether both orders are right for every input, for the price of two calls. Most cases need no more.

    `second` is the gradient of the slope along `directions`. The error that is allowed is that of the input with the
    smallest slope, so a large one hides nothing. A backward pass may run other code when it is itself to be
    differentiated; the two calls use the usual one, so that it is checked too.
    """
    groups = graph.leaves | {WEIGHTS: graph.weights}
    leaves, step = flattened(groups), STEPS[True][0]
    moves = {name: list(map(graph.like, each)) for name, each in groups.items()}

    def loss_and_slope() -> tuple[float, float]:
        loss = graph.loss()
        return loss.item(), graph.slope(graph.gradients(loss), directions).item()

    if len(sides := _either_side(leaves, flattened(moves), step, loss_and_slope)) < 2:
        return False
    for gradients, ahead, behind in zip((first, second), *sides, strict=True):
        slopes = [dot(gradients[name], moves[name]).item() for name in groups]
        error = abs(sum(slopes) - (ahead - behind) / (2 * step))
        if not error <= TOLERANCE[True] * max(min(map(abs, slopes)), FLOOR[True]):
            return False
    return True


def is_precise(graph: Graph) -> bool:
    return all(tensor.dtype in DOUBLE for tensor in flattened([graph.leaves, graph.weights]))


def verdict(graph: Graph, leaves: list[torch.Tensor], gradients: list[Any], function: Function) -> str:
    """AGREES, UNCLEAR where the function is too rough to tell, or else the disagreement, seen in two directions."""
    double = leaves[0].dtype in DOUBLE
    if _is_coarse(graph):
        return UNCLEAR
    for _ in range(2):
        direction = [graph.like(leaf) for leaf in leaves]
        exact, estimates = float(dot(gradients, direction)), []
        for step in STEPS[double]:
            estimates.append(estimate := _difference(leaves, direction, step, function))
            if not math.isfinite(estimate):
                return UNCLEAR
            if abs(exact - estimate) <= TOLERANCE[double] * max(abs(estimate), FLOOR[double]):
                return AGREES
        error = min(abs(exact - each) for each in estimates) if math.isfinite(exact) else abs(estimates[1])
        # Beside a huge value, a small change is lost to rounding, and every step may then show the same wrong slope.
        grain = graph.magnitude * torch.finfo(leaves[0].dtype).eps / STEPS[double][2]
        roughness = max(abs(estimates[1] - estimates[2]), grain)
        if error <= 10 * roughness or roughness > 0.3 * max(abs(estimates[1]), FLOOR[double]):
            return UNCLEAR
        is_zero = double and exact == 0 and any(each is not None for each in gradients)
        if is_zero and _difference(leaves, direction, WITHIN_A_STAIR, function) == 0:
            return AGREES
    return f"autograd gives {exact:.6g} along a direction in which finite differences give {estimates[1]:.6g}"


def _is_coarse(graph: Graph) -> bool:
    return any(weight.dtype in (torch.float16, torch.bfloat16, torch.complex32) for weight in graph.weights)


def _difference(leaves: list[torch.Tensor], direction: list[torch.Tensor], step: float, function: Function) -> float:
    values = _either_side(leaves, direction, step, lambda: function().item())
    return (values[0] - values[1]) / (2 * step) if len(values) == 2 else math.nan


def _either_side(
    leaves: list[torch.Tensor], direction: list[torch.Tensor], step: float, function: Callable[[], T]
) -> list[T]:
    """Ahead and behind. One is missing if the step leaves the values that the code allows."""
    originals, values = [leaf.data for leaf in leaves], []
    try:
        for sign in (step, -step):
            for leaf, original, each in zip(leaves, originals, direction, strict=True):
                leaf.data = torch.add(original, each, alpha=sign)
            with suppress(RuntimeError, ValueError, AssertionError):
                values.append(function())
    finally:
        for leaf, original in zip(leaves, originals, strict=True):
            leaf.data = original
    return values
