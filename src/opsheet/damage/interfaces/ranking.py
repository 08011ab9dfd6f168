"""Rank the names that could fill a hole in prose. A ranking is never a fill: many such holes were no name at all."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nlargest
from math import sqrt

from opsheet.damage.holes import Span
from opsheet.damage.interfaces.entries import Entry
from opsheet.damage.interfaces.functions import Function
from opsheet.damage.interfaces.matching import Match
from opsheet.damage.interfaces.vocabulary import stems, stems_of_word
from opsheet.damage.outline.model import HOLE, Block, is_word

SHOWN = 5
MAX_FUNCTIONS = 20
MAX_PARAMETERS = 60
WINDOW = 14
NEXT_TO_HOLE = 3.0
OF_FUNCTIONS = "call function interface API phase 调 接"


Profile = dict[str, float]


class Ranking:
    def __init__(self, blocks: list[Block], matches: list[Match], declared: list[Function]) -> None:
        self.blocks, self.matches = blocks, matches
        described = list(dict.fromkeys(function for match in matches for function in match.functions))
        self.functions = (described or declared)[:MAX_FUNCTIONS]
        self.declared: dict[str, Profile] = defaultdict(dict)
        self.priors: dict[str, float] = {}
        for function in self.functions:
            self._learn(function)
        self.owners = {entry.block: names[0] for entry, names in _by_position(matches) if names}
        self.profiles = {name: dict(self.declared[name]) for name in self.priors}
        for block, name in self.owners.items():
            _merge(self.profiles.get(name, {}), _fading(_description(blocks[block])))
        self.spread = Counter(stem for profile in self.profiles.values() for stem in profile)

    def candidates(self, guesses: list[Match]) -> Iterator[tuple[Span, list[str]]]:
        """A hole can come twice: an entry's name first by its position, and then by the words round it."""
        yield from ((entry.name.span, names) for entry, names in _by_position([*self.matches, *guesses]))
        for number, block in enumerate(self.blocks):
            holes = [index for index, token in enumerate(block.tokens) if token.text == HOLE]
            if holes and any(is_word(text) and text != "undefined" for text in block.texts):
                yield from ((block.tokens[index].span, self._in_prose(number, index)) for index in holes)
            elif len(block.tokens) == len(holes) == 1:
                yield block.tokens[0].span, self._for_line(block)

    def _learn(self, function: Function) -> None:
        """Prose speaks most of the first parameters, and least of those that only carry scratch memory or a stream."""
        first = function is self.functions[0]
        named = [each for each in function.prototype.parameters if each.name and each.type]
        for position, parameter in enumerate(named[:MAX_PARAMETERS]):
            self.priors.setdefault(parameter.name, (1.0 if first else 0.3) / sqrt(1 + position))
            _merge(self.declared[parameter.name], dict.fromkeys(stems(parameter.type), 0.7))
            _merge(self.declared[parameter.name], dict.fromkeys(stems(parameter.name), 1.2))
        self.priors.setdefault(function.name, 0.6)
        _merge(self.declared[function.name], dict.fromkeys(stems(OF_FUNCTIONS), 1.5))
        for name, description in function.descriptions.items():
            _merge(self.declared[name], _fading(stems(description)))

    def _for_line(self, block: Block) -> list[str]:
        prototypes = [str(function.prototype) for function in self.functions[:SHOWN] if function.prototype.returns]
        names = [function.name for function in self.functions]
        return (prototypes + names if block.role == "item" else names + prototypes)[:SHOWN]

    def _in_prose(self, number: int, index: int) -> list[str]:
        near = _context(self.blocks[number], index)
        context = [(stem, weight / sqrt(self.spread[stem])) for stem, weight in near if self.spread[stem]]

        def score(name: str) -> float:
            # The words of an entry always fit that entry's own parameter, which shows nothing.
            profile = (self.declared if self.owners.get(number) == name else self.profiles)[name]
            return (0.5 + sum(weight * profile.get(stem, 0) for stem, weight in context)) * sqrt(self.priors[name])

        return nlargest(SHOWN, self.priors, key=score)


def _by_position(matches: list[Match]) -> Iterator[tuple[Entry, list[str]]]:
    for match in matches:
        listed = [function.names for function in match.functions[:SHOWN]]
        for position, entry in enumerate(match.entries):
            yield entry, [names[position] for names in listed if names[position]]


def _fading(description: list[str]) -> Profile:
    """A description first says what a thing is, and only then speaks of other things."""
    return {stem: 1 / sqrt(1 + position / 2) for position, stem in reversed(list(enumerate(description)))}


def _merge(profile: Profile, more: Profile) -> None:
    profile |= {stem: max(weight, profile.get(stem, 0)) for stem, weight in more.items()}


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
