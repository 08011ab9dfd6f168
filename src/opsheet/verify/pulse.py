"""How a worker tells its parent which call it is in, and learns which calls killed an earlier worker."""

from collections.abc import Hashable, MutableSequence
from typing import Any, Literal, NamedTuple

BUSY, IMPORTING = 0, 1
"""The tokens of opsheet's own work, and of importing a user's code. A token with the bit CALL is a call."""
CALL = 2
OPTIONAL_DEATHS = 6


class Death(NamedTuple):
    kind: Literal["crash", "timeout", "poison"]
    message: str
    raised: str = ""
    """For poison: the type of the exception after which the process could not be trusted."""


class Fatal(BaseException):
    """Raised in place of a call that is known to end the process. It is no Exception, so that nothing swallows it."""

    def __init__(self, death: Death) -> None:
        self.death = death
        self.runner: Any = None
        self.case: Any = None

    def during(self, runner: Any, case: Any) -> "Fatal":
        self.runner, self.case = runner, case
        return self


class Poisoned(BaseException):
    """The call raised, and left the process unable to run another. The task starts again in a new one."""

    def __init__(self, death: Death) -> None:
        self.death = death


class Pulse:
    """Tasks are repeatable. After a death a task runs again from its start, and meets the death as an exception."""

    def __init__(self, shared: MutableSequence[int] | Any, deaths: dict[int, Death]) -> None:
        self.shared, self.deaths = shared, deaths
        self.stage = ""

    def enter(self, stage: str) -> None:
        """The same case is a different call in each stage."""
        self.stage = stage
        self.beat(BUSY)

    def call(self, name: Hashable) -> None:
        """Workers are forks of one server, so a name has the same hash in all of them."""
        self.beat(hash((self.stage, name)) | CALL)

    def may_die(self, name: Hashable) -> bool:
        """Whether to risk a call that is not needed: its death is known already, or few have occurred."""
        return len(self.deaths) < OPTIONAL_DEATHS or hash((self.stage, name)) | CALL in self.deaths

    def beat(self, token: int) -> None:
        self.shared[0] += 1
        self.shared[1] = token
        if token in self.deaths:
            raise Fatal(self.deaths[token])
