import re
from dataclasses import replace

import pytest

from trainer.catalog.teaching import topics
from trainer.practice.attempt import opening
from trainer.practice.planning.curve import curve
from trainer.practice.planning.progress import progress
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings, targets
from trainer.schedule.items import ItemKind


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (160, 45)])
async def test_the_first_page_has_all_of_readiness_without_scrolling(opened, engineer, size):
    opening.start(engineer, engineer.catalog.find("word-ladder")).give_up("# stuck")
    found, traced = progress(engineer), curve(engineer)
    async with opened(*size) as user:
        await user.press("3")
        await user.sees(traced.summary, "today ↑", "interview ↓", "█")
        await user.sees(
            f"{found.readiness:.0%} ready · NeetCode 150", "chance to solve", found.basis
        )
        await user.sees("57 of 150 problems seen", "At first sight you solved 0 of 1")
        await user.sees(*(t.title for t in topics().values()), *(a.action for a in found.advice))
        counts = [tuple(map(int, each)) for each in re.findall(r"% +(\d+)/(\d+)", user.text)]
        assert len(counts) == 18 and tuple(map(sum, zip(*counts))) == (57, 150)
        assert counts[0][0] == 0
        assert set("⣀⠤⠒⠉") & set(user.text.split("interview ↓")[1])
        assert user.screen.focused.max_scroll_y == 0


@pytest.mark.parametrize("place", range(3))
async def test_a_key_starts_each_thing_that_would_help(opened, engineer, place):
    thing = progress(engineer).advice[place]
    async with opened() as user:
        await user.press("3", "abc"[place])
        started = user.screen if thing.kind is ItemKind.RECALL else user.screen.attempt
        assert started.problem == thing.problem


async def test_a_beginner_with_no_date_gets_a_guess_and_four_weeks(opened):
    async with opened() as user:
        await user.press("3")
        await user.sees("A guess for a beginner", "by 11 Feb", "↑ today", "11 Feb ↓")
        assert "interview" not in user.text


async def test_the_day_of_the_interview_has_no_forecast(opened, engineer):
    save_settings(replace(engineer.settings, interview=engineer.today))
    async with opened() as user:
        await user.press("3")
        await user.sees("today ↑")
        assert "↓" not in user.text and "expect" not in user.text


async def test_an_empty_target_list_is_said_to_be_empty(opened, learner):
    empty = next(
        t
        for t in targets()
        if t != "all" and all(t not in p.lists for p in learner.catalog.problems)
    )
    save_settings(Settings(target=empty))
    async with opened() as user:
        await user.press("z", "enter")
        await user.sees("There is no such problem")
        await user.press("3", "a")
        await user.sees("is empty", "nothing to suggest")
        await user.press(*["right"] * 7)
        assert "% ready" not in user.text
