"""Defines `trainer stats`, which prints the weak spots."""

import json
from collections.abc import Sequence
from dataclasses import asdict

import click

from trainer.cli.learner import open_learner
from trainer.practice.planning.progress import Progress, Strength, progress
from trainer.schedule.weakness import Band, band
from trainer.text import plural, printable

_BAR = 16
_SHOWN = 8
_COLOURS = {Band.WEAK: "red", Band.FAIR: "yellow", Band.STRONG: "green"}


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(as_json: bool) -> None:
    """Show the weak spots, weakest first."""
    report = progress(open_learner())
    if as_json:
        click.echo(json.dumps(_progress_json(report)))
        return
    streak = f", {plural(report.streak, 'day')} in a row" if report.streak else ""
    met = f"{report.seen} of {report.total} problems met"
    click.echo(f"{plural(report.attempts, 'attempt')}, {met}{streak}.")
    _print_strengths("Topics", [topic for topic in report.topics if topic.seen])
    _print_strengths("Patterns", [pattern for pattern in report.patterns if pattern.seen][:_SHOWN])
    if report.pitfalls:
        click.secho("\nPitfalls", bold=True)
    for pitfall in report.pitfalls[:_SHOWN]:
        last = f"last on {pitfall.last} in {pitfall.occurrences[0].problem.slug}"
        click.echo(printable(f"  {pitfall.count:3} × {pitfall.title} ({pitfall.trend}; {last})"))


def _print_strengths(heading: str, strengths: Sequence[Strength]) -> None:
    if strengths:
        click.secho(f"\n{heading}", bold=True)
    for strength in strengths:
        if (score := strength.score) is None:
            bar = click.style("unknown".ljust(_BAR + 5), dim=True)
        else:
            bar = click.style(("█" * round(score * _BAR)).ljust(_BAR, "·"), _COLOURS[band(score)])
            bar += f" {score:4.0%}"
        click.echo(f"  {strength.title[:40]:40} {bar}  {strength.seen} of {strength.total} met")


def _progress_json(report: Progress) -> dict[str, object]:
    return {
        "attempts": report.attempts,
        "topics": [asdict(topic) for topic in report.topics],
        "patterns": [asdict(pattern) for pattern in report.patterns],
        "pitfalls": [
            {"id": p.id, "count": p.count, "trend": p.trend, "last": p.last.isoformat()}
            for p in report.pitfalls
        ],
    }
