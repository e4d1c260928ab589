"""Changes today's plan: skip, postpone, suspend and undo."""

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.log import events as facts
from trainer.practice.planning.today import PlanItem
from trainer.schedule.days import DAY
from trainer.schedule.items import ItemKind

MAX_POSTPONED_DAYS = 365


def skip(learner: Learner, item: PlanItem) -> None:
    """Takes an item out of today's plan. Something else takes its place."""
    if item.drill:
        learner.log.add(item.drill.subject, facts.DrillSkipped(item.drill.kind))
    elif item.problem is None:
        learner.log.add(facts.MOCKS, facts.Postponed(learner.today + DAY))
    elif item.kind is ItemKind.LEARN:
        learner.log.add(facts.TOPIC + item.problem.topic, facts.LessonEnded(read=False))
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


def undo(learner: Learner) -> str | None:
    """Takes back today's latest grade or change to the plan, and says which. Code is kept."""
    names: dict[type[facts.Fact], str] = {
        facts.Ended: "the grade of",
        facts.Logged: "your own grade of",
        facts.LessonEnded: "the lesson on",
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
                other = "the mock interview" if event.subject == facts.MOCKS else "a topic"
                return f"Undid {names[type(event.fact)]} {problem.label if problem else other}."
    return None
