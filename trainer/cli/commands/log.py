"""Defines `trainer log`, which records practice done elsewhere, or a quick recall."""

import click

from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice.recall import self_report
from trainer.schedule.standing import Practice
from trainer.text import printable


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option(
    "--result", default="", help="solved (the default), failed, again, hard, good or easy."
)
@click.option("--minutes", default="", help="How long it took.")
@click.option("--date", "day", default="", help="Year-month-day, or yesterday. Today by default.")
@click.option("--recall", is_flag=True, help="You recalled the idea, and wrote no code.")
@click.option("--known", is_flag=True, help="You know it, and need not practise it now.")
def command(name: str, result: str, minutes: str, day: str, recall: bool, known: bool) -> None:
    """Record practice done elsewhere, or a quick recall."""
    if known and (recall or result or minutes):
        raise InputError("--known is no practice, so it takes no --result, --minutes or --recall.")
    learner = open_learner()
    problem = learner.catalog.find(name)
    practice = Practice.KNOWN if known else Practice.RECALL if recall else Practice.ATTEMPT
    recorded = self_report.record_typed(learner, problem, practice, result, minutes, day)
    click.echo(printable(f"{problem.label}, {recorded.day}: {recorded}"))
