"""What every check of one form's sweep works with."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from opsheet.cases import COMPUTE, ENOUGH, Case, Judge
from opsheet.cases.case import Dtypes
from opsheet.cases.dice import Dice
from opsheet.evidence import FormEvidence, Frequency
from opsheet.resolve import holds
from opsheet.rules import dtypes
from opsheet.spec import Spec
from opsheet.verify.closeness import Limits, limits_for
from opsheet.verify.fills import CannotFill
from opsheet.verify.ledger import Check, Failure, Ledger
from opsheet.verify.lockstep import Stepped, Steps, next_batch
from opsheet.verify.pulse import Fatal
from opsheet.verify.runner import Run, Runner

# Whoever asks for results may stop at a failure, so fewer cases are run ahead after one.
BATCH, AFTER_A_FAILURE = 128, 15
LOOKED_AT = 130
MODEST_SIZE = 1200


@dataclass
class Trial:
    runner: Runner
    """Runs the code that the claims are about."""
    reference: Runner
    ledger: Ledger
    dice: Dice
    evidence: FormEvidence = field(default_factory=FormEvidence)
    passed: list[Case] = field(default_factory=list)
    """The valid cases whose results matched the rules, smallest first."""
    varied: list[Case] = field(default_factory=list)
    """Some of those, ordered so that the first few already differ in every way."""
    refused: list[Case] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.judge: Judge = self.runner.judge
        self.spec: Spec = self.judge.form.spec
        self._usual: dict[Case, Run] = {}
        # An operator on integers may still return floats.
        self._limits = {
            dtype: limits_for(dtype if kind > 1 else "float32", self.spec.tolerance)
            for dtype, kind in dtypes.KINDS.items()
        }

    def each(self, stage: str, cases: Iterable[Case], check: Check) -> list[Case]:
        """Note what the check finds, and give the cases on which it found nothing."""
        clean = []
        for case, failures in self.results(stage, cases, check):
            if failures:
                self.ledger.note(self.runner, case, failures, check)
            else:
                clean.append(case)
        return clean

    def results(self, stage: str, cases: Iterable[Case], check: Check) -> Iterator[tuple[Case, Sequence[Failure]]]:
        """What the check finds on each case that can be run."""
        ledger = self.ledger
        self.runner.pulse.enter(f"{stage} {self.judge.index}")
        waiting, most = (case for case in cases if not (ledger.deadly and ledger.avoids(case))), 1
        # On a device, a failure may be a race that would not occur again.
        stepped = check if isinstance(check, Stepped) and self.runner.on_cpu else None
        for first in waiting:
            batch = next_batch(first, waiting, most)
            together = stepped.together(batch) if stepped and most > 1 else {}
            for case in batch:
                failures = together.get(case)
                if failures is None or (failures and not _are_certain(failures)):
                    failures = self._alone(stage, case, check)
                if failures is not None:
                    most = 1 if not stepped else AFTER_A_FAILURE if failures else BATCH
                    yield case, failures
        self.runner.pulse.enter("")

    def _alone(self, stage: str, case: Case, check: Check) -> Sequence[Failure] | None:
        """None if the case cannot be run."""
        try:
            return None if self.ledger.avoids(case) else check(case)
        except CannotFill as error:
            if error.place and case.compute == self.evidence.dtype and stage == "inside":
                self.ledger.note(self.runner, case, [Failure("invalid-spec", error.place, str(error))], None)
        except Fatal as fatal:
            if not self.ledger.note_death(fatal):
                raise
        return None

    def usual(self, case: Case) -> Steps[Run]:
        """The run that several checks compare others with. It is kept if the code is sure not to reuse its memory."""
        run = self._usual.get(case) or (yield from self.runner.running(case))
        if not self.runner.foreign and case.size <= MODEST_SIZE:
            self._usual[case] = run
        return run

    def choose_varied(self) -> None:
        """Cases on which a `known` finding is to occur come first, and then each one that has a new trait."""
        modest = [case for case in self.passed if case.size <= MODEST_SIZE]
        pool = modest if len(modest) >= LOOKED_AT // 2 else self.passed[: LOOKED_AT // 2]
        seen: set[tuple[str, Any]] = set()
        first, rest = list[Case](), list[Case]()
        first += self.passed[:2]  # Rank 0 is where promotion goes wrong.
        for known in self.ledger.known:
            first += self.dice.some((case for case in pool if holds(known.when, case.scope)), ENOUGH)
        for case in self.dice.some(pool, LOOKED_AT):
            traits = {(name, trait) for name, value in case.plain.items() for trait in _traits(value)}
            (rest if traits <= seen else first).append(case)
            seen |= traits
        self.varied = list(dict.fromkeys(first + rest))

    def retyped(self, cases: Iterable[Case], compute: str, ports: Dtypes | None = None) -> list[Case]:
        return list(self.judge.retyped(cases, compute, ports or {}))

    def limits(self, case: Case) -> Limits:
        return self._limits[case.dtypes[COMPUTE]]

    @property
    def has_compute_dtype(self) -> bool:
        shared = any(isinstance(port.dtype, str) for port in self.spec.inputs.values())
        worked_out = [argument.value for argument in self.spec.arguments.values()]
        return shared or self.runner.is_module or "compute" in self.judge.form.needs(*worked_out)


def _are_certain(failures: Sequence[Failure]) -> bool:
    """Code that reuses a buffer can have wrong values only for being in a batch, so those are checked again alone."""
    return all(failure.kind in ("rejects-valid", "accepts-invalid", "dtype") for failure in failures)


def _traits(value: Any) -> list[Any]:
    if type(value) is list:
        large = bool(value) and type(value[-1]) is int and value[-1] > 16
        return [f"{min(len(value), 5)} items", 1 in value and "a 1", 0 in value and "a 0", large and "large"]
    if type(value) is float:
        return [(value > 0, value == 0, value == 1)]
    return [max(-2, min(value, 3)) if type(value) is int else value]


def frequency(times: int, out_of: int) -> Frequency:
    return "never" if not times else "always" if times == out_of else "sometimes"
