"""Every file of a site: what it is made from, its text if that has changed, and the faults found in it."""

import hashlib
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from opsheet.findings import Finding, Place
from opsheet.pages import exports, sources
from opsheet.pages.blame import Source, damage_at, fault_at
from opsheet.pages.contents import GENERAL, PLATFORMS, Entry, check_addresses, navigation, shelves_of
from opsheet.pages.folder import Folder, stamped
from opsheet.pages.islands import portable
from opsheet.pages.links import Directory, Links
from opsheet.pages.sheet import Sheet
from opsheet.spec import Library

Scan = Callable[[str, str], list[Finding]]
"""Finds the damage in a text, given its file name."""


@dataclass(frozen=True)
class Layout:
    out: Path
    templates: Path | None = None
    """The user's, which come before the built-in ones."""
    directory_urls: bool = True
    """As `use_directory_urls` in `mkdocs.yml`."""
    preview_of: Path | None = None
    """The folder that `out` stands in for. In a preview, a page that has a finding keeps its address."""


class Site:
    """Making one reads the output folder, and changes nothing."""

    def __init__(
        self,
        sheets: Iterable[Sheet],
        libraries: Sequence[Library],
        layout: Layout,
        scan: Scan,
        withheld: Collection[Sheet],
    ) -> None:
        self.layout, self.scan, self.folder = layout, scan, Folder(layout.out)
        self.sheets, self.withheld = [*sheets, *withheld], set(withheld)
        check_addresses(self.sheets)
        self.look = sources.look_digest(layout.templates)
        self.findings: list[Finding] = []
        self.texts: dict[str, str] = {}
        self.recipes: dict[str, str] = {}
        # A page that fails takes the links to it with it, so the rest are made again.
        while failed := self._operator_pages(libraries):
            if layout.preview_of:
                self.withheld |= failed
            else:
                self.sheets = [sheet for sheet in self.sheets if sheet not in failed]
        everything = _digest(*(sheet.digest for sheet in self.sheets))
        self._general_pages(everything)
        self._other_files(everything)
        self.findings = list({(each.place, each.message): each for each in self.findings}.values())

    @property
    def files(self) -> list[str]:
        return list(self.recipes)

    @property
    def navigation(self) -> list[Entry]:
        return navigation(self.shelves, self.general)

    def write(self) -> None:
        """Old pages go first: where letter case is ignored, one of them may be the file of a new page."""
        self.folder.remove(self._leftovers())
        self.folder.write(self.texts, self.recipes)

    def staleness(self) -> list[Finding]:
        """How the folder differs from what `write` would leave."""
        changed = [name for name, text in self.texts.items() if not self.folder.holds(name, text)]
        causes = {name: "is out of date" if self.folder.is_ours(name) else "is missing" for name in changed}
        causes |= dict.fromkeys(self._leftovers(), "has no spec that verifies")
        return [
            Finding("stale", Place(str(self.layout.out / name)), f"this file {cause}; run `opsheet render`")
            for name, cause in sorted(causes.items())
        ]

    def _leftovers(self) -> list[str]:
        return self.folder.ours(but=self.recipes)

    def _operator_pages(self, libraries: Sequence[Library]) -> set[Sheet]:
        self.texts, self.recipes = {}, {}
        self.shelves = shelves_of(self.sheets)
        self.general = GENERAL + [PLATFORMS] * any(sheet.support for sheet in self.sheets)
        pages = [*(entry.target for entry in self.general), *(shelf.page for shelf in self.shelves)]
        home = self.layout.preview_of or self.layout.out
        self.directory = Directory(self.sheets, map(str, pages), libraries, home)
        failed = set()
        for sheet in self.sheets:
            operator = sheet.operator
            links = Links(self.directory, sheet.page, operator.library, sheet.own_names)
            template = "withheld.md.jinja" if sheet in self.withheld else "operator.md.jinja"
            if not self._page(template, links, sheet.digest, (operator.sources, operator.place()), sheet=sheet):
                failed.add(sheet)
        return failed - self.withheld

    def _general_pages(self, everything: str) -> None:
        for page in map(str, (entry.target for entry in self.general)):
            source: Source = ({}, Place(str(self.layout.out / page)))
            self._page(f"{page}.jinja", Links(self.directory, page), everything, source, shelves=self.shelves)
        for shelf in self.shelves:
            library = shelf.library
            made_of = _digest(library.info.description, *(sheet.digest for sheet in shelf.sheets))
            links = Links(self.directory, shelf.page, library.name)
            self._page("library.md.jinja", links, made_of, ({}, library.info.place("description")), shelf=shelf)

    def _other_files(self, everything: str) -> None:
        urls = self.layout.directory_urls
        self._file("llms.txt", everything, partial(exports.llms_text, self.shelves, urls))
        self._file(exports.DATA, everything, partial(exports.data_json, self.sheets, urls))
        self._file("assets/rules.json", everything, partial(exports.rules_json, self.sheets, urls))
        for name, text in sources.assets(self.layout.templates).items():
            self._file(name, text, partial(str, text))

    def _page(self, template: str, links: Links, made_of: str, source: Source, **context: Any) -> bool:
        """Whether the page can be published."""
        faults: list[Finding] = []

        def make() -> str:
            from opsheet.pages.templating import render  # Jinja, Markdown and Pygments are slow to import.

            root = "../" * exports.url_of(links.page, self.layout.directory_urls).count("/") or "./"
            text = render(template, self.layout.templates, self.look, links=links, root=root, **context)
            links.check_anchors(text)
            faults.extend(fault_at(source, *fault) for fault in links.faults)
            faults.extend(damage_at(source, finding, text, links.page) for finding in self.scan(text, links.page))
            return portable(text)

        written = self._file(links.page, _digest(template, made_of, self.directory.digest), make)
        if links.page in self.texts and (faults or links.leaves_site):
            self.recipes[links.page] = ""  # Matches no recipe, so that the page is checked again next time.
        self.findings += faults
        return written and not any(fault.severity == "error" for fault in faults)

    def _file(self, name: str, made_of: str, make: Callable[[], str]) -> bool:
        recipe = _digest(self.look, str(self.layout.directory_urls), made_of)
        if not self.folder.is_current(name, recipe):
            if self.folder.is_foreign(name):
                self.findings.append(_in_the_way(self.layout.out, name))
                return False
            self.texts[name] = stamped(name, make())
        self.recipes[name] = recipe
        return True


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()


def _in_the_way(out: Path, name: str) -> Finding:
    """Anyone may write an index of their own. Any other page would be missing without a word."""
    message = "opsheet did not write this file, and leaves it as it is; move it away to get the generated one"
    return Finding(
        "stale", Place(str(out / name)), message, severity="suspect" if Path(name).name == "index.md" else "error"
    )
