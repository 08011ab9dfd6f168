"""Take a batch of cases through a check one step at a time.

A whole check runs through more code than a processor's caches hold, and one step of it does not. Doing each step for
a hundred cases before the next takes a third off the time.
"""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from typing import Generic, TypeVar

from opsheet.cases import Case
from opsheet.verify.fills import CannotFill
from opsheet.verify.pulse import Fatal

T = TypeVar("T")
Steps = Generator[None, None, T]
"""Work that yields between its steps. Other cases run in the gaps, so it must be safe to drop or to do again."""

MAX_ELEMENTS = 100_000


class Stepped(Generic[T]):
    """A check that is written in steps. Calling it takes one case through all of them."""

    def __init__(self, steps: Callable[[Case], Steps[Sequence[T]]]) -> None:
        self.steps = steps

    def __call__(self, case: Case) -> Sequence[T]:
        return finish(self.steps(case))

    def together(self, cases: list[Case]) -> dict[Case, Sequence[T]]:
        """What the check finds on each case that comes to an end. A fatal call stops them all."""
        found, running = {}, [(case, self.steps(case)) for case in cases]
        with suppress(Fatal):
            while running:
                unfinished = []
                for entry in running:
                    try:
                        next(entry[1])
                        unfinished.append(entry)
                    except StopIteration as end:
                        found[entry[0]] = end.value
                    except CannotFill:
                        continue
                running = unfinished
        return found


def finish(steps: Steps[T]) -> T:
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value  # type: ignore[no-any-return]


def next_batch(first: Case, others: Iterator[Case], most: int) -> list[Case]:
    batch, size = [first], first.size
    while len(batch) < most and size < MAX_ELEMENTS and (case := next(others, None)):
        batch.append(case)
        size += case.size
    return batch
