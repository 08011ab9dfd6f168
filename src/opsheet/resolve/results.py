"""What a form says that a call returns and learns."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Any

from opsheet.findings import Place
from opsheet.rules import Between, Rule, RuleError, Scope, Symbolic, Undecided, dtypes, show
from opsheet.rules.errors import PastLimit
from opsheet.rules.symbols import always_whole
from opsheet.spec import Form
from opsheet.spec.ports import Output, Parameter

MAX_COUNT = 10_000


@dataclass(slots=True)
class Result:
    port: str
    number: int | None
    """Its position within a port that has a `count`."""
    shape: list[Any] | None
    """None where the spec says `unknown`."""
    dtype: str

    @property
    def name(self) -> str:
        return self.port if self.number is None else f"{self.port}{self.number}"


class ResultError(RuleError):
    """A rule about the results has no usable value."""

    def __init__(self, port: str, part: Output | Parameter, key: str, cause: RuleError) -> None:
        super().__init__(f"the `{key}` of `{port}` fails: {cause}")
        self.place: Place = part.place(key)
        self.cause = cause

    def detached(self) -> "ResultError":
        """Safe to keep: a traceback holds on to every frame that it passed through."""
        self.__context__ = self.cause.__context__ = self.cause.__traceback__ = None
        return self.with_traceback(None)


class Results:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.ports = [(name, port, port.unknown) for name, port in form.spec.outputs.items()]
        self.indexed_dtypes = [name for name, port, _ in self.ports if "i" in form.needs(port.dtype)]
        self.indexed_lets = [name for name, rule in form.spec.let.items() if "i" in form.needs(rule)]

    def outputs(self, scope: Scope) -> list[Result]:
        results = []
        for name, port, unknown in self.ports:
            dtype = None
            for number in self._instances(name, port, scope) if port.when or port.count else (None,):
                shape = None if unknown else _shape(name, port, scope)
                if dtype is None or name in self.indexed_dtypes:
                    dtype = _dtype(name, port, scope)
                results.append(Result(name, number, shape, dtype))
        return results

    def retyped(self, results: list[Result], scope: Scope) -> list[Result]:
        """The results of a call that differs in its dtypes alone, where only the `dtype` rules look at those."""
        if self.indexed_dtypes:
            return self.outputs(scope)
        types: dict[str, str] = {}
        for result in results:
            if result.port not in types:
                types[result.port] = _dtype(result.port, self.form.spec.outputs[result.port], scope)
        return [Result(each.port, each.number, each.shape, types[each.port]) for each in results]

    def parameters(self, scope: Scope) -> dict[str, list[Any]]:
        shapes = {}
        for name, each in (self.form.spec.parameters or {}).items():
            for number in self._instances(name, each, scope):
                shapes[name.replace("{i}", str(number))] = _shape(name, each, scope)
        return shapes

    def _instances(self, name: str, part: Output | Parameter, scope: Scope) -> Iterator[int | None]:
        """Once for each tensor of the port, with `i` set in the scope."""
        key = "when"
        try:
            if part.when and not part.when.value(scope):
                return
            key = "count"
            count = _count(part.count, scope) if part.count else None
        except RuleError as error:
            raise ResultError(name, part, key, error) from None
        if count is None:
            yield None
        for number in range(count or 0):
            scope["i"] = number
            for stale in self.indexed_lets:
                scope.pop(stale, None)
            yield number


@lru_cache(maxsize=1024)
def results_of(form: Form) -> Results:
    return Results(form)


def extent(value: Any) -> Any:
    """The value as an extent. Nothing is ever rounded."""
    if isinstance(value, Between):
        return Between(
            extent(value.low), math.inf if value.high is None or repr(value.high) == "inf" else extent(value.high)
        )
    if isinstance(value, Symbolic):
        if not always_whole(value):
            raise Undecided(f"the extent {value} is not whole for every value of the symbols")
        return value
    if not isinstance(value, int | float | Fraction):
        raise RuleError(f"{show(value)} is not an extent")
    if value % 1 != 0 or value < 0:
        raise RuleError(f"the extent {value} is {'negative' if value < 0 else 'not a whole number'}")
    return int(value)


def _shape(name: str, part: Output | Parameter, scope: Scope) -> list[Any]:
    try:
        if type(value := part.shape.value(scope)) is not list:
            given = "a port" if hasattr(value, "ndim") else show(value)
            raise RuleError(f"a shape is a list of extents, and this is {given}")
        for each in value:
            if type(each) is not int or each < 0:
                return list(map(extent, value))
    except RuleError as error:
        raise ResultError(name, part, "shape", error) from None
    return value


def _dtype(name: str, port: Output, scope: Scope) -> str:
    try:
        if type(value := port.dtype.value(scope)) is not str or value not in dtypes.KINDS:
            raise RuleError(f"{show(value)} is not a dtype")
    except RuleError as error:
        raise ResultError(name, port, "dtype", error) from None
    return value


def _count(rule: Rule, scope: Scope) -> int:
    count = rule.value(scope)
    count = count if type(count) is int and count >= 0 else extent(count)
    if type(count) is not int:
        raise Undecided(f"the number of tensors is {count}, and must be a plain number")
    if count > MAX_COUNT:
        raise PastLimit(f"{count:,} tensors are past the limit of {MAX_COUNT:,}")
    return count
