from datetime import date, timedelta

import pytest

from trainer.catalog import teaching
from trainer.practice.attempt import opening, review
from trainer.practice.learner import Learner
from trainer.practice.planning import changes, today
from trainer.practice.settings import settings_path
from trainer.tui.coding.menu import MENU
from trainer.tui.help.screen import KEYS


def planned(learner):
    return [item.title for item in today.plan(learner).items]


async def test_one_key_starts_the_first_problem_of_the_plan(opened, learner):
    changes.skip(learner, today.plan(learner).items[0])  # the lesson
    first = today.plan(learner).items[0]
    async with opened() as user:
        await user.sees(first.title, first.reason)
        await user.press("enter")
        assert user.screen.attempt.problem == first.problem


async def test_skipping_postponing_suspending_and_one_more_can_be_undone(opened, learner):
    changes.skip(learner, today.plan(learner).items[0])  # the lesson
    before = planned(learner)
    async with opened() as user:
        for keys in (["s"], ["p", "enter"], ["x"]):
            await user.press(*keys)
            assert before[0] not in planned(learner)
            await user.press("u")
            assert planned(learner) == before
        await user.press("o")
        assert len(planned(learner)) == len(before) + 1


async def test_a_screen_left_open_overnight_shows_the_new_day(opened, clock):
    async with opened() as user:
        clock.now += timedelta(days=1)
        await user.sees("Fri 15 Jan")


async def test_a_clock_that_is_not_set_is_named_on_today(opened, clock):
    async with opened() as user:
        clock.now = clock.now.replace(year=1970)
        await user.press("2", "3", "5", "1")
        await user.sees("This computer's clock says 1970")
        assert "cannot be used" not in user.text


async def test_a_faulty_own_problem_is_reported_and_blocks_nothing(opened, home, clock):
    (home / "problems" / "mine").mkdir(parents=True)
    (home / "problems" / "mine" / "problem.toml").write_text("slug = [/")
    async with opened(learner=Learner.open(clock)) as user:
        await user.sees("cannot be used")
        await user.press("!")
        await user.sees("Files to fix", "toml")
        await user.press("enter", "down", "enter")
        assert user.on == "SolveScreen"


async def test_a_problem_whose_statement_is_gone_opens_no_attempt(opened, own_problem, clock):
    problem = own_problem("def f(x: int) -> int:\n    return x\n", "1")
    learner = Learner.open(clock)
    (problem.folder / "statement.md").unlink()
    async with opened(learner=learner) as user:
        await user.press("2", "/", *problem.slug, "enter", "enter")
        await user.sees("statement.md")
        assert user.on == "BrowseScreen" and not opening.open_problems(learner)


async def test_browse_searches_filters_and_clears(opened, learner):
    hard = [p for p in learner.catalog.problems if p.difficulty == "hard"]
    async with opened() as user:
        await user.press("2", "d", "h", "enter")
        await user.sees(f"{len(hard)} problems")
        await user.press("/", *"[/ nothing", "enter")
        await user.sees("No problem matches")
        await user.press("enter", "pagedown", "pageup", "end", "r", "x", "c")
        await user.sees(f"{len(learner.catalog.problems)} problems")
        await user.press("/", *"word search ii", "enter", "enter")
        assert user.screen.attempt.problem.slug == "word-search-ii"


@pytest.mark.parametrize(
    ("text", "number"),
    [("98", 98), ("two integer sum", 1), ("https://neetcode.io/problems/duplicate-integer", 217)],
)
async def test_browse_opens_the_problem_that_the_search_names(opened, text, number):
    async with opened() as user:
        await user.press("2", "/", *text, "enter", "enter")
        assert user.screen.attempt.problem.number == number


async def test_today_and_solve_name_the_same_target_beside_the_estimate(opened, learner, practised):
    practised("two-sum", ago=(3,), result="failed")
    item = today.plan(learner).items[0]
    async with opened() as user:
        await user.sees("at your pace", f"{item.minutes}m", "1. Two Sum · target 15 min")
        assert item.minutes < 15
        await user.press("enter")
        await user.sees("1. Two Sum", "target 15 min")


