"""A mock interview: problems that are not fresh in mind, against a clock that does not pause."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from random import Random

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import Pitfall, pitfalls
from trainer.errors import InputError
from trainer.judge.source import Source
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.learner import Learner
from trainer.practice.log.events import MOCKS, AttemptOutcome, MockBegan, MockEnded
from trainer.practice.log.history import PastAttempt, ReplayedAttempt
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.overview import Overview
from trainer.practice.workspace.drafts import drafts_of
from trainer.practice.workspace.languages import starter
from trainer.schedule.grading import TARGET_MINUTES
from trainer.text import plural

MIN_MINUTES, MAX_MINUTES = 10, 180
_NEARLY_FORGOTTEN = 0.7
_CLOCK_SLACK_SECONDS = 300


@dataclass(frozen=True)
class Mock:
    id: str
    problems: tuple[Problem, ...]
    minutes: int
    day: date
    deadline: datetime
    solved: frozenset[str] = frozenset()
    """Slugs."""
    given_up: frozenset[str] = frozenset()

    @property
    def remaining(self) -> tuple[Problem, ...]:
        return tuple(p for p in self.problems if p.slug not in self.solved | self.given_up)


@dataclass(frozen=True)
class MockResult:
    problem: Problem
    solved: bool
    attempt: PastAttempt | None
    pitfalls: tuple[Pitfall, ...]
    comment: str


@dataclass(frozen=True)
class Debrief:
    minutes: int
    used_seconds: float
    summary: str
    results: tuple[MockResult, ...]


def start_mock(learner: Learner, minutes: int = 45) -> Mock:
    """Gives the one under way, if there is one. Open its problems with `attempts.start`."""
    if not MIN_MINUTES <= minutes <= MAX_MINUTES:
        raise InputError(f"A mock interview takes {MIN_MINUTES} to {MAX_MINUTES} minutes.")
    if under_way := current_mock(learner):
        if seconds_left(learner, under_way):
            return under_way
        finish_mock(learner, under_way)
    problems = _choose(Overview(learner), minutes, Random(learner.now().isoformat()))
    if not problems:
        raise InputError("Every problem of your list is too fresh in your mind for an interview.")
    began = learner.now()
    event = learner.log.add(MOCKS, MockBegan(tuple(p.slug for p in problems), minutes, began))
    return Mock(event.id, problems, minutes, learner.today, began + timedelta(minutes=minutes))


def current_mock(learner: Learner) -> Mock | None:
    """The one that has not had its debrief. Its time may be up."""
    with learner.log.read() as log:
        events = log.events(MOCKS)
        ended = {event.fact.mock for event in events if isinstance(event.fact, MockEnded)}
        event = next((e for e in reversed(events) if isinstance(e.fact, MockBegan)), None)
        if not event or event.id in ended or not isinstance(began := event.fact, MockBegan):
            return None
        problems = tuple(filter(None, map(learner.catalog.get, began.problems)))
        replays = {problem.slug: _replay(log, problem, event.id) for problem in problems}
    solved, given_up = (
        frozenset(slug for slug, replay in replays.items() if replay and replay.outcome is outcome)
        for outcome in (AttemptOutcome.SOLVED, AttemptOutcome.GAVE_UP)
    )
    deadline = (began.began or event.at) + timedelta(minutes=began.minutes)
    return Mock(event.id, problems, began.minutes, event.day, deadline, solved, given_up)


def running_mock(learner: Learner) -> Mock | None:
    """The one that has time left. The attempts of one that has none are ended here."""
    mock = current_mock(learner)
    if mock and not seconds_left(learner, mock):
        if any(_still_open(learner, problem, mock) for problem in mock.problems):
            _close_attempts(learner, mock)
        return None
    return mock


def mock_with(learner: Learner, problem: Problem) -> Mock | None:
    mock = running_mock(learner)
    return mock if mock and problem in mock.problems else None


def seconds_left(learner: Learner, mock: Mock) -> float:
    """None are left of one that the clock says has not begun: it has been set back."""
    left, whole = (mock.deadline - learner.now()).total_seconds(), mock.minutes * 60
    return min(left, whole) if 0 < left <= whole + _CLOCK_SLACK_SECONDS else 0.0


def finish_mock(learner: Learner, mock: Mock) -> Debrief:
    """A problem that was begun and not solved is graded Again; an untouched one is not graded."""
    used = mock.minutes * 60 - seconds_left(learner, mock)
    _close_attempts(learner, mock)
    with learner.log.write() as log:
        log.add(MOCKS, MockEnded(mock.id))
        results = tuple(_result(p, _replay(log, p, mock.id)) for p in mock.problems)
    solved = sum(result.solved for result in results)
    summary = (
        f"You solved {solved} of {plural(len(results), 'problem')} "
        f"in {_minutes(used)} of {mock.minutes} minutes."
    )
    return Debrief(mock.minutes, used, summary, results)


def _choose(overview: Overview, minutes: int, rng: Random) -> tuple[Problem, ...]:
    """Topics that the learner has met come first, no topic twice, and the easier problem leads."""
    met = {problem.topic for problem in overview.recall}
    pool = [
        problem
        for problem in overview.catalog.problems
        if overview.in_target(problem)
        and not (overview.of(problem).open or overview.of(problem).suspended)
        and overview.recall.get(problem, 0) < _NEARLY_FORGOTTEN
        and ((memory := overview.of(problem).memory) is None or memory.due <= overview.today)
    ]
    rng.shuffle(pool)
    chosen: list[Problem] = []
    while fitting := [p for p in pool if p not in chosen and _target(p) <= minutes]:
        taken = {problem.topic for problem in chosen}
        chosen.append(
            min(fitting, key=lambda p: (p.topic in taken, p.topic not in met, _target(p) < 25))
        )
        minutes -= _target(chosen[-1])
    return tuple(sorted(chosen or sorted(pool, key=_target)[:1], key=_target))


def _minutes(seconds: float) -> int:
    return max(1, round(seconds / 60))


def _target(problem: Problem) -> int:
    return TARGET_MINUTES[problem.difficulty]


def _replay(log: LogTransaction, problem: Problem, mock: str) -> ReplayedAttempt | None:
    attempts = log.history(problem.slug).attempts
    replays = [replay for replay in attempts if replay.opened and replay.opened.mock == mock]
    return next((replay for replay in replays if replay.grade), replays[-1] if replays else None)


def _still_open(learner: Learner, problem: Problem, mock: Mock) -> bool:
    replay = learner.log.history(problem.slug).open
    return bool(replay and replay.opened and replay.opened.mock == mock.id)


def _close_attempts(learner: Learner, mock: Mock) -> None:
    with learner.log.write() as log:
        for problem in mock.problems:
            replay = log.history(problem.slug).open
            if not (replay and replay.opened and replay.opened.mock == mock.id):
                continue
            drafts, state = (
                drafts_of(log, problem.slug, replay),
                log.queries.open_attempt(replay.id),
            )
            language = state.language if state else replay.opened.code.language
            code = Source(drafts.reconcile(log, language).draft.text, language)
            begun = replay.submissions or code.text != starter(problem, language)
            outcome = AttemptOutcome.GAVE_UP if begun else AttemptOutcome.UNFINISHED
            reason = "Not solved in the mock interview."
            end_attempt(log, drafts, outcome, code, reason=reason, day=mock.day)


def _result(problem: Problem, replay: ReplayedAttempt | None) -> MockResult:
    if replay is None or replay.outcome is AttemptOutcome.UNFINISHED:
        return MockResult(problem, False, None, (), "Not begun, so not graded.")
    solved, submissions = replay.outcome is AttemptOutcome.SOLVED, list(replay.submissions.values())
    found = dict.fromkeys(name for each in submissions for name in each.pitfalls)
    if solved:
        comment = f"Solved on submission {len(submissions)}"
        if replay.seconds:
            taken = plural(_minutes(replay.seconds), "minute")
            comment += f", in {taken} against a target of {_target(problem)}"
    elif submissions:
        last = submissions[-1]
        comment = f"Not solved. The last submission: {last.status.label.lower()}"
        comment += f", after passing {last.passed} of {last.total} cases"
    else:
        comment = "Not solved, and nothing was submitted"
    known = tuple(pitfalls()[name] for name in found if name in pitfalls())
    return MockResult(problem, solved, replay.freeze(), known, f"{comment}.")
