"""Defines `trainer judge`, which judges a file and records nothing."""

import sys
from functools import partial
from pathlib import Path

import click

from trainer.catalog.catalog import load_catalog
from trainer.cli import feedback
from trainer.cli.arguments import problem_argument
from trainer.cli.feedback_json import verdict_json
from trainer.diagnosis.diagnose import diagnose
from trainer.judge.judging import judge
from trainer.judge.source import read_source
from trainer.practice.attempt.presenter import present
from trainer.practice.names import find_problem
from trainer.schedule.grading import Hint


@click.command()
@problem_argument
@click.argument("file", type=click.Path(readable=False, path_type=Path))
@click.option("--hint", type=feedback.HINT_CHOICE, help="Show the line, or the repair.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with every hint.")
def command(name: str, file: Path, hint: Hint | None, as_json: bool) -> None:
    """Judge a file, and record nothing."""
    problem = find_problem(load_catalog(), name)
    problem.require_files()
    source = read_source(file)
    verdict = judge(problem, source)
    if as_json:
        feedback.print_json(verdict_json(problem, verdict, diagnose(problem, source, verdict)))
    else:
        feedback.print_verdict(problem, verdict)
        printer, show = (
            feedback.DiagnosisPrinter(problem),
            partial(present, verdict, taken=hint or Hint.NONE),
        )
        diagnosis = diagnose(
            problem, source, verdict, on_progress=lambda d: printer.so_far(show(d, diagnosing=True))
        )
        printer.finish(show(diagnosis))
    sys.exit(0 if verdict.accepted else 1)
