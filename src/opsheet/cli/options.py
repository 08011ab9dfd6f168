"""The options that several commands take, and the way they end."""

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NoReturn

import click

from opsheet.findings import Finding

spec_paths = click.argument(
    "paths",
    nargs=-1,
    metavar="[PATH]...",
    type=click.Path(path_type=Path),
    callback=lambda _context, _parameter, paths: list(paths) or [Path("specs")],
)
report_format = click.option(
    "--format",
    "style",
    type=click.Choice(["text", "json", "junit", "github"], case_sensitive=False),
    default="text",
    help="How to print findings.",
)


def finish(style: str, findings: Sequence[Finding], summary: Mapping[str, int], checked: Sequence[str]) -> NoReturn:
    from opsheet.report import report

    click.echo(report(style, findings, summary, checked))
    sys.exit(int(any(finding.severity == "error" for finding in findings)))
