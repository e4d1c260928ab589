"""Learners follow the plan day by day: 60% of new problems Good, 20% Hard and 20% Again."""

from collections import Counter, namedtuple
from datetime import timedelta
from itertools import pairwise
from random import Random

import pytest

from trainer.catalog.teaching import patterns, pitfalls, topics
from trainer.practice.planning import lessons, today
from trainer.practice.planning.curve import curve
from trainer.practice.planning.progress import progress
from trainer.practice.recall import self_report
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind
from trainer.schedule.standing import Practice

Step = namedtuple("Step", "day kind problem minutes grade")
FIRST, LATER = (
    {Grade.GOOD: 6, Grade.HARD: 2, Grade.AGAIN: 2},
    {Grade.GOOD: 8, Grade.HARD: 1, Grade.AGAIN: 1},
)


@pytest.fixture
def follow(learner, clock):
    """Gives what was done, in order. Every day's reasons are checked on the way."""
    rng = Random(0)
    secrets = [
        each.title.lower() for group in (topics, patterns, pitfalls) for each in group().values()
    ]

    def follow(days):
        steps = []
        for day in range(days):
            items = [item for item in today.plan(learner).items if not item.drill]
            reasons = [item.reason for item in items]
            assert len(set(reasons)) == len(reasons)
            assert not [s for s in secrets for reason in reasons if s in reason.lower()]
            for item in items:
                odds = FIRST if item.kind is ItemKind.NEW else LATER
                (grade,) = rng.choices(list(odds), odds.values())
                if item.kind is ItemKind.LEARN:
                    grade = lessons.finish(learner, item.problem.topic)
                else:
                    recall = item.kind is ItemKind.RECALL
                    practice = Practice.RECALL if recall else Practice.ATTEMPT
                    self_report.record(learner, item.problem, practice, grade, item.minutes * 60)
                steps.append(Step(day, item.kind, item.problem, item.minutes, grade))
            clock.advance(days=1)
        return steps

    return follow


@pytest.fixture
def engineer(learner, import_csv):
    """Has done 56 of NeetCode 150 over 100 days: the early topics, and a few from later ones."""

    def engineer(target):
        listed = [p for p in learner.catalog.problems if "neetcode150" in p.lists]
        done = [*listed[:52], *map(learner.catalog.find, ("78", "70", "200", "136"))]
        results = Random(1).choices(("good", "hard", "again"), (7, 2, 1), k=56)
        days = (learner.today - timedelta(100 - n * 100 // 56) for n in range(56))
        import_csv(learner, *(f"{p.slug},{day},{r}" for p, day, r in zip(done, days, results)))
        save_settings(Settings(60, target=target, interview=learner.today + timedelta(35), mocks=0))
        return done

    return engineer


def new_problems(steps):
    return [step for step in steps if step.kind is ItemKind.NEW]


def days_to_return(step, steps, end):
    later = (s.day for s in steps if s.problem == step.problem and s.day > step.day)
    return next(later, end) - step.day


def test_an_engineer_with_five_weeks_meets_every_topic(learner, engineer, follow):
    done = engineer("neetcode150")
    forecast, expected = today.plan(learner).outlook.forecast, curve(learner).future
    steps = follow(35)
    new, minutes = new_problems(steps), sum(step.minutes for step in steps)
    met = [*done, *(step.problem for step in new)]
    assert new[0].day == 0 and new[0].problem.difficulty == "medium"
    assert len(new) >= 35
    assert len({p.topic for p in (*done, *(s.problem for s in new if s.day < 24))}) == 18
    assert sum(problem.topic == "graphs" for problem in met) >= 7
    easy = [s for s in steps if s.kind is ItemKind.REVIEW and s.problem.difficulty == "easy"]
    assert sum(step.minutes for step in easy) <= 0.08 * minutes
    assert 0.88 * 35 * 60 <= minutes <= 35 * 60
    assert max(days_to_return(s, steps, 35) for s in steps if s.grade is Grade.AGAIN) <= 5
    assert forecast.met == pytest.approx(len(met), rel=0.1)
    minor = [s for s in new if s.problem.topic in ("bit-manipulation", "math-geometry")]
    assert len(minor) <= 0.2 * len(new)
    assert expected[learner.today] == pytest.approx(progress(learner).readiness, abs=0.07)


def test_the_same_engineer_all_but_finishes_blind_75(learner, engineer, follow):
    engineer("blind75")
    forecast = today.plan(learner).outlook.forecast
    follow(35)
    assert progress(learner).seen >= 70
    assert forecast.met == pytest.approx(progress(learner).seen, rel=0.1)


@pytest.mark.parametrize("dated", [True, False])
def test_a_beginner_starts_easy_and_meets_every_topic_in_three_months(learner, follow, dated):
    interview = learner.today + timedelta(90) if dated else None
    save_settings(
        Settings(45, target="neetcode150" if dated else "all", interview=interview, mocks=0)
    )
    forecast = today.plan(learner).outlook.forecast
    steps = follow(90)
    new = new_problems(steps)
    assert {step.problem.difficulty for step in new[:8]} == {"easy"}
    assert len(new) >= 90
    assert len({step.problem.topic for step in new}) == 18
    assert sum(step.problem.difficulty == "hard" for step in new) >= 3
    harder = [step for step in new if step.problem.difficulty != "easy" and step.day < 76]
    assert sum(days_to_return(step, steps, 999) <= 14 for step in harder) >= 0.9 * len(harder)
    assert min(Counter(step.day // 10 for step in new)[n] for n in range(9)) >= 8
    assert not dated or forecast.met == pytest.approx(len(new), rel=0.1)


def test_the_backtracking_list_is_well_spaced(learner, follow):
    save_settings(Settings(target="backtracking-notes"))
    steps = follow(45)
    new = new_problems(steps)
    assert len(new) == 23 and 14 <= new[-1].day <= 30
    assert len({(s.day, s.problem.patterns[0]) for s in new}) == 23
    for first in new:
        own = [step for step in steps if step.problem == first.problem and step.grade]
        assert len(own) >= 2
        assert all(b.day - a.day >= 3 for a, b in pairwise(own) if a.grade is Grade.GOOD)
