"""Read users' text files, and replace them without ever leaving one half written."""

import os
import shutil
from pathlib import Path

from opsheet.findings import CannotRun, Place

BOM = "\ufeff"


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


def write_atomically(path: Path, content: str | bytes) -> None:
    """Replace the file in one step. A link keeps pointing at it, and it keeps its permissions."""
    target = path.resolve()
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{target.name}.{os.getpid()}.opsheet-tmp")
    try:
        draft.write_bytes(content.encode("utf-8") if isinstance(content, str) else content)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    except OSError as error:
        raise CannotRun(f"{path}: cannot write the file: {error.strerror}") from None
    finally:
        draft.unlink(missing_ok=True)
