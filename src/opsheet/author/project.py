"""Write the files of a new docs project, around whatever is there already."""

import json
import shlex
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path
from textwrap import indent
from typing import NamedTuple

from opsheet.files import write_atomically
from opsheet.spec.library import spec_files
from opsheet.spec.schema import spec_schema

SCHEMA = "opsheet.schema.json"


class Starter(NamedTuple):
    path: str
    source: str
    """Its name in `starter/`."""
    needs: str = ""
    """What a file of the user's own must hold in its place."""
    rivals: tuple[str, ...] = ()
    """Other names that its reader accepts. A new file would hide one of these, or be hidden by it."""


CONFIG = Starter("mkdocs.yml", "mkdocs.yml", "plugins:\n  - search\n  - opsheet", ("mkdocs.yaml",))
HOME = Starter("site_docs/index.md", "index.md", rivals=("site_docs/README.md",))
SAMPLE = [Starter("specs/ops/reference.py", "reference.py.txt"), Starter("specs/ops/halves.yaml", "halves.yaml")]
TOOLS = [
    Starter("Makefile", "Makefile", "verify-examples:\n\topsheet verify", ("makefile", "GNUmakefile")),
    Starter(".gitignore", "gitignore", ".opsheet/\nsite/\nsite_docs/operators/"),
    Starter(".vscode/settings.json", "settings.json", f'"yaml.schemas": {{"./{SCHEMA}": "specs/**/*.yaml"}}'),
    Starter(".github/workflows/opsheet.yml", "workflow.yml"),
]


def start_project(folder: Path) -> Iterator[str]:
    """Yields a line for each file, and what to do next."""
    specs = folder / "specs"
    has_specs = any(map(spec_files, [specs, *specs.glob("*/")]))
    # The sample's spec would not fit a `reference.py` of the user's, and their site has a home page of its own.
    sample = [] if has_specs else SAMPLE
    own_code = _existing(folder, SAMPLE[0])
    if own_code and own_code.read_bytes() != _text(SAMPLE[0]).encode():
        sample = []
    home = [] if _existing(folder, CONFIG) else [HOME]
    title = json.dumps(folder.resolve().name or "Operators", ensure_ascii=False)
    for starter in [CONFIG, *home, *sample, *TOOLS]:
        yield _place(folder, starter, _text(starter).replace("$title", title))
    yield _place(folder, Starter(SCHEMA, ""), json.dumps(spec_schema(), indent=2) + "\n")
    move = "" if folder == Path() else f"cd {shlex.quote(str(folder))} && "
    yield f"\nNext: {move}mkdocs serve\nDraft a spec: opsheet new FILE.py:FUNCTION --out specs/ops/FUNCTION.yaml"


def _text(starter: Starter) -> str:
    return (files("opsheet.author") / "starter" / starter.source).read_text(encoding="utf-8")


def _existing(folder: Path, starter: Starter) -> Path | None:
    paths = (folder / name for name in (starter.path, *starter.rivals))
    return next((path for path in paths if path.exists() or path.is_symlink()), None)


def _place(folder: Path, starter: Starter, text: str) -> str:
    if not (path := _existing(folder, starter)):
        write_atomically(folder / starter.path, text)
        return f"wrote {folder / starter.path}"
    if not starter.needs or (path.is_file() and b"opsheet" in path.read_bytes()):
        return f"kept  {path}"
    return f"kept  {path}; add this to it:\n{indent(starter.needs, ' ' * 8)}"
