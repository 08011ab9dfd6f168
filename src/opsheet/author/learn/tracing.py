"""Formulas that torch's symbolic tracing proposes. They hold only for the branch taken, so the caller checks them."""

from contextlib import suppress
from functools import reduce
from typing import Any

import torch

from opsheet.author.learn.formulas import Formula, difference, joined
from opsheet.author.learn.parameters import INPUTS, OWN_DTYPES
from opsheet.author.learn.probe import Probe
from opsheet.cases.case import Plain
from opsheet.cases.edits import Slot, put, slots
from opsheet.verify.pulse import BUSY, Fatal
from opsheet.verify.tensors import TORCH, flattened

# By the name of sympy's class, or of torch's.
OPERATIONS = {"FloorDiv": "//", "CleanDiv": "//", "Mod": "%", "PythonMod": "%", "Min": "min", "Max": "max"}
ROUNDINGS = {"CeilToInt": "ceil", "FloorToInt": "//", "TruncToInt": "//"}


def traced_formulas(probe: Probe, plain: Plain, meanings: dict[Slot, Formula]) -> list[Formula]:
    """The extents of the results. `meanings` says what each number of the call is called."""
    found = []
    try:
        probe.pulse.call(f"tracing {plain}")
        extents, symbols = _trace(probe, plain, meanings)
    except (Exception, Fatal):  # Much code cannot run on fake tensors, and then there is just no proposal.
        return []
    finally:
        probe.pulse.beat(BUSY)
    for extent in extents:
        with suppress(KeyError):
            found.append(_formula(extent, symbols))
    return found


def _trace(probe: Probe, plain: Plain, meanings: dict[Slot, Formula]) -> tuple[list[Any], dict[Any, Formula]]:
    # These take a second or two to import, and most drafts do without them.
    from torch._dynamo.source import ConstantSource
    from torch._subclasses.fake_tensor import FakeTensorMode
    from torch.fx.experimental.symbolic_shapes import DimDynamic, ShapeEnv

    environment, symbols = ShapeEnv(duck_shape=False), dict[Any, Formula]()
    for slot, number in [each for each in slots(plain, probe.roles) if each[0] in meanings and each[1] > 1]:
        symbol = environment.create_symbol(number, ConstantSource(f"n{len(symbols)}"), DimDynamic.DYNAMIC)
        symbols[symbol] = meanings[slot]
        plain = put(plain, slot, environment.create_symintnode(symbol, hint=number))
    with FakeTensorMode(shape_env=environment, allow_non_fake_inputs=True), torch.no_grad():
        values = {name: _fake(probe.roles[name], value) for name, value in plain.items()}
        outputs = flattened(probe.call(values, "float32")[1])
    return [n.node.expr for output in outputs for n in output.shape if isinstance(n, torch.SymInt)], symbols


def _fake(role: str, value: Any) -> Any:
    if value is None or role not in INPUTS or role == "tensors":
        return TORCH.get(str(value), value)
    return torch.empty(value, dtype=TORCH[OWN_DTYPES.get(role, "float32")])


def _formula(expression: Any, symbols: dict[Any, Formula]) -> Formula:
    """Raises KeyError for what rules cannot say."""
    kind, parts = type(expression).__name__, expression.args
    if expression.is_Integer:
        return Formula(int(expression))
    if kind == "Add":
        ordered = sorted(parts, key=lambda part: part.is_Integer)
        added = [_formula(part, symbols) for part in ordered if not part.could_extract_minus_sign()]
        taken = [_formula(-part, symbols) for part in ordered if part.could_extract_minus_sign()]
        return difference(added, taken)
    if kind == "Mul" or (kind == "Pow" and parts[1] in (2, 3, 4)):
        factors = parts if kind == "Mul" else [parts[0]] * int(parts[1])
        return joined("*", [_formula(part, symbols) for part in factors])
    if kind in ROUNDINGS and type(parts[0]).__name__ == "IntTrueDiv":
        return Formula(ROUNDINGS[kind], tuple(_formula(part, symbols) for part in parts[0].args))
    if not parts:
        return symbols[expression]
    return reduce(lambda a, b: Formula(OPERATIONS[kind], (a, b)), [_formula(part, symbols) for part in parts])
