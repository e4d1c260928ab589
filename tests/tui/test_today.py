from dataclasses import replace

from trainer.catalog.teaching import topics
from trainer.practice.attempt import opening, review
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.planning import today
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.schedule.items import ItemKind


def kinds(learner):
    return [item.kind for item in today.plan(learner).items]


async def test_nine_items_fit_80x24_with_the_outlook_and_more_practice(opened, engineer):
    for minutes in range(10, 90):
        save_settings(replace(engineer.settings, minutes=minutes))
        if len((plan := today.plan(engineer)).items) == 9:
            break
    assert len(plan.items) == 9
    async with opened() as user:
        await user.sees("9 to go", plan.outlook.text, "a Adjust", "o One more", "m Mock interview")
        for item in plan.items:
            parts = (item.kind.capitalize(), item.title[:20], f" {item.minutes}m ", item.reason)
            assert any(all(part in line for part in parts) for line in user.text.splitlines())
        assert user.screen.focused.max_scroll_y == 0


async def test_a_long_day_scrolls_under_its_headline(opened, engineer):
    save_settings(replace(engineer.settings, minutes=240))
    items = today.plan(engineer).items
    assert len(items) > 20
    async with opened() as user:
        await user.press("end")
        await user.sees(items[-1].title, items[-1].reason, f"{len(items)} to go", "o One more")


async def test_a_remedy_shows_its_effect_and_is_applied(opened, engineer):
    save_settings(replace(engineer.settings, minutes=30))
    remedies = today.plan(engineer).outlook.remedies
    async with opened() as user:
        await user.press("a")
        await user.sees(remedies[0].change, str(remedies[0]).partition(": ")[2], "all 75")
        await user.press("enter")
        assert engineer.settings == remedies[0].settings
        await user.sees(f"of {remedies[0].settings.minutes} min")
        await user.press("5")
        await user.sees("will not quite fit", "Blind 75 as your list")
        await user.press("a", "b", "enter")
        await user.sees("All 75 problems should fit")
    assert engineer.settings.target == "blind75"


async def test_a_known_problem_shows_as_such_and_can_be_undone(opened, learner):
    before = today.plan(learner).items
    async with opened() as user:
        await user.press("down", "i")
        await user.sees("You know this", "is marked as known")
        assert [(d.problem, d.known) for d in today.plan(learner).done] == [
            (before[1].problem, True)
        ]
        await user.press("u")
        assert today.plan(learner).items == before


async def test_browse_marks_a_problem_as_known_and_its_history_says_so(opened, learner):
    async with opened() as user:
        await user.press("2", "/", *"78", "enter", "i", "a")
        await user.sees("2027 · Marked as known")
        await user.press("enter", "escape", "r", "y")
        await user.sees("Known  You said that you know it.")
        await user.press("escape", "u")
    assert review.due(learner, learner.catalog.find("subsets")) is None


async def test_a_lesson_stays_until_it_is_done_and_leads_to_its_problem(opened, learner):
    lesson = today.plan(learner).items[0]
    async with opened() as user:
        await user.press("enter")
        await user.sees(topics()[lesson.problem.topic].title, "Lesson")
        await user.press("end")
        await user.press("escape")
        assert today.plan(learner).items[0] == lesson
        await user.press("enter", "enter")
        assert user.screen.attempt.problem == lesson.problem
        assert "first submission counts" not in user.text
    assert lesson not in today.plan(learner).items


async def test_a_planned_mock_starts_with_its_length_and_can_only_be_skipped(opened, engineer):
    save_settings(replace(engineer.settings, minutes=35, mocks=7))
    assert kinds(engineer)[0] is ItemKind.MOCK
    async with opened() as user:
        await user.press("p")
        await user.sees("A mock can only be skipped")
        await user.press("s")
        assert ItemKind.MOCK not in kinds(engineer)
        await user.press("u", "home", "enter")
        assert user.on == "MockScreen"
    assert current_mock(engineer).minutes == 35


async def test_a_random_problem_keeps_to_the_filter(opened, learner):
    save_settings(Settings(target="blind75"))
    async with opened() as user:
        await user.press("z", "h", "enter")
        problem = user.screen.attempt.problem
        assert problem.difficulty == "hard" and "blind75" in problem.lists
    async with opened() as user:
        await user.press("2", "d", "e", "enter", "/", *"tree", "enter", "z")
        problem = user.screen.attempt.problem
        assert problem.difficulty == "easy" and "tree" in problem.slug


async def test_a_review_says_beforehand_that_the_first_submission_counts(
    opened, learner, practised
):
    practised("subsets")
    async with opened() as user:
        await user.solve("subsets")
        await user.sees("your first submission counts", "Hard")
    problem = learner.catalog.find("subsets")
    opening.start(learner, problem).give_up("# stuck")
    assert opening.start(learner, problem).stakes == ""  # the day has its grade


async def test_the_cap_on_new_problems_and_the_mocks_are_set(opened, learner):
    async with opened() as user:
        await user.press("5", *["down"] * 4)
        await user.sees("No limit")
        await user.press("enter", "0", "enter", "down", "enter", "2", "enter", "1", "enter")
        await user.sees("Nothing is planned. Press o")
    assert (learner.settings.new, learner.settings.mocks) == (0, 2)
