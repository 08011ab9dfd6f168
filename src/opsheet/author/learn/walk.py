"""Gather calls around one that works, by changing together the numbers that have to change together."""

import math
from collections.abc import Iterator
from itertools import combinations, islice

from opsheet.author.learn.probe import Probe, Seen
from opsheet.cases.case import Plain
from opsheet.cases.edits import Slot, put, slots

Move = tuple[Slot, ...]

GROUPS_TRIED = 600
MENDING = 50
MAX_MOVES, MAX_PAIRS = 24, 28
USUAL_SIZE = 30_000
UNITS = (2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 12, 16)
LARGE = (37, 130, 521, 2053, 8209, 33_001, 131_101)
# A call past either of these is not made larger.
LARGE_SIZE, LARGE_SECONDS = 400_000, 0.005


class Walk:
    def __init__(self, probe: Probe, call: Plain, numeric: list[str]) -> None:
        self.probe, self.numeric, self.random = probe, numeric, probe.random
        self.places = [slot for slot, _ in slots(call, numeric)]
        self.found: list[Seen] = [probe(call)]
        self.room = max(USUAL_SIZE, 2 * self.found[0].size)
        self.moves: list[Move] = []
        self._find_moves()
        self.mendable = [*self._find_mendable()]
        """Pairs of a size and the extent that can make up for a change in it."""

    def wander(self, steps: int) -> None:
        """Keeps clear of extents of 1, with which unequal shapes broadcast."""
        random = self.random
        for step in range(steps if self.moves else 0):
            if self.mendable and not step % 4:
                self._mend(random.choice(self.found[-20:]).plain, *random.choice(self.mendable))
            start = random.choice(self.found[-8:] if random.random() < 0.7 else self.found)
            move, roll = random.choice(self.moves), random.random()
            if roll < 0.2:
                move = tuple(dict.fromkeys([*move, *random.choice([*self.moves, *zip(self.places)])]))
            plain = self._stepped(start.plain, move)
            extents = [n for slot, n in slots(plain, self.probe.inputs) if slot in move]
            if min(extents, default=2) > 1 and self._keep(plain) and self._is_new(move):
                self.moves.append(move)

    def _is_new(self, move: Move) -> bool:
        """Whether a move is short, and more than a known group with something added."""
        extends = any({*known} < {*move} for known in self.moves if len(known) > 1)
        return move not in self.moves and len(move) < 5 and not extends

    def most_varied(self) -> Plain:
        """The call in which the fewest numbers are equal by chance."""
        best = self.found[0].plain
        for move in self.moves * 2:
            offers = (self._stepped(best, move) for _ in range(12))
            better = (each for each in offers if self._variety(each) > self._variety(best))
            best = next((each for each in better if self._keep(each)), best)
        return best

    def _variety(self, plain: Plain) -> tuple[int, ...]:
        extents = [n for _, n in slots(plain, self.probe.inputs)]
        return -extents.count(1), -extents.count(2), len({*extents})

    def stretch(self, starts: list[Seen], numbers: list[int]) -> None:
        """Make each number large in turn: a rule that is right on small extents may be wrong past a threshold."""
        sizes = sorted({*LARGE, *numbers, *(n + step for n in numbers for step in (-1, 1))})
        for start in starts:
            values = dict(slots(start.plain, self.numeric))
            for move in (move for move in self._least_moves() if all(slot in values for slot in move)):
                unit = math.gcd(*(values[slot] for slot in move)) or 1
                for size in sizes:
                    exact = self.probe(self._scaled(start.plain, move, size, unit))
                    is_enough = exact.works or exact.seconds > LARGE_SECONDS
                    seen = exact if is_enough else self.probe(self._scaled(start.plain, move, size // unit + 1, 1))
                    if self._is_heavy(seen):
                        break

    def stretch_pairs(self, start: Seen, numbers: list[int]) -> None:
        """A branch may need two extents to be large at once."""
        values = dict(slots(start.plain, self.numeric))
        # Large arguments together, such as a window and its padding, can make a kernel take minutes.
        moves = [move for move in self._least_moves() if all(slot in values and len(slot) > 1 for slot in move)]
        for pair in islice(combinations(moves, 2), MAX_PAIRS):
            for size in sorted({*LARGE[:3], *(n + 1 for n in numbers)}):
                plain = start.plain
                for move in pair:
                    plain = self._scaled(plain, move, size // max(1, min(values[slot] for slot in move)) + 1, 1)
                if self.probe.size(plain) > LARGE_SIZE or self._is_heavy(self.probe(plain)):
                    break

    def _least_moves(self) -> list[Move]:
        """Those that are more than other moves put together."""
        alone = {move[0] for move in self.moves if len(move) == 1}
        return [move for move in self.moves if len(move) == 1 or not {*move} <= alone][:MAX_MOVES]

    def _is_heavy(self, seen: Seen) -> bool:
        weight = max(seen.size + 100 * len(seen.shapes), self.probe.size(seen.plain))
        return weight > LARGE_SIZE or seen.seconds > LARGE_SECONDS

    def nudge(self, starts: list[Seen], least: dict[str, int]) -> None:
        """Change one number alone, to find the edges of what works."""
        for start in starts:
            if places := list(slots(start.plain, self.numeric)):
                (slot, old), other = self.random.choice(places), self.random.choice(places)[1]
                new = self.random.choice((1, 1, 2, old + 1, old - 1, other, other + 1, other - 1, 2 * old, 0))
                if self.probe.size(plain := put(start.plain, slot, max(new, least.get(slot[0], 1)))) < self.room:
                    self.probe(plain)

    def _keep(self, plain: Plain) -> bool:
        if self.probe.size(plain) > self.room or not (seen := self.probe(plain)).works:
            return False
        if seen.size <= 2 * self.room:
            self.found.append(seen)
        return True

    def _scaled(self, plain: Plain, move: Move, times: int, over: int) -> Plain:
        for slot, old in slots(plain, self.numeric):
            plain = put(plain, slot, old * times // over if old > 0 else times) if slot in move else plain
        return plain

    def _stepped(self, plain: Plain, move: Move) -> Plain:
        values = [value for slot, value in slots(plain, self.numeric) if slot in move]
        unit, roll = math.gcd(*values) or 1, self.random.random()
        if roll < 0.6:
            return self._scaled(plain, move, 1 if roll < 0.05 else self.random.choice(UNITS), unit)
        if roll < 0.85:
            return self._scaled(plain, move, *self.random.choice(((2, 1), (3, 1), (1, 2), (3, 2), (1, 3))))
        step = self.random.choice((-2, -1, 1, 1, 2, 3))
        for slot, old in slots(plain, self.numeric):
            plain = put(plain, slot, max(old + step, min(old, 1))) if slot in move else plain
        return plain

    def _find_moves(self) -> None:
        """The smallest groups of numbers that can be doubled, tripled or halved with the call still working."""
        call = self.found[0].plain
        values = dict(slots(call, self.numeric))
        for move in self._groups(call):
            factors = [(2, 1), (3, 1)] if len(move) < 3 else [(2, 1)]
            least = {slot: 4 if slot[0] in self.probe.inputs else 2 for slot in move}
            if all(values[slot] % 2 == 0 and values[slot] >= least[slot] for slot in move):
                factors.append((1, 2))
            offers = [self._scaled(call, move, *factor) for factor in factors]
            if len(move) == 1:
                offers.append(put(call, move[0], values[move[0]] + 1))
            if any(self.probe(each).works for each in offers):
                self.moves.append(move)

    def _find_mendable(self) -> Iterator[tuple[Slot, Slot]]:
        """An extent such as `(q + 2 * kv) * d` follows `kv` by no factor, so its new value has to be looked for."""
        free = {slot for move in self.moves if len(move) < 3 for slot in move}
        sizes = [slot for slot in self.places if slot not in free and slot[0] not in self.probe.inputs]
        extents = [slot for slot in self.places if (slot,) not in self.moves and slot[0] in self.probe.inputs]
        for size in sizes:
            mends = ((size, extent) for extent in extents[:8] if self._mend(self.found[0].plain, size, extent))
            yield from islice(mends, 1)

    def _mend(self, plain: Plain, size: Slot, extent: Slot) -> bool:
        values = dict(slots(plain, self.numeric))
        sign = -1 if values[size] > 2 and self.random.random() < 0.5 else 1
        changed = put(plain, size, values[size] + sign)
        return any(self._keep(put(changed, extent, values[extent] + sign * n)) for n in range(1, MENDING))

    def _groups(self, call: Plain) -> Iterator[Move]:
        def stuck() -> list[Slot]:
            return [slot for slot in self.places if not any(slot in move for move in self.moves)]

        yield from zip(self.places)
        tied = stuck()
        yield from (pair for pair in combinations(self.places, 2) if {*pair} & {*tied})
        for from_end in (False, True):
            aligned: dict[int, list[Slot]] = {}
            for slot in (slot for slot in tied if len(slot) > 1):
                width = len(call[slot[0]] if len(slot) == 2 else call[slot[0]][slot[1]])
                aligned.setdefault(slot[-1] - width if from_end else slot[-1], []).append(slot)
            yield from (tuple(group) for group in aligned.values() if len(group) > 2 and {*group} & {*stuck()})
        for count in (3, 4, 5):
            left = stuck()
            for group in islice(combinations(left if count > 3 else self.places, count), 3 * GROUPS_TRIED):
                if len({*group} & {*left}) > 1:
                    yield group
                    left = stuck()
        for rest in (stuck(), tied, self.places):
            if stuck():
                yield tuple(rest)
