from trainer.catalog.reference import load_reference
from trainer.practice.drills.drill_draft import DrillDraft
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
