"""What the commands that use the learner's log have in common."""

import click

from trainer.catalog.problem import Problem
from trainer.practice.attempt import review
from trainer.practice.learner import Learner
from trainer.text import plural, printable


def open_learner(may_replace: bool = False) -> Learner:
    learner = Learner.open(may_replace=may_replace)
    click.get_current_context().call_on_close(learner.close)
    for warning in learner.warnings:
        remark(f"Warning: {warning}")
    return learner


def remark(text: str | None) -> None:
    """On standard error, which leaves standard output to scripts."""
    if text:
        click.secho(printable(text), fg="yellow", err=True)


def print_grade(learner: Learner, problem: Problem, attempt: review.PastAttempt) -> None:
    if attempt.grade and attempt.counted:
        click.echo(f"{click.style(attempt.grade.label, bold=True)}  {attempt.reason}")
    elif attempt.grade:
        click.echo("Today's grade stands: a day's first attempt gives it.")
    if due := review.due(learner, problem):
        click.echo(f"Next review: {due}, in {plural(max(0, (due - learner.today).days), 'day')}.")
    click.secho(f"Study the reference with `trainer review {problem.slug}`.", dim=True)
