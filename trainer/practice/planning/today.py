"""Makes today's plan, and picks problems to practise beyond it."""

from dataclasses import dataclass, replace
from datetime import date
from math import ceil

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topics
from trainer.practice.attempt.running_mock import Mock, running_mock, seconds_left
from trainer.practice.drills.drill_queue import (
    DRILL_MINUTES,
    DrillKey,
    drilled_today,
    planned_drills,
)
from trainer.practice.learner import Learner
from trainer.practice.log.events import AskedFor
from trainer.practice.overview import Overview
from trainer.practice.planning.outlook import Outlook, outlook
from trainer.practice.planning.weekly_mock import mock_due
from trainer.practice.settings import targets
from trainer.schedule import plan as planner
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.items import LESSON_MINUTES, ItemKind, Option
from trainer.schedule.plan_input import PlanInput
from trainer.schedule.prerequisites import Prerequisites
from trainer.schedule.readiness import Readiness
from trainer.schedule.reasons import reasons
from trainer.schedule.standing import Practice
from trainer.text import plural

_FULL = (ItemKind.OPEN, ItemKind.REVIEW, ItemKind.NEW)


@dataclass(frozen=True)
class PlanItem:
    """Describes something that is still to do today."""

    problem: Problem | None
    """For a lesson, the problem that follows it. A mock interview has none."""
    kind: ItemKind
    minutes: int
    """What it should take this learner, by their own times."""
    reason: str
    title: str
    drill: DrillKey | None = None

    @property
    def target_minutes(self) -> int | None:
        """The time that an interview would allow to solve it, which the grade goes by."""
        solved = self.problem if self.kind in _FULL else None
        return TARGET_MINUTES[solved.difficulty] if solved else None

    @property
    def is_problem(self) -> bool:
        """Says whether the problem itself comes up, and so can be put off or said to be known."""
        return self.kind in (*_FULL, ItemKind.RECALL)


@dataclass(frozen=True)
class DoneItem:
    """Describes a problem or a drill that was graded today."""

    problem: Problem
    title: str
    kind: ItemKind
    grade: Grade
    minutes: int
    known: bool = False
    """The learner only said that they know it."""


@dataclass(frozen=True)
class TodayPlan:
    """Holds all that the Today screen and `trainer today` show."""

    day: date
    minutes: int
    spent_minutes: int
    day_off: bool
    items: tuple[PlanItem, ...]
    """What is still to do, in order."""
    done: tuple[DoneItem, ...]
    waiting: int
    """Due problems that are left for later days."""
    note: str
    outlook: Outlook


def plan(learner: Learner) -> TodayPlan:
    mock = running_mock(learner)  # first: one that ran out of time leaves nothing to resume
    overview = Overview(learner)
    inputs, said = _plan_input(learner, overview, mock)
    day = planner.plan_day(inputs)
    added = [pick for pick in day.picks if _key(pick) not in said]
    said |= zip(map(_key, added), reasons(inputs, added, taken=said.values()))
    items = [_item(overview, pick, said[_key(pick)]) for pick in day.picks]
    if day.mock_minutes:
        item = PlanItem(None, ItemKind.MOCK, day.mock_minutes, "A rehearsal", "Mock interview")
        items.insert(sum(each.kind in (ItemKind.OPEN, ItemKind.RECALL) for each in items), item)
    planned = {item.problem for item in items if item.problem}
    items += [
        PlanItem(q.key.problem, ItemKind.DRILL, DRILL_MINUTES, q.reason, q.key.title, drill=q.key)
        for q in planned_drills(overview, day.spare_minutes, planned)
    ]
    done = [_done(overview, *each) for each in overview.done_today.items()]
    done += [
        DoneItem(key.problem, key.title, ItemKind.DRILL, card.grade, DRILL_MINUTES)
        for key, card in drilled_today(overview)
    ]
    return TodayPlan(
        overview.today,
        inputs.minutes,
        sum(each.minutes for each in done) + _lesson_minutes(overview),
        inputs.day_off,
        tuple(items),
        tuple(done),
        day.waiting,
        _mock_note(learner, mock) or _note(overview, inputs, day, bool(items)),
        outlook(overview, inputs),
    )


