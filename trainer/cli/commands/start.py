"""Defines `trainer start`, which opens an attempt for the learner's own editor."""

import sys
import webbrowser

import click

from trainer.catalog.problem import Problem
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.judge.languages.registry import LANGUAGES
from trainer.practice import new_links
from trainer.practice.attempt import opening
from trainer.practice.settings import language_id
from trainer.text import printable


@click.command()
@problem_argument
@click.option("--language", "-l", help=f"{', '.join(LANGUAGES)}. [default: your setting]")
@click.option("--again", is_flag=True, help="Write today's problem again, without a grade.")
def command(name: str, language: str | None, again: bool) -> None:
    """Open an attempt, and print the path of its working file.

    A link-only problem opens in the browser, and its address is printed.
    """
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    if problem.link:
        _open_link(problem)
        return
    begin = opening.write_again if again else opening.start
    attempt = begin(learner, problem, language and language_id(language))
    remark(attempt.notice)
    remark(attempt.stakes)
    if sys.stdout.isatty():
        verb = "Resumed" if attempt.resumed else "Started"
        advice = (
            f"{verb} {problem.label}. `trainer show {problem.slug}` prints the statement, and "
            f"`trainer hint {problem.slug}` a hint."
        )
        click.secho(advice, dim=True, err=True)
    click.echo(attempt.workspace.path)


def _open_link(problem: Problem) -> None:
    remark(f"{problem.label} is link-only. Record how it went with `trainer log {problem.slug}`.")
    click.echo(printable(problem.link))
    if sys.stdout.isatty():
        webbrowser.open(problem.link)
