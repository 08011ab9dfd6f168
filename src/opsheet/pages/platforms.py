"""Recorded runs and declared platforms, arranged for the pages."""

from collections import defaultdict
from collections.abc import Sequence

from opsheet.pages.contents import Shelf
from opsheet.pages.sheet import Sheet
from opsheet.records import Row
from opsheet.records.file import Run


def by_platform(shelves: Sequence[Shelf]) -> dict[str, list[tuple[Sheet, Row]]]:
    pairs = defaultdict(list)
    for shelf in shelves:
        for sheet in sorted(shelf.sheets, key=lambda sheet: sheet.title.casefold()):
            for row in sheet.support:
                pairs[row.platform].append((sheet, row))
    return dict(sorted(pairs.items()))


def alike(rows: Sequence[Row]) -> list[list[Row]]:
    """Platforms with no run, for which the same is declared, share a row of the table."""
    groups = defaultdict(list)
    for row in rows:
        groups[row.platform if row.source else tuple(row.declared)].append(row)
    return list(groups.values())


def recorded(run: Run) -> str:
    return ", ".join(filter(None, [run.hardware, run.torch and f"torch {run.torch}", run.date.isoformat()]))
