"""The edits of each round of a repair, through which a place is traced back to the page as it was given."""

from bisect import bisect_right
from collections.abc import Mapping

from opsheet.damage.holes import Span


class Trail:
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
