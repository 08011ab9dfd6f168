"""The options that several commands take, and the way they end."""

import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NoReturn

import click

from opsheet.findings import Finding


def _above_zero(_context: click.Context, _parameter: click.Parameter, seconds: float) -> float:
    if not seconds > 0:  # A range would let NaN through.
        raise click.BadParameter("it must be above 0")
    return seconds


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
seed_option = click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same cases (0).")
timeout_option = click.option(
    "--timeout", type=float, callback=_above_zero, default=10, metavar="S", help="Seconds for one call (10)."
)
jobs_option = click.option(
    "-j", "--jobs", type=click.IntRange(0), default=0, metavar="N", help="Worker processes (every core)."
)


def sweep_options(command: Callable[..., None]) -> Callable[..., None]:
    """The options that become the fields of `Settings` of the same names."""
    count = click.IntRange(1, 10_000_000)
    options = [
        click.option("--cases", type=count, default=1000, metavar="N", help="Valid cases for each operator (1,000)."),
        seed_option,
        timeout_option,
        click.option("--device", metavar="DEVICE", help="Run on this device, such as cuda, not on each spec's own."),
        jobs_option,
    ]
    for option in reversed(options):
        command = option(command)
    return command


def finish(style: str, findings: Sequence[Finding], summary: Mapping[str, int], checked: Sequence[str]) -> NoReturn:
    from opsheet.report import report

    click.echo(report(style, findings, summary, checked))
    sys.exit(int(any(finding.severity == "error" for finding in findings)))
