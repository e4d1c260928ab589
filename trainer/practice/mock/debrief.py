"""Finishes a mock interview, and says how it went."""

from dataclasses import dataclass, replace

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.catalog.teaching import Flashcard, Pitfall, pitfalls
from trainer.practice.attempt.fitting import fit_if_due
from trainer.practice.attempt.running_mock import (
    Mock,
    close_attempts,
    finished_mock,
    seconds_left,
    sightings,
)
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import PastAttempt, PastSubmission
from trainer.practice.log.events import MOCKS, AttemptOutcome, MockEnded, Peeked
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.mock.questions import Answer, QuestionKind, Transcript, digest
from trainer.schedule.grading import TARGET_MINUTES
from trainer.text import plural


@dataclass(frozen=True)
class Said:
    """Holds the learner's answer to a question, as the debrief gives it."""

    text: str = ""
    remark: str = ""
    """Why there is no answer, or why it cannot be taken at its word."""
    passed: bool = False


@dataclass(frozen=True)
class ModelAnswers:
    """Holds what the reference has to say to the interviewer's questions."""

    idea: str
    """In Markdown."""
    time: str
    follow_up: Flashcard | None


@dataclass(frozen=True)
class MockResult:
    """Says how one problem of a mock interview went."""

    problem: Problem
    attempt: PastAttempt | None
    """None if no code was begun."""
    said: dict[QuestionKind, Said]
    model: ModelAnswers | None
    """None where they would spoil the problem: it was not tried, or is being tried again."""
    related: Problem | None
    """A problem like it, to practise on."""

    @property
    def solved(self) -> bool:
        return bool(self.attempt and self.attempt.outcome is AttemptOutcome.SOLVED)

    @property
    def submissions(self) -> tuple[PastSubmission, ...]:
        return self.attempt.submissions if self.attempt else ()

    @property
    def last_submission(self) -> PastSubmission | None:
        return self.submissions[-1] if self.submissions else None

    @property
    def pitfalls(self) -> tuple[Pitfall, ...]:
        found = dict.fromkeys(name for each in self.submissions for name in each.pitfalls)
        return tuple(pitfalls()[name] for name in found if name in pitfalls() and self.model)

    def proven(self, pitfall: Pitfall) -> bool:
        return any(f.proven and f.pitfall == pitfall.id for s in self.submissions for f in s.found)

    @property
    def minutes_over(self) -> int:
        seconds = self.attempt.seconds if self.attempt else None
        return max(0, _minutes(seconds or 0) - TARGET_MINUTES[self.problem.difficulty])

    @property
    def time(self) -> str:
        target = TARGET_MINUTES[self.problem.difficulty]
        if not (self.attempt and self.attempt.seconds):
            return f"Not timed, as it was written off the clock. The target is {target} minutes."
        return f"{plural(_minutes(self.attempt.seconds), 'minute')} against a target of {target}"

    @property
    def first_verdict(self) -> str:
        return _verdict(self.submissions[0]) if self.submissions else "Nothing was submitted"

    @property
    def outcome(self) -> str:
        if not self.attempt:
            return "No code was begun, so it is not graded"
        if self.solved:
            return f"Solved on submission {len(self.submissions)}"
        if (count := len(self.submissions)) > 1:
            return f"Not solved. Submission {count}: {_verdict(self.submissions[-1]).lower()}"
        return "Not solved"

    @property
    def withheld(self) -> str:
        """Says why there are no model answers."""
        if self.model:
            return ""
        return "The reference stays hidden, so that you can still solve this problem by yourself."


@dataclass(frozen=True)
class Debrief:
    """Says how a whole mock interview went."""

    minutes: int
    used_seconds: float
    summary: str
    results: tuple[MockResult, ...]
    notice: str = ""
    """That the schedule was fitted to the learner, if it was."""


def finish_mock(learner: Learner, mock: Mock) -> Debrief:
    """Ends the interview and its open attempts."""
    used = mock.minutes * 60 - seconds_left(learner, mock)
    close_attempts(learner, mock)
    with learner.log.write() as log:
        log.add(MOCKS, MockEnded(mock.id))
        debrief = _debrief(log, mock, used)
        for result in debrief.results:
            if result.model and not result.attempt:  # it has no grade, and is now given away
                log.add(result.problem.slug, Peeked())
    return replace(debrief, notice=fit_if_due(learner) or "")


def last_debrief(learner: Learner) -> Debrief | None:
    """Gives the debrief of the latest interview again, if that is finished."""
    with learner.log.read() as log:
        return _debrief(log, *found) if (found := finished_mock(log)) else None


def _debrief(log: LogTransaction, mock: Mock, used: float) -> Debrief:
    results = tuple(_result(log, mock, problem) for problem in mock.problems)
    solved = sum(result.solved for result in results)
    summary = (
        f"You solved {solved} of {plural(len(results), 'problem')} "
        f"in {_minutes(used)} of {mock.minutes} minutes."
    )
    if late := sum(result.solved and len(result.submissions) > 1 for result in results):
        summary += f" In {late}, the first submission failed."
    return Debrief(mock.minutes, used, summary, results)


def _result(log: LogTransaction, mock: Mock, problem: Problem) -> MockResult:
    transcript = Transcript(log, mock, problem)
    replay, code = transcript.attempt, transcript.submitted
    begun = replay and replay.outcome is not AttemptOutcome.UNFINISHED
    attempt = replay.freeze() if replay and begun else None
    said = {kind: _said(transcript.answer(kind)) for kind in QuestionKind}
    if code and (answer := transcript.answer(QuestionKind.WRITTEN, digest(code))):
        said[QuestionKind.WRITTEN] = _said(answer)
    elif said[QuestionKind.WRITTEN].text:
        other = "said of other code than the last submission" if code else "never submitted"
        said[QuestionKind.WRITTEN] = replace(said[QuestionKind.WRITTEN], remark=other)
    if not (attempt or said[QuestionKind.APPROACH].text) or log.history(problem.slug).open:
        return MockResult(problem, attempt, said, None, None)
    reference = load_reference(problem)
    idea = reference.section("Idea")
    model = ModelAnswers(idea, reference.approaches[0].time, transcript.follow_up)
    return MockResult(problem, attempt, said, model, _related(log, mock, problem))


def _said(answer: Answer | None) -> Said:
    if answer is None:
        return Said(remark="Not answered")
    if not answer.text:
        return Said(remark="Passed over", passed=True) if answer.given else _said(None)
    return Said(answer.text, "" if answer.given else "still being typed at the end")


def _related(log: LogTransaction, mock: Mock, problem: Problem) -> Problem | None:
    """Finds a problem of the same main pattern: an unseen one if it can, and of the same level."""
    alike = [
        other
        for other in log.catalog.problems
        if other not in mock.problems
        and set(problem.patterns[:1]) & set(other.patterns)
        and not log.history(other.slug).open
    ]
    return min(
        alike,
        key=lambda other: (
            bool(sightings(log, other)),
            other.difficulty != problem.difficulty,
            other.slug not in problem.related,
        ),
        default=None,
    )


def _verdict(submission: PastSubmission) -> str:
    if submission.passed == submission.total or not submission.total:
        return submission.status.label
    return f"{submission.status.label}, after {submission.passed:,} of {submission.total:,} cases"


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))
