"""Where to put a link or a block that vanished and left no marker."""

import re

from opsheet.damage.holes import Piece
from opsheet.damage.outline.model import Construct
from opsheet.damage.page import Page
from opsheet.damage.source.streams import BREAK, Stream

INLINE_END = r"</(?!(?:p|li|div|t[dhr]|d[dt]|h\d|pre)>)\w++>"
CLOSERS = re.compile(rf"(?:{INLINE_END}|`++|\*++(?!\w))*+")
HTML_BLOCK_END = re.compile(rf"(?:\s*+(?:{INLINE_END}|</(?:p|h\d|pre)>))*+")
BLANK_LINES = re.compile(r"\n[ \t]*+\n(?=[ \t]*+(?:\n|\Z))")


def inline_gap(page: Page, stream: Stream, index: int, source: Page, construct: Construct) -> tuple[int, Piece]:
    """The offset before the key at this index, with the spaces that the source has round the construct."""
    before = stream.tokens[index - 1]
    offset = _past(CLOSERS, page.text, before.end) if before.text != BREAK else before.end
    left = source.text[construct.start - 1 : construct.start].isspace() and before.text != BREAK
    right = source.text[construct.end : construct.end + 1].isspace() and stream.keys[index] != BREAK
    if left and page.text[offset : offset + 1].isspace() and not page.text.startswith("\n\n", offset):
        offset, left = offset + 1, False
    elif before.text == BREAK and page.format != "html":
        left = not page.text[offset - 1 : offset].isspace()
    right = right and not page.text[offset : offset + 1].isspace()
    return offset, construct.piece._replace(spaces=(" " if left else "", " " if right else ""))


def block_gap(page: Page, stream: Stream, index: int) -> int:
    """The end of the block before the key at this index."""
    before = stream.tokens[index - 2 if index > 1 and stream.keys[index - 1] == BREAK else index - 1]
    if page.format == "html":
        return _past(HTML_BLOCK_END, page.text, before.end)
    zone = page.zone_at(before.start)
    return _past(BLANK_LINES, page.text, page.line_round(zone.end if zone else before.end)[1])


def _past(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset
