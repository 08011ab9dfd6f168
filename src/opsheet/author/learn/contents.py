"""What depends on the tensors' contents: dtypes, the range of an index, mutation, and extents that vary with data."""

from dataclasses import replace
from typing import Any

import numpy

from opsheet.author.learn.formulas import Formula
from opsheet.author.learn.frame import Frame
from opsheet.author.learn.probe import Probe, Seen
from opsheet.author.learn.rows import Row, truth, whole_columns
from opsheet.author.learn.search import find_formula
from opsheet.author.learn.sketch import Sketch
from opsheet.cases.case import Plain
from opsheet.rules import Scope, dtypes, parse_rule

DTYPE_RULES = ["compute", *dtypes.DTYPES, "real(compute)", "promote(compute, 1.0)", "promote(compute, float32)"]
DTYPE_RULES += ["int64 if compute in [bool, *integer] else compute", "promote(compute, complex64)"]
INDEX_ROWS = 40
UNBOUNDED = 100_000


def loose_axes(probe: Probe, call: Plain) -> set[tuple[int, int]]:
    """The output and the axis of each extent that changes with the contents alone."""
    usual, found = probe(call), set()
    for fill in (0, 1):
        for names in (probe.inputs, *zip(probe.inputs)):
            other = probe.run(call, fills=dict.fromkeys(names, fill))
            pairs = enumerate(zip(usual.shapes, other.shapes, strict=False))
            found |= {(n, axis) for n, (a, b) in pairs for axis in range(min(len(a), len(b))) if a[axis] != b[axis]}
    return found


def with_contents(frame: Frame, sketch: Sketch) -> Sketch:
    rows = [row for row in frame.rows() if row.seen.size < frame.walk.room and sketch.verdict(row.seen)]
    for name in frame.probe.named("index"):
        sketch = _with_range(frame, sketch, name, rows)
    for name in frame.probe.inputs:
        changed = numpy.array([name in row.seen.mutated for row in rows], bool)
        if changed.any():
            sketch = sketch.changing("inputs", name, mutated=_condition(frame, rows, changed) or True)
    outputs = {name: port | _dtype(frame, rows, number) for number, (name, port) in enumerate(sketch.outputs.items())}
    return replace(sketch, outputs=outputs)


def _condition(frame: Frame, rows: list[Row], wanted: Any) -> str | None:
    if wanted.all():
        return None
    return next((text for text in frame.mode_tests() if (truth(rows, text) == wanted).all()), None)


def _with_range(frame: Frame, sketch: Sketch, name: str, rows: list[Row]) -> Sketch:
    probe = frame.probe
    rows = probe.some([row for row in rows if row.seen.plain[name] is not None], INDEX_ROWS)
    tops = numpy.array([_largest(probe, row.seen, name) for row in rows], numpy.int64)
    if (tops == UNBOUNDED).all():
        return sketch.changing("inputs", name, values={"min": 0})
    columns = whole_columns(rows, frame.terms)
    formula = find_formula(columns, tops, probe.subject.numbers, deep=False)
    # Now and then one more value is allowed, such as one that means "skip this".
    ends = (name for name, each in columns.items() if (each - 1 <= tops).all() and (each - 1 == tops).mean() > 0.7)
    formula = formula or next((Formula("-", (Formula(each), Formula(1))) for each in ends), None)
    if not formula:
        return sketch.noting(f"The range of `{name}` was not learnt, so its `values` are all 0.")
    return sketch.changing("inputs", name, values={"min": 0, "max": formula.text(columns, len(rows))})


def _largest(probe: Probe, seen: Seen, name: str) -> int:
    """The largest value that an index may hold, by doubling and then halving."""
    low, high = 0, 1
    while (run := probe.run(seen.plain, fills={name: high})).works:
        if high >= UNBOUNDED or run.size > 100 * seen.size + UNBOUNDED:
            return UNBOUNDED
        low, high = high, 8 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (middle, high) if probe.run(seen.plain, fills={name: middle}).works else (low, middle)
    return low


def _dtype(frame: Frame, rows: list[Row], number: int) -> dict[str, str]:
    rows = [row for row in rows if len(row.seen.dtypes) > number]
    rule = _dtype_rule(frame, rows, number) if rows else "compute"
    return {} if rule == "compute" else {"dtype": rule}


def _dtype_rule(frame: Frame, rows: list[Row], number: int) -> str:
    found = numpy.array([row.seen.dtypes[number] for row in rows])
    for name in frame.probe.named("dtype"):
        given = [row for row in rows if row.seen.plain[name]]
        if given and all(row.seen.dtypes[number] == row.seen.plain[name] for row in given):
            rest = [row for row in rows if not row.seen.plain[name]]
            return f"{name} if {name} is not None else {_dtype_rule(frame, rest, number)}" if rest else name
    if condition := _condition(frame, rows, found == found[0]):
        yes, no = ([row for row in rows if bool(row[condition]) == side] for side in (True, False))
        return f"({_dtype_rule(frame, yes, number)}) if {condition} else {_dtype_rule(frame, no, number)}"
    return _over_dtypes(frame.probe, rows[0].seen, number)


def _over_dtypes(probe: Probe, seen: Seen, number: int) -> str:
    """The plainest rule that gives the result's dtype for each compute dtype that works."""
    if not (probe.named("tensor", "tensors", "unit") or probe.subject.is_module):
        return seen.dtypes[number]
    runs = {compute: probe.run(seen.plain, compute) for compute in dtypes.DTYPES}
    table = {compute: run.dtypes[number] for compute, run in runs.items() if len(run.dtypes) > number}

    def misses(rule: str) -> list[str]:
        return [each for each, dtype in table.items() if parse_rule(rule)(Scope(compute=each)) != dtype]

    rule = min(DTYPE_RULES, key=lambda each: len(misses(each)))
    odd = misses(rule)
    for dtype in dict.fromkeys(table[each] for each in odd if table[each] in dtypes.KINDS):
        rule = f"{dtype} if compute in [{', '.join(each for each in odd if table[each] == dtype)}] else {rule}"
    return rule
