"""One example, from a call that was really made."""

import builtins
from typing import Any

from opsheet.author.learn.parameters import KEYWORD_ONLY, OWN_DTYPES, VARIADIC, Parameter
from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.sketch import Sketch, Unlearnt
from opsheet.rules import show

TITLE = "A small call"
MAKERS = {"index": "torch.zeros({}, dtype=torch.int64)", "mask": "torch.ones({}, dtype=torch.bool)"}
MAKERS |= {"unit": "torch.rand({})"}


def example_of(probe: Probe, sketch: Sketch, name: str, reference: str) -> dict[str, Any]:
    working = sorted((seen for seen in probe.seen.values() if seen.works), key=lambda seen: _dullness(probe, seen))
    seen = next((each for each in working if sketch.verdict(each)), None)
    if not seen:
        raise Unlearnt("no call that worked is in the domain")
    if not (sketch.learnt and seen.shapes) or "between(" in str(sketch.outputs):
        return {"title": TITLE, "code": _code(probe, seen, reference if hasattr(builtins, name) else name)}
    return {"title": TITLE} | _program(probe, sketch, seen, name)


def _program(probe: Probe, sketch: Sketch, seen: Seen, name: str) -> dict[str, Any]:
    inputs, values = dict[str, Any](), {}
    for port, value in seen.plain.items():
        role = probe.roles[port]
        if port not in probe.inputs or value is None:
            values[port] = value if role == "dtype" and value else repr(value)
            continue
        shapes = {f"{port}{n}": each for n, each in enumerate(value)} if role == "tensors" else {port: value}
        for key, shape in shapes.items():
            inputs[key] = {"shape": shape, "dtype": OWN_DTYPES[role]} if role in OWN_DTYPES else shape
        values[port] = f"[{', '.join(shapes)}]" if role == "tensors" else port
    single = len(seen.shapes) == 1 and not any("count" in port for port in sketch.outputs.values())
    program = f"{name}({_arguments(probe.subject.parameters, seen, values)})"
    output = show(seen.shapes[0] if single else seen.shapes)
    return ({"inputs": inputs} if inputs else {}) | {"program": program, "output": output}


def _dullness(probe: Probe, seen: Seen) -> tuple[float, ...]:
    """A telling call has defaults left alone, a few axes, no 0 or 1 anywhere, and small numbers that differ."""
    given = [value for name, value in seen.plain.items() if value != probe.parameters[name].default]
    shapes, whole = probe.shapes(seen.plain), [n for n in given if type(n) is int]
    extents = [n for shape in [*shapes, *seen.shapes[:1]] for n in shape]
    numbers = [*extents, *whole]
    repeats = sum(len(each) - len({*each}) for each in [*shapes, whole]) + (seen.shapes[:1] == shapes[:1])
    ranks = abs(len(shapes[0]) - 3) if shapes else 0
    odd = sum(n < 2 for n in extents) + sum(type(n) in (int, float) and n <= 0 for n in given)
    return odd, len(seen.shapes) > 4, len(given), repeats + ranks + numbers.count(1) + max(numbers, default=0) / 5


def _arguments(parameters: list[Parameter], seen: Seen, values: dict[str, str]) -> str:
    parts, by_keyword = [], False
    for index, each in enumerate(parameters):
        later = [other for other in parameters[index:] if other.kind in (other.kind.POSITIONAL_ONLY, VARIADIC)]
        must_stay = any(seen.plain[other.name] != other.default for other in later)
        if each.optional and seen.plain[each.name] == each.default and not must_stay:
            by_keyword = True
        elif each.kind is VARIADIC:
            parts.append(values[each.name][1:-1])
        elif not must_stay and (by_keyword or each.optional or each.builds or each.kind is KEYWORD_ONLY):
            parts.append(f"{each.name}={values[each.name]}")
            by_keyword = True
        else:
            parts.append(values[each.name])
    return ", ".join(filter(None, parts))


def _code(probe: Probe, seen: Seen, name: str) -> str:
    lines, values = [], {}
    for port, value in seen.plain.items():
        role = probe.roles[port]
        maker = MAKERS.get(role, "torch.randn({})")
        if port not in probe.inputs or value is None:
            values[port] = f"torch.{value}" if role == "dtype" and value else repr(value)
        elif role == "tensors":
            values[port] = f"[{', '.join(map(maker.format, value))}]"
        else:
            values[port] = port
            lines.append(f"{port} = {maker.format(value)}")
    parameters = probe.subject.parameters
    if probe.subject.is_module:
        name += f"({_arguments([each for each in parameters if each.builds], seen, values)})"
    call = f"{name}({_arguments([each for each in parameters if not each.builds], seen, values)})"
    if not seen.shapes:
        return "\n".join([*lines, call, *(f"print({port}.shape)" for port in seen.mutated)])
    return "\n".join([*lines, f"result = {call}", "print(result.shape)" if seen.single else "print(len(result))"])
