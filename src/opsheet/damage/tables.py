"""Markdown table rows that a stray pipe has split into more cells than the table has columns."""

import re
from collections.abc import Iterator
from itertools import pairwise

from opsheet.damage.page import Page

RULE = re.compile(r"\n[ \t>]*+(?=[^\n|]*+\|)\|?[ \t]*+:?-++:?[ \t]*+(?:\|[ \t]*+:?-++:?[ \t]*+)*+\|?[ \t]*+(?=\n|\Z)")
ROW = re.compile(r"\n([^\n|]*+\|[^\n]*+)")
PIPE = re.compile(r"\\.|(\|)")


def split_rows(page: Page) -> Iterator[tuple[int, bool]]:
    """The offset of a pipe too many in each such row, and whether every renderer splits the row there."""
    if page.format == "html" or "|" not in page.text:
        return
    position = 0
    while rule := RULE.search(page.text, position):
        dividers, position = len(_dividers(rule[0])), rule.end()
        header = page.text[page.text.rfind("\n", 0, rule.start()) + 1 : rule.start()]
        if "|" not in header:
            continue
        yield from _surplus(page, header, rule.start() - len(header), dividers)
        while row := ROW.match(page.text, position):
            position = row.end()
            yield from _surplus(page, row[1], row.start(1), dividers)


def _surplus(page: Page, row: str, start: int, dividers: int) -> Iterator[tuple[int, bool]]:
    if row.strip().strip("|").count("|") <= dividers:
        return
    pipes = {start + offset: page.zone_at(start + offset) for offset in _dividers(row)}
    kinds = {offset: zone.kind if zone else "" for offset, zone in pipes.items()}
    if len(kinds) > dividers and not {"block", "comment", "hidden"} & set(kinds.values()):
        # GitHub splits a row at a pipe between backticks, and Python-Markdown does not.
        certain = sum(kind != "span" for kind in kinds.values()) > dividers
        yield next((offset for offset, kind in kinds.items() if kind), list(kinds)[dividers]), certain


def _dividers(row: str) -> list[int]:
    first, last = len(row) - len(row.lstrip(" \t\n>")), len(row.rstrip()) - 1
    return [match.start() for match in PIPE.finditer(row) if match[1] and first < match.start() < last]


def cells(row: str) -> list[str]:
    edges = [-1, *_dividers(row), len(row)]
    found = [row[left + 1 : right].strip() for left, right in pairwise(edges)]
    found[0] = found[0].removeprefix("|")
    found[-1] = found[-1] if found[-1].endswith("\\|") else found[-1].removesuffix("|")
    return found
