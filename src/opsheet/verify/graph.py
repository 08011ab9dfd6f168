"""One call as a differentiable function of its leaves: the floating inputs, and a module's parameters."""

import math
from collections.abc import Sequence
from typing import Any
from zlib import crc32

import torch

from opsheet.cases import Case
from opsheet.verify.fills import free_ports, prepared
from opsheet.verify.runner import USUAL, Runner, Style
from opsheet.verify.tensors import HALVES, TORCH, cast, cloned, flattened

LEARNED = "parameters"
WEIGHTS = " weights"
# Where a function such as `log` or `acosh` has no value at normal random numbers, these ranges are tried.
RANGES = ((0.1, 0.9), (1.1, 2.0))

Gradients = dict[str, list[Any]]
"""For each leaf a tensor, or None where no gradient reaches it."""


class Graph:
    def __init__(
        self,
        runner: Runner,
        case: Case,
        only: str | None = None,
        widened: torch.dtype | None = None,
        style: Style = USUAL,
    ) -> None:
        """With `widened`, the case's own numbers are first cast to that dtype."""
        self.runner, self.case, self.style = runner, case, style
        self.raw = cast(runner.drawn(case), case, widened)
        runner.reseed(case)
        self.module = runner.build(case, style.omitted)
        groups = {name: self.raw[name] for name, port in case.form.spec.inputs.items() if port.differentiable}
        if self.module is not None:
            self.module = self.module.to(widened) if widened else self.module
            groups[LEARNED] = [each for each in self.module.parameters() if each.requires_grad]
        self.leaves: dict[str, list[torch.Tensor]] = {}
        for name, value in groups.items():
            if only in (None, name) and any(tensor.numel() for tensor in _fractional(flattened(value))):
                self.leaves[name] = [tensor.requires_grad_() for tensor in _fractional(flattened(value))]
        self.outputs: list[torch.Tensor] = []
        """Those of the latest call."""
        self.weights: list[torch.Tensor] = []
        self.noise = torch.Generator().manual_seed(crc32(case.key))

    def like(self, tensor: torch.Tensor) -> torch.Tensor:
        dtype = torch.complex128 if tensor.is_complex() else None
        noise = torch.randn(*tensor.shape or [()], dtype=dtype, generator=self.noise)
        # A widened call has to see the same weights as the narrow one that it is compared with.
        if self.case.compute in HALVES and not tensor.is_complex():
            noise = noise.to(TORCH[self.case.compute])
        return noise.to(tensor.device, tensor.dtype)

    def loss(self) -> torch.Tensor:
        """A random mix of the outputs."""
        runner = self.runner
        runner.reseed(self.case)
        inputs = cloned(prepared(self.case, self.raw) if runner.prepares else self.raw)
        outputs = _fractional(runner.call(self.case, runner.placed(inputs), self.module, self.style))
        self.outputs = outputs
        self.weights = self.weights or [self.like(output).requires_grad_() for output in outputs]
        return dot(outputs, self.weights)

    def finite_loss(self) -> torch.Tensor | None:
        """None if the outputs stay infinite or NaN.

        Nothing can be checked then, and a backward pass is not even safe: a pooling window that holds only padding
        gives -inf, and its gradient is written outside the tensor.
        """
        loss = self.loss()
        for low, high in RANGES:
            if not math.isfinite(loss.item()):
                for tensor in _fractional(flattened([self.raw[name] for name in free_ports(self.case.form)])):
                    tensor.data.uniform_(low, high, generator=self.noise)
                loss = self.loss()
        return loss if math.isfinite(loss.item()) else None

    @property
    def magnitude(self) -> float:
        return max((output.detach().abs().max().item() for output in self.outputs if output.numel()), default=0.0)

    def directions(self) -> list[torch.Tensor]:
        """A random one for each leaf."""
        return list(map(self.like, flattened(self.leaves)))

    def slope(self, gradients: Gradients, directions: list[torch.Tensor]) -> torch.Tensor:
        """Along one direction for each leaf."""
        return dot([each for name in self.leaves for each in gradients[name]], directions)

    def gradients(self, value: torch.Tensor, *, again: bool = False, of_weights: bool = False) -> Gradients:
        """With `again`, they can be differentiated in turn."""
        leaves = self.leaves | ({WEIGHTS: self.weights} if of_weights else {})
        if not value.requires_grad:
            return {name: [None] * len(each) for name, each in leaves.items()}
        found = iter(torch.autograd.grad(value, flattened(leaves), create_graph=again, allow_unused=True))
        return {name: [next(found) for _ in each] for name, each in leaves.items()}


def dot(lefts: Sequence[Any], rights: Sequence[torch.Tensor]) -> torch.Tensor:
    # Autograd has a kind of tensor that is all zeros, and arithmetic on one imports torch's compiler, for a second.
    pairs = [(a, b) for a, b in zip(lefts, rights, strict=True) if a is not None and not a._is_zerotensor()]
    terms = [((a.conj() * b).real if a.is_complex() else a * b).sum() for a, b in pairs]
    terms = [term if term.is_cpu else term.cpu() for term in terms]
    return sum(terms[1:], terms[0]) if terms else torch.zeros(())


def _fractional(tensors: list[torch.Tensor]) -> list[torch.Tensor]:
    return [tensor for tensor in tensors if tensor.is_floating_point() or tensor.is_complex()]
