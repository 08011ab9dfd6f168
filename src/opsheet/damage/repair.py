"""Repair one page from whatever evidence is given."""

from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from opsheet.damage.holes import Fill, Hole, Proposals, Span
from opsheet.damage.interfaces.fills import from_interfaces, inferred_title
from opsheet.damage.interfaces.matching import Declarations, match_lists
from opsheet.damage.interfaces.ranking import SHOWN, Ranking
from opsheet.damage.labels import drop_tag_pairs
from opsheet.damage.outline import outline_of
from opsheet.damage.outline.model import Block, words_of
from opsheet.damage.page import Page
from opsheet.damage.reversal import undo
from opsheet.damage.scan import allowed_kinds, damage_in
from opsheet.damage.signs import Sign
from opsheet.damage.source.fills import Source, from_source
from opsheet.damage.writing import write_fills

MAX_ROUNDS = 10


@dataclass
class Clues:
    declarations: Declarations | None = None
    source: Source | None = None
    answers: Mapping[Span, Fill] = field(default_factory=dict)


class Repaired(NamedTuple):
    before: Page
    after: Page
    holes: list[Hole]

    @property
    def unresolved(self) -> list[Hole]:
        return [hole for hole in self.holes if hole.status == "unresolved"]


def repair(page: Page, clues: Clues) -> Repaired:
    """Fills can be context for other fills, so rounds go on until one changes nothing, as a second run then does."""
    current, trail = page, _Trail()
    holes: list[Hole] = []
    for number in range(MAX_ROUNDS + 1):
        signs = damage_in(current, certain_only=clues.source is None)
        found = Proposals(undo(current, signs) | (dict(clues.answers) if number == 0 else {}))
        if not write_fills(current, found.fills) and signs:
            found = _propose(current, signs, clues)
        written = write_fills(current, found.fills) if number < MAX_ROUNDS else {}
        if not written:
            break
        kinds = {(sign.start, sign.end): sign.kind for sign in signs}
        for span in written:
            piece, evidence, status = found.fills[span]
            text = piece.markdown if piece.kind == "heading" and piece.markdown else piece.text
            holes.append(Hole(page.place(*trail.back(span)), kinds.get(span, "trace"), status, text, evidence))
        current = current.spliced(written)
        trail.add(written)
    for sign in filter(lambda sign: sign.certain, signs):
        span = sign.start, sign.end
        candidates = tuple(dict.fromkeys(found.candidates.get(span, ())))[:SHOWN]
        holes.append(
            Hole(page.place(*trail.back(span)), sign.kind, "unresolved", "", found.doubts.get(span, ""), candidates)
        )
    return Repaired(page, current, sorted(holes))


def _propose(page: Page, signs: list[Sign], clues: Clues) -> Proposals:
    markers = [(sign.start, sign.end) for sign in signs if sign.kind == "marker" and sign.certain]
    found = Proposals()
    if clues.source or (clues.declarations and markers):
        outline = outline_of(page, markers)
        if clues.source and not {"marker", "trace"} <= allowed_kinds(page):
            found = from_source(page, outline, signs, clues.source)
        if clues.declarations and markers:
            _add_declared(found, outline.blocks, clues.declarations)
    found.fills = _unless_read_otherwise(drop_tag_pairs(page, markers), found) | found.fills
    return found


def _add_declared(found: Proposals, blocks: list[Block], declarations: Declarations) -> None:
    matches, guesses, whole = match_lists(blocks, declarations)
    for span, fill in from_interfaces(blocks, matches, whole).items():
        other = found.fills.setdefault(span, fill)
        if fill.piece.kind == "code" and _contradicts(other.piece.text, fill.piece.text):
            del found.fills[span]
            found.candidates[span] = [fill.piece.text, other.piece.text]
            found.doubts[span] = f"two answers: {fill.evidence}, but see {other.evidence}"
    title = inferred_title(blocks, matches) if whole else {}
    found.fills |= {span: fill for span, fill in title.items() if not found.candidates.get(span)}
    if found.fills:
        return  # Another round follows, and only the last one's candidates are reported.
    for entry in (entry for guess in guesses for entry in guess.entries):
        found.doubts.setdefault(entry.name.span, "no one prototype has this list's whole sequence of types")
    for span, names in Ranking(blocks, matches, declarations.functions).candidates(guesses):
        found.candidates.setdefault(span, []).extend(names)


def _contradicts(source: str, declared: str) -> bool:
    """A source may add an export macro to a prototype, or leave out `const`."""
    return source.count(",") != declared.count(",") or not set(words_of(declared)) <= {*words_of(source), "const"}


def _unless_read_otherwise(drops: dict[Span, Fill], found: Proposals) -> dict[Span, Fill]:
    """A pair is no pair of tags if better evidence has words for either half."""
    spans = list(drops)
    pairs = zip(spans[::2], spans[1::2], strict=True)
    worded = {span for span, fill in found.fills.items() if fill.piece.text}
    return {span: drops[span] for pair in pairs if not worded.intersection(pair) for span in pair}


class _Trail:
    """Takes offsets in the page of the latest round back to the page as it was given."""

    def __init__(self) -> None:
        self.rounds: list[list[tuple[int, int, Span]]] = []

    def add(self, written: Mapping[Span, str]) -> None:
        edits, shift = [], 0
        for (start, end), text in sorted(written.items()):
            edits.append((start + shift, start + shift + len(text), (start, end)))
            shift += len(text) - (end - start)
        self.rounds.append(edits)

    def back(self, span: Span) -> Span:
        start = span[0]
        for edits in reversed(self.rounds):
            if index := bisect_right(edits, start, key=lambda edit: edit[0]):
                _, new_end, (old_start, old_end) = edits[index - 1]
                start = old_start if start < new_end else old_end + start - new_end
        return start, start + span[1] - span[0]
