"""The fills that a source proposes."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from opsheet.damage.holes import Fill, Piece, Proposals, Span
from opsheet.damage.outline import outline_of
from opsheet.damage.outline.model import HOLE, Construct, Outline
from opsheet.damage.page import Page
from opsheet.damage.signs import MARKER, Sign
from opsheet.damage.source.context import Agreement
from opsheet.damage.source.gaps import block_gap, inline_gap
from opsheet.damage.source.lattice import Alignment, Lattice, Step
from opsheet.damage.source.release import Release, differs
from opsheet.damage.source.streams import BREAK, OPENER, Stream, stream_of

SAME_PAGE = 0.5
SAME_SUBJECT = 0.85
LOST_TARGET = re.compile(rf"""(?<=href=["']){MARKER.pattern}(?=["'][^<>]*+>\Z)""")
RAISED_OR_LOWERED = re.compile(r"<(su[bp])>[^<>\n]++</\1>")


class Source:
    def __init__(self, page: Page) -> None:
        self.page = page
        outline = outline_of(page)
        self.stream, self.headings = stream_of(outline, with_constructs=True), _headings(outline)
        self.title = next((piece.text for _, _, piece in outline.constructs if piece.kind == "heading"), "")


class Comparison:
    def __init__(self, page: Page, outline: Outline, signs: list[Sign], source: Source) -> None:
        self.page, self.source = page, source
        self.stream = stream_of(outline, with_constructs=False)
        self.lattice = Lattice(self.stream, source.stream, 2 * _headings(outline) > source.headings)
        self.alignment = self.lattice.align()
        self.agreement = Agreement(self.stream, source.stream, self.alignment.path)
        self.differs = differs(self.stream, source.stream, self.alignment.path)
        self.losses = {step: self._doubt(n) for n, step in enumerate(self.alignment.path) if step.construct}
        trusted = [step for step, doubt in self.losses.items() if not doubt]
        self.release = Release(self.stream, source.stream, self.alignment.path, trusted) if self.differs else None
        self.broken = any(sign.kind in ("marker", "undefined") for sign in signs)
        self.signed = {offset for sign in signs for offset in range(sign.start, sign.end + 1) if sign.kind != "marker"}
        self.surviving = {piece.kind for _, _, piece in outline.constructs if _survives(piece)}
        self.found = Proposals()

    def proposals(self) -> Proposals:
        for step, doubt in sorted(self.losses.items(), key=lambda loss: loss[0].move == "vanish"):
            self._judge(step, self.alignment, doubt)
        if self.differs and self.agreement.overall >= SAME_PAGE:
            for alignment in self._moved_blocks():
                for step in alignment.path:
                    if step.move == "fill":
                        self._judge(step, alignment, "")
        self.found.fills |= _meaningful_tags(self.page, self.found.fills)
        return self.found

    def _doubt(self, number: int) -> str:
        if self.agreement.overall < SAME_PAGE:
            return f"the source has only {self.agreement.overall:.0%} of this page's wording"
        return self.agreement.doubt(number) if self.differs else ""

    def _names_the_source(self, piece: Piece) -> bool:
        """Siblings' pages share most of their words. What sets them apart is their title, and what repeats it."""
        title = self.source.title
        return bool(title) and title.lower() in piece.text.lower() and title.lower() not in self.agreement.page_keys

    def _doubt_of_content(self, step: Step, piece: Piece) -> str:
        if self.agreement.overall < SAME_SUBJECT and self._names_the_source(piece):
            return f"with {self.agreement.overall:.0%} of this page's wording, the source may be a sibling's page"
        if self.release and (doubt := self.release.doubt(step)):
            return doubt
        return "the source is damaged here too" if MARKER.search(piece.text) else ""

    def _judge(self, step: Step, alignment: Alignment, doubt: str) -> None:
        assert step.construct
        index, piece = step.start[0], step.construct.piece
        doubt = doubt or self._doubt_of_content(step, piece)
        if step.move == "vanish":
            if not doubt:
                self._restore_vanished(step, step.construct)
            return
        span, readings = self.stream.tokens[index].span, alignment.readings[index]
        self.found.candidates[span] = [text for text in readings if text and not MARKER.search(text)]
        if doubt or len(readings) > 1:
            self.found.doubts[span] = doubt or "the source fits in more than one way"
        elif self.stream.keys[index] == HOLE or self._was_lost(piece, span[0]):
            self._fill(step, step.construct, span)

    def _fill(self, step: Step, construct: Construct, span: Span) -> None:
        piece = construct.piece
        evidence = f"line {self.source.page.position(construct.start)[0]} of {self.source.page.path}"
        self.found.fills[span] = Fill(piece, evidence, "dropped" if piece.kind == "tag" else "restored")
        if step.end[0] - step.start[0] > 1:
            undefined = self.stream.tokens[step.end[0] - 1]
            self.found.fills[undefined.span] = Fill(Piece("table end", rows=piece.rows), evidence)
        if piece.kind == "link" and (target := LOST_TARGET.search(self.page.text, max(0, span[0] - 200), span[0])):
            self.found.fills[target.span()] = Fill(Piece("link", piece.url, url=piece.url), evidence)

    def _was_lost(self, piece: Piece, offset: int) -> bool:
        """With no marker to show for it, a loss needs a trace, or a broken page that has nothing left of its kind."""
        return offset in self.signed or (self.broken and piece.kind not in self.surviving)

    def _restore_vanished(self, step: Step, construct: Construct) -> None:
        index, keys, piece = step.start[0], self.stream.keys, construct.piece
        if not 0 < index < len(keys) or not piece.text or self._next_to_open_hole(index):
            return
        if not _is_whole_block(self.source.stream, step) or keys[index - 1] == keys[index] == BREAK:
            offset, piece = inline_gap(self.page, self.stream, index, self.source.page, construct)
            lost = self._was_lost(piece, offset)
        else:
            offset, piece = block_gap(self.page, self.stream, index), piece._replace(alone=True)
            between = BREAK in keys[index - 1 : index + 1]
            lost = between and self._was_lost(piece, -1) and (not self.differs or self._has_room(index, offset, piece))
        if lost and not self.page.zone_at(offset) and (offset, offset) not in self.found.fills:
            self._fill(step, construct._replace(piece=piece), (offset, offset))

    def _has_room(self, index: int, offset: int, piece: Piece) -> bool:
        """Another release may have added the block, unless the page announces one, or kept its blank lines."""
        announced = {":", HOLE}.intersection(self.stream.keys[max(0, index - 2) : index])
        return piece.kind == "block" and bool(announced or self.page.text.endswith("\n\n", 0, offset))

    def _next_to_open_hole(self, index: int) -> bool:
        """That hole may be the very construct that seems to have vanished."""
        near = self.stream.tokens[max(0, index - 2) : index + 2]
        return any(token.text == HOLE and token.span not in self.found.fills for token in near)

    def _moved_blocks(self) -> Iterator[Alignment]:
        """Blocks that the other release moved: the same words, which stand once on each side."""
        ours, theirs = _unique(self.agreement.page_wording), _unique(self.agreement.source_wording)
        for wording in sorted(ours.keys() & theirs.keys()):
            keys, other = self.stream.block(ours[wording]), self.source.stream.block(theirs[wording])
            holes = [self.stream.tokens[index].span for index in keys if self.stream.keys[index] == HOLE]
            if holes and not any(span in self.found.fills for span in holes):
                alignment = self.lattice.between((keys.start, other.start), (keys.stop, other.stop))
                if all(step.move != "edit" for step in alignment.path):
                    yield alignment


def _meaningful_tags(page: Page, fills: dict[Span, Fill]) -> dict[Span, Fill]:
    """Dropping `<sup>` would turn 2 to the 3 into 23. A pair goes back only whole, so that the markup stays valid."""
    tags = sorted((span, fill) for span, fill in fills.items() if fill.piece.kind == "tag")
    restored: dict[Span, Fill] = {}
    for pair in pairwise(tags):
        ((_, start), opener), ((end, _), closer) = pair
        written = opener.piece.markdown + page.text[start:end] + closer.piece.markdown
        if RAISED_OR_LOWERED.fullmatch(written) and not page.zone_at(start):
            restored |= {span: Fill(Piece("verbatim", tag.markdown, tag.markdown), why) for span, (tag, why, _) in pair}
    return restored


def _survives(piece: Piece) -> bool:
    return not piece.url.startswith("#") and piece.text != "undefined" and not MARKER.search(piece.text + piece.url)


def _headings(outline: Outline) -> int:
    return sum(block.role == "heading" and HOLE not in block.texts for block in outline.blocks)


def _unique(wordings: list[list[str]]) -> dict[str, int]:
    joined = [" ".join(words) for words in wordings]
    counts = Counter(joined)
    return {text: number for number, text in enumerate(joined) if counts[text] == 1 and len(wordings[number]) >= 3}


def _is_whole_block(source: Stream, step: Step) -> bool:
    start, end = step.start[1], step.end[1]
    sides = source.keys[max(0, start - 10) : start][::-1], source.keys[end : end + 10]
    alone = all(next((key for key in side if key != OPENER), BREAK) == BREAK for side in sides)
    return alone or source.jumps[start].construct.piece.kind == "block"
