"""Says how much of the target list will fit before the interview, and what would make it fit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from trainer.practice.overview import Overview
from trainer.practice.settings import MAX_MINUTES, Settings, targets
from trainer.schedule.forecast import FINAL_DAYS, Forecast, forecast
from trainer.schedule.plan_input import PlanInput
from trainer.schedule.readiness import Readiness

_NEARLY = 0.95
_STEP_MINUTES = 15
_MOST_MINUTES = 240
"""More than this a day is not offered as the way to fit a whole list."""
_GENERAL_LISTS = ("neetcode250", "neetcode150", "blind75", "grind75")


@dataclass(frozen=True)
class Remedy:
    """Holds a change of the settings, with how much of the list would then fit."""

    change: str
    settings: Settings
    forecast: Forecast

    @property
    def effect(self) -> str:
        met, of = self.forecast.met, self.forecast.of
        return f"all {of}" if met == of else f"about {met} of {of}"

    def __str__(self) -> str:
        return f"{self.change}: {self.effect}"


@dataclass(frozen=True)
class Outlook:
    """Holds the forecast, which there is only with an interview ahead, and its remedies."""

    text: str
    forecast: Forecast | None = None
    remedies: tuple[Remedy, ...] = ()


def outlook(overview: Overview, inputs: PlanInput) -> Outlook:
    if inputs.interview is None:
        passed = overview.settings.interview
        return Outlook(f"Your interview date, {passed}, has passed." if passed else "")
    days = (inputs.interview - inputs.today).days
    when = f"Interview {('today', 'tomorrow')[days] if days < 2 else f'in {days} days'}"
    found = forecast(inputs, inputs.listed)
    if (inputs.days_left or 0) <= FINAL_DAYS:  # too late to change what fits
        ready = Readiness(inputs.candidates, inputs.model, inputs.today).of(inputs.listed)
        text = f"{when}. Readiness is {ready:.0%}, with {found.seen} of {found.of} met."
        return Outlook(text if days else f"{text} Warm up, and good luck.", found)
    if found.seen == found.of:
        return Outlook(f"{when}. You have met all {found.of} problems of your list.", found)
    if found.fits:
        count = f"All {found.of}" if found.met == found.of else f"{found.met} of {found.of}"
        return Outlook(f"{when}. {count} problems should fit; {found.seen} are met.", found)
    fit = "quite fit" if found.met >= _NEARLY * found.of else "fit"
    text = f"{when}. The list will not {fit}: about {found.met} of {found.of} will be met."
    return Outlook(text, found, tuple(_remedies(overview, inputs, found)))


def _remedies(overview: Overview, inputs: PlanInput, now: Forecast) -> Iterator[Remedy]:
    settings = overview.settings
    uncapped = forecast(replace(inputs, most_new=None), inputs.listed)
    if uncapped.met > now.met:
        yield Remedy("no limit on new problems", replace(settings, new=None), uncapped)

    def with_minutes(minutes: int) -> Remedy:
        found = forecast(replace(inputs, minutes=minutes), inputs.listed)
        return Remedy(f"{minutes} minutes a day", replace(settings, minutes=minutes), found)

    first = (settings.minutes // _STEP_MINUTES + 1) * _STEP_MINUTES
    steps = range(first, _MOST_MINUTES + 1, _STEP_MINUTES)
    enough = next((r for r in map(with_minutes, steps) if r.forecast.fits), None)
    some = with_minutes(min(first + _STEP_MINUTES, MAX_MINUTES))
    if some.forecast.met > now.met and not (
        enough and enough.settings.minutes <= some.settings.minutes
    ):
        yield some
    if enough:
        yield enough
    for name in _GENERAL_LISTS:
        listed = [c for problem, c in overview.candidates.items() if name in problem.lists]
        found = forecast(inputs, listed) if len(listed) < now.of else None
        if found and found.met > found.seen and found.met / found.of > now.met / now.of:
            yield Remedy(f"{targets()[name]} as your list", replace(settings, target=name), found)
