"""The life of one worker process."""

import gc
import multiprocessing
import os
import pkgutil
import sys
import threading
import traceback
import warnings
from multiprocessing.connection import Connection
from typing import Any

from opsheet.verify.pulse import Poisoned, Pulse

# A sweep makes many containers, and next to no cycles.
GC_THRESHOLD = 200_000


def serve(connection: Connection, shared: Any) -> None:
    # In a group of its own, the worker is spared Ctrl-C, and dies together with whatever it starts.
    os.setsid()
    threading.Thread(target=_end_with_parent, daemon=True).start()
    quiet = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(quiet, stream)
    gc.set_threshold(GC_THRESHOLD)
    warnings.simplefilter("ignore")
    # Bytecode is trusted by its source's size and second, so a quick edit could go unseen.
    sys.dont_write_bytecode = True
    sys.meta_path.insert(0, _ImportsAreProgress(shared))
    folder = os.getcwd()  # noqa: PTH109
    while True:
        function, payload, deaths = connection.recv()
        try:
            connection.send(("done", pkgutil.resolve_name(function)(payload, Pulse(shared, deaths))))
        except Poisoned as poisoned:
            connection.send(("poisoned", poisoned.death))
        except BaseException as error:
            connection.send(("failed", _where(error)))
        os.chdir(folder)


class _ImportsAreProgress:
    """The first call of a custom op imports much of torch, which is no reason to call it hung."""

    def __init__(self, shared: Any) -> None:
        self.shared, self.seen = shared, set[str]()

    def find_spec(self, name: str, *_: Any, **__: Any) -> None:
        self.shared[0] += name not in self.seen
        self.seen.add(name)


def _where(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({frame.filename}:{frame.lineno})"


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    parent.join()
    os.killpg(0, 9)
