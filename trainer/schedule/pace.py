"""Estimates how long a problem will take this learner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

USUAL_MINUTES = {"easy": 11, "medium": 20, "hard": 28}
"""The medians of real learners, on a first attempt."""
SHORTEST_MINUTES = 3
_RECENT = 20
_WILD = 3
"""A time this many times the expected one was an interruption, unless it keeps happening."""


@dataclass(frozen=True)
class Timing:
    """Holds how long one attempt took, beside the usual time."""

    usual_minutes: int
    minutes: float
    review: bool


@dataclass(frozen=True)
class Pace:
    """Gives the learner's solving time as a share of the usual, for new problems and reviews."""

    new: float = 1.0
    review: float = 0.5

    @staticmethod
    def of(timings: Sequence[Timing]) -> "Pace":
        """Estimates the pace from timings in order of date. No single one moves it."""
        usual = Pace()
        new = _typical((t for t in timings if not t.review), usual.new)
        review = _typical((t for t in timings if t.review), usual.review * new)
        if all(timing.review for timing in timings):
            new = review / usual.review
        return Pace(new, review)

    def minutes(self, usual_minutes: int, seen: bool, last: Timing | None = None) -> int:
        """Estimates an attempt. `last`, the problem's own latest timing, outweighs the pace."""
        estimate = usual_minutes * (self.review if seen else self.new)
        if last and last.minutes <= _WILD * usual_minutes * (
            self.review if last.review else self.new
        ):
            own = last.minutes * (1 if last.review else min(1, self.review / self.new))
            estimate = (estimate + 2 * own) / 3
        return max(SHORTEST_MINUTES, round(estimate))


def _typical(timings: Iterable[Timing], usual: float) -> float:
    shares = [timing.minutes / timing.usual_minutes for timing in timings][-_RECENT:]
    rough = median([usual, usual, *shares])
    return median([usual, usual, *(share for share in shares if share <= _WILD * rough)])
