"""Whether the code that ships agrees with the reference on a case, and in which dtypes to ask."""

from collections.abc import Callable, Sequence
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.cases.case import Dtypes
from opsheet.rules import dtypes
from opsheet.verify.closeness import gap, largest_difference, limits_for
from opsheet.verify.ledger import Failure
from opsheet.verify.runner import Runner
from opsheet.verify.trial import Trial

# Under the default tolerance, an error this many times the reference's own rounding still counts as rounding.
ROUNDING_FACTOR = 4

Results = Callable[[Runner, Case, torch.dtype | None], list[Any] | None]
"""Gives None if the call raises. With a dtype, the case's own numbers are first cast to it."""


def working_dtypes(trial: Trial) -> list[tuple[str, Dtypes]]:
    """Each compute dtype that works, and each that works for a port with dtypes of its own."""
    evidence = trial.evidence
    found: list[tuple[str, Dtypes]] = [(dtype, {}) for dtype, state in evidence.dtypes.items() if state == "works"]
    for name, states in evidence.port_dtypes.items():
        alike = [other for other, port in trial.spec.inputs.items() if port.dtype == trial.spec.inputs[name].dtype]
        for dtype in (dtype for dtype, state in states.items() if state == "works" and name == alike[0]):
            # With no compute port, the compute dtype only sets the tolerance.
            if not evidence.dtypes or dtypes.KINDS[dtype] < 2:
                found.append((evidence.dtype if evidence.dtypes else dtype, dict.fromkeys(alike, dtype)))
    return sorted(found, key=lambda entry: dtypes.PREFERRED.index(entry[0])) or [(evidence.dtype, {})]


class Comparer:
    def __init__(self, trial: Trial, kind: str, worst: dict[str, float], results: Results, **style: Any) -> None:
        self.trial, self.kind, self.worst, self.results, self.style = trial, kind, worst, results, style
        self.matched: list[Case] = []

    def check(self, case: Case) -> Sequence[Failure]:
        trial, spec = self.trial, self.trial.spec
        ours, theirs = self.results(trial.runner, case, None), self.results(trial.reference, case, None)
        if theirs is None and self.kind == "value" and case.compute == trial.evidence.dtype:
            message = (
                f"the spec accepts this call, and {trial.reference.name} raised {trial.reference.run(case).refusal}"
            )
            return [Failure("rejects-valid", spec.place("reference"), message)]
        wide = torch.complex128 if dtypes.KINDS[case.compute] == 3 else torch.float64
        # The reference may have no kernel for this dtype, which does not free the implementation from being right.
        theirs = self.results(trial.reference, case, wide) if theirs is None else theirs
        if ours is None or theirs is None:
            return []
        found = gap(ours, theirs, trial.limits(case))
        if len(ours) == len(theirs):
            self.worst[case.compute] = max(self.worst.get(case.compute, 0), largest_difference(ours, theirs))
        if found and found.relative < 1 and case.compute not in spec.tolerance and dtypes.KINDS[case.compute] > 1:
            truth = self.results(trial.reference, case, wide)
            if truth and len(truth) == len(ours):
                rtol, atol = limits_for(case.compute, {})
                found = (
                    found
                    if gap(ours, truth, (rtol, atol + ROUNDING_FACTOR * largest_difference(theirs, truth)))
                    else None
                )
        if not found:
            self.matched.append(case)
            return []
        what = "result" if self.kind == "value" else "gradient"
        message = f"in {case.compute} the implementation's {what} differs from the reference's: {found.text}"
        return [Failure(self.kind, spec.place("implementation"), message, style=self.style)]
