"""Defines `trainer audit`, which judges the latest imported solution of each problem."""

import json
import signal
import sys
from collections import defaultdict
from collections.abc import Collection
from threading import Event
from typing import Any

import click

from trainer.catalog.problem import Problem
from trainer.cli import feedback
from trainer.cli.feedback_json import verdict_json
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.errors import InputError, TrainerError
from trainer.practice.attempt.presenter import for_scripts
from trainer.practice.audit.audit import Audit, Report, Result
from trainer.practice.learner import Learner
from trainer.schedule.grading import Hint
from trainer.text import plural, printable

_INTERRUPTED = 130
_NAMED = 8
_NOTHING = "There is no imported code to audit. `trainer import FOLDER` brings in your solutions."


@click.command()
@click.argument("names", metavar="[PROBLEM]...", nargs=-1)
@click.option("--hint", type=feedback.HINT_CHOICE, help="Show each failure's line, or its repair.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(names: tuple[str, ...], hint: Hint | None, as_json: bool) -> None:
    """Judge your latest imported solution of each problem.

    Those that fail join your plan, and no grade changes. The exit code is 1 if any fails.
    """
    learner = open_learner()
    problems = list(dict.fromkeys(map(learner.catalog.find, names)))
    for problem in problems:
        if not learner.log.history(problem.slug).latest_import:
            raise InputError(f"You have imported no code for {problem.label}.")
    sys.exit(run_audit(learner, problems, hint or Hint.NONE, as_json))


def run_audit(
    learner: Learner, only: Collection[Problem] = (), hint: Hint = Hint.NONE, as_json: bool = False
) -> int:
    """Audits with a progress bar, prints the report, and gives the exit code."""
    cancel = Event()
    audit = Audit(learner, only, lambda done, _: bar.update(done - bar.pos), cancel=cancel)
    hidden = not (sys.stderr.isatty() and audit.solutions)
    before = signal.signal(signal.SIGINT, lambda *_: cancel.set())
    try:
        with click.progressbar(
            length=len(audit.solutions),
            label="Auditing",
            show_pos=True,
            file=sys.stderr,
            hidden=hidden,
        ) as bar:
            report = audit.run()
    finally:
        signal.signal(signal.SIGINT, before)
    if as_json:
        click.echo(json.dumps([_result_json(result, hint) for result in report.results]))
    else:
        _print_report(report, hint)
    for line in _unjudged(report):
        (remark if as_json else click.echo)(printable(line))
    if cancel.is_set():
        remark(f"Stopped, with {report.left:,} left to judge. `trainer audit` goes on from here.")
        return _INTERRUPTED
    if not (report.results or report.unjudged):
        remark(_NOTHING)
    if report.failures:
        return 1
    return TrainerError.exit_code if any(each.broke for each in report.unjudged) else 0


def _print_report(report: Report, hint: Hint) -> None:
    for result in report.failures:
        _print_failure(result, hint)
    for result in report.results:
        for point in result.missed_point:
            click.echo(f"{result.solution.problem.label} passes, but misses the point. {point}")
    if not report.results:
        return
    failed, planned = len(report.failures), sum(result.planned for result in report.results)
    counts = f"{len(report.results) - failed:,} accepted, {failed:,} failed"
    click.secho(f"Judged {plural(len(report.results), 'solution')}: {counts}.", bold=True)
    if planned:
        click.echo(
            f"Your plan now has {plural(planned, 'problem')} to solve again: `trainer today`."
        )
    if any((shown := each.shown(hint)) and shown.next_hint for each in report.failures):
        advice = (
            "`trainer audit PROBLEM --hint line` shows the line, and `--hint repair` the repair."
        )
        click.secho(advice, dim=True)


def _print_failure(result: Result, hint: Hint) -> None:
    problem, shown = result.solution.problem, result.shown(hint)
    click.secho(printable(result.solution.file), dim=True)
    if result.verdict and shown:
        feedback.print_verdict(problem, result.verdict)
        feedback.DiagnosisPrinter(problem).finish(shown._replace(next_hint=None))
    else:
        click.echo(f"{click.style(result.status.label, 'red', bold=True)}  {problem.label}")
        click.echo("The rest stays hidden while you are solving it.")
    if not result.planned:
        click.echo("You have attempted it here since, so your plan stays as it is.")
    click.echo()


def _unjudged(report: Report) -> list[str]:
    by_reason = defaultdict(list)
    for each in report.unjudged:
        by_reason[each.reason].append(each.problem.slug)
    lines = []
    for reason, slugs in by_reason.items():
        more = f" and {len(slugs) - _NAMED:,} more" if len(slugs) > _NAMED else ""
        lines.append(f"Not judged: {', '.join(slugs[:_NAMED])}{more}. {reason}")
    return lines


def _result_json(result: Result, hint: Hint) -> dict[str, Any]:
    problem, verdict = result.solution.problem, result.verdict
    return {
        "problem": problem.slug,
        "verdict": result.status.value,
        "file": result.solution.file,
        "language": result.solution.source.language,
        "missed_point": result.missed_point,
        "planned": result.planned,
        **(verdict_json(problem, verdict, for_scripts(result.diagnosis, hint)) if verdict else {}),
    }
