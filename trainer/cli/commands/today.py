"""Defines `trainer today`, which prints the day's plan."""

import json

import click

from trainer.cli.learner import open_learner
from trainer.practice.planning import today
from trainer.schedule.forecast import Forecast
from trainer.schedule.grading import TARGET_MINUTES
from trainer.text import printable, shortened

_TITLE = 34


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
        result = "known" if done.known else done.grade.label
        click.secho(f"  done   {done.minutes:3} min  {printable(done.title)} ({result})", dim=True)
    for item in plan.items:
        title = shortened(printable(item.title), _TITLE)
        row = f"  {item.kind:6}{f'~{item.minutes}':>4} min  {title:{_TITLE}}  "
        click.echo(row + click.style(item.reason, dim=True))
    for sentence in filter(None, (plan.note, plan.outlook.text)):
        click.echo(sentence)
    for remedy in plan.outlook.remedies:
        click.echo(f"  With {remedy}.")
    if plan.items:
        targets = "{easy}, {medium} or {hard}".format_map(TARGET_MINUTES)
        click.secho(f"Minutes are at your own pace; an interview allows {targets}.", dim=True)
        click.secho("`trainer` begins; `trainer start PROBLEM` uses your own editor.", dim=True)


def _plan_json(plan: today.TodayPlan) -> dict[str, object]:
    return {
        "day": plan.day.isoformat(),
        "minutes": plan.minutes,
        "items": [_item_json(item) for item in plan.items],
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
        "outlook": plan.outlook.text,
        "forecast": _forecast_json(plan.outlook.forecast),
        "remedies": [
            {"change": remedy.change, "forecast": _forecast_json(remedy.forecast)}
            for remedy in plan.outlook.remedies
        ],
    }


def _item_json(item: today.PlanItem) -> dict[str, object]:
    problem = item.problem.slug if item.problem else None
    return {"problem": problem, "kind": item.kind, "minutes": item.minutes, "reason": item.reason}


def _forecast_json(forecast: Forecast | None) -> dict[str, int] | None:
    return {"met": forecast.met, "of": forecast.of} if forecast else None
