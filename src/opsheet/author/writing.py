"""A drafted spec as YAML that a person would write, with what is left to do marked."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from opsheet.author.docstrings import read_docstring
from opsheet.author.splice import scalar

WIDTH = 100
RULE_KEYS = ("shape", "output")
ORDER = ["type", "list", "count", "shape", "rank", "dtype", "values", "choices", "length", "min", "max"]
NO_SUMMARY = "No summary yet."
NOT_LEARNT = "TODO: not learnt"
DECLARED = "the code also accepts other calls"


def unfinished(body: dict[str, Any], notes: Sequence[str]) -> list[str]:
    unknown = [name for name, port in body["outputs"].items() if port["shape"] == "unknown"]
    return [*(f"The shape of `{name}` was not learnt." for name in unknown), *notes]


def spec_text(
    signature: str, reference: str, docstring: str, body: dict[str, Any], notes: Sequence[str], schema: str
) -> str:
    words = read_docstring(docstring)
    lines = [f"# yaml-language-server: $schema={schema}"] if schema else []
    lines += [f"# TODO: {' '.join(note.split())}" for note in unfinished(body, notes)]
    lines += [f"signature: {scalar(signature)}", "category: operators"]
    lines += [f"summary: {scalar(words.summary)}" if words.summary else f"summary: {NO_SUMMARY}  # TODO"]
    if words.description:
        lines += _entry("description", words.description, 0)
    lines += [f"reference: {scalar(reference)}", ""]
    for key, value in body.items():
        if key in ("inputs", "arguments"):
            value = {name: _finished(entry, words.parameters.get(name)) for name, entry in value.items()}
        if key == "examples":
            lines.append("")
        lines += _entry(key, value, 0)
    return "\n".join(lines) + "\n"


def _finished(entry: dict[str, Any], description: str | None) -> dict[str, Any]:
    """An input or an argument with its description, and an exact rank as one number."""
    rank = entry.get("rank", {})
    if rank.get("min", 0) == rank.get("max"):
        entry = entry | {"rank": rank["max"]}
    return entry | {"description": description} if description else entry


def _entry(key: str, value: Any, depth: int, level: int = 0) -> Iterator[str]:
    """`level` counts the mappings round it: ports are written in full, and what lies in them on one line."""
    head = f"{' ' * depth}{scalar(key)}:"
    if isinstance(value, str) and "\n" in value and all(map(str.isprintable, value.split("\n"))) and value[0] != " ":
        yield f"{head} |"
        yield from (" " * (depth + 2) + line if line else "" for line in value.split("\n"))
    elif isinstance(value, list) and value and isinstance(value[0], dict):
        yield head
        for item in value:
            first, *rest = (line for name, each in item.items() for line in _entry(name, each, depth + 4, 2))
            yield from (f"{' ' * depth}  - {first.lstrip()}", *rest)
    elif isinstance(value, dict) and value and level < 2 and not (level and _is_brief(head, value)):
        yield head
        for name in _ordered(value) if level else value:
            yield from _entry(name, value[name], depth + 2, level + 1)
    else:
        remark = {("shape", "unknown"): NOT_LEARNT, ("enforced", "False"): DECLARED}.get((key, str(value)))
        yield f"{head} {_inline(key, value, in_braces=False)}" + (f"  # {remark}" if remark and level else "")


def _ordered(entry: dict[str, Any]) -> list[str]:
    return sorted(entry, key=lambda name: ORDER.index(name) if name in ORDER else len(ORDER))


def _is_brief(head: str, entry: dict[str, Any]) -> bool:
    plain = "type" in entry and not {"enforced", "description"} & entry.keys()
    return plain and len(head + _inline("", entry, in_braces=True)) < WIDTH


def _inline(key: str, value: Any, *, in_braces: bool) -> str:
    if isinstance(value, dict):
        names = _ordered(value) if key != "inputs" else value
        return "{" + ", ".join(f"{scalar(n)}: {_inline(n, value[n], in_braces=True)}" for n in names) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(_inline(key, each, in_braces=True) for each in value) + "]"
    if not isinstance(value, str):
        return json.dumps(value).replace("Infinity", ".inf").replace("NaN", ".nan")
    if key == "choices" and (not value.isidentifier() or value.lower() in ("true", "false", "null")):
        return json.dumps(value, ensure_ascii=False)  # Unlike a rule or a title, a choice would be read as a number.
    return scalar(value, is_rule=key in RULE_KEYS and "'" not in value, in_braces=in_braces)
