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

# A claim explains the refusals if, within its narrowest margins, at least this share of the calls is refused.
CONVINCING = 0.9


def blamed(form: Form, refused: Sequence[Case], accepted: Sequence[Case], message: str) -> Place:
    """A limit that is too wide shows as refusals crowded against it. Failing that, the message may name it."""
    claims = [claim for claim in domain_of(form).claims if claim.rule]
    shares = {claim: _share(claim, refused, accepted) for claim in claims}
    words = {word[:3] for word in re.findall(r"[a-z]{3,}", message.lower())}

    def named(claim: Claim) -> int:
        return sum(name[:3].lower() in words for name in [claim.subject, *form.needs(claim.rule)])

    best = max(claims, key=lambda claim: (round(shares[claim], 1), named(claim)), default=None)
    if best and accepted and shares[best] >= CONVINCING:
        return best.place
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
