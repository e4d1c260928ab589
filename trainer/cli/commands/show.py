"""Defines `trainer show`, which prints a statement or an own problem's inputs."""

import click

from trainer.catalog.catalog import load_catalog
from trainer.catalog.notation import format_input
from trainer.catalog.problem import Problem
from trainer.cli.arguments import problem_argument
from trainer.practice.attempt.statement import judged_inputs, statement_of
from trainer.practice.names import find_problem
from trainer.text import printable


@click.command()
@problem_argument
@click.option("--inputs", is_flag=True, help="Instead, list what an own problem is judged on.")
def command(name: str, inputs: bool) -> None:
    """Print a problem's statement, as Markdown."""
    problem = find_problem(load_catalog(), name)
    if inputs:
        problem.require_files()
        _print_inputs(problem)
        return
    click.secho(printable(f"# {problem.label} ({problem.difficulty})\n"), bold=True)
    if problem.link:
        click.echo(printable(f"This problem is link-only. Its statement is at {problem.link}"))
    else:
        click.echo(printable(statement_of(problem)), nl=False)


def _print_inputs(problem: Problem) -> None:
    cases = judged_inputs(problem)
    for case, derived in cases:
        text = format_input(problem.signature, case.args).replace("\n", ", ")
        click.echo(printable(f"{'derived' if derived else 'yours':9}{text}"))
    if any(derived for _, derived in cases):
        click.echo(
            f"If a derived input breaks a promise of the problem, edit {problem.folder}/cases.py: "
            "`validate` rules it out, and `COUNT = 0` derives none.",
            err=True,
        )
