"""Which calls a form accepts."""

import ast
from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any

from opsheet.resolve.claims import Claim, claims_of, lone_key
from opsheet.rules import Rule, RuleError, Scope, Undecided, show
from opsheet.rules.arithmetic import multiply
from opsheet.rules.errors import PastLimit
from opsheet.rules.functions import listed
from opsheet.rules.printing import with_values
from opsheet.rules.rule import FAULTS
from opsheet.spec import Form

Values = dict[str, Any]
"""A call: for each name in the signature, a TensorType, a list of them, None, or an argument's value."""


class Domain:
    def __init__(self, form: Form) -> None:
        self.form = form
        self.claims = claims_of(form)
        self.matchers = [claim for claim in self.claims if claim.kind == "axes"]
        self.repeated = {name: each.length for name, each in form.spec.arguments.items() if each.length}
        self.lazy: dict[str, Callable[[Scope], Any] | None] = dict.fromkeys(form.bound_names)
        self.lazy |= {name: _repeater(name, length) for name, length in self.repeated.items()}
        self.lazy |= {name: rule.function for name, rule in form.definitions.items()}
        limits = {name: port.values for name, port in form.spec.inputs.items() if port.values}
        self.ranges = [(name, each.min, each.max) for name, each in limits.items() if each.min and each.max]
        trees = {name: rule.tree for name, rule in form.definitions.items()}
        self.constants = {name: tree.value for name, tree in trees.items() if isinstance(tree, ast.Constant)}

    def scope(self, values: Mapping[str, Any], compute: str) -> Scope:
        """What rules see of a call. The names in patterns are bound once the claims have been tested on it."""
        scope = Scope(values, **self.constants)
        scope.setdefault("compute", compute)
        scope.lazy = self.lazy
        for name in self.repeated:
            if type(values.get(name, "")) not in (list, str, type(None)):
                scope[lone_key(name)] = scope.pop(name)
        return scope

    def bound_scope(self, values: Mapping[str, Any], compute: str) -> Scope:
        scope = self.scope(values, compute)
        for matcher in self.matchers:
            holds(matcher.test, scope)
        return scope

    def first_failure(self, scope: Scope, claims: list[Claim] | None = None) -> Claim | None:
        """A claim that cannot be evaluated fails."""
        try:
            for claim in self.claims if claims is None else claims:
                if not claim.test(scope):
                    return claim
        except PastLimit:
            raise
        except FAULTS:
            return claim
        return None

    def failures(self, scope: Scope, first: Claim | None = None) -> list[Claim]:
        """The first failure, and each later claim that can be evaluated and is false."""
        if not (first := first or self.first_failure(scope)):
            return []
        later = self.claims[self.claims.index(first) + 1 :]
        return [first, *(claim for claim in later if outcome(claim.test, scope) is False)]

    def impossible_port(self, scope: Scope) -> str | None:
        """An input that has elements, although its `values` leave no number for them. No real call is like that."""
        for name, low, high in self.ranges:
            try:
                if low.value(scope) > high.value(scope) and any(0 not in each.shape for each in listed(scope[name])):
                    return name
            except FAULTS:  # A limit may be None, or depend on a symbol.
                continue
        return None


@lru_cache(maxsize=1024)
def domain_of(form: Form) -> Domain:
    return Domain(form)


def outcome(test: Callable[[Scope], Any], scope: Scope) -> bool | None:
    """None if the test cannot be evaluated."""
    try:
        return bool(test(scope))
    except FAULTS:
        return None


def holds(test: Callable[[Scope], Any] | None, scope: Scope) -> bool:
    """A condition that is left out holds."""
    return test is None or bool(outcome(test, scope))


def explain(claim: Claim, scope: Scope) -> str:
    """Why a claim fails, with the call's values put in."""
    verdict, facts = "does not hold", []
    try:
        claim.test(scope)
    except Undecided:
        verdict = "cannot be shown for every value of the symbols"
    except FAULTS as error:
        verdict = f"cannot be evaluated ({error})"
    if claim.kind != "constraint":
        facts.append(f"{claim.subject} is {show(scope.get(lone_key(claim.subject), scope.get(claim.subject)))}")
    if claim.rule and (filled := with_values(claim.rule, scope)) != claim.rule.text:
        facts.append(filled if claim.kind == "constraint" else f"{claim.rule.text} is {filled}")
    label = f"{claim.subject} " if claim.kind == "constraint" else ""
    return f"{label}`{claim.text}` {verdict}" + (f": {', and '.join(facts)}" if facts else "")


def _repeater(name: str, length: Rule) -> Callable[[Scope], Any]:
    key = lone_key(name)

    def repeated(scope: Scope) -> Any:
        if key not in scope:
            raise RuleError(f"`{name}` has no value")
        return multiply([scope[key]], length.value(scope))

    return repeated
