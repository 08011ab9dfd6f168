"""Failures on many cases, to one finding for each cause."""

import shlex
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from opsheet.cases import Case, shrink, smallest
from opsheet.evidence import Discrepancy
from opsheet.findings import Finding, Place
from opsheet.report import case_data
from opsheet.resolve import holds
from opsheet.spec import Operator
from opsheet.verify.fills import CannotFill
from opsheet.verify.job import Settings
from opsheet.verify.pulse import Fatal
from opsheet.verify.reproduce import reproduce
from opsheet.verify.runner import Runner

SHRUNK_FROM = 200
# Shrinking is bounded by a count of runs. This is for code so slow that even those would take minutes.
SHRINK_SECONDS = 20
COUNT = "count"
"""The cause of a `shape` failure in which the number of outputs is wrong."""


class Failure(NamedTuple):
    kind: str
    place: Place
    message: str
    cause: str = ""
    """Tells apart two faults of one kind at one place."""
    style: dict[str, Any] = {}
    """How the call was made, if not in the usual way."""


Check = Callable[[Case], Sequence[Failure]]
Key = tuple[str, Place, str]


@dataclass
class Cause:
    runner: Runner
    check: Check | None
    """Runs a case again, to shrink it. None for what cannot be run again."""
    place: Place
    failures: dict[Case, Failure] = field(default_factory=dict)


class Ledger:
    def __init__(self, operator: Operator, settings: Settings) -> None:
        self.operator, self.known = operator, operator.known
        self.findings: list[Finding] = []
        self.causes: dict[Key, Cause] = {}
        self.excused: dict[int, tuple[Key, Cause]] = {}
        """By the position of the `known` entry."""
        self.tallies: dict[tuple[str, Place, str], tuple[int, int]] = {}
        self.deadly: list[Any] = []
        """The conditions of known crashes and timeouts that have occurred, and need not occur again."""
        options = [f"--seed {settings.seed}"] + [f"--cases {settings.cases}"] * (settings.cases != Settings.cases)
        options += [f"--device {shlex.quote(settings.device)}"] if settings.device else []
        self.rerun = " ".join(["opsheet verify", shlex.quote(str(operator.path)), *options])

    def add(self, kind: str, place: Place, message: str) -> None:
        """A finding that no one case shows."""
        self.findings.append(Finding(kind, place, message, self.operator.identity, rerun=self.rerun))

    def tally(self, kind: str, place: Place, times: int, needed: int, message: str) -> None:
        """A claim that has to be met so many times, by all the forms that inherit it together. `{}` is the count."""
        earlier, most = self.tallies.get((kind, place, message), (0, needed))
        self.tallies[kind, place, message] = earlier + times, min(needed, most)

    def note(self, runner: Runner, case: Case, failures: Iterable[Failure], check: Check | None) -> None:
        for failure in failures:
            key = failure.kind, failure.place, failure.cause
            cause, number = Cause(runner, check, failure.place), self._excuse(key, case)
            if number is None:
                cause = self.causes.setdefault(key, cause)
            else:
                _, cause = self.excused.setdefault(number, (key, cause))
            if cause.runner.judge.form is case.form:
                cause.failures[case] = failure

    def note_death(self, fatal: Fatal) -> bool:
        """Whether the death is a known one, so that the run may go on."""
        runner, case, death = fatal.runner, fatal.case, fatal.death
        failure = Failure(death.kind, case.form.spec.place(runner.key), f"{runner.name} {death.message}")
        number = self._excuse((failure.kind, failure.place, ""), case)
        self.note(runner, case, [failure], partial(_dies, runner, failure) if death.kind == "crash" else None)
        self.deadly += [] if number is None else [self.known[number].when]
        return number is not None

    def avoids(self, case: Case) -> bool:
        return any(holds(condition, case.scope) for condition in self.deadly)

    def has(self, *kinds: str) -> bool:
        return any(kind in kinds for kind, _, _ in self.causes)

    def close(self, *, complete: bool) -> list[Discrepancy]:
        """Turn causes into findings. After a `complete` run, a `known` entry that never occurred is one too."""
        ended = self.has("crash", "timeout")
        groups: dict[object, list[tuple[Key, Cause]]] = {}
        for key, cause in self.causes.items():
            # One cause shows in several ways: a limit in many messages, and a count in the shapes that follow from it.
            topics = {"rejects-valid": cause.place, "shape": cause.runner}
            groups.setdefault((key[0], topics.get(key[0], key)), []).append((key, cause))
        for group in groups.values():
            key, cause = max(group, key=lambda entry: (entry[0][2] == COUNT, len(entry[1].failures)))
            self.findings.append(self._finding(cause, *self._smallest(key, cause, None)))
        unmet = {key[:2]: (key[2], times) for key, (times, needed) in self.tallies.items() if times < needed}
        for (kind, place), (message, times) in unmet.items() if not ended else []:
            self.add(kind, place, message.replace("{}", str(times)))
        discrepancies = []
        for number, known in enumerate(self.known):
            if number in self.excused:
                key, cause = self.excused[number]
                case, failure = self._smallest(key, cause, number)
                discrepancies.append(Discrepancy(message=failure.message, call=cause.runner.judge.record(case)))
            elif complete:
                message = (
                    f"this known `{known.kind}` finding no longer occurs; remove it, or add a `sample` if it is rare"
                )
                self.add(known.kind, known.place("kind"), message)
        return discrepancies

    def _excuse(self, key: Key, case: Case) -> int | None:
        """An entry covers one cause: the first that it meets, which is that of its smallest case."""
        for number, known in enumerate(self.known):
            if known.kind == key[0] and self.excused.get(number, (key,))[0] == key and holds(known.when, case.scope):
                return number
        return None

    def _smallest(self, key: Key, cause: Cause, excuse: int | None) -> tuple[Case, Failure]:
        deadline = time.process_time() + SHRINK_SECONDS

        def fails_alike(case: Case) -> bool:
            assert cause.check
            if time.process_time() > deadline or self.avoids(case) or self._excuse(key, case) != excuse:
                return False
            with suppress(Fatal, CannotFill):
                for failure in cause.check(case):
                    if (failure.kind, failure.place, failure.cause) == key:
                        cause.failures[case] = failure
            return case in cause.failures

        cause.runner.pulse.enter(f"shrinking {key}")
        case = smallest(list(cause.failures)[:SHRUNK_FROM])
        case = shrink(cause.runner.judge, case, fails_alike) if cause.check else case
        return case, cause.failures[case]

    def _finding(self, cause: Cause, case: Case, failure: Failure) -> Finding:
        call = cause.runner.judge.record(case)
        data = case_data(call.inputs, call.arguments, call.dtypes)
        matter = failure.kind in ("law", "value", "derivative")
        line = reproduce(cause.runner, case, values_matter=matter, **failure.style)
        taken = any(known.kind == failure.kind and holds(known.when, case.scope) for known in self.known)
        message = failure.message + "; the `known` entry for this call covers another cause" * taken
        return Finding(failure.kind, cause.place, message, self.operator.identity, data, line, self.rerun)


def _dies(runner: Runner, failure: Failure, case: Case) -> Sequence[Failure]:
    """Each smaller case that crashes too costs a new worker, so only so many are tried."""
    try:
        if runner.pulse.may_die(runner.call_name(case)):
            runner.run(case)
    except Fatal as fatal:
        return [failure] * (fatal.death.kind == "crash")
    return []
