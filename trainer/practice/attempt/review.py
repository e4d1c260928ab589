"""Opens a problem's reference once the attempt is over, and changes its grade."""

from dataclasses import dataclass
from datetime import date
from itertools import islice

from trainer.catalog.problem import Problem
from trainer.catalog.reference import Approach, Reference, load_reference
from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.observe.complexity import rank_of
from trainer.practice.attempt.concealment import refuse_if_concealed, visible_note
from trainer.practice.attempt.translation import best_approach
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt, ReplayedAttempt
from trainer.practice.log.events import AttemptOutcome, Peeked, Regraded, Undone
from trainer.practice.log.summary import Summary
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.overview import Overview
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice


@dataclass(frozen=True)
class Review:
    """Holds all that there is to study of a problem: its reference and the learner's attempts."""

    problem: Problem
    reference: Reference
    attempts: tuple[PastAttempt, ...]
    """Newest first."""
    due: date | None
    language: str
    """Of the latest attempt, or else the learner's default."""
    note: str = ""
    """The learner's own."""

    @property
    def idea(self) -> str:
        return self.reference.section("Idea")

    @property
    def best(self) -> Approach:
        """The approach to imitate, in the learner's language. The others are in Python."""
        return best_approach(self.reference, self.language)

    @property
    def approaches(self) -> tuple[Approach, ...]:
        """From the obvious to the best, but one in the learner's language before any in Python.

        Only one of a better class follows the one to imitate.
        """
        first, others = self.best, self.reference.approaches[1:]

        def tier(approach: Approach) -> int:
            if approach.too_slow or approach.misses_the_point:
                return -2
            mine, its = ([rank_of(a.time), rank_of(a.space)] for a in (approach, first))
            comparable = -1 not in (mine[0], its[0]) and (mine[0] != its[0] or -1 not in mine)
            return 0 if approach is first else 1 if comparable and mine < its else -1

        ordered = sorted([*reversed(others), first], key=tier)
        return tuple(sorted(ordered, key=lambda approach: approach.language == "python"))

    @property
    def was_stuck(self) -> bool:
        """Says whether to begin with the idea: the latest attempt, if any, was given up."""
        ended = (a for a in self.attempts if a.outcome is not AttemptOutcome.UNFINISHED)
        return all(attempt.outcome is AttemptOutcome.GAVE_UP for attempt in islice(ended, 1))

    @property
    def graded(self) -> PastAttempt | None:
        """The attempt whose grade set the next date."""
        return last_graded(self.attempts)

    @property
    def reason(self) -> str:
        """Says why the problem has that grade, and why a later attempt that day changed nothing."""
        if (graded := self.graded) is None:
            return ""
        reason = "You chose this grade." if graded.overridden else graded.reason
        latest = self.attempts[0]
        if latest.grade and latest.day == graded.day and not latest.counted:
            return f"The day's first attempt gives its grade. {reason}"
        return reason

    def traceable(self, own: Source | None) -> dict[str, str]:
        """Gives the code that See it run can show, by its title. Only Python can be traced."""
        texts = {"Your code": own.text} if own and own.language == "python" else {}
        return texts | {approach.title: approach.source for approach in self.reference.approaches}


def would_spoil(learner: Learner, problem: Problem) -> bool:
    """Says whether seeing the reference now would make the open attempt, or one today, Again."""
    summary = learner.log.summaries().get(problem.slug, Summary())
    standing = summary.standing
    practised = standing and standing.last >= learner.today and standing.practice != Practice.KNOWN
    return bool(summary.open) or not practised


def cost_of_looking(learner: Learner, problem: Problem) -> str:
    """Says what seeing the reference now would cost, if anything. Refuses a concealed one."""
    refuse_if_concealed(learner, problem, "The solution")
    costly = would_spoil(learner, problem)
    return "If you then attempt this problem today, the grade is Again." if costly else ""


def review(learner: Learner, problem: Problem) -> Review:
    """Opens the review. The look is recorded even after a grade, which may yet be undone."""
    refuse_if_concealed(learner, problem, "The solution")
    reference = load_reference(problem)
    if not learner.log.history(problem.slug).peeked_on(learner.today):
        learner.log.add(problem.slug, Peeked())
    attempts = history(learner, problem)
    used = next((a.source.language for a in attempts if a.source), learner.settings.language)
    note = visible_note(learner, problem)
    return Review(problem, reference, attempts, due(learner, problem), used, note)


def earlier_code(learner: Learner, problem: Problem) -> tuple[PastAttempt, ...]:
    """Gives the attempts to look through, at no cost. Refuses a concealed problem."""
    refuse_if_concealed(learner, problem, "Your earlier code")
    return history(learner, problem)


def history(learner: Learner, problem: Problem) -> tuple[PastAttempt, ...]:
    """Lists a problem's attempts, newest first."""
    return tuple(each.freeze() for each in reversed(learner.log.history(problem.slug).attempts))


def due(learner: Learner, problem: Problem) -> date | None:
    return Overview(learner).due(problem)


def override(learner: Learner, problem: Problem, attempt_id: str, grade: Grade) -> None:
    with learner.log.write() as log:
        log.add(problem.slug, Regraded(_ended(log, problem, attempt_id).id, grade))


def override_latest(learner: Learner, problem: Problem, grade: Grade) -> PastAttempt:
    """Changes the grade that set the next date, and gives its attempt."""
    if (latest := last_graded(history(learner, problem))) is None:
        raise InputError(f"{problem.label} has no grade to change.")
    override(learner, problem, latest.id, grade)
    return latest


def undo_grade(learner: Learner, problem: Problem, attempt_id: str) -> None:
    """Takes back an attempt's grade, as if it had not been made. Its code is kept."""
    with learner.log.write() as log:
        log.add(problem.slug, Undone(_ended(log, problem, attempt_id).ending))


def last_graded(attempts: tuple[PastAttempt, ...]) -> PastAttempt | None:
    return next((attempt for attempt in attempts if attempt.counted), None)


def _ended(log: LogTransaction, problem: Problem, attempt_id: str) -> ReplayedAttempt:
    replay = log.history(problem.slug).by_id.get(attempt_id)
    if not replay or not replay.ending:
        raise InputError("That attempt has not ended, so it has no grade to change.")
    return replay
