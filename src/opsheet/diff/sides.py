"""What one version of an operator says of a call.

`resolve` answers with one exception, both for a refusal and for a result rule that fails, and words a message each
time. A comparison asks thousands of times, and has to tell those two apart.
"""

from typing import NamedTuple

from opsheet.cases import COMPUTE, Case, Judge
from opsheet.diff.change import code
from opsheet.findings import Place
from opsheet.resolve import Claim, ResolutionError, Values, holds
from opsheet.resolve.calls import bind, spread
from opsheet.spec import Form, Operator


class Refusal(NamedTuple):
    place: Place
    reason: str
    claim: Claim | None = None
    name: str = ""
    """The input or argument at fault, if it is one."""
    dtype: str = ""
    """The dtype that is refused, if that is the cause."""
    progress: int = -1
    """How far the checks came. Of several forms that refuse, the one that came furthest gives the reason."""


Verdict = Case | Refusal


class Side:
    def __init__(self, operator: Operator) -> None:
        self.operator = operator
        self.judges = {form: Judge(operator, form) for form in operator.forms}

    def verdict(self, layout: Form, values: Values, compute: str) -> Verdict:
        """`values` are named as in the signature of `layout`. Raises RuleError past a limit of the language."""
        refusals = []
        for form, judge in self.judges.items():
            bound = bind(form, [], values) if same_layout(form, layout) else _spread_over(form, layout, values)
            if isinstance(bound, ResolutionError):
                refusals.append(_misfit(form, bound, values))
                continue
            case = judge.unchecked(*judge.taken_apart(bound, compute))
            case.broken = judge.domain.first_failure(case.scope)
            if form.when and not holds(form.when, judge.domain.bound_scope(bound, case.compute)):
                reason = f"no variant applies, not even the one for {code(form.when.text)}"
                refusals.append(Refusal(form.spec.place("when"), reason, progress=0))
            elif not (refusal := _broken_claim(judge, case) or _wrong_dtype(judge, case)):
                return judge.predict(case, repr(case.plain))
            elif form.when:
                return refusal
            else:
                refusals.append(refusal)
        return max(refusals, key=lambda refusal: refusal.progress)


def names_of(form: Form) -> list[str]:
    return list(form.spec.signature.parameters)


def same_layout(a: Form, b: Form) -> bool:
    """Whether a name means one thing in both. `f(size)` and `f(*size)` take different calls."""
    return names_of(a) == names_of(b) and a.spec.signature.variadic == b.spec.signature.variadic


def _spread_over(form: Form, layout: Form, values: Values) -> Values | ResolutionError:
    return bind(form, *spread(layout, layout.spec.signature.defaults | values))


def _misfit(form: Form, error: ResolutionError, values: Values) -> Refusal:
    spec = form.spec
    if name := next((name for name in values if error.message.startswith(f"`{name}` must be")), ""):
        place = spec.place("inputs", name) if name in spec.inputs else spec.place("arguments", name, "type")
        return Refusal(place, error.message.partition(", and is")[0], name=name)
    return Refusal(spec.place("signature"), f"the signature is {code(spec.signature)}", progress=-2)


def _broken_claim(judge: Judge, case: Case) -> Refusal | None:
    if not (claim := case.broken):
        return None
    name = claim.subject if claim.kind != "constraint" else ""
    progress = 1 + judge.domain.claims.index(claim)
    return Refusal(claim.place, f"the spec requires {code(claim.text)}", claim, name, progress=progress)


def _wrong_dtype(judge: Judge, case: Case) -> Refusal | None:
    spec, progress = case.form.spec, 1 + len(judge.domain.claims)
    if spec.dtypes is not None and case.compute not in spec.dtypes:
        return Refusal(spec.place("dtypes"), "", dtype=case.compute, progress=progress)
    for name, port in spec.inputs.items():
        dtype = case.dtypes[name]
        if case.plain[name] is not None and port.dtype == "compute" and dtype != case.dtypes[COMPUTE]:
            reason = f"{code(name)} must have the dtype that the ports share"
            return Refusal(port.place("dtype"), reason, progress=progress)
        if case.plain[name] is not None and isinstance(port.dtype, list) and dtype not in port.dtype:
            return Refusal(port.place("dtype"), "", name=name, dtype=dtype, progress=progress)
    return None
