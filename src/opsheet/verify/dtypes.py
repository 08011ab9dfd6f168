"""Measure which dtypes work: the compute dtype, and those of ports that have their own."""

from collections.abc import Sequence

from opsheet.cases import Case
from opsheet.evidence import State
from opsheet.findings import Place
from opsheet.rules.dtypes import DTYPES
from opsheet.verify.ledger import Failure
from opsheet.verify.outputs import wrong_result
from opsheet.verify.storage import Storage
from opsheet.verify.trial import Trial

PROBES = 36
PORT_PROBES = 10
# A dtype that fails on each of so many varied probes is not tried on more.
HOPELESS = 16


class DtypeProbes:
    def __init__(self, trial: Trial, storage: Storage) -> None:
        self.trial, self.storage, self.base = trial, storage, trial.evidence.dtype

    def measure(self) -> None:
        trial, spec = self.trial, self.trial.spec
        if trial.has_compute_dtype:
            trial.evidence.dtypes = {dtype: self._compute(dtype) for dtype in DTYPES}
        for name, port in spec.inputs.items():
            cases = [case for case in trial.varied if case.plain[name] is not None]
            shared = [other for other, each in spec.inputs.items() if isinstance(each.dtype, str) and other != name]
            if cases and (isinstance(port.dtype, list) or (port.dtype == "any" and shared)):
                trial.evidence.port_dtypes[name] = {dtype: self._port(name, dtype, cases) for dtype in DTYPES}
        if spec.dtypes is not None and not trial.has_compute_dtype:
            self._first_port_stands_in()

    def _compute(self, dtype: str) -> State:
        trial, stated = self.trial, self.trial.spec.dtypes
        if dtype == self.base and (stated is None or dtype in stated):
            return "works"
        claim = None if stated is None else dtype in stated
        return self._state(dtype, trial.varied[:PROBES], trial.passed, claim, trial.spec.place("dtypes"), dtype, {})

    def _port(self, name: str, dtype: str, cases: list[Case]) -> State:
        """A port that takes `any` dtype is held to those that work as the compute dtype."""
        inputs, port = self.trial.spec.inputs, self.trial.spec.inputs[name]
        claim = (
            dtype in port.dtype
            if isinstance(port.dtype, list)
            else self.trial.evidence.dtypes[dtype] == "works" or None
        )
        ports = {name: dtype}
        if claim and not self.trial.retyped(cases[:PORT_PROBES], self.base, **ports):
            ports |= {other: dtype for other, each in inputs.items() if each.dtype == port.dtype}  # They must agree.
        state = self._state(
            self.base, cases[:PORT_PROBES], cases, claim, port.place("dtype"), f"{dtype} for `{name}`", ports
        )
        if port.dtype == "any" and state == "works":
            self._mixed(name, dtype, cases)
        return state

    def _mixed(self, name: str, dtype: str, cases: list[Case]) -> None:
        """Promotion rules go wrong for pairs of dtypes, and for tensors with no axes."""
        trial = self.trial

        def check(case: Case) -> Sequence[Failure]:
            run = trial.runner.run(case)
            failure = None if run.refusal else wrong_result(trial.runner, run)
            return [failure] if failure else []

        for compute in (compute for compute, state in trial.evidence.dtypes.items() if state == "works"):
            mixed = trial.retyped(trial.dice.some(cases[:PROBES], 2), compute, **{name: dtype})
            trial.evidence.probes += len(mixed)
            trial.each("mixed", mixed, check)

    def _state(
        self,
        compute: str,
        some: list[Case],
        every: list[Case],
        claim: bool | None,
        place: Place,
        label: str,
        ports: dict[str, str],
    ) -> State:
        trial, runner = self.trial, self.trial.runner

        def check(case: Case) -> Sequence[Failure]:
            run = runner.run(case)
            if failure := wrong_result(runner, run):
                # A call that returns works; it is the rule for its result that is wrong.
                cause = f"{runner.name} raised {run.refusal}" if run.refusal else failure.message
                at = failure.place if failure.kind == "dtype" else place
                return [Failure("dtype", at, f"the spec allows {label}, where {cause}")]
            return self.storage.sharing(run)

        good: list[Case] = []
        bad: list[tuple[Case, Sequence[Failure]]] = []
        # Before a dtype is said to be missing from the spec, it has to work on every case.
        for cases in (some[:HOPELESS], some[HOPELESS:], every if claim is False else []):
            for case, failures in trial.results(label, trial.retyped(cases, compute, **ports), check):
                if failures and failures[0].kind == "dtype":
                    bad.append((case, failures))
                    if good and not claim:
                        break
                else:
                    good.append(case)
                    trial.ledger.note(runner, case, failures, check)
            if bad and not claim and (good or len(cases) == HOPELESS):
                break
        trial.evidence.probes += len({case.key for case in [*good, *(case for case, _ in bad)]}) * (
            compute != self.base or bool(ports)
        )
        state: State = "no" if not good else "partial" if bad else "works"
        for case, failures in bad if claim else []:
            trial.ledger.note(runner, case, failures, check)
        if claim and not (good or bad) and not ports:
            trial.ledger.add("dtype", place, f"the spec lists {label}, and no call in the domain has it")
        if claim is False and state == "works":
            message = f"{label} is not listed, and works on all {len({case.key for case in good})} cases"
            trial.ledger.note(runner, good[0], [Failure("dtype", place, message, "unlisted")], None)
        return state

    def _first_port_stands_in(self) -> None:
        """With no compute port, `dtypes` can only be about the first input."""
        trial = self.trial
        states = next(iter(trial.evidence.port_dtypes.values()), None)
        working = [dtype for dtype, state in (states or {}).items() if state == "works"]
        if states is None:
            message = "no input has the compute dtype, so `dtypes` cannot be checked; use an argument of type `dtype`"
            trial.ledger.add("unexercised", trial.spec.place("dtypes"), message)
        elif working != trial.spec.dtypes:
            trial.ledger.add("dtype", trial.spec.place("dtypes"), f"the dtypes that work are {', '.join(working)}")
