"""Rank the names that could fill a hole in prose. A ranking is never a fill: many such holes were no name at all."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nlargest
from math import sqrt

from opsheet.damage.holes import Span
from opsheet.damage.interfaces.functions import Function
from opsheet.damage.interfaces.matching import Match
from opsheet.damage.interfaces.vocabulary import stems, stems_of_word
from opsheet.damage.outline.model import HOLE, Block, is_word

SHOWN = 5
MAX_FUNCTIONS = 20
WINDOW = 14
NEXT_TO_HOLE = 3.0
OF_FUNCTIONS = "call function interface API phase 调 接"


class Ranking:
    def __init__(self, blocks: list[Block], matches: list[Match], declared: list[Function]) -> None:
        self.blocks = blocks
        described = list(dict.fromkeys(function for match in matches for function in match.functions))
        self.functions = (described or declared)[:MAX_FUNCTIONS]
        self.profiles: dict[str, dict[str, float]] = defaultdict(dict)
        self.priors: dict[str, float] = {}
        for function in self.functions:
            self._learn(function)
        for match in matches:
            for entry, name in zip(match.entries, match.functions[0].names, strict=True):
                self._describe(name, _description(blocks[entry.block]))
        self.spread: Counter[str] = Counter()
        for profile in self.profiles.values():
            self.spread.update(profile.keys())

    def candidates(self) -> Iterator[tuple[Span, list[str]]]:
        for block in self.blocks:
            holes = [index for index, token in enumerate(block.tokens) if token.text == HOLE]
            worded = holes and any(is_word(text) and text != "undefined" for text in block.texts)
            for index in holes:
                if worded or len(block.tokens) == 1:
                    yield block.tokens[index].span, self._in_prose(block, index) if worded else self._for_line(block)

    def _learn(self, function: Function) -> None:
        """Prose speaks most of the first parameters, and least of those that only carry scratch memory or a stream."""
        first = function is self.functions[0]
        for position, parameter in enumerate(each for each in function.prototype.parameters if each.name and each.type):
            self.priors.setdefault(parameter.name, (1.0 if first else 0.3) / sqrt(1 + position))
            self._note(parameter.name, dict.fromkeys(stems(parameter.type), 0.7))
            self._note(parameter.name, dict.fromkeys(stems(parameter.name), 1.2))
            self._describe(parameter.name, stems(function.descriptions.get(parameter.name, "")))
        self.priors.setdefault(function.name, 0.6)
        self._note(function.name, dict.fromkeys(stems(OF_FUNCTIONS), 1.5))
        self._describe(function.name, stems(function.descriptions.get(function.name, "")))

    def _describe(self, name: str, description: list[str]) -> None:
        """A description first says what a thing is, and only then speaks of other things."""
        self._note(
            name, {stem: 1 / sqrt(1 + position / 2) for position, stem in reversed(list(enumerate(description)))}
        )

    def _note(self, name: str, weights: dict[str, float]) -> None:
        if name in self.priors:
            profile = self.profiles[name]
            profile |= {stem: max(weight, profile.get(stem, 0)) for stem, weight in weights.items()}

    def _for_line(self, block: Block) -> list[str]:
        prototypes = [str(function.prototype) for function in self.functions[:SHOWN] if function.prototype.returns]
        names = [function.name for function in self.functions]
        return (prototypes + names if block.role == "item" else names + prototypes)[:SHOWN]

    def _in_prose(self, block: Block, index: int) -> list[str]:
        context = [
            (stem, weight / sqrt(self.spread[stem])) for stem, weight in _context(block, index) if self.spread[stem]
        ]

        def score(name: str) -> float:
            profile = self.profiles[name]
            return (0.5 + sum(weight * profile.get(stem, 0) for stem, weight in context)) * sqrt(self.priors[name])

        return nlargest(SHOWN, self.priors, key=score)


def _context(block: Block, index: int) -> list[tuple[str, float]]:
    """The stems between the hole and the next hole or full stop on each side, the nearer the weightier."""
    weights: dict[str, float] = {}
    for side in (block.tokens[max(0, index - WINDOW) : index][::-1], block.tokens[index + 1 : index + 1 + WINDOW]):
        for distance, token in enumerate(side, 1):
            if token.text in (".", ";", HOLE):
                break
            if distance == 1 or distance == len(side) or side[distance].text != HOLE:
                for stem in stems_of_word(token.text):
                    weights[stem] = max(weights.get(stem, 0), NEXT_TO_HOLE if distance == 1 else 1 / sqrt(distance))
    return list(weights.items())


def _description(block: Block) -> list[str]:
    """What follows an entry's name and type, but for the words next to a hole, which describe that hole."""
    texts = [token.text for token in block.tokens[:60]]
    start = max((n for n, text in enumerate(texts[:14]) if text in (":", "|") and n < len(texts) - 1), default=1)
    kept = (n for n in range(start, len(texts)) if HOLE not in texts[n - 1 : n + 2])
    return [stem for n in kept for stem in stems_of_word(texts[n])]
