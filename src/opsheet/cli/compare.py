"""opsheet compare"""

from pathlib import Path

import click

from opsheet.cli.options import finish, jobs_option, report_format


@click.command("compare")
@click.argument("vectors", type=click.Path(path_type=Path))
@click.argument("results", type=click.Path(path_type=Path))
@click.option(
    "--platform", metavar="NAME", help="The back end. It is held to the dtypes that the spec declares for it."
)
@click.option("--record", type=click.Path(path_type=Path), metavar="FILE", help="Add the outcome to this record.")
@jobs_option
@report_format
def command(vectors: Path, results: Path, platform: str | None, record: Path | None, jobs: int, style: str) -> None:
    """Check the RESULTS that a harness wrote for exported VECTORS."""
    from opsheet.conformance.comparing import check_results
    from opsheet.conformance.manifest import MANIFEST
    from opsheet.conformance.marking import Marks, record_marks
    from opsheet.records import check_target

    if record:
        if not platform:
            raise click.UsageError("--record needs --platform")
        check_target(record, platform)
    sitting = check_results(vectors, results, jobs)
    marks = [Marks(exam, platform) for exam in sitting.exams]
    for note in (note for each in marks for note in each.notes):
        click.echo(note, err=True)
    if record and platform:
        click.echo(record_marks(record, platform, marks), err=True)
    findings = [*sitting.findings, *(finding for each in marks for finding in each.findings)]
    summary = {"operators": len(marks), "cases": sum(len(exam.refused) for exam in sitting.exams)}
    finish(style, findings, summary, [str(exam.results / MANIFEST) for exam in sitting.exams])
