"""A tree to a model, with every fault put in plain words at its place."""

import typing
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from opsheet.findings import Finding, did_you_mean, nearest
from opsheet.spec.document import QUOTE_HINT, Node, has_item
from opsheet.spec.fields import Part, placed_data
from opsheet.spec.model import Spec

P = TypeVar("P", bound=Part)

ROUNDS = 5
# Put in place of what is wrong or missing, so that the rest of the spec can still be checked.
STAND_INS = {
    **dict.fromkeys(["summary", "category", "title"], "?"),
    **dict.fromkeys(["shape", "require"], "None"),
    "type": ["int", "float", "bool", "str", "ints", "floats"],
    "reference": "un.known",
    "outputs": {"out": {"shape": "None"}},
    "examples": [{"title": "?", "code": "pass"}],
}
EXPECTED = {
    "string_type": "expected text",
    "int_type": "expected a whole number",
    "float_type": "expected a number",
    "bool_type": "expected `true` or `false`",
    "list_type": "expected a list",
    "dict_type": "expected `key: value` pairs",
    "model_type": "expected `key: value` pairs",
    "too_short": "must not be empty",
    "string_too_short": "must not be empty",
    "string_pattern_mismatch": "a name is made of letters, digits and `_`",
}


def validate(model: type[P], node: Node, findings: list[Finding]) -> P | None:
    """If findings are added, the model that is returned has stand-ins, and serves only to find more faults."""
    data, renamed = placed_data(node), set[tuple[Any, ...]]()
    for attempt in range(ROUNDS):
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        meant = {(*e["loc"][:-1], _meant(model, e["loc"])) for e in errors if e["type"] == "extra_forbidden"}
        errors = [error for error in errors if error["type"] != "missing" or error["loc"] not in meant]
        # After the first round, only a key that was renamed can hold a fault of the author's.
        fresh = [e for e in errors if not attempt or any(e["loc"][: len(path)] == path for path in renamed)]
        renamed |= meant
        findings += [_finding(model, data.node, error) for error in fresh]
        for error in reversed(errors):
            _mend(model, data, error)
    return None


def _finding(model: type[Part], root: Node, error: ErrorDetails) -> Finding:
    path = [step for step in error["loc"] if step != "[key]"]
    node, key = root.find(*path), next((step for step in reversed(path) if isinstance(step, str)), "")
    if error["type"] == "missing":
        return Finding("invalid-spec", node.mark._replace(end_line=0), f"the key `{key}` is required")
    if error["type"] == "extra_forbidden":
        known = _keys(model, path[:-1])
        cut = node.value is None and root.find(*path[:-1]).style == "{"
        hint = f"; a comma ends a value inside braces, so {QUOTE_HINT}" if cut else did_you_mean(key, known)
        hint = hint or f"; the keys here are {', '.join(known)}"
        return Finding("invalid-spec", node.key or node.mark, f"unknown key `{key}`{hint}")
    place = node.key if "[key]" in error["loc"] and node.key else node.mark
    return Finding("invalid-spec", place, _cause(error, key))


def _cause(error: ErrorDetails, key: str) -> str:
    if error["type"] == "value_error":
        cause = str(error["ctx"]["error"])
        return cause + f"; a comma ends a value inside braces, so {QUOTE_HINT}" * ("was never closed" in cause)
    if error["type"] == "too_long":
        return f"`{key}` has more entries than the limit of {error['ctx']['max_length']}"
    if error["type"] == "literal_error":
        options = error["ctx"]["expected"].replace(" or ", ", ").replace("'", "")
        hint = did_you_mean(str(error["input"]), options.split(", "))
        return f"`{error['input']}` is not allowed for `{key}`" + (hint or f"; use one of {options}")
    cause = EXPECTED.get(error["type"]) or error["msg"].replace("Input should", "must").replace("String should", "must")
    quote = error["type"] == "string_type" and isinstance(error["input"], list | dict)
    return f"`{key}`: {cause}" + f"; {QUOTE_HINT}" * quote


def _keys(model: Any, path: Sequence[str | int]) -> list[str]:
    """The keys that are allowed at the path."""
    steps = iter(path)
    for step in steps:
        model = model.model_fields[step].annotation
        while not (isinstance(model, type) and issubclass(model, Part)):
            inner = [each for each in typing.get_args(model) if each is not type(None)]
            if typing.get_origin(model) in (list, dict):
                next(steps)
            model = inner[-1]
    return [*model.model_fields, *["variants", "extends"] * (model is Spec)]


def _meant(model: type[Part], path: Sequence[str | int]) -> str | None:
    return nearest(str(path[-1]), _keys(model, path[:-1]))


def _mend(model: type[Part], data: Any, error: ErrorDetails) -> None:
    path = [step for step in error["loc"] if step != "[key]"]
    if not path:
        return
    way, last = list[str | int](), path[0]
    # A lone value may have been read as a list of one, so the path can go deeper than the data does.
    for step in path[1:]:
        inner = data.get(last) if isinstance(data, dict) else data[last] if has_item(data, last) else None
        if not isinstance(inner, dict | list) and isinstance(step, int):
            break
        way, data, last = [*way, last], inner, step
    if has_item(data, last) and isinstance(data, list):
        del data[int(last)]
    elif not isinstance(data, dict):
        return
    elif error["type"] == "extra_forbidden":
        value, meant = data.pop(last), _meant(model, path)
        if meant and meant not in (*data, "variants", "extends") and hasattr(data, "node"):
            data[meant] = value
            data.node = replace(data.node, value=data.node.value | {meant: data.node.value[last]})
    elif way == ["let"] and "[key]" not in error["loc"]:
        data[last] = "None"
    elif last in STAND_INS and (error["type"] == "missing" or last == "type"):
        data[last] = STAND_INS[str(last)]
    else:
        data.pop(last, None)
