"""Replace values in YAML text, and leave every other character as it is."""

import json
import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from opsheet.files import BOM, Unreadable
from opsheet.findings import Place
from opsheet.spec.document import Node, read_document

# What YAML counts as the end of a line.
BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")


class Edit(NamedTuple):
    owner: Node
    """The mapping that holds the key."""
    key: str
    value: str | None
    """None removes the key."""
    is_rule: bool = False


def scalar(text: str, *, is_rule: bool = False, in_braces: bool = False) -> str:
    """One line of YAML that reads back as the text, without quotes if it can do without them."""
    if text.isprintable() and text == text.strip():
        try:
            document = read_document(f"{{k: {text}}}" if in_braces else f"k: {text}", "", []).value
        except Unreadable:
            document = {}
        if list(document) == ["k"] and _as_written(document["k"], is_rule) == text:
            return text
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character.isprintable() and character not in '\\"':
        return character
    # YAML has JSON's escapes, but for its surrogate pairs.
    return json.dumps(character)[1:-1] if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"


def _as_written(node: Node, is_rule: bool) -> Any:
    if isinstance(node.value, list) and is_rule:
        return "[" + ", ".join(str(_as_written(item, is_rule)) for item in node.value) + "]"
    return None if node.value is None or node.style else node.text


class Source:
    def __init__(self, text: str) -> None:
        self.text = text
        self.starts = [int(text.startswith(BOM)), *(match.end() for match in BREAK.finditer(text)), len(text)]

    def edited(self, edits: Iterable[Edit]) -> str:
        text = self.text
        for start, end, new in sorted(map(self._change, edits), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def can_edit(self, edit: Edit) -> bool:
        """A value with an anchor, or an alias of one, also stands somewhere else, where it may be a rule."""
        node = edit.owner.value[edit.key]
        (start, _), (_, key_end) = self._span(node.place), self._span(node.key)
        return key_end <= start and not self.text.startswith(("&", "!"), start)

    def _span(self, place: Place) -> tuple[int, int]:
        return self.starts[place.line - 1] + place.column - 1, self.starts[place.end_line - 1] + place.end_column - 1

    def _line_end(self, offset: int) -> int:
        match = BREAK.search(self.text, offset)
        return match.start() if match else len(self.text)

    def _change(self, edit: Edit) -> tuple[int, int, str]:
        node, in_braces = edit.owner.value[edit.key], edit.owner.style == "{"
        start, end = self._span(node.place)
        if isinstance(node.value, list) and not node.style:
            start, end = self._span(node.key)[1], self._last(node)
            return start, end, f": {scalar(edit.value or '', is_rule=edit.is_rule)}"
        if edit.value is None:
            return self._removal(node, end, in_braces)
        gap = " " if start == end and self.text[start - 1] != " " else ""
        was_block = node.style in ("|", ">")
        if was_block:
            end = start + len(self.text[start:end].rstrip())
            tail = self.text[start : self._line_end(start)].lstrip("|>+-0123456789")
            end = max(end, self._line_end(start))
        else:
            tail = "" if in_braces else self.text[end : self._line_end(end)]
            end += len(tail)
        lines = edit.value.split("\n")
        fits_block = edit.value and not in_braces and not edit.is_rule and all(map(str.isprintable, lines))
        if fits_block and (was_block or len(lines) > 1):
            return start, end, gap + self._block(node, lines, tail)
        return start, end, gap + scalar(edit.value, is_rule=edit.is_rule, in_braces=in_braces) + tail

    def _last(self, node: Node) -> int:
        """Where a block list's last value ends. Its own span runs on over the comments that follow it."""
        is_block = isinstance(node.value, list) and not node.style
        return self._last(node.value[-1]) if is_block else self._span(node.place)[1]

    def _block(self, node: Node, lines: list[str], comment: str) -> str:
        assert node.key
        start, end = self._span(node.place)
        ending = BREAK.search(self.text, start) or BREAK.search(self.text)
        body = BREAK.split(self.text[start:end])[1:] if node.style in ("|", ">") else []
        outer = node.key.column - 1
        depth = min((len(line) - len(line.lstrip(" ")) for line in body if line.strip()), default=outer + 2)
        depth = min(depth, outer + 9)  # The header has one digit for it.
        header = f"|{depth - outer}" if lines[0].startswith(" ") else "|"
        indented = (" " * depth + line if line else "" for line in lines)
        return (ending[0] if ending else "\n").join([header + comment, *indented])

    def _removal(self, node: Node, end: int, in_braces: bool) -> tuple[int, int, str]:
        assert node.key
        start, key_end = self._span(node.key)
        line_start, line_end = self.starts[node.key.line - 1], self._line_end(end)
        if in_braces or self.text[line_start:start].strip():
            return key_end, end, ": null"
        if comment := self.text[end:line_end].strip():
            return start, line_end, comment
        return line_start, self.starts[node.place.end_line], ""
