"""Run a resolved program on real tensors, and compare every port of every node with its table."""

import math
from dataclasses import replace
from typing import Any

import torch

from opsheet.evidence import ExampleEvidence
from opsheet.resolve import Trace, Wire
from opsheet.resolve.program import Node
from opsheet.rules import Between, TensorType, show
from opsheet.rules.functions import listed
from opsheet.rules.symbols import substitute
from opsheet.spec.model import Example
from opsheet.verify.bench import Bench
from opsheet.verify.fills import CannotFill
from opsheet.verify.outputs import learned, mismatch
from opsheet.verify.tensors import by_port, flattened

MAX_ELEMENTS = 1 << 28
Binding = dict[str, int]


class Disagreement(Exception):
    def __init__(self, message: str, line: int = 0, key: str = "program") -> None:
        super().__init__(message)
        self.line, self.key = line, key


def bindings(symbols: list[str]) -> list[Binding]:
    """All 1, and then pairwise different, in both orders and with both parities."""
    count = len(symbols)
    choices = [[1] * count, range(2, count + 2), range(count + 2 + count % 2 * 2, 2, -1)] if symbols else [[]]
    return [dict(zip(symbols, numbers, strict=False)) for numbers in choices]


def run_program(bench: Bench, example: Example, trace: Trace) -> ExampleEvidence:
    """Raises Disagreement."""
    evidence, counts = ExampleEvidence(bindings=bindings(trace.symbols)), []
    for binding in evidence.bindings:
        try:
            counts.append(_Run(bench, trace, binding).parameter_count())
        except Disagreement as error:
            given = ", ".join(f"{name}={number}" for name, number in binding.items())
            raise Disagreement(f"with {given}, {error}" if given else str(error), error.line) from None
    stated = [substitute(trace.parameter_count, binding) for binding in evidence.bindings]
    silent = any(node.call.form.spec.parameters is None for node in trace.nodes) and not example.parameter_count
    if stated != counts and not silent:
        message = f"the rules give {show(trace.parameter_count)} parameters, and the real modules have {counts[-1]}"
        raise Disagreement(message, key="parameter_count")
    if stated == counts or len({*counts}) == 1:
        evidence.parameter_count = str(trace.parameter_count if stated == counts else counts[0])
    return evidence


class _Run:
    def __init__(self, bench: Bench, trace: Trace, binding: Binding) -> None:
        self.bench, self.trace, self.binding = bench, trace, binding
        self.real: dict[int, torch.Tensor] = {}

    def parameter_count(self) -> int:
        wires = [*self.trace.inputs.values(), *(wire for node in self.trace.nodes for wire in node.outputs)]
        shapes = [wire.shape for wire in wires] + [
            s for node in self.trace.nodes for s in node.call.parameters.values()
        ]
        size = sum(math.prod(getattr(n, "likely", n) for n in self.concrete(shape)) for shape in shapes)
        if size > MAX_ELEMENTS:
            raise Disagreement(
                f"the program holds {size:,} elements, past the limit of {MAX_ELEMENTS:,}; it was not run"
            )
        return sum(self.node(index, node) for index, node in enumerate(self.trace.nodes))

    def concrete(self, value: Any) -> Any:
        if isinstance(value, list):
            return list(map(self.concrete, value))
        if isinstance(value, Between):
            return Between(self.concrete(value.low), self.concrete(value.high))
        if isinstance(value, Wire):
            shape = [*self.real[id(value)].shape] if id(value) in self.real else self.concrete(value.shape)
            return TensorType(shape, value.dtype)
        return substitute(value, self.binding)

    def node(self, index: int, node: Node) -> int:
        """Runs it, and gives the number of its parameters."""
        runner, values = self.bench.subject(node.operator, node.call.form), node.call.values
        concrete = {name: self.concrete(value) for name, value in values.items()}
        case = runner.judge.case(*runner.judge.taken_apart(concrete, node.call.compute))
        ports = node.call.form.spec.inputs
        # An input of the program is filled as the first port that takes it asks.
        if any(id(wire) not in self.real for wire in node.inputs.values()):
            try:
                fresh = runner.tensors(case)
            except CannotFill as error:
                raise Disagreement(f"n{index} ({node.operator.name}) has no input: {error}", node.line) from None
            for name in ports:
                for wire, tensor in zip(listed(values[name]), flattened(fresh[name]), strict=True):
                    self.real.setdefault(id(wire), tensor.to(getattr(torch, wire.dtype)))
        tensors = {name: [self.real[id(wire)].to(runner.device) for wire in listed(values[name])] for name in ports}
        with torch.no_grad():
            run = runner.run(case, by_port(case.form, tensors))
        expected = [replace(each, shape=self.concrete(each.shape)) for each in node.call.outputs]
        failure = None if run.refusal else mismatch(runner, expected, run.outputs)
        if run.refusal or failure:
            cause = (
                failure.message.replace("the spec", "the table") if failure else f"{runner.name} raised {run.refusal}"
            )
            raise Disagreement(f"at n{index} ({node.operator.name}) {cause}", node.line)
        self.real |= {id(wire): output for wire, output in zip(node.outputs, run.outputs, strict=True)}
        return sum(map(math.prod, learned(run).values()))
