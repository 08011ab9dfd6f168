"""Folders of specs, and the part of them that a command was pointed at."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from opsheet.files import Unreadable
from opsheet.findings import CannotRun, Finding, did_you_mean
from opsheet.report import as_text
from opsheet.spec.document import read_document
from opsheet.spec.model import LibraryInfo
from opsheet.spec.operator import Operator
from opsheet.spec.reading import read_file, read_operator
from opsheet.spec.validation import validate

RECORD_MARKER = "opsheet_record"
SUFFIXES = (".yaml", ".yml")
# MkDocs makes either of these the page of the folder itself.
RESERVED_PAGES = ("index", "readme")

_loaded: dict[Path, Operator] = {}


@dataclass(eq=False)
class Library:
    folder: Path
    info: LibraryInfo
    operators: list[Operator] = field(default_factory=list)
    faults: dict[Path, list[Finding]] = field(default_factory=dict)
    """The files that could not be loaded."""
    names: dict[str, Operator] = field(default_factory=dict)
    """Each `name@version`, and each bare name for its newest version."""

    @property
    def name(self) -> str:
        return Path(os.path.abspath(self.folder)).name  # noqa: PTH100 (a link keeps the name that it was given)

    @property
    def title(self) -> str:
        return self.info.title or self.name

    def lookup(self, name: str) -> Operator:
        if name not in self.names:
            raise LookupError(self.missing(name))
        return self.names[name]

    def missing(self, name: str) -> str:
        """Why a name finds no operator."""
        if any(path.stem == name for path in self.faults):
            return f"the spec of `{name}` has faults of its own"
        known = (known for known in self.names if "@" not in known)
        return f"the library `{self.name}` has no operator `{name}`{did_you_mean(name, known)}"


@dataclass
class Catalogue:
    operators: list[Operator] = field(default_factory=list)
    """Those that were asked for, and could be loaded."""
    findings: list[Finding] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)
    libraries: dict[Path, Library] = field(default_factory=dict)
    """Whole, by absolute folder. One that a `related` entry names is added when first needed."""

    def library_at(self, folder: Path) -> Library:
        key = Path(os.path.abspath(folder))  # noqa: PTH100
        if key not in self.libraries:
            self.libraries[key] = load_library(folder)
        return self.libraries[key]

    def library_of(self, operator: Operator) -> Library:
        return self.library_at(operator.path.parent)

    def find(self, reference: str, near: Operator) -> Operator:
        """The operator that `name` or `library/name` means in another's spec. Raises LookupError with the cause."""
        other, _, name = reference.rpartition("/")
        library = self.library_of(near)
        if other and other != library.name:
            folder = Path(os.path.normpath(library.folder / ".." / other))
            loaded = next((each for each in self.libraries.values() if each.name == other), None)
            if not loaded and ("/" in other or other.startswith(".") or not spec_files(folder)):
                raise LookupError(f"there is no library `{other}` beside `{library.name}`")
            library = self.library_at(folder) if spec_files(folder) or not loaded else loaded
        return library.lookup(name)


def spec_files(folder: Path) -> list[Path]:
    """Names that start with `_` are fragments, and those with `.` or `#` are an editor's."""
    entries = sorted(folder.iterdir()) if folder.is_dir() else []
    return [
        file
        for file in entries
        if _is_yaml(file) and file.name[0] not in "_.#" and not (_is_info(file) or has_record_marker(file))
    ]


def has_record_marker(file: Path) -> bool:
    """A recorded run is JSON, whatever name it was given. One that was saved as UTF-16 is still no spec."""
    with suppress(OSError), file.open("rb") as stream:
        head = stream.read(400).replace(b"\0", b"")
        return f'"{RECORD_MARKER}"'.encode() in head and (b"{" in head[:8] or file.suffix.lower() == ".json")
    return False


