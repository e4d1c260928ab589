"""Adds up a problem's grades to where the learner stands on it."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from typing import TypeVar

from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade
from trainer.schedule.memory import RECALL_TRUST, Memory, MemoryModel

K = TypeVar("K")
YOUNG = 14 * DAY
"""A problem comes back itself within this long of being met; no sibling stands in for it."""
_KNOWN_STABILITY = 7.5
_KNOWN_TRUST = 0.8


class Practice(StrEnum):
    """Says what a grade was given for."""

    ATTEMPT = "attempt"
    RECALL = "recall"
    KNOWN = "known"
    """The learner said "I know this"."""


@dataclass(frozen=True, slots=True)
class Standing:
    """Holds what all the grades of one problem add up to."""

    memory: Memory
    last: date
    """Of its own latest grade. A sibling can have refreshed the memory since."""
    grade: Grade
    practice: Practice
    first: date
    first_sight: Grade | None
    """The first grade, if that was for an attempt."""
    imported: bool
    """That grade came from an import, so it may not have been at first sight."""
    solved: date | None
    """The latest day on which an attempt passed, or it was said to be known."""
    trouble: Grade | None
    """Again or Hard, from when it went wrong until an attempt goes well."""
    audited: bool = False
    """It counts as failed because an audit rejected the imported solution."""

    @property
    def failed(self) -> bool:
        return self.trouble is Grade.AGAIN

    @property
    def good_at_first_sight(self) -> bool:
        return (self.first_sight or Grade.AGAIN) >= Grade.GOOD

    def due(self, interview: date | None) -> date:
        """Whatever went wrong is due well before an interview."""
        due = min(self.memory.due, self.last + DAY) if self.failed else self.memory.due
        if self.trouble and interview:
            return min(due, self.last + max(1, (interview - self.last).days // 2) * DAY)
        return due

    def sibling_will_do(self, day: date) -> bool:
        """Says whether it is due but memory alone would pass, so a like problem can stand in."""
        due = self.memory.due
        remembered = due <= day <= due + (due - self.memory.last)
        return remembered and not self.trouble and self.first + YOUNG < day


def graded(
    before: Standing | None,
    practice: Practice,
    grade: Grade,
    day: date,
    model: MemoryModel,
    key: str = "",
    imported: bool = False,
) -> Standing:
    """Gives the standing after a grade. `key` seeds the spread of the due date."""
    memory = before.memory if before else None
    solved, trouble = (before.solved, before.trouble) if before else (None, None)
    if practice is Practice.RECALL:
        memory = model.review(memory, grade, day, key, RECALL_TRUST)
        trouble = grade if grade is Grade.AGAIN else trouble
    elif practice is Practice.KNOWN:
        easy = model.review(memory, Grade.EASY, day)
        known = replace(easy, stability=max(easy.stability, _KNOWN_STABILITY))
        memory, solved, trouble = model.part_way(None, known, _KNOWN_TRUST, key), day, None
    else:
        memory = model.review(memory, grade, day, key)
        solved = solved if grade is Grade.AGAIN else day
        trouble = grade if grade < Grade.GOOD else None
    if before:
        first, first_sight, imported = before.first, before.first_sight, before.imported
    else:
        first, first_sight = day, grade if practice is Practice.ATTEMPT else None
    return Standing(memory, day, grade, practice, first, first_sight, imported, solved, trouble)


def failed_audit(standing: Standing) -> Standing:
    """Makes it a failure, with no change to its grades: what they remember does not work."""
    memory = replace(standing.memory, peak=0.0)
    return replace(standing, memory=memory, trouble=Grade.AGAIN, audited=True)


def with_siblings(
    standings: Mapping[K, Standing], pattern: Callable[[K], str], model: MemoryModel
) -> dict[K, Standing]:
    """Counts each solve at first sight as a quick recall of what was due in the same pattern.

    It is derived afresh and never stored, so it goes when that grade is changed or undone.
    """
    successes = defaultdict(list)
    for key, standing in standings.items():
        if standing.good_at_first_sight and not standing.imported:
            successes[pattern(key)].append(standing.first)
    credited = {}
    for key, standing in standings.items():
        for day in sorted(successes[pattern(key)] if pattern(key) else ()):
            if standing.sibling_will_do(day):
                memory = model.review(standing.memory, Grade.GOOD, day, trust=RECALL_TRUST)
                standing = replace(standing, memory=memory)
        credited[key] = standing
    return credited
