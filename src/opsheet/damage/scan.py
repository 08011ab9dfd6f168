"""Report the broken rendering in pages as findings."""

import re
from collections.abc import Iterable
from pathlib import Path

from opsheet.damage.page import Page, pages_under
from opsheet.damage.signs import Sign, find_signs
from opsheet.damage.traces import find_traces
from opsheet.files import Unreadable
from opsheet.findings import CannotRun, Finding

MESSAGES = {
    "marker": "`{}` stands where a renderer was handed an object in place of text",
    "undefined": "`{}` stands where a renderer lost a table, a link or a block",
    "address": "`{}` is the repr of an object",
    "template": "`{}` is template syntax that was never rendered",
    "entity": "`{}` is an entity that was escaped twice",
    "mojibake": "`{}` is text that was read in the wrong encoding",
    "role": "{} is a reStructuredText role that was never rendered",
    "table": "this row has more cells than the table has columns; write a pipe inside a cell as `\\|`",
    "trace": "text seems to have vanished here",
}
ALLOWANCE = re.compile(r"<!--\s*+opsheet:\s*+allow\b([\w\s,]*+)-->", re.IGNORECASE)


def scan_text(text: str, path: str | Path, *, certain_only: bool = False) -> list[Finding]:
    """The suffix of `path` says whether the text is Markdown, HTML or plain. The file itself is not opened."""
    return _findings(Page(text, str(path)), certain_only)


def scan_paths(paths: Iterable[Path], *, certain_only: bool = False) -> list[Finding]:
    """Scan files, and the pages in folders. A page that cannot be read is a finding, and the rest are still scanned."""
    findings = []
    for path in list_pages(paths):
        try:
            findings += _findings(Page.read(path), certain_only)
        except Unreadable as error:
            findings.append(Finding("damage", error.place, error.cause))
    return findings


def list_pages(paths: Iterable[Path]) -> list[Path]:
    pages = []
    for path in paths:
        if not path.exists():
            raise CannotRun(f"{path}: no such file or folder")
        pages += pages_under(path) if path.is_dir() else [path]
    return list(dict.fromkeys(pages))


def damage_in(page: Page, certain_only: bool = False) -> list[Sign]:
    """The signs on a page, but for the kinds that a comment on it allows."""
    found = find_signs(page)
    signs = [sign for sign in found if sign.certain] if certain_only else sorted([*found, *find_traces(page)])
    allowed = allowed_kinds(page) if signs else set()
    return [sign for sign in signs if sign.kind not in allowed]


def allowed_kinds(page: Page) -> set[str]:
    allowed: set[str] = set()
    for match in ALLOWANCE.finditer(page.text):
        if (zone := page.zone_at(match.start())) and zone.kind == "comment":
            allowed.update(re.findall(r"\w+", match[1].lower()) or MESSAGES)
    return allowed


def _findings(page: Page, certain_only: bool) -> list[Finding]:
    return [_finding(page, sign) for sign in damage_in(page, certain_only)]


def _finding(page: Page, sign: Sign) -> Finding:
    message = MESSAGES[sign.kind].format(page.text[sign.start : min(sign.end, sign.start + 80)].replace("\n", " "))
    return Finding("damage", page.place(sign.start, sign.end), message, severity="error" if sign.certain else "suspect")
