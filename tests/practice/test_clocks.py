import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from datetime import UTC, date, datetime, timedelta

import pytest

from trainer.practice.attempt import opening, review
from trainer.practice.attempt.running_mock import running_mock, seconds_left
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import browse, changes, today
from trainer.practice.planning.progress import progress
from trainer.schedule.grading import Grade


@pytest.fixture
def set_to(clock):
    @contextmanager
    def set_to(year, month=6, day=1):
        right, clock.now = clock.now, datetime(year, month, day, 12, tzinfo=UTC)
        yield
        clock.now = right + timedelta(minutes=1)

    return set_to


@pytest.mark.parametrize("year", [2031, 1970, 2001, 3500])
def test_a_grade_under_a_wrong_clock_counts_on_the_day_that_it_is_found(
    learner, subsets, give_up, set_to, clock, send, open_learner, year
):
    learner = open_learner("a")
    with set_to(year):
        give_up(learner, "subsets")
        assert [done.problem for done in today.plan(learner).done] == [subsets]
    assert review.due(learner, subsets) == date(2027, 3, 2)
    assert "count as today's" in learner.warnings[0]
    clock.advance(days=3)
    assert (today.plan(learner).items[0].problem, learner.warnings) == (subsets, ())
    assert list(progress(learner).calendar) == [date(2027, 3, 1)]
    send("a", "b")
    assert review.due(open_learner("b"), subsets) == date(2027, 3, 2)


def test_undo_reaches_it_and_keeps_the_order_of_later_actions(learner, subsets, give_up, set_to):
    with set_to(2031):
        give_up(learner, "subsets")
    changes.postpone(learner, learner.catalog.find("1"))
    assert changes.undo(learner) == "Undid putting off 1. Two Sum."
    assert changes.undo(learner) == "Undid the grade of 78. Subsets."
    assert review.due(learner, subsets) is None


def test_a_postponement_under_a_wrong_clock_keeps_its_length(learner, subsets, import_csv, set_to):
    import_csv(learner, "78,2027-01-01")
    with set_to(2031):
        changes.postpone(learner, subsets, 3)
    assert review.due(learner, subsets) == date(2027, 3, 4)


@pytest.mark.parametrize("year", [2026, 1970])
def test_a_clock_that_is_set_back_does_no_lasting_harm(learner, give_up, clock, set_to, year):
    for name in ("78", "46", "78", "78"):
        give_up(learner, name)
        clock.advance(days=4)
    before = browse.rows(learner), progress(learner)
    with set_to(year):
        today.plan(learner)
        assert "clock" in learner.warnings[0]
    assert (browse.rows(learner), progress(learner)) == before


def test_a_grade_stays_where_it_was_put_when_its_wrong_day_comes(
    learner, subsets, give_up, clock, set_to
):
    with set_to(2027, 4, 1):
        give_up(learner, "subsets")
    today.plan(learner)
    clock.advance(days=5)
    give_up(learner, "subsets")
    clock.advance(days=40)
    assert [past.day.day for past in review.history(learner, subsets)] == [6, 1]
    assert review.due(learner, subsets) == date(2027, 3, 7)


def test_a_mock_under_a_wrong_clock_ends_and_the_next_has_its_own_time(learner, set_to):
    with set_to(2031):
        start_mock(learner, 30)
    assert running_mock(learner) is None
    start_mock(learner, 45)
    assert round(seconds_left(learner, running_mock(learner))) == 45 * 60


def test_a_gap_is_no_solving_time(learner, subsets, right, clock):
    attempt = opening.start(learner, subsets)
    attempt.clock.resume()
    clock.work(attempt, minutes=2)
    clock.advance(minutes=90)
    attempt.submit(right)
    assert (attempt.result().attempt.seconds, attempt.result().attempt.grade) == (120, Grade.GOOD)


def test_a_stopped_process_is_not_timed_and_a_waiting_one_is():
    script = (
        "import os, signal, time\nfrom trainer.practice.workspace import stopwatch\n"
        "stopwatch._BEAT_SECONDS, stopwatch._GAP_SECONDS = 0.02, 1\n"
        "watch = stopwatch.Stopwatch(); watch.resume(); time.sleep(1.2)\n"
        "began, waited = time.monotonic(), watch.seconds\n"
        "os.kill(os.getpid(), signal.SIGSTOP)\n"
        "print(waited, time.monotonic() - began - (watch.seconds - waited))"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as child:
        os.waitpid(child.pid, os.WUNTRACED)
        time.sleep(1.5)
        child.send_signal(signal.SIGCONT)
        waited, left_out = map(float, child.stdout.read().split())
    assert waited > 0 and left_out > 1.4


@pytest.mark.parametrize("earlier", [[], ["217,2027-02-01,,14", "242,2027-02-01,,16"]])
def test_one_wild_time_moves_no_estimate(open_learner, import_csv, earlier):
    plans = []
    for machine, minutes in (("untimed", ""), ("wild", "95")):
        learner = open_learner(machine)
        import_csv(learner, *earlier, f"1,2027-02-02,hard,{minutes}")
        plans.append(today.plan(learner).items)
    assert plans[0] == plans[1]


def test_work_under_a_clock_that_was_behind_counts_when_it_is_right_again(
    learner, subsets, give_up, clock, set_to
):
    give_up(learner, "46")
    clock.advance(days=4)
    with set_to(2026, 3, 5):
        give_up(learner, "46")
        give_up(learner, "subsets")
    assert review.due(learner, subsets) == date(2027, 3, 6)
    days = [past.day for past in review.history(learner, learner.catalog.find("46"))]
    assert days == [date(2027, 3, 5), date(2027, 3, 1)]
