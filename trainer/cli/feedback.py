"""Prints a verdict, its diagnosis and its grade.

What only a failure or a script needs is imported late, so that accepted code does not wait for it.
"""

import sys
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from trainer.catalog.problem import Problem
from trainer.judge.verdict import CaseResult, Verdict
from trainer.practice.attempt import presenter
from trainer.practice.attempt.presenter import Certainty, ShownDiagnosis, ShownFinding
from trainer.schedule.grading import Grade, Hint
from trainer.text import plural, printable

if TYPE_CHECKING:
    from trainer.practice.attempt.attempt import AttemptResult
    from trainer.practice.attempt.running import Run

HINT_CHOICE = click.Choice((Hint.LINE, Hint.REPAIR), case_sensitive=False)
_LABEL_WIDTH, _BRIEF_LINES = 10, 10
_COLOURS = {Certainty.PROVEN: "red", Certainty.LIKELY: "yellow", Certainty.CHECK: "reset"}
_NEXT_HINT: dict[object, str] = {
    Hint.LINE: "Stuck? Add --hint line, and then --hint repair.",
    Hint.REPAIR: "Still stuck? Add --hint repair.",
}


def print_verdict(problem: Problem, verdict: Verdict) -> None:
    headline = click.style(verdict.status.label, "green" if verdict.accepted else "red", bold=True)
    click.echo(f"{headline}  {problem.label}: {', '.join(presenter.details(verdict))}")
    if verdict.case:
        click.echo()
        _print_case(problem, verdict.case)
    elif verdict.crash:
        click.echo()
        from trainer.judge.explain import SectionLabel, describe_crash

        _print_row(SectionLabel.ERROR, describe_crash(verdict.crash))
    for remark in presenter.remarks(verdict):
        _print_paragraph(remark, "yellow")


class DiagnosisPrinter:
    """Prints each part of a diagnosis once, as soon as it is known."""

    def __init__(self, problem: Problem) -> None:
        self._problem, self._printed = problem, set[str]()

    def so_far(self, shown: ShownDiagnosis) -> None:
        self._facts(shown)
        likely = [f.title for f in shown.findings if f.certainty is Certainty.LIKELY]
        if likely and sys.stdout.isatty() and self._is_new("likely"):
            _print_paragraph(f"Likely: {likely[0]}. {shown.summary}", dim=True)

    def finish(self, shown: ShownDiagnosis) -> None:
        self._facts(shown)
        _print_findings(shown)

    def _facts(self, shown: ShownDiagnosis) -> None:
        if shown.smaller and self._is_new("smaller") and self._reads_otherwise(shown):
            click.secho("\nSmallest failing input", bold=True)
            _print_case(self._problem, shown.smaller)
        if shown.shared and self._is_new("shared"):
            _print_paragraph(shown.shared)
        if shown.slowness and self._is_new("slowness"):
            click.secho(f"\n{shown.slowness.heading}", bold=True)
            for paragraph in filter(None, (*shown.slowness.paragraphs, shown.slowness.next_step)):
                click.echo(indented(paragraph, 2))

    def _reads_otherwise(self, shown: ShownDiagnosis) -> bool:
        """A class's calls are shown only up to the first wrong one, so fewer may look the same."""
        from trainer.judge.explain import explain

        first, smaller = (c and explain(self._problem, c) for c in (shown.case, shown.smaller))
        return first != smaller

    def _is_new(self, part: str) -> bool:
        new = part not in self._printed
        self._printed.add(part)
        return new


def _print_findings(shown: ShownDiagnosis) -> None:
    if shown.findings:
        click.secho(f"\n{shown.heading}", bold=True)
    proven = [finding for finding in shown.findings if finding.certainty is Certainty.PROVEN]
    for finding in shown.findings:
        _print_finding(finding, shown.repair if finding in proven[-1:] else "")
    if shown.summary:
        _print_paragraph(shown.summary)
    if shown.next_hint:
        _print_paragraph(_NEXT_HINT[shown.next_hint.hint], dim=True)


