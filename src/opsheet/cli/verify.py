"""opsheet verify"""

from pathlib import Path
from typing import Any

import click

from opsheet.cli.options import finish, report_format, spec_paths, sweep_options
from opsheet.findings import CannotRun


@click.command("verify")
@spec_paths
@click.option("--examples-only", is_flag=True, help="Run the examples, and no sweep.")
@sweep_options
@click.option("--update", is_flag=True, help="Rewrite the stated results of examples, and show what changed.")
@click.option("--record", type=click.Path(path_type=Path), metavar="FILE", help="Save this machine's results.")
@click.option("--platform", metavar="NAME", help="What to call this machine in the record.")
@report_format
def command(
    paths: list[Path],
    examples_only: bool,
    update: bool,
    record: Path | None,
    platform: str | None,
    style: str,
    **sweep: Any,
) -> None:
    """Run the examples and sweep every claim, always afresh. This runs the Python that the specs name."""
    if bool(record) != bool(platform) or (record and examples_only):
        raise click.UsageError("--record and --platform go together, and need the whole sweep")
    from opsheet.verify.pool import warm_up

    warm_up()  # torch is imported while the specs load.
    from opsheet.pipeline import verify_specs
    from opsheet.records import check_target, load_support, record_run
    from opsheet.report import report
    from opsheet.verify.job import Settings

    if record and platform:
        check_target(record, platform)
    if update:
        from opsheet.author.update import update_examples

        changes = update_examples(verify_specs(paths, Settings(only="examples", **sweep)))
        # The other formats are read by programs, so there the changes go beside the progress.
        click.echo(changes, nl=False, err=style != "text")
    run = verify_specs(paths, Settings(only="examples" if examples_only else None, **sweep))
    try:
        for line in record_run(record, platform, run.outcomes) if record and platform and run.outcomes else []:
            click.echo(line, err=True)
    except CannotRun:
        click.echo(report(style, run.findings, run.summary))
        raise
    findings = [*run.findings, *load_support(run.catalogue).findings]
    finish(style, findings, run.summary, list(map(str, run.catalogue.files)))
