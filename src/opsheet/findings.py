"""A finding and its place."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any, Literal, NamedTuple


class Place(NamedTuple):
    """A span of a file. Lines and columns count characters from 1; the end is exclusive, and 0 if unknown."""

    path: str
    line: int = 1
    column: int = 1
    end_line: int = 0
    end_column: int = 0

    def __str__(self) -> str:
        return f"{self.path}:{self.line}:{self.column}"


@dataclass(frozen=True)
class Finding:
    kind: str
    place: Place
    message: str
    operator: str = ""
    case: dict[str, Any] | None = None
    reproduce: str = ""
    """One line of Python that makes the call in `case`."""
    rerun: str = ""
    """The command that finds this again."""
    severity: Literal["error", "suspect"] = "error"
    """A suspect is listed, and does not fail the run."""


class CannotRun(Exception):
    """The job could not start or finish, for a reason that the user can mend. The message is complete."""


def did_you_mean(name: str, known: Iterable[str]) -> str:
    """The end of a message about a misspelt name, or nothing if no name is near."""
    match = nearest(name, known)
    return f"; did you mean `{match}`?" if match else ""


def nearest(name: str, known: Iterable[str]) -> str | None:
    by_case = {other.lower(): other for other in sorted(known)}
    matches = get_close_matches(name.lower()[:200], by_case, n=1)
    return by_case[matches[0]] if matches else None
