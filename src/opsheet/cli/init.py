"""opsheet init"""

from pathlib import Path

import click


@click.command("init")
@click.argument("folder", default=".", metavar="[DIR]", type=click.Path(path_type=Path, file_okay=False))
def command(folder: Path) -> None:
    """Start a docs project. DIR may be empty or an existing repository; nothing is overwritten."""
    from opsheet.author.project import start_project

    for line in start_project(folder):
        click.echo(line)
