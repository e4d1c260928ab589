"""Defines `trainer track`, which adds a link-only problem without a grade."""

import click

from trainer.catalog.links import Link, read_link
from trainer.catalog.problem import Difficulty
from trainer.cli import links
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.text import printable


@click.command()
@problem_argument
@links.difficulty_option
@click.option("--title", default="", help="What to call it, where its address does not say.")
@click.option("--url", default="", help="Its address, where PROBLEM is a title.")
@links.new_option
def command(name: str, difficulty: Difficulty | None, title: str, url: str, insist: bool) -> None:
    """Track a problem that the catalogue lacks, as a link.

    For one that is tracked already, the options change what is known of it.
    """
    try:
        address = url and (read_link(url).url or url)
        more = Link(" ".join(title.split()), url=address, difficulty=difficulty)
    except ValueError as error:
        raise InputError(f"Cannot use that --title or --url ({error}).") from None
    learner = open_learner()
    with new_links.tracking(learner, name, more, insist, meant=True) as (problem, new):
        slug = problem.slug
    problem = learner.catalog.find(slug)
    if new:
        links.announce(problem)
    elif problem.link:
        click.echo(printable(f"{problem.label} is tracked ({problem.difficulty}): {problem.link}"))
    else:
        click.echo(printable(f"{problem.label} is in the catalogue: `trainer start {slug}`."))
