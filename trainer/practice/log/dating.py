"""Keeps a wrong clock from pinning the schedule.

The log cannot tell whether the clock was wrong then or is wrong now. So no event is changed: one
with an impossible day counts toward the day on which it was found, until its own day is possible.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime

from trainer.practice.log.events import Ended, Event, Postponed
from trainer.schedule.days import DAY, FIRST_DAY, LAST_DAY

FIRST_USE = date(2025, 1, 1)
"""There was no trainer before this, so a clock that says less was never set."""
UNDATED = date(1970, 1, 1)
"""The day of an event that was made under such a clock."""
_LONGEST_POSTPONEMENT = 365 * DAY


def is_set(clock: datetime) -> bool:
    return FIRST_USE <= clock.date() < LAST_DAY


def possible_days(today: date) -> tuple[date, date]:
    """The first and the last. In another time zone it may be tomorrow already."""
    return FIRST_DAY, today + DAY


def is_possible(day: date, today: date) -> bool:
    return FIRST_DAY <= day <= today + DAY


def redate(events: Sequence[Event], found: Mapping[str, date], today: date) -> list[Event]:
    """Gives one subject's events their days. `found` has the day of finding, by event id."""
    practised = {e.day for e in events if isinstance(e.fact, Ended) and e.id not in found}

    def corrected(event: Event) -> Event:
        day = found.get(event.id)
        if not is_possible(event.day, today):
            return _moved(event, day or today)
        # Practice on the days in between shows that time really passed, from `day` on.
        if day and any(day + DAY < between < event.day for between in practised):
            return _moved(event, day)
        return event

    return list(map(corrected, events))


def _moved(event: Event, day: date) -> Event:
    fact = event.fact
    if isinstance(fact, Postponed) and fact.until - event.day <= _LONGEST_POSTPONEMENT:
        fact = Postponed(day + (fact.until - event.day))
    return replace(event, day=day, fact=fact)
