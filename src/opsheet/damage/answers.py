"""The file in which a user says what unresolved holes were."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, cast

from opsheet.damage.holes import Fill, Hole, Kind, Piece, Span, Status
from opsheet.damage.page import MAX_BYTES, Page
from opsheet.damage.scan import damage_in
from opsheet.damage.signs import MARKER
from opsheet.files import Unreadable, read_text
from opsheet.findings import Finding, Place, did_you_mean
from opsheet.spec.document import Node, read_document

KEYS = ["path", "line", "column", "context", "candidates", "text", "as", "status", "evidence", "kind"]
FORMS = ["code", "text", "heading", "nothing", *(f"heading {level}" for level in range(1, 7))]
CONTEXT = 40
INTRODUCTION = """\
# Write what each hole was after `text:`, and give this file to `opsheet repair --answers`.
# A hole with no text stays as it is. `as` is code, text, heading (or heading 1 to 6), or nothing to drop the marker.
holes:"""


class Answer(NamedTuple):
    place: Place
    """In the answers file."""
    path: str
    position: tuple[int, int]
    context: str
    piece: Piece


def read_answers(path: Path) -> list[Answer]:
    repeats: list[Finding] = []
    document = read_document(read_text(path, MAX_BYTES), str(path), repeats)
    if repeats:
        raise Unreadable(repeats[0].place, repeats[0].message)
    holes = document.value.get("holes")
    if holes is None or not isinstance(holes.value, list):
        raise Unreadable(document.place, "expected `holes:` and a list, as `--write-answers` writes it")
    return [answer for node in holes.value if (answer := _answer(node))]


def fills_for(page: Page, answers: list[Answer]) -> dict[Span, Fill]:
    """An answer that the page already holds is passed over, so that a second run is harmless."""
    spans = _holes_by_position(page) if answers else {}
    fills = {}
    for answer in answers:
        span = spans.get(answer.position)
        if span and answer.context in ("", _context(page, span)):
            status: Status = "dropped" if answer.piece.kind == "tag" else "restored"
            fills[span] = Fill(answer.piece, f"line {answer.place.line} of {answer.place.path}", status)
        elif not all(word in page.text for word in re.findall(r"[^\W_]+", answer.piece.text)):
            where = Place(page.path, *answer.position)
            raise Unreadable(
                answer.place, f"{where} is not this hole; if the page has changed, write a new answers file"
            )
    return fills


def answers_form(pages: Iterable[tuple[Page, list[Hole]]], with_paths: bool) -> str:
    """For the unresolved holes, each given with its place in the page that the answers will be applied to."""
    entries = [entry for page, holes in pages for entry in _entries(page, holes, with_paths)]
    return "\n".join([INTRODUCTION, *entries]) + "\n" if entries else f"{INTRODUCTION} []\n"


def _entries(page: Page, holes: list[Hole], with_paths: bool) -> Iterator[str]:
    spans = _holes_by_position(page)
    for hole in holes:
        if span := spans.get((hole.place.line, hole.place.column)):
            form = "heading" if span == page.line_round(span[0]) else "code" if hole.kind == "marker" else "text"
            values: dict[str, object] = {"path": page.path} if with_paths else {}
            values |= {"line": hole.place.line, "column": hole.place.column, "context": _context(page, span)}
            values |= {"candidates": list(hole.candidates)}
            rows = [f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in values.items()]
            yield "  - " + "\n    ".join([*rows, f"as: {form}", "text:"])


def _holes_by_position(page: Page) -> dict[tuple[int, int], Span]:
    return {page.position(sign.start): sign.span for sign in damage_in(page, certain_only=True)}


def _context(page: Page, span: Span) -> str:
    before, after = page.text[max(0, span[0] - CONTEXT * 2) : span[0]], page.text[span[1] : span[1] + CONTEXT * 2]
    before, after = (MARKER.sub("…", re.sub(r"\s+", " ", text)) for text in (before, after))
    return "".join(filter(str.isprintable, f"{before[-CONTEXT:]}<?>{after[:CONTEXT]}")).strip()


def _fields(node: Node) -> dict[str, str]:
    if not isinstance(node.value, dict):
        raise Unreadable(node.place, "expected a hole, with `line`, `column` and `text`")
    for key, value in node.value.items():
        if key not in KEYS:
            raise Unreadable(value.key, f"unknown key `{key}`{did_you_mean(key, KEYS)}")
        if key != "candidates" and isinstance(value.value, list | dict):
            raise Unreadable(value.place, f"put the value of `{key}` in quotes")
    return {key: value.text for key, value in node.value.items()}


def _answer(node: Node) -> Answer | None:
    given = _fields(node)
    text, form = " ".join(given.get("text", "").split()), given.get("as", "").lower() or "code"
    if form not in FORMS:
        raise Unreadable(node.find("as").place, f"`as` is code, text, heading or nothing{did_you_mean(form, FORMS)}")
    # The JSON report is an answers file too, in which only the unresolved holes are questions.
    if given.get("status", "unresolved") != "unresolved" or not (text or form == "nothing"):
        return None
    line, column = node.find("line").value, node.find("column").value
    if type(line) is not int or type(column) is not int:
        raise Unreadable(node.place, "a hole needs a `line` and a `column`, as whole numbers")
    kind, _, level = form.partition(" ")
    piece = Piece("tag") if form == "nothing" else Piece(cast(Kind, kind), text, level=int(level or 2))
    return Answer(node.place, given.get("path", ""), (line, column), given.get("context", ""), piece)
