"""Forecasts how much of the target list will fit before the interview."""

from collections import Counter, deque
from dataclasses import dataclass
from datetime import date

from trainer.schedule.days import DAY, study_days
from trainer.schedule.grading import Grade
from trainer.schedule.memory import Memory
from trainer.schedule.plan import FINAL_DAYS
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.text import plural

_LAPSES = 1.8
"""Reviews take this much longer than they would if none ever failed."""
_REFRESH_MINUTES = 10
_USED = 0.9
"""Problems do not fill a day to the minute."""


@dataclass(frozen=True)
class InterviewForecast:
    """Says how many problems of the target list will be met in time; `str` words it."""

    days: int
    total: int
    seen: int
    reachable: int
    """How many will have been practised by the interview, those seen already included."""

    def __str__(self) -> str:
        when = f"Interview in {plural(self.days, 'day')}" if self.days else "Interview today"
        if self.seen == self.total:
            return f"{when}: you have met all {self.total} problems of your list."
        if self.reachable == self.total:
            return f"{when}: all {self.total} problems should fit ({self.seen} met so far)."
        return (
            f"{when}: about {self.reachable} of {self.total} problems will fit at this pace "
            f"({self.seen} met so far)."
        )


def forecast(inputs: PlanInput, interview: date) -> InterviewForecast:
    """Plays the days forward: reviews as they fall due, and new problems in what is left."""
    listed = [c for c in inputs.candidates if c.in_target and not c.suspended]
    unseen = deque(sorted((c for c in listed if not c.memory), key=lambda c: c.minutes))
    seen = len(listed) - len(unseen)
    load: Counter[date] = Counter()

    def book(candidate: PlanCandidate, memory: Memory) -> None:
        end = min(interview, inputs.today + 730 * DAY)
        while (day := max(memory.due, inputs.today)) < end:
            load[day] += round(candidate.review_minutes * _LAPSES)
            memory = inputs.model.review(memory, Grade.GOOD, day)

    for candidate in listed:
        if candidate.memory and unseen:
            book(candidate, candidate.memory)
    spare = -float(min(inputs.spent, inputs.minutes))
    for day in study_days(inputs.today, interview, inputs.days_off):
        left = (interview - day).days
        met = len(listed) - len(unseen)
        # With this much met, refreshing it fills all of the final days.
        if not unseen or (left <= FINAL_DAYS and met * _REFRESH_MINUTES > left * inputs.minutes):
            break
        spare += inputs.minutes * _USED - sum(load.pop(d) for d in list(load) if d <= day)
        while unseen and spare >= unseen[0].minutes:
            spare -= unseen[0].minutes
            book(unseen.popleft(), inputs.model.review(None, Grade.GOOD, day))
    days = (interview - inputs.today).days
    return InterviewForecast(days, len(listed), seen, len(listed) - len(unseen))
