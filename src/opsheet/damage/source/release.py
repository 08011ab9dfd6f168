"""What shows a source to be of another release, and the facts that must then stay out of the page."""

import re
from collections import Counter

from opsheet.damage.holes import Piece
from opsheet.damage.outline.model import HOLE, words_of
from opsheet.damage.source.lattice import AS_MARKER, EDITS, OMITTED, Step
from opsheet.damage.source.streams import BREAK, OPENER, Stream, opens_block, size

# Releases change dtypes, product numbers, versions and limits more often than they change words.
DESIGNATION = re.compile(r"[A-Z_]++\d[A-Z\d_]*+|(?i:b?float|u?int|complex|fp|bf)\d++(?:_e\w++)?|v\d++")
NUMBER = re.compile(r"\d\w*+")
DECLARED_NAME = re.compile(r"(?<=[\w*&>][ *&])(\w++)(?=\s*+[,)])")


def differs(page: Stream, source: Stream, path: list[Step]) -> bool:
    """What only the page has, before or after all that they share, is a site's menus and no sign of a release."""
    shared = [
        number
        for number, step in enumerate(path)
        if step.construct or (step.move == "match" and size(page.keys[step.start[0]]))
    ]
    within = path[min(shared, default=0) : max(shared, default=len(path))]
    return HOLE in _removed(page, path) or any(map(size, _added(source, path) | _removed(page, within)))


class Release:
    """`trusted` are the steps of the path whose context agrees."""

    def __init__(self, page: Stream, source: Stream, path: list[Step], trusted: list[Step]) -> None:
        pieces = [step.construct.piece for step in trusted if step.construct and step.move == "fill"]
        self.fates = Counter(piece.kind for piece in pieces)
        self.shown = set(page.keys)
        self.known = self.shown | {piece.text.lower() for piece in pieces if piece.kind in ("code", "heading")}
        self.news = {key for key in _added(source, path) - self.known if size(key) == 1}
        paired = [*trusted, *(step for step in path if step.move == "match")]
        ours = {step.start[0] for step in paired if step.move != "vanish"}
        # A name that survived is matched word by word, from the key after its OPENER.
        theirs = {index for step in paired for index in range(step.start[1] - 1, step.end[1])}
        self.reshaped = _has_loose_entry(page, ours) or _has_loose_entry(source, theirs)

    def doubt(self, step: Step) -> str:
        """Why this construct may hold something that the page never said, or nothing."""
        assert step.construct
        piece = step.construct.piece
        if piece.kind == "tag":
            return ""
        if step.cost >= OMITTED and AS_MARKER[piece.kind] >= OMITTED and self.fates[piece.kind] < 2:
            return f"nothing else shows that this page lost a {piece.kind}"
        if self.reshaped and _declared_names(piece):
            return "the source is of another release, which lists other parameters"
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
        # A row or a parameter may be new as a whole, so the page must know each of them.
        subjects = [word for row in piece.rows[1:] for word in words_of(row[0])] + _declared_names(piece)
        return unconfirmed + [word for word in subjects if word.lower() not in self.known]


def _added(source: Stream, path: list[Step]) -> set[str]:
    return {key for step in path if step.move in EDITS for key in source.keys[step.start[1] : step.end[1]]}


def _removed(page: Stream, path: list[Step]) -> set[str]:
    return {key for step in path if step.move in EDITS for key in page.keys[step.start[0] : step.end[0]]}


def _declared_names(piece: Piece) -> list[str]:
    return DECLARED_NAME.findall(piece.text) if piece.kind in ("code", "block") and "(" in piece.text else []


def _has_loose_entry(stream: Stream, paired: set[int]) -> bool:
    """Whether a block opens with a name, as a parameter's entry does, that the other side has no partner for."""
    names = {start: jump.end for start, jump in stream.jumps.items() if jump.construct.piece.kind == "code"}
    names |= {index: index + 1 for index, key in enumerate(stream.keys) if key == HOLE}
    loose = (
        start for start, end in names.items() if start not in paired and stream.keys[end] not in (BREAK, OPENER, HOLE)
    )
    return any(opens_block(stream, start) for start in loose)
