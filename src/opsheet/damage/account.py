"""What a repair did, as a report, as JSON, as findings and as a diff."""

import json
import re
import shlex
from collections import Counter
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from rapidfuzz.distance import Levenshtein

from opsheet.damage.holes import Hole
from opsheet.damage.repair import Repaired
from opsheet.findings import Finding

WIDTH = 60


def as_json(results: list[Repaired], folder: bool) -> str:
    pages = [{"text": result.after.saved, "holes": list(map(_as_data, result.holes))} for result in results]
    named = [{"path": result.before.path} | page for result, page in zip(results, pages, strict=True)]
    return json.dumps({"pages": named} if folder else pages[0], indent=2, ensure_ascii=False)


def as_findings(results: list[Repaired]) -> list[Finding]:
    return [Finding("damage", hole.place, _describe(hole)) for result in results for hole in result.unresolved]


def as_report(results: list[Repaired], specs: Sequence[Path]) -> str:
    holes = [hole for result in results for hole in result.holes]
    counts = Counter(hole.status for hole in holes)
    lines = [f"{hole.place}: {_describe(hole)}" for hole in holes]
    lines.append(", ".join(f"{count:,} {status}" for status, count in sorted(counts.items())) or "no damage")
    if counts["unresolved"]:
        lines.append("To settle the rest, give --header, --spec or --source, or choose with --write-answers FILE.")
    if specs and holes:
        command = shlex.join(["opsheet", "render", *map(str, specs), "--out", "DIR"])
        lines.append(f"`{command}` writes the whole page anew from the spec.")
    return "\n".join("".join(filter(str.isprintable, line)) for line in lines)


def as_diff(result: Repaired) -> Iterator[str]:
    """A unified diff. difflib's own matching is quadratic on a page with many lines alike, so it only groups."""
    old, new = (_lines(page.saved) for page in (result.before, result.after))
    if old == new:
        return
    matcher = SequenceMatcher[str]()
    matcher.opcodes = list(map(tuple, Levenshtein.opcodes(old, new)))  # type: ignore[attr-defined]
    yield f"--- {result.before.path}\n+++ {result.before.path}\n"
    for group in matcher.get_grouped_opcodes():
        (_, a, _, b, _), (_, _, a_end, _, b_end) = group[0], group[-1]
        yield f"@@ -{a + (a_end > a)},{a_end - a} +{b + (b_end > b)},{b_end - b} @@\n"
        for tag, a, a_end, b, b_end in group:
            if tag == "equal":
                yield from _signed(" ", old[a:a_end])
            else:
                yield from _signed("-", old[a:a_end]) + _signed("+", new[b:b_end])


def _signed(sign: str, lines: list[str]) -> list[str]:
    return [sign + line if line.endswith("\n") else f"{sign}{line}\n\\ No newline at end of file\n" for line in lines]


def _lines(text: str) -> list[str]:
    """Only LF ends a line of a diff, so `splitlines` would cut too often."""
    return re.findall(r".*\n|.+", text)


def _as_data(hole: Hole) -> dict[str, Any]:
    _, line, column, *_ = hole.place
    return {"line": line, "column": column} | {key: value for key, value in hole._asdict().items() if key != "place"}


def _describe(hole: Hole) -> str:
    if hole.status != "unresolved":
        return " ".join(filter(None, [hole.status, _short(hole.text), f"({hole.evidence})"]))
    perhaps = f"perhaps {', '.join(map(_short, hole.candidates))}" if hole.candidates else ""
    return "; ".join(filter(None, [f"unresolved {hole.kind}", hole.evidence, perhaps]))


def _short(text: str) -> str:
    line = " ".join(text[: WIDTH * 4].split())
    if len(line) > WIDTH:
        line = line[: WIDTH - 1] + "…"
    return f"`{line}`" if line else ""
