"""Read a JSON file that names its format, with the line of whatever is wrong in it."""

import json
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from opsheet.files import BOM, Unreadable, read_text
from opsheet.findings import Place
from opsheet.spec.document import read_document

Model = TypeVar("Model", bound=BaseModel)

MAX_BYTES = 50_000_000


def read_stored(path: Path, model: type[Model], marker: str, newest: int) -> Model:
    """`marker` is the key that holds the version of the format. Raises Unreadable."""
    try:
        text = read_text(path, MAX_BYTES).removeprefix(BOM)
        data = json.loads(text)
    except OSError as error:
        raise Unreadable(Place(str(path)), f"cannot read the file: {error.strerror}") from None
    except json.JSONDecodeError as error:
        cause = "it holds a merge conflict" if text.startswith("<<<<<<<", error.pos) else f"not JSON: {error.msg}"
        raise Unreadable(Place(str(path), error.lineno, error.colno), f"the file is damaged: {cause}") from None
    except (RecursionError, ValueError):
        raise Unreadable(Place(str(path)), "the file is damaged: its nesting or a number is past any limit") from None
    version = data.get(marker) if isinstance(data, dict) else None
    if type(version) is not int or version < 1:
        raise Unreadable(_place(path, text, marker), f"expected `{marker}` with the number of the file's format")
    if version > newest:
        cause = f"the file is in format {version}, and this opsheet reads up to format {newest}; upgrade opsheet"
        raise Unreadable(_place(path, text, marker), cause)
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        key = next((step for step in reversed(fault["loc"]) if isinstance(step, str)), marker)
        raise Unreadable(_place(path, text, *fault["loc"]), f"the file is damaged at `{key}`: {fault['msg']}") from None


def _place(path: Path, text: str, *steps: str | int) -> Place:
    """JSON is YAML, whose reader keeps places."""
    with suppress(Unreadable):
        return read_document(text, str(path), []).find(*steps).place
    return Place(str(path))
