"""Read specs as they were at a git revision, without touching the checkout."""

import os
import subprocess
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from opsheet.findings import CannotRun
from opsheet.spec.library import SUFFIXES


def checkout_of(folder: Path) -> Path:
    return Path(os.fsdecode(_git(folder, "rev-parse", "--show-toplevel")).removesuffix("\n"))


def tree_of(checkout: Path, revision: str) -> str:
    return _git(checkout, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()


def extract(checkout: Path, tree: str, folder: Path, copy: Path) -> None:
    """Only specs are read. A spec's Python file has to exist, so an empty one stands in for it."""
    listing = os.fsdecode(_git(checkout, "ls-tree", "-r", "-z", "--name-only", tree)).split("\0")
    names = [PurePosixPath(name) for name in listing if name.lower().endswith((*SUFFIXES, ".py")) and "\n" not in name]
    names = [name for name in names if ".." not in name.parts]
    specs = [name for name in names if name.suffix != ".py" and folder in map(Path, name.parents[:2])]
    files = dict(_contents(checkout, tree, specs))
    text = b"".join(files.values())
    files |= {name: b"" for name in names if name.suffix == ".py" and os.fsencode(name.name) in text}
    for name, content in files.items():
        (copy / name).parent.mkdir(parents=True, exist_ok=True)
        (copy / name).write_bytes(content)


def _contents(checkout: Path, tree: str, names: list[PurePosixPath]) -> Iterator[tuple[PurePosixPath, bytes]]:
    """`git archive` would leave out what is marked `export-ignore`, and run the checkout's filters."""
    asked = os.fsencode("".join(f"{tree}:{name}\n" for name in names))
    data, start = _git(checkout, "cat-file", "--batch", "--follow-symlinks", given=asked), 0
    for name in names:
        end = data.index(b"\n", start)
        *kind, size = data[start:end].split()
        if not size.isdigit() or kind[-1] != b"blob":
            raise CannotRun(f"{name} is a link to something that the git revision does not hold")
        start = end + int(size) + 2
        yield name, data[end + 1 : start - 1]


def _git(folder: Path, *arguments: str, given: bytes = b"") -> bytes:
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        raise CannotRun("git is not installed") from None
    if done.returncode:
        raise CannotRun(f"git: {done.stderr.decode(errors='replace').strip().partition(chr(10))[0]}")
    return done.stdout
