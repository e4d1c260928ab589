"""Opens a quick recall: first the statement, and then what to compare an answer with."""

from dataclasses import dataclass

from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach
from trainer.errors import InputError
from trainer.judge.points.missed import plainly_misses_a_point
from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.attempt import review
from trainer.practice.attempt.concealment import refuse_if_concealed
from trainer.practice.attempt.statement import statement_of
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt
from trainer.practice.log.events import AttemptOutcome, ImportedFile


@dataclass(frozen=True)
class Answer:
    """Holds the idea of a problem, its best approach, and the learner's own last code."""

    idea: str
    """Markdown. An own problem may have none."""
    approach: Approach
    attempt: PastAttempt | None
    """The latest that was solved here, or imported and not rejected, if it keeps the points."""
    code: Source | ImportedFile
    """That attempt's, or else the reference."""


def question(learner: Learner, problem: Problem) -> str:
    """Gives the statement. Refuses a problem that is unseen, or is being solved."""
    refuse_if_concealed(learner, problem, "The idea")
    summary = learner.log.summaries().get(problem.slug)
    if not (summary and summary.standing):
        raise InputError("A quick recall is of a problem that you have met. Solve this one first.")
    return statement_of(problem)


def answer(learner: Learner, problem: Problem) -> Answer:
    """Reveals the answer, which is a look at the reference like any other."""
    study = review.review(learner, problem)
    approach, solved = study.best, _last_solved(learner, study)
    reference = Source(approach.source, approach.language)
    code = (solved.source or solved.files[-1]) if solved else reference
    return Answer(study.idea, approach, solved, code)


def _last_solved(learner: Learner, study: review.Review) -> PastAttempt | None:
    """Finds the last code to compare with. What was imported before a rejected one is in doubt."""
    audits = learner.log.history(study.problem.slug).audits
    trusted = True
    for attempt in study.attempts:
        trusted &= audits.get(attempt.id, Status.ACCEPTED) is Status.ACCEPTED
        if attempt.outcome is AttemptOutcome.SOLVED or (attempt.files and trusted):
            code = attempt.source or attempt.files[-1].source
            return None if code and plainly_misses_a_point(study.problem, code) else attempt
    return None
