from datetime import timedelta

from trainer.catalog import teaching
from trainer.catalog.reference import load_reference
from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.drills.drill_draft import DrillDraft
from trainer.practice.log.events import MOCKS, MockBegan
from trainer.practice.mock.starting import start_mock
from trainer.practice.planning import today
from trainer.schedule.grading import Grade


def graded(learner):
    return [done.grade for done in today.plan(learner).done]


async def test_with_no_history_there_is_no_drill(opened):
    async with opened() as user:
        await user.press("d", "enter")
        await user.sees("no such drill yet")


async def test_fix_the_bug_is_judged_for_real(opened, learner, practised, right):
    practised("subsets", ago=(3,))
    async with opened() as user:
        await user.press("d", "f", "enter")
        await user.press("ctrl+s")
        await user.sees("✗")
        await user.write(right)
        await user.press("ctrl+s")
        await user.sees("Accepted", "this card returns")
        await user.press("enter")
        assert user.on == "TodayScreen" and len(graded(learner)) == 1


async def test_naming_the_pattern_and_recalling_are_graded(opened, learner, practised):
    practised("subsets", ago=(3,))
    async with opened() as user:
        await user.press("d", "n", "enter")
        drill = user.screen.drill
        place = next(i for i, c in enumerate(drill.choices) if c.id in drill.problem.patterns)
        await user.press(*["down"] * place, "enter")
        await user.sees("✓ Right")
        await user.press("enter", "d", "r", "enter", "2")
        assert "Answer" not in user.text and user.on == "RecallScreen"
        await user.press("enter", "2")
    assert sorted(graded(learner)) == [Grade.HARD, Grade.GOOD]


async def test_every_answer_shows_under_its_question_on_a_small_screen(opened, learner, practised):
    practised("sudoku-solver", ago=(1,))
    async with opened() as user:
        for _ in load_reference(learner.catalog.find("sudoku-solver")).follow_ups:
            await user.press("d", "a", "enter")
            await user.sees("Say your answer aloud")
            question = user.text.splitlines()[3]
            assert user.screen.drill.question.strip("*").split()[0] in question
            await user.press("enter")
            await user.sees("Answer ─", "How well")
            assert user.text.splitlines()[3].strip("│ ▁▂▃▄▅▆▇") == question.strip("│ ▁▂▃▄▅▆▇")
            await user.press("3")


async def test_a_drill_is_timed_only_while_it_is_open(opened, practised):
    practised("subsets", ago=(3,))
    async with opened() as user:
        await user.press("d", "n", "enter")
        clock = user.screen.clock
        assert clock.running
        await user.press("escape")
        await user.until(lambda: not clock.running)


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


async def test_code_typed_in_a_drill_is_saved_as_it_is_typed_and_resumes(opened, practised, home):
    def kept():
        return "".join(path.read_text() for path in (home / "work").rglob("*subsets.py"))

    practised("subsets", ago=(3,))
    async with opened() as user:
        await user.press("d", "f", "enter")
        drill = user.screen.drill
        await user.write("# early")
        await user.until(lambda: "# early" in kept())
        await user.type(" and late")
        await user.app.run_action("quit")
    async with opened() as user:
        await user.press("d", "f", "enter")
        assert user.screen.editor.text == "# early and late"
        await user.press("ctrl+g", "y")
        await user.sees("this card returns")
    assert "# early and late" in kept()
    assert DrillDraft(drill.key, drill.source).text == drill.source.text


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
