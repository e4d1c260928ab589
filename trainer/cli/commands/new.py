"""Defines `trainer new`, which scaffolds a problem of the learner's own."""

import click

from trainer.catalog.catalog import load_catalog
from trainer.catalog.problem import Difficulty
from trainer.catalog.scaffold import scaffold, slug_for
from trainer.errors import InputError


@click.command()
@click.argument("words", metavar="TITLE", nargs=-1, required=True)
@click.option("--topic", default="arrays-hashing", show_default=True, help="A topic's id.")
@click.option(
    "--difficulty",
    type=click.Choice([level.value for level in Difficulty], case_sensitive=False),
    default="medium",
    show_default=True,
)
def command(words: tuple[str, ...], topic: str, difficulty: str) -> None:
    """Scaffold a problem of your own, and print its folder."""
    title = " ".join(words)
    if twin := load_catalog().match(title):
        raise InputError(f"{twin.label} goes by that name already. Choose another title.")
    click.echo(scaffold(title, slug_for(topic), difficulty))
    click.echo(
        "Rewrite statement.md, solution.py and the examples in problem.toml.\n"
        f"Then `trainer check {slug_for(title)}` tries it, and it joins your plan.",
        err=True,
    )
