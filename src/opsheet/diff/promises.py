"""Changes to what a spec states outright, which no call is needed to see."""

from collections.abc import Iterator

from opsheet.diff.change import Change, code
from opsheet.spec import Form, Operator, Spec
from opsheet.spec.prototypes import Prototype


def promises(old: Form, new: Form) -> Iterator[Change]:
    a, b = old.spec, new.spec
    for key in ("derivatives", "deterministic", "noncontiguous"):
        if (before := getattr(a, key)) != (after := getattr(b, key)):
            was, now = ("not stated" if each is None else code(str(each).lower()) for each in (before, after))
            message = f"{code(key)} was {was} and is now {now}"
            yield Change("behaviour", (after or 0) < (before or 0), message, b.place(key))
    for name, port in b.inputs.items():
        if name in a.inputs and a.inputs[name].differentiable != port.differentiable:
            message = f"{code(name)} is {'now' if port.differentiable else 'no longer'} differentiable"
            yield Change("behaviour", not port.differentiable, message, port.place("differentiable"))
    if a.device != b.device:
        message = f"the device was {code(a.device)} and is now {code(b.device)}"
        yield Change("platform", True, message, b.place("device"))
    yield from _qualified_name(a, b)
    yield from _codes(a, b)
    yield from _tolerances(a, b)
    yield from _interfaces(a, b)


def platforms(old: Operator, new: Operator) -> Iterator[Change]:
    before, after = _supported(old), _supported(new)
    for ours, theirs, words in ((before, after, "no longer"), (after, before, "now")):
        for key, (product, listed) in ours.items():
            if lacking := [dtype for dtype in listed if dtype not in theirs.get(key, ("", []))[1]]:
                message = f"{code(product)} {words} has {', '.join(lacking)}"
                yield Change("platform", ours is before, message, new.place("platforms"))


def _supported(operator: Operator) -> dict[str, tuple[str, list[str]]]:
    """Vendors write two products that behave alike as `A/B`, and to list them apart changes nothing."""
    products: dict[str, tuple[str, list[str]]] = {}
    for entry in (entry for form in operator.forms for entry in form.spec.platforms):
        for name, part in ((each, part) for each in entry.products for part in each.split("/")):
            listed = products.setdefault(" ".join(part.casefold().split()), (name, []))[1]
            listed += [dtype for dtype in entry.dtypes if dtype not in listed]
    return products


def _qualified_name(a: Spec, b: Spec) -> Iterator[Change]:
    """Spelling out a module that the signature left unsaid moves nothing."""
    before, after = a.signature.qualified, b.signature.qualified
    if not (f".{before}".endswith(f".{after}") or f".{after}".endswith(f".{before}")):
        yield Change("signature", True, f"{code(before)} is now called as {code(after)}", b.place("signature"))


def _codes(a: Spec, b: Spec) -> Iterator[Change]:
    before = {constraint.require.text: constraint.code for constraint in a.constraints}
    for constraint in b.constraints:
        if (was := before.get(constraint.require.text, constraint.code)) != constraint.code:
            message = (
                f"{code(constraint.require.text)} failed with {code(was)} and now does with {code(constraint.code)}"
            )
            yield Change("domain", False, message, constraint.place("code"))


def _tolerances(a: Spec, b: Spec) -> Iterator[Change]:
    for dtype in a.tolerance | b.tolerance:
        for key in ("rtol", "atol"):
            before, after = (getattr(spec.tolerance.get(dtype), key, None) for spec in (a, b))
            if before != after:
                was, now = ("the default" if each is None else f"{each:g}" for each in (before, after))
                message = f"{code(key)} for {dtype} was {was} and is now {now}"
                yield Change("behaviour", False, message, b.place("tolerance", dtype, key))


def _interfaces(a: Spec, b: Spec) -> Iterator[Change]:
    before = {each.prototype.name: each.prototype for each in a.interfaces}
    for each in b.interfaces:
        was, now = before.pop(each.prototype.name, None), each.prototype
        if not was:
            yield Change("signature", False, f"there is a new C function {code(now.name)}", each.place("prototype"))
        elif _is_called_otherwise(was, now):
            yield Change("signature", True, f"{code(was)} is now {code(now)}", each.place("prototype"))
    for name in before:
        yield Change("signature", True, f"the C function {code(name)} is gone", b.place("interfaces"))


def _is_called_otherwise(a: Prototype, b: Prototype) -> bool:
    """C has no keywords, so names count only if they show that two parameters changed places."""
    types, names = ([[getattr(each, key) for each in p.parameters] for p in (a, b)] for key in ("type", "name"))
    swapped = names[0] != names[1] and sorted(names[0]) == sorted(names[1])
    return a.returns != b.returns or types[0] != types[1] or swapped
