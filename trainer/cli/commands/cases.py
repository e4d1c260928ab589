"""Defines `trainer cases`, which lists, saves and removes the learner's own inputs."""

import json

import click

from trainer.catalog.cases import Cases
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark, typed_or_piped
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.practice.attempt import saved_cases
from trainer.text import printable


@click.command()
@problem_argument
@click.option("--add", "typed", help="Save an input, written as in the examples. - reads a pipe.")
@click.option("--remove", "numbers", type=int, multiple=True, metavar="N", help="Remove case N.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(name: str, typed: str | None, numbers: tuple[int, ...], as_json: bool) -> None:
    """List, save or remove your own cases for `trainer run`."""
    if typed is not None and numbers:
        raise InputError("Give --add or --remove, and not both.")
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    if typed is not None:
        saved_cases.save_case(learner, problem, Cases(problem).parse(typed_or_piped(typed)))
    for text in [saved_cases.numbered(learner, problem, n) for n in sorted(set(numbers))]:
        saved_cases.remove_case(learner, problem, text)
        remark(f"Removed {text}")
    saved = list(enumerate(saved_cases.saved_cases(learner, problem), 1))
    if as_json:
        click.echo(json.dumps([{"number": number, "input": text} for number, text in saved]))
    elif saved:
        click.echo(printable("\n".join(f"{number:>2}  {text}" for number, text in saved)))
    else:
        remark(f"{problem.label} has no saved cases. --add saves one.")
