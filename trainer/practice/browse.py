"""The catalogue, with where the learner stands on each problem."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from itertools import groupby

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topics, topics_of
from trainer.practice.concealment import concealed
from trainer.practice.learner import Learner
from trainer.practice.log.summary import Summary
from trainer.practice.overview import Overview

_STRONG_DAYS = 21


class Standing(StrEnum):
    NEW = "new"
    OPEN = "open"
    DUE = "due"
    LEARNING = "learning"
    STRONG = "strong"
    SUSPENDED = "suspended"


@dataclass(frozen=True)
class Row:
    problem: Problem
    status: Standing
    attempts: int
    due: date | None
    recall: float | None
    topics: tuple[str, ...]
    concealed: bool
    """It is being solved, so its topic and patterns must not show."""


def rows(learner: Learner) -> tuple[Row, ...]:
    """In learning order."""
    hidden, overview = concealed(learner), Overview(learner)
    return tuple(
        Row(
            problem,
            _standing(summary := overview.of(problem), overview.today),
            summary.attempts,
            summary.due,
            overview.recall.get(problem),
            topics_of(problem),
            problem in hidden,
        )
        for problem in learner.catalog.problems
    )


def search(
    rows: Iterable[Row],
    text: str = "",
    topic: str = "",
    pattern: str = "",
    difficulty: str = "",
    list_id: str = "",
    status: str = "",
) -> tuple[Row, ...]:
    """An empty filter lets everything through. Each word of `text` must be in the name."""
    words = text.casefold().split()
    return tuple(
        row
        for row in rows
        if all(word in f"{row.problem.label} {row.problem.slug}".casefold() for word in words)
        and topic in ("", *row.topics)
        and pattern in ("", *row.problem.patterns)
        and difficulty in ("", row.problem.difficulty)
        and list_id in ("", *row.problem.lists)
        and status in ("", row.status)
    )


def sections(rows: Iterable[Row]) -> Iterator[tuple[str, Iterator[Row]]]:
    """By topic. What is being solved stands apart, as its place would give its topic away."""

    def title(row: Row) -> str:
        topic = topics().get(row.problem.topic)
        return "In progress" if row.concealed else topic.title if topic else row.problem.topic

    return groupby(sorted(rows, key=lambda row: not row.concealed), title)


def _standing(summary: Summary, today: date) -> Standing:
    if summary.suspended:
        return Standing.SUSPENDED
    if summary.open:
        return Standing.OPEN
    if not summary.memory or not summary.due:
        return Standing.NEW
    if summary.due <= today:
        return Standing.DUE
    interval = (summary.memory.due - summary.memory.last).days
    return Standing.STRONG if interval >= _STRONG_DAYS else Standing.LEARNING
