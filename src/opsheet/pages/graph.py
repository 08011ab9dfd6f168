"""Draw a program as a graph that runs downwards, with shapes on its edges."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import fmean

from markupsafe import Markup

from opsheet.pages.markup import html
from opsheet.resolve import Trace, Wire
from opsheet.rules import show

MAX_LABELS = 80
"""Past this many calls and tensors a drawing says less than the table does."""
LETTER, PADDING, SPACE, ROW, HEIGHT = 7.3, 16, 14, 40, 22


@dataclass(eq=False)
class Vertex:
    """A call, a tensor, or a point at which a long edge crosses a row."""

    label: str
    kind: str
    row: int
    above: list["Vertex"] = field(default_factory=list)
    x: float = 0

    @property
    def width(self) -> float:
        return len(self.label) * LETTER + PADDING if self.label else 0

    @property
    def y(self) -> int:
        return self.row * ROW + HEIGHT // 2 + 1


def graph_of(trace: Trace) -> Markup | None:
    if len(trace.nodes) < 2 or sum(1 + len(node.outputs) for node in trace.nodes) > MAX_LABELS:
        return None
    vertices = _vertices(trace)
    _place(vertices)
    left = min(vertex.x - vertex.width / 2 for vertex in vertices) - 2
    width = max(vertex.x + vertex.width / 2 for vertex in vertices) + 2 - left
    height = max(vertex.y for vertex in vertices) + HEIGHT // 2 + 1
    edges = "".join(_edge(source, vertex) for vertex in vertices for source in vertex.above)
    spoken = html("The calls in order: " + ", ".join(node.operator.name for node in trace.nodes))
    size = f'width="{width:.0f}" height="{height}" viewBox="{left:.0f} 0 {width:.0f} {height}"'
    boxes = "".join(_box(vertex) for vertex in vertices if vertex.label)
    return Markup(f'<svg {size} role="img" aria-label="{spoken}"><path d="{edges}"/>{boxes}</svg>')


def _vertices(trace: Trace) -> list[Vertex]:
    # Tensors of one shape are equal, so they are told apart by identity. Each maps to its chain of vertices.
    chains = {id(wire): [Vertex(f"{name} {show(wire)}", "wire", 0)] for name, wire in trace.inputs.items()}
    calls = []

    def reach(wire: Wire, row: int) -> Vertex:
        chain = chains[id(wire)]
        while chain[-1].row < row:
            chain.append(Vertex("", "bend", chain[-1].row + 1, [chain[-1]]))
        return chain[row - chain[0].row]

    for node in trace.nodes:
        row = max((chains[id(wire)][0].row for wire in node.inputs.values()), default=0)
        calls.append(Vertex(node.operator.name, "call", row + 1, [reach(wire, row) for wire in node.inputs.values()]))
        for wire in node.outputs:
            label = f"{wire.name} " * (len(node.outputs) > 1) + show(wire)
            chains[id(wire)] = [Vertex(label, "wire", row + 2, [calls[-1]])]
    return [*calls, *(vertex for chain in chains.values() for vertex in chain)]


def _place(vertices: list[Vertex]) -> None:
    """Each row is packed in the order of what feeds it, and centred beneath that."""
    rows = defaultdict(list)
    for vertex in vertices:
        rows[vertex.row].append(vertex)
    for _, row in sorted(rows.items()):
        wanted = {vertex: fmean([source.x for source in vertex.above] or [0]) for vertex in row}
        edge = float("-inf")
        for vertex in sorted(row, key=wanted.__getitem__):
            vertex.x = max(wanted[vertex], edge + vertex.width / 2)
            edge = vertex.x + vertex.width / 2 + SPACE
        drift = fmean(vertex.x - wanted[vertex] for vertex in row)
        for vertex in row:
            vertex.x -= drift


def _edge(source: Vertex, target: Vertex) -> str:
    top, bottom = source.y + HEIGHT // 2, target.y - HEIGHT // 2
    middle, x = (top + bottom) // 2, f"{target.x:.0f}"
    curve = f"M{source.x:.0f} {top}C{source.x:.0f} {middle} {x} {middle} {x} {bottom}"
    return curve + {"bend": f"v{HEIGHT}", "call": "m-3 -5l3 5l3 -5", "wire": ""}[target.kind]


def _box(vertex: Vertex) -> str:
    corner = f'x="{vertex.x - vertex.width / 2:.0f}" y="{vertex.y - HEIGHT // 2}"'
    return (
        f'<g class="{vertex.kind}"><rect {corner} width="{vertex.width:.0f}" height="{HEIGHT}" rx="5"/>'
        f'<text x="{vertex.x:.0f}" y="{vertex.y}">{html(vertex.label)}</text></g>'
    )
