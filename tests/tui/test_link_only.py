import pytest

from trainer.catalog.links import Link
from trainer.catalog.own_lists import read_lists
from trainer.catalog.problem import Difficulty
from trainer.practice import notes
from trainer.practice.links import track
from trainer.practice.own_lists import add_lines
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.grading import Grade
from trainer.schedule.items import ItemKind

URL = "https://example.test/problems/range-module"


@pytest.fixture
def linked(learner):
    save_settings(Settings(target="link-only"))
    return track(learner, URL)


async def test_it_is_opened_graded_and_only_then_shows_the_note(opened, learner, linked, browser):
    notes.add(learner, linked, "merge on insert")
    async with opened() as user:
        await user.press("enter", "o")
        await user.sees(URL, "opening in your browser")
        assert browser() == [URL]
        await user.press("c", "n")
        assert user.app.clipboard == URL and "merge on insert" not in user.text
        await user.press("1")
        await user.sees("One line, or none")
        await user.type("mind the ends\n")
        await user.sees("Again", "Next review", "merge on insert", "mind the ends")
        await user.press("enter", "end", "enter", "g", "down", "enter")
        await user.sees("Hard · today")
    (attempt,) = learner.log.history(linked.slug).attempts
    assert (attempt.grade, attempt.seconds) == (Grade.HARD, None)


async def test_with_no_browser_the_address_is_copied(opened, linked, monkeypatch):
    monkeypatch.setattr("trainer.tui.link.screen.open_in_browser", lambda address: False)
    async with opened() as user:
        await user.press("enter", "enter")
        await user.sees("No browser could be opened")
        assert user.app.clipboard == URL


@pytest.mark.parametrize("keys", ["2 end enter", "2 end r", "2 end e", "2 l end enter z", "w"])
async def test_every_route_leads_to_its_screen(opened, practised, keys):
    practised("715. Range Module", ago=(30,), result="again")
    save_settings(Settings(target="link-only"))
    async with opened(160, 45) as user:
        await user.press(*keys.split())
        await user.sees("Range Module", "Open it in the browser")


async def test_a_run_of_recalls_goes_through_both_kinds(opened, learner, practised):
    practised("two-sum", "715. Range Module", "valid-anagram", "1206. Design Skiplist", ago=(25,))
    for slug in ("range-module", "design-skiplist"):
        track(learner, slug, Link(difficulty=Difficulty.EASY))
    add_lines(learner, "Mix", ["two-sum", "range-module", "valid-anagram", "design-skiplist"])
    save_settings(Settings(target="mix"))
    async with opened() as user:
        user.screen._plan.go_to(lambda item: item.kind is ItemKind.RECALL)
        await user.press("enter")
        met = []
        while user.on != "TodayScreen":
            met.append(user.on)
            await user.press("enter", "3", *["enter"] * (user.on == "LinkScreen"))
    assert sorted(met) == ["LinkScreen"] * 2 + ["QuickRecallScreen"] * 2


async def test_browse_tracks_what_it_lacks_and_sets_its_difficulty(opened, learner):
    async with opened(160, 45) as user:
        await user.press("2", "/")
        await user.paste(URL)
        await user.sees("tracks it as a link-only problem")
        await user.press("enter", "n", "h", "enter")
        await user.sees("is tracked", "1 problem", "Hard", "grade yourself here")
        await user.press("v", "e", "enter")
        await user.sees("Easy")
    (problem,) = (p for p in learner.catalog.problems if p.link)
    assert (problem.link, problem.difficulty) == (URL, "easy")


async def test_a_typo_is_not_tracked_unasked(opened, learner):
    async with opened() as user:
        await user.press("2", "/", *"Valid Anagarm", "enter", "n")
        await user.sees("Did you mean", "242. Valid Anagram")
        await user.press("enter")
        await user.sees("1 problem")
    assert not any(problem.link for problem in learner.catalog.problems)


async def test_a_problem_that_only_a_list_names_keeps_its_address(opened, learner):
    add_lines(learner, "Acme", [URL])
    async with opened() as user:
        await user.press("2", "end", "v", "h", "enter", "enter", "3", "enter", "enter")
        await user.sees(URL, "Hard")


async def test_browse_puts_a_problem_on_an_own_list_and_takes_it_off(opened):
    async with opened() as user:
        await user.press("2", "m", "enter", *"all", "enter")
        await user.sees("taken by a built-in list")
        await user.press("ctrl+u", *"Acme", "enter", "down", "m", "enter", "l", "end", "enter")
        await user.sees("2 problems", "Acme")
        await user.press("m", "enter")
        await user.sees("1 problem")
    assert read_lists()[0] == {"acme": ("valid-anagram",)}
