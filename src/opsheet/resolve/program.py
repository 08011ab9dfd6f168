"""Resolve a program: calls of a library's operators, on shapes that may hold symbols."""

import ast
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

from opsheet.files import BOM
from opsheet.findings import did_you_mean
from opsheet.resolve.calls import ResolutionError, Resolved, bind, resolve_call
from opsheet.resolve.results import extent
from opsheet.rules import Rule, RuleError, Scope, TensorType, parse_rule, symbol
from opsheet.rules.arithmetic import sized
from opsheet.rules.functions import CONSTANTS, FUNCTIONS, listed
from opsheet.rules.parse import MAX_DEPTH, RUN, parse_python
from opsheet.spec import Operator

MAX_NODES = 5000
MAX_LENGTH = 400_000
MALFORMED = "E_PROGRAM"
"""The code of a program that is not well formed, whatever its shapes are."""

Lookup = Callable[[str], Operator]
"""Raises LookupError with the cause."""


class Wire(TensorType):
    """A tensor in a program, which knows where it came from."""

    __slots__ = ("name", "node")

    def __init__(self, shape: list[Any], dtype: str, node: int | None, name: str) -> None:
        super().__init__(shape, dtype)
        self.node = node
        """The index of the node that made it, or None for an input of the program."""
        self.name = name


@dataclass
class Node:
    operator: Operator
    call: Resolved
    outputs: list[Wire]
    line: int

    @property
    def inputs(self) -> dict[str, Wire]:
        """By the names in the table: a list port's tensors are numbered."""
        ports = self.call.form.spec.inputs
        return {
            f"{name}{number}" if ports[name].list else name: wire
            for name, value in self.call.values.items()
            if name in ports
            for number, wire in enumerate(listed(value))
        }


@dataclass
class Trace:
    inputs: dict[str, Wire]
    symbols: list[str]
    nodes: list[Node] = field(default_factory=list)
    output: Any = None
    """A Wire, or a list of them."""

    @property
    def parameter_count(self) -> Any:
        return sum(math.prod(shape) for node in self.nodes for shape in node.call.parameters.values())

    @property
    def scope(self) -> Scope:
        return Scope({name: symbol(name) for name in self.symbols} | self.inputs)


def trace_program(source: str, inputs: Mapping[str, tuple[Rule, str]], lookup: Lookup) -> Trace:
    """`inputs` gives each name's shape and dtype. Raises ResolutionError."""
    run = _Run(_inputs(inputs), lookup)
    for statement in _statements(source):
        try:
            run.line = statement.lineno
            run.execute(statement)
        except ResolutionError as error:
            error.line = run.line
            raise
    if not run.trace.nodes:
        raise ResolutionError(MALFORMED, "the program calls no operator")
    if not _is_tensors(run.trace.output):
        raise ResolutionError(MALFORMED, "the program's last statement gives no tensor")
    return run.trace


def _statements(source: str) -> list[ast.stmt]:
    if len(source) > MAX_LENGTH:
        raise ResolutionError(MALFORMED, f"the program is longer than the limit of {MAX_LENGTH:,} characters")
    try:
        tree = parse_python(dedent(source.removeprefix(BOM).replace("\r\n", "\n")))
    except SyntaxError as cause:
        error = ResolutionError(MALFORMED, f"not valid Python: {cause.msg}")
        error.line = cause.lineno or 1
        raise error from None
    assert isinstance(tree, ast.Module)
    return tree.body


def _inputs(inputs: Mapping[str, tuple[Rule, str]]) -> Trace:
    trace = Trace({}, list(dict.fromkeys(name for rule, _ in inputs.values() for name in rule.names)))
    for name, (rule, dtype) in inputs.items():
        try:
            if name in trace.symbols or RUN in rule.names:
                raise RuleError("it is also used as a symbol" if name in trace.symbols else "`...` is not an extent")
            shape = rule(Scope({each: symbol(each) for each in rule.names}))
            if not isinstance(shape, list) or "between" in rule.text:
                raise RuleError("a shape is a list of numbers and symbols, such as [B, 8]")
            trace.inputs[name] = Wire(list(map(extent, shape)), dtype, None, name)
        except RuleError as error:
            raise ResolutionError(MALFORMED, f"the input `{name}`: {error}") from None
    return trace


def _is_tensors(value: Any) -> bool:
    return isinstance(value, Wire) or (type(value) is list and {type(item) for item in value} == {Wire})


