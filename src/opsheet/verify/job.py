"""The parent's side of verifying: what to run, and what came of it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal

from opsheet.evidence import Evidence
from opsheet.findings import CannotRun, Finding
from opsheet.resolve import Company
from opsheet.spec import Operator
from opsheet.verify.pool import Pool, Task, run_tasks


@dataclass(frozen=True)
class Settings:
    cases: int = 1000
    seed: int = 0
    timeout: float = 10
    device: str | None = None
    """In place of each spec's own. It must be there."""
    only: Literal["examples", "sweep"] | int | None = None
    """A number is one example, by its place in `Operator.examples`."""
    jobs: int = 0
    """Every core, if 0."""


@dataclass
class Outcome:
    operator: Operator
    evidence: Evidence | None
    """With findings, this is partial, and is no ground for a page."""
    findings: list[Finding] = field(default_factory=list)
    files: dict[str, str] = field(default_factory=dict)
    """The fingerprint of each file of users' code that ran, or that it read."""
    reused: bool = False


def verify_companies(companies: Iterable[Company], settings: Settings, pool: Pool | None = None) -> Iterator[Outcome]:
    """In the order in which they end. Whoever verifies a little at a time keeps a `pool`."""
    function = "opsheet.verify.operators:verify_operator"
    tasks = [Task(function, (each, settings), code_group(each, settings), settings.timeout) for each in companies]
    for task in pool.run(tasks) if pool else run_tasks(tasks, settings.jobs):
        operator = task.payload[0].operator
        if death := task.failure:
            message = f"verifying `{operator.name}` {death.message}"
            kind = "timeout" if death.kind == "timeout" else "crash"
            yield Outcome(operator, None, [Finding(kind, operator.place("reference"), message, operator.identity)])
        elif isinstance(task.result, CannotRun):
            raise task.result
        else:
            yield Outcome(operator, *task.result)


def code_group(company: Company, settings: Settings) -> object:
    """Operators share a worker if they run the same code, so that what one imports is what all of them depend on."""
    specs = [(each.path.parent.absolute(), form.spec) for each in company.operators for form in each.forms]
    names = {(folder, name) for folder, spec in specs for name in (spec.reference, spec.implementation) if name}
    modules = {
        (folder, name.rpartition(":" if ":" in name else ".")[0]) for folder, name in names if not is_torchs(name)
    }
    devices = {settings.device or spec.device for _, spec in specs}
    return company.operator.path.parent.absolute(), frozenset(modules), frozenset(devices)


def is_torchs(reference: str) -> bool:
    return bool(re.fullmatch(r"torch\.(?!ops\.(?!aten\.))[\w.]+", reference))
