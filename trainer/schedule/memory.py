"""Predicts how well something is remembered and when to see it next, with FSRS by study day."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime
from zlib import crc32

from fsrs import Card, Rating, Scheduler, State
from fsrs.scheduler import LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS

from trainer.schedule.days import DAY
from trainer.schedule.grading import Grade

RETENTION = 0.85
"""Below the 0.9 of flashcards, because a review costs minutes and not seconds."""
MAX_INTERVAL = 180
_SPREAD = 0.12


@dataclass(frozen=True)
class Memory:
    """Holds FSRS's state for one problem or drill, and the days of its last and next review."""

    stability: float
    difficulty: float
    last: date
    due: date


class MemoryModel:
    """Schedules reviews and predicts recall, with one set of FSRS parameters."""

    def __init__(self, parameters: Sequence[float] = ()) -> None:
        """Takes FSRS's defaults if given none. Raises ValueError for any that it does not allow."""
        self._fsrs = Scheduler(
            parameters or Scheduler().parameters,
            desired_retention=RETENTION,
            learning_steps=(),
            relearning_steps=(),
            maximum_interval=MAX_INTERVAL,
            enable_fuzzing=False,
        )
        self.parameters = tuple(self._fsrs.parameters)

    @staticmethod
    def within_bounds(parameters: Sequence[float]) -> "MemoryModel":
        """Makes a model of the optimiser's 32-bit numbers, which can be just out of bounds."""
        bounded = zip(parameters, LOWER_BOUNDS_PARAMETERS, UPPER_BOUNDS_PARAMETERS)
        return MemoryModel([min(max(value, low), high) for value, low, high in bounded])

    def review(self, memory: Memory | None, grade: Grade, day: date, key: str = "") -> Memory:
        """Gives the memory after a grade.

        `key` seeds a small spread, so that what is learnt together does not return together.
        """
        card, _ = self._fsrs.review_card(_card(memory), Rating(grade), _instant(day))
        assert card.stability is not None and card.difficulty is not None
        spread = _SPREAD * (crc32(f"{key} {day}".encode()) / 2**31 - 1) if key else 0
        interval = round((card.due.date() - day).days * (1 + spread))
        # A failure is retried at once, however well the problem was known before.
        interval = 1 if grade is Grade.AGAIN else min(interval, MAX_INTERVAL)
        return Memory(card.stability, card.difficulty, day, day + interval * DAY)

    def recall(self, memory: Memory, day: date) -> float:
        return self._fsrs.get_card_retrievability(_card(memory), _instant(day))

    def gain(self, memory: Memory | None, today: date, horizon: date, chance: float) -> float:
        """Gives the recall at `horizon` that practising today adds, at this chance of success."""
        passed = self.recall(self.review(memory, Grade.GOOD, today), horizon)
        failed = self.recall(self.review(memory, Grade.AGAIN, today), horizon)
        before = self.recall(memory, horizon) if memory else 0.0
        # A failed review reveals forgetting and does not cause it, so it never counts as a loss.
        return chance * (passed - before) + (1 - chance) * max(0.0, failed - chance * before)


def _instant(day: date) -> datetime:
    """Gives every review the same hour, because FSRS counts whole spans of 24 hours."""
    return datetime(day.year, day.month, day.day, tzinfo=UTC)


def _card(memory: Memory | None) -> Card:
    if memory is None:
        return Card(card_id=0)
    last = _instant(memory.last)
    return Card(0, State.Review, None, memory.stability, memory.difficulty, last, last)
