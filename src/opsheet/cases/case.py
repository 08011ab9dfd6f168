"""One concrete call, and what an operator's spec says of it."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from typing import Any

from opsheet.evidence import Call
from opsheet.resolve import Claim, ResolutionError, Result, ResultError, Values, domain_of, holds, results_of
from opsheet.resolve.calls import bind, compute_dtype, spread
from opsheet.rules import Rule, Scope, TensorType, dtypes, show
from opsheet.rules.errors import PastLimit
from opsheet.rules.functions import listed
from opsheet.spec import Form, Operator

Plain = dict[str, Any]
"""A call as bare data: for an input a shape, a list of shapes or None, and for an argument its value."""
Dtypes = dict[str, str]
"""The dtype of each input, and under COMPUTE the one that they share."""

COMPUTE = " compute"
REST = "[1:]"
"""After a list port's name, the key for a dtype that its later tensors have in place of the first one's."""
# What one more tensor costs to make and check, in elements.
TENSOR_COST = 20
# A large padding beside a large stride gives a small result by way of a huge tensor. So an argument with a number for
# each axis counts as a shape, at this fraction of its elements.
PER_AXIS_DISCOUNT = 30
# The size of a case whose results are past a limit of the language. That is no fault of the spec, and it is not run.
TOO_LARGE = 1 << 40
FRACTIONAL = {*dtypes.FLOATING, *dtypes.COMPLEX}


class Case:
    __slots__ = ("broken", "dtypes", "expected", "form", "key", "plain", "scope", "size")

    def __init__(self, form: Form, plain: Plain, types: Dtypes, scope: Scope) -> None:
        self.form, self.plain, self.dtypes, self.scope = form, plain, types, scope
        self.key = b""
        """Equal for two cases of a form if their shapes and arguments are."""
        self.broken: Claim | None = None
        """The first claim that fails."""
        self.expected: list[Result] | ResultError = []
        self.size = 0
        """About how many elements the call touches."""

    @property
    def compute(self) -> str:
        return self.dtypes[COMPUTE]

    @property
    def values(self) -> Values:
        return self.plain | {name: self.scope[name] for name in self.form.spec.inputs}

    @property
    def inputs(self) -> Plain:
        return {name: value for name, value in self.plain.items() if name in self.form.spec.inputs}

    @property
    def arguments(self) -> Plain:
        return {name: value for name, value in self.plain.items() if name not in self.form.spec.inputs}


class Judge:
    """Makes cases of one form, and knows which calls the operator's other forms take."""

    def __init__(self, operator: Operator, form: Form) -> None:
        self.operator, self.form = operator, form
        self.domain, self.results = domain_of(form), results_of(form)
        self.index = operator.forms.index(form)
        self.ports = [(name, port.list) for name, port in form.spec.inputs.items()]
        self.per_axis = [name for name, each in form.spec.arguments.items() if each.length and "ints" in each.type]
        self.twins = {other for other in operator.forms if other.calls == form.calls}
        self.misfits: set[tuple[Any, ...]] = set()
        self.depends_on_dtypes = any(
            mentions_dtypes(each, each.when, *(claim.rule for claim in domain_of(each).claims))
            for each in operator.forms
        )
        self.dtype_claims = [claim for claim in self.domain.claims if mentions_dtypes(form, claim.rule)]
        outputs = form.spec.outputs.values()
        self.shapes_depend_on_dtypes = any(mentions_dtypes(form, port.shape, port.count, port.when) for port in outputs)

    def dtypes(self, compute: str) -> Dtypes:
        """A port with dtypes of its own follows a floating compute dtype where it can, so that gradients reach it."""
        types = {COMPUTE: compute}
        for name, port in self.form.spec.inputs.items():
            follows = isinstance(port.dtype, str) or (compute in port.dtype and compute in FRACTIONAL)
            types[name] = compute if follows else dtypes.preferred(port.dtype)[0]
        return types

    def tensors(self, plain: Plain, types: Dtypes) -> Values:
        tensors: Values = {}
        for name, is_list in self.ports:
            if (shape := plain[name]) is not None:
                dtype = types[name]
                tensors[name] = (
                    [*map(TensorType, shape, list_dtypes(types, name))] if is_list else TensorType(shape, dtype)
                )
        return tensors

    def taken_apart(self, values: Values, compute: str) -> tuple[Plain, Dtypes]:
        """A call whose extents are all numbers, as a case holds it. `compute` serves if no port gives one."""
        plain, types = dict(values), self.dtypes(compute_dtype(self.form, values) or compute)
        for name, is_list in self.ports:
            if tensors := listed(values[name]):
                plain[name] = [tensor.shape for tensor in tensors] if is_list else tensors[0].shape
                types[name] = tensors[0].dtype
                types |= {name + REST: tensors[-1].dtype} if tensors[-1].dtype != types[name] else {}
        return plain, types

    def unchecked(self, plain: Plain, types: Dtypes) -> Case:
        return Case(self.form, plain, types, self.domain.scope(plain | self.tensors(plain, types), types[COMPUTE]))

    def case(self, plain: Plain, types: Dtypes) -> Case:
        case = self.unchecked(plain, types)
        case.broken = self.domain.first_failure(case.scope)
        return self.predict(case)

    def predict(self, case: Case) -> Case:
        size = 0
        for name, is_list in self.ports:
            if (shape := case.plain[name]) is not None:
                size += sum(map(_elements, shape)) + TENSOR_COST * len(shape) if is_list else _elements(shape)
        for name in self.per_axis:
            if type(numbers := case.scope.get(name)) is list:
                size += abs(_elements(numbers)) // PER_AXIS_DISCOUNT
        try:
            case.expected = self.results.outputs(case.scope)
            for result in case.expected:
                size += TENSOR_COST + _elements(result.shape)
            if self.form.spec.parameters:
                size += sum(TENSOR_COST + math.prod(each) for each in self.results.parameters(case.scope).values())
        except ResultError as error:
            case.expected = case.expected or error.detached()
            size += TOO_LARGE if isinstance(error.cause, PastLimit) else 0
        case.key, case.size = case.key or key_of(case.plain), size
        return case

    def retyped(self, cases: Iterable[Case], compute: str, ports: Dtypes) -> Iterator[Case]:
        """Those of the valid cases that stay valid with other dtypes."""
        types = self.dtypes(compute) | ports
        for case in cases:
            scope = case.scope.fork(**self.tensors(case.plain, types))
            scope["compute"] = case.plain.get("compute", compute)
            for stale in self.form.definitions:
                scope.pop(stale, None)
            other = Case(self.form, case.plain, types, scope)
            other.broken = self.domain.first_failure(scope, self.dtype_claims)
            if other.broken or (self.depends_on_dtypes and not self.is_ours(other)):
                continue
            other.key, other.size = case.key, case.size
            if self.shapes_depend_on_dtypes or isinstance(case.expected, ResultError):
                self.predict(other)
            else:
                try:
                    other.expected = self.results.retyped(case.expected, scope)
                except ResultError as error:
                    other.expected = error.detached()
            yield other

    def is_ours(self, case: Case) -> bool:
        """Whether this form decides the call. Outside its domain, also that no other form may accept it."""
        if self.form.when and not holds(self.form.when, case.scope):
            return False
        decisive = self.form.when or not case.broken
        rivals = self.operator.forms[: self.index] if decisive else self.operator.forms
        for rival in rivals:  # noqa: SIM110 (most often there is none)
            if rival is not self.form and self._takes(rival, case):
                return False
        return True

    def _takes(self, rival: Form, case: Case) -> bool:
        same_signature = rival.spec.signature.text == self.form.spec.signature.text
        values = case.values if same_signature and rival in self.twins else self._bound(rival, case, same_signature)
        if values is None:
            return False
        domain = domain_of(rival)
        if rival.when:
            return holds(rival.when, domain.bound_scope(values, case.compute))
        failure = domain.first_failure(domain.scope(values, case.compute))
        return failure is None or (case.broken is not None and not failure.enforced)

    def _bound(self, rival: Form, case: Case, by_name: bool) -> Values | None:
        """None if the call's types do not suit the rival. Overloads mostly differ so, and it is found out once."""
        if (kinds := (rival, *map(_kind, case.plain.values()))) in self.misfits:
            return None
        values = bind(rival, [], case.values) if by_name else bind(rival, *spread(self.form, case.values))
        if isinstance(values, ResolutionError):
            self.misfits.add(kinds)
            return None
        return values

    def record(self, case: Case) -> Call:
        """The call, with nothing yet said of its outcome."""
        types = {name.strip(): dtype for name, dtype in case.dtypes.items() if case.plain.get(name, "") is not None}
        return Call(form=self.index, inputs=case.inputs, arguments=case.arguments, dtypes=types, text=self.text(case))

    def text(self, case: Case) -> str:
        """Such as `gather(input=[2, 3], dim=0, index=int64[1, 3])`. Defaults and float32 go without saying."""
        defaults, parts = self.form.spec.signature.defaults, []
        for name, value in case.plain.items():
            dtype = case.dtypes.get(name, "float32") if value is not None else "float32"
            if name not in defaults or repr(value) != repr(defaults[name]):
                parts.append(f"{name}={dtype if dtype != 'float32' else ''}{show(value)}")
        return f"{self.operator.name}({', '.join(parts)})"


def key_of(plain: Plain) -> bytes:
    return repr([*plain.values()]).encode()


def list_dtypes(types: Dtypes, port: str) -> Iterator[str]:
    """Without end: the dtype of each tensor of a list port."""
    return chain([types[port]], repeat(types.get(port + REST, types[port])))


def mentions_dtypes(form: Form, *rules: Rule | None) -> bool:
    return any(".dtype" in r.text or "promote(" in r.text or "compute" in r.names for r in form.behind(*rules))


def _kind(value: Any) -> Any:
    """Equal for two values if no signature can take one and refuse the other."""
    return tuple(map(_kind, value)) if type(value) is list else value if type(value) is str else type(value)


def _elements(shape: list[Any] | None) -> int:
    """An extent of 0 counts as 1, since torch still works out the strides of an empty tensor."""
    try:
        return math.prod(shape or ()) or math.prod(filter(None, shape or ()))
    except TypeError:
        return math.prod(getattr(extent, "likely", extent) for extent in shape or ())
