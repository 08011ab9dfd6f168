"""The cheapest way to explain a page as its source with constructs lost, and the ways that come close to it.

A node is a pair of positions. What a broken renderer usually does costs almost nothing, so the search runs straight
through text that only the renderer changed, and spreads only where an editor did.
"""

from collections import defaultdict
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from math import inf
from typing import Literal, NamedTuple

from opsheet.damage.outline.model import HOLE, Construct
from opsheet.damage.source.anchors import cuts
from opsheet.damage.source.streams import BREAK, OPENER, Stream, size

Node = tuple[int, int]
Move = Literal["match", "fill", "vanish", "layout", "added block", "edit"]
EDITS = ("added block", "edit")
"""The moves that an editor made, and no renderer."""

MARGIN = 250
"""A reading is clear when every other costs this much more. A word that differs costs 600."""
WORD, MARK, UNEXPLAINED_HOLE, OMITTED = 600, 300, 900, 300
AS_MARKER = {"heading": 1, "code": 2, "tag": 2, "strong": 400, "link": 400, "block": 400, "table": 600}
AS_UNDEFINED = {"link": 1, "block": 1, "table": 400}
VANISHES = {"link": 2, "block": 2}
NODES_PER_KEY = 5
SPARE_NODES = 200_000
"""The hard parts of one alignment share these, so that time stays linear however little the pages agree."""


class Step(NamedTuple):
    start: Node
    end: Node
    cost: int
    move: Move
    construct: Construct | None = None


class Alignment(NamedTuple):
    path: list[Step]
    readings: dict[int, list[str | None]]
    """For each hole, what it is on the paths within the margin, best first. None: nothing in the source."""


