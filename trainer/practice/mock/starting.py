"""Starts a mock interview, on unseen problems of the kind that interviews ask."""

from random import Random

from trainer.catalog.problem import Difficulty, Problem
from trainer.catalog.worth import worth
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import Mock, current_mock, seconds_left, sightings
from trainer.practice.learner import Learner
from trainer.practice.log.events import MOCKS, MockBegan
from trainer.practice.mock.debrief import finish_mock
from trainer.practice.overview import Overview
from trainer.practice.planning import today
from trainer.schedule.grading import TARGET_MINUTES

MIN_MINUTES, USUAL_MINUTES, MAX_MINUTES = 10, 45, 180
_NEARLY_FORGOTTEN = 0.7
_WARM_UP_BELOW, _HARD_FROM = 10, 25
"""Numbers of mediums and hards that the learner remembers."""
_SHORTEST_FOR_A_MEDIUM = 20
_EASY, _MEDIUM, _HARD = Difficulty


def start_mock(learner: Learner, minutes: int = USUAL_MINUTES) -> Mock:
    """Starts a mock interview, or gives the one under way. `opening.start` opens its problems."""
    if not MIN_MINUTES <= minutes <= MAX_MINUTES:
        raise InputError(f"A mock interview takes {MIN_MINUTES} to {MAX_MINUTES} minutes.")
    if under_way := current_mock(learner):
        if seconds_left(learner, under_way):
            return under_way
        finish_mock(learner, under_way)
    overview = Overview(learner)
    unseen, seen = _candidates(learner, overview)
    problems = _choose(overview, unseen, seen, minutes, Random(learner.now().isoformat()))
    if not problems:
        raise InputError(
            "No problem is left for an interview: each is in today's plan, open, suspended, "
            "or was seen today."
        )
    learner.log.add(MOCKS, MockBegan(tuple(p.slug for p in problems), minutes, learner.now()))
    mock = current_mock(learner)
    assert mock
    return mock


def repeats_notice(mock: Mock) -> str:
    """Says which of its problems are not new to the learner, and why they were chosen."""
    labels = ", ".join(p.label for p in mock.problems if p.slug in mock.seen_before)
    return labels and (
        "No unseen problem is left outside today's plan, so this interview takes what you have "
        f"most forgotten: {labels}."
    )


def _candidates(learner: Learner, overview: Overview) -> tuple[list[Problem], list[Problem]]:
    """Gives the problems that may be asked: those never seen, and those last seen before today."""
    planned = {item.problem for item in today.plan(learner).items}
    free = [
        problem
        for problem in overview.catalog.problems
        if not problem.link
        if not (problem in planned or overview.of(problem).open or overview.of(problem).suspended)
    ]
    with learner.log.read() as log:
        ungraded = (problem for problem in free if not overview.of(problem).memory)
        unseen = [problem for problem in ungraded if not sightings(log, problem)]
        if sum(map(_target, unseen)) >= MAX_MINUTES:  # enough, so no history need be read
            return unseen, []
        return unseen, [
            problem
            for problem in free
            if problem not in unseen
            and all(event.day < overview.today for event in sightings(log, problem))
        ]


def _choose(
    overview: Overview, unseen: list[Problem], seen: list[Problem], minutes: int, rng: Random
) -> tuple[Problem, ...]:
    """Picks a problem for each of the interview's places, and puts the easier first."""
    met = {problem.topic for problem in overview.recall}
    chosen: list[Problem] = []

    def rank(problem: Problem, wanted: Difficulty) -> tuple[bool, ...]:
        return (
            problem.difficulty != wanted,
            _target(problem) > minutes,
            problem.difficulty != _MEDIUM,
            not overview.in_target(problem),
            problem.topic not in met,
            problem.topic in {each.topic for each in chosen},
        )

    def recall(problem: Problem) -> float:
        return overview.recall.get(problem, 0)

    for wanted in _difficulties(overview, minutes):
        new = [problem for problem in unseen if problem not in chosen]
        pool = new or [p for p in seen if p not in chosen]
        if chosen:
            pool = [p for p in pool if _target(p) <= minutes and recall(p) < _NEARLY_FORGOTTEN]
        elif not new:
            pool = [p for p in pool if _target(p) <= minutes] or pool
        if not pool:
            break
        if new:
            best = min(rank(problem, wanted) for problem in pool)
            pool = [problem for problem in pool if rank(problem, wanted) == best]
            chosen += rng.choices(pool, [worth(problem) for problem in pool])
        else:
            forgotten = [p for p in pool if recall(p) < _NEARLY_FORGOTTEN]
            pool = [p for p in forgotten if p.difficulty == wanted] or pool
            chosen.append(min(pool, key=lambda p: (recall(p), -worth(p))))
        minutes -= _target(chosen[-1])
    return tuple(sorted(chosen, key=_target))


def _difficulties(overview: Overview, minutes: int) -> list[Difficulty]:
    """Fills the minutes with mediums. What is over buys a warm-up, or makes one of them hard."""
    if minutes < _SHORTEST_FOR_A_MEDIUM:
        return [_EASY]
    count, spare = divmod(minutes, TARGET_MINUTES[_MEDIUM])
    remembered = sum(
        problem.difficulty != _EASY and recall >= _NEARLY_FORGOTTEN
        for problem, recall in overview.recall.items()
    )
    places = [_MEDIUM] * max(1, count)
    if count and spare >= TARGET_MINUTES[_EASY]:
        if remembered < _WARM_UP_BELOW:
            places.append(_EASY)
        elif remembered >= _HARD_FROM and count > 1:
            places[-1] = _HARD
    return places


def _target(problem: Problem) -> int:
    return TARGET_MINUTES[problem.difficulty]
