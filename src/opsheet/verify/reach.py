"""A claim that few cases reached is not verified, unless the search has met every case that there is."""

from collections.abc import Sequence

from opsheet.cases import ENOUGH, Case, Inside
from opsheet.resolve import holds
from opsheet.verify.inside import ValidCases
from opsheet.verify.ledger import Failure
from opsheet.verify.trial import Trial

# A search that drew each of its cases this many times over has found the whole domain.
REPEATS = 20
OTHER_DTYPE_PROBES = 30


def report_unreached(valid: ValidCases, inside: Inside, cases: list[Case]) -> None:
    trial, spec, ledger = valid.trial, valid.trial.spec, valid.trial.ledger
    least = 1 if inside.exhausted and inside.repeats > REPEATS * len(cases) else ENOUGH
    if len(cases) < least:
        _report_few(trial, inside, len(cases))
    elif len(trial.passed) < least:
        if not ledger.causes:
            cause = (
                "the others are `known` failures" if ledger.excused else "no tensor lies within the inputs' `values`"
            )
            ledger.add("unexercised", spec.place("inputs"), f"only {len(trial.passed)} cases passed: {cause}")
    else:
        parts = [*spec.outputs.values(), *(spec.parameters or {}).values()]
        conditions = [(part.place("when"), vars(part)["when"]) for part in parts]
        conditions += [(port.place("mutated"), port.mutated) for port in spec.inputs.values()]
        reached = [(at, sum(holds(rule, c.scope) for c in cases)) for at, rule in conditions if rule and rule.names]
        reached += [(law.place("when"), _reach_of_law(valid, n, cases)) for n, law in enumerate(spec.laws) if law.when]
        for place, times in reached:
            ledger.tally("unexercised", place, times, least, "only {} cases reached this claim")


def _report_few(trial: Trial, inside: Inside, count: int) -> None:
    place, reason = trial.spec.place("title" if trial.judge.form.title else "signature"), ""
    for claim, _ in inside.blockers.most_common(inside.exhausted):
        reason = (
            f"; most drafts failed `{claim.text}`, and a `sample` can help"
            if claim
            else "; earlier variants take the rest"
        )
        place = place if not claim else claim.place if claim.subject else trial.spec.place("when")
    if inside.impossible > inside.blockers.total():
        place, reason = trial.spec.place("inputs"), "; on the others no tensor lies within the inputs' `values`"
    trial.ledger.add("unexercised", place, f"only {count} valid cases were found{reason}")


def _reach_of_law(valid: ValidCases, number: int, cases: list[Case]) -> int:
    """A law may be about dtypes other than the sweep's, and is then tried on those that work."""
    trial, law, laws = valid.trial, valid.trial.spec.laws[number], valid.laws
    if len(laws.reached[number]) >= ENOUGH:
        return len(laws.reached[number])

    def check(case: Case) -> Sequence[Failure]:
        return [failure for failure in valid.check(case) if failure.place == law.place("holds")]

    for dtype, state in trial.evidence.dtypes.items():
        if state == "works" and dtype != trial.evidence.dtype:
            others = trial.retyped(trial.varied[:OTHER_DTYPE_PROBES], dtype)
            trial.each(f"law {number} {dtype}", [case for case in others if holds(law.when, case.scope)], check)
    trial.evidence.laws[number] = len(laws.held[number])
    return max(len(laws.reached[number]), sum(holds(law.when, case.scope) for case in cases))
