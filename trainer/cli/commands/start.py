"""Defines `trainer start`, which opens an attempt for the learner's own editor."""

import sys

import click

from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.judge.languages.registry import LANGUAGES
from trainer.practice.attempt import opening
from trainer.practice.settings import language_id


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option("--language", "-l", help=f"{', '.join(LANGUAGES)}. [default: your setting]")
def command(name: str, language: str | None) -> None:
    """Open an attempt, and print the path of its working file."""
    learner = open_learner()
    problem = learner.catalog.find(name)
    attempt = opening.start(learner, problem, language and language_id(language))
    remark(attempt.notice)
    remark(attempt.stakes)
    if sys.stdout.isatty():
        verb = "Resumed" if attempt.resumed else "Started"
        advice = f"{verb} {problem.label}. `trainer show {problem.slug}` prints the statement."
        click.secho(advice, dim=True, err=True)
    click.echo(attempt.workspace.path)
