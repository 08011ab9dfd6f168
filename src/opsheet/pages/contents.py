"""The order of a site: libraries, their categories, and the navigation made from them."""

import math
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from opsheet.findings import CannotRun
from opsheet.pages.sheet import Sheet
from opsheet.spec import Library

MAX_SIBLINGS = 40
"""A page lists its siblings in the navigation, so their number bounds its size and the time to build it."""


@dataclass
class Shelf:
    library: Library
    categories: dict[str, list[Sheet]]

    @property
    def page(self) -> str:
        return f"{self.library.name}/index.md"

    @property
    def sheets(self) -> list[Sheet]:
        return [sheet for sheets in self.categories.values() for sheet in sheets]


class Entry(NamedTuple):
    title: str
    target: "str | list[Entry]"


GENERAL = [Entry("All operators", "index.md"), Entry("Find by shape", "find.md")]
PLATFORMS = Entry("Platforms", "platforms.md")


def check_addresses(sheets: Sequence[Sheet]) -> None:
    """A library's name is a folder of the site, also on a disk that ignores letter case."""
    taken = {str(entry.target).removesuffix(".md"): f"the page {entry.target}" for entry in (*GENERAL[1:], PLATFORMS)}
    for folder, name in {sheet.library.folder.absolute(): sheet.operator.library for sheet in sheets}.items():
        if name.casefold() in taken:
            raise CannotRun(f"{folder}: this library would share its address with {taken[name.casefold()]}; rename it")
        taken[name.casefold()] = f"the library {folder}"
    for sheet in sheets:
        try:
            sheet.page.encode(sys.getfilesystemencoding())
        except UnicodeEncodeError:
            raise CannotRun(f"{sheet.operator.path}: this locale cannot name its page; set PYTHONUTF8=1") from None


def shelves_of(sheets: Sequence[Sheet]) -> list[Shelf]:
    """Categories that differ only in letter case are one."""
    grouped: dict[str, dict[str, list[Sheet]]] = defaultdict(lambda: defaultdict(list))
    libraries: dict[str, Library] = {}
    for sheet in sheets:
        libraries.setdefault(sheet.operator.library, sheet.library)
    for sheet in sorted(sheets, key=lambda sheet: (sheet.title.casefold(), sheet.title)):
        grouped[sheet.operator.library][sheet.operator.top.category.casefold()].append(sheet)
    return [
        Shelf(libraries[name], {members[0].operator.top.category: members for _, members in sorted(categories.items())})
        for name, categories in sorted(grouped.items(), key=lambda item: item[0].casefold())
    ]


def navigation(shelves: Sequence[Shelf], general: Sequence[Entry]) -> list[Entry]:
    libraries = []
    for shelf in shelves:
        categories = [
            Entry(name, _bounded([Entry(sheet.title, sheet.page) for sheet in sheets]))
            for name, sheets in shelf.categories.items()
        ]
        libraries.append(Entry(shelf.library.title, [Entry("Overview", shelf.page), *_bounded(categories)]))
    return [*general, *_bounded(libraries)]


def _bounded(entries: list[Entry]) -> list[Entry]:
    if len(entries) <= MAX_SIBLINGS:
        return entries
    parts = min(MAX_SIBLINGS, math.ceil(len(entries) / MAX_SIBLINGS))
    runs = [entries[len(entries) * n // parts : len(entries) * (n + 1) // parts] for n in range(parts)]
    return [Entry(f"{run[0].title} – {run[-1].title}", _bounded(run)) for run in runs]
