"""opsheet export"""

from pathlib import Path

import click

from opsheet.cli.options import finish, report_format, spec_paths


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
@click.option("--seed", type=int, default=0, metavar="S", help="The same seed gives the same vectors (0).")
@click.option(
    "--timeout", type=click.FloatRange(0, min_open=True), default=10, metavar="S", help="Seconds for one call (10)."
)
@click.option("-j", "--jobs", type=click.IntRange(0), default=0, metavar="N", help="Worker processes (every core).")
@report_format
def command(paths: list[Path], out: Path, cases: int, seed: int, timeout: float, jobs: int, style: str) -> None:
    """Write conformance vectors for a back end that Python cannot call. This runs the Python that the specs name."""
    from opsheet.verify.pool import warm_up

    warm_up()
    from opsheet.conformance.exporting import export_vectors
    from opsheet.verify.job import Settings

    exported = export_vectors(paths, out, cases, Settings(seed=seed, timeout=timeout, jobs=jobs))
    finish(style, exported.findings, exported.summary, exported.files)
