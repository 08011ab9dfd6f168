"""Findings as text, JSON, JUnit XML or GitHub annotations."""

import json
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

from opsheet.findings import Finding, Place

Summary = Mapping[str, int]
Lines = Callable[[str], list[str]]

EXCERPT_WIDTH = 160
# Control characters would drive a terminal, and XML cannot hold them.
CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def report(style: str, findings: Sequence[Finding], summary: Summary, checked: Sequence[str] = ()) -> str:
    """`checked` lists the files that were looked at, so that JUnit can show those that passed."""
    if style == "json":
        return json.dumps({"findings": [as_data(finding) for finding in findings], "summary": summary}, indent=2)
    if style == "junit":
        return _junit(findings, checked)
    if style == "github":
        return "\n".join([*map(_annotation, findings), _closing_line(findings, summary)])
    return "\n\n".join(filter(None, [as_text(findings), _closing_line(findings, summary)]))


def as_text(findings: Sequence[Finding]) -> str:
    lines = cache(_source_lines)
    return "\n\n".join(_block(finding, lines) for finding in findings)


def as_data(finding: Finding) -> dict[str, Any]:
    path, line, column, *_ = finding.place
    always = {"kind": finding.kind, "path": path, "line": line, "column": column, "message": finding.message}
    optional = {name: getattr(finding, name) for name in ("severity", "operator", "case", "reproduce", "rerun")}
    return always | {name: value for name, value in optional.items() if value}


def case_data(inputs: dict[str, Any], arguments: dict[str, Any], dtypes: dict[str, str]) -> dict[str, Any]:
    """A call as a finding's `case`. float32 goes without saying."""
    data: dict[str, Any] = {"inputs": inputs, "arguments": arguments}
    return data if set(dtypes.values()) <= {"float32"} else data | {"dtypes": dtypes}


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def _source_lines(path: str) -> list[str]:
    try:
        return Path(path).read_text(encoding="utf-8-sig").split("\n")
    except (OSError, ValueError):
        return []


def _block(finding: Finding, lines: Lines) -> str:
    label = finding.kind if finding.severity == "error" else f"{finding.kind} (suspect)"
    message = finding.message.replace("\n", "\n    ")
    rows = [f"{finding.place}: {label}: {message}", *_excerpt(finding.place, lines), *_details(finding)]
    return _visible("\n".join(rows))


def _details(finding: Finding) -> list[str]:
    labelled = {"smallest case": finding.reproduce, "rerun": finding.rerun}
    return [f"  {label}: {text}" for label, text in labelled.items() if text]


def _excerpt(place: Place, lines: Lines) -> list[str]:
    source = lines(place.path)
    if not 0 < place.line <= len(source):
        return []
    line = source[place.line - 1]
    start = place.column - 1
    end = place.end_column - 1 if place.end_line == place.line else len(line)
    first = max(0, start - EXCERPT_WIDTH // 2) if len(line) > EXCERPT_WIDTH else 0
    last = first + EXCERPT_WIDTH
    shown = line[first:last].replace("\t", " ").rstrip()
    marks = " " * _width(line[first:start]) + "^" * max(1, _width(line[start : min(end, last)]))
    return [f"  {place.line} | {shown}", f"  {' ' * len(str(place.line))} | {marks}"] if shown else []


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)


def _visible(text: str) -> str:
    return CONTROL.sub(lambda match: ascii(match[0])[1:-1], text)


def _closing_line(findings: Sequence[Finding], summary: Summary) -> str:
    errors = sum(finding.severity == "error" for finding in findings)
    verdict = counted(errors, "finding") if errors else "no findings"
    if len(findings) > errors:
        verdict += f", {counted(len(findings) - errors, 'suspect')}"
    counts = ", ".join(counted(number, plural.removesuffix("s")) for plural, number in summary.items())
    return f"{counts}: {verdict}" if counts else verdict


def _annotation(finding: Finding) -> str:
    def data(text: str) -> str:
        return _visible(text).replace("%", "%25").replace("\n", "%0A")

    def field(text: str) -> str:
        return data(text).replace(":", "%3A").replace(",", "%2C")

    place = finding.place
    level = "error" if finding.severity == "error" else "warning"
    where = f"file={field(place.path)},line={place.line},col={place.column},title={field(finding.kind)}"
    return f"::{level} {where}::" + data("\n".join([finding.message, *_details(finding)]))


def _junit(findings: Sequence[Finding], checked: Sequence[str]) -> str:
    errors = [finding for finding in findings if finding.severity == "error"]
    failed = {finding.place.path for finding in errors}
    passed = [path for path in checked if path not in failed]
    root = ElementTree.Element("testsuites")
    counts = {"tests": str(len(passed) + len(errors)), "failures": str(len(errors))}
    suite = ElementTree.SubElement(root, "testsuite", counts, name="opsheet")
    for path in map(_visible, passed):
        ElementTree.SubElement(suite, "testcase", classname=path, name=path)
    lines = cache(_source_lines)
    for finding in errors:
        path, line = _visible(finding.place.path), str(finding.place.line)
        name = f"{finding.kind} at line {line}"
        case = ElementTree.SubElement(suite, "testcase", classname=path, name=name, file=path, line=line)
        failure = ElementTree.SubElement(case, "failure", type=finding.kind, message=_visible(finding.message))
        failure.text = _block(finding, lines)
    ElementTree.indent(root)
    return ElementTree.tostring(root, encoding="unicode")
