"""Markers that were only a pair of tags round a label, such as the name of a product.

A code span has spaces round it, and a tag hugs its label. Chinese has no spaces, so there `a`和`b` leaves the same
shape as a label does, and the label itself has to look like a name.
"""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from opsheet.damage.holes import Fill, Piece, Span
from opsheet.damage.outline.model import IN_UNSPACED_SCRIPT, UNSPACED
from opsheet.damage.page import Page
from opsheet.damage.signs import MARKER
from opsheet.damage.zones import BULLET

LABEL = re.compile(r"(?!undefined)[^\W_](?:[\w /&+®™()（）-]|\.(?=\w)){0,100}[\w)）®™+]")
SPACED_LETTER = re.compile(rf"[^\W{UNSPACED}]")
PHRASE = re.compile(r"[^\W\d]{3,}+[ \d].*|[^\W\d]{5,}+")
ITEM_START = re.compile(rf"(?:\A|\n|<(?:li|p|td|dt)\b[^<>]*+>)\s*+(?:{BULLET}\s*+)?\**\Z")
JOINER = re.compile(r"\s*+(?:[、，,/]|\w{1,3})?\s*+")
COLON = re.compile(r"\**+\s*+[:：]")
DROP = Fill(Piece("tag"), "a pair of markers that hugs a label, as tags do", "dropped")


class Pair(NamedTuple):
    opener: Span
    closer: Span
    label: str


def drop_tag_pairs(page: Page, markers: list[Span]) -> dict[Span, Fill]:
    pairs = list(_hugging(page, markers))
    leading = {pair: len(run) for run in _leading_runs(page.text, pairs) for pair in run}
    repeats = Counter(pair.label for pair in leading)
    names = {pair.label for pair in pairs if _is_name(pair.label, max(leading.get(pair, 0), repeats[pair.label]))}
    claims = Counter(span for pair in pairs if pair.label in names for span in pair[:2])
    clear = [pair for pair in pairs if pair.label in names and claims[pair.opener] == claims[pair.closer] == 1]
    return {span: DROP for pair in clear for span in (pair.opener, pair.closer)}


def _hugging(page: Page, markers: list[Span]) -> Iterator[Pair]:
    text = page.text
    for opener, closer in pairwise(markers):
        label = LABEL.fullmatch(text, opener[1], closer[0])
        outside = text[max(0, opener[0] - 1) : opener[0]] + text[closer[1] : closer[1] + 1]
        # Next to a third marker, either of the two could be the tag.
        crowded = MARKER.match(text, closer[1]) or text.endswith("Object]", 0, opener[0])
        if label and not crowded and not SPACED_LETTER.search(outside) and not page.zone_at(opener[0]):
            yield Pair(opener, closer, label[0])


def _leading_runs(text: str, pairs: list[Pair]) -> Iterator[list[Pair]]:
    """Pairs that make up all of a line's head, up to its colon."""
    run: list[Pair] = []
    for pair in pairs:
        if run and pair.opener == run[-1].closer:
            continue
        if run and JOINER.fullmatch(text, run[-1].closer[1], pair.opener[0]):
            run.append(pair)
        else:
            run = [pair] if ITEM_START.search(text[max(0, pair.opener[0] - 80) : pair.opener[0]]) else []
        if run and COLON.match(text, pair.closer[1]):
            yield run
            run = []


def _is_name(label: str, leads: int) -> bool:
    """`leads` is how many labels head a line together with this one, or how many lines it heads."""
    unspaced = len(IN_UNSPACED_SCRIPT.findall(label))
    if not unspaced:
        return label[0].isupper() or bool(PHRASE.fullmatch(label)) or (leads > 0 and len(label) > 3)
    if label[0].isupper():
        return leads > 0 or " " in label
    numbered = re.fullmatch(rf"[{UNSPACED}]{{2,}}+(?: [A-Z\d].*|[A-Z]?\d\d++[A-Za-z\d_]*+(?:[ /].*)?)", label)
    return (leads > 0 and bool(numbered)) or (leads > 1 and unspaced >= 4)
