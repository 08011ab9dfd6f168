"""How two verdicts on one call differ."""

import math
from collections.abc import Hashable, Iterator, Mapping
from typing import Any, NamedTuple

from opsheet.cases import Case
from opsheet.diff.change import Topic, code
from opsheet.diff.sides import Refusal, Verdict
from opsheet.findings import Place
from opsheet.resolve import Result, ResultError, holds, results_of
from opsheet.rules import Between, RuleError, show
from opsheet.rules.errors import PastLimit
from opsheet.spec.ports import Input

MEMORY = {"view": "a view", "copy": "a copy", None: "not stated"}


class Difference(NamedTuple):
    topic: Topic
    breaking: bool
    cause: Hashable
    """With the two fields above, the same for all calls that show one change."""
    place: Place
    message: str
    refusal: Refusal | None = None

    @property
    def key(self) -> Hashable:
        return self[:3]


def differences(old: Verdict, new: Verdict, names: Mapping[str, str]) -> list[Difference]:
    """`names` gives the new name of each old parameter. A call that both refuse is alike, whatever the reasons."""
    if isinstance(old, Case) and isinstance(new, Case):
        return [*_results(old, new), *_parameters(old, new), *_inputs(old, new, names)]
    if _follows_from_other_values(old, new) or _follows_from_other_values(new, old):
        return []
    if isinstance(old, Case) and isinstance(new, Refusal):
        old_names = {after: before for before, after in names.items()}
        message = f"{_subject(old, new, old_names)} was accepted and is now refused: {new.reason}"
        return [Difference("dtype" if new.dtype else "domain", True, new.place, new.place, message, new)]
    if isinstance(old, Refusal) and isinstance(new, Case):
        before = old.reason.replace("requires", "required", 1) if old.claim else f"before, {old.reason}"
        message = f"{_subject(new, old, names)} was refused and is now accepted: {before}"
        place = _lifted(old, new, names)
        return [Difference("dtype" if old.dtype else "domain", False, old.place, place, message, old)]
    return []


def _follows_from_other_values(refusal: Verdict, case: Verdict) -> bool:
    """An edit of `values` is reported as that, and not again for the calls in which it leaves no number."""
    if not (isinstance(refusal, Refusal) and refusal.values and isinstance(case, Case)):
        return False
    return all(repr(port.values) != repr(refusal.values) for port in case.form.spec.inputs.values())


def _subject(case: Case, refusal: Refusal, names: Mapping[str, str]) -> str:
    name = names.get(refusal.name, refusal.name)
    return code(f"{name}={show(case.plain[name])}") if name in case.plain else "this call"


def _lifted(refusal: Refusal, new: Case, names: Mapping[str, str]) -> Place:
    """Where the new spec speaks of what the old one refused."""
    spec, name = new.form.spec, names.get(refusal.name, refusal.name)
    if not name:
        return spec.place("dtypes" if refusal.dtype else "constraints" if refusal.claim else "signature")
    if name in spec.inputs:
        return spec.place("inputs", name, "dtype" if refusal.dtype else "shape" if spec.inputs[name].shape else "rank")
    return spec.place("arguments", name, (refusal.claim.detail or refusal.claim.kind) if refusal.claim else "type")


def _results(old: Case, new: Case) -> Iterator[Difference]:
    before, after, spec = old.expected, new.expected, new.form.spec
    if isinstance(before, ResultError) or isinstance(after, ResultError):
        yield from _failing_rule(before, after, spec.place("outputs"))
    elif len(before) != len(after):
        rules = (port.place(key) for key in ("count", "when") for port in spec.outputs.values() if getattr(port, key))
        message = f"the number of outputs was {len(before):,} and is now {len(after):,}"
        yield Difference("shape", True, "count", next(rules, spec.place("outputs")), message)
    else:
        ports = [list(dict.fromkeys(result.port for result in results)) for results in (before, after)]
        if ports[0] != ports[1] and sorted(ports[0]) == sorted(ports[1]):
            message = f"the outputs were {code(', '.join(ports[0]))} and are now {code(', '.join(ports[1]))}"
            yield Difference("shape", True, "order", spec.place("outputs"), message)
            return
        # Of thousands of outputs, most are like the one before.
        pairs = zip(reversed(before), reversed(after), strict=True)
        distinct = {(a.port, b.port, a.shape == b.shape, a.dtype == b.dtype): (a, b) for a, b in pairs}
        for a, b in distinct.values():
            yield from _result(old, new, a, b)


