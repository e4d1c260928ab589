"""Fits the schedule to the learner's own log, when there is enough of it."""

from trainer.paths import cache_dir
from trainer.practice.learner import Learner
from trainer.practice.log.events import FITS, Fitted
from trainer.schedule.fitting import MIN_REVIEWS, NoOptimiser, try_fit

_GROWTH = 1.25
"""A new fit is tried each time that the log has grown by this much."""


def fit_if_due(learner: Learner) -> str | None:
    """Refits the schedule if the log has grown enough, and returns what to tell the learner."""
    summaries = learner.log.summaries()
    slugs = [p.slug for p in learner.catalog.problems if p.slug in summaries]
    reviews = sum(summaries[slug].reviews for slug in slugs)
    with learner.log.read() as log:
        tried = max((fit.reviews for fit in log.fits()), default=0)
        current = log.model()
    if reviews < max(MIN_REVIEWS, tried * _GROWTH):
        return None
    try:
        trial = try_fit([learner.log.history(slug).attempt_grades for slug in slugs], current)
    except NoOptimiser:
        return _say_once_what_is_missing(reviews)
    if trial is None or not trial.better:
        learner.log.add(FITS, Fitted(reviews, ()))
        return None
    learner.log.add(FITS, Fitted(reviews, trial.parameters))
    return (
        f"The schedule is now fitted to your {reviews:,} reviews: it predicts the latest ones "
        f"with {1 - trial.loss / trial.current_loss:.0%} less error."
    )


def _say_once_what_is_missing(reviews: int) -> str | None:
    """Gives the notice that the optimiser is missing, the first time only.

    Leaves the log alone, so that the fit is still due wherever the optimiser is installed.
    """
    told = cache_dir() / "told-of-no-optimiser"
    try:
        told.parent.mkdir(parents=True, exist_ok=True)
        told.touch(exist_ok=False)
    except OSError:  # told already, or it could not be remembered
        return None
    return (
        f"Your {reviews:,} reviews are enough to fit the schedule to you, but that needs the "
        "package fsrs-rs-python, which is missing here. The schedule goes on as it is. To add the "
        'package, install the trainer again as ".[fit]"; that may need a Rust compiler.'
    )
