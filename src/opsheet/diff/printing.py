"""A comparison for a terminal, a pull request or a program."""

import json
from dataclasses import replace
from typing import Any

from opsheet.diff.change import Change, code
from opsheet.diff.libraries import Comparison, Revision
from opsheet.findings import Finding
from opsheet.report import as_data, as_text, counted, report


def failures(comparison: Comparison) -> list[Finding]:
    """What makes the exit status 1."""
    changes = [_finding(each, change) for each, change in _changes(comparison) if each.fails(change)]
    return [*comparison.faults, *changes]


def printed(style: str, comparison: Comparison) -> str:
    if style == "markdown":
        return _markdown(comparison)
    if style == "text":
        findings = [*comparison.faults, *(_finding(*each) for each in _changes(comparison))]
        return "\n\n".join(filter(None, [as_text(findings), _closing_line(comparison)]))
    summary = {"operators": comparison.operators, "changes": len(_changes(comparison))}
    if style != "json":
        return report(style, failures(comparison), summary, comparison.files)
    data = {"findings": list(map(as_data, failures(comparison))), "changes": [_data(*c) for c in _changes(comparison)]}
    return json.dumps(data | {"summary": summary}, indent=2)


def _changes(comparison: Comparison) -> list[tuple[Revision, Change]]:
    return [(revision, change) for revision in comparison.revisions for change in revision.changes]


def _finding(revision: Revision, change: Change) -> Finding:
    message = f"{_title(revision)}: {change.message}"
    if revision.fails(change) and revision.old and revision.new:
        message += f"; this needs `version: {revision.old + 1}`"
    return Finding(change.verdict, change.place, message, revision.identity, change.case, change.call)


def _title(revision: Revision) -> str:
    moved = revision.old and revision.new and revision.old != revision.new
    return f"{revision.name}@{revision.old} → @{revision.new}" if moved else revision.identity


def _data(revision: Revision, change: Change) -> dict[str, Any]:
    data = as_data(replace(_finding(revision, change), message=change.message))
    del data["severity"]
    versions = {"old_version": revision.old, "new_version": revision.new, "versioned": revision.versioned}
    return data | {"topic": change.topic, "breaking": change.breaking} | versions


def _closing_line(comparison: Comparison) -> str:
    changes = _changes(comparison)
    breaking, failing = sum(c.breaking for _, c in changes), sum(revision.fails(c) for revision, c in changes)
    parts = [f"{breaking:,} breaking ({failing:,} without a new version)"] * bool(breaking)
    parts += [f"{len(changes) - breaking:,} compatible"] * (len(changes) > breaking)
    unread = len({fault.place.path for fault in comparison.faults})
    line = f"{counted(comparison.operators, 'operator')}: {', '.join(parts) or 'no changes'}"
    return f"{line}; {counted(unread, 'file')} could not be read" if unread else line


def _markdown(comparison: Comparison) -> str:
    lines = ["## Operator changes", "", f"{_closing_line(comparison)}."]
    for revision in sorted(comparison.revisions, key=lambda each: not any(map(each.fails, each.changes))):
        lines += ["", f"### {code(_title(revision))}", ""]
        for change in revision.changes:
            label = "**Breaking, with no new version:**" if revision.fails(change) else f"**{change.verdict.title()}:**"
            lines.append(f"- {label} {change.message}." + f" Smallest call: {code(change.call)}" * bool(change.call))
    if comparison.faults:
        lines += ["", "### Not compared", ""]
        lines += [f"- {code(fault.place)}: {code(fault.message)}" for fault in comparison.faults]
    return "\n".join(lines)
