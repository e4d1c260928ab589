"""Starts a mock interview, on problems that are not fresh in mind."""

from datetime import timedelta
from random import Random

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice.attempt.running_mock import Mock, current_mock, seconds_left
from trainer.practice.learner import Learner
from trainer.practice.log.events import MOCKS, MockBegan, Opened, Peeked
from trainer.practice.mock.debrief import finish_mock
from trainer.practice.overview import Overview
from trainer.schedule.grading import TARGET_MINUTES

MIN_MINUTES, USUAL_MINUTES, MAX_MINUTES = 10, 45, 180
_NEARLY_FORGOTTEN = 0.7
_MEDIUM = TARGET_MINUTES["medium"]


def start_mock(learner: Learner, minutes: int = USUAL_MINUTES) -> Mock:
    """Starts a mock interview, or gives the one under way. `opening.start` opens its problems."""
    if not MIN_MINUTES <= minutes <= MAX_MINUTES:
        raise InputError(f"A mock interview takes {MIN_MINUTES} to {MAX_MINUTES} minutes.")
    if under_way := current_mock(learner):
        if seconds_left(learner, under_way):
            return under_way
        finish_mock(learner, under_way)
    with learner.log.read() as log:
        seen = {event.subject for event in log.during(log.today, log.today, (Opened, Peeked))}
    problems = _choose(Overview(learner), seen, minutes, Random(learner.now().isoformat()))
    if not problems:
        raise InputError("Every problem of your list is too fresh in your mind for an interview.")
    began = learner.now()
    event = learner.log.add(MOCKS, MockBegan(tuple(p.slug for p in problems), minutes, began))
    return Mock(event.id, problems, minutes, learner.today, began + timedelta(minutes=minutes))


def _choose(
    overview: Overview, seen_today: set[str], minutes: int, rng: Random
) -> tuple[Problem, ...]:
    """Picks problems that fill the minutes, easier first, preferring met topics and none twice."""
    met = {problem.topic for problem in overview.recall}
    pool = [
        problem
        for problem in overview.catalog.problems
        if overview.in_target(problem)
        and problem.slug not in seen_today
        and not (overview.of(problem).open or overview.of(problem).suspended)
        and overview.recall.get(problem, 0) < _NEARLY_FORGOTTEN
        and ((memory := overview.of(problem).memory) is None or memory.due <= overview.today)
    ]
    rng.shuffle(pool)
    chosen: list[Problem] = []
    while fitting := [p for p in pool if p not in chosen and _target(p) <= minutes]:
        taken = {problem.topic for problem in chosen}
        chosen.append(
            min(fitting, key=lambda p: (p.topic in taken, p.topic not in met, _target(p) < _MEDIUM))
        )
        minutes -= _target(chosen[-1])
    return tuple(sorted(chosen or sorted(pool, key=_target)[:1], key=_target))


def _target(problem: Problem) -> int:
    return TARGET_MINUTES[problem.difficulty]
