"""The typed model of a spec, and the loader that keeps every line and column."""

from opsheet.spec.library import Catalogue, Library, load_catalogue, load_library, load_operator
from opsheet.spec.model import Spec
from opsheet.spec.operator import Form, Operator
from opsheet.spec.reading import read_operator

__all__ = [
    "Catalogue",
    "Form",
    "Library",
    "Operator",
    "Spec",
    "load_catalogue",
    "load_library",
    "load_operator",
    "read_operator",
]
