"""Verify specs, and write the vectors of those that hold."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from opsheet.conformance.manifest import INPUTS, MANIFEST, OUTPUTS, read_manifest
from opsheet.evidence import Evidence
from opsheet.files import Unreadable
from opsheet.findings import CannotRun, Finding
from opsheet.pipeline import verify_specs
from opsheet.progress import track
from opsheet.spec import Operator
from opsheet.verify.job import Settings, code_group
from opsheet.verify.pool import Task, run_tasks


@dataclass
class Order:
    """One operator's export, as a worker is given it."""

    operator: Operator
    evidence: Evidence
    folder: Path
    cases: int
    seed: int


@dataclass
class Exported:
    findings: list[Finding]
    summary: dict[str, int]
    files: list[str]


def export_vectors(paths: Iterable[Path], out: Path, cases: int, settings: Settings) -> Exported:
    """A spec with a finding gets no vectors: they would hold a back end to something false."""
    run, tasks = verify_specs(paths, settings, reuse=True), []
    for outcome in run.outcomes:
        operator = outcome.operator
        if outcome.evidence and not outcome.findings:
            order = Order(operator, outcome.evidence, out / operator.library / operator.slug, cases, settings.seed)
            group = code_group(run.companies[operator], settings)
            tasks.append(Task("opsheet.conformance.vectors:export_operator", order, group, settings.timeout))
    _check_folders([task.payload.folder for task in tasks])
    exported = Exported(run.findings, {"operators": 0, "cases": 0}, list(map(str, run.catalogue.files)))
    for task in track(run_tasks(tasks, settings.jobs), len(tasks), "Exporting"):
        operator = task.payload.operator
        if task.failure:
            message = f"exporting `{operator.name}` {task.failure.message}"
            exported.findings.append(Finding("crash", operator.place("reference"), message, operator.identity))
        elif isinstance(task.result, CannotRun):
            raise task.result
        else:
            exported.summary["operators"] += 1
            exported.summary["cases"] += task.result
    return exported


def _check_folders(folders: list[Path]) -> None:
    """Only an earlier export is replaced."""
    if len({*folders}) < len(folders):
        raise CannotRun("two libraries have the same name, so their vectors would share a folder; export them apart")
    for folder in folders:
        if any((folder / name).exists() for name in (MANIFEST, INPUTS, OUTPUTS)):
            try:
                read_manifest(folder)
            except Unreadable as error:
                raise CannotRun(f"{folder} holds files that are not an earlier export ({error})") from None
        folder.mkdir(parents=True, exist_ok=True)
