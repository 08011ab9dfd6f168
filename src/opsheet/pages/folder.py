"""The output folder, in which opsheet changes only the files that it wrote.

Each such file says so, with its own path. No list can then be lost or fall behind when a run is killed, and a copy
that someone makes of a page is theirs.
"""

import hashlib
import json
import os
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from filelock import FileLock

from opsheet.files import remove_dead_drafts, write_atomically

INDEX = ".opsheet-index.json"
"""Only a cache: what each file was made from."""
LOCK = ".opsheet.lock"
SUFFIXES = (".md", ".css", ".js", ".json", ".txt")
STAMP_WITHIN = 2000
"""Bytes from either end of a file."""


def stamp(name: str) -> str:
    return f"Written by opsheet as {quote(name)}; edits will be lost."


def stamped(name: str, text: str) -> str:
    suffix = PurePosixPath(name).suffix
    if suffix == ".json":
        return f'{{"generated":"{stamp(name)}",{text.removeprefix("{")}\n'
    comment = f"/* {stamp(name)} */" if suffix in (".css", ".js") else f"<!-- {stamp(name)} -->"
    return f"{text.strip()}\n\n{comment}\n"


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One writer at a time. The lock goes with the process that holds it, and that process may take it again."""
    path.mkdir(parents=True, exist_ok=True)
    with FileLock(path.resolve() / LOCK, is_singleton=True):
        yield


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.index: dict[str, list[str]] = {}
        with suppress(OSError, ValueError, RecursionError):
            found = json.loads((path / INDEX).read_bytes())
            self.index = found if isinstance(found, dict) else {}

    def is_current(self, name: str, recipe: str) -> bool:
        """Whether the file was made from this, and is still as it was written."""
        with suppress(OSError):
            return self.index.get(name) == [recipe, _digest((self.path / name).read_bytes())]
        return False

    def holds(self, name: str, text: str) -> bool:
        """Git may have changed the line ends."""
        with suppress(OSError):
            return (self.path / name).read_bytes().replace(b"\r\n", b"\n") == text.replace("\r\n", "\n").encode()
        return False

    def is_ours(self, name: str) -> bool:
        file = self.path / name
        if file.suffix not in SUFFIXES or file.is_symlink() or not file.is_file():
            return False
        with file.open("rb") as stream:
            ends = stream.read(STAMP_WITHIN)
            stream.seek(max(0, file.stat().st_size - STAMP_WITHIN))
            return stamp(name).encode() in ends + stream.read()

    def is_foreign(self, name: str) -> bool:
        return os.path.lexists(self.path / name) and not self.is_ours(name)

    def ours(self, but: Container[str]) -> list[str]:
        """opsheet writes at the top, and one folder down."""
        files = [*self.path.glob("*"), *self.path.glob("*/*")]
        names = (file.relative_to(self.path).as_posix() for file in files)
        return sorted(name for name in names if name not in but and self.is_ours(name))

    def write(self, texts: Mapping[str, str], recipes: Mapping[str, str]) -> None:
        for name, text in texts.items():
            if not self.holds(name, text):
                write_atomically(self.path / name, text, durable=False)
        fresh = {name: [recipes[name], _digest(texts[name].encode())] for name in texts if name in recipes}
        index = {name: fresh.get(name) or self.index.get(name) for name in recipes}
        if index != self.index:
            write_atomically(self.path / INDEX, json.dumps(index), durable=False)

    def remove(self, names: list[str]) -> None:
        """And the drafts that a killed run left behind, and any folder that held nothing else."""
        drafts = [*self.path.glob(".*.opsheet-tmp"), *self.path.glob("*/.*.opsheet-tmp")]
        files = [self.path / name for name in names]
        for file in files:
            file.unlink(missing_ok=True)
        for folder in {file.parent for file in [*files, *drafts]}:
            remove_dead_drafts(folder)
            if folder != self.path and not folder.is_symlink() and not any(folder.iterdir()):
                folder.rmdir()


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
