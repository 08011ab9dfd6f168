"""What `mkdocs serve` keeps between builds, and how it shows findings in the browser."""

import logging
import re
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.utils import CountHandler

from opsheet.pages.markup import html
from opsheet.pages.memos import Memos

STYLE = "margin:1em 0;padding:1em;border:2px solid #d33;overflow:auto;max-height:60vh;font:13px/1.5 monospace"


class Preview:
    def __init__(self) -> None:
        self.folder = TemporaryDirectory(prefix="opsheet-")
        self.out, self.memos = Path(self.folder.name, "pages"), Memos(Path(self.folder.name))
        self.server: LiveReloadServer | None = None
        self._wanted: set[Path] = set()
        self._watched: set[Path] = set()

    def begin(self, config: MkDocsConfig, paths: Iterable[Path]) -> None:
        """At the start of each build."""
        _outlive_warnings()
        self.memos.check_settings(config)
        self.watch(paths)

    def watch(self, paths: Iterable[Path]) -> None:
        """Paths named before the server exists are kept for it."""
        self._wanted |= {path.absolute() for path in paths}
        for path in sorted(self._wanted - self._watched):
            if self.server and path.exists() and self._watched.isdisjoint(path.parents):
                self.server.watch(str(path))
                self._watched.add(path)


def _outlive_warnings() -> None:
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
