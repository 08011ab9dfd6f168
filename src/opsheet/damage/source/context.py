"""Whether the text round a hole agrees with the source well enough to take the source's word for it."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from rapidfuzz import fuzz, process

from opsheet.damage.outline.model import HOLE
from opsheet.damage.source.lattice import EDITS, Step
from opsheet.damage.source.streams import BREAK, Stream, opens_block, size

WORDS_EACH_SIDE = 2
SAME_BLOCK = 0.6
NEARLY_EQUAL = 0.75
DEFINITION = 20
REACH = 100
"""How many steps, or blocks, to look in each direction."""


class Side(NamedTuple):
    """How far the page and the source agree on one side of a hole."""

    closed: bool
    """Whether that is all the way to the edge of the block."""
    words: float
    keys: int


class Agreement:
    def __init__(self, page: Stream, source: Stream, path: list[Step]) -> None:
        self.page, self.source, self.path = page, source, path
        self.partners = {step.start[0]: step.start[1] for step in path if step.move == "match"}
        self.explained = {
            i for step in path if step.move in ("match", "fill") for i in range(step.start[0], step.end[0])
        }
        # Words that stand on every other line say little about which line this is.
        counts = Counter(page.keys) | Counter(source.keys)
        self.weights = {key: size(key) / min(count, 4) for key, count in counts.items()}
        self.page_keys = set(page.keys)
        self._shares: dict[int, float | None] = {}
        self._rivalled: dict[int, bool] = {}

    @cached_property
    def overall(self) -> float:
        return self._share(range(len(self.page.keys))) or 0

    def doubt(self, number: int) -> str:
        """Why the construct of this step cannot be trusted to be what the page lost, or nothing."""
        step = self.path[number]
        vanished = step.move == "vanish"
        block = self.page.blocks[max(0, step.start[0] - 1) if vanished else step.start[0]]
        whole = step.construct and (step.construct.piece.kind in ("heading", "table", "block"))
        share, sides = self.share(block), [self._side(number, -1), self._side(number, 1)]
        if share is None and not whole and not all(side.closed for side in sides):
            return "it stands alone on the page, and not in the source"
        if whole and vanished and self._borders_on_change(number):
            return "the source has other text next to it"
        if share is None or (whole and vanished):
            return self._doubt_of_neighbours(block, step)
        if share < SAME_BLOCK:
            return "the source words this passage differently"
        if self._defines_another(step, block):
            return "the source describes something else here"
        if self._has_rival(block):
            return "another passage of the source fits as well"
        if all(closed or words >= WORDS_EACH_SIDE or (keys and share >= NEARLY_EQUAL) for closed, words, keys in sides):
            return ""
        return "the words next to it differ from the source's"

    def share(self, block: int) -> float | None:
        """How much of a block's wording the source has. None for a block with no words."""
        if block not in self._shares:
            self._shares[block] = self._share(self.page.block(block))
        return self._shares[block]

    def _share(self, indexes: range) -> float | None:
        weights = {
            index: self.weights[self.page.keys[index]] for index in indexes if self.page.keys[index] != "undefined"
        }
        total = sum(weights.values())
        return sum(weight for index, weight in weights.items() if index in self.explained) / total if total else None

    def _borders_on_change(self, number: int) -> bool:
        """Whether the nearest thing on either side, layout apart, is something that the page lacks."""
        for steps in (self.path[max(0, number - 8) : number][::-1], self.path[number + 1 : number + 9]):
            moves = (step.move for step in steps if step.move != "match" or self.page.keys[step.start[0]] != BREAK)
            if next((move for move in moves if move not in ("layout", "vanish")), "") in EDITS:
                return True
        return False

    def _defines_another(self, step: Step, block: int) -> bool:
        """Entries are much alike, so one word of a definition may be all that tells a new parameter from an old one."""
        keys, index = self.page.keys, step.start[0]
        if not step.construct or step.construct.piece.kind != "code" or not opens_block(self.page, index):
            return False
        head = list(takewhile(lambda i: keys[i] not in (".", BREAK), range(index + 1, index + DEFINITION)))
        changed = [keys[i] for i in head if i not in self.explained and size(keys[i])]
        named = step.construct.piece.text.lower() in (keys[i] for i in self.page.block(block))
        return not named and any(word.isalpha() for word in changed)

    def _side(self, number: int, direction: int) -> Side:
        words, keys = 0.0, 0
        for index in range(number + direction, max(-1, min(len(self.path), number + REACH * direction)), direction):
            step = self.path[index]
            if step.move == "edit" or words >= WORDS_EACH_SIDE:
                break
            if step.move == "match" and self.page.keys[step.start[0]] == BREAK:
                return Side(True, words, keys)
            if step.move == "match":
                words, keys = words + size(self.page.keys[step.start[0]]), keys + 1
        return Side(False, words, keys)

    def _doubt_of_neighbours(self, block: int, step: Step) -> str:
        """A block with no words of its own is known by the nearest blocks that have some."""
        after = self._holds(range(block + 1, len(self.page.starts) - 1))
        before = self._holds(range(block, -1, -1))
        agrees = False not in (before, after) and (before or after)
        if step.construct and step.construct.piece.kind == "heading":
            # A heading belongs to what follows it. If the page has none of that, the section may be a new one.
            agrees = after or (agrees and not any(map(size, self.source.keys[step.end[1] : step.end[1] + 3])))
        return "" if agrees else "the text round it differs from the source's"

    def _holds(self, blocks: range) -> bool | None:
        """Whether the first block with words agrees, with no hole unexplained before it. None at the page's edge."""
        for block in blocks[:REACH]:
            if (share := self.share(block)) is not None:
                return share >= SAME_BLOCK and not self._has_rival(block)
            if any(self.page.keys[i] == HOLE and i not in self.explained for i in self.page.block(block)):
                return False
        return None if len(blocks) <= REACH else False

    def _has_rival(self, block: int) -> bool:
        """Alignment keeps the order, so it pairs two lines wrongly when the other release swapped them."""
        if block not in self._rivalled:
            indexes = self.page.block(block)
            paired = Counter(self.source.blocks[self.partners[i]] for i in indexes if i in self.partners)
            self._rivalled[block] = len(paired) == 1 and self._fits_elsewhere(self.page_wording[block], *paired)
        return self._rivalled[block]

    def _fits_elsewhere(self, wording: list[str], partner: int) -> bool:
        score = fuzz.ratio(wording[:200], self.source_wording[partner][:200])
        near = range(max(0, partner - REACH), min(len(self.source_wording), partner + REACH))
        others = (self.source_wording[n][:200] for n in near if self.source_wording[n] != self.source_wording[partner])
        return score < 100 and bool(process.extractOne(wording[:200], others, scorer=fuzz.ratio, score_cutoff=score))

    @cached_property
    def page_wording(self) -> list[list[str]]:
        return _wording(self.page, ())

    @cached_property
    def source_wording(self) -> list[list[str]]:
        """Without the constructs of the kinds that the page has lost."""
        lost = {step.construct.piece.kind for step in self.path if step.construct} - {"tag"}
        seen = set(self.partners.values())
        jumps = (
            range(start, jump.end) for start, jump in self.source.jumps.items() if jump.construct.piece.kind in lost
        )
        return _wording(self.source, (index for indexes in jumps for index in indexes if index not in seen))


def _wording(stream: Stream, left_out: Iterable[int]) -> list[list[str]]:
    skipped = set(left_out)
    return [
        [stream.keys[index] for index in stream.block(block) if size(stream.keys[index]) and index not in skipped]
        for block in range(len(stream.starts) - 1)
    ]
