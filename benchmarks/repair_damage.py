"""Break a clean Markdown page as renderers do, and mark a repair of it against what was lost."""

import re
from collections import Counter
from typing import NamedTuple

from markdown_it import MarkdownIt

MARKER = "[object Object]"
LEFT_AS = {"marker": [MARKER], "table": [MARKER, "undefined"], "undefined": ["undefined"], "gone": []}
MIXES = {
    "everything": {
        "heading": "marker",
        "code": "marker",
        "tag": "marker",
        "table": "table",
        "link": "gone",
        "block": "gone",
    },
    "inline": {"code": "marker", "tag": "marker"},
    "blocks": {"heading": "marker", "table": "table", "link": "undefined", "block": "undefined"},
    "code and links": {"code": "marker", "link": "marker", "block": "marker"},
}
CONSTRUCTS = {
    "block": r"(?s:```\w*\n(?P<block>.*?)\n```)",
    "heading": r"^#+ (?P<heading>.*)",
    "table": r"(?P<table>^\|.*(?:\n\|.*)*)",
    "link": r"\[(?P<link>[^]\n]*)\]\([^)]*\)",
    "code": r"`(?P<code>[^`\n]+)`(?!`)",
    "tag": r"(?P<tag></?term>)",
}
PLACEHOLDER = re.compile("\ue000(\\d+)\ue001")


class Lost(NamedTuple):
    construct: str
    text: str


class Damaged(NamedTuple):
    text: str
    key: dict[tuple[int, int], Lost]
    vanished: list[Lost]


def convert(markdown: str, suffix: str) -> str:
    if suffix == ".html":
        return MarkdownIt("commonmark").enable("table").render(markdown)
    return re.sub(r"(?m)^( *)[-*] ", r"\1• ", markdown).replace("\\*", "*") if suffix == ".txt" else markdown


def damage(page: str, mix: dict[str, str], suffix: str) -> Damaged:
    lost: list[Lost] = []

    def lose(match: re.Match[str]) -> str:
        if match.lastgroup not in mix:
            return match[0]
        lost.append(Lost(match.lastgroup, match[match.lastgroup]))
        return f"\ue000{len(lost) - 1}\ue001" if LEFT_AS[mix[match.lastgroup]] else ""

    patterns = [pattern for name, pattern in CONSTRUCTS.items() if name in mix or name == "block"]
    text, *rest = PLACEHOLDER.split(convert(re.sub("|".join(patterns), lose, page, flags=re.MULTILINE), suffix))
    key = {}
    for number, after in zip(rest[::2], rest[1::2], strict=True):
        for remnant in LEFT_AS[mix[lost[int(number)].construct]]:
            key[text.count("\n") + 1, len(text) - text.rfind("\n")] = lost[int(number)]
            text += remnant
        text += after
    return Damaged(text, key, [each for each in lost if mix[each.construct] == "gone"])


def mark(damaged: Damaged, holes: list) -> tuple[int, list]:
    """How many losses were settled rightly, and the holes that were settled wrongly."""
    right, wrong = 0, []
    vanished = Counter(_words(each.text) for each in damaged.vanished)
    for hole in (hole for hole in holes if hole.status != "unresolved"):
        lost = damaged.key.get((hole.place.line, hole.place.column)) if hole.place[1:3] != hole.place[3:] else None
        if lost is None:
            correct = vanished[_words(hole.text)] > 0
            vanished[_words(hole.text)] -= 1
        elif lost.construct == "table" and hole.kind == "undefined":
            correct = not wrong or wrong[-1].place.line != hole.place.line
        else:
            correct = (hole.status == "dropped") if lost.construct == "tag" else _words(hole.text) == _words(lost.text)
        if correct:
            right += 1
        else:
            wrong.append(hole)
    return right, wrong


def _words(text: str) -> str:
    return "".join(re.findall(r"\w+", re.sub(r"\]\([^)]*\)", " ", text)))
