"""Places where a page and its source surely agree. They cut one large alignment into many small ones."""

from bisect import bisect_left

from opsheet.damage.outline.model import HOLE
from opsheet.damage.source.streams import OPENER

RUN = 6


def anchors(page: list[str], source: list[str]) -> list[tuple[int, int]]:
    """The middles of runs of keys that occur once on each side, as many as can be had in one order."""
    ours, theirs = _unique_runs(page), _unique_runs(source)
    return _longest_chain([(index, theirs[run]) for run, index in ours.items() if run in theirs and HOLE not in run])


def _unique_runs(keys: list[str]) -> dict[str, int]:
    indexes = [index for index, key in enumerate(keys) if key != OPENER]
    visible = [keys[index] for index in indexes]
    runs: dict[str, int] = {}
    for start in range(len(visible) - RUN + 1):
        run = " ".join(visible[start : start + RUN])
        runs[run] = -1 if run in runs else indexes[start + RUN // 2]
    return {run: index for run, index in runs.items() if index >= 0}


def _longest_chain(pairs: list[tuple[int, int]]) -> list[tuple[int, int]]:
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
