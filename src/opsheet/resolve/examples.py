"""Check what a spec says of its programs and of related operators, from rules alone."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from opsheet.findings import Finding, Place, did_you_mean
from opsheet.resolve.calls import ResolutionError
from opsheet.resolve.program import MALFORMED, Trace, trace_program
from opsheet.rules import Between, RuleError, show
from opsheet.rules.parse import parse_python
from opsheet.spec import Catalogue, Operator
from opsheet.spec.model import Example


@dataclass
class Company:
    """An operator with the others that its examples and comparisons name: all that it takes to verify it."""

    operator: Operator
    siblings: dict[str, Operator] = field(default_factory=dict)
    """By the name that an example calls. The operator's own name means itself, even if a newer version exists."""
    related: dict[str, Operator] = field(default_factory=dict)
    """By the text of `related.operator`."""
    missing: dict[str, str] = field(default_factory=dict)
    """Why each other name finds no operator."""

    @property
    def operators(self) -> list[Operator]:
        return list(dict.fromkeys([self.operator, *self.siblings.values(), *self.related.values()]))

    def lookup(self, name: str) -> Operator:
        if name not in self.siblings:
            raise LookupError(self.missing.get(name, f"there is no operator `{name}`"))
        return self.siblings[name]

    def trace(self, example: Example) -> Trace:
        inputs = {name: (each.shape, each.dtype) for name, each in example.inputs.items()}
        return trace_program(example.program or "", inputs, self.lookup)


def company_of(operator: Operator, catalogue: Catalogue) -> Company:
    company, library = Company(operator, {operator.name: operator}), catalogue.library_of(operator)
    for example in operator.examples:
        for name in _called(example):
            if name in library.names:
                company.siblings.setdefault(name, library.names[name])
            elif example.program:
                company.missing[name] = library.missing(name)
    for related in operator.related:
        try:
            company.related[related.operator] = catalogue.find(related.operator, operator)
        except LookupError as error:
            company.missing[related.operator] = str(error)
    return company


def check_operator(company: Company) -> list[Finding]:
    faults = [fault for example in company.operator.examples for fault in check_example(company, example)]
    return [Finding(*fault, operator=company.operator.identity) for fault in [*faults, *_check_related(company)]]


def check_example(company: Company, example: Example) -> Iterator[tuple[str, Place, str]]:
    if example.program is None:
        return
    try:
        trace = company.trace(example)
    except ResolutionError as error:
        if error.code != example.raises:
            broken = error.code == MALFORMED and "faults of its own" not in error.message
            place = line_of(example, "program", error.line) if error.line else example.place("inputs")
            place = example.place("raises") if example.raises and not broken else place
            stated = f"the example says {example.raises}, and resolving gives " * bool(example.raises)
            yield ("invalid-spec", place, error.message) if broken else ("example", place, f"{stated}{error}")
        return
    if example.raises:
        yield "example", example.place("raises"), f"the program resolves to {show(trace.output)}, and raises nothing"
    for key, actual in (("output", trace.output), ("parameter_count", trace.parameter_count)):
        with suppress(RuleError):
            if not (claim := getattr(example, key)) or _same(claim(trace.scope), actual):
                continue
        yield "example", example.place(key), f"the example says {claim.text}, and the rules give {show(actual)}"


def line_of(example: Example, key: str, line: int) -> Place:
    """The place of one line of a program or of code."""
    node = example.node.find(key)
    if node.style != "|":
        return node.place
    blank = len(node.text) - len(node.text.lstrip("\n"))
    return Place(node.place.path, node.place.line + blank + max(line, 1), (node.key or node.place).column + 2)


def _called(example: Example) -> list[str]:
    """In a program `torch.cat(…)` is a call of `cat`; in code it is torch's own."""
    calls = (
        node.func for node in ast.walk(parse_python(example.program or example.code or "")) if type(node) is ast.Call
    )
    return [name for call in calls if (name := getattr(call, "id", example.program and getattr(call, "attr", "")))]


def _same(stated: Any, actual: Any) -> bool:
    stated, actual = getattr(stated, "shape", stated), getattr(actual, "shape", actual)
    if isinstance(stated, list) and isinstance(actual, list):
        return len(stated) == len(actual) and all(map(_same, stated, actual))
    if isinstance(stated, Between) and isinstance(actual, Between):
        return _same([stated.low, stated.high], [actual.low, actual.high])
    return bool(stated == actual)


def _check_related(company: Company) -> Iterator[tuple[str, Place, str]]:
    for related in company.operator.related:
        other = company.related.get(related.operator)
        if other is None:
            yield "invalid-spec", related.place("operator"), company.missing[related.operator]
            continue
        for key, owner in (("call", other), ("example", company.operator)):
            names = [name for form in owner.forms for name in form.spec.signature.parameters]
            given: Mapping[str, Any] = getattr(related, key)
            for name in (name for name in given if name not in names):
                message = f"`{owner.name}` has no parameter `{name}`{did_you_mean(name, names)}"
                yield "invalid-spec", related.place(key, name), message
