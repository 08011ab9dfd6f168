"""A generated page inside MkDocs. Python-Markdown is slow on raw HTML, so it is never shown the islands."""

import posixpath
import re
from collections.abc import MutableMapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote, unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from opsheet.pages.islands import ISLAND, as_html

STAND_IN = re.compile(r"<p>opsheetisland(\d+)</p>")
CONVERTED = ("content", "searchable", "toc", "present_anchor_ids")


@dataclass
class Memo:
    """What a server keeps of a page from one build to the next."""

    source: str
    converted: dict[str, Any]
    output: str = ""
    """The whole HTML, or nothing if the theme has yet to make it."""


class GeneratedPage(Page):
    def __init__(self, title: str, file: File, config: MkDocsConfig, memos: MutableMapping[str, Memo] | None) -> None:
        super().__init__(title, file, config)
        self.edit_url, self.memos = None, memos
        self.memo = Memo("", {})
        self.searchable = ""
        """The content for the search index: one entry, with no headings that every page shares."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        source = self.markdown or ""
        earlier = self.memos.get(self.file.src_uri) if self.memos else None
        if earlier and earlier.source == source:
            self.memo = earlier
            vars(self).update(earlier.converted)
            return
        self._convert(source, config, files)
        if self.memos is not None:
            self.memo = self.memos[self.file.src_uri] = Memo(source, {name: vars(self)[name] for name in CONVERTED})

    def _convert(self, source: str, config: MkDocsConfig, files: Files) -> None:
        islands: list[str] = []

        def set_aside(match: re.Match[str]) -> str:
            islands.append(as_html(match[0], lambda target: self._url(target, files)))
            return f"opsheetisland{len(islands) - 1}"

        self.markdown = ISLAND.sub(set_aside, source)
        super().render(config, files)
        self.markdown, outline = source, self.content or ""
        self.content = STAND_IN.sub(lambda match: islands[int(match[1])], outline)
        searched = (each for each in islands if each.startswith("<div"))
        self.searchable = "".join([*re.findall(r"<h1.*?</h1>", outline), *searched])

    def _url(self, target: str, files: Files) -> str:
        path, sign, anchor = target.partition("#")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self.file.src_uri), unquote(path)))
        file = files.get_file_from_path(name)
        return get_relative_url(file.url if file else quote(name), self.url) + sign + anchor
