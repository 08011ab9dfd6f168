"""Outside the domain: the call raises."""

from collections import Counter
from collections.abc import Sequence

from opsheet.cases import ENOUGH, Case, Inside, Outside
from opsheet.cases.edits import complexity
from opsheet.cases.shrinking import nearest_valid
from opsheet.evidence import ClaimEvidence
from opsheet.resolve import Claim
from opsheet.rules import show
from opsheet.verify.ledger import Failure
from opsheet.verify.lockstep import Stepped, Steps
from opsheet.verify.outputs import wrong_result
from opsheet.verify.runner import Run
from opsheet.verify.trial import Trial


def probe_outside(trial: Trial, inside: Inside, found: list[Case]) -> None:
    """`found` are further calls outside the domain, which other checks came across."""
    outside = Outside(inside)
    for claim in trial.judge.domain.claims:
        if claim.enforced and (probes := outside.probes(claim) + [case for case in found if case.broken is claim]):
            _probe(trial, claim, probes)


def _probe(trial: Trial, claim: Claim, probes: list[Case]) -> None:
    runner, runs = trial.runner, dict[Case, Run]()
    deaths = len(runner.pulse.deaths)

    @Stepped
    def check(case: Case) -> Steps[Sequence[Failure]]:
        run = runs[case] = yield from runner.running(case)
        if run.refusal:
            return []
        shapes = ", ".join(show(list(getattr(each, "shape", []))) for each in run.outputs[:4])
        message = f"the spec refuses this call, as it breaks `{claim.text}`, and {runner.name} returned {shapes}"
        return [Failure("accepts-invalid", claim.place, message)]

    # Each call that poisons the process costs a new one, so after the first the claim gets no more than it needs.
    needed = (case for done, case in enumerate(probes) if done < ENOUGH or not deaths)
    refused = trial.each(f"outside {claim.id}", needed, check)
    trial.evidence.probes += len(runs)
    trial.refused += refused
    if refused:
        raised = Counter(run.refusal.type for run in runs.values() if run.refusal)
        shown = _typical(trial, claim, refused)
        evidence = ClaimEvidence(probes=len(refused), raised=raised, refused=runner.record(runs[shown]))
        trial.evidence.claims[claim.id] = evidence
        if claim.kind == "constraint":
            _show_accepted(trial, evidence, shown)


def _typical(trial: Trial, claim: Claim, refused: list[Case]) -> Case:
    """The simplest call that breaks nothing else."""
    defaults = trial.spec.signature.defaults
    simple = sorted(refused, key=lambda case: complexity(case.plain, defaults))[:ENOUGH]
    return min(simple, key=lambda case: len(trial.judge.domain.failures(case.scope)))


def _show_accepted(trial: Trial, evidence: ClaimEvidence, refused: Case) -> None:
    def check(case: Case) -> Sequence[Failure]:
        run = trial.runner.run(case)
        evidence.accepted = None if wrong_result(trial.runner, run) else trial.runner.record(run)
        return []

    for _ in trial.results("accepted", nearest_valid(trial.judge, refused, trial.varied[0]), check):
        if evidence.accepted:
            return
