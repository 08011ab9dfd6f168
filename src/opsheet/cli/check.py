"""opsheet check"""

from pathlib import Path

import click

from opsheet.cli.options import finish, report_format, spec_paths


@click.command("check")
@spec_paths
@report_format
def command(paths: list[Path], style: str) -> None:
    """Validate specs and resolve their programs. Runs no code."""
    from opsheet.records import load_support
    from opsheet.resolve import check_operator, company_of
    from opsheet.spec import load_catalogue

    catalogue = load_catalogue(paths)
    operators = catalogue.operators
    findings = [finding for each in operators for finding in check_operator(company_of(each, catalogue))]
    findings += load_support(catalogue).findings
    summary = {"operators": len(catalogue.files), "examples": sum(len(each.examples) for each in operators)}
    finish(style, [*catalogue.findings, *findings], summary, list(map(str, catalogue.files)))
