"""Measure which dtypes work: the compute dtype, and those of ports that have their own."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from opsheet.cases import ENOUGH, Case, Inside, Search, smallest, thresholds
from opsheet.cases.case import REST, Dtypes
from opsheet.evidence import State
from opsheet.findings import Place
from opsheet.resolve import holds
from opsheet.rules.dtypes import DTYPES
from opsheet.verify.ledger import Failure
from opsheet.verify.lockstep import Stepped, Steps
from opsheet.verify.outputs import wrong_result
from opsheet.verify.storage import Storage
from opsheet.verify.trial import Trial

PROBES = 30
SEARCH_PATIENCE = 90
NO_CALL = "the spec lists {}, and no call in the domain has it"
PORT_PROBES = 8
# A dtype that fails on each of so many varied probes is not tried on more.
HOPELESS = 16


class Question(NamedTuple):
    label: str
    place: Place
    claim: bool | None
    """Whether the spec says that it works; None if the spec is silent."""
    compute: str
    ports: Dtypes


class DtypeProbes:
    def __init__(self, trial: Trial, storage: Storage) -> None:
        self.trial, self.storage, self.base = trial, storage, trial.evidence.dtype
        self.outside: list[Case] = []
        self.starts = thresholds.starts_among(trial.passed)

    def measure(self) -> None:
        trial, spec = self.trial, self.trial.spec
        if trial.has_compute_dtype:
            trial.evidence.dtypes = {dtype: self._compute(dtype) for dtype in DTYPES}
        for name, port in spec.inputs.items():
            cases = [case for case in trial.varied if case.plain[name] is not None]
            shared = [other for other, each in spec.inputs.items() if isinstance(each.dtype, str) and other != name]
            if cases and (isinstance(port.dtype, list) or (port.dtype == "any" and shared)):
                trial.evidence.port_dtypes[name] = {dtype: self._port(name, dtype, cases) for dtype in DTYPES}
            if port.list and port.dtype == "any" and (several := [each for each in cases if len(each.plain[name]) > 1]):
                for dtype in (dtype for dtype, state in trial.evidence.dtypes.items() if state == "works"):
                    self._mixed(name + REST, dtype, several)
        if spec.dtypes is not None and not trial.has_compute_dtype:
            self._first_port_stands_in()

    def _compute(self, dtype: str) -> State:
        trial, stated = self.trial, self.trial.spec.dtypes
        if dtype == self.base and (stated is None or dtype in stated):
            trial.ledger.tally("dtype", trial.spec.place("dtypes"), 1, 1, NO_CALL.format(dtype))
            return "works"
        question = Question(dtype, trial.spec.place("dtypes"), None if stated is None else dtype in stated, dtype, {})
        some = trial.varied[: PROBES if len(trial.judge.operator.forms) == 1 else HOPELESS]
        edges: list[Case] = []
        # Where the domain itself depends on the dtype, it may have calls that are valid in no other.
        if trial.judge.depends_on_dtypes and question.claim is not False:
            inside = Inside(Search(trial.judge, trial.runner.seed + DTYPES.index(dtype), dtype))
            inside.spread(2 * ENOUGH, SEARCH_PATIENCE)
            some = some + self._unexcused(case for _, case in inside.pool)
            edges = self._unexcused(case for case in self._thresholds(dtype) if not case.broken)
        return self._state(question, some, trial.passed, edges)

    def _unexcused(self, cases: Iterable[Case]) -> list[Case]:
        """A call that is known to fail in every dtype says nothing of this one."""
        known = [each.when for each in self.trial.ledger.known if each.kind in ("rejects-valid", "shape")]
        return [case for case in cases if not any(holds(when, case.scope) for when in known)]

    def _thresholds(self, dtype: str) -> list[Case]:
        """Those outside the domain are kept, to be probed with the others of their claim."""
        cases = [case for start in self.starts for case in thresholds.in_dtype(self.trial.judge, start, dtype)]
        self.outside += [case for case in cases if case.broken]
        return cases

    def _port(self, name: str, dtype: str, cases: list[Case]) -> State:
        """A port that takes `any` dtype is held to those that work as the compute dtype."""
        trial, inputs = self.trial, self.trial.spec.inputs
        allowed, ports, some = inputs[name].dtype, {name: dtype}, cases[:PORT_PROBES]
        claim = dtype in allowed if isinstance(allowed, list) else trial.evidence.dtypes[dtype] == "works" or None
        if claim and not trial.retyped(some, self.base, ports):  # A constraint makes it agree with the ports like it.
            ports |= {other: dtype for other, each in inputs.items() if each.dtype == allowed}
        question = Question(f"{dtype} for `{name}`", inputs[name].place("dtype"), claim, self.base, ports)
        state = self._state(question, some, cases)
        if allowed == "any" and state == "works":
            self._mixed(name, dtype, cases)
        return state

    def _mixed(self, name: str, dtype: str, cases: list[Case]) -> None:
        """Promotion rules go wrong for pairs of dtypes, and for tensors with no axes."""
        trial = self.trial

        @Stepped
        def check(case: Case) -> Steps[Sequence[Failure]]:
            run = yield from trial.runner.running(case)
            failure = None if run.refusal else wrong_result(trial.runner, run)
            return [failure] if failure else []

        working = [compute for compute, state in trial.evidence.dtypes.items() if state == "works"]
        mixed = [
            case for each in working for case in trial.retyped([trial.dice.pick(cases[:PROBES])], each, {name: dtype})
        ]
        trial.evidence.probes += len(mixed)
        trial.each("mixed", mixed, check)

    def _state(self, question: Question, some: list[Case], every: list[Case], edges: Sequence[Case] = ()) -> State:
        """The `edges` have their dtypes already."""
        trial, runner, (label, place, claim, compute, ports) = self.trial, self.trial.runner, question

        @Stepped
        def check(case: Case) -> Steps[Sequence[Failure]]:
            run = yield from runner.running(case)
            if run.refusal:
                return [Failure("dtype", place, f"the spec allows {label}, where {runner.name} raised {run.refusal}")]
            if failure := wrong_result(runner, run):
                at = failure.place if failure.kind == "dtype" else place
                return [Failure("dtype", at, f"the spec allows {label}, where {failure.message}")]
            return self.storage.watch(run)

        good, bad = list[Case](), 0
        # Before a dtype is said to be missing from the spec, it has to work on every case.
        cases = chain(some, (case for case in every if case not in some) if claim is False else ())
        for case, failures in trial.results(label, chain(edges, trial.judge.retyped(cases, compute, ports)), check):
            if fails := bool(failures) and failures[0].kind == "dtype":
                bad += 1
            else:
                good.append(case)
            if failures and (claim or not fails):
                trial.ledger.note(runner, case, failures, check)
            if bad and not claim and (good or bad >= len(edges) + min(HOPELESS, len(some))):
                break
        trial.evidence.probes += (len(good) + bad) * (trial.judge.dtypes(compute) | ports != some[0].dtypes)
        if claim and not ports:
            trial.ledger.tally("dtype", place, len(good) + bad, 1, NO_CALL.format(label))
        if claim is False and good and not bad:
            message = f"{label} is not listed, and works on all {len(good)} cases"
            trial.ledger.note(runner, smallest(good), [Failure("dtype", place, message, "unlisted")], None)
        return "no" if not good else "partial" if bad else "works"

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
