"""Whether outputs share memory with inputs, and whether inputs change."""

from collections import Counter
from itertools import product
from typing import Any

import torch

from opsheet.resolve import holds
from opsheet.rules.functions import listed
from opsheet.verify.closeness import EXACT, gap
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Run
from opsheet.verify.tensors import Tensors, listed_tensors
from opsheet.verify.trial import Trial, frequency

STORAGE, ADDRESS = torch.Tensor.untyped_storage, torch.UntypedStorage.data_ptr


class Storage:
    """Watches every run that it is shown, whatever that run is for."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.name = trial, trial.runner.name
        self.inputs, self.outputs = trial.spec.inputs, trial.spec.outputs
        self.may_write = any(port.mutated for port in self.inputs.values()) or trial.runner.foreign
        self.is_view = {name: port.memory == "view" for name, port in self.outputs.items() if port.memory}
        self.seen: dict[tuple[str, bool], int] = dict.fromkeys(product(self.outputs, (False, True)), 0)
        self.changed: Counter[tuple[str, bool]] = Counter()
        self.may_change: Counter[str] = Counter()

    def watch(self, run: Run, before: Tensors | None = None) -> list[Failure]:
        """torch's own code raises the version of a tensor that it writes to. A kernel need not, and is compared."""
        tensors = listed_tensors(run.inputs)
        failures, written = self.sharing(run, tensors), self.may_write
        for tensor in tensors:
            written = written or tensor._version > 0
        return failures + self.mutation(run, before or self.trial.runner.tensors(run.case)) if written else failures

    def sharing(self, run: Run, inputs: list[torch.Tensor] | None = None) -> list[Failure]:
        """The run's results must have matched the rules."""
        inputs, failures = inputs or listed_tensors(run.inputs), []
        owned = [*map(ADDRESS, map(STORAGE, inputs))]
        expected: Any = run.case.expected
        for result, output in zip(expected, run.outputs):  # noqa: B905 (a hot path)
            # An empty tensor has no memory to share, and the middle of a long list is like its ends.
            if result.number and output is not run.outputs[-1]:
                continue
            if output.layout is torch.strided and output.numel():
                shared = ADDRESS(STORAGE(output)) in owned
                self.seen[result.port, shared] += 1
                if self.is_view.get(result.port, shared) != shared:
                    port = self.outputs[result.port]
                    real = "shares its storage with an input" if shared else "has storage of its own"
                    strided = any(not tensor.is_contiguous() for tensor in inputs)
                    message = f"the spec says `{result.port}` is a {port.memory}, and from {self.name} it {real}"
                    failures.append(Failure("memory", port.place("memory"), message + " if that is strided" * strided))
        return failures

    def mutation(self, run: Run, before: Tensors) -> list[Failure]:
        failures = []
        for name, port in self.inputs.items():
            if before[name] is None or not all(map(torch.Tensor.numel, listed(before[name]))):
                continue
            changed = gap(run.inputs[name], before[name], EXACT) is not None
            allowed = port.mutated is not None and holds(port.mutated, run.case.scope)
            self.changed[name, changed] += 1
            self.may_change[name] += allowed
            if changed and not allowed:
                place = port.place("mutated") if port.mutated else port.node.key or port.place()
                failures.append(
                    Failure("mutation", place, f"{self.name} changed `{name}`, which is not marked `mutated`")
                )
        return failures

    def conclude(self) -> None:
        evidence = self.trial.evidence
        for names, counts, measured in (
            (self.outputs, self.seen, evidence.memory),
            (self.inputs, self.changed, evidence.mutated),
        ):
            for name in names:
                if total := counts[name, True] + counts[name, False]:
                    measured[name] = frequency(counts[name, True], total)
        for name, port in self.inputs.items():
            if self.may_change[name]:
                message = f"the spec says `{name}` is mutated, and {self.name} never changed it"
                self.trial.ledger.tally("mutation", port.place("mutated"), self.changed[name, True], 1, message)
