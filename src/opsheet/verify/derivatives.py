"""Compare autograd with finite differences along random directions.

`torch.autograd.gradcheck` builds whole Jacobians, which costs a call for each element. One random direction for each
input finds a wrong gradient just as surely, at the cost of two.
"""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.verify.fills import HALVES, TORCH, Tensors, cast, flattened, mapped, prepared, random_tensors
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.trial import Trial

PROBES = 10
STATED_PROBES = 30
MAX_SIZE = 1200
LEARNED = "parameters"
# The first step is the most exact. The others serve code that rounds to float32 inside, or that has a kink nearby.
STEPS = {True: (1e-6, 1e-4, 3e-3), False: (3e-3, 1e-2, 3e-2)}
TOLERANCE = {True: 1e-4, False: 2e-2}
NO_GRADIENT, WRONG = "no gradient flows", "the gradient is wrong"

Fault = tuple[int, str, str]
"""The order, NO_GRADIENT or WRONG, and the details."""


class Graph:
    """One call as a function of its leaves: the differentiable inputs, and a module's parameters."""

    def __init__(self, runner: Runner, case: Case, only: str | None = None, widened: torch.dtype | None = None) -> None:
        self.runner, self.case = runner, case
        runner.reseed(case)
        self.raw: Tensors = cast(random_tensors(case), case, widened)
        self.module = runner.build(case)
        if widened and self.module is not None:
            self.module.to(widened)
        groups = {
            name: flattened(self.raw[name]) for name, port in case.form.spec.inputs.items() if port.differentiable
        }
        groups |= (
            {LEARNED: [each for each in self.module.parameters() if each.requires_grad]}
            if self.module is not None
            else {}
        )
        fractional = {
            name: [t for t in each if t.is_floating_point() or t.is_complex()] for name, each in groups.items()
        }
        self.leaves = {
            name: each for name, each in fractional.items() if sum(map(torch.numel, each)) and only in (None, name)
        }
        self.weights: list[torch.Tensor] = []
        self.noise = torch.Generator().manual_seed(len(case.key))

    def like(self, tensor: torch.Tensor) -> torch.Tensor:
        wide = torch.complex128 if tensor.is_complex() else torch.float64
        noise = torch.randn(tensor.shape, dtype=wide, generator=self.noise)
        # A widened call has to see the same weights as the narrow one that it is compared with.
        rounded = self.case.compute in HALVES and not tensor.is_complex()
        return (noise.to(TORCH[self.case.compute]) if rounded else noise).to(tensor.device, tensor.dtype)

    def loss(self) -> torch.Tensor:
        """A random mix of the outputs."""
        self.runner.reseed(self.case)
        inputs = self.runner.placed(mapped(torch.clone, prepared(self.case, self.raw)))
        outputs = [
            t for t in self.runner.call(self.case, inputs, self.module) if t.is_floating_point() or t.is_complex()
        ]
        self.weights = self.weights or [self.like(output).requires_grad_() for output in outputs]
        return dot(outputs, self.weights)

    def gradients(
        self, value: torch.Tensor, *, again: bool, extra: Sequence[torch.Tensor] = ()
    ) -> dict[str, list[Any]]:
        leaves = self.leaves | {"": list(extra)}
        flat = [leaf for each in leaves.values() for leaf in each]
        found = iter(
            torch.autograd.grad(value, flat, create_graph=again, allow_unused=True)
            if value.requires_grad
            else [None] * len(flat)
        )
        return {name: [next(found) for _ in each] for name, each in leaves.items()}

    def track(self) -> None:
        for leaf in flattened(self.leaves):
            leaf.requires_grad_()


def dot(lefts: Sequence[Any], rights: Sequence[torch.Tensor]) -> torch.Tensor:
    terms = [
        (a.conj() * b).real.sum().cpu() if a.is_complex() else (a * b).sum().cpu()
        for a, b in zip(lefts, rights, strict=True)
        if a is not None
    ]
    return sum(terms[1:], terms[0]) if terms else torch.zeros(())


class Derivatives:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.stated = trial, trial.spec.derivatives
        self.faults: dict[str, Fault] = {}
        self.flows: dict[str, bool] = {}
        self.zero: dict[str, bool] = {}

    def measure(self) -> None:
        trial, states = self.trial, self.trial.evidence.dtypes
        working = (dtype for dtype in ("float64", "complex128", "float32", "complex64") if states.get(dtype) == "works")
        small = [case for case in trial.varied if case.size <= MAX_SIZE] or trial.passed
        some = small[: PROBES if self.stated is None else STATED_PROBES]
        for name in trial.spec.inputs:
            some += [case for case in small if case.plain[name] is not None][:2] * all(
                c.plain[name] is None for c in some
            )
        cases = trial.retyped(some, next(working, trial.evidence.dtype if states else "float64"))
        trial.each("derivatives", cases, self.check)
        for name, flows in self.flows.items():
            order, what, _ = self.faults.get(name, (3, "", ""))
            trial.evidence.derivatives[name] = order - 1 if flows else 0
            trial.evidence.wrong_derivatives |= {name: order} if what == WRONG else {}
        if self.stated and not any(self.flows.values()) and not trial.ledger.has("derivative"):
            message = f"the spec says derivatives are right to order {self.stated}, and no gradient flows"
            trial.ledger.add("derivative", trial.spec.place("derivatives"), message)

    def check(self, case: Case) -> Sequence[Failure]:
        found: dict[str, Fault | None] = {}
        runner = self.trial.runner
        if runner.guarded(case, lambda: found.update(self._faults(Graph(runner, case)))):
            # One input that autograd refuses must not hide the others.
            for name in [*self.trial.spec.inputs, *[LEARNED] * runner.is_module]:
                if refusal := runner.guarded(
                    case, lambda name=name: found.update(self._faults(Graph(runner, case, name)))
                ):  # type: ignore[misc]
                    self.flows.setdefault(name, False)
                    found[name] = 1, NO_GRADIENT, str(refusal)
        for name, fault in found.items():
            if fault and (name not in self.faults or fault[:2] < self.faults[name][:2]):
                self.faults[name] = fault
        return [Failure("derivative", self.trial.spec.place("derivatives"), text) for text in self._claims(found)][:1]

    def _claims(self, found: dict[str, Fault | None]) -> list[str]:
        if self.stated == 0:
            return [
                f"the spec says no gradient flows, and one reaches `{n}`" for n in found if not self.zero.get(n, True)
            ]
        ordinal = {1: "first", 2: "second"}
        return [
            f"for the {ordinal[fault[0]]} derivative of `{name}`, {fault[1]}: {fault[2]}"
            for name, fault in found.items()
            if fault and fault[0] <= (self.stated or 0)
        ]

    def _faults(self, graph: Graph) -> dict[str, Fault | None]:
        if not graph.leaves:
            return {}
        graph.track()
        first = graph.gradients(graph.loss(), again=False)
        faults: dict[str, Fault | None] = {}
        for name, leaves in graph.leaves.items():
            flows = any(each is not None for each in first[name])
            self.flows[name] = self.flows.get(name, False) or flows
            self.zero[name] = not any(each is not None and bool(each.any()) for each in first[name])
            detail = _disagreement(graph, leaves, first[name], graph.loss)
            faults[name] = (1, WRONG if flows else NO_GRADIENT, detail) if detail else None
        if not any(faults.values()) and any(each is not None for each in flattened(first)):
            faults |= self._second(graph)
        return faults

    def _second(self, graph: Graph) -> dict[str, Fault | None]:
        """The gradient is differentiated along the outputs' weights too, which is all that a linear operator has."""
        directions = [graph.like(leaf) for leaf in flattened(graph.leaves)]

        def slope() -> torch.Tensor:
            gradients = graph.gradients(graph.loss(), again=True)
            return dot([each for group in gradients.values() for each in group], directions)

        try:
            second = graph.gradients(slope(), again=False, extra=graph.weights)
        except RuntimeError as error:
            return dict.fromkeys(graph.leaves, (2, NO_GRADIENT, str(error).partition("\n")[0]))
        faults: dict[str, Fault | None] = {}
        for name, leaves in graph.leaves.items():
            gradients = second[name] + second[""]
            detail = _disagreement(graph, leaves + graph.weights, gradients, slope)
            flows = any(each is not None for each in gradients)
            faults[name] = (2, WRONG if flows else NO_GRADIENT, detail) if detail else None
        return faults


def _disagreement(
    graph: Graph, leaves: list[torch.Tensor], gradients: list[Any], function: Callable[[], torch.Tensor]
) -> str:
    """Empty if they agree, or if the function is too rough there to tell. Two directions have to disagree."""
    double = leaves[0].dtype in (torch.float64, torch.complex128)
    for _ in range(2):
        direction = [graph.like(leaf) for leaf in leaves]
        exact, estimates = float(dot(gradients, direction)), []
        for step in STEPS[double]:
            estimates.append(_difference(leaves, direction, step, function))
            allowed = TOLERANCE[double] * max(abs(estimates[-1]), 0.01 if double else 1)
            if not math.isfinite(estimates[-1]) or abs(exact - estimates[-1]) <= allowed:
                return ""
        roughness = abs(estimates[1] - estimates[2])
        if min(abs(exact - each) for each in estimates) <= 10 * roughness or math.isnan(exact):
            return ""
    return f"autograd gives {exact:.6g} along a direction in which finite differences give {estimates[1]:.6g}"


def _difference(
    leaves: list[torch.Tensor], direction: list[torch.Tensor], step: float, function: Callable[[], torch.Tensor]
) -> float:
    originals, values = [leaf.data for leaf in leaves], []
    try:
        for sign in (step, -step):
            for leaf, original, each in zip(leaves, originals, direction, strict=True):
                leaf.data = torch.add(original, each, alpha=sign)
            with suppress(RuntimeError):  # The step may leave the values that the operator accepts.
                values.append(float(function()))
    finally:
        for leaf, original in zip(leaves, originals, strict=True):
            leaf.data = original
    return (values[0] - values[1]) / (2 * step) if len(values) == 2 else math.nan
