"""A page of text, Markdown or HTML, and the places in it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path, PurePath
from typing import Literal

from opsheet.damage.zones import Zone, Zones, html_zones, text_zones
from opsheet.files import BOM, read_text
from opsheet.findings import Place

Format = Literal["text", "markdown", "html"]

MAX_BYTES = 20_000_000
FORMATS: dict[str, Format] = {
    ".txt": "text",
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
}
HTML_START = re.compile(r"\s*<(?:!doctype html|html)\b", re.IGNORECASE)


class Page:
    """Offsets count in `text`, which has no BOM and ends its lines with LF. `saved` is the page as it was given."""

    def __init__(self, saved: str, path: str) -> None:
        self.saved, self.path = saved, path
        self.text = saved.removeprefix(BOM).replace("\r\n", "\n").replace("\r", "\n")
        self.format: Format = "html" if HTML_START.match(self.text) else FORMATS.get(_suffix(path), "text")

    @classmethod
    def read(cls, path: Path, limit: int = MAX_BYTES) -> "Page":
        return cls(read_text(path, limit), str(path))

    @cached_property
    def zones(self) -> Zones:
        return html_zones(self.text) if self.format == "html" else text_zones(self.text, self.format == "markdown")

    def zone_at(self, offset: int) -> Zone | None:
        return self.zones.at(offset)

    def is_typed_code(self, zone: Zone) -> bool:
        """Code in backticks or in an indented block, where a tag is only text. Not so in `<pre>` and `<code>`."""
        return zone.kind in ("span", "block") and self.text[zone.start] != "<"

    def place(self, start: int, end: int) -> Place:
        return Place(self.path, *self.position(start), *self.position(end))

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column."""
        line = bisect_right(self._line_starts, min(offset, len(self.text)))
        return line, offset - self._line_starts[line - 1] + 1

    def line_round(self, offset: int) -> tuple[int, int]:
        """Where the line that holds this offset starts and ends."""
        line = bisect_right(self._line_starts, offset)
        return self._line_starts[line - 1], self._line_starts[line] - 1

    def spliced(self, edits: Mapping[tuple[int, int], str]) -> "Page":
        """The page with spans of `text` replaced. All else is saved as it was, and new lines end as the first does."""
        bom = int(self.saved.startswith(BOM))
        crlfs = [match.start() - bom - number for number, match in enumerate(re.finditer("\r\n", self.saved))]
        line_end = match[0] if (match := re.search("\r?\n", self.saved) or re.search("\r", self.saved)) else "\n"
        parts, position = [], 0
        for span, text in sorted(edits.items()):
            start, end = (offset + bom + bisect_left(crlfs, offset) for offset in span)
            parts += [self.saved[position:start], text.replace("\n", line_end)]
            position = end
        return Page("".join([*parts, self.saved[position:]]), self.path)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer("\n", self.text)), len(self.text) + 1]


def pages_under(folder: Path) -> list[Path]:
    """The pages at any depth, but for those in hidden folders and in installed packages."""
    found: list[Path] = []
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name == "node_modules":
            continue
        if path.is_dir() and not path.is_symlink():
            found += pages_under(path)
        elif _suffix(path.name) in FORMATS and path.is_file():
            found.append(path)
    return found


def _suffix(path: str) -> str:
    return PurePath(path).suffix.lower()
