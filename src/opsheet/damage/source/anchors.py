"""Places where a page and its source surely agree. They cut one large alignment into many small ones."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from opsheet.damage.outline.model import HOLE
from opsheet.damage.source.streams import OPENER

Pair = tuple[int, int]

RUN = 6
LONG_GAP = 1000


def cuts(page: list[str], source: list[str]) -> Iterator[Pair]:
    """From the start to the end. Runs that stand once on each side come first; repeated ones cut what is still long."""
    end = len(page) - 1, len(source) - 1
    for start, goal in pairwise([(0, 0), *_anchors(page, source, (0, 0), end, repeated=False), end]):
        yield start
        if goal[0] - start[0] > LONG_GAP:
            yield from _anchors(page, source, start, goal, repeated=True)
    yield from (end, (len(page), len(source)))


def _anchors(page: list[str], source: list[str], start: Pair, goal: Pair, repeated: bool) -> list[Pair]:
    """The middles of runs that stand equally often on each side, as many as can be had in one order."""
    ours, theirs = _runs(page, start[0], goal[0]), _runs(source, start[1], goal[1])
    shared = (run for run, found in ours.items() if len(found) == len(theirs.get(run, ())) and HOLE not in run)
    kept = (run for run in shared if repeated or len(ours[run]) == 1)
    return _longest_chain(sorted(pair for run in kept for pair in zip(ours[run], theirs[run], strict=True)))


def _runs(keys: list[str], start: int, end: int) -> dict[str, list[int]]:
    indexes = [index for index in range(start, end) if keys[index] != OPENER]
    visible = [keys[index] for index in indexes]
    runs = defaultdict(list)
    for first in range(len(visible) - RUN + 1):
        runs[" ".join(visible[first : first + RUN])].append(indexes[first + RUN // 2])
    return runs


def _longest_chain(pairs: list[Pair]) -> list[Pair]:
    tails: list[int] = []
    before = []
    for number, (_, index) in enumerate(pairs):
        length = bisect_left(tails, index, key=lambda tail: pairs[tail][1])
        before.append(tails[length - 1] if length else -1)
        tails[length : length + 1] = [number]
    chain, number = [], tails[-1] if tails else -1
    while number >= 0:
        chain.append(pairs[number])
        number = before[number]
    return chain[::-1]