def load_catalogue(paths: Iterable[Path]) -> Catalogue:
    catalogue = Catalogue()
    wanted: dict[Library, set[str]] = {}
    for file in [file for path in paths for file in _files_at(path)]:
        wanted.setdefault(catalogue.library_at(file.parent), set()).add(file.name)
    for library, chosen in wanted.items():
        catalogue.files += [library.folder / name for name in sorted(chosen)]
        catalogue.operators += [operator for operator in library.operators if operator.path.name in chosen]
        faults = [faults for file, faults in library.faults.items() if file.name in chosen or _is_info(file)]
        catalogue.findings += dict.fromkeys(finding for each in faults for finding in each)
    return catalogue


def load_operator(path: Path) -> Operator:
    operator, findings = read_operator(path)
    if not operator:
        raise CannotRun(f"the spec cannot be used:\n{as_text(findings)}")
    return operator


def load_library(folder: Path) -> Library:
    library = Library(folder, LibraryInfo.model_validate({}))
    for file in filter(_is_info, sorted(folder.iterdir())):
        _read_info(library, file)
    for file in spec_files(folder):
        operator, findings = _read_unless_unchanged(file)
        if operator and (twin := library.names.get(operator.identity)):
            message = f"`{operator.identity}` is already defined in {twin.path}; change the `name` or the `version`"
            findings = [Finding("invalid-spec", operator.place("name" if operator.top.name else "signature"), message)]
        if operator and not findings:
            library.operators.append(operator)
            library.names[operator.identity] = operator
        else:
            library.faults[file] = findings
    library.names |= {each.name: each for each in sorted(library.operators, key=lambda each: each.version)}
    _name_pages(library)
    return library


def _is_yaml(file: Path) -> bool:
    return file.suffix.lower() in SUFFIXES and not file.is_dir()


def _is_info(file: Path) -> bool:
    return file.stem.lower() == "library" and _is_yaml(file)


def _files_at(path: Path) -> list[Path]:
    if not path.exists():
        raise CannotRun(f"{path}: no such file or folder")
    if path.is_dir():
        folders = [path, *sorted(each for each in path.iterdir() if each.name[0] not in "._")]
        files = [file for folder in folders for file in spec_files(folder)]
    elif _is_yaml(path) and (_is_info(path) or path.name.startswith("_")):
        files = spec_files(path.parent)  # What the whole library shares is checked through the whole library.
    else:
        files = [path] * (_is_yaml(path) and path.name[0] not in ".#" and not has_record_marker(path))
    if not files:
        raise CannotRun(f"{path}: found no spec (*.yaml or *.yml)")
    return files


def _read_info(library: Library, file: Path) -> None:
    findings: list[Finding] = []
    try:
        info = validate(LibraryInfo, read_document(read_file(file), str(file), findings), findings)
    except Unreadable as error:
        findings.append(Finding("invalid-spec", error.place, error.cause))
    if findings:
        library.faults[file] = list(dict.fromkeys(findings))
    elif info:
        library.info = info


def _read_unless_unchanged(file: Path) -> tuple[Operator | None, list[Finding]]:
    """A server loads its libraries again after every edit."""
    earlier = _loaded.get(file.absolute())
    with suppress(Unreadable):
        if earlier and earlier.path == file and all(read_file(f) == text for f, text in earlier.sources.items()):
            return earlier, []
    operator, findings = read_operator(file)
    if operator:
        _loaded[file.absolute()] = operator
    return operator, findings


def _name_pages(library: Library) -> None:
    """`linear` and `Linear` would be one file on most laptops, so the second becomes `Linear-2`."""
    taken, name = dict.fromkeys(RESERVED_PAGES, 1), library.name
    for operator in sorted(library.operators, key=lambda each: each.name, reverse=True):
        slug = operator.name if library.names[operator.name] is operator else operator.identity
        count = taken[slug.casefold()] = taken.get(slug.casefold(), 0) + 1
        operator.library, operator.slug = name, slug if count == 1 else f"{slug}-{count}"
