"""Estimates the learner's skill, their chance at each problem, and so how ready they are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from datetime import date
from enum import Enum, auto
from math import exp

from trainer.schedule.days import age
from trainer.schedule.grading import Grade
from trainer.schedule.memory import MemoryModel
from trainer.schedule.plan_input import PlanCandidate
from trainer.schedule.standing import Standing

_NOVICE = {"easy": -0.4, "medium": -1.7, "hard": -2.9}
"""The log odds of solving a problem cold, with no practice: chances of 40%, 15% and 5%."""
_MASTERY = 2.2
"""The most that experience adds to the log odds."""
_RATE = 0.4
"""Each unit of experience closes about a third of the gap to mastery."""
_SIDE_PATTERN, _TOPIC = 0.5, 0.25
"""What experience counts for, beside that of a problem's main pattern."""
_AT_FIRST_SIGHT, _LATER, _EASY = 1.0, 0.5, 0.5
_HALF_LIFE_DAYS = 180
_LEVEL_STEP, _MOST_LEVEL = 0.15, 1.0
_OUTCOMES = {Grade.AGAIN: 0.0, Grade.HARD: 0.5, Grade.GOOD: 1.0, Grade.EASY: 1.0}
_FAIR, _STRONG = 0.5, 0.7

_Area = tuple[str, str]


class Readiness:
    """Gives the chance of solving each problem unaided and in time, on one day."""

    def __init__(self, candidates: Iterable[PlanCandidate], model: MemoryModel, day: date) -> None:
        self._model, self.day = model, day
        self._experience: dict[_Area, float] = defaultdict(float)
        self._own: dict[PlanCandidate, float] = {}
        self._level = 0.0
        """What first sights add to all log odds, by going better or worse than was expected."""
        met = [(c, c.standing) for c in candidates if c.standing]
        # An import in which nothing went wrong lists what was done, and not how it went.
        telling = any(s.imported and (s.first_sight or Grade.GOOD) < Grade.GOOD for _, s in met)
        for candidate, standing in sorted(met, key=lambda each: each[1].first):
            if standing.first_sight and (telling or not standing.imported):
                surprise = _OUTCOMES[standing.first_sight] - self.cold(candidate)
                level = self._level + _LEVEL_STEP * surprise
                self._level = max(-_MOST_LEVEL, min(level, _MOST_LEVEL))
            self._own[candidate] = experience = _experience(standing, day)
            for area, _, teaches in _areas(candidate):
                self._experience[area] += teaches * experience

    def cold(self, candidate: PlanCandidate) -> float:
        """Gives the chance with no memory of the problem, by its difficulty and others' lessons."""
        skill = 1 - self._to_learn(candidate)
        return 1 / (1 + exp(-_NOVICE[candidate.difficulty] - self._level - _MASTERY * skill))

    def recall(self, candidate: PlanCandidate) -> float:
        standing = candidate.standing
        return self._model.recall(standing.memory, self.day) if standing else 0.0

    def chance(self, candidate: PlanCandidate) -> float:
        recall = self.recall(candidate)
        return recall + (1 - recall) * self.cold(candidate)

    def of(self, candidates: Iterable[PlanCandidate]) -> float:
        """Gives readiness for these problems: the mean of their chances, by worth."""
        chances = [(candidate.worth, self.chance(candidate)) for candidate in candidates]
        total = sum(worth for worth, _ in chances)
        return sum(worth * chance for worth, chance in chances) / total if total else 0.0

    def weakest_first(
        self, listed: Iterable[PlanCandidate], names: Callable[[PlanCandidate], Iterable[str]]
    ) -> list[tuple[str, list[PlanCandidate]]]:
        """Groups problems: the untouched groups by worth, and then the others by readiness."""
        groups = defaultdict(list)
        for candidate in listed:
            for name in names(candidate):
                groups[name].append(candidate)

        def weakness(members: list[PlanCandidate]) -> float:
            touched = any(member.standing for member in members)
            return self.of(members) if touched else -sum(member.worth for member in members)

        return sorted(groups.items(), key=lambda group: weakness(group[1]))

    def transfers(self, listed: Iterable[PlanCandidate]) -> dict[PlanCandidate, float]:
        """Gives the worth times chance that solving each problem would add to all the others."""
        slopes, by_area = {}, defaultdict[_Area, float](float)
        for c in listed:
            cold = self.cold(c)
            slope = cold * (1 - cold) * _MASTERY * _RATE * self._to_learn(c)
            slopes[c] = c.worth * (1 - self.recall(c)) * slope
            for area, uses, _ in _areas(c):
                by_area[area] += uses * slopes[c]
        return {
            c: sum(teaches * (by_area[area] - uses * slope) for area, uses, teaches in _areas(c))
            for c, slope in slopes.items()
        }

    def _to_learn(self, candidate: PlanCandidate) -> float:
        own, known = self._own.get(candidate, 0.0), self._experience
        others = (uses * (known[area] - teaches * own) for area, uses, teaches in _areas(candidate))
        return exp(-_RATE * sum(others))


def _areas(candidate: PlanCandidate) -> Iterator[tuple[_Area, float, float]]:
    """Yields its topic and patterns, with how much it uses each, and how much it teaches of it."""
    teaches = _EASY if candidate.difficulty == "easy" else 1.0
    if not candidate.link_only:
        yield ("topic", candidate.topic), _TOPIC, teaches
    for place, pattern in enumerate(candidate.patterns):
        share = _SIDE_PATTERN if place else 1.0
        yield ("pattern", pattern), share, share * teaches


def _experience(standing: Standing, day: date) -> float:
    if standing.solved is None:
        return 0.0
    fading: float = 0.5 ** (age(standing.solved, day) / _HALF_LIFE_DAYS)
    return fading * (_AT_FIRST_SIGHT if standing.good_at_first_sight else _LATER)


class Band(Enum):
    """Sorts readiness into the ranges by which every screen colours it."""

    WEAK = auto()
    FAIR = auto()
    STRONG = auto()


def band(readiness: float) -> Band:
    return Band.WEAK if readiness < _FAIR else Band.FAIR if readiness < _STRONG else Band.STRONG
