"""opsheet export"""

from pathlib import Path

import click

from opsheet.cli.options import finish, jobs_option, report_format, seed_option, spec_paths, timeout_option


@click.command("export")
@spec_paths
@click.option("--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder to write.")
@click.option(
    "--cases",
    type=click.IntRange(1, 2000),
    default=100,
    metavar="N",
    help="Valid cases in the first dtype (100). Each other dtype gets a quarter of them.",
)
@seed_option
@timeout_option
@jobs_option
@report_format
def command(paths: list[Path], out: Path, cases: int, seed: int, timeout: float, jobs: int, style: str) -> None:
    """Write conformance vectors for a back end that Python cannot call. This runs the Python that the specs name."""
    from opsheet.verify.pool import warm_up

    warm_up()
    from opsheet.conformance.exporting import export_vectors
    from opsheet.verify.job import Settings

    exported = export_vectors(paths, out, cases, Settings(seed=seed, timeout=timeout, jobs=jobs))
    finish(style, exported.findings, exported.summary, exported.files)
