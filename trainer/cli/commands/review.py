"""Defines `trainer review`, which prints a reference or changes a grade."""

import click

from trainer.catalog.problem import Problem
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.practice.attempt import review
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.learner import Learner
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade
from trainer.text import printable


@click.command()
@problem_argument
@click.option("--anyway", is_flag=True, help="Show it although an attempt today would be Again.")
@click.option(
    "--grade",
    type=click.Choice(Grade, case_sensitive=False),
    help="Only change the latest grade.",
)
def command(name: str, anyway: bool, grade: Grade | None) -> None:
    """Print the reference and its notes, or change a grade."""
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    if grade:
        latest = review.override_latest(learner, problem, grade)
        day = "Date unknown" if latest.day == UNKNOWN_DAY else latest.day
        click.echo(f"{day}: {grade.label}. Next review: {review.due(learner, problem)}.")
        return
    if problem.link:
        _print_link(learner, problem)
        return
    if (cost := review.cost_of_looking(learner, problem)) and not anyway:
        raise InputError(f"{cost} Attempt it first, or add --anyway to see the solution now.")
    studied = review.review(learner, problem)
    parts = [f"# {problem.label}", _own(studied.note), studied.reference.notes]
    for approach in studied.approaches:
        cost = f"{approach.time} time, {approach.space} space." if approach.time else ""
        cost += " Too slow." if approach.too_slow else ""
        parts += [f"## {approach.title}", cost, f"```{approach.language}\n{approach.source}```"]
    _print(parts)


def _print_link(learner: Learner, problem: Problem) -> None:
    graded = next((past for past in review.history(learner, problem) if past.counted), None)
    standing = f"Not practised yet. Record it with `trainer log {problem.slug}`."
    if graded and graded.grade:
        standing = f"Last grade: {graded.grade.label}. Next review: {review.due(learner, problem)}."
    where = f"This problem is link-only, so it has no reference here. It is at {problem.link}"
    _print([f"# {problem.label}", where, standing, _own(visible_note(learner, problem))])


def _own(note: str) -> str:
    return note and f"## Your note\n\n{note}"


def _print(parts: list[str]) -> None:
    click.echo(printable("\n\n".join(part.strip() for part in parts if part)))
