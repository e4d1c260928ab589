import sys
from contextlib import nullcontext

import pytest

from trainer.catalog import teaching
from trainer.errors import TrainerError
from trainer.judge.languages.registry import language
from trainer.practice.attempt import opening, review
from trainer.practice.workspace.workspace import Workspace
from trainer.schedule.grading import Grade

ENDLESS = "class Solution:\n    def subsets(self, nums):\n        while True: pass\n"
SOE = "Sources of error (SOE)"


def latest(learner):
    return review.history(learner, learner.catalog.find("subsets"))[0]


async def test_a_failure_then_a_pass_ends_in_a_review_and_a_date(opened, learner, wrong, right):
    async with opened() as user:
        await user.solve("subsets", wrong)
        await user.press("ctrl+s")
        await user.sees("Wrong answer", "Missing", SOE)
        await user.write(right)
        await user.press("ctrl+s")
        await user.sees("Accepted", "Continue")
        await user.press("enter")
        await user.sees("Good", "Next review", "Take or skip")
        await user.press("g", "h", "enter")
        assert latest(learner).grade is Grade.HARD
        await user.press("a", "down", "down", "enter")
        await user.sees("Wrong answer", "# dp[i] [/]")
        await user.press("escape")
        await user.sees("Done", "78. Subsets", "Hard")


async def test_hints_come_one_at_a_time_and_only_when_confirmed(opened, learner, wrong):
    async with opened(140, 40) as user:
        await user.solve("subsets", wrong)
        editor = user.screen.editor
        await user.press("ctrl+s")
        await user.sees("proven", "Show the line")
        await user.press("ctrl+n", "n")
        assert editor.marked_line is None
        await user.press("ctrl+n", "y")
        await user.sees("Line ", "Show the repair")
        assert editor.marked_line in (8, 9)
        assert "path.pop()" not in user.text
        await user.press("ctrl+n")
        await user.sees("will be Hard at best.")  # the repair is of one line
        await user.press("y")
        await user.sees("path.pop()")
        editor.move_cursor((8, len(editor.document.get_line(8))))
        await user.type("\npath.pop()")
        await user.press("ctrl+l")
        await user.sees("Passed · the input that failed")
        await user.press("ctrl+s")
        await user.sees("Accepted")
    assert latest(learner).grade is Grade.HARD


async def test_a_repair_shows_only_beside_the_language_that_it_repairs(opened, learner, wrong):
    if reason := language("cpp").unavailable(learner.catalog.find("subsets").signature):
        pytest.skip(reason)
    async with opened(140, 40) as user:
        await user.solve("subsets", wrong)
        await user.press("ctrl+s")
        await user.sees("proven", "Show the line")
        await user.press("ctrl+n", "y")
        await user.sees("Show the repair")
        await user.press("ctrl+n", "y")
        await user.sees("path.pop()")
        await user.press("f2", "c", "enter")
        await user.sees("vector<int>")
        assert "path.pop()" not in user.text
        await user.press("f2", "p", "enter")
        await user.sees("path.pop()")


async def test_the_ladder_says_its_cost_first_and_stays_beside_the_code(opened):
    async with opened() as user:
        await user.solve("two-sum")
        await user.press("ctrl+n")
        await user.sees("It is free.")
        await user.press("y")
        await user.sees("Time: O(n)", "def twoSum")
        await user.press("ctrl+n")
        await user.sees("Show the question?", "Good at best")
        await user.press("y")
        await user.sees("Suppose that you have already picked")
        await user.type("x = 1")
        await user.press("escape", "enter")
        await user.solve("two-sum")
        await user.press("enter")
        await user.sees("x = 1", "Question", "Time: O(n)")


async def test_giving_up_teaches_and_offers_to_write_it_again(opened, learner, right):
    async with opened() as user:
        await user.solve("subsets")
        await user.press("ctrl+g", "y")
        await user.sees("Watch it run on Example 1")
        assert "class Solution" not in user.text
        await user.press("right")
        await user.sees("Example 1: nums", "step 1 of")
        await user.press("down", "down")
        await user.sees("step 3 of")
        await user.press("right")
        await user.sees("class Solution", "time O(")
        await user.press("b")
        await user.sees("not graded")
        await user.write("# half of it")
        await user.press("escape", "enter")
        await user.sees("Next review")
        assert not opening.open_problems(learner)
        await user.press("b")
        await user.sees("not graded")
        assert user.screen.editor.text == "# half of it"
        await user.write(right)
        await user.press("ctrl+s")
        await user.sees("Accepted")
        await user.press("enter")
        await user.sees("Again", "You gave up")
    assert [each.grade for each in review.history(learner, learner.catalog.find("subsets"))] == [
        None,
        None,
        Grade.AGAIN,
    ]


async def test_slow_code_is_told_why_at_no_cost(opened):
    plain = (
        "def climbStairs(n):\n    return n if n < 3 else climbStairs(n - 1) + climbStairs(n - 2)"
    )
    async with opened(160, 50) as user:
        await user.solve("climbing-stairs", plain)
        await user.press("ctrl+s")
        await user.sees("Too slow", "Why it is slow", "exponentially", "Line 2 does the work")
        assert user.screen.editor.marked_line == 2


