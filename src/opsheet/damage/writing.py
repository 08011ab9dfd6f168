"""Write fills in the page's own format. Whatever a fill holds stays text, and the markup round it stays valid."""

import html
import re
from collections.abc import Mapping

from opsheet.damage.elements import HEADINGS, HOLDS_BLOCKS, TABLE_PARTS, Setting, settings
from opsheet.damage.holes import Fill, Piece, Span
from opsheet.damage.page import Page
from opsheet.damage.signs import MARKER
from opsheet.damage.zones import BULLET

REACH = 200
SPECIAL = re.compile(r"[\\`*\[\]|]|(?<![^\W_])_|_(?![^\W_])|^[#>+-]")
SAFE_URL = re.compile(r"(?:https?|mailto|ftp):|[^:]*+$|[^:/?#]*+[/?#]", re.IGNORECASE)
LINE_BREAK = re.compile(r"<br\s*+/?>", re.IGNORECASE)
LOOKS_BROKEN = re.compile(r"[{&`$<|]|undefined|^[\W_]")
OPENS_LINE = re.compile(rf"[ \t>]*+(?:{BULLET}[ \t]++)?")
TEXT_ONLY = {"code", "pre", "tt", "kbd", "samp", "title", "option"}


def write_fills(page: Page, fills: Mapping[Span, Fill]) -> dict[Span, str]:
    """The markup for each fill that can stand in its place."""
    found = settings(page, (start for start, _ in fills))
    written: dict[Span, str] = {}
    tail, last_end = "", 0
    for span, fill in sorted(fills.items()):
        if span[0] < last_end:
            continue
        before = (tail + page.text[max(last_end, span[0] - REACH) : span[0]])[-REACH:]
        markup = _markup(page, fill.piece, found[span[0]], span, before)
        if markup is not None:
            written[span] = markup = fill.piece.spaces[0] + markup + fill.piece.spaces[1]
            tail, last_end = before + markup, span[1]
    return written


def _markup(page: Page, piece: Piece, setting: Setting, span: Span, before: str) -> str | None:
    zone = page.zone_at(span[0])
    after = page.text[span[1] : span[1] + REACH]
    if piece.kind == "verbatim":
        return piece.markdown
    if piece.kind == "link" and not SAFE_URL.match(piece.url):
        piece = Piece("text", "" if setting.in_tag else piece.text, alone=piece.alone)
    if setting.in_tag or (zone and page.text[zone.start] == "<"):
        return _escaped(piece.text) if span[0] < span[1] else None
    if page.format == "html":
        # A marker can be part of a tag's name, where no text is right.
        return None if re.search(r"</?\w*+\Z", before) else _as_html(piece, setting)
    if zone and zone.kind in ("span", "block"):
        return None if "`" in piece.text else _in_cell(piece, before) if zone.kind == "span" else piece.text
    return _as_markdown(piece, page.format == "text", before, after)


def _as_html(piece: Piece, setting: Setting) -> str | None:
    text, within = _escaped(piece.text), set(setting.within)
    if setting.parent in TABLE_PARTS:
        return _in_kept_table(piece, setting.parent)
    if piece.kind in ("tag", "table end"):
        return "<br>" if LINE_BREAK.fullmatch(piece.markdown) else ""
    if within & TEXT_ONLY or (piece.kind == "link" and "a" in within) or piece.kind == "text":
        return text
    if piece.kind == "heading" and (within & HEADINGS or setting.parent not in HOLDS_BLOCKS):
        return text
    markup = {
        "code": f"<code>{text}</code>",
        "strong": f"<strong>{text}</strong>",
        "link": f'<a href="{html.escape(piece.url)}">{text}</a>',
        "heading": f"<h{piece.level}>{text}</h{piece.level}>",
        "block": f"<pre><code>{text}</code></pre>",
        "table": f"<table>{_html_rows(piece.rows[:1], 'th')}{_html_rows(piece.rows[1:], 'td')}</table>",
    }[piece.kind]
    if piece.kind in ("block", "table"):
        return markup if setting.parent in HOLDS_BLOCKS else f"</p>{markup}<p>" if setting.parent == "p" else None
    return f"<p>{markup}</p>" if piece.alone and setting.parent in HOLDS_BLOCKS else markup


def _in_kept_table(piece: Piece, parent: str) -> str:
    """A lost table that kept its tags has its marker in `<thead>`, and its `undefined` in `<tbody>`."""
    head, body = _html_rows(piece.rows[:1], "th"), _html_rows(piece.rows[1:], "td")
    if piece.kind == "table":
        return head if parent == "thead" else head + body
    return body if parent == "tbody" else ""


