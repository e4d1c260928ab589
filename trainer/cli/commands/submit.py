"""Defines `trainer submit`, which judges a file and records it."""

import sys
from pathlib import Path

import click

from trainer.catalog.catalog import load_catalog
from trainer.cli import feedback
from trainer.cli.arguments import problem_argument
from trainer.cli.feedback_json import grade_json, verdict_json
from trainer.cli.streams import remark, warn
from trainer.judge.verdict import Verdict
from trainer.practice.attempt.file_submission import submitted_file
from trainer.practice.attempt.presenter import for_scripts
from trainer.practice.names import find_problem
from trainer.schedule.grading import Hint


@click.command()
@problem_argument
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--hint",
    type=feedback.HINT_CHOICE,
    help="Show the line, which makes the grade Hard at best; or also the repair, which makes it "
    "Again unless the fault is a slip or one line.",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(name: str, file: Path | None, hint: Hint | None, as_json: bool) -> None:
    """Judge FILE, or the working file, and record it."""
    catalog = load_catalog()
    problem = find_problem(catalog, name)

    def show(verdict: Verdict) -> None:
        if not as_json:
            feedback.print_verdict(problem, verdict)

    printer = feedback.DiagnosisPrinter(problem)
    so_far = None if as_json else lambda submission: printer.so_far(submission.shown)
    with submitted_file(catalog, problem, file, show, so_far, bool(hint)) as (learner, attempt):
        no_hint = attempt.take_hint(hint) if hint else ""
        submission, result = attempt.last, attempt.result()
        assert submission
        if as_json:
            report = verdict_json(
                problem, submission.verdict, for_scripts(submission.diagnosis, submission.hint)
            )
            feedback.print_json(report | grade_json(result, attempt.ended))
        else:
            printer.finish(submission.shown)
            if attempt.ended:
                click.echo()
                feedback.print_grade(problem, result)
            elif not (submission.shown.next_hint or attempt.mock) and attempt.ladder.offers:
                click.secho(f"\nStuck? `trainer hint {problem.slug}` gives a hint.", dim=True)
        warn(learner.warnings)
        remark(no_hint or attempt.closing_notice)
    sys.exit(0 if submission.verdict.accepted else 1)
