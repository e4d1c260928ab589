"""Makes today's plan, and changes it: skip, postpone, suspend, add and undo."""

from dataclasses import dataclass
from datetime import date
from math import ceil

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topics_of
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import Mock, running_mock, seconds_left
from trainer.practice.drills.drill_queue import (
    DRILL_MINUTES,
    DrillKey,
    drilled_today,
    planned_drills,
)
from trainer.practice.learner import Learner
from trainer.practice.log import events as facts
from trainer.practice.overview import Overview
from trainer.practice.settings import TARGETS
from trainer.schedule import plan as planner
from trainer.schedule.days import DAY
from trainer.schedule.forecast import forecast
from trainer.schedule.grading import TARGET_MINUTES, Grade
from trainer.schedule.plan import ItemKind
from trainer.schedule.plan_input import PlanInput
from trainer.text import plural

MAX_POSTPONED_DAYS = 365


@dataclass(frozen=True)
class PlanItem:
    """Describes a problem or a drill that is still to do today."""

    problem: Problem
    kind: ItemKind
    minutes: int
    """What it should take this learner, by their own times."""
    reason: str
    title: str
    drill: DrillKey | None = None

    @property
    def resumed(self) -> bool:
        return self.kind is ItemKind.OPEN

    @property
    def target_minutes(self) -> int | None:
        """The time that an interview would allow, which the grade goes by. A drill has none."""
        return None if self.drill else TARGET_MINUTES[self.problem.difficulty]


@dataclass(frozen=True)
class DoneItem:
    """Describes a problem or a drill that was graded today."""

    problem: Problem
    title: str
    kind: ItemKind
    grade: Grade
    minutes: int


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
    """Due reviews that are left for later days."""
    note: str
    forecast: str
    """How much of the list will fit before the interview, if one is set."""


def plan(learner: Learner) -> TodayPlan:
    mock = running_mock(learner)  # first: one that ran out of time leaves nothing to resume
    overview = Overview(learner)
    drills = [
        DoneItem(key.problem, key.title, ItemKind.DRILL, card.grade, DRILL_MINUTES)
        for key, card in drilled_today(overview)
    ]
    inputs = _plan_input(overview)
    day = planner.plan_day(inputs)
    items = [_item(overview, pick) for pick in day.picks]
    items += [
        PlanItem(q.key.problem, ItemKind.DRILL, DRILL_MINUTES, q.reason, q.key.title, drill=q.key)
        for q in planned_drills(overview, day.spare_minutes, {i.problem for i in items})
    ]
    done = []
    for problem, minutes in overview.done_today.items():
        attempt = next(
            graded for graded in overview.of(problem).graded if graded.day == overview.today
        )
        kind = ItemKind.REVIEW if attempt.review else ItemKind.NEW
        done.append(DoneItem(problem, problem.label, kind, attempt.grade, minutes))
    return TodayPlan(
        overview.today,
        inputs.minutes,
        sum(each.minutes for each in done + drills),
        inputs.day_off,
        tuple(items),
        tuple(done + drills),
        day.waiting,
        _mock_note(learner, mock) or _note(overview, inputs, day, bool(items)),
        _forecast(overview, inputs),
    )


def skip(learner: Learner, item: PlanItem) -> None:
    """Takes an item out of today's plan. Something else takes its place."""
    if item.drill:
        learner.log.add(item.drill.subject, facts.DrillSkipped(item.drill.kind))
    else:
        postpone(learner, item.problem, days=1)


def postpone(learner: Learner, problem: Problem, days: int = 3) -> None:
    if not 1 <= days <= MAX_POSTPONED_DAYS:
        raise InputError(f"Postpone by 1 to {MAX_POSTPONED_DAYS} days, or suspend the problem.")
    learner.log.add(problem.slug, facts.Postponed(learner.today + days * DAY))


def suspend(learner: Learner, problem: Problem) -> None:
    learner.log.add(problem.slug, facts.Suspended(on=True))


def unsuspend(learner: Learner, problem: Problem) -> None:
    learner.log.add(problem.slug, facts.Suspended(on=False))


def one_more(learner: Learner) -> PlanItem | None:
    """Adds the next best problem to the day. None if every problem is done or put off."""
    overview = Overview(learner)
    pick = planner.one_more(_plan_input(overview))
    if pick is None:
        return None
    learner.log.add(pick.slug, facts.AskedFor())
    return _item(overview, pick)


def undo(learner: Learner) -> str | None:
    """Takes back today's latest grade or change to the plan, and says which. Code is kept."""
    names: dict[type[facts.Fact], str] = {
        facts.Ended: "the grade of",
        facts.Regraded: "your change to the grade of",
        facts.Drilled: "the grade of a drill on",
        facts.DrillSkipped: "skipping a drill on",
        facts.Postponed: "putting off",
        facts.Suspended: "the change to the suspension of",
        facts.AskedFor: "adding",
    }
    with learner.log.write() as log:
        events = log.during(learner.today, learner.today, [*names, facts.Undone])
        undone = {event.fact.event for event in events if isinstance(event.fact, facts.Undone)}
        for event in reversed(log.in_order_of_arrival(events)):
            ungraded = isinstance(event.fact, facts.Ended) and event.fact.grade is None
            if type(event.fact) in names and event.id not in undone and not ungraded:
                log.add(event.subject, facts.Undone(event.id))
                problem = learner.catalog.get(event.subject)
                return f"Undid {names[type(event.fact)]} {problem.label if problem else 'a topic'}."
    return None


def weakest_topic_problem(learner: Learner) -> Problem | None:
    """Picks from the weakest topic that has a problem left, or None if no strength is known."""
    overview = Overview(learner)
    inputs = _plan_input(overview)
    scores = {topic: overview.measure(each).score for topic, each in overview.by_topic.items()}
    for _, topic in sorted((score, t) for t, score in scores.items() if score is not None):
        slugs = {p.slug for p in learner.catalog.problems if topic in topics_of(p)}
        if pick := planner.best_among(inputs, slugs):
            return learner.catalog.get(pick.slug)
    return None


def _plan_input(overview: Overview) -> PlanInput:
    return overview.plan_input(DRILL_MINUTES * len(drilled_today(overview)))


def _item(overview: Overview, pick: planner.PlannedProblem) -> PlanItem:
    problem = overview.catalog.find(pick.slug)
    return PlanItem(problem, pick.kind, pick.minutes, pick.reason, problem.label)


def _mock_note(learner: Learner, mock: Mock | None) -> str:
    if not (mock and mock.remaining):
        return ""
    left = plural(ceil(seconds_left(learner, mock) / 60), "minute")
    return f"A mock interview has {left} left, for {', '.join(p.label for p in mock.remaining)}."


def _note(overview: Overview, inputs: PlanInput, day: planner.Plan, any_items: bool) -> str:
    if not any(candidate.in_target for candidate in inputs.candidates):
        return f"Your target list, {TARGETS[overview.settings.target]}, is empty."
    if inputs.day_off:
        return "A day off."
    notes = []
    if not any_items:
        notes.append("That is all for today." if inputs.spent else "Nothing is due today.")
    if day.waiting:
        notes.append(f"{plural(day.waiting, 'more review')} can wait for the coming days.")
    if day.holding_back:
        notes.append("No more new problems for now: reviews fill the coming week.")
    return " ".join(notes)


def _forecast(overview: Overview, inputs: PlanInput) -> str:
    if inputs.interview:
        return str(forecast(inputs, inputs.interview))
    passed = overview.settings.interview
    return f"Your interview date, {passed}, has passed; the plan ignores it." if passed else ""
