"""Guess which claim lets in the calls that the code refuses."""

import ast
import math
import re
from collections.abc import Sequence
from contextlib import suppress

from opsheet.cases import Case
from opsheet.findings import Place
from opsheet.resolve import Claim, domain_of
from opsheet.rules import parse_rule
from opsheet.rules.functions import listed
from opsheet.rules.rule import FAULTS, Rule
from opsheet.spec import Form
from opsheet.verify.ledger import Failure
from opsheet.verify.pulse import Fatal
from opsheet.verify.runner import Style
from opsheet.verify.tensors import flattened
from opsheet.verify.trial import Trial

# A claim explains the refusals if, within its narrowest margins, at least this share of the calls is refused.
CONVINCING = 0.9
MISFIT = re.compile(r"keyword|positional arg|invalid combination|multiple values|unknown .*argument|at most \d+ arg")


def explain_refusals(trial: Trial, accepted: list[Case]) -> None:
    """Point each of this form's `rejects-valid` causes at a claim, or at the signature if that is what is wrong."""
    ledger, form = trial.ledger, trial.judge.form
    for key, cause in list(ledger.causes.items()):
        if key[0] == "rejects-valid" and cause.runner is trial.runner:
            case, failure = next(iter(cause.failures.items()))
            raised = failure.message.partition(" raised ")[2]
            if mistake := _mistaken_signature(trial, case, raised, nothing_works=not accepted):
                del ledger.causes[key]
                ledger.note(trial.runner, case, [Failure("signature", form.spec.place("signature"), mistake)], None)
            else:
                cause.place = _blamed(form, list(cause.failures), accepted, raised)


def _mistaken_signature(trial: Trial, case: Case, raised: str, *, nothing_works: bool) -> str:
    runner = trial.runner
    if nothing_works and MISFIT.search(raised.lower()) and raised.startswith(("TypeError", "RuntimeError")):
        return f"{runner.name} cannot be called as the signature says: {raised}"
    for name, default in trial.spec.signature.defaults.items():
        if repr(case.plain[name]) == repr(default):
            runner.pulse.enter(f"explaining {name}")
            with suppress(Fatal):
                if not runner.run(case, style=Style(runner.after(name), [name])).refusal:
                    return f"leaving `{name}` out works, and passing its stated default {default!r} raises {raised}"
    return ""


def _blamed(form: Form, refused: Sequence[Case], accepted: Sequence[Case], message: str) -> Place:
    """A limit that is too wide shows as refusals crowded against it. Failing that, the message may name it."""
    claims = [claim for claim in domain_of(form).claims if claim.rule]
    shares = {claim: _share(claim, refused, accepted) for claim in claims}
    words = {word[:3] for word in re.findall(r"[a-z]{3,}", message.lower())}

    def named(claim: Claim) -> float:
        """Of two claims that the message names as often, the one that is about less else."""
        names = [claim.subject, *form.needs(claim.rule)]
        count = sum(name[:3].lower() in words for name in names)
        return count + count / (len(names) + 1)

    best = max(claims, key=lambda claim: (round(shares[claim], 1), named(claim)), default=None)
    if best and accepted and shares[best] >= CONVINCING:
        return best.place
    for name, port in form.spec.inputs.items():
        if port.empty and all(0 in flattened(case.plain[name]) for case in refused):
            return port.place("empty")
        if port.values and re.search(r"(index|class|element|value)\w* .*(range|bounds|between|than)", message.lower()):
            return port.place("values")
    constraints = [claim for claim in claims if claim.kind == "constraint"]
    usual = len(refused) / (len(refused) + len(accepted))
    best = max(constraints, key=lambda claim: (named(claim), shares[claim]), default=None)
    if best and accepted and (named(best) or shares[best] > 1.5 * usual):
        return best.place
    sections = (key for key in ("constraints", "arguments", "inputs") if accepted and getattr(form.spec, key))
    return form.spec.place(next(sections, "reference"))


def _share(claim: Claim, refused: Sequence[Case], accepted: Sequence[Case]) -> float:
    sides = _sides(claim)
    widest = max(_margin(claim, sides, case) for case in refused)
    as_close = sum(_margin(claim, sides, case) <= widest for case in accepted)
    return len(refused) / (len(refused) + as_close) if widest < math.inf else 0


def _sides(claim: Claim) -> list[Rule]:
    match claim.rule and claim.rule.tree:
        case ast.Compare(left, [ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE()], [right]) if claim.kind == "constraint":
            return [parse_rule(Rule(side, []).text) for side in (left, right)]
    return []


def _margin(claim: Claim, sides: list[Rule], case: Case) -> float:
    """How far inside the claim the case lies."""
    with suppress(*FAULTS):
        if sides:
            return float(abs(sides[0](case.scope) - sides[1](case.scope)))
        if claim.rule and claim.kind in ("bound", "rank"):
            limit = claim.rule(case.scope)
            return float(min(abs(getattr(each, "ndim", each) - limit) for each in listed(case.scope[claim.subject])))
    return math.inf
