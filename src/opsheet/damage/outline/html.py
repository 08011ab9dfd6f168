"""The blocks and constructs of HTML."""

import html
import re

from opsheet.damage.elements import BLOCKS, HEADINGS, TAG, Element, Step, walk
from opsheet.damage.holes import Piece
from opsheet.damage.outline.model import Construct, Range, Role, blank_out
from opsheet.damage.page import Page

DECLARATION = re.compile(r"<[!?][^<>]*+>")
HREF = re.compile(r"""\shref\s*=\s*(?:"([^"]*)"|'([^']*)'|(\S+))""", re.IGNORECASE)
ROW_START = re.compile(r"<tr(?=[\s>])[^<>]*+>", re.IGNORECASE)
CELL_START = re.compile(r"<t[dh](?=[\s>])[^<>]*+>", re.IGNORECASE)
MAIN = re.compile(r"<main[\s>]", re.IGNORECASE)
STAND_INS = {"td": "|", "th": "|", "dd": ":"}


def read_html(page: Page) -> tuple[str, list[Range], list[Construct]]:
    text = page.text
    unseen = [(zone.start, zone.end, "") for zone in page.zones if zone.is_unseen]
    unseen += [(*match.span(), "") for match in DECLARATION.finditer(text)]
    ranges: list[Range] = []
    constructs: list[Construct] = []
    has_main = bool(MAIN.search(text))
    current = None if has_main else Range("text", 0, 0, 0)
    for step in walk(page):
        unseen.append((*step.tag.span(), "" if step.tag["slash"] else STAND_INS.get(step.name, "")))
        within = [element.name for element in step.open]
        is_content = _is_content(within, has_main)
        if is_content:
            constructs += _constructs(text, step, within)
        if (step.name in BLOCKS or step.name == "br") and not _stays_in_block(text, step, within, current):
            if current:
                ranges.append(current._replace(end=step.tag.start()))
            current = _range_after(step, within) if is_content else None
    if current:
        ranges.append(current._replace(end=len(text)))
    return blank_out(text, unseen), ranges, constructs


def text_of(markup: str, keep_lines: bool = False) -> str:
    text = html.unescape(TAG.sub(lambda tag: " " if tag["name"].lower() in ("br", "p", "li") else "", markup))
    return text.strip("\n") if keep_lines else " ".join(text.replace("¶", "").split())


def table_piece(markup: str) -> Piece:
    found = (tuple(map(text_of, CELL_START.split(row)[1:])) for row in ROW_START.split(markup)[1:])
    rows = tuple(filter(None, found))
    return Piece("table", "\n".join(map(" | ".join, rows)), rows=rows)


def _stays_in_block(text: str, step: Step, within: list[str], current: Range | None) -> bool:
    """A row is one block, as are a term and its definition, and a list item and its first paragraph."""
    if current is None or (step.name == "tr" and not step.tag["slash"]):
        return False
    if "tr" in within or (step.name, step.tag["slash"]) in (("dt", "/"), ("dd", "")):
        return True
    before = text[max(current.start, step.tag.start() - 200) : step.tag.start()].rstrip()
    return step.name == "p" and current.role == "item" and (not before or before.endswith("<dd>"))


def _is_content(within: list[str], has_main: bool) -> bool:
    """A site's menus are on neither a page's Markdown nor its text."""
    in_head = "head" in within[:2] and "body" not in within[:3]
    return not in_head and not {"nav", "footer", "title"}.intersection(within) and ("main" in within or not has_main)


def _range_after(step: Step, within: list[str]) -> Range:
    role: Role = "text"
    if HEADINGS.intersection(within):
        role = "heading"
    elif "pre" in within or "tr" in within:
        role = "code" if "pre" in within else "row"
    elif step.name in ("li", "dt") and not step.tag["slash"]:
        role = "item"
    depth = 2 * sum(name in ("ul", "ol", "dl") for name in within)
    return Range(role, depth - 2 if role == "item" else depth, step.tag.end(), 0)


def _constructs(text: str, step: Step, within: list[str]) -> list[Construct]:
    found = []
    if step.name not in BLOCKS and step.name not in ("a", "code") and "pre" not in within:
        found.append(Construct(*step.tag.span(), Piece("tag", markdown=step.tag[0])))
    for element in step.closed:
        # Only the outermost of its kind is read, so that nesting does not multiply the work.
        if element.name == step.name and element.name not in within and "pre" not in within:
            piece = _piece(element, text[element.tag.end() : step.tag.start()])
            if piece and piece.text:
                found.append(Construct(element.tag.start(), step.tag.end(), piece))
    return found


def _piece(element: Element, content: str) -> Piece | None:
    match element.name:
        case "code" | "tt" | "kbd" | "samp":
            return Piece("code", text_of(content))
        case "strong" | "b":
            return Piece("strong", text_of(content))
        case "pre":
            return Piece("block", text_of(content, keep_lines=True))
        case "table":
            return table_piece(content)
        case "a" if href := HREF.search(element.tag["attributes"]):
            return Piece("link", text_of(content), url=html.unescape(href[1] or href[2] or href[3] or ""))
        case name if name in HEADINGS:
            return Piece("heading", text_of(content), level=int(name[1]))
    return None
