"""The two sides of a comparison: files and folders as they are, or as they were at a git revision."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from opsheet.diff.libraries import Comparison, compare_catalogues
from opsheet.findings import CannotRun, Place
from opsheet.spec import Catalogue, load_catalogue
from opsheet.spec.library import SUFFIXES


@dataclass
class Source:
    path: Path
    revision: str = ""
    copy: Path = Path()
    """Where the revision's files were put."""
    checkout: Path = Path()

    def placed(self, place: Place) -> Place:
        """The file in the checkout if that is the same, so that excerpts and annotations find it."""
        if not self.revision or not Path(place.path).is_relative_to(self.copy):
            return place
        inner = Path(place.path).relative_to(self.copy)
        with suppress(OSError):
            if (self.checkout / inner).read_bytes() == Path(place.path).read_bytes():
                return place._replace(path=os.path.relpath(self.checkout / inner))
        return place._replace(path=f"{self.revision}:{inner.as_posix()}")


def compare_sources(old: str, new: str, within: Path | None = None) -> Comparison:
    """A bare revision means `within`; or else the other side's path, or else `specs`."""
    within = within or next((Path(each) for each in (new, old) if os.path.exists(each)), None)  # noqa: PTH110
    inner = next((each.partition(":")[2] for each in (new, old) if ":" in each and not within), None)
    with ExitStack() as stack:
        before, after = (_source(text, within or Path("specs"), inner, stack) for text in (old, new))
        if not after.path.exists():
            raise CannotRun(f"{new}: found no spec at {after.placed(Place(str(after.path))).path}")
        # The first specs of a project have no folder to be compared with.
        earlier = load_catalogue([before.path]) if before.path.exists() else Catalogue()
        comparison = compare_catalogues(earlier, load_catalogue([after.path]), (before.path, after.path))
        for source in (before, after):
            _name_places(comparison, source)
    return comparison


def _name_places(comparison: Comparison, source: Source) -> None:
    if not source.revision:
        return
    for revision in comparison.revisions:
        revision.changes = [replace(change, place=source.placed(change.place)) for change in revision.changes]
    copy, name = f"{source.copy}{os.sep}", f"{source.revision}:"
    comparison.faults = [
        replace(fault, place=source.placed(fault.place), message=fault.message.replace(copy, name))
        for fault in comparison.faults
    ]
    comparison.files = [source.placed(Place(file)).path for file in comparison.files]


def _source(text: str, within: Path, inner: str | None, stack: ExitStack) -> Source:
    if os.path.exists(text):  # noqa: PTH110 (Path("") exists)
        return Source(Path(text))
    revision, colon, own = text.partition(":")
    inner = own if colon else inner
    near = Path() if inner is not None else next(each for each in [within, *within.parents] if each.is_dir())
    try:
        checkout = Path(os.fsdecode(_git(near, "rev-parse", "--show-toplevel")).removesuffix("\n"))
        tree = _git(checkout, "rev-parse", "--verify", "--end-of-options", f"{revision}^{{tree}}").decode().strip()
    except CannotRun as error:
        raise CannotRun(f"{text}: no such file, folder or git revision ({error})") from None
    # As in git, `REV:path` starts at the top of the checkout, and `REV:./path` where the command runs.
    wanted = within if inner is None else Path(inner) if inner.startswith(("./", "../")) else checkout / inner
    if not wanted.resolve().is_relative_to(checkout):
        raise CannotRun(f"{text}: {wanted} is outside the git checkout {checkout}")
    relative = wanted.resolve().relative_to(checkout)
    copy = Path(stack.enter_context(TemporaryDirectory(prefix="opsheet-diff-"))) / checkout.name
    _extract(checkout, tree, relative.parent if relative.suffix.lower() in SUFFIXES else relative, copy)
    return Source(copy / relative, revision, copy, checkout)


def _extract(checkout: Path, tree: str, folder: Path, copy: Path) -> None:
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
