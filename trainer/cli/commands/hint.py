"""Defines `trainer hint`, which gives the next hint of an attempt."""

import sys
from typing import Any

import click

from trainer.cli import feedback
from trainer.cli.arguments import problem_argument
from trainer.cli.learner import open_learner
from trainer.cli.streams import remark
from trainer.errors import InputError
from trainer.practice import new_links
from trainer.practice.attempt import opening
from trainer.practice.attempt.attempt import Aid, Attempt
from trainer.practice.attempt.hints import HintOffer, title_of
from trainer.practice.attempt.ladder import ShownHint
from trainer.schedule.grading import Hint, Rung
from trainer.text import printable

_NONE_LEFT = "There is no hint left. `trainer give-up {}` ends the attempt and shows the solution."


@click.command()
@problem_argument
@click.option("--taken", is_flag=True, help="Show the hints so far and the next one's cost.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before a hint that costs.")
@click.option("--json", "as_json", is_flag=True, help="Print JSON. It never asks.")
def command(name: str, taken: bool, yes: bool, as_json: bool) -> None:
    """Show the next hint, and open an attempt if need be.

    The hints are the target complexity, a question, the pattern, the idea and an outline. After
    a failed submission, its line and its repair come first. Exits with 1 when none is left.
    """
    learner = open_learner()
    problem = new_links.find(learner.catalog, name)
    problem.require_files()
    attempt = (opening.resume if taken else opening.start)(learner, problem)
    remark(attempt.notice)
    if reason := attempt.why_not(Aid.HINT):
        raise InputError(reason)
    attempt.rejudge()
    offer, hints = None if taken else _next(attempt), attempt.ladder.shown
    if offer:
        if not (offer.is_free or yes or as_json) and sys.stdin.isatty():
            click.confirm(f"{offer.cost} Show the {offer.name}?", abort=True, err=True)
        attempt.take(offer)
        hints = tuple(each for each in attempt.ladder.shown if each.hint is offer.hint)
    if as_json:
        feedback.print_json(_report(hints, offer, _next(attempt), taken))
    else:
        for hint in hints if offer or taken else ():
            _print(hint)
        following = _next(attempt)
        onward = following and f"Next: the {following.name}. {following.cost}"
        click.secho(feedback.wrapped(onward or _NONE_LEFT.format(problem.slug)), dim=True)
    sys.exit(0 if offer or taken else 1)


def _next(attempt: Attempt) -> HintOffer | None:
    return next(iter(attempt.ladder.offers), None)


def _print(hint: ShownHint) -> None:
    click.secho(title_of(hint.hint, hint.line), bold=True)
    for line in printable(hint.text).splitlines():
        laid_out = hint.hint in (Rung.OUTLINE, Hint.REPAIR)
        click.echo(f"  {line}" if laid_out else feedback.indented(line, 2))
    click.echo()


def _report(
    hints: tuple[ShownHint, ...], offer: HintOffer | None, following: HintOffer | None, taken: bool
) -> dict[str, Any]:
    onward = following and {"kind": following.hint.name.lower(), "cost": following.cost}
    listed = [{"kind": h.hint.name.lower(), "text": h.text, "line": h.line} for h in hints]
    if taken:
        return {"taken": listed, "next": onward}
    if not offer:
        return {"kind": None, "text": None, "line": None, "cost": None, "next": None}
    text = "\n".join(hint.text for hint in hints)
    return listed[0] | {"text": text, "cost": offer.cost, "next": onward}
