"""Ways to look at what a call does, and to tell whether two calls did the same."""

from collections.abc import Callable
from typing import Any, NamedTuple

import torch

from opsheet.cases import Case
from opsheet.verify.closeness import EXACT, gap
from opsheet.verify.fills import with_ties
from opsheet.verify.graph import Graph
from opsheet.verify.lockstep import Steps
from opsheet.verify.runner import Run, Runner, Style, dtype_name
from opsheet.verify.tensors import flattened


class Lens(NamedTuple):
    where: str
    """For a message."""
    run: Callable[[Runner, Case, Style], Steps[Run]]


def _results(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    return runner.running(case, None, style)


def _results_on_ties(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    return runner.running(case, runner.tensors(case, with_ties(case, prepared_too=True)), style)


def _gradients(runner: Runner, case: Case, style: Style) -> Steps[Run]:
    run = Run(case, {}, [])

    def differentiate(run: Run) -> None:
        graph = Graph(runner, case, style=style)
        if graph.leaves and (loss := graph.finite_loss()) is not None:
            run.outputs = [[str(each.layout), each.to_dense()] for each in flattened(graph.gradients(loss))]

    run.refusal = runner.guarded(case, differentiate, run)
    yield
    return run


RESULTS = Lens("", _results)
TIES = Lens(" on inputs with ties", _results_on_ties)
GRADIENTS = Lens(" in the gradients", _gradients)


def difference(a: Run, b: Run) -> str:
    if a.refusal:
        return f"it raised {a.refusal}"
    if found := gap([a.outputs, a.inputs], [b.outputs, b.inputs], EXACT):
        return found.text
    for ours, theirs in zip(a.outputs, b.outputs, strict=False):
        if isinstance(ours, torch.Tensor) and isinstance(theirs, torch.Tensor) and ours.dtype != theirs.dtype:
            return f"{dtype_name(ours)} against {dtype_name(theirs)}"
    return f"the module is {_described(a.module)}" if _described(a.module) != _described(b.module) else ""


def _described(module: Any) -> str:
    """A default may change what a module learns, and nothing that it returns before it has learnt."""
    return "" if module is None else f"{module.extra_repr()} with {[name for name, _ in module.named_parameters()]}"
