"""The blocks and constructs of Markdown, and of plain text, which keeps some of its habits."""

import html
import re
import textwrap
from collections.abc import Iterator
from typing import Literal

from opsheet.damage.elements import TAG, tags
from opsheet.damage.holes import Piece
from opsheet.damage.outline.html import table_piece, text_of
from opsheet.damage.outline.model import Construct, Range, Role, blank_out
from opsheet.damage.page import Page
from opsheet.damage.tables import cells
from opsheet.damage.zones import BULLET, FENCE, Zone

CODE = ("span", "code", "block")
LINE = re.compile(
    rf"^(?P<indent>[ \t>\xa0\u3000]*+)(?:(?P<hashes>\#++)(?:[ \t]|$)|(?P<bullet>{BULLET}(?:[ \t\xa0]|$)|[•◦]))?"
    r"(?P<content>.*)",
    re.MULTILINE,
)
UNDERLINE = re.compile(r"(?:={3,}+|-{3,}+)\s*+")
RULE = re.compile(r"[|:\s]*+-[-|:\s]*+")
ENDS_LINE = re.compile(r"(?:[.:!?。：！？；]|\[object \w+\](?:undefined)?)[*\s]*+\Z")
LINK = re.compile(
    r"\[(?!object[ ])(?P<label>(?:[^][\n]|\n(?!\s*\n)|\[[^][\n]*+\]){0,500}+)\]"
    r"\((?P<target>(?:[^()\n]|\([^()\n]*+\)){0,2000}+)\)"
)
STRONG = re.compile(r"(?<![\w*])\*\*(?=[^\s*])([^*\n]++)\*\*")
HTML_TABLE = re.compile(r"<table(?=[\s>])(?:[^<]++|<(?!/?table[\s>]))*+</table>", re.IGNORECASE)
INLINE_MARKUP = re.compile(r"`++([^`]*+)`++|\\(\W)|\*\*|\[([^][]*+)\]\([^()]*+\)|</?[A-Za-z][^<>]*+>|\{\s*+#[^{}]*+\}")


def read_markdown(page: Page) -> tuple[str, list[Range], list[Construct]]:
    text = page.text
    links = [match for match in LINK.finditer(text) if not page.zone_at(match.start())]
    found_tags = list(tags(page))
    unseen = [(zone.start, zone.end, "") for zone in page.zones if zone.is_unseen]
    unseen += [(*tag.span(), "") for tag in found_tags]
    for link in links:
        unseen += [(link.start(), link.start("label"), ""), (link.end("label"), link.end(), "")]
    ranges, constructs = _structure(page)
    constructs += [Construct(*match.span(), _link(match)) for match in links]
    constructs += [Construct(*tag.span(), Piece("tag", markdown=tag[0])) for tag in found_tags]
    constructs += [Construct(zone.start, zone.end, _code(text, zone)) for zone in page.zones if zone.kind in CODE]
    for match in STRONG.finditer(text):
        if not page.zone_at(match.start()):
            constructs.append(Construct(*match.span(), Piece("strong", _plain(match[1]), match[0])))
    for match in HTML_TABLE.finditer(text):
        if not page.zone_at(match.start()):
            constructs.append(Construct(*match.span(), table_piece(match[0])._replace(markdown=match[0])))
    return blank_out(text, unseen), ranges, constructs


def _structure(page: Page) -> tuple[list[Range], list[Construct]]:
    """Wrapped lines are joined, so that the width of a page does not matter."""
    text = page.text
    ranges: list[Range] = []
    constructs: list[Construct] = []
    tables: list[list[int]] = []
    for line, role in _lines(page):
        start, end = line.span("content")
        above = ranges[-1] if ranges and ranges[-1].end + 1 == line.start() else None
        depth = len(line["indent"].expandtabs(4))
        under_table = bool(tables) and tables[-1][1] + 1 == line.start()
        if role == "rule" and above and "|" in line[0]:
            ranges[-1] = above._replace(role="row")
            if above.role != "row":
                tables.append([above.start, end])
            tables[-1][1] = end
        elif role == "rule" and above and above.role == "text" and UNDERLINE.fullmatch(line["content"]):
            ranges[-1] = above._replace(role="heading")
            constructs.append(_heading(text, above.start, above.start, above.end, 2 if "-" in line[0] else 1))
        elif role == "rule":
            continue
        elif role == "row" or (role == "text" and "|" in line[0] and under_table):
            if not under_table:
                tables.append([start, end])
            tables[-1][1] = end
            ranges.append(Range("row", depth, start, end))
        elif above and _continues(text, above, role, line["content"]):
            ranges[-1] = above._replace(end=end)
        else:
            ranges.append(Range(role, depth, start, end))
            if role == "heading":
                constructs.append(_heading(text, line.start("hashes"), start, end, len(line["hashes"])))
    return ranges, constructs + [Construct(start, end, _table(text[start:end])) for start, end in tables]


def _lines(page: Page) -> Iterator[tuple[re.Match[str], Role | Literal["rule"]]]:
    for line in LINE.finditer(page.text):
        content = line["content"]
        zone = page.zone_at(line.end("indent"))
        if zone and zone.kind == "block":
            if not FENCE.match(line[0]):
                yield line, "code"
        elif line["hashes"] or line["bullet"]:
            yield line, "heading" if line["hashes"] else "item"
        elif RULE.fullmatch(content) or UNDERLINE.fullmatch(content):
            yield line, "rule"
        elif content.strip():
            yield line, "row" if content.startswith("|") else "text"


def _continues(text: str, above: Range, role: str, content: str) -> bool:
    if role == "code" or above.role not in ("text", "item"):
        return role == above.role == "code"
    if role == "text" and content.startswith(": "):
        return True
    ended = ENDS_LINE.search(text, max(above.start, above.end - 40), above.end)
    return role == "text" and not ended and not content.startswith(("[object ", "`", "**", "<", "@", "undefined"))


def _heading(text: str, start: int, content: int, end: int, level: int) -> Construct:
    written = re.sub(r"[ \t]#++$", "", text[content:end].strip()).strip()
    return Construct(start, end, Piece("heading", _plain(written), written, min(level, 6)))


def _link(match: re.Match[str]) -> Piece:
    url = next(iter(match["target"].split()), "").strip("<>")
    return Piece("link", _plain(match["label"]), match[0], url=html.unescape(url))


def _code(text: str, zone: Zone) -> Piece:
    written = text[zone.start : zone.end]
    if zone.kind == "span":
        return Piece("code", written.strip("`").replace("\n", " ").strip(), written.replace("\n", " "))
    if TAG.match(written):
        return Piece("code" if zone.kind == "code" else "block", text_of(written, keep_lines=zone.kind == "block"))
    indent = text[max(0, zone.start - 40) : zone.start].rpartition("\n")[2]
    lines = textwrap.dedent(" " * len(indent) + written).split("\n")
    if not FENCE.match(written):
        return Piece("block", "\n".join(lines))
    return Piece("block", "\n".join(lines[1:-1]), "\n".join(lines) if len(lines) > 1 and FENCE.match(lines[-1]) else "")


def _table(written: str) -> Piece:
    lines = [line.strip(" \t>") for line in written.split("\n")]
    rows = tuple(tuple(map(_plain, cells(line))) for line in lines if not RULE.fullmatch(line))
    return Piece("table", "\n".join(map(" | ".join, rows)), "\n".join(lines), rows=rows)


def _plain(markdown: str) -> str:
    bare = INLINE_MARKUP.sub(lambda match: html.escape(match[1] or match[2] or "") + (match[3] or ""), markdown)
    return " ".join(html.unescape(bare).split())
