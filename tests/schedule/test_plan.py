from dataclasses import replace
from datetime import date, timedelta

from hypothesis import given
from hypothesis import strategies as st

from trainer.schedule.forecast import forecast
from trainer.schedule.grading import Grade
from trainer.schedule.memory import MemoryModel
from trainer.schedule.plan import ItemKind, one_more, plan_day
from trainer.schedule.plan_input import PlanCandidate, PlanInput

TODAY = date(2027, 1, 4)
MODEL = MemoryModel()


def new(slug, topic="a", minutes=15, **more):
    return PlanCandidate(slug, topic, minutes, review_minutes=10, **more)


def seen(slug, days_ago, topic="a", minutes=10, grade=Grade.GOOD, **more):
    memory = MODEL.review(None, grade, TODAY - timedelta(days_ago))
    return PlanCandidate(slug, topic, minutes, minutes, memory, **more)


def plan_input(*candidates, minutes=45, prerequisites=None, **more):
    return PlanInput(TODAY, minutes, candidates, prerequisites or {}, MODEL, **more)


def planned(*candidates, **more):
    return [pick.slug for pick in plan_day(plan_input(*candidates, **more)).picks]


@st.composite
def situations(draw):
    candidates = []
    for n in range(draw(st.integers(0, 25))):
        more = {
            "topic": draw(st.sampled_from("abc")),
            "minutes": draw(st.integers(3, 60)),
            "suspended": draw(st.integers(0, 7)) == 0,
            "in_target": draw(st.integers(0, 7)) > 0,
            "has_recurring_pitfall": draw(st.booleans()),
            "after": tuple(f"p{k}" for k in range(n) if k == n - 3),
        }
        days_ago = draw(st.none() | st.integers(0, 90))
        candidates.append(
            new(f"p{n}", **more) if days_ago is None else seen(f"p{n}", days_ago, **more)
        )
    return plan_input(
        *candidates,
        minutes=draw(st.integers(5, 120)),
        spent=draw(st.sampled_from([0, 0, 20])),
        prerequisites={"b": ["a"], "c": ["b"]},
        interview=draw(st.none() | st.integers(0, 60).map(lambda n: TODAY + timedelta(n))),
    )


@given(situations())
def test_any_plan_fits_the_minutes_and_holds_only_what_may_be_practised(state):
    picks = plan_day(state).picks
    by_slug = {candidate.slug: candidate for candidate in state.candidates}
    assert sum(pick.minutes for pick in picks) <= max(0, state.minutes - state.spent)
    assert len({pick.slug for pick in picks}) == len(picks)
    assert [p.kind for p in picks] == sorted(
        (p.kind for p in picks), key=lambda k: k is ItemKind.NEW
    )
    for place, pick in enumerate(picks):
        assert state.available(by_slug[pick.slug])
        for first in map(
            by_slug.get, by_slug[pick.slug].after if pick.kind is ItemKind.NEW else ()
        ):
            earlier = first.slug in [p.slug for p in picks[:place]]
            assert first.memory or earlier or first.suspended or not first.in_target
    extra = one_more(state)
    assert extra is None or extra.slug not in {pick.slug for pick in picks}


def test_due_reviews_come_before_new_problems_and_the_rest_wait():
    assert planned(new("fresh"), seen("due", 10), seen("known", 1)) == ["due", "fresh"]


def test_of_two_reviews_the_one_with_more_recall_a_minute_wins():
    assert planned(seen("slow", 10, minutes=20), seen("quick", 10), minutes=25) == ["quick"]
    assert planned(seen("recent", 4), seen("fading", 20), minutes=10) == ["fading"]


def test_topics_are_mixed():
    assert planned(new("a1"), new("a2"), new("b1", "b"), minutes=30) == ["a1", "b1"]


def test_a_weak_area_goes_first():
    assert planned(new("a1"), new("b1", "b", weakness=0.8), minutes=15) == ["b1"]


def test_a_topic_waits_for_those_before_it_even_through_one_outside_the_list():
    order = {"b": ["a"], "c": ["b"]}
    problems = new("a1", minutes=25), new("b1", "b", in_target=False), new("c1", "c")
    assert planned(*problems, minutes=25, prerequisites=order) == ["a1"]


def test_a_prerequisite_outside_the_list_or_suspended_never_blocks():
    for first in (new("a1", in_target=False), new("a1", suspended=True)):
        assert planned(first, new("b1", "b", after=("a1",)), prerequisites={"b": ["a"]}) == ["b1"]


def test_the_next_step_follows_its_stepping_stone_on_the_same_day():
    problems = new("a1"), new("a2", after=("a1",)), new("harder", minutes=15)
    assert planned(*problems, minutes=30) == ["a1", "a2"]


def test_a_skipped_prerequisite_does_not_leave_the_day_empty():
    skipped = new("a1", not_before=TODAY + timedelta(1))
    assert planned(skipped, new("a2", after=("a1",))) == ["a2"]


def test_after_weeks_away_the_day_is_a_normal_one():
    day = plan_day(plan_input(new("fresh", minutes=5), *(seen(f"p{n}", 25) for n in range(60))))
    assert [pick.kind for pick in day.picks] == [ItemKind.REVIEW] * 4
    assert day.waiting == 56


def test_nothing_is_introduced_that_the_coming_week_cannot_carry():
    day = plan_day(plan_input(new("fresh"), *(seen(f"p{n}", 3) for n in range(40))))
    assert day.holding_back
    assert {pick.kind for pick in day.picks} == {ItemKind.REVIEW}


def test_a_recurring_pitfall_brings_its_problem_in_despite_a_backlog():
    backlog = [seen(f"p{n}", 25) for n in range(30)]
    assert "occurrences" in planned(
        new("other"), new("occurrences", has_recurring_pitfall=True), *backlog
    )


def test_a_day_too_short_for_any_problem_still_gets_one():
    (pick,) = plan_day(plan_input(new("long", minutes=25), minutes=10)).picks
    assert pick.minutes == 10
    assert "25 minutes" in pick.reason


def test_a_day_off_is_empty_but_one_more_still_works():
    state = plan_input(seen("due", 10), days_off=frozenset({TODAY.weekday()}))
    assert not plan_day(state).picks
    assert one_more(state).slug == "due"


def test_the_last_days_before_an_interview_refresh_what_is_not_due_yet():
    problems = new("fresh"), seen("known", 10, grade=Grade.EASY)
    assert planned(*problems, minutes=15) == ["fresh"]
    assert planned(*problems, minutes=15, interview=TODAY + timedelta(1)) == ["known"]


def test_the_outlook_promises_no_more_than_the_minutes_allow():
    state = plan_input(*(new(f"p{n}", minutes=25) for n in range(150)))
    soon = forecast(state, TODAY + timedelta(42))
    assert 20 < soon.reachable < 42 * 45 / 25
    assert f"about {soon.reachable} of 150" in str(soon)
    weekdays = replace(state, days_off=frozenset({5, 6}))
    assert forecast(weekdays, TODAY + timedelta(42)).reachable < soon.reachable
    assert "all 150" in str(forecast(state, TODAY + timedelta(900)))
