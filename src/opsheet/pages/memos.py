"""Under `mkdocs serve`, convert and lay out only the pages that changed."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from opsheet.pages.mkdocs_page import GeneratedPage

KNOWN_PLUGINS = {"opsheet", "search", "material/search"}
INCLUDE = "--8<--"


@dataclass
class Memo:
    source: object
    converted: dict[str, Any]
    """The attributes that converting the Markdown gave the page."""
    output: str = ""
    """The whole HTML, or nothing if the theme has yet to make it."""


class Memos(dict[str, Memo]):
    """By the page's path in the docs folder."""

    def __init__(self, scratch: Path) -> None:
        self._scratch = scratch
        self._settings: object = None
        self._outline = ""

    def check_settings(self, config: MkDocsConfig) -> None:
        """Nothing is kept once the configuration or the user's theme has changed."""
        theme = Path(config.theme.custom_dir).rglob("*") if config.theme.custom_dir else ()
        files = [Path(str(name)) for name in (config.config_file_path, *config.hooks, *theme) if name]
        settings = [(file, file.stat().st_mtime_ns) for file in files if file.is_file()]
        if settings != self._settings:
            self._settings = settings
            self.clear()

    def remember(self, page: Page, markdown: str, config: MkDocsConfig, files: Files) -> None:
        """A written page is left to MkDocs if another file or another plugin may have a say in it."""
        key, convert, generated = page.file.src_uri, page.render, isinstance(page, GeneratedPage)
        if not generated and (INCLUDE in markdown or set(config.plugins) - KNOWN_PLUGINS):
            self.pop(key, None)
            return
        source = markdown, repr(page.meta), generated or list(files.src_uris)

        def render(config: MkDocsConfig, files: Files) -> None:
            if key not in self or self[key].source != source:
                before = dict(vars(page))
                convert(config, files)
                changed = {name: value for name, value in vars(page).items() if value is not before.get(name)}
                changed.pop("links_to_anchors", None)  # It would keep the whole of this build alive.
                self[key] = Memo(source, changed)
            vars(page).update(self[key].converted)

        page.render = render  # type: ignore[method-assign]

    def skip_theme(self, env: Environment, nav: Navigation, files: Files) -> None:
        """Pages whose HTML is known get an empty template. All pages show the navigation, so it must be the same."""
        env.bytecode_cache = FileSystemBytecodeCache(str(self._scratch))
        outline, blank = str(nav), env.from_string("")
        for file in files.documentation_pages():
            if file.page and (memo := self.get(file.src_uri)):
                if outline != self._outline:
                    memo.output = ""
                elif memo.output:
                    file.page.meta["template"] = blank
        self._outline = outline