async def test_an_own_input_is_checked_then_run_with_its_prints_as_text(opened):
    async with opened() as user:
        await user.solve("subsets", "def subsets(nums):\n    print('[bold]x[/] [/ \\x1b[2J')\n")
        await user.press("ctrl+t", "f7", *"[1,1]", "enter")
        await user.sees("outside the problem's limits")
        await user.press("left", "backspace", "2", "enter")
        await user.sees("nums = [1,2]", "[bold]x[/] [/")
        assert SOE not in user.text
        assert "\x1b" not in user.text


async def test_typing_goes_on_during_a_run_and_escape_stops_it(opened, learner):
    async with opened(140, 40) as user:
        await user.solve("subsets", ENDLESS)
        await user.press("ctrl+s", *"# more", "escape")
        await user.sees("Stopped", "# more")
    assert (
        opening.start(learner, learner.catalog.find("subsets")).result().attempt.submissions == ()
    )


async def test_sources_of_error_are_pointed_at_when_a_long_case_fills_the_pane(opened):
    async with opened() as user:
        await user.solve(
            "subsets", "def subsets(nums):\n    print('line\\n' * 30)\n    return [nums]"
        )
        await user.press("ctrl+s")
        await user.sees("Wrong answer", f"↓ {SOE}")
        await user.press("end")
        await user.until(lambda: "↓" not in user.text)


async def test_a_syntax_error_marks_its_line(opened):
    async with opened() as user:
        await user.solve("subsets", "x = 1\ndef f(:\n")
        await user.press("ctrl+s")
        await user.sees("Compile error", "Show the target complexity")
        assert SOE not in user.text
        assert user.screen.editor.marked_line == 2


async def test_a_narrow_screen_flips_without_losing_its_place(opened):
    async with opened() as user:
        await user.solve("sudoku-solver")
        screen = user.screen
        await user.press("pagedown")
        await user.until(lambda: screen.statement.scroll_y)
        place = screen.statement.scroll_y
        await user.press("ctrl+f", *"abc", "left", "ctrl+f")
        assert screen.statement.scroll_y == place
        assert "abc" not in user.text
        await user.press("ctrl+f", "x")
        assert "abxc" in user.text
        assert screen.editor.outer_size.width == 80
        await user.pilot.resize_terminal(120, 30)
        await user.sees("abxc", "─ Problem ─")


async def test_pausing_stops_the_clock_and_covers_the_problem(opened):
    async with opened() as user:
        await user.solve("subsets")
        clock = user.screen.attempt.clock
        await user.press("ctrl+p")
        assert not clock.running and "Example" not in user.text
        await user.press("enter")
        assert clock.running


async def test_nothing_hidden_shows_while_the_attempt_is_open(opened, learner):
    problem = learner.catalog.find("subsets")
    b_topics = [t.id for t in teaching.topics().values() if t.title.startswith("B")]
    async with opened(140, 40) as user:
        await user.solve("subsets")
        for secret in ("Backtracking", *(teaching.patterns()[p].title for p in problem.patterns)):
            assert secret not in user.text
        await user.press("escape", "enter", "2", "/", *"78. subsets", "enter")
        await user.sees("In progress", "Example 1")
        await user.press("r")
        await user.sees("The solution stays hidden until")
        assert "Backtracking" not in user.text
        await user.press("t", *"b" * (1 + b_topics.index(problem.topic)), "enter")
        await user.sees("t Backtracking")
        assert "In progress" not in user.text


async def test_giving_up_keeps_the_code_and_the_next_attempt_starts_blank(opened, learner, wrong):
    async with opened() as user:
        await user.solve("subsets", wrong)
        await user.press("ctrl+g", "y")
        await user.sees("Again", "You gave up")
        await user.press("escape")
        assert latest(learner).source.text == wrong
        await user.solve("subsets")
        assert user.screen.editor.text == user.screen.attempt.workspace.starter


async def test_the_last_keys_before_quitting_are_saved(opened, learner):
    async with opened() as user:
        await user.solve("subsets")
        await user.press("enter", *"last = 1")
        await user.app.run_action("quit")
    assert "last = 1" in opening.start(learner, learner.catalog.find("subsets")).workspace.text


async def test_code_survives_a_crash_of_the_trainer(opened, learner):
    with pytest.raises(ZeroDivisionError):
        async with opened() as user:
            await user.solve("subsets", "before = 1")
            user.screen.editor.insert("23")
            user.screen.call_later(lambda: 1 / 0)
            await user.until(lambda: user.app.return_code)
    assert opening.start(learner, learner.catalog.find("subsets")).workspace.text == "before = 123"


