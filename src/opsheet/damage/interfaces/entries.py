"""A page's lists of parameters, told by their shape: each entry opens with a name, and has a type close to it."""

import re
from collections.abc import Container
from typing import NamedTuple

from opsheet.damage.outline.model import HOLE, Block, Token, tokenize

HEAD = 40
DELIMITERS = "():,|;.-[]="
QUALIFIERS = {"const", "volatile", "struct", "enum", "restrict"}
C_WORDS = {"unsigned", "signed", "long", "short", "int", "char", "double", "*", "&", "<", ">", HOLE}
NAME = re.compile(rf"{HOLE}|[A-Za-z_]\w*+", re.ASCII)
LEAD = re.compile(r"(?:[|*@] |param |\d++ \| |\[ [^][]{1,20} \] )*+")
"""Before a name: a row's number, emphasis, or a direction in brackets."""
FIELDS = re.compile(f"[{re.escape(DELIMITERS)}]")


class Entry(NamedTuple):
    block: int
    name: Token
    type: str
    """Empty where it is none that the evidence knows."""


def type_key(text: str) -> str:
    """Pages leave out `const`, and write an array as a pointer."""
    return _key(_joined([token.text for token in tokenize(text, 0, len(text), {})]).split())


def parameter_lists(blocks: list[Block], types: Container[str], names: Container[str]) -> list[list[Entry]]:
    """Runs of entries at one depth. What is nested under an entry does not end its run."""
    lists: list[list[Entry]] = []
    growing: dict[int, list[Entry]] = {}
    for number, block in enumerate(blocks):
        entry = _entry(number, block, types)
        if entry and not (entry.type or entry.name.text == HOLE or entry.name.text in names):
            entry = None
        growing = {depth: run for depth, run in growing.items() if depth < block.depth + bool(entry)}
        if entry and block.depth not in growing:
            growing[block.depth] = []
            lists.append(growing[block.depth])
        if entry:
            growing[block.depth].append(entry)
    return lists


def _entry(number: int, block: Block, types: Container[str]) -> Entry | None:
    if block.role in ("heading", "code"):
        return None
    texts = [token.text for token in block.tokens[:HEAD]]
    lead = LEAD.match(" ".join(texts) + " ")
    first = lead[0].count(" ") if lead else 0
    for index in range(min(first + 6, len(texts) - 1), first - 1, -1):
        kind = _key(_joined(texts[first:index]).rstrip("| ").split())
        rest = [text for text in texts[index + 1 : index + 4] if text != "*"]
        if NAME.fullmatch(texts[index]) and (kind in types or index == first) and (rest or kind):
            if rest and rest[0] not in DELIMITERS:
                continue
            return Entry(number, block.tokens[index], kind or _type_among(texts[index + 1 :], types))
    return None


def _type_among(texts: list[str], types: Container[str]) -> str:
    """The type is in one of the first fields after the name, with at most a word or two, such as its direction."""
    fields = [field.split() for field in FIELDS.split(_joined(texts)) if field.strip("* ")][:3]
    for spare in (0, 2):
        for field in map(_without_emphasis, fields):
            for start, end in (
                (s, e) for s in range(spare + 1) for e in range(len(field), len(field) - spare + s - 1, -1)
            ):
                if _key(field[start:end]) in types and not C_WORDS.intersection(field[:start] + field[end:]):
                    return _key(field[start:end])
    return ""


def _without_emphasis(field: list[str]) -> list[str]:
    opening = next(index for index, text in enumerate(field) if text != "*")
    closed = opening and field[-opening:] == field[:opening]
    return field[opening : len(field) - opening * bool(closed)]


def _joined(texts: list[str]) -> str:
    return re.sub(r"\[ (?:\d++ )?\]", "*", " ".join(texts)).replace(" : : ", "_")


def _key(texts: list[str]) -> str:
    return " ".join(text for text in texts if text not in QUALIFIERS)
