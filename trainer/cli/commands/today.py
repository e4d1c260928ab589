"""Defines `trainer today`, which prints the day's plan."""

import json

import click

from trainer.cli.learner import open_learner
from trainer.practice.planning import today
from trainer.text import printable


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(as_json: bool) -> None:
    """Show the day's plan."""
    plan = today.plan(open_learner())
    if as_json:
        click.echo(json.dumps(_plan_json(plan)))
        return
    click.secho(
        f"{plan.day:%A} {plan.day}: {plan.spent_minutes} of {plan.minutes} minutes done", bold=True
    )
    for done in plan.done:
        click.secho(
            f"  done   {done.minutes:3} min  {printable(done.title)} ({done.grade.label})", dim=True
        )
    for item in plan.items:
        target = f" (interview target {item.target_minutes} min)" if item.target_minutes else ""
        click.echo(f"  {item.kind:6}{f'~{item.minutes}':>4} min  {printable(item.title)}{target}")
        click.secho(f"{'':18}{item.reason}", dim=True)
    for sentence in filter(None, (plan.note, plan.forecast)):
        click.echo(sentence)
    if plan.items:
        click.secho("`trainer` begins; `trainer start PROBLEM` uses your own editor.", dim=True)


def _plan_json(plan: today.TodayPlan) -> dict[str, object]:
    return {
        "day": plan.day.isoformat(),
        "minutes": plan.minutes,
        "items": [
            {"problem": i.problem.slug, "kind": i.kind, "minutes": i.minutes, "reason": i.reason}
            for i in plan.items
        ],
        "done": [
            {
                "problem": done.problem.slug,
                "kind": done.kind,
                "minutes": done.minutes,
                "grade": done.grade.name.lower(),
            }
            for done in plan.done
        ],
        "waiting": plan.waiting,
        "note": plan.note,
        "outlook": plan.forecast,
    }
