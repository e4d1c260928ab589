"""Says in a few words why each item is in the plan, and never twice in the same ones.

A reason names no topic, pattern, pitfall or other problem: finding those is the practice.
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from trainer.schedule.days import UNKNOWN_DAY, ago
from trainer.schedule.grading import Grade
from trainer.schedule.items import Cause, ItemKind, Option
from trainer.schedule.options import POPULAR
from trainer.schedule.plan_input import PlanInput
from trainer.schedule.readiness import Readiness
from trainer.schedule.standing import Practice, Standing
from trainer.text import plural

_FADED = 0.8
_CAUSES = {
    Cause.ASKED_FOR: ("You asked for one more", "You asked for another"),
    Cause.PITFALL: ("Your usual slip fits here",),
    Cause.SIBLING: ("In place of a review", "Tests what you know"),
    Cause.NEW_TOPIC: ("Your first of its kind", "Opens new ground"),
}
_AUDITED = (
    "Your old solution fails",
    "Failed the audit",
    "The audit found a fault",
    "Rejected in the audit",
)
_LESSONS = ("Before its first problem", "Read this first")


def reasons(inputs: PlanInput, picks: Sequence[Option], taken: Iterable[str] = ()) -> list[str]:
    """Gives a reason for each pick, in order, other than those that are `taken`."""
    readiness = Readiness(inputs.candidates, inputs.model, inputs.today)
    given, wordings = list(taken), Counter[str]()
    totals, numbers = Counter(pick.kind for pick in picks), Counter[ItemKind]()
    for pick in picks:
        numbers[pick.kind] += 1
        counted = f"{pick.kind.capitalize()} {numbers[pick.kind]} of {totals[pick.kind]} today"
        fresh = (each for each in _true_of(pick, inputs, readiness) if each not in given)
        given.append(min(fresh, key=lambda each: wordings[_wording(each)] // 2, default=counted))
        wordings[_wording(given[-1])] += 1
    return given[len(given) - len(picks) :]


def _wording(reason: str) -> str:
    return re.sub(r"\d+", "", reason)


def _true_of(pick: Option, inputs: PlanInput, readiness: Readiness) -> Iterator[str]:
    """Yields what can be said for a pick, the most telling first."""
    candidate = pick.candidate
    if pick.kind is ItemKind.LEARN:
        yield from _LESSONS
        return
    if pick.kind is ItemKind.OPEN:
        yield from ("Begun; your code is saved", "Also begun, and saved")
    if pick.cause:
        yield from _CAUSES[pick.cause]
    if candidate.standing:
        yield from _of_history(candidate.standing, pick, inputs, readiness)
        return
    cold = readiness.cold(candidate)
    if candidate.difficulty == "hard":
        yield "A stretch"
    if candidate.worth >= POPULAR:
        yield "Interviews ask it often"
    if any(not c.standing and candidate.slug in c.after for c in inputs.listed):
        yield "Others build on it"
    yield "Adds most for its minutes"
    yield f"About {round(cold * 20) * 5}% at first sight"


def _of_history(
    standing: Standing, pick: Option, inputs: PlanInput, readiness: Readiness
) -> Iterator[str]:
    when, due = ago(standing.last, inputs.today), standing.due(inputs.interview)
    if standing.audited:
        yield from _AUDITED
    if standing.failed and standing.grade is Grade.AGAIN:
        what = "Missed" if standing.practice is Practice.RECALL else "Failed"
        yield f"{what} {when}"
        yield f"{what} {when} too"
    if standing.trouble:
        yield "Not solved cleanly yet"
        yield "Was a struggle last time"
    if pick.candidate.key and pick.kind is ItemKind.REVIEW:
        yield "A key problem"
    if due > inputs.today:
        yield "To be fresh on the day"
    if standing.grade is not Grade.AGAIN:
        verbs = {Practice.ATTEMPT: "Solved", Practice.RECALL: "Recalled", Practice.KNOWN: "Known"}
        yield f"{verbs[standing.practice]} {when}"
    if not standing.failed and (chance := readiness.chance(pick.candidate)) < _FADED:
        yield f"Your chance is down to {chance:.0%}"
    if standing.first == standing.last:
        yield "Its first time back"
    late = (inputs.today - due).days
    if late >= 0 and standing.last != UNKNOWN_DAY:
        yield f"Due for {plural(late, 'day')}" if late else "Due today"