def one_more(learner: Learner) -> PlanItem | None:
    """Adds the next best problem to the day. None if every problem is done or put off."""
    mock, overview = running_mock(learner), Overview(learner)
    inputs, _ = _plan_input(learner, overview, mock)
    if (pick := planner.one_more(inputs)) is None:
        return None
    learner.log.add(pick.candidate.slug, AskedFor())
    return _item(overview, pick, *reasons(inputs, [pick]))


def weakest_topic_problem(learner: Learner) -> Problem | None:
    """Picks from the least ready topic of the target list that the learner can start on today."""
    mock, overview = running_mock(learner), Overview(learner)
    inputs, _ = _plan_input(learner, overview, mock)
    readiness = Readiness(inputs.candidates, inputs.model, inputs.today)
    prerequisites = Prerequisites(inputs, readiness)
    begun = {*prerequisites.met, *(candidate.topic for candidate in prerequisites.ready(()))}
    within_reach = (candidate for candidate in inputs.listed if candidate.topic in begun)
    for _, members in readiness.weakest_first(within_reach, lambda c: [c.topic]):
        if pick := planner.best_among(inputs, {candidate.slug for candidate in members}):
            return learner.catalog.get(pick.candidate.slug)
    return None


def _plan_input(
    learner: Learner, overview: Overview, mock: Mock | None
) -> tuple[PlanInput, dict[tuple[str, str], str]]:
    """Also gives the reason for each item of the morning's plan, which is worked out again."""
    minutes = DRILL_MINUTES * len(drilled_today(overview)) + _lesson_minutes(overview)
    inputs = overview.plan_input(minutes, aside=mock.remaining if mock else ())
    said = {}
    if morning := overview.morning_input():
        morning = replace(morning, mock_due=mock_due(learner, overview, in_the_morning=True))
        picks = planner.plan_day(morning).picks
        said = dict(zip(map(_key, picks), reasons(morning, picks)))
    return replace(inputs, mock_due=mock_due(learner, overview), shown=tuple(said)), said


def _key(pick: Option) -> tuple[str, str]:
    return pick.candidate.slug, pick.kind


def _lesson_minutes(overview: Overview) -> int:
    summaries = map(overview.of_topic, topics())
    return LESSON_MINUTES * sum(
        s.lesson_read and s.lesson_ended == overview.today for s in summaries
    )


def _item(overview: Overview, pick: Option, reason: str) -> PlanItem:
    problem = overview.catalog.find(pick.candidate.slug)
    title = topics()[problem.topic].title if pick.kind is ItemKind.LEARN else problem.label
    return PlanItem(problem, pick.kind, pick.minutes, reason, title)


def _done(overview: Overview, problem: Problem, minutes: int) -> DoneItem:
    graded = next(each for each in overview.of(problem).graded if each.day == overview.today)
    if graded.practice is Practice.RECALL:
        kind = ItemKind.RECALL
    else:
        kind = ItemKind.REVIEW if overview.standings[problem].first < graded.day else ItemKind.NEW
    known = graded.practice is Practice.KNOWN
    return DoneItem(problem, problem.label, kind, graded.grade, minutes, known)


def _mock_note(learner: Learner, mock: Mock | None) -> str:
    if not (mock and mock.remaining):
        return ""
    left = plural(ceil(seconds_left(learner, mock) / 60), "minute")
    return f"A mock interview has {left} left, for {', '.join(p.label for p in mock.remaining)}."


def _note(overview: Overview, inputs: PlanInput, day: planner.Plan, any_items: bool) -> str:
    if not inputs.listed:
        return f"Your target list, {targets()[overview.settings.target]}, is empty."
    if inputs.day_off:
        return "A day off."
    if not any_items:
        return "That is all for today." if inputs.spent else "Nothing is due today."
    for pick in day.picks:
        if pick.kind is ItemKind.NEW and pick.minutes < pick.candidate.minutes:
            needed = pick.candidate.minutes
            return f"The new problem may take {needed} minutes; you can finish another day."
    return ""
