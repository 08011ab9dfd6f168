"""The operators that a reference stands for: itself, or all those of a module or an op namespace."""

import inspect
from contextlib import suppress
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from opsheet.author.learn.subject import is_module
from opsheet.verify import code
from opsheet.verify.pulse import Fatal, Pulse


def members_of(payload: tuple[str, Path], pulse: Pulse) -> list[str] | str | None:
    """Their names, None if the reference is one callable, or the reason why it cannot be imported."""
    reference, folder = payload
    try:
        if reference.endswith(".py"):
            return _names(_owner(f"{reference}:", folder, pulse))
        try:
            code.load(reference, folder, pulse)
        except code.CannotImport:
            with suppress(code.CannotImport):
                return _names(_owner(f"{reference}.", folder, pulse))
            raise
    except code.CannotImport as error:
        return str(error).replace(":__dir__", "")
    except Fatal as fatal:
        return f"importing it {fatal.death.message}"
    return None


def _owner(prefix: str, folder: Path, pulse: Pulse) -> Any:
    """Only a callable can be loaded, and a bound method leads back to its owner."""
    return code.load(f"{prefix}__dir__", folder, pulse).__self__


def _names(owner: Any) -> list[str] | str:
    if isinstance(owner, torch._ops._OpNamespace):
        found = (name.partition("::") for name in torch._C._dispatch_get_all_op_names())
        return sorted({name.partition(".")[0] for space, _, name in found if space == owner.name})
    if not isinstance(owner, ModuleType):
        return "it is neither a callable nor a module"
    listed = getattr(owner, "__all__", None)
    names = listed or [name for name, each in vars(owner).items() if name[0] != "_" and _is_own(each, owner)]
    return [name for name in names if _is_operator(getattr(owner, name, None))]


def _is_own(member: Any, module: ModuleType) -> bool:
    """A package's submodules count as its own, and so does what an extension module gives it."""
    home = getattr(getattr(member, "_init_fn", member), "__module__", None) or ""
    within_torch = module.__name__.startswith("torch") and inspect.isbuiltin(member)
    return f"{home}.".startswith(f"{module.__name__}.") or within_torch


def _is_operator(member: Any) -> bool:
    if isinstance(member, type):
        return is_module(member) and member.forward is not torch.nn.Module.forward  # type: ignore[attr-defined]
    return callable(member)
