"""Where the names and links on a page lead, and which of them are dead."""

import hashlib
import posixpath
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from opsheet.findings import did_you_mean
from opsheet.pages.sheet import Sheet, page_of
from opsheet.spec import Library, Operator

SCHEMES = ("http", "https", "mailto")


def relative(target: str, page: str) -> str:
    return quote(posixpath.relpath(f"/{target}", posixpath.dirname(f"/{page}")))


class Directory:
    """The pages of a site, by every name that may stand for one."""

    def __init__(
        self, sheets: Sequence[Sheet], others: Iterable[str], libraries: Sequence[Library], home: Path
    ) -> None:
        self.pages = {*others, *(sheet.page for sheet in sheets)}
        self.home = home
        """The folder from which links to hand-written files are followed."""
        self.names: dict[str, str] = {}
        """`library/name`, and the dotted name of a signature."""
        for sheet in sheets:
            operator, dotted = sheet.operator, sheet.operator.top.signature.qualified
            self.names |= {f"{operator.library}/{name}": sheet.page for name in (sheet.title, operator.identity)}
            # Several specs may document one callable; the one that bears its name is meant.
            if "." in dotted and (dotted not in self.names or dotted.endswith(f".{sheet.title}")):
                self.names[dotted] = sheet.page
        every = {page_of(operator) for library in libraries for operator in library.operators}
        every |= {f"{library.name}/{file.stem}.md" for library in libraries for file in library.faults}
        self.withheld = every - self.pages
        """The pages of operators that exist, but have findings or were not asked for."""
        said = [sorted(self.pages), sorted(self.names.items()), sorted(self.withheld)]
        self.digest = hashlib.sha256(repr(said).encode()).hexdigest()


@dataclass
class Links:
    """The links of one page."""

    directory: Directory
    page: str
    library: str = ""
    own_names: frozenset[str] = frozenset()
    """Ports and arguments, which hide operators of the same name."""
    faults: list[tuple[str, str, bool]] = field(default_factory=list)
    """The text at fault, the cause, and whether it fails the build."""
    anchors: list[str] = field(default_factory=list)
    """Those of this page that descriptions link to."""
    leaves_site: bool = False
    """Whether a link leads to a hand-written file, which may be gone by the next build."""

    def to(self, target: str | Operator) -> str | None:
        page = target if isinstance(target, str) else page_of(target)
        return relative(page, self.page) if page in self.directory.pages and page != self.page else None

    def named(self, text: str) -> str | None:
        """The page of `name`, `name()`, `library/name` or `torch.name`, if there is one."""
        name, names = text.removesuffix("()"), self.directory.names
        page = names.get(f"{self.library}/{name}") or names.get(name)
        return self.to(page) if page and text not in self.own_names else None

    def called(self, name: str) -> str | None:
        """In a program, `torch.cat(…)` is a call of the library's `cat`."""
        return self.named(name.rpartition(".")[2] + "()")

    def dotted(self, name: str) -> str | None:
        """In Python code a bare `sum(…)` is Python's own."""
        return self.named(name) if "." in name else None

    def written(self, url: str) -> str | None:
        """A link that a description spells out. None if it must not be live."""
        parts = urlsplit(url)
        if url.startswith("#") and parts.fragment:
            self.anchors.append(unquote(parts.fragment))
        if parts.scheme or not parts.path or url.startswith("/"):
            return url if parts.scheme in (*SCHEMES, "") else None
        path, anchor = unquote(parts.path), f"#{quote(unquote(parts.fragment))}" * bool(parts.fragment)
        target = posixpath.normpath(posixpath.join(posixpath.dirname(self.page), path))
        if target in self.directory.pages:
            return relative(target, self.page) + anchor
        if target in self.directory.withheld:
            return None
        self.leaves_site = True
        if Path(posixpath.normpath(self.directory.home.absolute() / target)).is_file():
            return quote(path) + anchor
        near = did_you_mean(path, [relative(page, self.page) for page in self.directory.pages])
        self.faults.append((path, f"the link to `{path}` is dead: there is no such page{near}", True))
        return None

    def check_anchors(self, page: str) -> None:
        # Slow to import, and not needed when no page has changed.
        from markdown.extensions.toc import slugify  # type: ignore[import-untyped]

        headings = [slugify(unescape(text), "-") for text in re.findall(r"^#+ (.*)", page, re.MULTILINE)]
        for anchor in (anchor for anchor in self.anchors if anchor not in headings):
            cause = f"the link to `#{anchor}` is dead: the page has no such heading{did_you_mean(anchor, headings)}"
            self.faults.append((f"#{anchor}", cause, True))

    def warn(self, text: str, cause: str) -> None:
        self.faults.append((text, cause, False))
