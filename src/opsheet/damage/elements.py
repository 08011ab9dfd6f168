"""HTML tags, and the elements that are open at each of them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from opsheet.damage.page import Page

MAX_DEPTH = 100
TAG = re.compile(
    r"""<(?P<slash>/?)(?P<name>\w[\w-]*+)
        (?P<attributes>(?:\s++[\w:@.-]++(?:\s*+=\s*+(?:"[^"<]*+"|'[^'<]*+'|[^\s<>"']++))?)*+)\s*+/?>""",
    re.VERBOSE,
)
HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6"}
VOID = {"area", "base", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
TABLE_PARTS = {"table", "thead", "tbody", "tfoot"}
HOLDS_BLOCKS = {"", "body", "main", "article", "section", "aside", "nav", "header", "footer", "div", "blockquote"}
HOLDS_BLOCKS |= {"details", "figure", "form", "li", "dd", "td"}
BLOCKS = HOLDS_BLOCKS | HEADINGS | TABLE_PARTS | {"html", "head", "title", "p", "pre", "hr", "ul", "ol", "dl", "dt"}
BLOCKS |= {"tr", "th", "caption", "summary", "figcaption"}
# HTML lets an author leave out some end tags: the next start tag implies them.
ENDS = {"li": {"li"}, "dt": {"dt", "dd"}, "dd": {"dt", "dd"}, "td": {"td", "th"}, "th": {"td", "th"}}
ENDS |= {"tr": {"td", "th", "tr"}, "tbody": {"td", "th", "tr", "thead"}}


class Element(NamedTuple):
    name: str
    tag: re.Match[str]


class Step(NamedTuple):
    tag: re.Match[str]
    name: str
    closed: list[Element]
    open: list[Element]
    """After this tag, outermost first. The next step reuses the list."""


class Setting(NamedTuple):
    within: tuple[str, ...]
    in_tag: bool

    @property
    def parent(self) -> str:
        return self.within[-1] if self.within else ""


def walk(page: Page) -> Iterator[Step]:
    stack: list[Element] = []
    for tag in tags(page):
        name, closed = tag["name"].lower(), []
        if tag["slash"]:
            depth = next((n for n in reversed(range(len(stack))) if stack[n].name == name), len(stack))
            closed, stack[depth:] = stack[depth:], []
        else:
            while stack and (stack[-1].name in ENDS.get(name, ()) or (stack[-1].name == "p" and name in BLOCKS)):
                closed.append(stack.pop())
            if name not in VOID and not tag[0].endswith("/>") and len(stack) < MAX_DEPTH:
                stack.append(Element(name, tag))
        yield Step(tag, name, closed, stack)


def tags(page: Page) -> Iterator[re.Match[str]]:
    for tag in TAG.finditer(page.text):
        zone = page.zone_at(tag.start())
        if not (zone and (zone.is_unseen or page.is_typed_code(zone))):
            yield tag


def settings(page: Page, offsets: Iterable[int]) -> dict[int, Setting]:
    waiting, found = sorted(set(offsets), reverse=True), {}
    within: tuple[str, ...] = ()
    for step in walk(page):
        while waiting and waiting[-1] < step.tag.end():
            offset = waiting.pop()
            found[offset] = Setting(within, offset > step.tag.start())
        if not waiting:
            break
        within = tuple(element.name for element in step.open)
    return found | {offset: Setting(within, False) for offset in waiting}
