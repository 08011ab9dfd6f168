"""What one version of an operator says of a call.

`resolve` answers with one exception, both for a refusal and for a result rule that fails, and words a message each
time. A comparison asks thousands of times, and has to tell those two apart.
"""

from typing import NamedTuple

from opsheet.cases import COMPUTE, Case, Judge
from opsheet.diff.change import code
from opsheet.findings import Place
from opsheet.resolve import Claim, ResolutionError, Values
from opsheet.resolve.calls import bind, first_fit, spread
from opsheet.spec import Form, Operator
from opsheet.spec.ports import Limits


class Refusal(NamedTuple):
    place: Place
    reason: str
    claim: Claim | None = None
    name: str = ""
    """The input or argument at fault, if it is one."""
    dtype: str = ""
    """The dtype that is refused, if that is the cause."""
    values: Limits | None = None
    """The `values` that hold no number, if that is the cause."""


Verdict = Case | Refusal


class Side:
    def __init__(self, operator: Operator) -> None:
        self.operator = operator
        self.judges = {form: Judge(operator, form) for form in operator.forms}

    def verdict(self, layout: Form, values: Values, compute: str) -> Verdict:
        """`values` are named as in the signature of `layout`. Raises RuleError past a limit of the language."""
        offers = [(form, _bound(form, layout, values)) for form in self.judges]
        if verdict := first_fit(offers, compute, self._attempt):
            return verdict
        misfits = []
        for form, bound in offers:
            if isinstance(bound, ResolutionError):
                misfits.append(_misfit(form, bound, values))
            elif form.when:
                reason = f"no variant applies, not even the one for {code(form.when.text)}"
                return Refusal(form.spec.place("when"), reason)
        # One value of the wrong type says more than a whole signature that does not fit.
        return max(misfits, key=lambda refusal: bool(refusal.name))

    def _attempt(self, form: Form, values: Values, compute: str) -> tuple[Verdict, int | None]:
        judge = self.judges[form]
        case, claims = judge.unchecked(*judge.taken_apart(values, compute)), judge.domain.claims
        if claim := judge.domain.first_failure(case.scope):
            name = claim.subject if claim.kind != "constraint" else ""
            return Refusal(claim.place, f"the spec requires {code(claim.text)}", claim, name), claims.index(claim)
        if refusal := _wrong_dtype(case):
            return refusal, len(claims)
        if port := judge.domain.impossible_port(case.scope):
            place = form.spec.place("inputs", port, "values")
            reason = f"no number lies within the {code('values')} of {code(port)}"
            return Refusal(place, reason, values=form.spec.inputs[port].values), len(claims)
        return judge.predict(case), None


def names_of(form: Form) -> list[str]:
    return list(form.spec.signature.parameters)


def same_layout(a: Form, b: Form) -> bool:
    """Whether a name means one thing in both. `f(size)` and `f(*size)` take different calls."""
    return names_of(a) == names_of(b) and a.spec.signature.variadic == b.spec.signature.variadic


def _bound(form: Form, layout: Form, values: Values) -> Values | ResolutionError:
    if same_layout(form, layout):
        return bind(form, [], values)
    return bind(form, *spread(layout, layout.spec.signature.defaults | values))


def _misfit(form: Form, error: ResolutionError, values: Values) -> Refusal:
    spec = form.spec
    if name := next((name for name in values if error.message.startswith(f"`{name}` must be")), ""):
        place = spec.place("inputs", name) if name in spec.inputs else spec.place("arguments", name, "type")
        return Refusal(place, error.message.partition(", and is")[0], name=name)
    return Refusal(spec.place("signature"), f"the signature is {code(spec.signature)}")


def _wrong_dtype(case: Case) -> Refusal | None:
    spec = case.form.spec
    if spec.dtypes is not None and case.compute not in spec.dtypes:
        return Refusal(spec.place("dtypes"), "", dtype=case.compute)
    for name, port in spec.inputs.items():
        dtype = case.dtypes[name]
        if case.plain[name] is not None and port.dtype == "compute" and dtype != case.dtypes[COMPUTE]:
            reason = f"{code(name)} must have the dtype that the ports share"
            return Refusal(port.place("dtype"), reason)
        if case.plain[name] is not None and isinstance(port.dtype, list) and dtype not in port.dtype:
            return Refusal(port.place("dtype"), "", name=name, dtype=dtype)
    return None
