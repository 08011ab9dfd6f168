"""Tensor operator documentation in which every fact was confirmed by running torch, or is marked as declared."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from opsheet.api import CannotRun, Library, Operator, ResolutionError, TensorType, load

__all__ = ["CannotRun", "Library", "Operator", "ResolutionError", "TensorType", "load"]


def __getattr__(name: str) -> Any:
    """The API is imported on first use, since every command and every pytest run imports this package."""
    if name not in __all__:
        raise AttributeError(f"module 'opsheet' has no attribute {name!r}")
    return getattr(import_module("opsheet.api"), name)
