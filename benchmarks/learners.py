"""Three simulated learners. None is fitted to real people; each is an assumption, stated here.

All three solve a problem if they recall it, or else by working it out (COLD). A failure ends in
studying the solution, which teaches too. Problems teach nothing about one another.
"""

from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from math import exp, log

from fsrs import Card, Rating, Scheduler

COLD = {"easy": 0.6, "medium": 0.35, "hard": 0.15}
"""The chance of solving a problem with no memory of it."""
_START = datetime(2030, 1, 1, tzinfo=UTC)
_FSRS = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


@dataclass
class FsrsMemory:
    """FSRS-6 with its stock parameters, which come from flashcards: a long, flat tail."""

    ease: float
    """How much more slowly than usual this problem is forgotten."""
    card: Card = field(default_factory=lambda: Card(card_id=0))

    def recall(self, day: int) -> float:
        if self.card.last_review is None:
            return 0.0
        elapsed = (_START + timedelta(day) - self.card.last_review).days / self.ease
        decay = -_FSRS.parameters[20]
        return (1 + (0.9 ** (1 / decay) - 1) * elapsed / self.card.stability) ** decay

    def practise(self, day: int, solved: bool) -> None:
        rating = Rating.Good if solved else Rating.Again
        self.card, _ = _FSRS.review_card(self.card, rating, _START + timedelta(day))


@dataclass
class HalfLifeMemory:
    """Exponential forgetting, with a half-life of 10 days after solving and 5 after studying.

    A success multiplies the half-life by 1.5 to 4.5, the more the more had been forgotten.
    A failure takes off a third, but never below 5 days.
    """

    ease: float
    half_life: float = 0.0
    last: int = 0

    def recall(self, day: int) -> float:
        return 2 ** ((self.last - day) / (self.half_life * self.ease)) if self.half_life else 0.0

    def practise(self, day: int, solved: bool) -> None:
        if not self.half_life:
            self.half_life = 10 if solved else 5
        elif solved:
            self.half_life *= 1.5 + 3 * (1 - self.recall(day))
        else:
            self.half_life = max(5, self.half_life * 2 / 3)
        self.last = day


@dataclass
class TraceMemory:
    """After ACT-R: each practice leaves a trace that fades as a power of its age.

    A trace fades faster if it was laid while memory was fresh. One trace gives even odds after
    10 days, and studying a solution leaves 70% of the trace that solving does.
    """

    ease: float
    traces: list[tuple[int, float, float]] = field(default_factory=list)

    def _strength(self, day: int) -> float:
        return sum(
            size * max(0.5, (day - then) / self.ease) ** -decay for then, size, decay in self.traces
        )

    def recall(self, day: int) -> float:
        if not self.traces:
            return 0.0
        return 1 / (1 + exp((log(10**-0.5) - log(self._strength(day))) / 0.35))

    def practise(self, day: int, solved: bool) -> None:
        self.traces.append((day, 1.0 if solved else 0.7, 0.5 + 0.2 * self._strength(day)))


MEMORIES = {"FSRS": FsrsMemory, "half-life": HalfLifeMemory, "ACT-R": TraceMemory}
