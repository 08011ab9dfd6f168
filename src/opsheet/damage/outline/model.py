"""Blocks, tokens and constructs."""

import html
import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from opsheet.damage.holes import Piece, Span
from opsheet.damage.signs import MARKER

Role = Literal["heading", "item", "row", "text", "code"]

HOLE = "\ufffc"
UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff"
"""Scripts that put no space between words. Each of their characters is a token."""
TOKEN = re.compile(
    rf"(?P<marker>{MARKER.pattern})|(?<=\])undefined|(?:[^\W{UNSPACED}]++|\\_)++|&#?\w{{1,32}};|[^\s\\`¶{HOLE}\u200b]"
)
PLAIN_MARKS = str.maketrans("“”‘’–—−。", "\"\"''---.")
IN_UNSPACED_SCRIPT = re.compile(f"[{UNSPACED}]")


class Token(NamedTuple):
    text: str
    """With one spelling for full-width and typographic marks. A hole is HOLE."""
    start: int
    end: int

    @property
    def span(self) -> Span:
        return self.start, self.end


class Range(NamedTuple):
    """Where a block lies, without its bullet."""

    role: Role
    depth: int
    start: int
    end: int


class Block(NamedTuple):
    role: Role
    depth: int
    start: int
    tokens: list[Token]

    @property
    def texts(self) -> list[str]:
        return [token.text for token in self.tokens]


class Construct(NamedTuple):
    """Markup that a renderer can lose as a whole."""

    start: int
    end: int
    piece: Piece


class Outline(NamedTuple):
    blocks: list[Block]
    constructs: list[Construct]
    """In order, the outer before the inner."""


def assemble(visible: str, ranges: Iterable[Range], constructs: list[Construct], holes: Mapping[int, int]) -> Outline:
    blocks = [Block(role, depth, start, tokenize(visible, start, end, holes)) for role, depth, start, end in ranges]
    kept = [block for block in blocks if block.tokens or block.role == "item"]
    return Outline(kept, sorted(constructs, key=lambda construct: (construct.start, -construct.end)))


def tokenize(text: str, start: int, end: int, holes: Mapping[int, int]) -> list[Token]:
    """`holes` maps the end of each marker that is damage to its start. Other markers are samples, and stay words."""
    tokens = []
    for match in TOKEN.finditer(text, start, end):
        if match["marker"] and match.end() in holes:
            tokens.append(Token(HOLE, holes[match.end()], match.end()))
        elif spelling := _spelling(match[0]):
            tokens.append(Token(spelling, *match.span()))
    return tokens


def words_of(text: str) -> list[str]:
    return [token.text for token in tokenize(text, 0, len(text), {}) if is_word(token.text)]


def is_word(text: str) -> bool:
    return text[:1].isalnum()


def blank_out(text: str, spans: Iterable[tuple[int, int, str]]) -> str:
    """The text at the same offsets, with each span replaced by its stand-in and then spaces."""
    parts, position = [], 0
    for start, end, stand_in in sorted(spans):
        start = max(start, position)
        if end > start:
            parts += [text[position:start], stand_in.ljust(end - start)]
            position = end
    return "".join([*parts, text[position:]])


def _spelling(text: str) -> str:
    if text.isascii() and text.isalnum():
        return text
    plain = unicodedata.normalize("NFKC", html.unescape(text)).translate(PLAIN_MARKS)
    return plain.replace("\\", "").strip(f"_ \n\t¶{HOLE}")
