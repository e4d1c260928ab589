"""Lists and searches the catalogue, with where the learner stands on each problem."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import date
from enum import StrEnum
from random import choice

from trainer.catalog.catalog import Catalog
from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topic_title, topics, topics_of
from trainer.practice.attempt.concealment import concealed
from trainer.practice.learner import Learner
from trainer.practice.overview import Overview
from trainer.schedule.grading import Grade

_STRONG_DAYS = 21


class ProblemStatus(StrEnum):
    """Says in one word where the learner stands on a problem."""

    NEW = "new"
    OPEN = "open"
    DUE = "due"
    LEARNING = "learning"
    STRONG = "strong"
    SUSPENDED = "suspended"


@dataclass(frozen=True)
class ProblemRow:
    """Holds what a list shows of one problem."""

    problem: Problem
    status: ProblemStatus
    attempts: int
    due: date | None
    grade: Grade | None
    """The latest."""
    recall: float | None
    """None on a day of practice too, when it is 100% whatever happened."""
    topics: tuple[str, ...]
    concealed: bool
    """It is being solved, so its topic and patterns must not show."""
    catalog: Catalog = field(compare=False, repr=False)
    exact: bool = False
    """The text that was searched for is its number, one of its names or its URL."""
    note: str = field(default="", repr=False)
    """The learner's note, to search and never to show. It is empty for a concealed problem."""
    by_note: bool = False
    """The text that was searched for is in its note, and not in its name."""

    @property
    def lists(self) -> tuple[str, ...]:
        """The lists that may be shown. The name of a list may be that of a topic."""
        return () if self.concealed else self.problem.lists


def rows(learner: Learner) -> tuple[ProblemRow, ...]:
    """Gives a row for every problem, in learning order."""
    hidden, overview = concealed(learner), Overview(learner)
    fresh = overview.done_today
    return tuple(
        ProblemRow(
            problem,
            _status(overview, problem),
            (summary := overview.of(problem)).attempts,
            overview.due(problem),
            summary.standing.grade if summary.standing else None,
            None if problem in fresh else overview.recall.get(problem),
            topics_of(problem),
            problem in hidden,
            learner.catalog,
            note="" if problem in hidden else summary.note,
        )
        for problem in learner.catalog.problems
    )


def search(
    rows: Iterable[ProblemRow],
    text: str = "",
    topic: str = "",
    pattern: str = "",
    difficulty: str = "",
    list_id: str = "",
    status: str = "",
) -> tuple[ProblemRow, ...]:
    """Returns the problem that `text` names, then those with its words in their name or note.

    An empty filter lets everything through. One that would tell a concealed problem's topic or
    pattern leaves that problem out.
    """
    rows, words = tuple(rows), text.casefold().split()
    named = rows[0].catalog.match(text.strip()) if rows and words else None
    telling = topic or pattern or any(name in list_id for name in topics())
    found = [
        replace(row, exact=True)
        if row.problem == named
        else replace(row, by_note=not _has(words, _names(row.problem)))
        for row in rows
        if (row.problem == named or _has(words, f"{_names(row.problem)} {row.note.casefold()}"))
        and not (telling and row.concealed)
        and topic in ("", *row.topics)
        and pattern in ("", *row.problem.patterns)
        and difficulty in ("", row.problem.difficulty)
        and list_id in ("", *row.problem.lists)
        and status in ("", row.status)
    ]
    return tuple(sorted(found, key=lambda row: not row.exact))


def at_random(rows: Iterable[ProblemRow]) -> Problem | None:
    """Picks any of these that is not suspended, and is not fresh in mind while others are not."""
    rows = [row for row in rows if row.status is not ProblemStatus.SUSPENDED]
    useful = [row for row in rows if row.status in (ProblemStatus.NEW, ProblemStatus.DUE)]
    return choice(useful or rows).problem if rows else None


def with_pattern(learner: Learner, pattern: str) -> list[Problem]:
    """Lists the problems that may be named as a pattern's examples."""
    hidden = concealed(learner)
    return [p for p in learner.catalog.problems if pattern in p.patterns and p not in hidden]


def sections(rows: Iterable[ProblemRow]) -> Iterable[tuple[str, list[ProblemRow]]]:
    """Groups by topic, from an exact match on.

    What is being solved stands apart, as its place would give its topic away.
    """
    groups: dict[str, list[ProblemRow]] = {}
    for row in sorted(rows, key=lambda row: (not row.exact, not row.concealed)):
        title = "In progress" if row.concealed else topic_title(row.problem.topic)
        groups.setdefault(title, []).append(row)
    return groups.items()


def _has(words: Iterable[str], text: str) -> bool:
    return all(word in text for word in words)


def _names(problem: Problem) -> str:
    return f"{problem.label} {problem.slug}".casefold()


def _status(overview: Overview, problem: Problem) -> ProblemStatus:
    summary, due = overview.of(problem), overview.due(problem)
    if summary.suspended:
        return ProblemStatus.SUSPENDED
    if summary.open:
        return ProblemStatus.OPEN
    if due is None:
        return ProblemStatus.NEW
    if due <= overview.today:
        return ProblemStatus.DUE
    standing = overview.standings[problem]
    interval = (standing.memory.due - standing.memory.last).days
    strong = interval >= _STRONG_DAYS and not standing.trouble
    return ProblemStatus.STRONG if strong else ProblemStatus.LEARNING
