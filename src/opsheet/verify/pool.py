"""Run tasks in worker processes, with a time limit on each call that a task makes.

Pebble and loky limit a whole task and cannot say which call ended it, which is what a finding needs.
"""

import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Hashable, Iterable, Iterator
from contextlib import closing, suppress
from dataclasses import dataclass, field
from multiprocessing import connection, forkserver
from types import ModuleType
from typing import Any

from opsheet.verify.pulse import BUSY, IMPORTING, Death
from opsheet.verify.worker import serve

POLL_SECONDS = 0.1
# Importing a library or compiling a kernel, and opsheet's own search, may take longer than one call.
SLOW_WORK = {IMPORTING: (3, 20), BUSY: (6, 120)}


@dataclass(eq=False)
class Task:
    function: str
    """`module:name` of a function of the payload and a Pulse. The parent never imports it."""
    payload: Any
    group: Hashable
    """A worker serves one group only, so that one group's imports cannot meet another's."""
    timeout: float
    max_deaths: int = 40
    deaths: dict[int, Death] = field(default_factory=dict)
    result: Any = None
    failure: Death | None = None
    """Set in place of a result if the task could not be brought to an end."""


def warm_up() -> None:
    """Start importing torch in the background. The server then stays for the life of this process."""
    forkserver.set_forkserver_preload(["opsheet.verify.preload"])
    forkserver.ensure_running()


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(tasks: Iterable[Task], jobs: int = 0) -> Iterator[Task]:
    """Each task as it ends."""
    with closing(Pool(jobs)) as pool:
        yield from pool.run(tasks)


class Pool:
    """Workers start when they are first needed, and stay from one run to the next until the pool is closed."""

    def __init__(self, jobs: int = 0) -> None:
        self.jobs, self.workers = jobs or cores(), list[_Worker]()

    def run(self, tasks: Iterable[Task]) -> Iterator[Task]:
        groups: dict[Hashable, list[Task]] = {}
        for task in tasks:
            groups.setdefault(task.group, []).append(task)
        waiting, workers = deque(task for group in groups.values() for task in group), self.workers
        workers += [_Worker() for _ in range(min(self.jobs, len(waiting)) - len(workers))]
        ended: list[Task] = []
        try:
            while waiting or any(worker.task for worker in workers):
                for worker in workers:
                    if waiting and not worker.task:
                        worker.start(waiting.popleft())
                # Only now, so that no worker waits while the caller deals with a result.
                yield from ended
                busy = [worker for worker in workers if worker.task]
                connection.wait([each for w in busy for each in (w.pipe, w.process.sentinel)], POLL_SECONDS)
                ended = list(filter(None, [worker.poll() for worker in busy]))
        except BaseException:
            self.close()
            raise
        yield from ended

    def close(self) -> None:
        for worker in self.workers:
            worker.stop()


class _Worker:
    process: Any = None
    pipe: connection.Connection
    task: Task | None = None
    group: Hashable = None

    def start(self, task: Task) -> None:
        if self.process is None or self.group != task.group or not self.process.is_alive():
            self.stop()
            self._fork()
        self.task, self.group = task, task.group
        self.shared[1] = BUSY
        self.last_beat, self.since = self.shared[0], time.monotonic()
        with suppress(ConnectionError):
            self.pipe.send((task.function, task.payload, task.deaths))

    def _fork(self) -> None:
        warm_up()
        context = multiprocessing.get_context("forkserver")
        self.shared = context.RawArray("q", 2)
        self.pipe, theirs = context.Pipe()
        process = context.Process(target=serve, args=(theirs, self.shared))
        # multiprocessing would import the main script again in the worker, and so run an unguarded one twice.
        main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
        try:
            process.start()
        finally:
            sys.modules["__main__"] = main
        self.process = process
        theirs.close()

    def poll(self) -> Task | None:
        """The task, if it has ended."""
        task = self.task
        assert task
        with suppress(EOFError, ConnectionError):
            if self.pipe.poll():
                return self._answer(task, *self.pipe.recv())
            if self.process.is_alive():
                return self._watch(task)
        self.process.join(1)
        return self._died(task, Death("crash", _ending(self.process.exitcode)))

    def _answer(self, task: Task, status: str, answer: Any) -> Task | None:
        if status == "poisoned":
            return self._died(task, answer)
        self.task = None
        if status == "done":
            task.result = answer
        else:
            task.failure = Death("crash", f"stopped opsheet with {answer}")
            self.stop()
        return task

    def _watch(self, task: Task) -> Task | None:
        beat, token = self.shared
        if beat != self.last_beat:
            self.last_beat, self.since = beat, time.monotonic()
        factor, least = SLOW_WORK.get(token, (1, 0))
        limit = max(factor * task.timeout, least)
        if time.monotonic() - self.since > limit:
            return self._died(task, Death("timeout", f"did not return within {limit:g} s"))
        return None

    def _died(self, task: Task, death: Death) -> Task | None:
        token = self.shared[1]
        self.stop()
        if token == BUSY or token in task.deaths or len(task.deaths) >= task.max_deaths:
            task.failure = death
            return task
        task.deaths[token] = death
        self.start(task)
        return None

    def stop(self) -> None:
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.kill()
            self.pipe.close()
        self.process = self.task = None


def _ending(status: int | None) -> str:
    if status is not None and status < 0:
        return f"killed its process ({signal.strsignal(-status)})"
    return f"ended its process (exit status {status})"