class _Run:
    def __init__(self, trace: Trace, lookup: Lookup) -> None:
        self.trace, self.lookup, self.line = trace, lookup, 0
        self.names = trace.scope
        self.current = next(iter(trace.inputs.values())) if len(trace.inputs) == 1 else None

    def execute(self, statement: ast.stmt) -> None:
        if not isinstance(statement, ast.Expr | ast.Assign):
            raise ResolutionError(MALFORMED, "a program has only calls and assignments")
        self.trace.output = self.value(statement.value, 0)
        if isinstance(self.trace.output, Wire):
            self.current = self.trace.output
        for target in getattr(statement, "targets", []):
            self.assign(target, self.trace.output)

    def assign(self, target: ast.expr, value: Any) -> None:
        if isinstance(target, ast.Name):
            self.names[target.id] = value
            return
        if not isinstance(target, ast.Tuple | ast.List):
            raise ResolutionError(MALFORMED, "only names can be assigned to")
        if not isinstance(value, list):
            raise ResolutionError("E_UNPACK", "a single result cannot be unpacked")
        parts, items = list(target.elts), list(value)
        for index, part in enumerate(parts):
            if isinstance(part, ast.Starred) and (width := len(items) - len(parts) + 1) >= 0:
                parts[index], items[index : index + width] = part.value, [items[index : index + width]]
                break
        if len(parts) != len(items):
            raise ResolutionError("E_UNPACK", f"{len(value)} results cannot be unpacked into {len(parts)} names")
        for part, item in zip(parts, items, strict=True):
            self.assign(part, item)

    def value(self, node: ast.expr, depth: int) -> Any:
        if depth > MAX_DEPTH:
            raise ResolutionError(MALFORMED, f"the program is nested deeper than the limit of {MAX_DEPTH}")
        match node:
            case ast.Call(ast.Name(name) | ast.Attribute(_, name)) if operator := self.operator(name):
                if not all(keyword.arg for keyword in node.keywords):
                    raise ResolutionError(MALFORMED, "`**` is not allowed in a call")
                positional = self.items(node.args, depth)
                return self.call(
                    operator, positional, {str(k.arg): self.value(k.value, depth + 1) for k in node.keywords}
                )
            case ast.List(entries) | ast.Tuple(entries):
                return self.items(entries, depth)
            case ast.Subscript(ast.Call() as call, index):
                self.names["_results"] = self.value(call, depth + 1)
                return self.evaluate(ast.Subscript(ast.Name("_results"), index))
        return self.evaluate(node)

    def operator(self, name: str) -> Operator | None:
        try:
            return self.lookup(name)
        except LookupError as error:
            if name in FUNCTIONS:
                return None
            raise ResolutionError(MALFORMED, str(error)) from None

    def items(self, nodes: list[ast.expr], depth: int) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            starred = isinstance(node, ast.Starred)
            value = self.value(node.value if isinstance(node, ast.Starred) else node, depth + 1)
            items += listed(value) if starred else [value]
        try:
            return sized(items)  # type: ignore[no-any-return]
        except RuleError as error:
            raise ResolutionError(MALFORMED, str(error)) from None

    def evaluate(self, node: ast.expr) -> Any:
        try:
            rule = parse_rule(ast.unparse(node))
            for name in (name for name in rule.names if name not in self.names and name not in CONSTANTS):
                raise RuleError(f"nothing defines `{name}`{did_you_mean(name, self.names)}")
            return sized(rule(self.names))
        except (ValueError, RecursionError) as error:
            hint = "; to combine tensors, call an operator" * ("operand type" in str(error))
            raise ResolutionError(MALFORMED, str(error).replace("'Wire'", "a tensor") + hint) from None

    def call(self, operator: Operator, positional: list[Any], keywords: dict[str, Any]) -> Any:
        if len(self.trace.nodes) >= MAX_NODES:
            raise ResolutionError(MALFORMED, f"the program has more calls than the limit of {MAX_NODES:,}")
        if not (positional and _is_tensors(positional[0])) and _takes_current(operator, positional, keywords):
            if self.current is None:
                raise ResolutionError(
                    "E_CURRENT", f"there is no current tensor, so `{operator.name}` must name its input"
                )
            positional = [self.current, *positional]
        try:
            call = resolve_call(operator, positional, keywords)
        except ResolutionError as error:
            raise ResolutionError(error.code, f"{operator.name}: {error.message}", error.claim) from None
        index, outputs = len(self.trace.nodes), []
        for result in call.outputs:
            if result.shape is None:
                raise ResolutionError("E_SHAPE", f"the shape of `{operator.name}` is unknown; use a `code` example")
            outputs.append(Wire(result.shape, result.dtype, index, result.name))
        self.trace.nodes.append(Node(operator, call, outputs, self.line))
        self.current = outputs[0] if len(outputs) == 1 and call.outputs[0].number is None else None
        return self.current or outputs


def _takes_current(operator: Operator, positional: list[Any], keywords: Mapping[str, Any]) -> bool:
    """Not if the first input is given by keyword, or if the call fits a form that starts with an argument."""
    firsts = {form: next(iter(form.spec.signature.parameters), "") for form in operator.forms}
    takers = [form for form, name in firsts.items() if name in form.spec.inputs and name not in keywords]
    others = (bind(form, positional, keywords) for form in operator.forms if form not in takers)
    return bool(takers) and all(isinstance(each, ResolutionError) for each in others)
