from dataclasses import replace
from datetime import date, timedelta
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from trainer.schedule.forecast import forecast
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind
from trainer.schedule.memory import MemoryModel
from trainer.schedule.plan import one_more, plan_day
from trainer.schedule.plan_input import PlanCandidate, PlanInput
from trainer.schedule.readiness import Readiness
from trainer.schedule.reasons import reasons
from trainer.schedule.standing import Practice, graded

TODAY = date(2027, 1, 4)
MODEL = MemoryModel()
AGAIN, HARD, GOOD = Grade.AGAIN, Grade.HARD, Grade.GOOD


def new(slug, topic="a", minutes=20, difficulty="medium", worth=1.0, **more):
    return PlanCandidate(slug, topic, difficulty, worth, minutes, max(3, minutes // 2), **more)


def seen(slug, *grades, **more):
    """Each grade is (days ago, grade), or (days ago, grade, practice)."""
    standing = None
    for days_ago, grade, *practice in grades:
        day = TODAY - timedelta(days_ago)
        standing = graded(standing, *practice or [Practice.ATTEMPT], grade, day, MODEL)
    return new(slug, standing=standing, **more)


def plan_input(*candidates, minutes=45, prerequisites=None, days=None, **more):
    interview = None if days is None else TODAY + timedelta(days)
    return PlanInput(
        TODAY, minutes, candidates, prerequisites or {}, MODEL, interview=interview, **more
    )


def planned(*candidates, **more):
    picks = plan_day(plan_input(*candidates, **more)).picks
    return [f"{pick.kind} {pick.candidate.slug}" for pick in picks]


@st.composite
def situations(draw):
    candidates = []
    for n in range(draw(st.integers(0, 30))):
        more = {
            "topic": draw(st.sampled_from("abc")),
            "patterns": tuple(draw(st.lists(st.sampled_from("xyz"), max_size=2, unique=True))),
            "difficulty": draw(st.sampled_from(["easy", "medium", "hard"])),
            "worth": draw(st.sampled_from([0.2, 1.0, 1.5])),
            "minutes": draw(st.integers(3, 60)),
            "suspended": draw(st.integers(0, 7)) == 0,
            "in_target": draw(st.integers(0, 7)) > 0,
            "has_recurring_pitfall": draw(st.integers(0, 7)) == 0,
            "after": tuple(f"p{k}" for k in range(n) if k == n - 3),
        }
        ages = sorted(draw(st.sets(st.integers(0, 90), max_size=2)), reverse=True)
        grades = [
            (age, draw(st.sampled_from(Grade)), draw(st.sampled_from(Practice))) for age in ages
        ]
        candidates.append(seen(f"p{n}", *grades, **more))
    return plan_input(
        *candidates,
        minutes=draw(st.integers(5, 120)),
        spent=draw(st.sampled_from([0, 0, 20])),
        prerequisites={"b": ["a"], "c": ["b"]},
        days=draw(st.none() | st.integers(0, 60)),
        most_new=draw(st.none() | st.integers(0, 2)),
        lessons=frozenset("ab"),
        mock_due=draw(st.booleans()),
    )


@given(situations())
def test_any_plan_fits_the_minutes_and_holds_only_what_may_be_practised(state):
    day = plan_day(state)
    problems = [pick for pick in day.picks if pick.kind is not ItemKind.LEARN]
    assert all(pick.minutes > 0 and state.available(pick.candidate) for pick in day.picks)
    minutes = day.mock_minutes + sum(pick.minutes for pick in day.picks)
    left = max(0, state.minutes - state.spent)
    assert minutes <= left if state.interview == TODAY else minutes + day.spare_minutes == left
    assert len({pick.candidate for pick in problems}) == len(problems)
    assert all((pick.kind is ItemKind.NEW) == (not pick.candidate.standing) for pick in problems)
    if state.most_new is not None:
        assert sum(pick.kind is ItemKind.NEW for pick in problems) <= state.most_new
    for pick in problems:
        assert not (pick.kind is ItemKind.RECALL and pick.candidate.standing.failed)
    extra = one_more(state)
    assert extra is None or extra.candidate not in {pick.candidate for pick in problems}


@given(situations())
def test_reasons_are_short_and_differ(state):
    given = reasons(state, plan_day(state).picks)
    assert len(set(given)) == len(given)
    assert all(0 < len(reason) <= 28 for reason in given)


@given(situations(), st.integers(0, 60))
def test_a_forecast_stays_within_the_list_and_grows_with_the_days(state, days):
    sooner, later = (
        forecast(replace(state, interview=TODAY + timedelta(n)), state.listed)
        for n in (days, days + 10)
    )
    assert sooner.seen <= sooner.met <= later.met <= later.of == len(state.listed)


def test_what_went_well_is_recalled_and_what_went_wrong_is_solved_again():
    problems = [seen(name, (7, grade)) for name, grade in (("ok", GOOD), ("hard", HARD))]
    problems += [seen("key", (7, GOOD), key=True), seen("easy", (7, HARD), difficulty="easy")]
    missed = seen("missed", (9, GOOD), (1, AGAIN, Practice.RECALL))
    assert sorted(planned(*problems, missed, minutes=35)) == [
        *("recall easy", "recall ok", "review hard", "review key", "review missed")
    ]


def test_a_backlog_does_not_keep_out_a_new_problem():
    backlog = [seen(f"p{n}", (40, AGAIN if n % 2 else GOOD)) for n in range(60)]
    day = plan_day(plan_input(new("fresh"), *backlog))
    assert "fresh" in [pick.candidate.slug for pick in day.picks]
    assert day.waiting == 61 - len(day.picks)


def test_a_failure_waits_at_most_two_days_for_a_new_problem():
    for days_ago, first in ((2, "new fresh"), (3, "review failed")):
        failed = seen("failed", (days_ago, AGAIN), minutes=40)
        assert planned(new("fresh"), failed, minutes=32) == [first]


def test_a_failure_comes_back_after_days_away_even_from_outside_the_list():
    failed = seen("failed", (22, AGAIN), in_target=False)
    assert planned(new("fresh"), failed, minutes=32, days=30)[0] == "review failed"


def test_worth_decides_between_new_problems():
    assert planned(new("rare", worth=0.3), new("common", "b"), minutes=20, days=9) == ["new common"]


def test_topics_are_mixed():
    problems = seen("a0", (1, GOOD)), seen("b0", (1, GOOD), topic="b")
    assert planned(*problems, new("a1"), new("a2"), new("b1", "b")) == ["new a1", "new b1"]


def test_a_pattern_gets_one_new_medium_a_day():
    assert planned(new("a1", patterns=("x",)), new("a2", patterns=("x",))) == ["new a1"]


def test_a_lesson_comes_once_before_its_topics_first_problem():
    more = {"lessons": frozenset("ab"), "minutes": 70}
    problems = new("a1"), new("a2"), seen("b0", (1, GOOD), topic="b"), new("b1", "b")
    day = planned(*problems, **more)
    assert sorted(day) == ["learn a1", "new a1", "new a2", "new b1"]
    assert day.index("learn a1") + 1 == day.index("new a1")


def test_a_sibling_stands_in_for_a_review_and_its_success_counts_for_both():
    old, sibling = (
        seen("old", (30, GOOD), (24, GOOD), patterns=("x",)),
        new("sibling", patterns=("x",)),
    )
    state = plan_input(old, sibling)
    assert planned(old, sibling) == ["new sibling"]
    forgotten = seen("old", (30, GOOD), patterns=("x",))
    assert planned(forgotten, sibling, minutes=22) == ["recall old", "new sibling"]
    for grade, due in ((GOOD, False), (AGAIN, True)):
        after = state.with_grades({"sibling": (Practice.ATTEMPT, grade)})
        assert after.due(after.candidates[0]) == due


def test_a_beginner_follows_the_prerequisites_and_the_skilled_or_hurried_do_not():
    order, first, later = {"b": ["a"]}, new("a1", worth=0.2), new("b1", "b", worth=1.5)
    more = {"prerequisites": order, "minutes": 32}
    solved = [seen(f"c{n}", (1, GOOD), topic="c") for n in range(15)]
    assert planned(first, later, **more) == ["new a1"]
    assert planned(first, later, *solved, **more) == ["new b1"]
    assert planned(first, later, days=10, **more) == ["new b1"]


def test_a_prerequisite_outside_the_list_suspended_or_put_off_never_blocks():
    tomorrow = TODAY + timedelta(1)
    for more in ({"in_target": False}, {"suspended": True}, {"not_before": tomorrow}):
        second = new("b1", "b", after=("a1",))
        assert planned(new("a1", **more), second, prerequisites={"b": ["a"]}) == ["new b1"]


def test_a_recurring_pitfall_brings_its_problem_in_despite_a_backlog():
    backlog = [seen(f"p{n}", (2, AGAIN)) for n in range(30)]
    risky = new("risky", worth=0.2, has_recurring_pitfall=True)
    assert "new risky" in planned(new("other"), risky, *backlog)


def test_a_day_too_short_for_any_problem_still_gets_one():
    (pick,) = plan_day(plan_input(new("long", minutes=25), minutes=10)).picks
    assert pick.minutes == 10


def test_a_day_off_is_empty_but_one_more_still_works():
    state = plan_input(seen("due", (10, GOOD)), days_off=frozenset({TODAY.weekday()}))
    assert not plan_day(state).picks
    assert one_more(state).candidate.slug == "due"


def test_the_eve_of_an_interview_refreshes_what_is_not_due_yet():
    known = [seen(f"k{n}", (10, Grade.EASY)) for n in range(10)]
    assert planned(new("fresh"), *known, minutes=20) == ["new fresh"]
    assert planned(new("fresh"), *known, minutes=20, days=1) == [f"recall k{n}" for n in range(10)]


def test_what_went_wrong_is_due_before_the_interview():
    standing = seen("p", (90, GOOD), (70, GOOD), (40, GOOD), (0, HARD)).standing
    assert standing.due(None) > TODAY + timedelta(30)
    assert standing.due(TODAY + timedelta(8)) == TODAY + timedelta(4)


def test_the_forecast_promises_no_more_than_the_minutes_and_the_cap_allow():
    state = plan_input(*(new(f"p{n}") for n in range(150)), days=42)
    soon = forecast(state, state.listed)
    assert 42 <= soon.met < 42 * 45 / 20 and not soon.fits
    assert forecast(replace(state, days_off=frozenset({5, 6})), state.listed).met < soon.met
    assert forecast(replace(state, most_new=1), state.listed).met == 41  # none on the eve
    assert forecast(replace(state, interview=date(2999, 1, 1)), state.listed).fits


def cold(*solved, days_later=0):
    unseen = new("unseen", patterns=("x",))
    return Readiness(solved, MODEL, TODAY + timedelta(days_later)).cold(unseen)


def test_skill_grows_less_each_time_and_fades_slowly():
    solved = [seen(f"p{n}", (1, GOOD, Practice.KNOWN), patterns=("x",)) for n in range(9)]
    chances = [cold(*solved[:count]) for count in (0, 3, 6, 9)]
    steps = [after - before for before, after in pairwise(chances)]
    assert steps == sorted(steps, reverse=True) and steps[-1] > 0
    assert 0.9 * chances[1] < cold(*solved[:3], days_later=30) < chances[1]


def test_a_solve_at_first_sight_teaches_most_and_solving_it_again_adds_nothing():
    first, later, twice, failed = (
        cold(seen("p", *grades, patterns=("x",)))
        for grades in ([(1, GOOD)], [(2, AGAIN), (1, GOOD)], [(2, GOOD), (1, GOOD)], [(1, AGAIN)])
    )
    assert failed < cold() < later < first == pytest.approx(twice)


def test_readiness_is_the_mean_chance_by_worth_with_unseen_problems_counted():
    known, unseen = seen("known", (0, GOOD), worth=0.5), new("unseen", "b", worth=1.5)
    readiness = Readiness([known, unseen], MODEL, TODAY)
    assert readiness.of([known, unseen]) == pytest.approx(0.25 + 0.75 * readiness.cold(unseen))
