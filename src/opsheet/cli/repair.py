"""opsheet repair"""

import sys
from pathlib import Path

import click

from opsheet.cli.options import finish, report_format

FILE = click.Path(path_type=Path, exists=True, dir_okay=False)
FILE_OR_FOLDER = click.Path(path_type=Path, exists=True)


@click.command("repair")
@click.argument("path", type=FILE_OR_FOLDER)
@click.option("--spec", "specs", multiple=True, type=FILE, help="The operator's spec. May be repeated.")
@click.option("--header", "headers", multiple=True, type=FILE, help="A C header. May be repeated.")
@click.option("--source", type=FILE_OR_FOLDER, help="A clean page, perhaps of another release, or a folder of them.")
@click.option("--answers", type=FILE, help="Your own choices for unresolved holes.")
@click.option(
    "--write-answers", "form", type=click.Path(path_type=Path), help="Write a file for --answers to complete."
)
@click.option("--diff", is_flag=True, help="Print the change, and not the page.")
@click.option("--write", is_flag=True, help="Replace the page.")
@report_format
def command(
    path: Path,
    specs: tuple[Path, ...],
    headers: tuple[Path, ...],
    source: Path | None,
    answers: Path | None,
    form: Path | None,
    diff: bool,
    write: bool,
    style: str,
) -> None:
    """Repair broken rendering from evidence, and print the page.

    PATH is a page or a folder of pages. Nothing is guessed: a hole that the evidence does not settle keeps its
    marker, is listed with candidates, and makes the exit status 1.
    """
    from opsheet.damage import account
    from opsheet.damage.batch import questions, repair_path
    from opsheet.files import write_atomically

    if diff and style != "text":
        raise click.UsageError(f"--diff and --format {style} cannot share the output")
    if form and form.exists():
        raise click.UsageError(f"{form} exists, and may hold your answers; name a new file")
    results = repair_path(path, specs, headers, source, answers)
    for result in results if write else []:
        if result.after.saved != result.before.saved:
            write_atomically(Path(result.before.path), result.after.saved)
    if form:
        write_atomically(form, questions(results, write, with_paths=path.is_dir()))
    if style in ("junit", "github"):
        finish(style, account.as_findings(results), {"pages": len(results)}, [each.before.path for each in results])
    if style == "json":
        click.echo(account.as_json(results, path.is_dir()))
    else:
        shows_page = not (diff or write or path.is_dir())
        shown = [line for result in results for line in account.as_diff(result)] if diff else []
        # As bytes, so that line ends come out as they went in.
        click.echo(
            "".join([results[0].after.saved] if shows_page else shown).encode(errors="surrogateescape"), nl=False
        )
        unended = shows_page and not results[0].after.text.endswith("\n")
        click.echo("\n" * unended + account.as_report(results, specs), err=shows_page or diff)
    sys.exit(any(result.unresolved for result in results))
