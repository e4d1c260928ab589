import json
import sys
import time
from pathlib import Path

import click

from trainer.cli import feedback as printing
from trainer.cli.learner import open_learner, print_grade, remark
from trainer.judge.source import read_source
from trainer.practice.attempt import attempts, review
from trainer.practice.attempt.fitting import fit_if_due
from trainer.schedule.grading import Hint


@click.command()
@click.argument("name", metavar="PROBLEM")
@click.argument("file", required=False, type=click.Path(path_type=Path))
@click.option(
    "--hint",
    type=click.Choice(printing.HINTS),
    help="Show the line (Hard at best), or the repair (Again; Hard for a slip).",
)
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(name: str, file: Path | None, hint: str | None, as_json: bool) -> None:
    """Judge FILE, or the working file, and record it."""
    started = time.monotonic()
    learner = open_learner()
    problem = learner.catalog.find(name)
    if file:
        source = read_source(file)
        attempt = attempts.start_for(learner, problem, source)
        feedback = attempt.submit_file(source)
    else:
        attempt = attempts.resume(learner, problem)
        feedback = attempt.submit(read_source(attempt.path).text)
    verdict = feedback.verdict
    if not as_json:
        printing.print_verdict(problem, verdict)
    feedback = attempt.diagnose(feedback, started=started)
    if hint:
        attempt.take_all_hints(feedback, Hint[hint.upper()])
    if as_json:
        ended = attempt.past() if feedback.ended else None
        due = review.due(learner, problem)
        report = printing.feedback_json(problem, verdict, feedback.diagnosis, hint) | {
            "grade": ended.grade.name.lower() if ended and ended.grade else None,
            "reason": ended.reason if ended else None,
            "counted": bool(ended and ended.counted),
            "due": due and due.isoformat(),
        }
        click.echo(json.dumps(report))
    else:
        printing.print_diagnosis(problem, verdict, feedback.diagnosis, hint)
        if feedback.ended:
            click.echo()
            print_grade(learner, problem, attempt.past())
    if feedback.ended:
        remark(fit_if_due(learner))
    sys.exit(0 if verdict.accepted else 1)
