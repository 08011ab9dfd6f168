"""YAML 1.2 text to a tree in which every value knows its place."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import yaml

from opsheet.files import BOM, Unreadable
from opsheet.findings import Finding, Place

MAX_DEPTH = 40
MAX_VALUES = 100_000
QUOTE_HINT = "put the whole rule or text in quotes"

WORDS = {"null": None, "Null": None, "NULL": None, "~": None, "": None}
WORDS_OF_TRUTH = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}
NUMBER = re.compile(
    r"(?P<int>[-+]?[0-9]{1,100})|(?P<based>0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100})"
    r"|(?P<float>[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?)|[-+]?\.(inf|Inf|INF)|\.(nan|NaN|NAN)"
)


@dataclass(slots=True)
class Node:
    value: Any
    """A scalar, a list of nodes, or a dict of nodes."""
    place: Place
    text: str = ""
    """A scalar as it was written, without its quotes."""
    style: str = ""
    """A scalar's quote or block sign; for a collection, its opening bracket if it has one."""
    key: Place | None = None
    weight: int = 1
    """How many values this holds once aliases are expanded."""

    def find(self, *path: str | int) -> "Node":
        """The node at the path, or the last one on the way that exists."""
        node = self
        for step in path:
            if not (step in node.value if isinstance(node.value, dict) else has_item(node.value, step)):
                break
            node = node.value[step]
        return node

    @property
    def mark(self) -> Place:
        """Where a report points: at a block's key, and otherwise at the value."""
        return self.key if self.key and not self.style and isinstance(self.value, dict | list) else self.place


def read_document(text: str, path: str, findings: list[Finding]) -> Node:
    """Repeated keys are added to the findings. Anything that stops the reading is `Unreadable`."""
    text = text.removeprefix(BOM)
    try:
        return _Reader(yaml.parse(text, yaml.CSafeLoader), path, findings).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_error(error, text, path) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise Unreadable(Place(path, line), f"not valid YAML: {error.reason}") from None


class _Reader:
    def __init__(self, events: Iterator[Any], path: str, findings: list[Finding]) -> None:
        self.events, self.path, self.findings = events, path, findings
        self.anchors: dict[str, tuple[Node, int]] = {}
        self.deepest = 0

    def document(self) -> Node:
        starts = (event for event in self.events if isinstance(event, yaml.DocumentStartEvent))
        nodes = (self.node(next(self.events), 0) for _ in starts)
        filled = (node for node in nodes if node.value is not None)
        first, second = next(filled, None), next(filled, None)
        if first is None:
            raise Unreadable(Place(self.path), "the file is empty")
        if second:
            raise Unreadable(second.place, "a second YAML document starts here; keep one spec in each file")
        if not isinstance(first.value, dict):
            raise Unreadable(first.place, "expected `key: value` lines")
        return first

    def node(self, event: Any, depth: int) -> Node:
        start, end = event.start_mark, event.end_mark
        place = Place(self.path, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Unreadable(place, f"YAML reads `*{event.anchor}` as an alias; {QUOTE_HINT}")
            node, height = self.anchors[event.anchor]
            self.reach(depth + height, place)
            return replace(node)
        if event.tag not in (None, "!", "tag:yaml.org,2002:str"):
            raise Unreadable(place, f"YAML tags such as `{event.tag}` are not allowed")
        self.reach(depth, place)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.style or event.tag else _scalar(event.value)
            node = Node(value, place, event.value, event.style or "", weight=1 + len(event.value) // 100)
        else:
            node = self.collection(event, place, depth)
        if event.anchor:
            self.anchors[event.anchor] = node, self.deepest - depth
        return node

    def reach(self, depth: int, place: Place) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > MAX_DEPTH:
            raise Unreadable(place, f"the YAML is nested deeper than the limit of {MAX_DEPTH}")

    def collection(self, start: Any, place: Place, depth: int) -> Node:
        children, weight = [], 1
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            children.append(self.node(event, depth + 1))
            weight += children[-1].weight
            if weight > MAX_VALUES:
                raise Unreadable(place, f"with its aliases expanded, this is past the limit of {MAX_VALUES:,} values")
        end: Any = event.end_mark
        place = Place(*place[:3], end.line + 1, end.column + 1)
        if isinstance(start, yaml.SequenceStartEvent):
            return Node(children, place, style="[" * bool(start.flow_style), weight=weight)
        return Node(self.pairs(children), place, style="{" * bool(start.flow_style), weight=weight)

    def pairs(self, children: list[Node]) -> dict[str, Node]:
        pairs: dict[str, Node] = {}
        inherited: dict[str, Node] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if isinstance(key.value, dict | list):
                raise Unreadable(key.place, f"YAML reads this as a key; {QUOTE_HINT}")
            value.key = key.place
            sources = value.value if isinstance(value.value, list) else [value]
            if key.text == "<<" and all(isinstance(source.value, dict) for source in sources):
                inherited = {name: node for source in reversed(sources) for name, node in source.value.items()}
            elif key.text in pairs:
                message = f"the key `{key.text}` is repeated; it first stands on line {pairs[key.text].mark.line}"
                self.findings.append(Finding("invalid-spec", key.place, message))
            else:
                pairs[key.text] = value
        return inherited | pairs


def has_item(items: Any, index: str | int) -> bool:
    return isinstance(items, list) and isinstance(index, int) and index < len(items)


def _scalar(text: str) -> Any:
    if not (match := NUMBER.fullmatch(text)):
        return WORDS_OF_TRUTH.get(text, WORDS.get(text, text))
    if match["int"] or match["based"]:
        return int(text, 10 if match["int"] else 0)
    return float(text if match["float"] else text.replace(".", ""))


def _syntax_error(error: yaml.MarkedYAMLError, text: str, path: str) -> Unreadable:
    assert error.problem_mark
    line, column = error.problem_mark.line, error.problem_mark.column
    source = "".join(text.split("\n")[line : line + 1])
    cause = f"not valid YAML: {error.problem}"
    if "nesting depth" in cause:
        cause = f"the YAML is nested deeper than the limit of {MAX_DEPTH}"
    elif "\t" in source[: len(source) - len(source.lstrip())]:
        cause = "YAML cannot be indented with tabs; use spaces"
    elif re.search(r"[][*`{]|: .*: ", source):
        cause += f"; {QUOTE_HINT}"
    elif error.context_mark and error.context_mark.line < line:
        cause += f" ({error.context} that starts on line {error.context_mark.line + 1})"
    return Unreadable(Place(path, line + 1, column + 1), cause)
