"""Follows the mock interview that is under way, and ends its attempts when its time is up."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta

from trainer.catalog.problem import Problem
from trainer.judge.source import Source
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.learner import Learner
from trainer.practice.log.attempts import ReplayedAttempt
from trainer.practice.log.events import (
    MOCKS,
    AskedFor,
    AttemptOutcome,
    Event,
    MockBegan,
    MockEnded,
    Opened,
    Postponed,
    Suspended,
)
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace.drafts import drafts_of

_CLOCK_SLACK_SECONDS = 300
_UNSEEING = (AskedFor, Postponed, Suspended)
"""What can be done to a problem without reading it."""


@dataclass(frozen=True)
class Mock:
    """Describes a mock interview: its problems, its clock, and which problems have ended."""

    id: str
    problems: tuple[Problem, ...]
    minutes: int
    day: date
    deadline: datetime
    solved: frozenset[str] = frozenset()
    """Slugs."""
    given_up: frozenset[str] = frozenset()
    seen_before: frozenset[str] = frozenset()

    @property
    def remaining(self) -> tuple[Problem, ...]:
        return tuple(p for p in self.problems if p.slug not in self.solved | self.given_up)


def current_mock(learner: Learner) -> Mock | None:
    """Finds the mock interview that has not had its debrief. Its time may be up."""
    with learner.log.read() as log:
        began, ended = _latest(log)
        return _mock(log, began) if began and not ended else None


def finished_mock(log: LogTransaction) -> tuple[Mock, float] | None:
    """Finds the latest mock interview, if it has had its debrief, and the seconds that it took."""
    began, ended = _latest(log)
    if not (began and ended):
        return None
    mock = _mock(log, began)
    return mock, mock.minutes * 60 - max(0.0, (mock.deadline - ended.at).total_seconds())


def sightings(log: LogTransaction, problem: Problem) -> list[Event]:
    """Gives the events which show that the learner has seen a problem, or its reference."""
    return [event for event in log.events(problem.slug) if not isinstance(event.fact, _UNSEEING)]


def _latest(log: LogTransaction) -> tuple[Event | None, Event | None]:
    """Finds the events that began and ended the latest mock interview."""
    events = log.events(MOCKS)
    began = next((e for e in reversed(events) if isinstance(e.fact, MockBegan)), None)
    return began, next((e for e in events if began and e.fact == MockEnded(began.id)), None)


def _mock(log: LogTransaction, event: Event) -> Mock:
    began = event.fact
    assert isinstance(began, MockBegan)
    problems = tuple(filter(None, map(log.catalog.get, began.problems)))
    replays = {problem.slug: attempt_in(log, problem, event.id) for problem in problems}
    solved, given_up = (
        frozenset(slug for slug, replay in replays.items() if replay and replay.outcome is outcome)
        for outcome in (AttemptOutcome.SOLVED, AttemptOutcome.GAVE_UP)
    )
    seen = frozenset(
        problem.slug
        for problem in problems
        if (first := sightings(log, problem)[:1])
        and not (isinstance(fact := first[0].fact, Opened) and fact.mock == event.id)
    )
    deadline = (began.began or event.at) + timedelta(minutes=began.minutes)
    return Mock(event.id, problems, began.minutes, event.day, deadline, solved, given_up, seen)


def running_mock(learner: Learner) -> Mock | None:
    """Finds the mock interview that has time left. If its time is up, this ends its attempts."""
    mock = current_mock(learner)
    if mock and not seconds_left(learner, mock):
        if any(_still_open(learner, problem, mock) for problem in mock.problems):
            close_attempts(learner, mock)
        return None
    return mock


def mock_with(learner: Learner, problem: Problem) -> Mock | None:
    mock = running_mock(learner)
    return mock if mock and problem in mock.problems else None


def seconds_left(learner: Learner, mock: Mock) -> float:
    """Gives the time that is left, which is none if the clock was set back before the start."""
    left, whole = (mock.deadline - learner.now()).total_seconds(), mock.minutes * 60
    return min(left, whole) if 0 < left <= whole + _CLOCK_SLACK_SECONDS else 0.0


def attempt_in(log: LogTransaction, problem: Problem, mock: str) -> ReplayedAttempt | None:
    """Finds the attempt at a problem that belongs to a mock interview."""
    attempts = log.history(problem.slug).attempts
    replays = [replay for replay in attempts if replay.mock == mock]
    return next((replay for replay in replays if replay.grade), replays[-1] if replays else None)


def _still_open(learner: Learner, problem: Problem, mock: Mock) -> bool:
    replay = learner.log.history(problem.slug).open
    return bool(replay and replay.mock == mock.id)


def close_attempts(learner: Learner, mock: Mock) -> None:
    """Grades what was begun as Again, and closes the rest without a grade."""
    with learner.log.write() as log:
        for problem in mock.problems:
            replay = log.history(problem.slug).open
            if not (replay and replay.opened and replay.mock == mock.id):
                continue
            drafts = drafts_of(log, problem.slug, replay)
            state = log.queries.open_attempt(replay.id)
            language = state.language if state else replay.opened.code.language
            code = Source(drafts.reconcile(log, language).draft.text, language)
            begun = replay.submissions or code.text not in (
                replay.opened.code.text,
                *drafts.starters(language),
            )
            outcome = AttemptOutcome.GAVE_UP if begun else AttemptOutcome.UNFINISHED
            reason = "Not solved in the mock interview."
            end_attempt(log, drafts, outcome, code, reason=reason, day=mock.day)
