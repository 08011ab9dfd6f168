"""Import the code that a spec names, and keep track of the files that it came from."""

import importlib
import importlib.util
import os
import sys
import time
import traceback
from functools import cache, reduce
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from opsheet.findings import did_you_mean
from opsheet.verify.cache import fingerprint
from opsheet.verify.job import is_torchs
from opsheet.verify.pulse import IMPORTING, Death, Fatal, Pulse

OWN = tuple(f"{Path(file).parent}{os.sep}" for file in (os.__file__, torch.__file__, Path(__file__).parent))
PRIVATE = "opsheet_file_"
NOT_FILES = ("/proc/", "/sys/", "/dev/")


class CannotImport(Exception):
    """The message says why."""


class Footprint:
    """The files that this process has imported or read since it became a worker."""

    def __init__(self) -> None:
        self.started = time.time_ns()
        self.modules, self.read = set(sys.modules), set[str]()
        self.seen: set[str] = set()
        self.fingerprints: dict[str, str] = {}
        self.listening = False

    def listen(self) -> None:
        """Hearing of each file that is opened slows every call a little, so it waits until users' code is loaded."""
        if not self.listening:
            self.listening = True
            sys.addaudithook(self._hear)

    def _hear(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and isinstance(arguments[0], str | Path) and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self.read.add(os.path.abspath(arguments[0]))  # noqa: PTH100

    def files(self) -> dict[str, str]:
        names = sys.modules.keys() - self.modules
        fresh = [vars(module).get("__file__") for name in names if (module := sys.modules.get(name))]
        paths = {*map(str, filter(None, fresh)), *self.read, *torch.ops.loaded_libraries} - self.seen
        self.modules |= names
        self.seen |= paths
        for path in sorted(paths):
            if _is_users(path):
                # A file saved while the worker ran may not be the one that ran.
                edited = Path(path).exists() and self.started < Path(path).stat().st_mtime_ns < time.time_ns()
                self.fingerprints[path] = "edited" if edited else fingerprint(path)
        return dict(self.fingerprints)


@cache
def footprint() -> Footprint:
    return Footprint()


def _is_users(path: str) -> bool:
    installed = path.partition("site-packages" + os.sep)[2]
    # These come with torch, which imports hundreds of their files when it first needs one.
    if installed.startswith(("torch/", "torchgen/", "sympy/", "mpmath/", "networkx/", "numpy/", "opsheet/")):
        return False
    return not (path.endswith(".pyc") or path.startswith(NOT_FILES) or (path.startswith(OWN) and not installed))


def put_on_path(folder: Path) -> None:
    """A spec's code may import what lies beside it, and what lies where the command was run."""
    if str(folder.absolute()) not in sys.path:
        sys.path.insert(0, str(folder.absolute()))
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))


def load(reference: str, folder: Path, pulse: Pulse) -> Any:
    put_on_path(folder)
    if not is_torchs(reference):
        footprint().listen()
    pulse.beat(IMPORTING)
    file, _, name = reference.rpartition(":")
    try:
        module, names = (_from_file((folder / file).absolute()), name.split(".")) if file else split(reference)
        target = reduce(_attribute, names, module)
    except CannotImport:
        raise
    except Exception as error:
        frames = [each for each in traceback.extract_tb(error.__traceback__) if _is_users(each.filename)]
        place = next((f" ({each.filename}:{each.lineno})" for each in frames[::-1] if each.filename[0] != "<"), "")
        raise CannotImport(f"importing `{reference}` raised {type(error).__name__}: {error}{place}") from None
    except SystemExit:
        raise Fatal(Death("crash", "called exit")) from None
    if not callable(target):
        raise CannotImport(f"`{reference}` cannot be called")
    return target


def split(reference: str) -> tuple[ModuleType, list[str]]:
    """The module in a dotted path, and the names after it."""
    first, *names = reference.split(".")
    module = importlib.import_module(first)
    while len(names) > 1:
        inner, name = getattr(module, names[0], None), f"{module.__name__}.{names[0]}"
        if inner is None and getattr(module, "__path__", None) and importlib.util.find_spec(name):
            inner = importlib.import_module(name)
        if type(inner) is not ModuleType:
            break
        module, names = inner, names[1:]
    return module, names


def _attribute(owner: Any, name: str) -> Any:
    if not hasattr(owner, name):
        label = getattr(owner, "__name__", str(owner)).removeprefix(PRIVATE)
        raise CannotImport(f"`{label}` has no `{name}`{did_you_mean(name, dir(owner))}")
    return getattr(owner, name)


@cache
def _from_file(path: Path) -> ModuleType:
    """Under its own name if that is free, so that code which imports the file by name gets the same module."""
    put_on_path(path.parent)
    known = sys.modules.get(path.stem)
    if known and getattr(known, "__file__", None) == str(path):
        return known
    taken = known or path.stem in sys.stdlib_module_names or not path.stem.isidentifier()
    name = (
        PRIVATE + path.stem + "_" * sum(n.startswith(PRIVATE + path.stem) for n in sys.modules) if taken else path.stem
    )
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(path.read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except BaseException:
        del sys.modules[name]
        raise
    return module
