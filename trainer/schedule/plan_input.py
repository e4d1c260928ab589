"""Defines all that the planner is told."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date

from trainer.schedule.days import DAY
from trainer.schedule.memory import Memory, MemoryModel


@dataclass(frozen=True)
class PlanCandidate:
    """Describes a problem to the planner, with where the learner stands on it."""

    slug: str
    topic: str
    minutes: int
    """What its next attempt should take."""
    review_minutes: int
    memory: Memory | None = None
    after: tuple[str, ...] = ()
    in_target: bool = True
    suspended: bool = False
    not_before: date | None = None
    weakness: float = 0.0
    has_recurring_pitfall: bool = False
    """A pitfall that recurs in other problems can occur here."""
    open: bool = False
    asked_for: bool = False
    failed_last: bool = False


@dataclass(frozen=True)
class PlanInput:
    """Holds all that a day is planned from: the problems, the settings and the memory model."""

    today: date
    minutes: int
    candidates: tuple[PlanCandidate, ...]
    """In learning order."""
    prerequisites: Mapping[str, Collection[str]]
    """For each topic, the topics to meet first."""
    model: MemoryModel
    spent: int = 0
    days_off: frozenset[int] = frozenset()
    interview: date | None = None
    """Today or later."""

    @property
    def day_off(self) -> bool:
        return self.today.weekday() in self.days_off

    def wanted(self, candidate: PlanCandidate) -> bool:
        """Says whether a problem belongs in the plans at all.

        Off the target list, only reviews go on, and only while no interview is set.
        """
        kept_up = candidate.memory is not None and self.interview is None
        return not candidate.suspended and (candidate.in_target or kept_up)

    def available(self, candidate: PlanCandidate) -> bool:
        done = candidate.memory is not None and candidate.memory.last >= self.today
        held = candidate.not_before is not None and candidate.not_before > self.today
        return self.wanted(candidate) and not done and not held

    def review_minutes_by_day(self) -> Counter[date]:
        """Gives the minutes of reviews that fall due on each study day; the overdue fall today."""
        load: Counter[date] = Counter()
        for candidate in filter(self.wanted, self.candidates):
            if candidate.memory:
                day = max(candidate.memory.due, candidate.not_before or self.today, self.today)
                while day.weekday() in self.days_off:
                    day += DAY
                load[day] += candidate.minutes
        return load
