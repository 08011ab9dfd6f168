"""One change of meaning."""

import re
from dataclasses import dataclass
from typing import Any, Literal

from opsheet.findings import Place

Topic = Literal["operator", "signature", "default", "domain", "dtype", "shape", "parameters", "behaviour", "platform"]


@dataclass(frozen=True)
class Change:
    topic: Topic
    breaking: bool
    message: str
    """Plain words, with all that comes from a spec in Markdown code spans."""
    place: Place
    """In the new spec, if there is one."""
    call: str = ""
    """The smallest call found that tells the two apart, such as `chunk(x=[17], chunks=17, dim=0)`."""
    case: dict[str, Any] | None = None
    """That call as data, as in a finding."""

    @property
    def verdict(self) -> str:
        return "breaking" if self.breaking else "compatible"


def code(value: object) -> str:
    """A code span that nothing in the text can end."""
    text = re.sub(r"\s", " ", str(value))
    fence = "`" * (1 + max(map(len, re.findall("`+", text)), default=0))
    return f"{fence} {text} {fence}" if "`" in text else f"`{text}`"
