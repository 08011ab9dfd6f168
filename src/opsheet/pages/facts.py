"""The facts that a page states about one form, each with its standing: verified or declared."""

from collections.abc import Collection, Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from opsheet.evidence import ClaimEvidence, FormEvidence
from opsheet.resolve import Claim, domain_of
from opsheet.rules import show
from opsheet.rules.printing import relation
from opsheet.spec import Form
from opsheet.spec.model import Law
from opsheet.spec.ports import Input, Output

PATTERN_KINDS = ("axes", "agree", "extent")
Standing = Literal["verified", "excepted", "declared"]
"""`excepted`: verified, but for the calls of a known discrepancy."""


class Fact(NamedTuple):
    text: str
    standing: Standing


class Limit(NamedTuple):
    claim: Claim
    standing: Standing
    seen: ClaimEvidence | None
    description: str = ""


class PortRow(NamedTuple):
    name: str
    direction: str
    pattern: str
    shaped: Fact | None
    """The pattern as a fact, if a tensor can fail to match it."""
    dtype: Fact
    limits: list[Fact]
    layout: str
    description: str


class ArgumentRow(NamedTuple):
    name: str
    passing: str
    type: str
    default: Fact | None
    limits: list[Fact]
    description: str


class FormFacts:
    def __init__(self, form: Form, seen: FormEvidence, known: Collection[str], defaults: Collection[str]) -> None:
        """`known` holds the kinds of the operator's known discrepancies, and `defaults` those that a run confirmed."""
        self.defaults = defaults
        self.form, self.spec, self.seen, self.known = form, form.spec, seen, known
        self.title = form.title or "General"

    def standing(self, observed: object, *kinds: str) -> Standing:
        """`kinds` are the findings that would speak against the fact."""
        return "declared" if not observed else "excepted" if any(kind in self.known for kind in kinds) else "verified"

    @property
    def signature(self) -> Fact:
        signature = self.spec.signature
        # A module's inputs, and what stands before `*args`, have no names that a call could confirm.
        kinds = ["KEYWORD_ONLY", *["POSITIONAL_OR_KEYWORD"] * (not (self.seen.module or signature.variadic))]
        named = [name for name, each in signature.parameters.items() if each.kind.name in kinds]
        confirmed = set(named) <= set(self.seen.keywords) and set(signature.defaults) <= set(self.defaults)
        return Fact(signature.text, self.standing(self.seen.cases and confirmed, "signature"))

    @property
    def shape_line(self) -> str:
        inputs = [name + "*" * port.list + "?" * port.nullable for name, port in self.spec.inputs.items()]
        outputs = [name + "*" * bool(port.count) + "?" * bool(port.when) for name, port in self.spec.outputs.items()]
        return f"{', '.join(inputs) or '()'} -> {', '.join(outputs)}"

    @property
    def shape_standing(self) -> Standing:
        stated = not all(port.unknown for port in self.spec.outputs.values())
        return self.standing(self.seen.cases and stated, "shape", "rejects-valid", "crash", "timeout")

    @property
    def patterns(self) -> list[str]:
        ports = self.spec.inputs.items()
        return [f"{name}{'_i' * port.list}.shape == {port.shape.text}" for name, port in ports if port.shape]

    @property
    def relations(self) -> Iterator[str]:
        for name, port in self.spec.outputs.items():
            if port.when:
                yield f"{name} is returned only if {port.when.text}"
            if port.count:
                yield f"len({name}) == {port.count.text}"
            unknown = f"{name}.shape is not stated"
            yield unknown if port.unknown else relation(name, port.shape, counted=bool(port.count))

    def definitions(self, *, of_shapes: bool) -> list[str]:
        """The `let` names that the patterns and the shape rules need, or the rest."""
        outputs = (rule for port in self.spec.outputs.values() for rule in (port.shape, port.count, port.when))
        needed = self.form.needs(self.form.when, *outputs, *(port.shape for port in self.spec.inputs.values()))
        return [f"{name} = {rule.text}" for name, rule in self.spec.let.items() if (name in needed) == of_shapes]

    @cached_property
    def limits(self) -> list[Limit]:
        """Every claim that a call can break, in the order of checking."""
        described = {f"C{number}": each.description for number, each in enumerate(self.spec.constraints, 1)}
        limits = []
        for claim in domain_of(self.form).claims:
            seen = self.seen.claims.get(claim.id)
            if claim.kind != "filled" and (seen or not self._is_vacuous(claim)):
                standing = self.standing(seen and seen.probes, "accepts-invalid")
                limits.append(Limit(claim, standing, seen, described.get(claim.id, "")))
        return limits

    @property
    def constraints(self) -> list[Limit]:
        return [limit for limit in self.limits if limit.claim.kind == "constraint"]

    @property
    def never_empty(self) -> list[str]:
        return [name for name, port in self.spec.inputs.items() if not port.empty]

    @property
    def ports(self) -> list[PortRow]:
        inputs = [self._input(name, port) for name, port in self.spec.inputs.items()]
        return inputs + [self._output(name, port) for name, port in self.spec.outputs.items()]

    @property
    def arguments(self) -> Iterator[ArgumentRow]:
        signature = self.spec.signature
        for name in dict.fromkeys([*signature.parameters, *self.spec.arguments]):
            if argument := self.spec.arguments.get(name):
                kinds = " or ".join([*argument.type, *["None"] * argument.nullable])
                row = self._passing(name), kinds, self._default(name), self._limits_of(name)
                yield ArgumentRow(name, *row, argument.description)

    @property
    def laws(self) -> Iterator[tuple[Law, int, Standing]]:
        for index, law in enumerate(self.spec.laws):
            cases = self.seen.laws[index] if index < len(self.seen.laws) else 0
            yield law, cases, self.standing(cases, "law")

    def _is_vacuous(self, claim: Claim) -> bool:
        """A pattern that is one free run fits every tensor."""
        items = self.form.patterns.get(claim.subject, [])
        return claim.kind == "axes" and len(items) == 1 and items[0].run and bool(items[0].name)

    def _limits_of(self, name: str) -> list[Fact]:
        own = (each for each in self.limits if each.claim.subject == name and each.claim.kind != "constraint")
        return [Fact(each.claim.text, each.standing) for each in own]

    def _input(self, name: str, port: Input) -> PortRow:
        own = [each for each in self.limits if each.claim.subject == name and each.claim.kind in PATTERN_KINDS]
        shaped = Fact(port.shape.text, own[0].standing) if port.shape and own else None
        # One mark speaks for the whole pattern, and only the parts that stand otherwise are listed.
        said = {Fact(each.claim.text, own[0].standing) for each in own}
        limits = [fact for fact in self._limits_of(name) if fact not in said]
        for side, sign in (("min", ">="), ("max", "<=")):
            if rule := getattr(port.values, side, None):
                limits.append(Fact(f"every value {sign} {rule.text}", "declared"))
        if port.prepare:
            limits.append(Fact(f"tried on {port.prepare}", "declared"))
        measured = self.seen.dtypes if port.dtype == "compute" else self.seen.port_dtypes.get(name)
        dtype = Fact(
            port.dtype if isinstance(port.dtype, str) else ", ".join(port.dtype), self.standing(measured, "dtype")
        )
        direction = "input" + ", one or more" * port.list + ", optional" * port.nullable
        pattern = port.shape.text if port.shape else name + "*" * port.list
        return PortRow(name, direction, pattern, shaped, dtype, limits, port.layout, port.description)

    def _output(self, name: str, port: Output) -> PortRow:
        dtype = Fact(port.dtype.text, self.standing(self.seen.cases, "dtype"))
        return PortRow(name, "output", name + "*" * bool(port.count), None, dtype, [], port.layout, port.description)

    def _passing(self, name: str) -> str:
        if not (parameter := self.spec.signature.parameters.get(name)):
            return "worked out"
        words = {"POSITIONAL_ONLY": "positional only", "KEYWORD_ONLY": "keyword only", "VAR_POSITIONAL": "variadic"}
        return words.get(parameter.kind.name, "positional")

    def _default(self, name: str) -> Fact | None:
        if rule := self.spec.arguments[name].value:
            return Fact(rule.text, self.standing(self.seen.cases))
        if name not in (defaults := self.spec.signature.defaults):
            return None
        return Fact(show(defaults[name]), self.standing(name in self.defaults, "signature"))
