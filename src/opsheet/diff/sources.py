"""The two sides of a comparison: files and folders as they are, or as they were at a git revision."""

import os
from contextlib import ExitStack, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from opsheet.diff import git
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
        checkout = git.checkout_of(near)
        tree = git.tree_of(checkout, revision)
    except CannotRun as error:
        raise CannotRun(f"{text}: no such file, folder or git revision ({error})") from None
    # As in git, `REV:path` starts at the top of the checkout, and `REV:./path` where the command runs.
    wanted = within if inner is None else Path(inner) if inner.startswith(("./", "../")) else checkout / inner
    if not wanted.resolve().is_relative_to(checkout):
        raise CannotRun(f"{text}: {wanted} is outside the git checkout {checkout}")
    relative = wanted.resolve().relative_to(checkout)
    copy = Path(stack.enter_context(TemporaryDirectory(prefix="opsheet-diff-"))) / checkout.name
    git.extract(checkout, tree, relative.parent if relative.suffix.lower() in SUFFIXES else relative, copy)
    return Source(copy / relative, revision, copy, checkout)
