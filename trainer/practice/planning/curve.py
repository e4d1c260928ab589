"""Traces readiness over the past weeks, and forecasts it by playing the plan forward."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from trainer.practice.learner import Learner
from trainer.practice.log.summary import CURVE
from trainer.practice.overview import Overview
from trainer.schedule.days import DAY
from trainer.schedule.plan_input import PlanCandidate
from trainer.schedule.projection import play
from trainer.schedule.readiness import Readiness

_WITH_NO_DATE, _FURTHEST = 28 * DAY, 180 * DAY
_PAST_POINTS = 42


@dataclass(frozen=True)
class Curve:
    """Holds readiness by day. It takes some tenths of a second to work out."""

    past: dict[date, float]
    """On some of the days since practice began, at most twelve weeks back. Today is the last."""
    future: dict[date, float]
    """On each morning up to the interview, or for four weeks, if the plan is followed."""
    summary: str


def curve(learner: Learner) -> Curve:
    overview = Overview(learner)
    today, interview, inputs = overview.today, overview.interview, overview.plan_input()

    def readiness(candidates: Iterable[PlanCandidate], day: date) -> float:
        every = list(candidates)
        return Readiness(every, overview.model, day).of(c for c in every if c.in_target)

    began = min((standing.first for standing in overview.standings.values()), default=today)
    known_from = (each.last for p in overview.standings if (each := overview.of(p).earlier))
    span = (today - min(today, max(began - DAY, today - CURVE, *known_from))).days
    days = (today - back * DAY for back in reversed(range(0, span + 1, span // _PAST_POINTS + 1)))
    past = {day: readiness(overview.candidates_on(day), day) for day in days}
    end = min(interview or today + _WITH_NO_DATE, today + _FURTHEST)
    future = {each.today: readiness(each.candidates, each.today) for each in play(inputs, end)}
    when = "on the day" if end == interview else f"by {end.day} {end:%b}"
    shown = future and inputs.listed
    return Curve(
        past,
        future,
        f"Follow the plan, and expect about {future[end]:.0%} {when}." if shown else "",
    )
