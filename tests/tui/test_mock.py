from datetime import timedelta

import pytest

from trainer.catalog import teaching
from trainer.catalog.reference import load_reference
from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.log.events import MOCKS, MockBegan
from trainer.practice.mock.debrief import finish_mock
from trainer.practice.mock.questions import QuestionKind
from trainer.practice.mock.starting import start_mock


async def test_the_debrief_keeps_a_pitfall_and_its_cure_apart_and_whole(opened, learner, wrong):
    subsets = learner.catalog.find("subsets")
    learner.log.add(MOCKS, MockBegan(("subsets",), 30))
    attempt = opening.start(learner, subsets)
    attempt.submit(wrong)
    pitfall = teaching.pitfalls()[attempt.result().attempt.submissions[0].pitfalls[0]]
    async with opened() as user:
        await user.press("m", "f", "y")
        await user.sees("Debrief", "Not solved")
        await user.until(lambda: "Counting steps" not in user.text)
        await user.press("pagedown")
        await user.sees(pitfall.title.replace("`", ""))
        rows = [row.strip("│ ▁▂▃▄▅▆▇") for row in user.text.splitlines()]
        cure = " ".join(rows[rows.index(pitfall.title.replace("`", "")) + 1 :])
        assert cure.startswith(" ".join(pitfall.cure.replace("`", "").split()))


async def test_a_mock_interview_gives_no_help_and_ends_on_time(opened, learner, clock):
    async with opened() as user:
        await user.press("m", "enter")
        await user.sees("45:00 left")
        first = current_mock(learner).problems[0]
        await user.press("enter", "ctrl+n", "ctrl+n", "ctrl+s", "ctrl+n")
        await user.sees("✗")
        await user.press("ctrl+p", "ctrl+n", "f3")
        assert user.on == "SolveScreen" and "SOE" not in user.text
        await user.write(load_reference(first).approaches[0].source)
        await user.press("ctrl+s", "ctrl+n")
        await user.sees("Accepted")
        clock.now += timedelta(minutes=46)
        await user.sees("Debrief", "You solved 1 of", "Solved on submission 2")
        await user.press("enter")
        await user.sees("Next review")


async def test_a_mock_problem_not_yet_opened_shows_no_topic_in_browse(opened, learner):
    problem = start_mock(learner).problems[-1]
    async with opened() as user:
        await user.press("2", "/", *problem.label, "enter")
        await user.sees("In progress")
        assert user.screen._list.chosen.concealed
        assert f"│ {teaching.topics()[problem.topic].title}" not in user.text
        await user.press("r")
        await user.sees("The solution stays hidden until")


async def test_giving_up_in_a_mock_moves_on_and_the_last_one_ends_it(opened, learner):
    problems = start_mock(learner, 60).problems
    async with opened() as user:
        await user.press("m")
        for problem in problems:
            await user.sees(f"○ {problem.label}")
            await user.press("enter", "ctrl+n", "ctrl+n")
            assert user.screen.attempt.problem == problem
            await user.press("ctrl+g", "y")
            await user.sees("Follow-up")
            await user.press("ctrl+n")
        await user.sees("Debrief", "You solved 0 of")


async def test_a_mock_of_a_given_length_starts_without_asking(opened):
    async with opened() as user:
        user.app.go.mock(30)
        await user.sees("30:00 left")


@pytest.fixture
def two_sum(learner):
    learner.log.add(MOCKS, MockBegan(("two-sum",), 30))
    return learner.catalog.find("two-sum")


async def test_an_interview_from_the_approach_to_the_debrief(opened, learner, two_sum):
    reference = load_reference(two_sum)
    async with opened(160, 45) as user:
        await user.press("m", "enter", "enter")
        await user.sees("how will you solve it?", "Example", "Type an answer")
        await user.type("a map, seen[x] [/] [b]\nlinear\n")
        await user.sees("^s I'm done")
        await user.write(reference.approaches[0].source)
        await user.press("ctrl+r")
        await user.sees("examples passed")
        await user.press("ctrl+s")
        await user.sees("as written?", "def twoSum")
        await user.press("escape")
        assert user.on == "SolveScreen" and not learner.log.history("two-sum").open.submissions
        await user.press("ctrl+s")
        await user.type("O(log n)\n")
        await user.sees("Accepted")
        await user.press("enter")
        await user.sees("Follow-up")
        await user.type("two pointers\n")
        await user.sees("Debrief", "linear · ✓ agrees", "O(log n) · ✗ too low", "O(n), where n")
        await user.sees("a map, seen[x] [/] [b]", "two pointers", "Model answer", "Complexity ana")
        await user.press("escape", "m", "end", "enter")
        await user.sees("Debrief", "two pointers")


async def test_an_answer_is_saved_as_it_is_typed_and_resumes(opened, learner, two_sum):
    async with opened() as user:
        await user.press("m", "enter")
        await user.type("early")
        await user.until(lambda: "early" in repr(learner.log.history("two-sum").events))
        await user.type(" and late")
        await user.app.run_action("quit")
    async with opened() as user:
        await user.press("m", "enter", "!", "escape")
        assert user.on == "MockScreen"
        await user.press("enter")
        await user.sees("early and late!")


async def test_an_answer_outlasts_the_clock_and_a_held_database(opened, learner, two_sum, clock):
    async with opened() as user:
        await user.press("m", "enter")
        with user.holding_the_database():
            await user.type("sort it")
            clock.now += timedelta(minutes=31)
            await user.sees("Mock interview", "0:00 left")
            assert "sort it" in user.app.unsaved.values()
        await user.sees("Debrief", "Not measured: nothing was submitted")
        await user.press("end")
        await user.sees("sort it · still being typed")
        assert not user.app.unsaved


async def test_the_statement_scrolls_under_a_question_on_a_small_screen(opened, two_sum):
    async with opened() as user:
        await user.press("m", "enter")
        assert "Limits" not in user.text
        await user.press(*["down"] * 30)
        await user.sees("Limits", "how will you solve it?")


async def test_questions_wait_for_a_problem_solved_elsewhere(opened, learner, two_sum):
    opening.start(learner, two_sum).submit(load_reference(two_sum).approaches[0].source)
    async with opened() as user:
        await user.press("m")
        await user.sees("a question waits")
        await user.press("enter")
        await user.type("n\nhalf an answer")
        await user.press("escape")
        await user.sees("a question waits")
    (result,) = finish_mock(learner, current_mock(learner)).results
    assert result.said[QuestionKind.WRITTEN].text == "n"
    assert result.said[QuestionKind.FOLLOW_UP].text == "half an answer"
