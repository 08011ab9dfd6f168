"""Run an operator and a related one on the same inputs."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from opsheet.cases import Case, shrink, smallest
from opsheet.cases.inside import USUAL_ELEMENTS
from opsheet.evidence import Comparison, Difference
from opsheet.resolve import ResolutionError, Values, holds
from opsheet.resolve.calls import bind, resolve_among
from opsheet.resolve.shorthand import read_call
from opsheet.rules import RuleError, Scope
from opsheet.rules.functions import listed
from opsheet.spec import Form
from opsheet.spec.model import Related
from opsheet.verify.bench import Bench
from opsheet.verify.closeness import gap
from opsheet.verify.laws import SLIGHT
from opsheet.verify.ledger import Failure, Ledger
from opsheet.verify.lockstep import Stepped, Steps
from opsheet.verify.runner import Run, Runner
from opsheet.verify.tensors import Tensors, by_port, flattened
from opsheet.verify.trial import Trial

CASES = 150
PROBES = 40
# Their result may be far larger than ours, as a matrix is than its diagonal.
MAX_GROWTH = 64
SAME = "same"


class Pair(NamedTuple):
    kind: Any
    """How the two runs differ, or SAME."""
    ours: Run
    runner: Runner
    theirs: Run


class Comparer:
    def __init__(self, bench: Bench, related: Related) -> None:
        self.bench, self.related, self.other = bench, related, bench.company.related[related.operator]

    def compare(self, trials: list[Trial], ledger: Ledger) -> Comparison:
        related, agreed = self.related, 0
        differing: dict[Case, Trial] = {}
        example, recorded = self._example(trials, ledger) or (None, None)
        for trial in trials:
            meant = (case for case in dict.fromkeys(trial.varied + trial.passed) if holds(related.when, case.scope))
            cases = list(islice(meant, max(CASES // len(trials), PROBES)))
            cases += trial.dice.some(trial.refused, PROBES // len(trials) * (related.within == "either"))
            # The example may be the one rare call on which the two differ.
            if example and example.form is trial.judge.form and (related.within == "either" or not example.broken):
                cases = [example, *(case for case in cases if case.key != example.key)]
            for case, pair in self._pairs(trial, cases).items():
                agreed += pair.kind == SAME
                differing |= {case: trial} if pair.kind != SAME else {}
        comparison = Comparison(agreed=agreed, differed=len(differing), example=recorded)
        if differing:
            trial = differing[case := smallest(list(differing))]
            case = shrink(trial.judge, case, partial(self._differs, trial))
            comparison.smallest = self._record(trial, case)
        if not agreed and not differing:
            message = f"no call of ours could be put to `{self.other.name}`; check `call`"
            ledger.add("unexercised", related.place("operator"), message)
        elif related.expect and (related.expect == "differ") != bool(differing):
            shown = comparison.smallest
            outcome = f"differ in {shown.kind} on {shown.ours.text}" if shown else f"agreed on all {agreed} cases"
            message = f"the spec expects the two to {related.expect}, and they {outcome}"
            ledger.add("law", related.place("expect"), message)
        return comparison

    def _example(self, trials: list[Trial], ledger: Ledger) -> tuple[Case, Difference] | None:
        if not self.related.example:
            return None
        for trial in trials:
            try:
                given = {name: rule(Scope()) for name, rule in self.related.example.items()}
                values = read_call(trial.judge.form, given, trial.evidence.dtype)
            except RuleError:
                break
            if not isinstance(values, ResolutionError):
                case = trial.judge.case(*trial.judge.taken_apart(values, trial.evidence.dtype))
                if trial.judge.is_ours(case) and (record := self._record(trial, case)):
                    return case, record
        ledger.add("example", self.related.place("example"), "this call does not fit both operators")
        return None

    def _record(self, trial: Trial, case: Case) -> Difference | None:
        if not (pair := self._pairs(trial, [case]).get(case)):
            return None
        return Difference(kind=pair.kind, ours=trial.runner.record(pair.ours), theirs=pair.runner.record(pair.theirs))

    def _differs(self, trial: Trial, case: Case) -> bool:
        return any(pair.kind != SAME for pair in self._pairs(trial, [case]).values())

    def _pairs(self, trial: Trial, cases: list[Case]) -> dict[Case, Pair]:
        """For the cases on which the two can be compared."""
        offers = {case: offer for case in cases if (offer := self._their_call(case))}
        twins = {case: twin for case, offer in offers.items() if (twin := self._their_case(case, *offer))}
        pairs: dict[Case, Pair] = {}

        @Stepped
        def run_both(case: Case) -> Steps[Sequence[Failure]]:
            runner, inputs = self.bench.subject(self.other, offers[case][0]), trial.runner.tensors(case)
            handed_over = runner.placed(_handed_over(case, inputs, *offers[case]))
            ours = yield from trial.runner.running(case, inputs)
            theirs = yield from runner.running(twins[case], handed_over, twin=case)
            if kind := _kind(trial, ours, theirs):
                pairs[case] = Pair(kind, ours, runner, theirs)
            # A failure is run again alone, where no other case can have overwritten a buffer.
            reused = kind == "values" and (runner.foreign or trial.runner.foreign)
            return [Failure("law", self.related.place(), "")] * reused

        ran = [case for case, _ in trial.results(f"against {self.related.operator}", twins, run_both)]
        return {case: pairs[case] for case in ran if case in pairs}

    def _their_case(self, case: Case, form: Form, values: Values) -> Case | None:
        judge = self.bench.subject(self.other, form).judge
        theirs = judge.case(*judge.taken_apart(values, case.compute))
        if theirs.broken and (self.related.within == "both" or not theirs.broken.enforced):
            return None
        return theirs if theirs.size <= max(MAX_GROWTH * case.size, USUAL_ELEMENTS) else None

    def _their_call(self, case: Case) -> tuple[Form, Values] | None:
        if not holds(self.related.when, case.scope):
            return None
        try:
            stated = {name: rule(case.scope) for name, rule in self.related.call.items()}
        except RuleError:
            return None
        offers = [(form, _bound(form, case.values, stated)) for form in self.other.forms]
        fitting = [(form, values) for form, values in offers if not isinstance(values, ResolutionError)]
        if len(fitting) > 1:
            with suppress(ResolutionError):
                resolved = resolve_among(offers, case.compute)
                return resolved.form, resolved.values
        return next(iter(fitting), None)


def _handed_over(case: Case, ours: Tensors, form: Form, theirs: Values) -> Tensors:
    """Our real tensors, at the ports where their call has the same TensorType objects."""
    real = {id(a): b for name in ours for a, b in zip(listed(case.scope[name]), flattened(ours[name]), strict=True)}
    tensors = {name: [real[id(each)].clone() for each in listed(theirs[name])] for name in form.spec.inputs}
    return by_port(form, tensors)


def _bound(form: Form, ours: Values, stated: Values) -> Values | ResolutionError:
    return bind(
        form, [], {name: value for name, value in ours.items() if name in form.spec.signature.parameters} | stated
    )


def _kind(trial: Trial, ours: Run, theirs: Run) -> str | None:
    if ours.refusal or theirs.refusal:
        return None if ours.refusal and theirs.refusal else "domain"
    for kind in ("shape", "dtype"):
        if [getattr(each, kind, None) for each in ours.outputs] != [
            getattr(each, kind, None) for each in theirs.outputs
        ]:
            return kind
    found = gap(ours.outputs, theirs.outputs, trial.limits(ours.case))
    return "values" if found and found.relative > 10 * SLIGHT else SAME
