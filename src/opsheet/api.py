"""Specs from Python: shapes from rules alone, with no torch."""

import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from opsheet.findings import CannotRun
from opsheet.report import as_text
from opsheet.resolve import ResolutionError, table, trace_program
from opsheet.resolve.shorthand import read_input, resolve_shorthand
from opsheet.rules import TensorType
from opsheet.spec import Library as Folder
from opsheet.spec import Operator as Loaded
from opsheet.spec import load_catalogue

__all__ = ["CannotRun", "Library", "Operator", "ResolutionError", "TensorType", "load"]


class Operator:
    def __init__(self, loaded: Loaded) -> None:
        self._loaded = loaded
        self.name, self.version, self.summary = loaded.name, loaded.version, loaded.top.summary

    def infer(self, /, **call: Any) -> dict[str, TensorType]:
        """The `.shape` and `.dtype` of each output, by port: `out`, or `out0`, `out1`, … for a port with a count.

        An input is a shape, `{"shape": …, "dtype": …}` or a tensor. An extent may be a string with symbols, such as
        `"2*B"`. Raises ResolutionError.
        """
        outputs = resolve_shorthand(self._loaded, call).outputs
        if unknown := [result.port for result in outputs if result.shape is None]:
            raise ResolutionError("E_SHAPE", f"the spec says that the shape of `{unknown[0]}` is unknown")
        return {result.name: TensorType(list(result.shape or []), result.dtype) for result in outputs}

    def __repr__(self) -> str:
        return f"Operator({self._loaded.identity!r})"


class Library(Mapping[str, Operator]):
    """Operators by name, which means the newest version, or by `name@version`."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    def __getitem__(self, name: str) -> Operator:
        if name not in self._folder.names:
            raise KeyError(self._folder.missing(str(name)))
        return Operator(self._folder.names[name])

    def __iter__(self) -> Iterator[str]:
        return (name for name in self._folder.names if "@" not in name)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def trace(self, program: str, /, **inputs: Any) -> str:
        """The shape table of a program, as `opsheet trace` prints it. An input is a shape, such as `["B", 8]`."""
        shapes = dict(read_input(f"{name}={shape}".replace("'", "")) for name, shape in inputs.items())
        return table.as_text(trace_program(program, shapes, self._folder.lookup))


def load(folder: str | os.PathLike[str]) -> Library:
    """Load one library. Raises CannotRun, with every fault and its place, if any of its specs is invalid."""
    catalogue = load_catalogue([Path(folder)])
    if catalogue.findings:
        raise CannotRun(as_text(catalogue.findings))
    first, *others = catalogue.libraries.values()
    if others:
        raise CannotRun(f"{folder} holds several libraries; load one of them, such as {first.folder}")
    return Library(first)
