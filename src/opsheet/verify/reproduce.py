"""One line of Python that makes a case's call."""

import math
from contextlib import suppress
from typing import Any

import torch

from opsheet.cases import Case
from opsheet.cases.case import list_dtypes
from opsheet.rules import dtypes
from opsheet.spec.ports import Input
from opsheet.verify import code
from opsheet.verify.fills import CannotFill, integer_limits, value_limits
from opsheet.verify.names import compiled, namespace
from opsheet.verify.runner import USUAL, Runner, Style
from opsheet.verify.tensors import flattened

MAX_LITERAL = 12
MAX_PREPARED_LITERAL = 64


class Source(str):
    """Python text, which shows as itself inside a list."""

    __repr__ = str.__str__


def reproduce(runner: Runner, case: Case, *, values_matter: bool = False, passed: Style = USUAL, **style: Any) -> str:
    values = {name: _literal(value) for name, value in runner.arguments(case).items()}
    values |= _tensors(runner, case, style.get("change"), values_matter=values_matter or "change" in style)
    for name, layout in style.get("layouts", {}).items():
        values[name] = _followed_by(values[name], layout)
    setup, callee = _callee(runner)
    if runner.is_module:
        built = {name: values[name] for name in runner.built_from if name not in passed.omitted}
        cast = f".to(torch.{case.compute})" * (dtypes.KINDS[case.compute] > 1 and case.compute != "float32")
        callee += f"({_arguments([], built)}){cast}" + f".to('{runner.device}')" * (not runner.on_cpu) + ".eval()"
    return f"{setup}{callee}({_arguments(*runner.split(values, passed))})"


def _callee(runner: Runner) -> tuple[str, str]:
    file, _, name = runner.name.rpartition(":")
    if not file:
        return f"import {code.split(name)[0].__name__}; " if runner.foreign else "", name
    path = runner.judge.operator.path.parent / file
    first, dot, rest = name.partition(".")
    setup = f"import runpy, sys; sys.path.insert(0, {str(path.parent)!r}); "
    return setup, f"runpy.run_path({str(path)!r})[{first!r}]{dot}{rest}"


def _arguments(positional: list[Any], keywords: dict[str, Any]) -> str:
    return ", ".join([*map(repr, positional), *(f"{name}={value!r}" for name, value in keywords.items())])


def _literal(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_literal, value))
    if isinstance(value, torch.Tensor):
        numbers = value.cpu().tolist() if value.dtype != torch.float32 else _rounded(value.cpu().tolist())
        return Source(f"torch.tensor({_literal(numbers)!r}{_dtype(str(value.dtype)[6:], 'float32')})")
    return Source(f"float('{value}')") if isinstance(value, float) and not math.isfinite(value) else value


def _rounded(value: Any) -> Any:
    return list(map(_rounded, value)) if isinstance(value, list) else float(f"{value:.7g}")


def _tensors(runner: Runner, case: Case, change: Any, *, values_matter: bool) -> dict[str, Any]:
    sources: dict[str, Any] = {}
    real: dict[str, Any] = {}
    with suppress(CannotFill):
        real = runner.tensors(case, change)
    for name, port in case.form.spec.inputs.items():
        shape, count = case.plain[name], sum(tensor.numel() for tensor in flattened(real.get(name)))
        steers = port.values is not None or case.dtypes[name] == "bool"
        limit = MAX_PREPARED_LITERAL if port.prepare or change else MAX_LITERAL * (values_matter or steers)
        if shape is None or (0 < count <= limit and all(tensor.numel() for tensor in flattened(real[name]))):
            sources[name] = _literal(real.get(name))
        else:
            shapes = zip(shape if port.list else [shape], list_dtypes(case.dtypes, name), strict=False)
            fills = [_random(case, port, each, dtype) for each, dtype in shapes]
            sources[name] = fills if port.list else fills[0]
            if port.prepare and not case.broken:
                names = namespace(compiled(port.prepare)[1], case, sources)
                given = {key: _literal(value) for key, value in names.items() if key not in ("torch", "math")}
                body = " ".join(port.prepare.split())
                sources[name] = Source(f"(lambda {', '.join(given)}: {body})({_arguments([], given)})")
    move = "" if runner.on_cpu else f".to('{runner.device}')"
    return {name: _followed_by(value, move) for name, value in sources.items()}


def _followed_by(source: Any, text: str) -> Any:
    return [Source(each + text) for each in source] if isinstance(source, list) else source and Source(source + text)


def _random(case: Case, port: Input, shape: list[int], dtype: str) -> Source:
    low = high = None
    with suppress(CannotFill):
        low, high = value_limits(case, port)
    if dtypes.KINDS[dtype] < 2:
        low, high = integer_limits(dtype, low, high)
        return Source(f"torch.randint({low}, {max(low, high) + 1}, {tuple(shape)}{_dtype(dtype, 'int64')})")
    arguments = f"({', '.join(map(str, shape)) or '()'}{_dtype(dtype, 'float32')})"
    if low is not None and high is not None:
        return Source(f"torch.empty{arguments}.uniform_({low}, {high})")
    shifted = f".abs().add({low})" if low is not None else f".abs().neg().add({high})" if high is not None else ""
    return Source(f"torch.randn{arguments}{shifted}")


def _dtype(dtype: str, usual: str) -> str:
    return "" if dtype == usual else f", dtype=torch.{dtype}"
