"""Apply an operator's spec to one call: pick the form, check the domain, and work out the results."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from opsheet.findings import did_you_mean
from opsheet.resolve.claims import Claim
from opsheet.resolve.domain import Values, domain_of, explain, holds
from opsheet.resolve.results import Result, results_of
from opsheet.rules import RuleError, Scope, TensorType, show
from opsheet.rules.functions import listed
from opsheet.spec import Form, Operator
from opsheet.spec.consistency import has_type
from opsheet.spec.signature import REQUIRED

Answer = TypeVar("Answer")


class ResolutionError(Exception):
    """A call or a program is outside what the specs accept. `code` is such as `E_SHAPE` or `E_CONSTRAINT`."""

    def __init__(self, code: str, message: str, claim: Claim | None = None) -> None:
        super().__init__(code, message)
        self.code, self.message, self.claim = code, message, claim
        self.line = 0
        """The line of a program, if the call is in one."""

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


Offers = Sequence[tuple[Form, Values | ResolutionError]]
"""Each form, with the call as `bind` gave it."""


@dataclass
class Resolved:
    form: Form
    values: Values
    compute: str
    scope: Scope
    outputs: list[Result]
    parameters: dict[str, list[Any]]


def resolve_call(operator: Operator, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Resolved:
    return resolve_among([(form, bind(form, positional, keywords)) for form in operator.forms])


def resolve_among(offers: Offers, compute: str = "") -> Resolved:
    answer = first_fit(offers, compute or "float32", _attempt)
    if isinstance(answer, Resolved):
        return answer
    misfits = [values for _, values in offers if isinstance(values, ResolutionError)]
    if answer or len(misfits) == len(offers):
        raise answer or misfits[0]
    conditions = "; ".join(f"`{form.when.text}`" for form, _ in offers if form.when)
    raise ResolutionError("E_CONSTRAINT", f"no variant applies to this call; they need one of {conditions}")


def first_fit(
    offers: Offers, compute: str, attempt: Callable[[Form, Values, str], tuple[Answer, int | None]]
) -> Answer | None:
    """The answer of the first form that fits. One with a `when` fits if that holds; one without, if it accepts.

    With a refusal, `attempt` says how many checks the call passed. If no form fits, the one that came furthest answers.
    None if no form was even tried.
    """
    refusals = []
    for form, values in offers:
        if isinstance(values, ResolutionError):
            continue
        dtype = compute_dtype(form, values) or compute
        if form.when and not holds(form.when, domain_of(form).bound_scope(values, dtype)):
            continue
        answer, progress = attempt(form, values, dtype)
        if progress is None or form.when:
            return answer
        refusals.append((progress, answer))
    return max(refusals, key=lambda refusal: refusal[0])[1] if refusals else None


def bind(form: Form, positional: Sequence[Any], keywords: Mapping[str, Any]) -> Values | ResolutionError:
    """The call by name, with defaults filled in and types checked. A variadic parameter may be given by its name."""
    signature = form.spec.signature
    if unknown := [name for name in keywords if name not in signature.parameters]:
        near = did_you_mean(unknown[0], signature.parameters)
        return ResolutionError("E_ARGUMENT", f"`{signature}` has no parameter `{unknown[0]}`{near}")
    try:
        values = signature.bind(positional, keywords) if positional else _by_name(form, keywords)
    except TypeError as error:
        return ResolutionError("E_ARGUMENT", f"the call does not fit `{signature}`: {error}")
    values = {name: _as_in_python(value) for name, value in values.items()}
    for name, value in values.items():
        if wanted := _wanted_instead(form, name, value):
            given = "a tensor" if isinstance(value, TensorType) else show(value)
            return ResolutionError("E_ARGUMENT", f"`{name}` must be {wanted}, and is {given}")
    return values


def spread(form: Form, values: Values) -> tuple[list[Any], dict[str, Any]]:
    """The call with everything by position that can be."""
    positional: list[Any] = []
    keywords = {}
    for name, parameter in form.spec.signature.parameters.items():
        if parameter.kind is parameter.KEYWORD_ONLY:
            keywords[name] = values[name]
        else:
            positional += values[name] if parameter.kind is parameter.VAR_POSITIONAL else [values[name]]
    return positional, keywords


def compute_dtype(form: Form, values: Values) -> str | None:
    """That of the first `compute` port; where there is none, of the first port that takes any dtype."""
    for kind in ("compute", "any"):
        for name, port in form.spec.inputs.items():
            if port.dtype == kind and values[name]:
                return str(listed(values[name])[0].dtype)
    return None


def _by_name(form: Form, keywords: Mapping[str, Any]) -> Values:
    signature = form.spec.signature
    given: Values = signature.defaults | ({signature.variadic: []} if signature.variadic else {}) | dict(keywords)
    values = {name: given.get(name, REQUIRED) for name in signature.parameters}
    if missing := [name for name, value in values.items() if value is REQUIRED]:
        raise TypeError(f"missing a required argument: {missing[0]!r}")
    return values


def _as_in_python(value: Any) -> Any:
    """`/` is exact within a rule, and code that is passed `1 / 3` gets a float."""
    return [*map(_as_in_python, value)] if type(value) is list else float(value) if type(value) is Fraction else value


def _wanted_instead(form: Form, name: str, value: Any) -> str:
    if port := form.spec.inputs.get(name):
        if value is None and port.nullable:
            return ""
        tensors = value if port.list and isinstance(value, list) else [] if port.list else [value]
        fits = tensors and all(isinstance(tensor, TensorType) for tensor in tensors)
        return "" if fits else "one or more tensors" if port.list else "a tensor"
    argument = form.spec.arguments[name]
    fits = argument.nullable if value is None else has_type(value, list(argument.type))
    return "" if fits else " or ".join([*argument.type, *["None"] * argument.nullable])


def _attempt(form: Form, values: Values, compute: str) -> tuple[Resolved | ResolutionError, int | None]:
    try:
        return _resolve(form, values, compute), None
    except ResolutionError as error:
        claims = domain_of(form).claims
        return error, claims.index(error.claim) if error.claim else len(claims)


def _resolve(form: Form, values: Values, compute: str) -> Resolved:
    domain, results = domain_of(form), results_of(form)
    scope = domain.scope(values, compute)
    try:
        if claim := domain.first_failure(scope):
            raise ResolutionError(claim.code, explain(claim, scope), claim)
        _check_dtypes(form, values, compute)
        if name := domain.impossible_port(scope):
            raise ResolutionError("E_CONSTRAINT", f"`{name}` has elements, and no number lies within its `values`")
        return Resolved(form, values, compute, scope, results.outputs(scope), results.parameters(scope))
    except RuleError as error:
        raise ResolutionError("E_SHAPE", str(error)) from None


def _check_dtypes(form: Form, values: Values, compute: str) -> None:
    for name, port in form.spec.inputs.items():
        allowed = [compute] if port.dtype == "compute" else port.dtype
        for tensor in listed(values[name]):
            if allowed != "any" and tensor.dtype not in allowed:
                raise ResolutionError("E_DTYPE", f"`{name}` is {tensor.dtype}, and must be {' or '.join(allowed)}")
            if port.dtype == "compute" and compute not in (form.spec.dtypes or [compute]):
                raise ResolutionError("E_DTYPE", f"`{name}` is {compute}, which is not among the spec's `dtypes`")