def _failing_rule(before: object, after: object, outputs: Place) -> Iterator[Difference]:
    """A rule that fails on both sides shows no change, and nor does one that only meets a limit of the language."""
    error, *others = (each for each in (before, after) if isinstance(each, ResultError))
    if others or isinstance(error.cause, PastLimit):
        return
    breaking = error is after
    message = f"a rule for the results {'now fails' if breaking else 'no longer fails'}: {code(error.cause)}"
    yield Difference("shape", breaking, "fails", error.place if breaking else outputs, message)


def _result(old: Case, new: Case, a: Result, b: Result) -> Iterator[Difference]:
    was, port = old.form.spec.outputs[a.port], new.form.spec.outputs[b.port]
    if a.shape != b.shape:
        shapes = [code("unknown" if each.shape is None else show(each.shape)) for each in (a, b)]
        message = f"{code(b.name)} had the shape {shapes[0]} and now has {shapes[1]}"
        yield Difference("shape", not _within(b.shape, a.shape), b.port, port.place("shape"), message)
    if a.dtype != b.dtype:
        message = f"{code(b.name)} was {a.dtype} and is now {b.dtype}"
        yield Difference("dtype", True, ("output", b.port), port.place("dtype"), message)
    if was.memory != port.memory:
        message = f"the memory of {code(b.port)} was {MEMORY[was.memory]} and is now {MEMORY[port.memory]}"
        yield Difference("behaviour", was.memory is not None, ("memory", b.port), port.place("memory"), message)
    if a.port != b.port:
        message = f"the output {code(a.port)} is now named {code(b.port)}"
        yield Difference("signature", False, (a.port, b.port), port.place(), message)


def _within(shape: list[Any] | None, wider: list[Any] | None) -> bool:
    """A spec that only says more of an unknown or data-dependent shape breaks nothing."""
    if wider is None or shape is None or len(shape) != len(wider):
        return wider is None
    spans = [[(n.low, n.high) if isinstance(n, Between) else (n, n) for n in each] for each in (shape, wider)]
    return all(low <= a and b <= high for (a, b), (low, high) in zip(*spans, strict=True))


def _parameters(old: Case, new: Case) -> Iterator[Difference]:
    if old.form.spec.parameters is None or new.form.spec.parameters is None:
        return
    try:
        before, after = (results_of(case.form).parameters(case.scope) for case in (old, new))
    except ResultError:
        return
    if name := next((name for name in (*before, *after) if before.get(name) != after.get(name)), None):
        was, now = (code(show(shapes[name])) if name in shapes else "absent" for shapes in (before, after))
        place = new.form.spec.place("parameters", name)
        yield Difference("parameters", True, place, place, f"the learned {code(name)} was {was} and is now {now}")


def _inputs(old: Case, new: Case, names: Mapping[str, str]) -> Iterator[Difference]:
    for name, was in old.form.spec.inputs.items():
        port = new.form.spec.inputs.get(name := names.get(name, name))
        if not port or new.plain[name] is None:
            continue
        before, after = (bool(p.mutated) and holds(p.mutated, case.scope) for p, case in ((was, old), (port, new)))
        if before != after:
            message = f"the call {'now changes' if after else 'no longer changes'} {code(name)} in place"
            yield Difference("behaviour", True, (name, after), port.place("mutated"), message)
        if (was.values or port.values) and (a := _span(was, old)) and (b := _span(port, new)) and a != b:
            message = f"the elements of {code(name)} lay in {code(show(a))} and now lie in {code(show(b))}"
            yield Difference("domain", b[0] > a[0] or b[1] < a[1], ("values", name), port.place("values"), message)


def _span(port: Input, case: Case) -> list[Any] | None:
    rules = (port.values.min, port.values.max) if port.values else (None, None)
    try:
        low, high = (rule and rule(case.scope) for rule in rules)
    except RuleError:
        return None
    span = [-math.inf if low is None else low, math.inf if high is None else high]
    return span if all(hasattr(limit, "real") for limit in span) else None
