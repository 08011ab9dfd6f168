"""A progress bar on a terminal, and none in a log."""

import sys
from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def track(items: Iterable[T], total: int, label: str) -> Iterable[T]:
    if not (total and sys.stderr.isatty()):
        return items
    from rich import console, progress

    return progress.track(items, label, total, console=console.Console(stderr=True), transient=True)
