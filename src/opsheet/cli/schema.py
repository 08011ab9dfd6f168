"""opsheet schema"""

import click


@click.command("schema")
@click.option("--library", is_flag=True, help="The schema of library.yaml, and not that of a spec.")
def command(library: bool) -> None:
    """Print the JSON Schema of a spec. An editor completes and checks specs with it."""
    import json

    from opsheet.spec.schema import library_schema, spec_schema

    click.echo(json.dumps(library_schema() if library else spec_schema(), indent=2))
