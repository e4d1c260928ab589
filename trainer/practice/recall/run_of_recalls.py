"""Leads from one quick recall to the day's next, and says what each of its grades means."""

from trainer.catalog.problem import Problem
from trainer.practice.learner import Learner
from trainer.practice.planning.today import plan
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind

MEANINGS = {
    Grade.AGAIN: "missed it: a full review is next",
    Grade.HARD: "got there, with gaps",
    Grade.GOOD: "had the idea and the complexity",
    Grade.EASY: "had it all at once",
}


def planned_recalls(learner: Learner) -> list[Problem]:
    """Lists the problems whose quick recall is still to do today, in order."""
    items = plan(learner).items
    return [item.problem for item in items if item.problem and item.kind is ItemKind.RECALL]
