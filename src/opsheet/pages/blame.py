"""Point a fault found in a page at the words in the spec that caused it."""

from dataclasses import replace
from pathlib import Path

from opsheet.files import place_in
from opsheet.findings import Finding, Place

Source = tuple[dict[Path, str], Place]
"""The files that a page's words come from, and the place to blame for words that are in none of them."""


def fault_at(source: Source, text: str, cause: str, fatal: bool) -> Finding:
    return Finding("damage", _place_of(text, source), cause, severity="error" if fatal else "suspect")


def damage_at(source: Source, finding: Finding, text: str, page: str) -> Finding:
    start = finding.place.column - 1
    words = text.split("\n")[finding.place.line - 1][start : max(finding.place.end_column - 1, start + 1)]
    return replace(finding, place=_place_of(words, source), message=f"on the page {page}, {finding.message}")


def _place_of(words: str, source: Source) -> Place:
    files, fallback = source
    for path, text in files.items():
        if (start := text.find(words)) >= 0:
            return place_in(path, text, start, start + len(words))
    return fallback
