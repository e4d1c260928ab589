"""Defines `trainer stats`, which prints readiness and the weak spots."""

import json
from collections.abc import Sequence
from dataclasses import asdict

import click

from trainer.cli.learner import open_learner
from trainer.practice.planning.curve import curve
from trainer.practice.planning.progress import AreaReadiness, Progress, progress
from trainer.schedule.readiness import Band, band
from trainer.text import plural, printable

_BAR = 16
_SHOWN = 8
_COLOURS = {Band.WEAK: "red", Band.FAIR: "yellow", Band.STRONG: "green"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(as_json: bool) -> None:
    """Show how ready you are, overall and by topic."""
    report = progress(learner := open_learner())
    if as_json:
        click.echo(json.dumps(_progress_json(report)))
        return
    streak = f", {plural(report.streak, 'day')} in a row" if report.streak else ""
    met = f"{report.seen} of {report.total} problems met{streak}"
    click.secho(f"Readiness {report.readiness:.0%} for {report.target}: {met}.", bold=True)
    click.secho(f"{report.basis}: your chance of solving one of them unaided today.", dim=True)
    click.echo(f"{report.first_sight}.")
    if ahead := curve(learner).summary:
        click.echo(ahead)
    if report.advice:
        click.secho("\nWhat would help most", bold=True)
    for advice in report.advice:
        click.echo(printable(f"  {advice.action} ({advice.effect})"))
    _print_areas("Topics", report.topics)
    _print_areas("Patterns", [pattern for pattern in report.patterns if pattern.seen][:_SHOWN])
    if report.pitfalls:
        click.secho("\nPitfalls", bold=True)
    for pitfall in report.pitfalls[:_SHOWN]:
        last = f"last on {pitfall.last} in {pitfall.occurrences[0].problem.slug}"
        click.echo(printable(f"  {pitfall.count:3} × {pitfall.title} ({pitfall.trend}; {last})"))


def _print_areas(heading: str, areas: Sequence[AreaReadiness]) -> None:
    if areas:
        click.secho(f"\n{heading}", bold=True)
    for area in areas:
        share = area.readiness
        bar = click.style(("█" * round(share * _BAR)).ljust(_BAR, "·"), _COLOURS[band(share)])
        title = printable(area.title[:38])
        click.echo(f"  {title:38} {bar} {share:4.0%}  {area.seen} of {area.total} met")


def _progress_json(report: Progress) -> dict[str, object]:
    return {
        "readiness": report.readiness,
        "seen": report.seen,
        "total": report.total,
        "attempts": report.attempts,
        "first_sight": asdict(report.first_sight),
        "advice": [advice.action for advice in report.advice],
        "topics": [asdict(topic) for topic in report.topics],
        "patterns": [asdict(pattern) for pattern in report.patterns],
        "pitfalls": [
            {"id": p.id, "count": p.count, "trend": p.trend, "last": p.last.isoformat()}
            for p in report.pitfalls
        ],
    }
