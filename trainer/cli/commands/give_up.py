"""Defines `trainer give-up`, which ends an open attempt unsolved."""

import click

from trainer.cli.arguments import problem_argument
from trainer.cli.feedback import print_grade, wrapped
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.practice import new_links
from trainer.practice.attempt import opening


@click.command()
@problem_argument
@click.option("--no-grade", is_flag=True, help="Only close it, as for one opened by mistake.")
def command(name: str, no_grade: bool) -> None:
    """End the open attempt, graded Again, and print the idea; its code is kept."""
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    problem.require_files()
    attempt = opening.resume(learner, problem)
    if no_grade:
        attempt.discard(attempt.workspace.text)
        click.echo(f"Closed {problem.label} without a grade.")
    else:
        attempt.give_up(attempt.workspace.text)
        if (studied := attempt.review()) and studied.idea:
            click.secho("The idea", bold=True)
            for paragraph in studied.idea.split("\n\n"):
                click.echo(f"{wrapped(paragraph)}\n")
        print_grade(problem, attempt.result())
        if studied:
            again = f"Then write it again, ungraded, with `trainer start {problem.slug} --again`."
            click.secho(again, dim=True)
        remark(attempt.closing_notice)
