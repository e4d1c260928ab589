"""Defines `trainer run`, which tries code on a few inputs and records no grade."""

import sys
from pathlib import Path

import click

from trainer.catalog.cases import Cases
from trainer.catalog.catalog import load_catalog
from trainer.catalog.problem import Args, Problem
from trainer.cli import feedback
from trainer.cli.arguments import problem_argument
from trainer.cli.feedback_json import run_json
from trainer.cli.streams import remark, typed_or_piped, warn
from trainer.errors import InputError
from trainer.practice.attempt import running
from trainer.practice.attempt.file_submission import source_to_run
from trainer.practice.names import find_problem


@click.command()
@problem_argument
@click.argument("file", required=False, type=click.Path(readable=False, path_type=Path))
@click.option(
    "--input", "typed", help="Run only this input, written as in the examples. - reads a pipe."
)
@click.option("--save", is_flag=True, help="Also keep --input as a saved case.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(name: str, file: Path | None, typed: str | None, save: bool, as_json: bool) -> None:
    """Run the examples, your cases and the last failing one.

    It runs FILE, or else the working file, and records no grade. If a case fails, it exits with 1.
    """
    if save and typed is None:
        raise InputError("--save keeps the input that --input gives.")
    catalog = load_catalog()
    problem = find_problem(catalog, name)
    source = source_to_run(catalog, problem, file)
    if typed is None:
        run = running.run_cases(problem, source)
    else:
        args = Cases(problem).parse(typed_or_piped(typed))
        if save:
            _save(problem, args)
        run = running.run_input(problem, source, args)
    if as_json:
        feedback.print_json(run_json(problem, run))
    else:
        feedback.print_run(problem, run)
    warn(run.remarks)
    sys.exit(1 if run.failure else 0)


def _save(problem: Problem, args: Args) -> None:
    from trainer.cli.learner import open_learner
    from trainer.practice.attempt.saved_cases import save_case

    remark(f"Saved as case {save_case(open_learner(), problem, args)}.")
