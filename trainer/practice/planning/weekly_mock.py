"""Says on which days the plan holds a mock interview."""

from trainer.practice.learner import Learner
from trainer.practice.log.events import MOCKS, MockBegan, Postponed
from trainer.practice.overview import Overview
from trainer.schedule.days import DAY

_FEWEST_MET = 3
_BEFORE_THE_INTERVIEW = 3 * DAY
"""The last one leaves time to practise what it shows."""
_SATURDAY, _WEEK = 5, 7


def mock_due(learner: Learner, overview: Overview, in_the_morning: bool = False) -> bool:
    """Mocks have their days of the week, so one that is ignored does not hold up the next days."""
    settings, today, interview = overview.settings, overview.today, overview.interview
    a_week = int(bool(interview)) if settings.mocks is None else settings.mocks
    last_day = interview - _BEFORE_THE_INTERVIEW if interview else None
    if not a_week or len(overview.standings) < _FEWEST_MET or (last_day and today > last_day):
        return False
    anchor = last_day.weekday() if last_day else _SATURDAY
    weekdays = [(anchor - back) % _WEEK for back in range(_WEEK)]
    free = [weekday for weekday in weekdays if weekday not in settings.days_off]
    if today.weekday() not in (free[n * len(free) // a_week] for n in range(a_week)):
        return False
    with learner.log.read() as log:
        events = log.history(MOCKS).events
    lately = today - (_WEEK // a_week // 2) * DAY
    return not any(
        event.day >= lately if isinstance(event.fact, MockBegan) else event.day == today
        for event in events
        if isinstance(event.fact, MockBegan | Postponed)
        and not (in_the_morning and event.day == today)
    )
