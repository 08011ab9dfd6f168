"""Pair the operators of two catalogues, and say which changes need a new version."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from opsheet.diff.change import Change
from opsheet.diff.operators import changes_between
from opsheet.findings import Finding
from opsheet.progress import track
from opsheet.spec import Catalogue, Operator

Pair = tuple[Operator | None, Operator | None]


@dataclass
class Revision:
    """What became of one operator."""

    name: str
    """With its library, where there are several."""
    old: int | None
    new: int | None
    """The versions. None where the operator is not there."""
    changes: list[Change]
    versioned: bool
    """Whether a higher version answers for its breaking changes."""

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.new or self.old}"

    def fails(self, change: Change) -> bool:
        return change.breaking and not self.versioned


@dataclass
class Comparison:
    revisions: list[Revision] = field(default_factory=list)
    """Only those with changes."""
    faults: list[Finding] = field(default_factory=list)
    """Specs that cannot be read, and so were not compared."""
    operators: int = 0
    files: list[str] = field(default_factory=list)


def compare_catalogues(old: Catalogue, new: Catalogue, roots: tuple[Path, Path]) -> Comparison:
    before, after = _libraries(old, roots[0]), _libraries(new, roots[1])
    if len(before) == len(after) == 1:
        before = dict(zip(after, before.values(), strict=True))
    elif ("" in before) != ("" in after):
        before, after = _libraries(old, None), _libraries(new, None)
    names = list(dict.fromkeys([*after, *before]))
    pairs = [(name, pair) for name in names for pair in _pairs(before.get(name, _Shelf()), after.get(name, _Shelf()))]
    comparison = Comparison([], [*old.findings, *new.findings], len(pairs), list(map(str, new.files)))
    for library, (a, b) in track(pairs, len(pairs), "Comparing"):
        revision = _revision(a, b, after.get(library, _Shelf()))
        revision.name = f"{library}/{revision.name}" if library and len(names) > 1 else revision.name
        comparison.revisions += [revision] if revision.changes else []
    return comparison


@dataclass
class _Shelf:
    """The part of one library that was asked for."""

    versions: dict[str, dict[int, Operator]] = field(default_factory=dict)
    unreadable: set[str] = field(default_factory=set)
    """The names of files."""


def _libraries(catalogue: Catalogue, root: Path | None) -> dict[str, _Shelf]:
    """By name. The folder that the user named goes by none: a copy of it has another."""
    shelves: dict[str, _Shelf] = {}
    loaded = {operator.path: operator for operator in catalogue.operators}
    for file in catalogue.files:
        name = "" if root in (file, file.parent) else catalogue.library_at(file.parent).name
        shelf = shelves.setdefault(name, _Shelf())
        if operator := loaded.get(file):
            shelf.versions.setdefault(operator.name, {})[operator.version] = operator
        else:
            shelf.unreadable.add(file.name)
    return shelves


def _pairs(old: _Shelf, new: _Shelf) -> Iterator[Pair]:
    """A version is compared with itself, and a new one with the nearest that there was."""
    for name in sorted({*old.versions, *new.versions}):
        before, after = old.versions.get(name, {}), new.versions.get(name, {})
        left = dict(before)
        for version, operator in sorted(after.items()):
            earlier = max((each for each in before if each <= version), default=min(before, default=0))
            if earlier in before and (earlier <= version or earlier not in after):
                left.pop(earlier, None)
                yield before[earlier], operator
            elif operator.path.name not in old.unreadable:
                yield None, operator
        yield from ((operator, None) for operator in left.values() if operator.path.name not in new.unreadable)


def _revision(old: Operator | None, new: Operator | None, shelf: _Shelf) -> Revision:
    if old and new:
        return Revision(new.name, old.version, new.version, changes_between(old, new), new.version > old.version)
    if new:
        added = Change("operator", False, "the operator is new", new.place("signature"))
        return Revision(new.name, None, new.version, [added], False)
    assert old
    newest = max(shelf.versions.get(old.name, {}), default=0)
    message = f"this version is gone; the newest is {newest}" if newest else "the operator is gone"
    gone = Change("operator", True, message, old.place("signature"))
    return Revision(old.name, old.version, None, [gone], newest > old.version)
