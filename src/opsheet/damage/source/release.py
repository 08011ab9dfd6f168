"""What shows a source to be of another release, and the facts that must then stay out of the page."""

import re
from collections import Counter

from opsheet.damage.holes import Piece
from opsheet.damage.outline.model import HOLE, words_of
from opsheet.damage.source.lattice import AS_MARKER, OMITTED, Step
from opsheet.damage.source.streams import OPENER, Stream, size

# Releases change dtypes, product numbers, versions and limits more often than they change words.
DESIGNATION = re.compile(r"[A-Z_]++\d[A-Z\d_]*+|(?i:b?float|u?int|complex|fp|bf)\d++(?:_e\w++)?|v\d++")
NUMBER = re.compile(r"\d\w*+")


class Release:
    def __init__(self, page: Stream, source: Stream, path: list[Step]) -> None:
        edits = [step for step in path if step.move in ("edit", "added block")]
        added = {source.keys[j] for step in edits for j in range(step.start[1], step.end[1])}
        removed = {page.keys[i] for step in edits for i in range(step.start[0], step.end[0])}
        self.differs = HOLE in removed or any(map(size, (added | removed) - {OPENER}))
        pieces = [step.construct.piece for step in path if step.construct and step.move == "fill"]
        self.fates = Counter(piece.kind for piece in pieces)
        names = {piece.text.lower() for piece in pieces if piece.kind in ("code", "heading")}
        self.shown = set(page.keys)
        self.known = self.shown | names
        self.news = {key for key in added - self.known if size(key) == 1}

    def doubt(self, step: Step) -> str:
        """Why this construct may hold something that the page never said, or nothing."""
        assert step.construct
        piece = step.construct.piece
        if not self.differs or piece.kind == "tag":
            return ""
        if step.cost >= OMITTED and AS_MARKER[piece.kind] >= OMITTED and self.fates[piece.kind] < 2:
            return f"nothing else shows that this page lost a {piece.kind}"
        word = next(iter(self._unconfirmed(piece)), None)
        return f"the source is of another release, and the page does not confirm `{word}`" if word else ""

    def _unconfirmed(self, piece: Piece) -> list[str]:
        words = words_of(piece.text)
        facts = [word for word in words if DESIGNATION.fullmatch(word) and piece.kind != "heading"]
        if piece.kind in ("code", "table"):
            facts += filter(NUMBER.fullmatch, words)
        unconfirmed = [word for word in facts if word.lower() not in self.shown]
        if piece.kind in ("code", "table", "block"):
            unconfirmed += [word for word in words if word.lower() in self.news]
        # A row may be new as a whole, so the page must know what each row is about.
        subjects = [word for row in piece.rows[1:] for word in words_of(row[0])]
        return unconfirmed + [word for word in subjects if word.lower() not in self.known]
