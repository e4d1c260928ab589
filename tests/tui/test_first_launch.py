from datetime import date

import pytest

from trainer.practice.first_launch import is_first_launch
from trainer.practice.interview_date import spelled_out
from trainer.practice.learner import Learner
from trainer.practice.own_lists import add_lines
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, settings_path
from trainer.practice.transfer.exporting import export_file

ASKS = "When is your interview?"


async def test_five_answers_and_a_ticked_topic_lead_to_a_plan_and_its_forecast(opened, learner):
    async with opened(first_sight=ASKS) as user:
        await user.type("in 5 weeks")
        await user.sees("Thursday 18 Feb 2027, in 35 days")
        await user.type("\n1h\n")
        await user.press("down", "enter", "enter", "down", "enter")
        await user.sees("Blind 75", "0 of 8")
        await user.press("space", "enter")
        await user.sees("That is all", "8 problems")
        await user.press("enter")
        await user.sees("8 of 75", "Interview in 35 days", "on the day", "Today, about")
        await user.press("enter")
        assert user.on == "TodayScreen"
    assert learner.settings == Settings(60, target="blind75", interview=date(2027, 2, 18))


async def test_with_no_date_it_says_how_fast_the_list_will_go(opened):
    async with opened(first_sight=ASKS) as user:
        await user.press(*["enter"] * 4, "end", "enter")
        await user.sees("Readiness", "At 45 minutes a day, you can have met about", "in 4 weeks")
    assert not settings_path().exists()


async def test_a_bad_answer_is_refused_and_skipping_keeps_the_good_ones(opened, learner):
    async with opened(first_sight=ASKS) as user:
        await user.type("2020-01-01\n")
        await user.sees("2020-01-01 has passed", ASKS)
        await user.press("ctrl+u")
        await user.type("4 Feb\nlots\n")
        await user.sees("'lots' is not a whole number")
        await user.press("escape")
        assert user.on == "TodayScreen"
        await user.sees("Interview in 21 days")


async def test_skipping_counts_as_having_been_asked(opened, learner):
    async with opened(first_sight=ASKS) as user:
        await user.press("escape")
    assert not is_first_launch(learner) and not settings_path().exists()


@pytest.mark.parametrize("past", ["import", "settings", "list"])
def test_nobody_with_a_past_is_asked(learner, practised, past):
    assert is_first_launch(learner)
    {
        "import": lambda: practised("subsets"),
        "settings": lambda: save_settings(Settings()),
        "list": lambda: add_lines(learner, "Acme", ["subsets"]),
    }[past]()
    assert not is_first_launch(learner)


async def test_an_exports_settings_give_way_to_answers_but_not_to_defaults(
    opened, learner, tmp_path, monkeypatch, clock
):
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("TRAINER_HOME", str(tmp_path / "other"))
        other = Learner.open(clock)
        save_settings(Settings(minutes=90, target="grind75", interview=date(2027, 6, 1)))
        export_file(other, tmp_path / "log.jsonl")
        other.close()
    async with opened(first_sight=ASKS) as user:
        await user.type("friday\n\n\n\n\n")
        await user.paste(str(tmp_path / "log.jsonl"))
        await user.press("enter")
        await user.sees("Its settings are now in use")
        await user.press("enter")
        await user.sees("90 minutes")
        await user.press("escape")
    assert learner.settings == Settings(90, target="grind75", interview=date(2027, 1, 15))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("In 5 weeks", "2027-03-07"),
        ("10d", "2027-02-10"),
        ("a month", "2027-02-28"),
        ("in two months", "2027-03-31"),
        ("next week", "2027-02-07"),
        ("tomorrow", "2027-02-01"),
        ("Sunday", "2027-02-07"),
        ("mon", "2027-02-01"),
        ("March 14th", "2027-03-14"),
        ("4 Jan", "2028-01-04"),
        ("25/3", "2027-03-25"),
        ("3/4", "3/4"),
        ("not yet", ""),
        ("soon", "soon"),
    ],
)
def test_a_date_is_read_as_people_say_it(typed, meant):
    assert spelled_out(typed, date(2027, 1, 31)) == meant
