"""Sets the pace of new problems, and forecasts how much of a list it will meet in time.

Every plan shows the forecast, so it adds up minutes and does not play the planner forward. Its
constants were fitted to the planner's own runs, and a test keeps the two together.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil, inf

from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.prerequisites import FIRST_EASY

FINAL_DAYS = 2
"""This close to an interview, a new problem has no claim beyond its gain."""
_MOST_NEW = 0.65
"""The share of the minutes that new problems may claim, where that will finish the list."""
_UPKEEP_EACH = 0.5
"""A problem that was met takes about this many minutes a day, in quick recalls and reviews."""
_MOST_UPKEEP = 0.4
_USED = 0.86
"""Problems do not fill a day to the minute, and lessons take some of it."""
_SAMPLE = 8


@dataclass(frozen=True)
class Forecast:
    """Says how many problems of a list will have been practised by the interview."""

    seen: int
    met: int
    """Those seen already are included."""
    of: int
    fits: bool
    """All will be met that is not suspended."""


def quota(inputs: PlanInput) -> int:
    """Gives how many new problems go before the day's reviews."""
    unseen = [
        c.minutes
        for c in inputs.listed
        if not c.suspended and (not c.standing or c.standing.first >= inputs.today)
    ]
    days = inf if inputs.days_left is None else inputs.days_left
    pace = _pace(len(unseen), sum(unseen), inputs.minutes, days)
    return ceil(pace) if pace >= 1 else int(inputs.today.toordinal() * pace % 1 < pace)


def forecast(inputs: PlanInput, listed: Sequence[PlanCandidate]) -> Forecast:
    unseen = [c for c in listed if not (c.standing or c.suspended)]
    easy_met = sum(c.difficulty == "easy" for c in inputs.candidates if c.standing)
    early = {*[c for c in unseen if c.difficulty == "easy"][: max(0, FIRST_EASY - easy_met)]}
    unseen.sort(key=lambda c: (c in early, c.worth / c.minutes))
    seen = sum(c.standing is not None for c in listed)
    minutes, most = inputs.minutes, inf if inputs.most_new is None else inputs.most_new
    costs = [c.minutes for c in unseen]
    cost, count, new = sum(costs), len(costs), 0.0
    share_of_day = 1 if inputs.day_off else max(0, 1 - inputs.spent / minutes)
    for days in range(inputs.days_left or 0, 0, -1):
        if not (costs and most):
            break
        upkeep = min(_MOST_UPKEEP * minutes, _UPKEEP_EACH * (seen + new))
        upkeep = upkeep if days > 1 else min(_USED * minutes, seen + new)  # a recall of everything
        coming = costs[-_SAMPLE:]
        by_gain = (_USED * minutes - upkeep) * len(coming) / sum(coming)
        new += share_of_day * min(most, max(by_gain, _pace(len(costs), cost, minutes, days)))
        while costs and count - len(costs) + 1 <= new:
            cost -= costs.pop()
        share_of_day = 1
    met = min(count, round(new))
    return Forecast(seen, seen + met, len(listed), met == count)


def _pace(unseen: int, their_minutes: int, minutes: int, days_left: float) -> float:
    """Gives the fewest new problems a day: enough to finish in time where that can be, or else one.

    On short days it is less than one, to leave room for reviews.
    """
    days = days_left - FINAL_DAYS
    if days <= 0 or not unseen:
        return 0
    possible = _MOST_NEW * minutes * unseen / their_minutes
    return max(min(1, possible), unseen / days if unseen <= possible * days else 0)
