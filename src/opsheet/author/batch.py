"""Draft a spec for one callable, or for each operator of a module."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from opsheet.author.job import Draft, Like, Request, read_like
from opsheet.author.project import SCHEMA
from opsheet.files import write_atomically
from opsheet.findings import CannotRun
from opsheet.progress import track
from opsheet.spec.library import SUFFIXES, load_library
from opsheet.verify.pool import Task, run_tasks

FORM = "write FILE.py:NAME or package.name for one callable, and FILE.py or package for all that it defines"


class Result(NamedTuple):
    path: Path
    name: str
    draft: Draft | None
    """None if it has a spec already."""


def draft_specs(reference: str, out: Path, like: Sequence[str], timeout: float, jobs: int) -> Iterator[Result]:
    """Writes each spec as soon as it has passed. Raises CannotRun if the one callable that was named has none."""
    hints, located = dict(map(read_like, like)), _located(reference)
    is_file = out.suffix.lower() in SUFFIXES
    folder = out.parent if is_file else out
    members = _members(reference, located, folder, timeout)
    if members is not None and (is_file or hints):
        raise CannotRun(f"`{reference}` holds several operators: give a folder as --out, and no --like")
    prefix = located + (":" if located.endswith(".py") else ".")
    requests = _requests([located] if members is None else [prefix + name for name in members], folder, hints)
    if is_file:
        requests = [replace(requests[0], out=out)]
    known = {name: each.path for name, each in load_library(folder).names.items()} if folder.is_dir() else {}
    tasks = []
    for request in requests:
        existing = request.out if os.path.lexists(request.out) else known.get(request.name)
        if existing and members is None:
            raise CannotRun(f"{existing} exists, and opsheet never overwrites a spec; delete it to draft it again")
        if existing:
            yield Result(existing, request.name, None)
        else:
            tasks.append(Task("opsheet.author.learn.drafting:draft_spec", request, request.located, timeout))
    for task in track(run_tasks(tasks, jobs), len(tasks), "Drafting"):
        request = task.payload
        draft = task.result or Draft(refusal=f"it {task.failure.message if task.failure else 'failed'}")
        if draft.refusal and members is None:
            raise CannotRun(f"cannot draft `{reference}`: {draft.refusal}")
        appeared = os.path.lexists(request.out)
        if draft.text and not appeared:
            write_atomically(request.out, draft.text)
        yield Result(request.out, request.name, None if appeared else draft)


def _located(reference: str) -> str:
    if re.fullmatch(r"\w+::\w+", reference):
        raise CannotRun(f"name the code that registers the op too: FILE.py:torch.ops.{reference.replace('::', '.')}")
    if match := re.fullmatch(r"(.+\.py)(:\w+(?:\.\w+)*)?", reference):
        if not Path(match[1]).is_file():
            raise CannotRun(f"{match[1]}: no such file")
        return f"{Path(match[1]).resolve()}{match[2] or ''}"
    if not re.fullmatch(r"\w+([.:]\w+)*", reference):
        raise CannotRun(f"`{reference}` is no reference; {FORM}")
    return reference.replace(":", ".")


def _members(reference: str, located: str, folder: Path, timeout: float) -> list[str] | None:
    [task] = run_tasks([Task("opsheet.author.learn.members:members_of", (located, folder), located, timeout)])
    if task.failure or isinstance(task.result, str) or task.result == []:
        cause = f"importing it {task.failure.message}" if task.failure else task.result or "it holds no operator"
        if reference.startswith("torch.ops."):
            cause += f"; name the file that registers it too: FILE.py:{reference}"
        raise CannotRun(f"cannot draft `{reference}`: {cause}")
    return task.result  # type: ignore[no-any-return]


def _requests(references: list[str], folder: Path, like: dict[str, Like]) -> list[Request]:
    schema = next((each / SCHEMA for each in folder.resolve().parents if (each / SCHEMA).is_file()), None)
    requests, stems = [], {"library"}
    for located in references:
        file, colon, dotted = located.rpartition(":")
        *_, owner, last = ["", *dotted.split(".")]
        name = owner if owner and last in ("apply", "default") else last
        # A leading `_` would make the file a fragment, and some file systems ignore letter case.
        stem = name.lstrip("_") or "op"
        while stem.lower() in stems:
            stem += "_"
        stems.add(stem.lower())
        reference = (_way(folder, Path(file)) if file else "") + colon + dotted
        way = _way(folder, schema) if schema else ""
        requests.append(Request(located, reference, name, folder / f"{stem}.yaml", like, way))
    return requests


def _way(folder: Path, file: Path) -> str:
    return Path(os.path.relpath(file, folder.resolve())).as_posix()
