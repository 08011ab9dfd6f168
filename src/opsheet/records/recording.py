"""Turn what a run observed into entries, and add them to a record."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from opsheet.evidence import Evidence, FormEvidence, State
from opsheet.findings import CannotRun, Finding
from opsheet.records.claims import claims_digest
from opsheet.records.file import Entry, Measured, Record, Run, read_record, write_record
from opsheet.records.names import same_platform
from opsheet.records.places import FOLDER, absolute, is_record, name_in, record_folders
from opsheet.report import counted
from opsheet.rules import dtypes
from opsheet.spec import Operator
from opsheet.spec.library import SUFFIXES

# The kinds of finding which mean that a valid call gave no result, or a wrong one.
WRONG_RESULTS = {"shape", "rejects-valid", "value", "derivative", "law", "crash", "timeout"}


class Outcome(Protocol):
    @property
    def operator(self) -> Operator: ...
    @property
    def evidence(self) -> Evidence | None: ...
    @property
    def findings(self) -> Sequence[Finding]: ...


def check_target(path: Path, platform: str) -> Record:
    """The record so far. Raises CannotRun if writing to the file would lose something, so call it before a long run."""
    if not platform.strip():
        raise CannotRun("a record needs the name of its platform")
    if path.is_dir():
        raise CannotRun(f"{path} is a folder; name a file, such as {path / 'platform.json'}")
    if not path.exists() or not path.stat().st_size:
        if path.suffix.lower() in SUFFIXES and path.stem.lower() == "library":
            raise CannotRun(f"{path} is the name of a library's own settings; choose another for the record")
        return Record(platform=platform, runs=[])
    if not is_record(path):
        raise CannotRun(f"{path} is not a record, and is left as it is; name another file")
    record = read_record(path)
    if not same_platform(record.platform, platform):
        raise CannotRun(f"{path} is the record of `{record.platform}`; keep one file for each platform")
    return record


def record_run(path: Path, platform: str, outcomes: Iterable[Outcome]) -> list[str]:
    """Add the outcomes to the record. Gives lines that tell the user what was saved, and what was not."""
    record, outcomes = check_target(path, platform), list(outcomes)
    notes = [f"{each.operator.identity} is not recorded: {why}" for each in outcomes if (why := _unmeasured(each))]
    measured = [each for each in outcomes if not _unmeasured(each)]
    if not measured:
        raise CannotRun("\n".join([*notes, f"nothing was measured, so {path} is left as it is"]))
    folders = dict.fromkeys(each.operator.path.parent for each in measured)
    names = {folder: name_in(record, path, folder) for folder in folders}
    any_evidence = next((each.evidence for each in measured if each.evidence), None)
    for each in measured:
        seen, key = each.evidence or any_evidence, f"{names[each.operator.path.parent]}/{each.operator.identity}"
        hardware, torch = (seen.hardware, seen.torch) if seen else ("", "")
        record.add(Run(date=datetime.date.today(), hardware=hardware, torch=torch, operators={key: _entry(each)}))
    write_record(path, record)
    notes += [note for folder in folders for note in _out_of_sight(path, folder)]
    return [*notes, saved_note(path, record, len(measured))]


def saved_note(path: Path, record: Record, count: int) -> str:
    return f"recorded {counted(count, 'operator')} for `{record.platform}` in {path}"


def _out_of_sight(path: Path, library: Path) -> list[str]:
    if absolute(path).parent in map(absolute, record_folders(library)):
        return []
    return [f"the pages of {library} will show {path.name} once it is moved to {library / FOLDER}"]


def _unmeasured(outcome: Outcome) -> str:
    evidence = outcome.evidence
    if evidence and evidence.device_missing:
        return "its device is not on this machine, so only the reference ran"
    return "only its examples ran" if evidence and not evidence.forms and not outcome.findings else ""


def _entry(outcome: Outcome) -> Entry:
    operator, evidence = outcome.operator, outcome.evidence
    forms = evidence.forms if evidence else []
    errors = sorted((error, dtype) for form in forms for dtype, error in form.value_errors.items())
    return Entry.of(
        _states(outcome),
        [finding.kind for finding in outcome.findings],
        claims=claims_digest(operator),
        subject=evidence.subject if evidence else "implementation" if operator.top.implementation else "reference",
        device=evidence.device if evidence else "",
        cases=evidence.cases if evidence else 0,
        errors={dtype: error for error, dtype in errors},
    )


def _states(outcome: Outcome) -> dict[str, Measured]:
    operator, evidence = outcome.operator, outcome.evidence
    states = _across_forms(operator, evidence.forms) if evidence else {}
    for known, seen in zip(operator.known, evidence.known if evidence else [], strict=False):
        dtype = seen.call.dtypes.get("compute", "") if seen.call else ""
        if known.kind in WRONG_RESULTS and states.get(dtype) == "works":
            states[dtype] = "partial"
    for finding in outcome.findings:
        if finding.kind in WRONG_RESULTS and finding.case:
            states[finding.case.get("dtypes", {}).get("compute", "float32")] = "fails"
    # A run that ended before any call returned failed in the dtype that it began with.
    return states or {dtypes.preferred(operator.top.dtypes or dtypes.DTYPES)[0]: "fails"}


def _across_forms(operator: Operator, seen: list[FormEvidence]) -> dict[str, Measured]:
    """A dtype works if it does in every variant that is meant to take it."""
    forms = [(form, _measured(each)) for form, each in zip(operator.forms, seen, strict=False) if each.cases]
    shared_out = any("dtype" in str(form.when) or "compute" in form.needs(form.when) for form, _ in forms)
    states: dict[str, Measured] = {}
    for dtype in dtypes.DTYPES:
        tried = [(form, measured[dtype]) for form, measured in forms if dtype in measured]
        found = {state for form, state in tried if dtype in (form.spec.dtypes or [dtype])} or {s for _, s in tried}
        found = (found - {"no"} or found) if shared_out else found
        if found:
            states[dtype] = "works" if found == {"works"} else "fails" if found == {"no"} else "partial"
    return states


def _measured(form: FormEvidence) -> dict[str, State]:
    """With no compute dtype, the first input that has its own stands in."""
    return next(filter(None, [form.dtypes, *form.port_dtypes.values()]), {form.dtype: "works"})
