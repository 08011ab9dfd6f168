"""What `mkdocs serve` keeps between builds, and how it shows findings in the browser."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.nav import Navigation
from mkdocs.utils import CountHandler

from opsheet.pages.markup import html
from opsheet.pages.mkdocs_page import Memo

STYLE = "margin:1em 0;padding:1em;border:2px solid #d33;overflow:auto;max-height:60vh;font:13px/1.5 monospace"


class Preview:
    def __init__(self) -> None:
        self.folder = TemporaryDirectory(prefix="opsheet-")
        self.memos: dict[str, Memo] = {}
        self.server: LiveReloadServer | None = None
        self._wanted: set[Path] = set()
        self._watched: set[Path] = set()
        self._settings: object = None
        self._outline = ""

    def watch(self, paths: Iterable[Path]) -> None:
        """Paths named before the server exists are kept for it."""
        self._wanted |= {path.absolute() for path in paths}
        for path in sorted(self._wanted - self._watched):
            if self.server and path.exists() and self._watched.isdisjoint(path.parents):
                self.server.watch(str(path))
                self._watched.add(path)

    def check_settings(self, config: MkDocsConfig) -> None:
        """Nothing is kept once the configuration or the user's theme has changed."""
        theme = Path(config.theme.custom_dir).rglob("*") if config.theme.custom_dir else ()
        files = [Path(str(name)) for name in (config.config_file_path, *config.hooks, *theme) if name]
        settings = (
            [(file, file.stat().st_mtime_ns) for file in files if file.is_file()],
            repr(config.mdx_configs.keys()),
        )
        if settings != self._settings:
            self._settings = settings
            self.memos.clear()

    def check_navigation(self, nav: Navigation) -> None:
        """Every page shows it."""
        if (outline := str(nav)) != self._outline:
            self._outline = outline
            for memo in self.memos.values():
                memo.output = ""


def outlive_warnings() -> None:
    """In strict mode one warning ends a server or stops its reloading, and a finding could then not be shown."""
    logger = logging.getLogger("mkdocs")
    for counter in [handler for handler in logger.handlers if isinstance(handler, CountHandler)]:
        logger.removeHandler(counter)


def with_banner(page: str, report: str) -> str:
    """At the top of the article, or of the body in a theme that has none."""
    place = re.search(r"<article\b[^>]*>", page) or re.search(r"<body\b[^>]*>", page)
    if not (report and place):
        return page
    banner = f'<pre class="op-findings" role="alert" tabindex="0" style="{STYLE}">{html(report)}</pre>'
    return page[: place.end()] + banner + page[place.end() :]
