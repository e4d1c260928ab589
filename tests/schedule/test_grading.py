from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from trainer.schedule.days import study_day
from trainer.schedule.grading import Effort, Fault, Grade, infer_grade


@pytest.mark.parametrize(
    ("how", "grade"),
    [
        ({"solved": False}, Grade.AGAIN),
        ({"saw_solution": True}, Grade.AGAIN),
        ({"saw_pitfall_repair": True, "saw_line": True}, Grade.AGAIN),
        ({"saw_slip_repair": True}, Grade.HARD),
        ({"saw_line": True, "review": True, "seconds": 60}, Grade.HARD),
        ({"missed_point": True}, Grade.HARD),
        ({"failures": 3}, Grade.HARD),
        ({"failures": 2}, Grade.GOOD),
        ({"seconds": 50 * 60}, Grade.HARD),
        ({"seconds": 49 * 60}, Grade.GOOD),
        ({"seconds": 60}, Grade.GOOD),
        ({"seconds": 12 * 60, "review": True}, Grade.EASY),
        ({"seconds": 13 * 60, "review": True}, Grade.GOOD),
        ({"seconds": 60, "review": True, "failures": 1, "first_fault": Fault.SLIP}, Grade.HARD),
        ({"review": True, "failures": 1, "first_fault": Fault.COMPLEXITY}, Grade.AGAIN),
        ({"review": True, "failures": 1, "first_fault": Fault.IDEA}, Grade.AGAIN),
        ({"mock": True, "failures": 1, "first_fault": Fault.IDEA}, Grade.AGAIN),
        ({"failures": 1, "first_fault": Fault.IDEA}, Grade.GOOD),
        ({"seconds": None, "review": True}, Grade.GOOD),
    ],
)
def test_the_grade_follows_from_how_the_attempt_went(how, grade):
    assert infer_grade(Effort(**{"solved": True, "target_minutes": 25, **how}))[0] is grade


@pytest.mark.parametrize("day", [date(2027, 1, 14), date(2027, 3, 28), date(2027, 10, 31)])
def test_the_day_turns_at_four_on_the_wall_clock_also_when_the_clocks_change(day):
    def at(hour, minute):
        return datetime(day.year, day.month, day.day, hour, minute, tzinfo=ZoneInfo("Europe/Paris"))

    assert (day - study_day(at(3, 59))).days == 1
    assert study_day(at(4, 0)) == study_day(at(23, 59)) == day
