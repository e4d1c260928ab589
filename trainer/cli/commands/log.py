"""Defines `trainer log`, which records practice done elsewhere, or a quick recall."""

import click

from trainer.catalog.links import Link
from trainer.catalog.problem import Difficulty
from trainer.cli import feedback, links
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.recall import self_report
from trainer.schedule.standing import Practice
from trainer.text import printable


@click.command()
@problem_argument
@click.option(
    "--result", default="", help="solved (the default), failed, again, hard, good or easy."
)
@click.option("--minutes", default="", help="How long it took.")
@click.option("--date", "day", default="", help="Year-month-day, or yesterday. Today by default.")
@click.option("--recall", is_flag=True, help="You recalled the idea, and wrote no code.")
@click.option("--known", is_flag=True, help="You know it, and need not practise it now.")
@links.difficulty_option
@links.new_option
def command(
    name: str,
    result: str,
    minutes: str,
    day: str,
    recall: bool,
    known: bool,
    difficulty: Difficulty | None,
    insist: bool,
) -> None:
    """Record practice done elsewhere, or a quick recall.

    A URL or a title that the catalogue lacks becomes a link-only problem.
    """
    if known and (recall or result or minutes):
        raise InputError("--known is no practice, so it takes no --result, --minutes or --recall.")
    learner = open_learner()
    practice = Practice.KNOWN if known else Practice.RECALL if recall else Practice.ATTEMPT
    with new_links.tracking(learner, name, Link(difficulty=difficulty), insist) as (problem, new):
        recorded = self_report.record_typed(learner, problem, practice, result, minutes, day)
    if new:
        links.announce(problem)
    click.echo(printable(f"{problem.label}, {recorded.day}: {recorded}"))
    if not known:
        feedback.print_note(visible_note(learner, problem))
    feedback.invite_note(problem, recorded.grade)
