"""Plans the day, for the most recall in the minutes that there are."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from math import inf

from trainer.schedule.days import DAY, ago, study_days
from trainer.schedule.grading import Grade
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.readiness import ready_problems
from trainer.text import plural

_HORIZON = 30 * DAY
"""With no interview, the plan aims at recall this far ahead."""
_FIRST_PASS_CHANCE = 0.6
_SAME_TOPIC = 0.6
_OFF_TARGET = 0.5
_FURTHER_ON = 0.85
"""The price of each problem passed over in a topic's learning order."""
_LOAD_DAYS = 7
_LOAD_SHARE = 0.8
"""New problems stop when reviews would fill this share of the coming week."""
FINAL_DAYS = 5
"""This close to an interview, refreshing what has begun to fade goes before anything new."""
_FRESH = 0.92
_RUN_UP_DAYS = 14
"""This close to an interview, spare minutes go to reviews that are not due yet."""
_REST_DAYS = 3
"""A review is brought forward only this long after the last one."""


class ItemKind(StrEnum):
    """Says what sort of work an item of the plan is."""

    OPEN = "open"
    REVIEW = "review"
    NEW = "new"
    DRILL = "drill"


@dataclass(frozen=True)
class PlannedProblem:
    """Holds a problem that the planner chose, with its minutes and its reason."""

    slug: str
    kind: ItemKind
    minutes: int
    reason: str
    """It names no topic, pattern or pitfall: finding those is the practice."""


@dataclass(frozen=True)
class Plan:
    """Holds the problems that were chosen for a day, and what had to be left out."""

    picks: tuple[PlannedProblem, ...]
    spare_minutes: int
    waiting: int
    """Due reviews that are left for later days."""
    holding_back: bool
    """New problems are ready, but the coming days could not carry their reviews."""


def plan_day(inputs: PlanInput) -> Plan:
    return _Day(inputs).plan()


def one_more(inputs: PlanInput) -> PlannedProblem | None:
    """Picks the best problem that is not in the plan yet, whatever the minutes."""
    day = _Day(inputs)
    day.plan()
    return day.best({candidate.slug for candidate in inputs.candidates})


def best_among(inputs: PlanInput, slugs: Collection[str]) -> PlannedProblem | None:
    """Picks the best of these problems, whether or not it is in the plan."""
    return _Day(inputs).best(slugs)


