"""Where records are looked for. They are known by their first lines, and not by their names."""

import os
from contextlib import suppress
from pathlib import Path

from opsheet.records.file import Record
from opsheet.spec.library import has_record_marker

FOLDER = "records"
HEAD_BYTES = 400
SIGNS_OF_A_PROJECT = ("mkdocs.yml", "mkdocs.yaml", "pyproject.toml", ".git")
# What an editor or a merge leaves behind is a copy of a record, and no second one.
LEFTOVERS = ("~", ".orig", ".bak", ".rej")


def absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps the name that it was given)


def record_folders(library: Path) -> list[Path]:
    """The library with its subfolders; the folder that holds it, and the project's root, each with `records/`."""
    parent, root = (Path(os.path.normpath(library / up)) for up in ("..", "../.."))
    in_project = absolute(parent).name == "specs" or any(os.path.exists(root / sign) for sign in SIGNS_OF_A_PROJECT)  # noqa: PTH110
    around = [parent, root] if in_project else [parent]
    inside = [library / entry.name for entry in _entries(library) if entry.is_dir()]
    return [library, *inside, *around, *(folder / FOLDER for folder in around)]


def records_in(folder: Path) -> list[Path]:
    files = [folder / each.name for each in _entries(folder) if each.is_file() and not each.name.endswith(LEFTOVERS)]
    return [file for file in files if is_record(file)]


def is_record(file: Path) -> bool:
    """An empty JSON file in `records/` is a record that was cut short."""
    if file.suffix.lower() == ".json" and file.parent.name == FOLDER:
        with suppress(OSError), file.open("rb") as stream:
            if not stream.read(HEAD_BYTES).replace(b"\0", b"").strip():
                return True
    return has_record_marker(file)


def name_in(record: Record, path: Path, library: Path) -> str:
    """The library's name in a record. One that lies inside its library stays with it when the folder is renamed."""
    folder = absolute(library)
    names = {key.partition("/")[0] for key, _, _ in record.entries()}
    if len(names) == 1 and folder in absolute(path).parents[:2]:
        (name,) = names
        if not any((near / name).is_dir() for near in (folder, folder.parent)):
            return name
    return folder.name


def _entries(folder: Path) -> list[os.DirEntry[str]]:
    with suppress(OSError):
        return sorted((entry for entry in os.scandir(folder) if entry.name[0] not in ".#"), key=lambda each: each.name)
    return []
