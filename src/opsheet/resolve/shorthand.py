"""A call as people type it: bare lists for tensors, strings for symbols, and torch's own objects."""

import re
from collections.abc import Mapping
from contextlib import suppress
from numbers import Real
from typing import Any

from opsheet.findings import CannotRun
from opsheet.resolve.calls import ResolutionError, Resolved, bind, resolve_among
from opsheet.resolve.domain import Values
from opsheet.resolve.results import extent
from opsheet.rules import Rule, RuleError, Scope, TensorType, dtypes, parse_rule, symbol
from opsheet.spec import Form, Operator
from opsheet.spec.ports import Input


def resolve_shorthand(operator: Operator, given: Mapping[str, Any]) -> Resolved:
    return resolve_among([(form, read_call(form, given)) for form in operator.forms])


def read_input(text: str) -> tuple[str, tuple[Rule, str]]:
    """The name, shape and dtype in `x=[B, 8]` or `ids=int64[B, T]`."""
    match = re.fullmatch(r"\s*(\w+)\s*=\s*([\w.]*)\s*([(\[].*)", text)
    try:
        if not match:
            raise RuleError("write an input as `x=[B, 8]`, or with a dtype as `ids=int64[B, T]`")
        return match[1], (parse_rule(match[3]), dtypes.named(match[2] or "float32"))
    except RuleError as error:
        raise CannotRun(f"the input `{text}`: {error}") from None


def read_call(form: Form, given: Mapping[str, Any], usual: str | None = None) -> Values | ResolutionError:
    """`usual` is the dtype of a bare shape, in place of the first that the spec lists."""
    spec = form.spec
    stated = [
        _dtype(value) for name, value in given.items() if name in spec.inputs and spec.inputs[name].dtype == "compute"
    ]
    compute = next(filter(None, stated), usual or dtypes.preferred(spec.dtypes or dtypes.DTYPES)[0])
    try:
        values = {
            name: _port(spec.inputs[name], value, compute) if name in spec.inputs else _argument(form, name, value)
            for name, value in given.items()
        }
    except RuleError as error:
        return ResolutionError("E_SHAPE", str(error))
    return bind(form, [], values)


def _dtype(value: Any) -> str | None:
    value = value[0] if isinstance(value, list | tuple) and value else value
    dtype = value.get("dtype") if isinstance(value, Mapping) else getattr(value, "dtype", None)
    with suppress(RuleError):
        return dtype and dtypes.named(str(dtype))
    return str(dtype)


def _port(port: Input, value: Any, compute: str) -> Any:
    dtype = compute if isinstance(port.dtype, str) else dtypes.preferred(port.dtype)[0]
    if port.list and isinstance(value, list | tuple):
        return [_tensor(item, dtype) for item in value]
    return _tensor(value, dtype)


def _tensor(value: Any, dtype: str) -> Any:
    shape = value.get("shape") if isinstance(value, Mapping) else getattr(value, "shape", value)
    if not isinstance(shape, list | tuple):
        return value
    return TensorType([extent(_number(item)) for item in shape], dtypes.named(_dtype(value) or dtype))


def _argument(form: Form, name: str, value: Any) -> Any:
    types = form.spec.arguments[name].type if name in form.spec.arguments else []
    if isinstance(value, list | tuple):
        return [_number(item) for item in value]
    with suppress(RuleError):
        if "dtype" in types and value is not None:
            return dtypes.named(str(value))
        if "str" not in types:
            return _number(value)
    return value


def _number(value: Any) -> Any:
    if isinstance(value, str):
        rule = parse_rule(value)
        return rule(Scope({name: symbol(name) for name in rule.names}))
    return value.item() if isinstance(value, Real) and hasattr(value, "item") else value  # NumPy's numbers.
