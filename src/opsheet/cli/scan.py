"""opsheet scan"""

from pathlib import Path

import click

from opsheet.cli.options import finish, report_format


@click.command("scan")
@click.argument("paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path))
@click.option("--certain-only", is_flag=True, help="Do not list suspects, such as the traces of vanished text.")
@report_format
def command(paths: tuple[Path, ...], certain_only: bool, style: str) -> None:
    """Find broken rendering in text, Markdown and HTML.

    PATH is a page or a folder of pages. Certain damage fails the run; suspects are only listed.
    """
    from opsheet.damage.scan import list_pages, scan_paths
    from opsheet.findings import CannotRun

    pages = list_pages(paths)
    if not pages:
        raise CannotRun(f"no text, Markdown or HTML page in {', '.join(map(str, paths))}")
    finish(style, scan_paths(pages, certain_only=certain_only), {"pages": len(pages)}, list(map(str, pages)))
