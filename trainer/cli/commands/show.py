import click

from trainer.catalog.catalog import load_catalog
from trainer.catalog.drawing import printable
from trainer.catalog.statement import full_statement


@click.command()
@click.argument("name", metavar="PROBLEM")
def command(name: str) -> None:
    """Print a problem's statement, as Markdown."""
    problem = load_catalog().find(name)
    click.secho(printable(f"# {problem.label} ({problem.difficulty})\n"), bold=True)
    click.echo(printable(full_statement(problem)), nl=False)
