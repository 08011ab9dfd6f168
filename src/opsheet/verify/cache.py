"""Keep clean evidence for as long as the specs, the code that ran, torch and opsheet are unchanged."""

import hashlib
import json
import os
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from opsheet.evidence import Evidence
from opsheet.files import write_atomically
from opsheet.findings import CannotRun
from opsheet.resolve import Company
from opsheet.verify.job import Outcome, Settings

# The parts whose code decides what the evidence is.
PARTS = ("rules/*.py", "spec/*.py", "resolve/*.py", "cases/*.py", "verify/*.py", "evidence.py")
HASHED_BYTES = 1 << 22


def cache_folder() -> Path:
    return Path(os.environ.get("OPSHEET_CACHE") or ".opsheet")


def fingerprint(path: str) -> str:
    try:
        status = os.stat(path)  # noqa: PTH116
        large = status.st_size > HASHED_BYTES
        return f"{status.st_size}:{status.st_mtime_ns}" if large else _digest(Path(path).read_bytes())
    except OSError:
        return "missing"


class Cache:
    def __init__(self, settings: Settings) -> None:
        self.settings = f"{settings.cases}:{settings.seed}:{settings.device}"
        self.fingerprint = cache(fingerprint)

    def load(self, company: Company) -> Outcome | None:
        """An entry that is damaged in any way is no entry."""
        with suppress(OSError, ValueError):
            seal, files, evidence = self._path(company).read_bytes().split(b"\n", 2)
            if seal.decode() == self._seal(company, files, evidence):
                fingerprints = json.loads(files)
                if all(self.fingerprint(path) == earlier for path, earlier in fingerprints.items()):
                    return Outcome(company.operator, Evidence.model_validate_json(evidence), [], fingerprints, True)
        return None

    def store(self, company: Company, outcome: Outcome) -> None:
        """A cache that cannot be written only costs time."""
        with suppress(OSError, CannotRun):
            if outcome.findings or not outcome.evidence:
                self._path(company).unlink(missing_ok=True)
                return
            if not (ignore := cache_folder() / "evidence" / ".gitignore").exists():
                write_atomically(ignore, "*\n", durable=False)
            files, evidence = json.dumps(outcome.files).encode(), outcome.evidence.model_dump_json().encode()
            seal = self._seal(company, files, evidence).encode()
            write_atomically(self._path(company), b"\n".join([seal, files, evidence]), durable=False)

    def _path(self, company: Company) -> Path:
        name = os.fsencode(f"{company.operator.path.absolute()}:{self.settings}")
        return cache_folder() / "evidence" / _digest(name)[:32]

    def _seal(self, company: Company, *body: bytes) -> str:
        specs = [f"{each.path.absolute()}:{each.digest}" for each in company.operators]
        return _digest(b"\n".join([json.dumps([_tools(), specs, company.missing]).encode(), *body]))


@cache
def _tools() -> list[str]:
    package, torch = Path(__file__).parent.parent, find_spec("torch")
    own = _digest(b"".join(file.read_bytes() for part in PARTS for file in sorted(package.glob(part))))
    return [own, fingerprint(str(Path(torch.origin).with_name("version.py"))) if torch and torch.origin else ""]


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
