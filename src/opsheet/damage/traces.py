"""Traces that vanished text leaves in a sentence. They are only suspect: a writer can make each of them too."""

import re
from collections.abc import Iterator
from itertools import pairwise

from opsheet.damage.page import Page
from opsheet.damage.signs import CHINESE, Sign

LETTER = r"[^\W\d_]"
VERB = r"(?:is|are|was|were|can|must|should|has|have)\b"
# Each pattern opens with a literal or a set, which the engine can search for quickly, and then looks behind.
SHAPES = [
    # A space before a full stop or a comma.
    rf"(?P<at> [.,])(?:(?<={LETTER}..)|(?<={LETTER}[,:]..))(?= {LETTER}| *+$|</)",
    # Two spaces inside a sentence, on a line that is not set in columns.
    rf"(?P<at>  )(?<={LETTER}{LETTER}..)(?=[a-z]{{2}})(?![^\n]{{0,80}}   )",
    # Brackets or an item with nothing in them.
    r"(?P<at>\(\))(?<=\w ..)(?=[ .,])",
    r"\n *+(?P<at>[-*•] *+)$",
    r"(?P<at><li>\s*+</li>)",
    # The word in place of a whole block.
    r"(?P<at>undefined)(?<![^\n>]undefined)(?= *+$|</(?:p|li|div)>)",
]
# The shapes hold in any language. These add a missing subject or noun, where English and Chinese show one.
ENGLISH = [
    rf"\.(?<=[a-z]{{3}}\.)(?<!etc\.) (?P<at> ?{VERB})",
    rf"(?P<at>The ++(?:{VERB}|of\b))",
    rf" (?P<at>the ++(?:{VERB}|of\b))",
    r"(?P<at>undefined)(?:(?<=\b[Ss]ee undefined)|(?<=\b[Rr]efer to undefined))\b(?![ -]behavio)",
]
WIDE = [
    r"(?P<at>（）|“”|《》|「」|[，、：][，。、；])",
    r"(?P<at>(?:[参详请][见阅]|请参考|详情参考)[。，；）])",
    rf"(?P<at> [。，])(?<=[{CHINESE}] .)",
]


def find_traces(page: Page) -> Iterator[Sign]:
    """Traces that overlap are one."""
    patterns = SHAPES + ENGLISH + ([] if page.text.isascii() else WIDE)
    spans = sorted(match.span("at") for each in patterns for match in re.finditer(each, page.text, re.MULTILINE))
    for (_, last_end), (start, end) in pairwise([(-1, -1), *spans]):
        if start >= last_end and not page.zone_at(start):
            yield Sign(start, end, "trace", certain=False)
