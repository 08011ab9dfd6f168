"""Measure, for each input, the order up to which its derivatives are right."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import product
from typing import NamedTuple

import torch

from opsheet.cases import Case
from opsheet.resolve import holds
from opsheet.verify.differences import AGREES, UNCLEAR, Function, all_agree, is_coarse, is_precise, verdict
from opsheet.verify.graph import LEARNED, WEIGHTS, Gradients, Graph
from opsheet.verify.ledger import Failure
from opsheet.verify.lockstep import Stepped, Steps, finish
from opsheet.verify.tensors import flattened
from opsheet.verify.trial import Trial

PROBES = 20
MORE_PROBES = 30
MAX_SIZE = 1200
ORDINALS = {1: "first", 2: "second"}
TOO_COARSE = (
    "in half precision, derivatives can be checked only against other code; "
    "name this code as the `implementation`, beside a `reference` that has gradients"
)


class Fault(NamedTuple):
    order: int
    flows: bool
    detail: str


class Derivatives:
    def __init__(self, trial: Trial) -> None:
        self.trial, self.stated, self.place = trial, trial.spec.derivatives, trial.spec.place("derivatives")
        self.flows: dict[str, bool] = {}
        self.infinite: set[str] = set()
        """The inputs of the cases whose outputs were not finite."""
        self.agreed: dict[str, int] = {}
        """The highest order that some case confirmed."""
        self.faults: dict[str, Fault] = {}
        """The lowest order that some case refuted."""
        self.excused: dict[str, Fault] = {}
        """The same, of the cases that a `known` entry covers."""
        self.coarse = False
        """Whether inputs or results were in half precision, of which finite differences tell nothing."""

    def confirm(self, order: int, cases: list[Case]) -> None:
        """On these cases, and in half precision, the gradients of this order matched the reference's."""
        for name in self.flows:
            shapes = (case.plain.get(name, []) for case in cases)
            if any(shape is not None and 0 not in flattened(shape) for shape in shapes):
                self.agreed[name] = max(order, self.agreed.get(name, 0))

    def conclude(self) -> None:
        trial, evidence = self.trial, self.trial.evidence
        # The page shows a known fault as an exception, so it stands here only if no call does better.
        self.faults = {
            n: fault for n, fault in self.excused.items() if self.agreed.get(n, 0) < fault.order
        } | self.faults
        for name, flows in self.flows.items():
            fault = self.faults.get(name)
            if (fault and fault.order == 1) or not flows or name in self.agreed:
                evidence.derivatives[name] = 0 if not flows else fault.order - 1 if fault else self.agreed[name]
            if fault and fault.flows:
                evidence.wrong_derivatives[name] = fault.order
            elif fault and flows and (fault.order == 1 or self.agreed.get(name) == 2):
                evidence.patchy_derivatives[name] = fault.order
        if not self.stated or trial.ledger.has("derivative"):
            return
        if not any(self.flows.values()) and not self._unclear():
            message = f"the spec says `derivatives: {self.stated}`, and no gradient flows"
            trial.ledger.add("derivative", self.place, message)
        elif unclear := self._unclear():
            message = f"no case was smooth enough to check the derivatives of `{unclear[0]}`; give it `values`"
            trial.ledger.add("unexercised", self.place, TOO_COARSE if self.coarse else message)

    def _unclear(self) -> list[str]:
        wanted, flowing = self.stated or 2, [name for name, flows in self.flows.items() if flows]
        names = flowing + sorted(self.infinite - self.flows.keys())
        below_faults = {name: min(wanted, fault.order - 1) for name, fault in self.faults.items()}
        return [name for name in names if self.agreed.get(name, 0) < below_faults.get(name, wanted)]

    def probe(self) -> None:
        """The usual number, and more for each mode, `known` finding and input of which they showed nothing."""
        trial, states = self.trial, self.trial.evidence.dtypes
        working = (dtype for dtype in ("float64", "complex128", "float32", "complex64") if states.get(dtype) == "works")
        dtype = next(working, trial.evidence.dtype if states else "float64")
        small = [case for case in trial.varied if case.size <= MAX_SIZE] or trial.passed
        count = max(PROBES // len(trial.judge.operator.forms), 8)
        usual = _with_every_mode(trial, small[:count])
        trial.each("derivatives", trial.retyped(usual, dtype), Stepped(self.check))
        for number, known in enumerate(trial.ledger.known):
            if known.kind == "derivative" and number not in trial.ledger.excused:
                meant = [case for case in trial.passed if holds(known.when, case.scope)][:MORE_PROBES]
                trial.each("derivatives", trial.retyped(meant, dtype), Stepped(self.check))
        for name, port in trial.spec.inputs.items():
            spare = [case for case in small[count:] if case.plain[name] is not None][:MORE_PROBES]
            for case in spare if port.differentiable else []:
                unseen = name not in self.flows and (port.nullable or port.empty) and case in spare[:4]
                if unseen or name in self._unclear():
                    trial.each("derivatives", trial.retyped([case], dtype), Stepped(self.check))

    def check(self, case: Case) -> Steps[Sequence[Failure]]:
        runner, faults, reached = self.trial.runner, dict[str, Fault](), list[str]()
        if (yield from runner.guarding(case, self._examine(case, None, faults, reached))):
            # One input that autograd refuses must not hide the others.
            for name in [*self.trial.spec.inputs, *[LEARNED] * runner.is_module]:
                if refusal := runner.guarded(case, finish, self._examine(case, name, faults, reached)):
                    self.flows.setdefault(name, False)
                    faults[name] = Fault(1, False, str(refusal))
        known = any(each.kind == "derivative" and holds(each.when, case.scope) for each in self.trial.ledger.known)
        lowest = self.excused if known else self.faults
        lowest |= {name: min(fault, lowest.get(name, fault)) for name, fault in faults.items()}
        if reached:
            return [
                Failure("derivative", self.place, f"the spec says no gradient flows, and one reaches `{reached[0]}`")
            ]
        for name, (order, flows, detail) in faults.items():
            if order <= (self.stated or 0):
                message = f"the {ORDINALS[order]} derivative of `{name}` is {'wrong' if flows else 'missing'}: {detail}"
                return [Failure("derivative", self.place, message)]
        return []

    def _examine(self, case: Case, only: str | None, faults: dict[str, Fault], reached: list[str]) -> Steps[None]:
        """Adds this case's faults, and if no gradient is to flow, the inputs that one other than 0 reached."""
        graph = Graph(self.trial.runner, case, only)
        yield
        if not graph.leaves or (loss := graph.finite_loss()) is None:
            self.infinite |= graph.leaves.keys()
            return
        yield
        if is_precise(graph) and loss.requires_grad:
            if first := (yield from self._right_at_a_glance(graph, loss)):
                self.agreed |= dict.fromkeys(graph.leaves, 2)
                self._note_flow(graph, first, reached)
                return
            loss = graph.loss()
        self.coarse = self.coarse or is_coarse(flattened([graph.leaves, graph.weights]))
        first = graph.gradients(loss)
        yield
        self._note_flow(graph, first, reached)
        faults |= self._judge(graph, 1, first, graph.loss)
        if faults.keys() & graph.leaves or not flattened(first):
            return
        yield
        directions = graph.directions()

        def slope() -> torch.Tensor:
            return graph.slope(graph.gradients(graph.loss(), again=True), directions)

        # The gradient is differentiated along the outputs' weights too, which is all that a linear operator has.
        try:
            second = graph.gradients(slope(), of_weights=True)
        except Exception as error:
            faults |= dict.fromkeys(graph.leaves, Fault(2, False, str(error).partition("\n")[0]))
            return
        yield
        faults |= self._judge(graph, 2, second, slope)

    def _right_at_a_glance(self, graph: Graph, loss: torch.Tensor) -> Steps[Gradients | None]:
        """The gradients, if both orders are plainly right. Otherwise each has to be looked at by itself."""
        with suppress(Exception):
            first = graph.gradients(loss, again=True, of_weights=True)
            yield
            directions = graph.directions()
            second = graph.gradients(graph.slope(first, directions), of_weights=True)
            yield
            if any(flattened(first[name]) for name in graph.leaves) and all_agree(graph, first, second, directions):
                return first
        return None

    def _note_flow(self, graph: Graph, gradients: Gradients, reached: list[str]) -> None:
        for name in graph.leaves:
            found = flattened(gradients[name])
            self.flows[name] = self.flows.get(name, False) or bool(found)
            if self.stated == 0 and any(gradient.any() for gradient in found):
                reached.append(name)

    def _judge(self, graph: Graph, order: int, gradients: Gradients, function: Function) -> dict[str, Fault]:
        weights, of_weights = (graph.weights, gradients[WEIGHTS]) if WEIGHTS in gradients else ([], [])
        faults = {}
        for name, leaves in graph.leaves.items():
            own = gradients[name] + of_weights
            found = verdict(graph, leaves + weights, own, function)
            if found == AGREES:
                self.agreed[name] = max(order, self.agreed.get(name, 0))
            elif found != UNCLEAR:
                faults[name] = Fault(order, any(each is not None for each in own), found)
        return faults


def _with_every_mode(trial: Trial, cases: list[Case]) -> list[Case]:
    """The cases, and one more for each word that an argument takes in none of them: of middling size, if it can be."""
    names = [name for name, argument in trial.spec.arguments.items() if {"str", "dtype"} & {*argument.type}]
    first, middle = dict[tuple[str, str], Case](), len(trial.passed) // 2
    for case, name in product([*cases, *reversed(trial.passed[:middle]), *trial.passed[middle:]], names):
        if type(word := case.plain.get(name)) is str:
            first.setdefault((name, word), case)
    return list(dict.fromkeys([*cases, *first.values()]))
