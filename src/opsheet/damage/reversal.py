"""Damage that keeps its information, and so can be undone from the page alone."""

import html
import re

from opsheet.damage import mojibake
from opsheet.damage.holes import Fill, Piece, Span
from opsheet.damage.page import Page
from opsheet.damage.signs import ENTITY, ROLE, Sign

TITLED = re.compile(r"(.*\S)\s+<[^<>]+>", re.DOTALL)
PROSE_ROLES = {"ref", "doc", "term", "numref", "abbr", "guilabel", "download"}
OBJECT_ROLES = {"attr", "class", "func", "meth", "mod", "data", "const", "exc", "obj", "any", "type", "member"}


def undo(page: Page, signs: list[Sign]) -> dict[Span, Fill]:
    fills = {sign.span: _undo(page, sign.kind, page.text[sign.start : sign.end]) for sign in signs}
    return {span: fill for span, fill in fills.items() if fill}


def _undo(page: Page, kind: str, written: str) -> Fill | None:
    if kind == "mojibake" and (meant := mojibake.undo(written)):
        return Fill(Piece("verbatim", meant, meant), "the same bytes, read as UTF-8")
    if kind == "entity" and (entity := ENTITY.fullmatch(written)):
        once, character = "&" + entity[1], html.unescape("&" + entity[1])
        bare = page.format == "text" and character.isprintable() and character != "`"
        return Fill(Piece("verbatim", character, character if bare else once), "escaped once only")
    if kind == "role" and (role := ROLE.fullmatch(written)):
        content = role["ticked"] or role["coded"]
        escaped = role["coded"] or page.format == "html"
        return Fill(shown_for(role["role"], html.unescape(content) if escaped else content), "the role's own text")
    return None


def shown_for(role: str, content: str) -> Piece:
    """What Sphinx shows for a role."""
    content = " ".join(content.split())
    if role == "math":
        return Piece("text", f"${content}$", f"${content}$")
    if role in ("pep", "rfc"):
        return Piece("text", f"{role.upper()} {content}")
    if titled := role in PROSE_ROLES | OBJECT_ROLES and TITLED.fullmatch(content):
        content = titled[1]
    elif role in OBJECT_ROLES:
        content = content.rpartition(".")[2].lstrip("~") if content.startswith("~") else content.lstrip("!.")
    return Piece("text" if role in PROSE_ROLES else "code", content)
