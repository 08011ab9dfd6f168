"""The site for programs: `llms.txt`, every spec with its evidence, and the rules for the find-by-shape page."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any
from urllib.parse import quote

from pydantic_core import to_json

from opsheet.pages.contents import Shelf
from opsheet.pages.rulebook import rulebook
from opsheet.pages.sheet import Sheet
from opsheet.spec import Form

FORMAT = 1
DATA = "operators.json"
SHARED_KEYS = ("examples", "related", "known")
REMEMBERED = 4096
"""Entries, kept for the next build of a server."""
INTRODUCTION = "> Tensor operators. Each fact on these pages was confirmed by running torch, or is marked as declared."


def url_of(page: str, directory_urls: bool) -> str:
    """Where the built site has the page."""
    stem = page.removesuffix(".md")
    return quote(re.sub(r"(^|/)index/$", r"\1", f"{stem}/") if directory_urls else f"{stem}.html")


def llms_text(shelves: Sequence[Shelf], directory_urls: bool) -> str:
    lines = ["# Operators", "", INTRODUCTION, "", "## Data", ""]
    lines.append(f"- [{DATA}]({DATA}): every spec, with the evidence for it")
    for shelf in shelves:
        lines += ["", f"## {_literal(shelf.library.title)}", ""]
        for sheet in shelf.sheets:
            top = sheet.operator.top
            lines.append(f"- [{_literal(sheet.title)}]({url_of(sheet.page, directory_urls)}): {_literal(top.summary)}")
    return "\n".join(lines)


def data_json(sheets: Sequence[Sheet], directory_urls: bool) -> str:
    return _document(_entry(sheet, directory_urls) for sheet in sheets)


def rules_json(sheets: Sequence[Sheet], directory_urls: bool) -> str:
    return _document(_rules(sheet, directory_urls) for sheet in sheets)


def _document(entries: Iterable[str]) -> str:
    """One line for each operator, so that a change to one is a small difference."""
    return f'{{"format":{FORMAT},"operators":[\n' + ",\n".join(entries) + "\n]}"


@lru_cache(maxsize=REMEMBERED)
def _rules(sheet: Sheet, directory_urls: bool) -> str:
    said = {"name": sheet.title, "library": sheet.library.title, "summary": sheet.operator.top.summary}
    moves, url = bool(sheet.evidence.picture), url_of(sheet.page, directory_urls)
    return _json(said | {"url": url, "moves": moves, "forms": rulebook(sheet.operator)})


@lru_cache(maxsize=REMEMBERED)
def _entry(sheet: Sheet, directory_urls: bool) -> str:
    operator = sheet.operator
    entry = {
        "library": operator.library,
        "name": operator.name,
        "version": operator.version,
        "url": url_of(sheet.page, directory_urls),
        "summary": operator.top.summary,
        "category": operator.top.category,
        "description": operator.top.description,
        "forms": list(map(_form, operator.forms)),
        **{key: [each.model_dump(exclude_defaults=True) for each in getattr(operator, key)] for key in SHARED_KEYS},
        "evidence": sheet.evidence.model_dump(),
    }
    return _json(entry)


def _form(form: Form) -> dict[str, Any]:
    spec = form.spec.model_dump(exclude_defaults=True, exclude={*SHARED_KEYS})
    return {"title": form.title, "when": form.when and form.when.text, "spec": spec}


def _json(data: Any) -> str:
    """Strict JSON, in which an infinity is a string."""
    return to_json(data, inf_nan_mode="strings").decode()


def _literal(text: str) -> str:
    """One line of Markdown that shows the text as typed."""
    return re.sub(r"[\\`*\[\]<>&{}]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", " ".join(text.split()))
