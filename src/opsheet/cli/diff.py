"""opsheet diff"""

import sys
from pathlib import Path

import click


@click.command("diff")
@click.argument("old")
@click.argument("new")
@click.argument("path", required=False, type=click.Path(path_type=Path))
@click.option(
    "--format",
    "style",
    type=click.Choice(["text", "markdown", "json", "junit", "github"], case_sensitive=False),
    default="text",
    help="How to print the changes.",
)
def command(old: str, new: str, path: Path | None, style: str) -> None:
    """Show what changed in meaning between two versions of specs. Runs no code.

    OLD and NEW are each a spec, a folder, a git revision or REVISION:FOLDER. A bare revision is read at PATH, which
    is otherwise the other side's path, or `specs`. The exit status is 1 for a breaking change with no new version.
    """
    from opsheet.diff.printing import failures, printed
    from opsheet.diff.sources import compare_sources

    comparison = compare_sources(old, new, path)
    click.echo(printed(style, comparison))
    sys.exit(int(bool(failures(comparison))))