async def test_browse_claims_no_recall_of_what_was_given_up(opened, learner):
    opening.start(learner, learner.catalog.find("subsets")).give_up("# stuck")
    async with opened(140, 40) as user:
        await user.press("2", "/", *"78")
        await user.sees("1 attempt · last graded Again")
        assert "recall" not in user.text


async def test_the_solution_of_an_unsolved_problem_asks_first(opened):
    async with opened() as user:
        await user.press("2", "/", *"78. subsets", "enter", "r")
        await user.sees("the grade is Again")
        await user.press("y")
        await user.sees("Not graded", "Take or skip")
        await user.press(*["right"] * 8)
        assert user.on == "ReviewScreen"


async def test_undoing_a_grade_does_not_count_as_seeing_the_solution(opened, learner):
    problem = learner.catalog.find("subsets")
    async with opened() as user:
        await user.solve("subsets")
        await user.press("ctrl+g", "y", "g", "u", "enter")
        await user.sees("Not graded")
    assert review.due(learner, problem) is None


async def test_learn_shows_every_pattern_and_pitfall_of_a_topic(opened):
    place = list(teaching.topics()).index("backtracking") + 1
    patterns = [p for p in teaching.patterns().values() if p.topic == "backtracking"]
    pitfalls = [p for p in teaching.pitfalls().values() if p.topic == "backtracking"]
    async with opened(140, 50) as user:
        await user.press("4", *["down"] * place, "enter", "down")
        await user.sees("Backtracking: tricks")
        for _ in patterns:
            await user.press("down")
            await user.sees("How to recognise it", "Template")
        for pitfall in pitfalls:
            await user.press("down")
            await user.sees("✗ Wrong", "✓ Right", pitfall.right.strip().splitlines()[0][:40])


async def test_a_bad_setting_is_explained_and_a_good_one_is_saved(opened, learner):
    async with opened() as user:
        await user.press("5", "enter", *"lots", "enter")
        await user.sees("minutes:")
        assert not settings_path().exists()
        await user.press("ctrl+u", *"90", "enter", "down", "enter", *"sat, sun", "enter")
        await user.press("down", "down", "enter", *"2027-03-01", "enter")
        await user.sees("Interview in")
    settings = learner.settings
    assert (settings.minutes, settings.days_off) == (90, {5, 6})
    assert settings.interview == date(2027, 3, 1)


async def test_progress_draws_every_picture_and_links_to_failing_code(
    opened, learner, practised, wrong
):
    practised("permutations", "combinations", "word-search", "n-queens", result="failed")
    attempt = opening.start(learner, learner.catalog.find("subsets"))
    attempt.submit(wrong)
    attempt.give_up(wrong)
    async with opened() as user:
        await user.press("3")
        await user.sees("Backtracking", "% ready", "5/21")
        for title in (
            "and forecast",
            "by pattern",
            "1× ",
            "Days of practice",
            "coming due",
            "Minutes to solve",
        ):
            await user.press("right")
            await user.sees(title)
        await user.press("p", "enter", "enter")
        await user.sees("# dp[i] [/]")
        await user.press("escape", "w")
        assert user.on == "SolveScreen"


async def test_earlier_code_stays_closed_while_a_new_attempt_is_open(opened, learner, wrong):
    problem = learner.catalog.find("subsets")
    attempt = opening.start(learner, problem)
    attempt.submit(wrong)
    attempt.give_up(wrong)
    opening.start(learner, problem)
    async with opened() as user:
        await user.press("3", "p", "enter", "enter")
        await user.sees("stays hidden until your attempt")
        await user.press("2", "a")
        assert user.on == "BrowseScreen"


async def test_the_way_out_and_help_fit_the_key_bar_of_every_screen(opened):
    async with opened() as user:
        for keys in ("2", "3", "4", "5", "1", "enter", "enter", "ctrl+f"):
            await user.press(keys)
            await user.until(lambda: user.text.splitlines()[23].rstrip().endswith("Help"))
        await user.press("f1")
        await user.sees("Flip between")


def test_help_lists_every_key_of_an_attempt():
    listed = ", ".join([*KEYS["Solve"], *KEYS["Everywhere"]]).split(", ")
    assert {key for entry in MENU if entry.keys for key in entry.keys.split(",")} <= set(listed)
