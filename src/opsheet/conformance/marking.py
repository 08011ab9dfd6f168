"""Turn checked results into findings, and into entries of a record."""

import datetime
import re
from pathlib import Path

from opsheet.conformance.comparing import Exam, Fault
from opsheet.conformance.manifest import MANIFEST, Vector
from opsheet.files import place_in
from opsheet.findings import Finding, Place
from opsheet.records import check_target
from opsheet.records.file import Entry, Measured, Run, write_record
from opsheet.records.names import declared_for
from opsheet.records.recording import saved_note
from opsheet.report import case_data, counted
from opsheet.rules import dtypes

NOT_RUN = Fault("unexercised", "the results leave this case out")
REFUSED = Fault("rejects-valid", "the spec accepts this call, and the back end refused it")


class Marks:
    def __init__(self, exam: Exam, platform: str | None) -> None:
        self.exam, manifest = exam, exam.manifest
        self.faults = {case.id: fault for case in manifest.cases if (fault := self._fault(case))}
        self.valid: dict[str, list[Fault | None]] = {}
        for case in (case for case in manifest.cases if not case.refused):
            self.valid.setdefault(case.dtype, []).append(self.faults.get(case.id))
        declared = declared_for(platform, manifest.platforms) if platform else None
        required = manifest.dtypes if declared is None else declared
        absent = [dtype for dtype, faults in self.valid.items() if {*faults} <= {NOT_RUN, REFUSED}]
        self.lacking = [dtype for dtype in absent if dtype not in required and len(absent) < len(self.valid)]
        """A back end may go without a whole dtype that nothing declares for it."""
        self.findings = self._findings()

    def _fault(self, case: Vector) -> Fault | None:
        refused = self.exam.refused.get(case.id)
        if refused is None:
            return NOT_RUN
        if case.refused and not refused:
            return Fault("accepts-invalid", f"this call breaks `{case.breaks}`, and the back end did not refuse it")
        return REFUSED if refused and not case.refused else self.exam.checked.faults.get(case.id)

    def _findings(self) -> list[Finding]:
        """One for each kind, at its first case, which is its smallest."""
        groups: dict[tuple[str, str], list[Vector]] = {}
        for case in self.exam.manifest.cases:
            fault = self.faults.get(case.id)
            if fault and not (case.dtype in self.lacking and fault in (NOT_RUN, REFUSED)):
                groups.setdefault((fault.kind, "" if fault is NOT_RUN else case.breaks), []).append(case)
        return list(map(self._finding, groups.values()))

    def _finding(self, cases: list[Vector]) -> Finding:
        first, listed = cases[0], ", ".join(dtypes.expand(case.dtype for case in cases))
        fault = self.faults[first.id]
        message = f"case {first.id}: {fault.message} ({counted(len(cases), 'such case')}, in {listed})"
        inputs = {
            name: [each.shape for each in value] if isinstance(value, list) else value and value.shape
            for name, value in first.inputs.items()
        }
        place = _place(self.exam.vectors if fault is NOT_RUN else self.exam.results, first.id)
        data = case_data(inputs, first.arguments, {})
        return Finding(fault.kind, place, message, self.exam.manifest.operator, data, first.call)

    @property
    def states(self) -> dict[str, Measured]:
        states: dict[str, Measured] = {}
        for dtype, faults in self.valid.items():
            found = {*faults}
            if found != {NOT_RUN}:
                failed = None not in found or found - {None, NOT_RUN, REFUSED}
                states[dtype] = "fails" if failed else "works" if found == {None} else "partial"
        return states

    @property
    def notes(self) -> list[str]:
        listed = ", ".join(dtypes.expand(self.lacking))
        return [f"{self.exam.manifest.operator}: the back end returned nothing in {listed}"] if listed else []


def record_marks(path: Path, platform: str, marks: list[Marks]) -> str:
    """Gives the line that tells the user what was saved."""
    record, marks = check_target(path, platform), [each for each in marks if each.states]
    if not marks:
        return f"no results could be compared, so {path} is left as it is"
    for each in marks:
        exam, manifest = each.exam, each.exam.manifest
        facts = {"claims": manifest.claims, "cases": len(exam.refused), "errors": exam.checked.errors}
        entry = Entry.of(each.states, [finding.kind for finding in each.findings], subject="harness", **facts)
        run = Run(date=datetime.date.today(), hardware=exam.answers.hardware, torch=manifest.torch)
        run.operators[f"{manifest.library}/{manifest.operator}"] = entry
        record.add(run)
    write_record(path, record)
    return saved_note(path, record, len(marks))


def _place(folder: Path, identifier: str) -> Place:
    text = (folder / MANIFEST).read_text(encoding="utf-8-sig")
    match = re.search(rf'"id"\s*:\s*"{re.escape(identifier)}"', text)
    start, end = match.span() if match else (0, 0)
    return place_in(folder / MANIFEST, text, start, end)
