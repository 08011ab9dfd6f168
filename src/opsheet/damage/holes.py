"""What a page lost, what evidence proposes for it, and what the report says of it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from opsheet.findings import Place

Span = tuple[int, int]
Kind = Literal["text", "code", "heading", "strong", "link", "tag", "block", "table", "table end", "verbatim"]
Status = Literal["restored", "dropped", "inferred", "unresolved"]


class Piece(NamedTuple):
    """Content that can be written in any format. `verbatim` is markup made from the page's own, and is not escaped."""

    kind: Kind
    text: str = ""
    markdown: str = ""
    """The piece as its Markdown source has it, if it came from one."""
    level: int = 2
    url: str = ""
    rows: tuple[tuple[str, ...], ...] = ()
    alone: bool = False
    """An inline piece that makes a paragraph of its own."""
    spaces: tuple[str, str] = ("", "")
    """What to put before and after it, where the page has closed the gap."""


class Fill(NamedTuple):
    piece: Piece
    evidence: str
    status: Status = "restored"


@dataclass
class Proposals:
    fills: dict[Span, Fill] = field(default_factory=dict)
    candidates: dict[Span, list[str]] = field(default_factory=dict)
    doubts: dict[Span, str] = field(default_factory=dict)
    """Why a candidate was not taken."""


class Hole(NamedTuple):
    place: Place
    """In the page as it was given."""
    kind: str
    status: Status
    text: str
    evidence: str
    candidates: tuple[str, ...] = ()
