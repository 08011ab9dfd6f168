"""Repair one page from whatever evidence is given."""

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
from opsheet.damage.source.fills import Comparison, Source
from opsheet.damage.trail import Trail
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
    remaining: list[Hole]
    """The unresolved holes that a second run would find, with their places in `after`."""

    @property
    def unresolved(self) -> list[Hole]:
        return [hole for hole in self.holes if hole.status == "unresolved"]


def repair(page: Page, clues: Clues) -> Repaired:
    """Fills can be context for other fills, so rounds go on until one changes nothing, as a second run then does."""
    current, trail = page, Trail()
    # Kept from round to round: a fill can pair up with a stray backtick, and so hide a marker from later ones.
    holes: dict[Span, Hole] = {}
    for number in range(MAX_ROUNDS + 1):
        signs = damage_in(current, certain_only=clues.source is None)
        found = Proposals(undo(current, signs) | (dict(clues.answers) if number == 0 else {}))
        written = write_fills(current, found.fills)
        if signs and not written:
            found = _propose(current, signs, clues)
            written = write_fills(current, found.fills)
        if number == MAX_ROUNDS:
            written = {}
        latest = _holes(current, signs, found, written)
        for span, hole in latest.items():
            origin = trail.back(span)
            holes[origin] = hole._replace(place=page.place(*origin))
        if not written:
            break
        current = current.spliced(written)
        trail.add(written)
    return Repaired(page, current, sorted(holes.values()), list(latest.values()))


def _holes(page: Page, signs: list[Sign], found: Proposals, written: Mapping[Span, str]) -> dict[Span, Hole]:
    kinds = {sign.span: sign.kind for sign in signs if sign.certain}
    holes = {}
    for span in kinds | dict(written):
        place, kind = page.place(*span), kinds.get(span, "trace")
        if span in written:
            piece, evidence, status = found.fills[span]
            text = piece.markdown if piece.kind == "heading" and piece.markdown else piece.text
            holes[span] = Hole(place, kind, status, text, evidence)
        else:
            candidates = tuple(dict.fromkeys(found.candidates.get(span, ())))[:SHOWN]
            doubt = "its fill cannot stand in this markup" if span in found.fills else found.doubts.get(span, "")
            holes[span] = Hole(place, kind, "unresolved", "", doubt, candidates)
    return holes


def _propose(page: Page, signs: list[Sign], clues: Clues) -> Proposals:
    markers = [sign.span for sign in signs if sign.kind == "marker" and sign.certain]
    found = Proposals()
    if clues.source or (clues.declarations and markers):
        outline = outline_of(page, markers)
        if clues.source and not {"marker", "trace"} <= allowed_kinds(page):
            found = Comparison(page, outline, signs, clues.source).proposals()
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
