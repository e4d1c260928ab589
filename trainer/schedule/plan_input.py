"""Defines all that the planner is told."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

from trainer.schedule.days import DAY, count_study_days
from trainer.schedule.grading import Grade
from trainer.schedule.memory import MemoryModel
from trainer.schedule.standing import YOUNG, Practice, Standing, graded, with_siblings


@dataclass(frozen=True, slots=True, eq=False)
class PlanCandidate:
    """Describes a problem to the planner, with where the learner stands on it."""

    slug: str
    topic: str
    difficulty: str
    worth: float
    minutes: int
    """What it should take with no memory of it."""
    review_minutes: int
    """What it should take while it is remembered."""
    patterns: tuple[str, ...] = ()
    """The main one first."""
    standing: Standing | None = None
    after: tuple[str, ...] = ()
    key: bool = False
    link_only: bool = False
    """Its real topic is unknown, so it shares no skill with any other."""
    in_target: bool = True
    suspended: bool = False
    not_before: date | None = None
    has_recurring_pitfall: bool = False
    """A pitfall that recurs in other problems can occur here."""
    open: bool = False
    minutes_so_far: int = 0
    asked_for: bool = False

    @property
    def pattern(self) -> str:
        return self.patterns[0] if self.patterns else ""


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
    most_new: int | None = None
    lessons: frozenset[str] = frozenset()
    """The topics whose page is still to read."""
    mock_due: bool = False
    shown: tuple[tuple[str, str], ...] = ()
    """The slug and kind of each item in the morning's plan. What is left of it stays."""

    @property
    def day_off(self) -> bool:
        return self.today.weekday() in self.days_off

    @cached_property
    def days_left(self) -> int | None:
        """Counts the study days before the interview, today included."""
        if self.interview is None:
            return None
        return count_study_days(self.today, self.interview, self.days_off)

    @cached_property
    def listed(self) -> tuple[PlanCandidate, ...]:
        return tuple(candidate for candidate in self.candidates if candidate.in_target)

    def lately_wrong(self, candidate: PlanCandidate) -> bool:
        """Says whether it went wrong in the last two weeks, or failed here in the last four."""
        standing = candidate.standing
        if standing is None or not standing.trouble:
            return False
        only_imported = standing.imported and standing.first == standing.last
        span = 2 * YOUNG if standing.failed and not only_imported else YOUNG
        return standing.audited or standing.last + span >= self.today

    def wanted(self, candidate: PlanCandidate) -> bool:
        """Says whether a problem belongs in the plans at all.

        Off the target list, only reviews go on; with an interview, only of what went wrong lately.
        """
        kept_up = self.lately_wrong(candidate) if self.interview else bool(candidate.standing)
        return not candidate.suspended and (candidate.in_target or kept_up)

    def done(self, candidate: PlanCandidate) -> bool:
        return candidate.standing is not None and candidate.standing.last >= self.today

    def postponed(self, candidate: PlanCandidate) -> bool:
        return candidate.not_before is not None and candidate.not_before > self.today

    def available(self, candidate: PlanCandidate) -> bool:
        return self.wanted(candidate) and not self.done(candidate) and not self.postponed(candidate)

    def due(self, candidate: PlanCandidate) -> bool:
        standing = candidate.standing
        return standing is not None and standing.due(self.interview) <= self.today

    def with_grades(self, grades: Mapping[str, tuple[Practice, Grade]]) -> "PlanInput":
        """Gives what the planner would be told after these grades, by slug, were given today."""
        standings = {c: c.standing for c in self.candidates if c.standing}
        for c in self.candidates:
            if c.slug in grades:
                standings[c] = graded(c.standing, *grades[c.slug], self.today, self.model, c.slug)
        standings = with_siblings(standings, lambda candidate: candidate.pattern, self.model)
        candidates = tuple(
            c
            if standings.get(c) is c.standing
            else replace(c, standing=standings[c], open=False, minutes_so_far=0, asked_for=False)
            for c in self.candidates
        )
        return replace(self, candidates=candidates)

    def next_day(self) -> "PlanInput":
        return replace(self, today=self.today + DAY, spent=0, mock_due=False, shown=())
