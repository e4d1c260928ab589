import click

from trainer.cli.learner import open_learner, print_grade, remark
from trainer.errors import InputError
from trainer.practice.attempt import attempts
from trainer.practice.attempt.fitting import fit_if_due


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.option("--no-grade", is_flag=True, help="Only close it, as for one opened by mistake.")
def command(name: str, no_grade: bool) -> None:
    """End the open attempt, graded Again; its code is kept."""
    learner = open_learner()
    problem = learner.catalog.find(name)
    if problem not in attempts.open_problems(learner):
        raise InputError(f"No attempt at {problem.label} is open.")
    attempt = attempts.start(learner, problem)
    if no_grade:
        attempt.discard(attempt.text)
        click.echo(f"Closed {problem.label} without a grade.")
    else:
        attempt.give_up(attempt.text)
        print_grade(learner, problem, attempt.past())
        remark(fit_if_due(learner))
