"""Fits FSRS to one learner, and tests the fit on reviews that it has not seen."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import pairwise
from math import log

from trainer.schedule.grading import Grade
from trainer.schedule.memory import MemoryModel

try:
    from fsrs_rs_python import FSRS, FSRSItem, FSRSReview
except ImportError:
    HAS_OPTIMISER = False
else:
    HAS_OPTIMISER = True

MIN_REVIEWS = 300
_TRAINING_SHARE = 0.75
_MAX_HISTORY = 64
_MARGIN = 0.99
_FIRST_COPIES = 6
"""The optimiser drops as outliers all cards whose first review is like fewer than six others.
That suits thousands of flashcards, but of a hundred problems it would leave next to none."""

Grades = Sequence[tuple[date, Grade]]
"""One problem's grades, on rising days."""


class NoOptimiser(Exception):
    """The optimiser is not installed, as where it has no wheel, or it does not load."""


@dataclass(frozen=True)
class FitResult:
    """Holds fitted parameters, and their error beside that of the current ones."""

    parameters: tuple[float, ...]
    loss: float
    """Mean log loss on the latest quarter of the reviews."""
    current_loss: float

    @property
    def better(self) -> bool:
        return self.loss < _MARGIN * self.current_loss


def try_fit(histories: Sequence[Grades], current: MemoryModel) -> FitResult | None:
    """Fits on the earlier reviews and tests on the rest. Returns None while they are too few."""
    if not HAS_OPTIMISER:
        raise NoOptimiser
    days = sorted(day for history in histories for day, _ in history[1:])
    if len(days) < MIN_REVIEWS:
        return None
    split = days[int(len(days) * _TRAINING_SHARE)]
    items = []
    for history in histories:
        early = [entry for entry in history if entry[0] < split][:_MAX_HISTORY]
        gaps = [0, *((b[0] - a[0]).days for a, b in pairwise(early))]
        reviews = [FSRSReview(int(grade), gap) for (_, grade), gap in zip(early, gaps)]
        for n in range(1, len(reviews)):
            items += [(early[n][0], FSRSItem(reviews[: n + 1]))] * (_FIRST_COPIES if n == 1 else 1)
    if not items:
        return None
    # The optimiser gives more weight to the items at the end.
    items.sort(key=lambda item: item[0])
    fitted = FSRS(current.parameters).compute_parameters([item for _, item in items])
    model = MemoryModel.within_bounds(fitted)
    return FitResult(
        model.parameters, _loss(histories, model, split), _loss(histories, current, split)
    )


def _loss(histories: Sequence[Grades], model: MemoryModel, since: date) -> float:
    losses = []
    for history in histories:
        memory = None
        for day, grade in history:
            if memory and day >= since:
                recall = min(max(model.retrievability(memory, day), 1e-4), 1 - 1e-4)
                losses.append(-log(1 - recall if grade is Grade.AGAIN else recall))
            memory = model.review(memory, grade, day)
    return sum(losses) / len(losses)
