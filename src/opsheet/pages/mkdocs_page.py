"""A generated page inside MkDocs. Python-Markdown is slow on raw HTML, so it is never shown the islands."""

import posixpath
import re
from urllib.parse import quote, unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url

from opsheet.pages.islands import ISLAND, as_html

STAND_IN = re.compile(r"<p>opsheetisland(\d+)</p>")
SAID_EVERYWHERE = re.compile(r'<dt>.*?</dt>|<p class="op-note">.*?</p>|<thead>.*?</thead>|<math.*?</math>', re.DOTALL)
TAG_IN_A_LINE = re.compile(r"</?(?:a|b|code|em|span|strong)\b[^>]*>")


class GeneratedPage(Page):
    def __init__(self, title: str, file: File, config: MkDocsConfig) -> None:
        super().__init__(title, file, config)
        self.edit_url = None
        self.searchable = ""
        """The content for the search index: one entry, without the words that every page has."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        source, islands = self.markdown or "", []

        def set_aside(match: re.Match[str]) -> str:
            islands.append(as_html(match[0], lambda target: self._url(target, files)))
            return f"opsheetisland{len(islands) - 1}"

        self.markdown = ISLAND.sub(set_aside, source)
        super().render(config, files)
        self.markdown, outline = source, self.content or ""
        self.content = STAND_IN.sub(lambda match: islands[int(match[1])], outline)
        self.searchable = _searchable(outline, islands)

    def _url(self, target: str, files: Files) -> str:
        path, sign, anchor = target.partition("#")
        name = posixpath.normpath(posixpath.join(posixpath.dirname(self.file.src_uri), unquote(path)))
        file = files.get_file_from_path(name)
        return get_relative_url(file.url if file else quote(name), self.url) + sign + anchor


def _searchable(outline: str, islands: list[str]) -> str:
    """With hardly a tag, since reading tags is most of the indexer's work."""
    searched = SAID_EVERYWHERE.sub(" ", "".join(each for each in islands if each.startswith("<div")))
    words = " ".join(re.sub(r"<[^>]*>", " ", TAG_IN_A_LINE.sub("", searched)).split())
    return "".join(re.findall(r"<h1.*?</h1>", outline)) + f"<p>{words}</p>"
