"""Compare a gradient with finite differences along a random direction.

`torch.autograd.gradcheck` builds whole Jacobians, which costs a call for each element. One random direction finds a
wrong gradient as surely, at the cost of two calls.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import torch

from opsheet.verify.graph import WEIGHTS, Gradients, Graph, dot
from opsheet.verify.tensors import flattened

# By whether the leaves are in double precision. The first step is the most exact; the others serve code that rounds
# to float32 inside, and show how rough the function is.
STEPS = {True: (1e-6, 1e-4, 3e-3), False: (3e-3, 1e-2, 3e-2)}
TOLERANCE = {True: 1e-4, False: 2e-2}
FLOOR = {True: 0.01, False: 1.0}
# A staircase or a sawtooth has the slope of one stair or tooth, however fine those are.
FINE_STEPS = (1e-8, 1e-10, 1e-13)
# A kink within a step puts its estimate off by half of the bend there, and a cusp by more.
BENDS = 4
DOUBLE = (torch.float64, torch.complex128)
AGREES, UNCLEAR = "", "unclear"

T = TypeVar("T")
Function = Callable[[], torch.Tensor]


class Probe(NamedTuple):
    """A function's values one step to either side of a point."""

    step: float
    ahead: float
    behind: float

    @property
    def slope(self) -> float:
        return (self.ahead - self.behind) / (2 * self.step)

    def bend(self, centre: float) -> float:
        """How far the slopes on the two sides differ."""
        return abs(self.ahead + self.behind - 2 * centre) / self.step

    def confirms(self, slope: float, double: bool) -> bool:
        return abs(slope - self.slope) <= TOLERANCE[double] * max(abs(self.slope), FLOOR[double]) < math.inf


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
        error = abs(sum(slopes) - Probe(step, ahead, behind).slope)
        if not error <= TOLERANCE[True] * max(min(map(abs, slopes)), FLOOR[True]):
            return False
    return True


def is_precise(graph: Graph) -> bool:
    return all(tensor.dtype in DOUBLE for tensor in flattened([graph.leaves, graph.weights]))


def verdict(graph: Graph, leaves: list[torch.Tensor], gradients: list[Any], function: Function) -> str:
    """AGREES, UNCLEAR where the function is too rough to tell, or else the disagreement, seen in two directions."""
    double = leaves[0].dtype in DOUBLE
    if is_coarse([*leaves, *graph.weights]):
        return UNCLEAR
    for _ in range(2):
        direction = [graph.like(leaf) for leaf in leaves]
        exact, probes = float(dot(gradients, direction)), list[Probe]()
        for step in STEPS[double]:
            probes.append(probe := _probe(leaves, direction, step, function))
            if not math.isfinite(probe.slope):
                return UNCLEAR
            if probe.confirms(exact, double):
                return AGREES
        if _is_rough(graph, leaves[0].dtype, exact, probes, function().item()):
            return UNCLEAR
        fine = FINE_STEPS if double and any(each is not None for each in gradients) else ()
        if any(_probe(leaves, direction, step, function).confirms(exact, double) for step in fine):
            return AGREES
    return f"autograd gives {exact:.6g} along a direction in which finite differences give {probes[1].slope:.6g}"


def _is_rough(graph: Graph, dtype: torch.dtype, exact: float, probes: list[Probe], centre: float) -> bool:
    """Whether rounding, overflow, a jump, a kink or a pole nearby may be why the probes miss the exact slope."""
    _, middle, coarse = probes
    error = min(abs(exact - probe.slope) for probe in probes) if math.isfinite(exact) else abs(middle.slope)
    # Beside a huge value, a small change is lost to rounding, and every step may then show the same wrong slope.
    grain = graph.magnitude * torch.finfo(dtype).eps / coarse.step
    spread, bends = max(abs(middle.slope - coarse.slope), grain), [probe.bend(centre) for probe in probes]
    is_wild = max(spread, min(bends[:2])) > 0.3 * max(abs(middle.slope), FLOOR[dtype in DOUBLE])
    # A derivative holds powers of the value, which overflow long before the value does.
    overflows = not math.isfinite(exact) and graph.magnitude > torch.finfo(dtype).max ** 0.25
    return is_wild or overflows or error <= max(10 * spread, BENDS * min(bends))


def is_coarse(tensors: list[torch.Tensor]) -> bool:
    return any(tensor.dtype in (torch.float16, torch.bfloat16, torch.complex32) for tensor in tensors)


def _probe(leaves: list[torch.Tensor], direction: list[torch.Tensor], step: float, function: Function) -> Probe:
    values = _either_side(leaves, direction, step, lambda: function().item())
    return Probe(step, *values) if len(values) == 2 else Probe(step, math.nan, math.nan)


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
