"""opsheet new"""

import sys
from pathlib import Path

import click

from opsheet.cli.options import jobs_option, timeout_option


@click.command("new")
@click.argument("reference")
@click.option("--out", required=True, type=click.Path(path_type=Path), help="A .yaml file, or a library's folder.")
@click.option("--like", multiple=True, metavar="NAME=VALUE", help="Part of a call that works: 'x=[2, 8, 16]', 'n=4'.")
@timeout_option
@jobs_option
def command(reference: str, out: Path, like: tuple[str, ...], timeout: float, jobs: int) -> None:
    """Draft a spec by running the callable. It passes `opsheet verify` as written.

    REFERENCE is FILE.py:NAME or package.name: a function, a custom op or an nn.Module. For FILE.py, a package or an op
    namespace, every operator in it is drafted. Nothing is overwritten.
    """
    from opsheet.verify.pool import warm_up

    warm_up()
    from opsheet.author.batch import draft_specs

    failed = False
    for path, name, draft in draft_specs(reference, out, like, timeout, jobs):
        if draft is None:
            click.echo(f"kept  {path}")
        elif draft.refusal:
            click.echo(f"failed {name}: {draft.refusal}")
            failed = True
        else:
            click.echo("\n".join([f"wrote {path}", *(f"      to do: {note}" for note in draft.notes)]))
    sys.exit(int(failed))
