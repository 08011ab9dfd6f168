"""Find the results for each operator's vectors, and have their tensors checked."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from opsheet.conformance.manifest import MANIFEST, Manifest, Results, Vector, read_manifest, read_results
from opsheet.files import Unreadable
from opsheet.findings import CannotRun, Finding, Place
from opsheet.progress import track
from opsheet.verify.pool import Task, run_tasks

SECONDS_FOR_A_CASE = 30


class Fault(NamedTuple):
    kind: str
    message: str


@dataclass
class Checked:
    faults: dict[str, Fault] = field(default_factory=dict)
    """By the id of the case."""
    errors: dict[str, float] = field(default_factory=dict)
    """For each dtype, the worst absolute difference."""


@dataclass
class Exam:
    """One operator's vectors, with the harness's answers to them."""

    vectors: Path
    results: Path
    manifest: Manifest
    answers: Results
    checked: Checked = field(default_factory=Checked)

    @cached_property
    def refused(self) -> dict[str, bool]:
        """For each case that the harness ran."""
        return {answer.id: answer.refused for answer in self.answers.cases}

    @property
    def returned(self) -> list[Vector]:
        """The valid cases for which there should be tensors."""
        return [case for case in self.manifest.cases if not case.refused and self.refused.get(case.id) is False]


@dataclass
class Sitting:
    exams: list[Exam] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    """Results that are missing, or cannot be used."""


def check_results(vectors: Path, results: Path, jobs: int = 0) -> Sitting:
    """Both are the folder of an export, of one library in it, or of one operator."""
    if not results.is_dir():
        raise CannotRun(f"{results}: no such folder")
    folders = [path.parent for depth in range(3) for path in sorted(vectors.glob("*/" * depth + MANIFEST))]
    if not folders:
        raise CannotRun(f"{vectors}: found no {MANIFEST}; name a folder that `opsheet export` wrote")
    if vectors.samefile(results):
        raise CannotRun("the vectors and the results are one folder, which would agree with itself")
    pairs = [(folder, results / folder.relative_to(vectors)) for folder in folders]
    if not any((theirs / MANIFEST).exists() for _, theirs in pairs):
        raise CannotRun(f"{results}: found no results; the first would be {pairs[0][1] / MANIFEST}")
    sitting = Sitting()
    exams = list(_exams(pairs, sitting))
    tasks = [Task("opsheet.conformance.checking:check_operator", each, None, SECONDS_FOR_A_CASE) for each in exams]
    for _ in track(run_tasks(tasks, jobs), len(tasks), "Comparing"):
        pass
    for task in tasks:
        _collect(task, sitting)
    return sitting


def _exams(pairs: list[tuple[Path, Path]], sitting: Sitting) -> Iterator[Exam]:
    for ours, theirs in pairs:
        manifest, place = read_manifest(ours), Place(str(theirs / MANIFEST))
        if not (theirs / MANIFEST).exists():
            message = f"there are no results for `{manifest.operator}`"
            sitting.findings.append(Finding("unexercised", place, message, manifest.operator))
            continue
        try:
            answers = read_results(theirs)
            if answers.export != manifest.export:
                cause = f"these results answer the export `{answers.export}`, and {ours} is `{manifest.export}`"
                raise Unreadable(place, cause)
            if unknown := {case.id for case in answers.cases} - {case.id for case in manifest.cases}:
                raise Unreadable(place, f"the vectors have no case `{min(unknown)}`")
        except Unreadable as error:
            sitting.findings.append(Finding("invalid-results", error.place, error.cause, manifest.operator))
        else:
            yield Exam(ours, theirs, manifest, answers)


def _collect(task: Task, sitting: Sitting) -> None:
    exam = task.payload
    if isinstance(task.result, Checked):
        exam.checked = task.result
        sitting.exams.append(exam)
        return
    path, cause = (exam.results / MANIFEST, f"comparing {task.failure.message}") if task.failure else task.result
    if path.parent == exam.vectors:
        raise CannotRun(f"{path}: {cause}; export the vectors again")
    sitting.findings.append(Finding("invalid-results", Place(str(path)), cause, exam.manifest.operator))
