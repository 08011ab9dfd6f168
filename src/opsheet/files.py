"""Read users' text files, and replace them without ever leaving one half written."""

import os
import re
import shutil
from contextlib import suppress
from pathlib import Path

from opsheet.findings import CannotRun, Place

BOM = "\ufeff"
DRAFT = re.compile(r"\..+\.([0-9]{1,9})\.opsheet-tmp")
"""The name of a file that is being written, with the id of the process that writes it."""

_tidied: set[Path] = set()


class Unreadable(CannotRun):
    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(f"{place}: {cause}")
        self.place, self.cause = place, cause


def read_text(path: Path, limit: int) -> str:
    """The file as UTF-8, with its line ends and any BOM as they are, so that it can be written back unchanged."""
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise Unreadable(Place(str(path)), f"the file is larger than the limit of {limit:,} bytes")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable(Place(str(path), line), "the file is not UTF-8; save it as UTF-8") from None


def place_in(path: Path, text: str, start: int, end: int) -> Place:
    """The place of a span of the file's text that lies on one line."""
    line, column = text.count("\n", 0, start) + 1, start - text.rfind("\n", 0, start)
    return Place(str(path), line, column, line, column + end - start)


def write_atomically(path: Path, content: str | bytes, *, durable: bool = True) -> None:
    """Replace the file in one step. A link keeps pointing at it, and it keeps its permissions.

    A `durable` file also outlasts a power cut. That takes time, which a file that can be made again is not worth.
    """
    target = path.resolve()
    # Cut short, since the file's own name may be as long as a name can be.
    draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.opsheet-tmp")
    if target.parent not in _tidied:
        _tidied.add(target.parent)
        remove_dead_drafts(target.parent)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            if replacing := target.exists():
                shutil.copymode(target, draft)
            file.write(content.encode("utf-8") if isinstance(content, str) else content)
            if durable and replacing:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise CannotRun(f"{path}: cannot write the file: {error.strerror}") from None
    finally:
        with suppress(OSError):
            draft.unlink()


def remove_dead_drafts(folder: Path) -> None:
    """What processes that were killed while writing left in the folder."""
    for file in folder.glob(".*.opsheet-tmp"):
        if (name := DRAFT.fullmatch(file.name)) and _has_ended(int(name[1])):
            with suppress(OSError):
                file.unlink()


def _has_ended(pid: int) -> bool:
    if os.name != "posix":  # Elsewhere signal 0 is no mere question.
        return False
    try:
        os.kill(pid, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
