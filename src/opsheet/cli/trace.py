"""opsheet trace"""

import sys
from pathlib import Path

import click

from opsheet.cli.options import finish, report_format


@click.command("trace")
@click.argument("library", type=click.Path(path_type=Path, exists=True, file_okay=False))
@click.argument("program", type=click.Path(allow_dash=True, exists=True, dir_okay=False))
@click.option("--input", "inputs", multiple=True, metavar="NAME=SHAPE", help="Such as 'x=[B, 8]' or 'ids=int64[B, T]'.")
@report_format
def command(library: Path, program: str, inputs: tuple[str, ...], style: str) -> None:
    """Print the shape table of a program. PROGRAM is a file, or - for standard input."""
    from opsheet.files import read_text
    from opsheet.findings import Finding, Place
    from opsheet.resolve import ResolutionError, table, trace_program
    from opsheet.resolve.program import MAX_LENGTH
    from opsheet.resolve.shorthand import read_input
    from opsheet.spec import load_catalogue

    limit = 4 * MAX_LENGTH
    if program == "-":
        source = sys.stdin.buffer.read(limit).decode(errors="replace")
    else:
        source = read_text(Path(program), limit)
    catalogue = load_catalogue([library])
    try:
        trace = trace_program(source, dict(map(read_input, inputs)), catalogue.library_at(library).lookup)
    except ResolutionError as error:
        finish(style, [*catalogue.findings, Finding("example", Place(program, error.line or 1), str(error))], {}, [])
    if style != "text":
        finish(style, [], {"nodes": len(trace.nodes)}, [program])
    click.echo(table.as_text(trace))
