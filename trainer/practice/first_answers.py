"""Takes a new learner's answers, and says what they lead to."""

import re
from dataclasses import dataclass, replace
from datetime import date

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.languages.registry import LANGUAGES
from trainer.practice.interview_date import spelled_out
from trainer.practice.learner import Learner
from trainer.practice.overview import Overview
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, load_settings, parse_settings, targets
from trainer.practice.workspace.languages import unavailable
from trainer.schedule.days import DAY
from trainer.schedule.forecast import forecast
from trainer.schedule.readiness import Readiness

_HOURS = re.compile(r"(an|\d{1,2}(?:\.\d+)?) ?(?:h|hrs?|hours?)(?: ?(\d\d?) ?(?:m|mins?)?)?")
_WEEKS = 4


class FirstAnswers:
    """Holds answers until they are saved, so that an export's settings can arrive meanwhile.

    Only those that differ from the defaults are laid over them.
    """

    def __init__(self) -> None:
        self._given: dict[str, object] = {}

    @property
    def settings(self) -> Settings:
        return replace(load_settings()[0], **self._given)  # type: ignore[arg-type]

    def give(self, name: str, text: str, today: date) -> None:
        value = getattr(read_answer(name, text, today), name)
        self._given.pop(name, None)
        if value != getattr(self.settings, name):
            self._given[name] = value

    def save(self) -> None:
        if self._given:
            save_settings(self.settings)
            self._given.clear()


def read_answer(name: str, text: str, today: date) -> Settings:
    """Gives the defaults with one setting as it was typed. Raises InputError."""
    if name == "interview":
        text = spelled_out(text, today)
    elif name == "minutes" and (time := _HOURS.fullmatch(text.strip().lower())):
        text = str(round(60 * float(time[1].replace("an", "1"))) + int(time[2] or 0))
    try:
        settings = parse_settings(**{name: text})
    except InputError as error:
        raise InputError(str(error).removeprefix(f"{name}: ")) from None
    if settings.interview and settings.interview < today:
        raise InputError(f"{settings.interview} has passed.")
    return settings


def list_sizes(problems: tuple[Problem, ...]) -> dict[str, int]:
    """Counts the problems of each list that has any."""
    sizes = {name: sum(name in ("all", *p.lists) for p in problems) for name in targets()}
    return {name: size for name, size in sizes.items() if size}


def installed_languages(learner: Learner) -> list[str]:
    """Lists those that can be judged on this machine. Asking the compilers takes a moment."""
    plain = learner.catalog.find("two-sum")
    return [name for name in LANGUAGES if not unavailable(plain, name)]


def problems_met(learner: Learner) -> int:
    return len(Overview(learner).standings)


@dataclass(frozen=True)
class StartingPoint:
    """Says where the learner stands on their list."""

    target: str
    """The list's title."""
    seen: int
    of: int
    readiness: float
    pace: str
    """How fast the plan goes through the list. It is empty with an interview ahead."""


def starting_point(learner: Learner) -> StartingPoint:
    overview = Overview(learner)
    inputs = overview.plan_input()
    readiness = Readiness(inputs.candidates, inputs.model, inputs.today).of(inputs.listed)
    ahead = forecast(replace(inputs, interview=inputs.today + 7 * _WEEKS * DAY), inputs.listed)
    pace = ""
    if not overview.interview and ahead.met > ahead.seen:
        met = f"all {ahead.of}" if ahead.met == ahead.of else f"about {ahead.met} of {ahead.of}"
        pace = f"At {inputs.minutes} minutes a day, you can have met {met} in {_WEEKS} weeks."
    title = targets()[overview.settings.target]
    return StartingPoint(title, ahead.seen, ahead.of, readiness, pace)
