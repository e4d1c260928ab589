from datetime import UTC, date, datetime, timedelta
from random import Random

import pytest
from fsrs import Card, Rating, Scheduler
from fsrs.scheduler import DEFAULT_PARAMETERS
from hypothesis import given
from hypothesis import strategies as st

from trainer.schedule.fitting import try_fit
from trainer.schedule.grading import Grade
from trainer.schedule.memory import MAX_INTERVAL, RECALL_TRUST, MemoryModel
from trainer.schedule.pace import Pace, Timing
from trainer.schedule.recurrence import needs_practice, trend

START = date(2027, 1, 4)


def day(offset):
    return START + timedelta(offset)


@given(st.lists(st.tuples(st.integers(1, 400), st.sampled_from(Grade)), min_size=1), st.text())
def test_the_next_review_is_on_a_later_day_and_within_the_bound(reviews, key):
    model, memory, today = MemoryModel(), None, START
    for gap, grade in reviews:
        today += timedelta(gap)
        memory = model.review(memory, grade, today, key)
        assert 1 <= (memory.due - today).days <= MAX_INTERVAL


def test_a_better_grade_gives_a_later_review():
    model = MemoryModel()
    first = model.review(None, Grade.GOOD, START)
    dues = [model.review(first, grade, first.due, "key").due for grade in Grade]
    assert dues == sorted(set(dues))


def test_problems_learnt_together_come_back_on_different_days_but_reproducibly():
    def dues():
        return [MemoryModel().review(None, Grade.EASY, START, f"p{n}").due for n in range(20)]

    assert len(set(dues())) > 2
    assert dues() == dues()


def histories(chance, problems):
    rng, found = Random(1), []
    for _ in range(problems):
        today, memory, history = day(rng.randrange(200)), None, []
        for _ in range(6):
            passed = memory is None or rng.random() < chance(memory, today)
            history.append((today, Grade.GOOD if passed else Grade.AGAIN))
            memory = MemoryModel().review(memory, history[-1][1], today)
            today += timedelta(rng.randint(1, 30))
        found.append(history)
    return found


def test_a_fit_wins_for_a_learner_who_forgets_fast():
    pytest.importorskip("fsrs_rs_python")
    forgetful = histories(lambda memory, today: 2 ** (-(today - memory.last).days / 3), 150)
    assert try_fit(forgetful, MemoryModel()).better


def test_a_fit_does_not_win_where_the_defaults_are_the_truth():
    pytest.importorskip("fsrs_rs_python")
    assert not try_fit(histories(MemoryModel().retrievability, 150), MemoryModel()).better


def test_a_short_log_is_not_fitted():
    pytest.importorskip("fsrs_rs_python")
    assert try_fit(histories(MemoryModel().retrievability, 20), MemoryModel()) is None


def test_estimates_follow_the_learners_own_times():
    slow = Pace.of([Timing(25, 50, review=False)] * 10)
    assert Pace.of([]).minutes(25, seen=False) == 25
    assert 45 <= slow.minutes(25, seen=False) <= 50
    assert slow.minutes(25, seen=True, last=Timing(25, 5, review=True)) < slow.minutes(25, True)


def test_most_of_one_solve_is_gone_within_a_month():
    model = MemoryModel()
    memory = model.review(None, Grade.GOOD, START)
    assert model.recall(memory, day(4)) > 0.75 and model.recall(memory, day(28)) < 0.4
    assert memory.due == day(6)


@given(st.integers(1, 200), st.sampled_from([Grade.HARD, Grade.GOOD, Grade.EASY]))
def test_a_quick_recall_does_less_than_a_solve_and_more_than_nothing(gap, grade):
    model = MemoryModel()
    first = model.review(None, Grade.GOOD, START)
    solved, recalled = (model.review(first, grade, day(gap), trust=t) for t in (1, RECALL_TRUST))
    assert model.recall(first, day(gap)) < recalled.peak < solved.peak
    assert first.stability < recalled.stability < solved.stability


@given(st.integers(0, 500), st.sampled_from([(), DEFAULT_PARAMETERS]))
def test_the_curve_is_that_of_the_library(gap, parameters):
    model, then = MemoryModel(parameters), datetime(2027, 1, 4, tzinfo=UTC)
    library = Scheduler(model.parameters)
    card, _ = library.review_card(Card(card_id=0), Rating.Good, then)
    expected = library.get_card_retrievability(card, then + timedelta(gap))
    assert model.recall(model.review(None, Grade.GOOD, START), day(gap)) == pytest.approx(expected)


def test_a_trend_compares_recent_weeks_with_those_before():
    assert trend([day(-1), day(-2), day(-30)], START) == "rising"
    assert trend([day(-1), day(-30)], START) == "steady"
    assert trend([day(-30), day(-31)], START) == "fading"


def test_a_pitfall_needs_practice_until_it_has_been_avoided_twice():
    occurrences = [day(-9), day(-5)]
    assert not needs_practice(occurrences[:1], [], START)
    assert needs_practice(occurrences, [day(-7), day(-2)], START)
    assert not needs_practice(occurrences, [day(-3), day(-2)], START)
