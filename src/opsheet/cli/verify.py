"""opsheet verify"""

from pathlib import Path
from typing import Any

import click

from opsheet.cli.options import finish, report_format, spec_paths, sweep_options


@click.command("verify")
@spec_paths
@click.option("--examples-only", is_flag=True, help="Run the examples, and no sweep.")
@sweep_options
@report_format
def command(paths: list[Path], examples_only: bool, style: str, **sweep: Any) -> None:
    """Run the examples and sweep every claim, always afresh. This runs the Python that the specs name."""
    from opsheet.verify.pool import warm_up

    warm_up()
    from opsheet.pipeline import verify_specs
    from opsheet.verify.job import Settings

    run = verify_specs(paths, Settings(only="examples" if examples_only else None, **sweep))
    finish(style, run.findings, run.summary, list(map(str, run.catalogue.files)))
