"""Defines `trainer review`, which prints a reference or changes a grade."""

import click

from trainer.cli.learner import open_learner
from trainer.errors import InputError
from trainer.practice.attempt import review
from trainer.schedule.grading import Grade
from trainer.text import printable


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option("--anyway", is_flag=True, help="Show it although an attempt today would be Again.")
@click.option(
    "--grade",
    type=click.Choice(Grade, case_sensitive=False),
    help="Only change the latest grade.",
)
def command(name: str, anyway: bool, grade: Grade | None) -> None:
    """Print the reference and its notes, or change a grade."""
    learner = open_learner()
    problem = learner.catalog.find(name)
    if grade:
        latest = review.override_latest(learner, problem, grade)
        click.echo(f"{latest.day}: {grade.label}. Next review: {review.due(learner, problem)}.")
        return
    if (cost := review.cost_of_looking(learner, problem)) and not anyway:
        raise InputError(f"{cost} Attempt it first, or add --anyway to see the solution now.")
    studied = review.review(learner, problem)
    parts = [f"# {problem.label}", studied.reference.notes]
    if studied.translation:
        parts.append(f"## Reference\n\n```{studied.language}\n{studied.translation}```")
    for approach in studied.reference.approaches:
        cost = f"{approach.time} time, {approach.space} space." if approach.time else ""
        cost += " Too slow." if approach.too_slow else ""
        parts += [f"## {approach.title}", cost, f"```python\n{approach.source}```"]
    click.echo(printable("\n\n".join(part.strip() for part in parts if part)))
