"""Defines the kinds of practice that a day is filled with."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from trainer.schedule.plan_input import PlanCandidate
from trainer.schedule.standing import Practice

LESSON_MINUTES = 3
MOCK_MINUTES = 45


class ItemKind(StrEnum):
    """Says what sort of work an item of the plan is. A plan lists them in this order."""

    OPEN = "open"
    RECALL = "recall"
    """These add most a minute, so they come first, where a long solve cannot crowd them out."""
    MOCK = "mock"
    REVIEW = "review"
    LEARN = "learn"
    NEW = "new"
    DRILL = "drill"


class Cause(Enum):
    """Names what brought a problem into the plan, where that is more than its gain."""

    ASKED_FOR = auto()
    PITFALL = auto()
    SIBLING = auto()
    NEW_TOPIC = auto()


@dataclass(frozen=True, slots=True)
class Option:
    """Describes one way to practise a problem today, with what it costs and what it adds."""

    candidate: PlanCandidate
    kind: ItemKind
    minutes: int
    rate: float
    """The worth times chance that it adds a minute, the review after a failure included."""
    cause: Cause | None = None

    @property
    def practice(self) -> Practice:
        return Practice.RECALL if self.kind is ItemKind.RECALL else Practice.ATTEMPT


def by_rate(options: Iterable[Option]) -> list[Option]:
    """Sorts options with the best first."""
    return sorted(options, key=lambda option: -option.rate)