def print_grade(problem: Problem, result: "AttemptResult") -> None:
    attempt, due = result.attempt, result.due
    if attempt.grade and attempt.counted:
        click.echo(f"{click.style(attempt.grade.label, bold=True)}  {attempt.reason}")
    else:
        stands = "Today's grade stands: a day's first attempt gives it."
        click.echo(stands if attempt.grade else attempt.reason)
    if due:
        click.echo(f"Next review: {due}, in {plural(max(0, (due - result.today).days), 'day')}.")
    print_note(result.note)
    if not result.in_mock:
        invite_note(problem, attempt.grade)
        click.secho(f"Study the reference with `trainer review {problem.slug}`.", dim=True)


def print_note(note: str) -> None:
    if note:
        click.secho("\nYour note", bold=True)
        click.echo("".join(f"  {line}".rstrip() + "\n" for line in printable(note).split("\n")))


def invite_note(problem: Problem, grade: Grade | None) -> None:
    from trainer.practice.notes import is_invited

    if is_invited(grade):
        click.secho(f'Leave a line for next time with `trainer note {problem.slug} "…"`.', dim=True)


def print_json(report: dict[str, Any]) -> None:
    import json

    click.echo(json.dumps(report))


def print_run(problem: Problem, run: "Run", brief: bool = False) -> None:
    """While `brief`, only the first failure is shown in full, and only the first lines of prints.

    So the failure stays on the screen.
    """
    shown_a_failure = False
    for case, result in zip(run.cases, run.results):
        label = "Passed" if result.passed else result.status.label
        click.echo(f"{click.style(label, 'green' if result.passed else 'red')}  {case.name}")
        telling = not result.passed or result.printed or len(run.cases) == 1
        if telling and not (brief and shown_a_failure):
            _print_case(problem, _with_few_prints(result) if brief else result)
        shown_a_failure |= not result.passed
    if len(run.cases) > 1:
        click.secho(f"{run.summary}.", bold=True)


def _with_few_prints(result: CaseResult) -> CaseResult:
    lines = result.printed.splitlines()
    if len(lines) > _BRIEF_LINES + 1:
        lines[_BRIEF_LINES:] = ["… (`trainer run` shows more)"]
    return replace(result, printed="\n".join(lines))


def _print_case(problem: Problem, result: CaseResult) -> None:
    from trainer.judge.explain import SectionLabel, explain

    for section in explain(problem, result):
        is_prose = section.label is SectionLabel.NOTE
        text = wrapped(section.text, 2 + _LABEL_WIDTH) if is_prose else section.text
        _print_row(section.label, text)


def _print_row(label: str, text: str) -> None:
    body = text.replace("\n", "\n" + " " * (2 + _LABEL_WIDTH))
    click.echo(f"  {click.style(label.ljust(_LABEL_WIDTH), dim=True)}{body}")


def _print_finding(finding: ShownFinding, repair: str) -> None:
    certainty = finding.certainty
    bold = certainty is not Certainty.CHECK
    title = click.style(f"{certainty.mark} {finding.title}", _COLOURS[certainty], bold=bold)
    click.echo(f"  {title} {click.style(f'({finding.id}: {certainty.label})', dim=True)}")
    hint = [f"Line {finding.line}. {finding.line_hint}"] if finding.line else []
    for text in (*finding.sentences, *hint):
        click.echo(indented(text, 4))
    for line in printable(repair).splitlines():
        click.secho(f"      {line}", fg={"+": "green", "-": "red", "@": "cyan"}.get(line[:1]))


def _print_paragraph(text: str, colour: str | None = None, dim: bool = False) -> None:
    click.secho("\n" + wrapped(text), fg=colour, dim=dim or None)


def indented(text: str, by: int) -> str:
    """Wraps a paragraph, and indents each of its lines."""
    return "\n".join(" " * by + line for line in wrapped(text, by).split("\n"))


def wrapped(text: str, indent: int = 0) -> str:
    from shutil import get_terminal_size
    from textwrap import fill

    return fill(printable(text), max(20, min(100, get_terminal_size().columns) - 1 - indent))
