"""A resolved program as its shape table."""

from opsheet.resolve.program import Trace
from opsheet.rules import show

HEADINGS = ["index", "name", "operation", "input shapes", "output shapes"]


def rows(trace: Trace) -> list[list[str]]:
    """One row of text for each node, under HEADINGS."""
    return [
        [
            str(index),
            f"n{index}",
            node.operator.name,
            ", ".join(f"{name}={show(wire)}" for name, wire in node.inputs.items()),
            ", ".join(f"{wire.name}={show(wire)}" for wire in node.outputs),
        ]
        for index, node in enumerate(trace.nodes)
    ]


def ends(trace: Trace) -> tuple[str, str]:
    """The program's input shapes and its output shapes."""
    several = len(trace.inputs) > 1
    inputs = ", ".join(f"{name}=" * several + show(wire) for name, wire in trace.inputs.items())
    return inputs or "()", show(trace.output)


def dtype_of(trace: Trace) -> str:
    return (
        trace.nodes[0].call.compute
        if not trace.inputs
        else ", ".join(dict.fromkeys(w.dtype for w in trace.inputs.values()))
    )


def as_text(trace: Trace) -> str:
    table = [HEADINGS, *rows(trace)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    lines = ["  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip() for row in table]
    heading = f"Network: {' -> '.join(ends(trace))}  dtype={dtype_of(trace)}"
    return "\n".join([heading, *lines, "", f"Parameters: {trace.parameter_count}"])
