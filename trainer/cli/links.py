"""Defines the options, and the words, of the commands that can make a link-only problem."""

import click

from trainer.catalog.problem import Difficulty, Problem
from trainer.text import printable

difficulty_option = click.option(
    "--difficulty",
    type=click.Choice(Difficulty, case_sensitive=False),
    help="Of a link-only problem. [default: medium]",
)
new_option = click.option(
    "--new", "insist", is_flag=True, help="Track it as link-only, although the name looks mistyped."
)


def announce(problem: Problem) -> None:
    click.echo(
        printable(
            f"{problem.label} is not in the catalogue, so it is now tracked as a link-only "
            f"problem ({problem.difficulty}): {problem.link}"
        )
    )
