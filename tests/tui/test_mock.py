from datetime import timedelta

from trainer.catalog import teaching
from trainer.catalog.reference import load_reference
from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.log.events import MOCKS, MockBegan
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
        rows = [row.strip("│ ") for row in user.text.splitlines()]
        cure = " ".join(rows[rows.index(pitfall.title.replace("`", "")) + 1 :])
        assert cure.startswith(" ".join(pitfall.cure.replace("`", "").split()))


async def test_a_mock_interview_gives_no_help_and_ends_on_time(opened, learner, clock):
    async with opened() as user:
        await user.press("m", "enter")
        await user.sees("45:00 left")
        first = current_mock(learner).problems[0]
        await user.press("enter", "ctrl+s")
        await user.sees("✗")
        await user.press("ctrl+p", "ctrl+n", "f3")
        assert user.on == "SolveScreen" and "SOE" not in user.text
        await user.write(load_reference(first).approaches[0].source)
        await user.press("ctrl+s")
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
            await user.press("enter")
            assert user.screen.attempt.problem == problem
            await user.press("ctrl+g", "y")
        await user.sees("Debrief", "You solved 0 of")


async def test_a_mock_of_a_given_length_starts_without_asking(opened):
    async with opened() as user:
        user.app.go.mock(30)
        await user.sees("30:00 left")
