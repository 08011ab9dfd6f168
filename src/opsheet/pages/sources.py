"""Where the templates and assets are, and a digest of all that decides how pages look."""

import hashlib
from functools import cache
from pathlib import Path

from opsheet.files import BOM, read_text
from opsheet.findings import CannotRun

PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the templates inside the package; a checkout keeps them at its top.
BUILT_IN = PACKAGE / "templates" if (PACKAGE / "templates").is_dir() else PACKAGE.parents[1] / "templates"
MAX_BYTES = 5_000_000


def assets(overrides: Path | None) -> dict[str, str]:
    """The style sheets and scripts, by their path in the output. The user's replace ours of the same name."""
    files = [file for folder in _folders(overrides) for file in sorted(folder.glob("assets/*"))]
    return {
        f"assets/{file.name}": read_text(file, MAX_BYTES).removeprefix(BOM)
        for file in files
        if file.suffix in (".css", ".js")
    }


def look_digest(overrides: Path | None) -> str:
    templates = [file for folder in _folders(overrides) for file in sorted(folder.rglob("*.jinja"))]
    said = [(file.name, read_text(file, MAX_BYTES)) for file in templates]
    return hashlib.sha256(repr([said, _code_digest()]).encode()).hexdigest()


def _folders(overrides: Path | None) -> list[Path]:
    if overrides and not overrides.is_dir():
        raise CannotRun(f"{overrides}: there is no such folder of templates")
    return [BUILT_IN, overrides] if overrides else [BUILT_IN]


@cache
def _code_digest() -> str:
    return hashlib.sha256(b"".join(file.read_bytes() for file in sorted(PACKAGE.rglob("*.py")))).hexdigest()
