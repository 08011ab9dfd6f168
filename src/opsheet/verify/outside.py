"""Outside the domain: the call raises."""

import inspect
import re
from collections import Counter
from collections.abc import Sequence

from opsheet.cases import ENOUGH, Case, Inside, Outside
from opsheet.cases.breaking import NO_CHOICE
from opsheet.cases.dice import constants
from opsheet.cases.edits import complexity
from opsheet.cases.shrinking import nearest_valid
from opsheet.evidence import ClaimEvidence
from opsheet.resolve import Claim
from opsheet.rules import show
from opsheet.spec.consistency import rules_of
from opsheet.verify.ledger import Failure
from opsheet.verify.lockstep import Stepped, Steps
from opsheet.verify.outputs import wrong_result
from opsheet.verify.runner import Run
from opsheet.verify.trial import Trial

WORD = re.compile(r"[A-Za-z][\w-]{0,60}")
QUOTED = re.compile(f"""(?:['"]|(?<!`)`(?!`))({WORD.pattern})['"`]""")


def probe_outside(trial: Trial, inside: Inside, found: list[Case]) -> None:
    """`found` are further calls outside the domain, which other checks came across."""
    outside = Outside(inside)
    for claim in trial.judge.domain.claims:
        if claim.enforced and (probes := outside.probes(claim) + [case for case in found if case.broken is claim]):
            if claim.kind == "choices" and "str" in trial.spec.arguments[claim.subject].type:
                probes += outside.with_words(claim, _likely_choices(trial, claim, probes[0]))
            _probe(trial, claim, probes)


def _likely_choices(trial: Trial, claim: Claim, probe: Case) -> list[str]:
    """A choice that a list lacks is often named in the refusal of a wrong one, in the docstring, or in the spec."""
    words: list[str] = []

    def listen(case: Case) -> Sequence[Failure]:
        if refusal := trial.runner.run(case).refusal:
            words.extend(WORD.findall(refusal.message.replace(NO_CHOICE, "")))
        return []

    trial.each(f"words {claim.id}", [probe], listen)
    spec, choices = trial.spec, trial.spec.arguments[claim.subject].choices or []
    texts = [inspect.getdoc(trial.runner.target) or "", spec.description, spec.arguments[claim.subject].description]
    mentioned = [word for word in constants(rule for _, rule, _ in rules_of(trial.judge.form)) if isinstance(word, str)]
    listed = any(choice in words for choice in choices)
    return [*(words if listed else []), *mentioned, *QUOTED.findall(" ".join(texts))]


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
