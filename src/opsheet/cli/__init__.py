"""The command line. Each command is the `command` of the module of its name, which imports its work late."""

import atexit
import gc
import io
import sys
from importlib import import_module
from typing import Any

import click

from opsheet.findings import CannotRun

COMMANDS = [
    "check",
    "verify",
    "render",
    "trace",
    "scan",
    "repair",
    "init",
    "new",
    "schema",
    "diff",
    "export",
    "compare",
]


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return import_module(f"opsheet.cli.{cmd_name}").command if cmd_name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("opsheet: interrupted", err=True)
            ctx.exit(130)

    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Unlike `invoke`, this covers `--help` too. Click ends quietly by itself when the reader has gone."""
        try:
            return super().main(*args, **kwargs)
        except (CannotRun, OSError) as error:
            click.echo(f"opsheet: {error}", err=True)
            try:
                sys.stdout.flush()
            except OSError:
                sys.stdout = None  # Python would try again as it ends, and change the status to 120.
            sys.exit(2)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="opsheet")
def main() -> None:
    """Verify tensor operator specs against torch, and publish them.

    Exit status: 0 clean, 1 findings, 2 could not run.
    """
    # Specs are many small objects that stay until the command ends, so looking for garbage among them is wasted.
    gc.set_threshold(1_000_000)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