class Lattice:
    def __init__(self, page: Stream, source: Stream, keeps_headings: bool) -> None:
        self.page, self.source = page, source
        self.spare = SPARE_NODES
        self.as_marker = AS_MARKER | ({"heading": 450} if keeps_headings else {})
        self.page_blocks, self.source_blocks = _block_skips(page), _block_skips(source)

    def align(self) -> Alignment:
        whole = Alignment([], {})
        for start, goal in pairwise(cuts(self.page.keys, self.source.keys)):
            part = self.between(start, goal)
            whole.path.extend(part.path)
            whole.readings.update(part.readings)
        return whole

    def between(self, start: Node, goal: Node) -> Alignment:
        (i, j), (last_i, last_j) = start, goal
        if self.page.keys[i:last_i] == self.source.keys[j:last_j] and HOLE not in self.page.keys[i:last_i]:
            return Alignment([Step((i + n, j + n), (i + n + 1, j + n + 1), 0, "match") for n in range(last_i - i)], {})
        costs = self._search(start, goal)
        return self._retrace(costs, start, goal) if goal in costs else Alignment([Step(start, goal, 0, "edit")], {})

    def _search(self, start: Node, goal: Node) -> dict[Node, int]:
        """Dijkstra's search, carried on through the margin. It gives up where the two have too little in common."""
        costs: dict[Node, int] = {}
        queue, best = [(0, start)], {start: 0}
        own = min(SPARE_NODES, NODES_PER_KEY * (sum(goal) - sum(start)))
        budget = own + self.spare // 2
        while queue and queue[0][0] < costs.get(goal, inf) + MARGIN:
            cost, node = heappop(queue)
            if node in costs:
                continue
            if len(costs) > budget:
                self.spare //= 2
                return {}
            costs[node] = cost
            for step in self._steps(node, goal):
                if cost + step.cost < best.get(step.end, inf):
                    best[step.end] = cost + step.cost
                    heappush(queue, (cost + step.cost, step.end))
        self.spare -= max(0, len(costs) - own - 1)
        return costs

    def _retrace(self, costs: dict[Node, int], start: Node, goal: Node) -> Alignment:
        remaining, onward = {goal: 0}, {}
        readings: dict[int, list[tuple[int, str | None]]] = defaultdict(list)
        for node in sorted(costs, reverse=True):
            for step in self._steps(node, goal):
                if step.end not in remaining:
                    continue
                rest = step.cost + remaining[step.end]
                if costs[node] + rest >= costs[goal] + MARGIN:
                    continue
                if rest < remaining.get(node, inf):
                    remaining[node], onward[node] = rest, step
                text = step.construct.piece.text if step.construct else None
                for index in range(node[0], step.end[0]):
                    if self.page.keys[index] in (HOLE, "undefined"):
                        readings[index].append((costs[node] + rest, text))
        path = [onward[start]]
        while path[-1].end != goal:
            path.append(onward[path[-1].end])
        return Alignment(path, {index: _best_first(found) for index, found in readings.items()})

    def _steps(self, node: Node, goal: Node) -> Iterator[Step]:
        i, j = node
        ours = self.page.keys[i] if i < goal[0] else None
        theirs = self.source.keys[j] if j < goal[1] else None
        if ours is not None and ours == theirs:
            yield Step(node, (i + 1, j + 1), 0, "match")
        if theirs == OPENER:
            yield Step(node, (i, j + 1), 0, "layout")
            if self.source.jumps[j].end <= goal[1]:
                yield from self._losses(node, goal)
        elif theirs is not None:
            yield Step(node, (i, j + 1), _skip(theirs), "layout" if theirs == BREAK else "edit")
        if ours is not None:
            yield Step(node, (i + 1, j), _skip(ours), "layout" if ours == BREAK else "edit")
        if theirs == BREAK and (skip := self.source_blocks.get(j)) and skip[0] <= goal[1]:
            yield Step(node, (i, skip[0]), skip[1], "added block")
        if ours == BREAK and (skip := self.page_blocks.get(i)) and skip[0] <= goal[0]:
            yield Step(node, (skip[0], j), skip[1], "edit")

    def _losses(self, node: Node, goal: Node) -> Iterator[Step]:
        i, j = node
        end, construct = self.source.jumps[j]
        kind, ahead = construct.piece.kind, self.page.keys[i : min(i + 3, goal[0])]
        if kind in VANISHES:
            yield Step(node, (i, end), VANISHES[kind], "vanish", construct)
        elif kind != "tag":
            yield Step(node, (i, end), OMITTED, "edit")
        if ahead[:1] == ["undefined"] and kind in AS_UNDEFINED:
            yield Step(node, (i + 1, end), AS_UNDEFINED[kind], "fill", construct)
        if ahead[:1] == [HOLE]:
            # Some renderers lose only the tags that have no attributes.
            rare = 400 if kind == "tag" and "=" in construct.piece.markdown else 0
            yield Step(node, (i + 1, end), self.as_marker[kind] + rare, "fill", construct)
            if kind == "table" and (ahead[1:2] == ["undefined"] or ahead[1:] == [BREAK, "undefined"]):
                yield Step(node, (i + ahead.index("undefined") + 1, end), 1, "fill", construct)


def _best_first(readings: list[tuple[int, str | None]]) -> list[str | None]:
    return list(dict.fromkeys(text for _, text in sorted(readings, key=lambda reading: reading[0])))


def _skip(key: str) -> int:
    return {OPENER: 0, BREAK: 3, HOLE: UNEXPLAINED_HOLE}.get(key, int(WORD * size(key)) or MARK)


def _block_skips(stream: Stream) -> dict[int, tuple[int, int]]:
    """Editors add and remove whole blocks, so passing over one costs half of passing over its words."""
    skips = {}
    for start, end in pairwise(stream.starts):
        cost, index = 0, start + 1
        while index < end:
            jump = stream.jumps.get(index)
            if jump and jump.end <= end and jump.construct.piece.kind != "tag":
                cost, index = cost + 2 * OMITTED, jump.end
            else:
                cost, index = cost + _skip(stream.keys[index]), index + 1
        if cost:
            skips[start] = end, (cost + UNEXPLAINED_HOLE * stream.keys[start:end].count(HOLE)) // 2
    return skips
