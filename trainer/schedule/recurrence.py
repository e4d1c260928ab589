"""Says which pitfalls recur, and whether they are being made more often or less."""

from collections.abc import Sequence
from datetime import date
from enum import StrEnum

_TREND_DAYS = 21
RECURRING_DAYS = 60
_CLEAN_PASSES = 2


class Trend(StrEnum):
    """Says whether a pitfall is being made more often than before, or less."""

    RISING = "rising"
    STEADY = "steady"
    FADING = "fading"


def trend(occurrences: Sequence[date], today: date) -> Trend:
    """Compares the last three weeks with the three before."""
    spans = [(today - day).days // _TREND_DAYS for day in occurrences]
    now, before = spans.count(0), spans.count(1)
    if now < before or not now:
        return Trend.FADING
    return Trend.RISING if now > max(before, 1) else Trend.STEADY


def needs_practice(occurrences: Sequence[date], clean_passes: Sequence[date], today: date) -> bool:
    """Says whether a pitfall was made more than once lately, and not avoided twice since."""
    recent = [day for day in occurrences if (today - day).days <= RECURRING_DAYS]
    return len(recent) > 1 and sum(day > max(recent) for day in clean_passes) < _CLEAN_PASSES
