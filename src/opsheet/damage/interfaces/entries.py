"""A page's lists of parameters, told by their shape: each entry opens with a name, and has a type close to it."""

import re
from collections.abc import Container
from typing import NamedTuple

from opsheet.damage.outline.model import HOLE, Block, Token, tokenize

HEAD = 40
LONGEST_TYPE = 6
SPARE = 3
"""These three count tokens."""
DELIMITERS = "():,|;.-[]={}【】"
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
        entry = _entry(number, blocks, types)
        if entry and not (entry.type or entry.name.text == HOLE or entry.name.text in names):
            entry = None
        deepest = block.depth if entry else block.depth - 1
        growing = {depth: run for depth, run in growing.items() if depth <= deepest}
        if entry:
            if block.depth not in growing:
                growing[block.depth] = []
                lists.append(growing[block.depth])
            growing[block.depth].append(entry)
    return lists


def _entry(number: int, blocks: list[Block], types: Container[str]) -> Entry | None:
    block = blocks[number]
    if block.role in ("heading", "code"):
        return None
    texts = [token.text for token in block.tokens[:HEAD]]
    if len(texts) == 1 and (nested := blocks[number + 1 : number + 2]) and nested[0].depth > block.depth:
        texts += [":", *(token.text for token in nested[0].tokens[:HEAD])]
    lead = LEAD.match(" ".join(texts) + " ")
    first = lead[0].count(" ") if lead else 0
    for index in range(min(first + LONGEST_TYPE + 1, len(block.tokens), HEAD) - 1, first - 1, -1):
        if NAME.fullmatch(texts[index]):
            kind = _type_of(texts[first:index], texts[index + 1 :], types)
            if kind is not None:
                return Entry(number, block.tokens[index], kind)
    return None


def _type_of(before: list[str], after: list[str], types: Container[str]) -> str | None:
    """The type on either side of a name, or None if this is not the shape of an entry."""
    following = next((text for text in after if text != "*"), "")
    if before:
        kind = _key(_joined(before).rstrip("| ").split())
        return kind if kind in types and following in DELIMITERS else None
    if following and following in DELIMITERS:
        fields = [field.split() for field in FIELDS.split(_joined(after)) if field.strip("* ")][:3]
        found = (_type_in(field, spare, types) for spare in (0, SPARE) for field in map(_without_emphasis, fields))
        return next(filter(None, found), "")
    # A table that was copied as text has only spaces between its cells.
    ends = (end for end in range(LONGEST_TYPE, 0, -1) if not C_WORDS.intersection(after[end : end + 1]))
    return next((kind for end in ends if (kind := _key(after[:end])) in types), None)


def _type_in(field: list[str], spare: int, types: Container[str]) -> str:
    """A field may have a few words beside its type, such as a direction."""
    for start in range(spare + 1):
        for end in range(len(field), max(start, len(field) - spare + start - 1), -1):
            if _key(field[start:end]) in types and not C_WORDS.intersection(field[:start] + field[end:]):
                return _key(field[start:end])
    return ""


def _without_emphasis(field: list[str]) -> list[str]:
    opening = next(index for index, text in enumerate(field) if text != "*")
    closed = opening and field[-opening:] == field[:opening]
    return field[opening:-opening] if closed else field[opening:]


def _joined(texts: list[str]) -> str:
    return re.sub(r"\[ (?:\d++ )?\]", "*", " ".join(texts)).replace(" : : ", "_")


def _key(texts: list[str]) -> str:
    return " ".join(text for text in texts if text not in QUALIFIERS)
