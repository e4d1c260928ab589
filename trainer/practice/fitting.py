"""Fits the schedule to the learner's own log, when there is enough of it."""

from trainer.practice.learner import Learner
from trainer.practice.log.events import FITS, Fitted
from trainer.schedule.fitting import MIN_REVIEWS, try_fit

_GROWTH = 1.25
"""A new fit is tried each time that the log has grown by this much."""


def fit_if_due(learner: Learner) -> str | None:
    """A sentence to show, if the schedule was refitted."""
    summaries = learner.journal.summaries()
    slugs = [p.slug for p in learner.catalog.problems if p.slug in summaries]
    reviews = sum(summaries[slug].reviews for slug in slugs)
    with learner.journal.read() as page:
        tried = max((fit.reviews for fit in page.fits()), default=0)
        current = page.model()
    if reviews < max(MIN_REVIEWS, tried * _GROWTH):
        return None
    trial = try_fit([learner.journal.history(slug).grades for slug in slugs], current)
    if trial is None or not trial.better:
        learner.journal.add(FITS, Fitted(reviews, ()))
        return None
    learner.journal.add(FITS, Fitted(reviews, trial.parameters))
    return (
        f"The schedule is now fitted to your {reviews:,} reviews: it predicts the latest ones "
        f"with {1 - trial.loss / trial.current_loss:.0%} less error."
    )
