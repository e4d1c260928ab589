"""Measures strength in a topic or pattern, and says which pitfalls recur."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from enum import Enum, StrEnum, auto
from statistics import fmean

_ENOUGH_PROBLEMS = 2
_ENOUGH_GRADES = 3
_FAIR, _STRONG = 0.55, 0.75
_TREND_DAYS = 21
RECURRING_DAYS = 60
_CLEAN_PASSES = 2


@dataclass(frozen=True)
class ProblemRecord:
    """Holds what one practised problem says about its topics and patterns."""

    recall: float
    first_tries: tuple[bool, ...]
    """For its latest graded attempts, whether the first submission passed."""


@dataclass(frozen=True)
class StrengthScore:
    """Holds a strength, and the two figures of which it is the mean."""

    score: float | None
    """From 0 to 1. None while there is too little to go on."""
    recall: float | None
    first_try: float | None


def measure(evidence: Sequence[ProblemRecord], problems: int) -> StrengthScore:
    """Scores a topic or pattern. `problems` is how many it has; a pattern may have only one."""
    tries = [passed for each in evidence for passed in each.first_tries]
    if not tries:
        return StrengthScore(None, None, None)
    recall, first_try = fmean(each.recall for each in evidence), fmean(tries)
    enough = len(tries) >= _ENOUGH_GRADES and len(evidence) >= min(problems, _ENOUGH_PROBLEMS)
    return StrengthScore((recall + first_try) / 2 if enough else None, recall, first_try)


class Band(Enum):
    """Sorts strengths into the ranges by which every screen colours them."""

    UNKNOWN = auto()
    WEAK = auto()
    FAIR = auto()
    STRONG = auto()


def band(score: float | None) -> Band:
    if score is None:
        return Band.UNKNOWN
    return Band.WEAK if score < _FAIR else Band.FAIR if score < _STRONG else Band.STRONG


def weakness(score: float | None) -> float:
    """Turns a strength into a weakness from 0 to 1. What is unknown is not weak."""
    return 0.0 if score is None else min(1.0, max(0.0, (_STRONG - score) / 0.4))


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
