"""The record file: one platform, its runs, and one line for each operator."""

import datetime
import json
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, model_validator

from opsheet.files import write_atomically
from opsheet.records.stored import read_stored
from opsheet.rules import dtypes
from opsheet.spec.library import RECORD_MARKER

FORMAT = 1

Measured = Literal["works", "partial", "fails"]
MEASURED: tuple[Measured, ...] = ("works", "partial", "fails")
Dtypes = list[Annotated[str, AfterValidator(dtypes.named)]]
Key = Annotated[str, StringConstraints(pattern=r"^[^/]*/\w+@[0-9]{1,9}$")]
"""`library/name@version`."""


class Stored(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class Entry(Stored):
    """One operator in one run. A dtype in none of the lists was not tried."""

    claims: str
    """The spec's `claims_digest`."""
    subject: Literal["reference", "implementation", "harness"]
    device: str = ""
    cases: int
    works: Dtypes = []
    partial: Dtypes = []
    fails: Dtypes = []
    findings: list[str] = []
    """Their kinds."""
    errors: dict[str, float] = {}
    """For each dtype, the worst absolute difference from the reference's values."""

    @classmethod
    def of(cls, states: Mapping[str, Measured], findings: list[str], **rest: object) -> "Entry":
        """Nothing works in a run with findings: what returned is partial."""
        states = {dtype: "partial" if findings and state == "works" else state for dtype, state in states.items()}
        for state in MEASURED:
            rest[state] = [dtype for dtype in dtypes.DTYPES if states.get(dtype) == state]
        entry = cls.model_validate(rest | {"findings": sorted({*findings})})
        # Further digits are noise, which would change the file on every run.
        entry.errors = {dtype: float(f"{min(error, 1e308):.2g}") for dtype, error in sorted(entry.errors.items())}
        return entry

    @property
    def states(self) -> dict[str, Measured]:
        return {dtype: state for state in MEASURED for dtype in getattr(self, state)}

    @model_validator(mode="after")
    def _is_possible(self) -> Self:
        if len(self.states) < len(self.works + self.partial + self.fails):
            raise ValueError("a dtype has two states")
        if self.works and (self.findings or self.cases < 1):
            raise ValueError("nothing works in a run that has findings, or no cases")
        return self


class Run(Stored):
    date: datetime.date
    hardware: str
    torch: str
    operators: dict[Key, Entry] = {}

    @property
    def heading(self) -> dict[str, str]:
        return self.model_dump(mode="json", exclude={"operators"})


class Record(Stored):
    opsheet_record: int = FORMAT
    platform: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    runs: list[Run]
    """Oldest first. An operator stands only in the last run that had it."""

    def entries(self) -> Iterator[tuple[str, Run, Entry]]:
        return ((key, run, entry) for run in self.runs for key, entry in run.operators.items())

    def add(self, run: Run) -> None:
        """Other operators keep their entries, with the date and the versions of their own runs."""
        for earlier in self.runs:
            earlier.operators = {key: entry for key, entry in earlier.operators.items() if key not in run.operators}
        if twin := next((earlier for earlier in self.runs if earlier.heading == run.heading), None):
            twin.operators |= run.operators
        self.runs = [each for each in (self.runs if twin else [*self.runs, run]) if each.operators]


def read_record(path: Path) -> Record:
    """Raises Unreadable."""
    return read_stored(path, Record, RECORD_MARKER, FORMAT)


def write_record(path: Path, record: Record) -> None:
    runs = ",\n".join(map(_run_lines, record.runs))
    head = f'  "{RECORD_MARKER}": {FORMAT},\n  "platform": {_json(record.platform)},'
    write_atomically(path, f'{{\n{head}\n  "runs": [\n{runs}\n  ]\n}}\n')


def _run_lines(run: Run) -> str:
    entries = {key: entry.model_dump(exclude_defaults=True) for key, entry in sorted(run.operators.items())}
    lines = ",\n".join(f"      {_json(key)}: {_json(entry)}" for key, entry in entries.items())
    return f'    {_json(run.heading)[:-1]}, "operators": {{\n{lines}\n    }}}}'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