class _Day:
    """Fills one day's minutes, a problem at a time."""

    def __init__(self, inputs: PlanInput) -> None:
        self._inputs = inputs
        self._today = today = inputs.today
        self._horizon = max(inputs.interview or today + _HORIZON, today + DAY)
        self._left = 0 if inputs.day_off else inputs.minutes - inputs.spent
        self._picks: dict[str, PlannedProblem] = {}
        self._open: set[str] = set()
        self._gains: dict[str, float] = {}
        self._new_gain = inputs.model.gain(None, today, self._horizon, _FIRST_PASS_CHANCE)
        everything = inputs.candidates
        done = [c for c in everything if c.memory and c.memory.last >= today]
        self._topics = Counter(c.topic for c in done)
        self._pitfall_done = any(c.has_recurring_pitfall for c in done)
        free = [c for c in everything if inputs.available(c) and not (c.open or c.asked_for)]
        self._due = [c for c in free if c.memory and c.memory.due <= today]
        self._early = [c for c in free if c.memory and c.memory.due > today]
        self._rested = [
            c for c in self._early if c.memory and (today - c.memory.last).days >= _REST_DAYS
        ]
        self._passed_over: dict[str, int] = {}
        self._holding_back = False

    def plan(self) -> Plan:
        inputs = self._inputs
        self._resume()
        self._practise_pitfall()
        self._fill(self._due)
        days = (inputs.interview - self._today).days if inputs.interview else inf
        if days <= FINAL_DAYS:
            self._fill([c for c in self._rested if self._recall_on_the_day(c) < _FRESH])
        self._introduce()
        all_met = inputs.interview and not self._ready()
        if days <= _RUN_UP_DAYS or all_met or self._holding_back:
            self._fill(self._rested)
        self._begin_something()
        picks = sorted(
            self._picks.values(), key=lambda p: (p.slug not in self._open, p.kind is ItemKind.NEW)
        )
        for candidate in inputs.candidates:
            if candidate.asked_for and candidate.slug not in self._picks:
                picks.append(self._take(candidate, "You asked for one more.", charge=False))
        waiting = sum(c.slug not in self._picks for c in self._due)
        return Plan(tuple(picks), max(0, self._left), waiting, self._holding_back)

    def best(self, slugs: Collection[str]) -> PlannedProblem | None:
        unseen = [c for c in self._inputs.candidates if not c.memory]
        for pool in (
            self._due,
            self._ready(),
            self._rested,
            filter(self._inputs.available, unseen),
            self._early,
        ):
            if candidate := self._top(c for c in pool if c.slug in slugs):
                return self._take(candidate, self._reason(candidate))
        return None

    def _resume(self) -> None:
        for candidate in self._inputs.candidates:
            held = candidate.suspended or (candidate.not_before or self._today) > self._today
            if not candidate.open or held:
                continue
            fits = self._minutes(candidate) <= self._left
            if fits or not self._open or candidate.asked_for:
                self._open.add(candidate.slug)
                self._take(candidate, "You began this, and your code is saved.")

    def _practise_pitfall(self) -> None:
        """Picks one problem a day for a recurring pitfall, before a backlog can crowd it out."""
        if self._pitfall_done:
            return
        for pool in (self._due, self._ready(), self._rested):
            if candidate := self._top(c for c in pool if c.has_recurring_pitfall and self._fits(c)):
                self._take(candidate, "A mistake that you keep making elsewhere can bite here.")
                return

    def _fill(self, pool: list[PlanCandidate]) -> None:
        while candidate := self._top(filter(self._fits, pool)):
            self._take(candidate, self._reason(candidate))

    def _introduce(self) -> None:
        inputs, today = self._inputs, self._today
        end = today + (_LOAD_DAYS + 1) * DAY
        room = _LOAD_SHARE * inputs.minutes
        room *= len(list(study_days(today + DAY, end, inputs.days_off)))
        room -= sum(minutes for day, minutes in inputs.review_minutes_by_day().items() if day < end)
        for candidate in inputs.candidates:
            if candidate.slug in self._picks:
                room += candidate.minutes if candidate in self._due else -candidate.review_minutes
        while best := self._top(filter(self._fits, self._ready())):
            # With nothing at all ahead there is room for one, however short the days are.
            if room < best.review_minutes and (self._picks or inputs.review_minutes_by_day()):
                self._holding_back = True
                return
            room -= best.review_minutes
            self._take(best, self._reason(best))

    def _begin_something(self) -> None:
        """A day that is too short for any problem still gets one, to be finished later."""
        if self._picks or self._inputs.spent or self._left <= 0:
            return
        if candidate := self._top(self._due) or self._top(self._ready()):
            self._take(candidate, self._reason(candidate))

    def _ready(self) -> list[PlanCandidate]:
        """Lists the new problems that could come next.

        Problems planned today count as met; those put off, only when nothing else is ready.
        """
        inputs = self._inputs
        aside = {c.slug for c in inputs.candidates if c.open or not inputs.available(c)}
        aside &= {c.slug for c in inputs.candidates if c.in_target and not c.suspended}
        for met in (set(self._picks), aside | self._picks.keys()):
            ready = [
                c
                for c in ready_problems(inputs, met)
                if not (c.slug in self._picks or c.open or c.asked_for)
            ]
            if ready:
                break
        places: Counter[str] = Counter()
        for candidate in ready:
            self._passed_over[candidate.slug] = places[candidate.topic]
            places[candidate.topic] += 1
        return ready

    def _minutes(self, candidate: PlanCandidate) -> int:
        return min(candidate.minutes, self._inputs.minutes)

    def _fits(self, candidate: PlanCandidate) -> bool:
        return self._minutes(candidate) <= self._left

    def _top(self, pool: Iterable[PlanCandidate]) -> PlanCandidate | None:
        return max((c for c in pool if c.slug not in self._picks), key=self._worth, default=None)

    def _worth(self, candidate: PlanCandidate) -> float:
        worth = self._gain(candidate) / candidate.minutes * (1 + candidate.weakness)
        worth *= _SAME_TOPIC ** self._topics[candidate.topic]
        worth *= _FURTHER_ON ** self._passed_over.get(candidate.slug, 0)
        return worth if candidate.in_target else worth * _OFF_TARGET

    def _recall_on_the_day(self, candidate: PlanCandidate) -> float:
        memory = candidate.memory
        return self._inputs.model.recall(memory, self._horizon) if memory else 0.0

    def _gain(self, candidate: PlanCandidate) -> float:
        if candidate.memory is None:
            return self._new_gain
        if candidate.slug not in self._gains:
            model, memory = self._inputs.model, candidate.memory
            chance = model.recall(memory, self._today)
            self._gains[candidate.slug] = model.gain(memory, self._today, self._horizon, chance)
        return self._gains[candidate.slug]

    def _take(self, candidate: PlanCandidate, reason: str, charge: bool = True) -> PlannedProblem:
        minutes = self._minutes(candidate)
        if minutes < candidate.minutes:
            reason += f" It may take {candidate.minutes} minutes; you can finish another day."
        kind = (
            ItemKind.OPEN
            if candidate.open
            else ItemKind.REVIEW
            if candidate.memory
            else ItemKind.NEW
        )
        pick = self._picks[candidate.slug] = PlannedProblem(candidate.slug, kind, minutes, reason)
        self._left -= minutes if charge else 0
        self._topics[candidate.topic] += 1
        return pick

    def _reason(self, candidate: PlanCandidate) -> str:
        memory, inputs = candidate.memory, self._inputs
        weak = " It is in one of your weaker areas." if candidate.weakness >= 0.5 else ""
        if memory is None:
            return f"New, and next in your learning order.{weak}"
        if candidate.failed_last:
            return f"Graded {Grade.AGAIN.label} {ago(memory.last, self._today)}; try it afresh."
        if memory.due <= self._today:
            recall = inputs.model.recall(memory, self._today)
            return f"Last seen {ago(memory.last, self._today)}; recall is near {recall:.0%}.{weak}"
        if inputs.interview:
            return "Brought forward, to be fresh for your interview."
        return f"Brought forward by {plural((memory.due - self._today).days, 'day')}."
