"""Defines the study day, by which everything is scheduled."""

from collections.abc import Collection
from datetime import date, datetime, timedelta

DAY = timedelta(days=1)
FIRST_DAY, LAST_DAY = date(1990, 1, 1), date(2999, 12, 31)
"""No practice can have been on a day outside these."""
UNKNOWN_DAY = FIRST_DAY
"""Stands for the day of practice that came with no date. It is never shown."""
_UNKNOWN_AGE = 60
_TURN = timedelta(hours=4)


def study_day(local: datetime) -> date:
    """Gives the day on the wall clock, turning at 4 a.m. whatever the clocks did that night."""
    return (local.replace(tzinfo=None) - _TURN).date()


def count_study_days(start: date, end: date, days_off: Collection[int]) -> int:
    """Counts the days from `start` up to but not including `end`, without the days off."""
    weeks, rest = divmod((end - start).days, 7)
    more = sum((start + offset * DAY).weekday() not in days_off for offset in range(rest))
    return weeks * (7 - len(days_off)) + more


def age(then: date, today: date) -> int:
    """Gives the days since. What has no date is taken to be two months old, whenever it is."""
    return _UNKNOWN_AGE if then == UNKNOWN_DAY else max(0, (today - then).days)


def ago(then: date, today: date) -> str:
    if then == UNKNOWN_DAY:
        return "some time ago"
    days = (today - then).days
    return "today" if days <= 0 else "yesterday" if days == 1 else f"{days} days ago"
