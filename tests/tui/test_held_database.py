"""Another program holds the database. The screen goes on, and each action follows once it can."""

import pytest

from trainer.judge.languages.registry import language
from trainer.practice.attempt import opening, review
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import today
from trainer.schedule.grading import Grade

WAITING = "Waiting for the database"


def history(learner):
    return review.history(learner, learner.catalog.find("subsets"))


@pytest.mark.parametrize(
    ("before", "keys", "outcome"),
    [
        ("down", "enter", "─ Problem ─"),
        ("enter", "enter", "─ Problem ─"),
        ("", "s", "Skipped"),
        ("down", "p enter", "Postponed"),
        ("down", "i", "marked as known"),
        ("down", "x", "Suspended"),
        ("down s", "u", "Undid putting off"),
        ("", "o", "Added"),
        ("", "w", "─ Problem ─"),
        ("", "z", "A random problem"),
        ("", "d n enter", "Which pattern"),
        ("m", "enter", "45:00 left"),
        ("m enter", "f y", "Debrief"),
        ("d n enter", "enter", "this card returns"),
        ("d f enter", "ctrl+g y", "this card returns"),
        ("", "2", "Contains Duplicate"),
        ("", "3", "problems seen"),
        ("", "5", "Kept in"),
        ("2", "x", "out of your plans"),
        ("2 / 7 8 enter", "a", "Your attempts"),
        ("2 / 7 8 enter r", "y", "Take or skip"),
        ("2 / 7 8 enter r y", "g h enter", "You chose this grade"),
        ("2 / 7 8 enter e", "enter", "a full review is next"),
        ("2 / 7 8 enter e enter", "3", "Subsets · Good"),
        ("down enter", "escape v enter", "No version of this attempt"),
        ("down enter", "escape c enter y", "One more"),
    ],
)
async def test_help_opens_while_an_action_waits(opened, practised, before, keys, outcome):
    practised("subsets", ago=(2,))
    async with opened(80, 30) as user:
        await user.press(*before.split())
        with user.holding_the_database():
            await user.press(*keys.split())
            await user.sees(WAITING)
            assert outcome not in user.text
            await user.press("f1")
            await user.sees("─ Keys ─")
        await user.until(lambda: not user.app.calls.busy)
        assert user.on == "HelpScreen"
        await user.press("escape")
        await user.sees(outcome)
        await user.until(lambda: WAITING not in user.text)


async def test_a_key_pressed_again_while_it_waits_acts_once(opened, learner, practised):
    practised("subsets", ago=(2,))
    async with opened() as user:
        await user.press("d", "r", "enter", "enter")
        with user.holding_the_database():
            await user.press("2", "4")
            await user.sees("Still waiting")
        await user.until(lambda: user.on == "TodayScreen")
    assert [done.grade for done in today.plan(learner).done] == [Grade.HARD]


async def test_leaving_does_not_wait_and_the_code_follows(opened, learner, spare_copies):
    async with opened() as user:
        await user.solve("subsets", "before")
        with user.holding_the_database():
            await user.press(*"_during", "escape", "enter")
            assert user.on == "TodayScreen" and spare_copies() == ["before_during"]
        await user.sees("Resume")
        assert history(learner) and not (spare_copies() or user.app.unsaved)
    assert opening.start(learner, learner.catalog.find("subsets")).workspace.text == "before_during"


async def test_leaving_does_not_put_back_what_another_editor_has_replaced(opened, learner):
    async with opened() as user:
        await user.solve("subsets", "mine")
        attempt = user.screen.attempt
        await user.until(
            lambda: attempt.workspace.path.read_text() == "mine" and not user.app.calls.busy
        )
        with user.holding_the_database():
            attempt.workspace.path.write_text("theirs")
            await user.sees(WAITING)
            await user.press("escape", "enter")
        await user.sees("Resume")
    assert opening.start(learner, attempt.problem).workspace.text == "theirs"


async def test_what_is_typed_while_giving_up_waits_is_the_attempts_code(opened, learner):
    async with opened() as user:
        await user.solve("subsets", "before")
        with user.holding_the_database():
            await user.press("ctrl+g", "y", *"_during")
            await user.sees("before_during", "NOT SAVED")
        await user.sees("You gave up")
    assert (history(learner)[0].grade, history(learner)[0].source.text) == (
        Grade.AGAIN,
        "before_during",
    )


async def test_what_is_typed_while_a_reset_waits_is_kept_as_a_version(opened):
    async with opened() as user:
        await user.solve("subsets", "before")
        attempt, editor = user.screen.attempt, user.screen.editor
        with user.holding_the_database():
            await user.press("escape", *"sss", "enter", *"_during")
            await user.sees("before_during")
        await user.sees("Back at the starter")
        assert editor.text == attempt.workspace.starter
        assert attempt.workspace.copies()[0].source.text == "before_during"


@pytest.mark.parametrize("stays", [True, False])
async def test_what_is_typed_while_a_switch_waits_stays_with_its_language(opened, learner, stays):
    subsets = learner.catalog.find("subsets")
    if reason := language("cpp").unavailable(subsets.signature):
        pytest.skip(reason)
    async with opened() as user:
        await user.solve("subsets", "before")
        with user.holding_the_database():
            await user.press("f2", "c", "enter", *"_during")
            await user.sees("before_during")
            await user.press(*([] if stays else ["escape", "enter"]))
        await user.sees("vector<int>" if stays else "Resume")
    assert opening.start(learner, subsets, "python").workspace.text == "before_during"
    assert "before" not in opening.start(learner, subsets, "cpp").workspace.text


async def test_a_submission_that_waits_does_not_block_the_way_out(opened, learner, right):
    async with opened() as user:
        await user.solve("subsets", right)
        with user.holding_the_database():
            await user.press("#", "ctrl+s", "escape")
            await user.sees("Stopping")
            await user.press("escape", "enter")
            assert user.on == "TodayScreen"
        await user.until(lambda: not user.app.calls.busy)
    assert opening.start(learner, learner.catalog.find("subsets")).workspace.text == f"{right}#"


async def test_the_clock_of_a_mock_runs_out_while_it_is_held(opened, learner, clock):
    interview = start_mock(learner)
    async with opened() as user:
        await user.press("m", "enter", "ctrl+n", "ctrl+n")
        await user.write("# begun")
        with user.holding_the_database():
            await user.type("!")
            clock.now = interview.deadline
            await user.sees("Mock interview", "0:00 left", WAITING)
        await user.sees("Debrief")
    assert review.history(learner, interview.problems[0])[0].source.text == "# begun!"
