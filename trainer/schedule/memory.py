"""Predicts how well something is remembered and when to see it next, with FSRS by study day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from math import ceil
from zlib import crc32

from fsrs import Card, Rating, Scheduler, State
from fsrs.scheduler import DEFAULT_PARAMETERS, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from trainer.schedule.days import DAY, age
from trainer.schedule.grading import Grade

STARTING_PARAMETERS = (
    *(0.8, 1.1, 1.6, 4.0),  # the stability after a first Again, Hard, Good and Easy
    *(6.0, 0.3, 1.2, 0.001),  # difficulty
    *(0.4, 0.1666, 0.796),  # growth after a pass: about threefold when it was due
    *(2.2, 0.0614, 0.2629, 1.6483),  # what a failure leaves
    *DEFAULT_PARAMETERS[15:20],
    0.8,  # the steepest forgetting that FSRS allows
)
"""Most of one solve is gone within a month. FSRS's own, from flashcards, keep two thirds of it."""
RETENTION = 0.7
MAX_INTERVAL = 120
RECALL_TRUST = 0.3
"""A quick recall does this share of what a solve would."""
_FLASHCARD_RETENTION = 0.85
_MOST_STABILITIES = 4
"""A fit with a flat curve would put RETENTION years away. The starting curve reaches it here."""
_MOST_INTERVALS = 2
_SPREAD = 0.12


@dataclass(frozen=True, slots=True)
class Memory:
    """Holds FSRS's state for one problem or drill, and the days of its last and next review."""

    stability: float
    difficulty: float
    last: date
    due: date
    peak: float = 1.0
    """Recall on the last day: whole after a solve, less after a quick recall, none after Again."""


class MemoryModel:
    """Schedules reviews and predicts recall, with one set of FSRS parameters."""

    def __init__(self, parameters: Sequence[float] = (), retention: float = RETENTION) -> None:
        """Raises ValueError for parameters that FSRS does not allow."""
        self._fsrs = Scheduler(
            parameters or STARTING_PARAMETERS,
            learning_steps=(),
            relearning_steps=(),
            enable_fuzzing=False,
        )
        self.parameters = tuple(self._fsrs.parameters)
        self._decay = -self.parameters[20]
        self._factor = 0.9 ** (1 / self._decay) - 1
        stabilities = (retention ** (1 / self._decay) - 1) / self._factor
        self._stabilities = min(stabilities, _MOST_STABILITIES)

    @staticmethod
    def for_flashcards() -> "MemoryModel":
        return MemoryModel(DEFAULT_PARAMETERS, _FLASHCARD_RETENTION)

    @staticmethod
    def within_bounds(parameters: Sequence[float]) -> "MemoryModel":
        """Makes a model of the optimiser's 32-bit numbers, which can be just out of bounds."""
        bounded = zip(parameters, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS)
        return MemoryModel([min(max(value, low), high) for value, low, high in bounded])

    def review(
        self, memory: Memory | None, grade: Grade, day: date, key: str = "", trust: float = 1.0
    ) -> Memory:
        """Gives the memory after a grade. A pass goes only `trust` of the way that it would.

        `key` seeds a small spread, so that what is learnt together does not return together.
        """
        card, _ = self._fsrs.review_card(self._card(memory, day), Rating(grade), _instant(day))
        assert card.stability is not None and card.difficulty is not None
        if grade is Grade.AGAIN:  # retried at once, however well it was known before
            return Memory(card.stability, card.difficulty, day, day + DAY, peak=0.0)
        after = Memory(card.stability, card.difficulty, day, day)
        return self.part_way(memory, after, trust, key)

    def part_way(self, before: Memory | None, after: Memory, share: float, key: str = "") -> Memory:
        """Gives the memory that lies this share of the way from one to a later one."""
        day, start = after.last, before or after
        stability = start.stability + share * (after.stability - start.stability)
        difficulty = start.difficulty + share * (after.difficulty - start.difficulty)
        recall = self.recall(before, day) if before else 0.0
        spread = _SPREAD * (crc32(f"{key} {day}".encode()) / 2**31 - 1) if key else 0
        interval = min(max(1, round(stability * self._stabilities * (1 + spread))), MAX_INTERVAL)
        peak = recall + share * (1 - recall)
        return Memory(stability, difficulty, day, day + interval * DAY, peak)

    def retrievability(self, memory: Memory, day: date) -> float:
        """Gives the share of the peak that is left: FSRS's curve, which a plan asks for often."""
        return float((1 + self._factor * age(memory.last, day) / memory.stability) ** self._decay)

    def recall(self, memory: Memory, day: date) -> float:
        return memory.peak * self.retrievability(memory, day)

    def _card(self, memory: Memory | None, day: date) -> Card:
        if memory is None:
            return Card(card_id=0)
        # A pass long after the due date was worked out afresh, and shows no lasting memory.
        longest = ceil(_MOST_INTERVALS * self._stabilities * memory.stability)
        last = _instant(day - min(age(memory.last, day), longest) * DAY)
        return Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)


def _instant(day: date) -> datetime:
    """Gives every review the same hour, because FSRS counts whole spans of 24 hours."""
    return datetime(day.year, day.month, day.day, tzinfo=UTC)