def _html_rows(rows: tuple[tuple[str, ...], ...], tag: str) -> str:
    cells = ("".join(f"<{tag}>{_escaped(cell)}</{tag}>" for cell in row) for row in rows)
    return "".join(f"<tr>{row}</tr>" for row in cells)


def _escaped(text: str, quote: bool = True) -> str:
    # An entity for a brace or a bracket says that it is meant, so a later scan lets it be.
    escaped = html.escape(text, quote).replace("{{", "&#123;{").replace("{%", "&#123;%")
    return re.sub(r"&amp;(?=#?\w+;)", "&#38;", escaped)


def _markdown_text(text: str) -> str:
    return _escaped(SPECIAL.sub(r"\\\g<0>", text), quote=False)


def _as_markdown(piece: Piece, plain: bool, before: str, after: str) -> str:
    line = before.rpartition("\n")[2]
    text = piece.markdown or (piece.text if plain else _markdown_text(piece.text))
    match piece.kind:
        case "tag":
            return (" " if plain else "<br>") if LINE_BREAK.fullmatch(piece.markdown) else ""
        case "table end":
            return _set_apart("", before, after)
        case "code":
            return _code_span(piece, plain, before, after)
        case "heading" if re.match(r"[ \t>]*+#", line) or re.match(r"\n(?:===|---)", after):
            return text
        case "heading":
            return _set_apart(text if plain else f"{'#' * piece.level} {text}", before, after)
        case "block":
            fence = "`" * max(3, _longest_ticks(piece.text) + 1)
            return _set_apart(piece.markdown or f"{fence}\n{piece.text}\n{fence}", before, after)
        case "table":
            return _set_apart(piece.markdown or _markdown_table(piece.rows), before, after)
        case "link" if not piece.markdown:
            text = f"[{text}]({re.sub(r'[ ()<>]', lambda match: f'%{ord(match[0]):X}', piece.url)})"
        case "strong":
            text = piece.text if plain else piece.markdown or f"**{text}**"
    return _set_apart(text, before, after) if piece.alone else text


def _code_span(piece: Piece, plain: bool, before: str, after: str) -> str:
    line = before.rpartition("\n")[2]
    text = _in_cell(piece, before)
    crowded = re.search(r"[A-Za-z\d`]", line[-1:] + after[:1]) or MARKER.match(after)
    if plain and not crowded and not LOOKS_BROKEN.search(text):
        return text
    # A backtick that is still open would pair up with the new one.
    stray = (len(line) < REACH and line.count("`") % 2) or re.search(r":\w++:`[^`]*+\Z", before)
    if stray or line.endswith(("`", "\\")) or after.startswith("`"):
        # Markdown is still read between these tags.
        return text if plain else "<code>" + _markdown_text(text.replace("\\|", "|")) + "</code>"
    ticks, pad = "`" * (_longest_ticks(text) + 1), " " if "`" in text else ""
    return f"{ticks}{pad}{text}{pad}{ticks}"


def _in_cell(piece: Piece, before: str) -> str:
    """The text for a code span. In a table's row a bare pipe would end the cell, even between backticks."""
    in_row = before.rpartition("\n")[2].lstrip().startswith("|")
    return piece.text.replace("|", "\\|") if in_row and not piece.markdown else piece.text


def _longest_ticks(text: str) -> int:
    return max(map(len, re.findall("`+", text)), default=0)


def _markdown_table(rows: tuple[tuple[str, ...], ...]) -> str:
    width = max(map(len, rows), default=0)
    cells = [[*map(_markdown_text, row), *[""] * (width - len(row))] for row in rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [*cells[:1], ["---"] * width, *cells[1:]])


def _set_apart(block: str, before: str, after: str) -> str:
    """A block starts a line and has a blank line after it, also where the renderer ran its neighbours together."""
    line = before.rpartition("\n")[2]
    opening = OPENS_LINE.match(line)
    indent = re.sub(r"[^>\t]", " ", opening[0]) if opening else ""
    lead = f"\n\n{indent}" if block and len(line) > len(indent) else ""
    if block and not line.strip() and re.search(r"\S[ \t]*+\n[ \t]*+\Z", before):
        lead = f"\n{indent}"
    if after.startswith("undefined") or not after.strip() or re.match(r"[ \t]*+\n[ \t>]*+\n", after):
        trail = ""
    else:
        trail = "\n" if re.match(r"[ \t]*+\n", after) else f"\n\n{indent}"
    return lead + re.sub(r"\n(?=.)", f"\n{indent}", block) + trail
