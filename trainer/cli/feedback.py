"""Prints a verdict and its diagnosis, for people or as JSON."""

from typing import Any

import click

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Diagnosis, Finding
from trainer.judge.verdict import CaseResult, Verdict

HINTS = ("line", "repair")
_LABEL_WIDTH = 10


def feedback_json(
    problem: Problem, verdict: Verdict, diagnosis: Diagnosis, hint: str | None
) -> dict[str, Any]:
    return {
        "problem": problem.slug,
        "verdict": verdict.status.value,
        "passed": verdict.passed,
        "total": verdict.total,
        "seconds": round(verdict.seconds, 4),
        "case": verdict.case and _case_json(verdict.case),
        "error": verdict.crash and vars(verdict.crash),
        "missed_point": verdict.missed_point,
        "notes": verdict.notes,
        "pitfalls": [_finding_json(finding, hint) for finding in diagnosis.findings],
        "summary": diagnosis.summary,
        "smallest": diagnosis.smallest and _case_json(diagnosis.smallest),
        "shared": diagnosis.shared,
    }


def print_verdict(problem: Problem, verdict: Verdict) -> None:
    if verdict.accepted:
        outcome = f"all {verdict.total} cases, {verdict.seconds * 1000:,.0f} ms"
    else:
        outcome = f"case {verdict.passed + 1} of {verdict.total}" if verdict.case else "no case ran"
    headline = click.style(verdict.status.label, "green" if verdict.accepted else "red", bold=True)
    click.echo(f"{headline}  {problem.label}: {outcome}")
    if verdict.case:
        click.echo()
        _print_case(problem, verdict.case)
    elif verdict.crash:
        from trainer.judge.explain import SectionLabel, describe_crash

        click.echo()
        _print_row(SectionLabel.ERROR, describe_crash(verdict.crash))
    for point in verdict.missed_point:
        _print_paragraph(f"But it misses the point. {point}", "yellow")
    for note in verdict.notes:
        _print_paragraph(note, "yellow")


def print_diagnosis(
    problem: Problem, verdict: Verdict, diagnosis: Diagnosis, hint: str | None
) -> None:
    smallest = diagnosis.smallest
    if smallest and verdict.case and smallest.args != verdict.case.args:
        click.secho("\nSmallest failing input", bold=True)
        _print_case(problem, smallest)
    if diagnosis.shared:
        _print_paragraph(diagnosis.shared)
    if diagnosis.findings:
        click.secho("\nAdvice" if verdict.accepted else "\nSources of error (SOE)", bold=True)
    for finding in diagnosis.findings:
        _print_finding(finding, hint)
    if diagnosis.summary:
        _print_paragraph(diagnosis.summary)
    if hint is None and any(finding.line for finding in diagnosis.findings):
        _print_paragraph("Stuck? Add --hint line, and then --hint repair.", dim=True)
    elif hint == "line" and any(finding.repair for finding in diagnosis.findings):
        _print_paragraph("Still stuck? Add --hint repair.", dim=True)


def print_results(problem: Problem, results: list[CaseResult]) -> None:
    """Of a run on the examples."""
    for number, result in enumerate(results, 1):
        label = "Passed" if result.passed else result.status.label
        click.echo(f"{click.style(label, 'green' if result.passed else 'red')}  example {number}")
        if not result.passed or result.printed:
            _print_case(problem, result)


def _print_case(problem: Problem, result: CaseResult) -> None:
    from trainer.judge.explain import SectionLabel, explain

    for section in explain(problem, result):
        is_prose = section.label is SectionLabel.NOTE
        text = _wrapped(section.text, 2 + _LABEL_WIDTH) if is_prose else section.text
        _print_row(section.label, text)


def _print_row(label: str, text: str) -> None:
    body = text.replace("\n", "\n" + " " * (2 + _LABEL_WIDTH))
    click.echo(f"  {click.style(label.ljust(_LABEL_WIDTH), dim=True)}{body}")


def _print_finding(finding: Finding, hint: str | None) -> None:
    mark, colour = ("●", "red") if finding.proven else ("◐", "yellow")
    if not finding.supported:
        mark, colour = "○", "reset"
    standing = "proven" if finding.proven else "likely, unproven" if finding.evidence else "check"
    title = click.style(f"{mark} {finding.title}", colour, bold=finding.supported)
    click.echo(f"  {title} {click.style(f'({finding.id}: {standing})', dim=True)}")
    texts = [finding.message, finding.evidence if finding.evidence not in finding.message else ""]
    if hint and finding.line:
        texts.append(f"Line {finding.line}. {finding.line_hint}")
    for text in filter(None, texts):
        click.echo("    " + _wrapped(text, 4).replace("\n", "\n    "))
    if hint == "repair":
        from trainer.text import printable

        for line in printable(finding.repair).splitlines():
            click.secho(f"      {line}", fg={"+": "green", "-": "red", "@": "cyan"}.get(line[:1]))


def _print_paragraph(text: str, colour: str | None = None, dim: bool = False) -> None:
    click.secho("\n" + _wrapped(text, 0), fg=colour, dim=dim or None)


def _wrapped(text: str, indent: int) -> str:
    from shutil import get_terminal_size
    from textwrap import fill

    from trainer.text import printable

    return fill(printable(text), max(20, min(100, get_terminal_size().columns) - 1 - indent))


def _case_json(result: CaseResult) -> dict[str, Any]:
    return {
        "args": result.args,
        "expected": result.expected,
        "got": result.got,
        "message": result.message,
        "difference": result.difference and vars(result.difference),
        "printed": result.printed,
    }


def _finding_json(finding: Finding, hint: str | None) -> dict[str, Any]:
    return {
        "id": finding.id,
        "proven": finding.proven,
        "line": finding.line,
        "message": finding.message,
        "title": finding.title,
        "evidence": finding.evidence,
        "repair": (finding.repair or None) if hint == "repair" else None,
    }
