"""opsheet render"""

from pathlib import Path
from typing import Any

import click

from opsheet.cli.options import finish, report_format, spec_paths, sweep_options

FOLDER = click.Path(path_type=Path, file_okay=False)


@click.command("render")
@spec_paths
@click.option("--out", required=True, type=FOLDER, metavar="DIR", help="The folder of pages, inside your docs folder.")
@click.option("--check", is_flag=True, help="Write no page, and fail if DIR is not up to date.")
@click.option("--templates", type=FOLDER, metavar="DIR", help="Templates that come before the built-in ones.")
@click.option("--no-directory-urls", is_flag=True, help="For a site with `use_directory_urls: false`.")
@sweep_options
@report_format
def command(
    paths: list[Path], out: Path, check: bool, templates: Path | None, no_directory_urls: bool, style: str, **sweep: Any
) -> None:
    """Write a page for each spec that verifies. Also writes indexes and assets, and reuses evidence that is current."""
    from opsheet.pages import Layout, locked
    from opsheet.pipeline import plan_site, verify_specs
    from opsheet.verify.job import Settings

    run, layout = verify_specs(paths, Settings(**sweep), reuse=True), Layout(out, templates, not no_directory_urls)
    if check:
        site = plan_site(run, layout)
        site.findings += site.staleness()
    else:
        with locked(out):
            site = plan_site(run, layout)
            site.write()
    summary = run.summary | {"pages": len(site.sheets)}
    finish(style, [*run.findings, *site.findings], summary, list(map(str, run.catalogue.files)))