async def test_code_that_cannot_be_stored_says_so_and_is_kept_for_the_exit(
    opened, monkeypatch, spare_copies
):
    def full(self, text):
        raise TrainerError("The disk is full.")

    async with opened() as user:
        await user.solve("subsets")
        with monkeypatch.context() as patch:
            patch.setattr(Workspace, "save", full)
            await user.write("precious")
            await user.sees("NOT SAVED", "The disk is full.")
            assert user.app.unsaved == {"78. Subsets (python)": "precious"}
            assert spare_copies() == ["precious"]
        await user.type("!")
        await user.until(lambda: "NOT SAVED" not in user.text and not user.app.unsaved)
        assert not spare_copies()


async def test_code_that_could_not_be_stored_is_there_on_reopening(opened, learner, monkeypatch):
    def full(self, text):
        raise TrainerError("The disk is full.")

    async with opened() as user:
        await user.solve("subsets")
        with monkeypatch.context() as patch:
            patch.setattr(Workspace, "save", full)
            await user.write("precious")
            await user.press("escape", "enter")
            await user.until(lambda: user.on == "TodayScreen" and len(user.app._nodes) == 2)
        await user.solve("subsets")
        await user.until(lambda: not user.app.unsaved)
        assert user.screen.attempt.workspace.path.read_text() == "precious"


async def test_typing_and_running_go_on_while_the_database_is_held(opened):
    async with opened(140, 40) as user:
        await user.solve("subsets")
        attempt = user.screen.attempt
        with user.holding_the_database():
            await user.type("return")
            await user.sees("NOT SAVED")
            await user.press(*" [[1]]", "ctrl+r")
            await user.sees("return [[1]]", "Wrong answer")
            attempt.workspace.path.write_text("theirs = 1")
        await user.until(lambda: "return [[1]]" in attempt.workspace.path.read_text())
        await user.until(lambda: "NOT SAVED" not in user.text)
        assert "theirs = 1" in [copy.source.text for copy in attempt.workspace.copies()]


async def test_a_save_in_another_editor_arrives_and_typed_code_can_be_had_back(opened):
    async with opened() as user:
        await user.solve("subsets", "mine = 1\n")
        path, editor = user.screen.attempt.workspace.path, user.screen.editor
        await user.until(lambda: path.read_text() == "mine = 1\n")
        path.with_suffix(".new").write_text("theirs = 2\n")
        path.with_suffix(".new").replace(path)
        await user.until(lambda: editor.text == "theirs = 2\n")
        await user.press("escape", "v", "enter", "enter")
        assert editor.text == "mine = 1\n"


async def test_the_editor_key_hands_over_the_working_file(opened, monkeypatch):
    append = "import sys; open(sys.argv[1], 'a').write('outside')"
    monkeypatch.delenv("VISUAL", raising=False)
    async with opened() as user:
        monkeypatch.setattr(user.app, "suspend", nullcontext)  # the pilot has no terminal
        await user.solve("subsets", "inside\n")
        monkeypatch.setenv("EDITOR", "no-such-editor")
        await user.press("ctrl+o")
        await user.sees("Cannot start 'no-such-editor'")
        monkeypatch.setenv("EDITOR", f'"{sys.executable}" -c "{append}"')
        await user.press("ctrl+o")
        assert user.screen.editor.text == "inside\noutside"


async def test_each_language_keeps_its_draft_and_the_review_has_it(opened, learner):
    if reason := language("cpp").unavailable(learner.catalog.find("subsets").signature):
        pytest.skip(reason)
    async with opened() as user:
        await user.solve("subsets", "python = 1")
        await user.press("f2", "c", "enter")
        await user.sees("C++", "vector<int>")
        await user.press(*"int cpp;", "f2", "p", "enter")
        assert user.screen.editor.text == "python = 1"
        await user.press("f2", "c", "enter")
        await user.sees("int cpp;")
        await user.press("ctrl+g", "y")
        await user.sees("Next review", "Watch it run")
        await user.press(*["right"] * 2)
        await user.sees("learn this one", "push_back")
        await user.press("right")
        await user.sees("in Python")


@pytest.mark.parametrize("width", [80, 160])
async def test_a_starter_wider_than_the_editor_opens_at_its_left_edge(opened, width):
    async with opened(width, 30) as user:
        await user.solve("lowest-common-ancestor-of-a-binary-search-tree")
        if width == 80:
            await user.press("enter")  # from the problem to the code
        await user.sees("class Solution:", "def lowestCommonAncestor")


async def test_a_resumed_attempt_has_its_last_failure_and_its_hint(opened, learner, wrong):
    async with opened(140, 40) as user:
        await user.solve("subsets", wrong)
        await user.press("ctrl+s")
        await user.sees("proven", "Show the line")
        await user.press("ctrl+n", "y")
        await user.sees("Show the repair")
    async with opened(140, 40) as user:
        await user.solve("subsets")
        await user.sees("Wrong answer", "proven", "Line ", "Show the repair")
        await user.press("ctrl+l")
        await user.sees("the input that failed")
    assert learner.log.history("subsets").open.failures == 1


async def test_an_own_input_replaces_the_example_that_is_offered(opened, right):
    async with opened(140, 40) as user:
        await user.solve("subsets", right)
        user.screen.action_own_input()
        await user.sees("Your own input")
        await user.paste("[7,-7]")
        await user.press("enter")
        await user.sees("your input", "[7,-7]")
