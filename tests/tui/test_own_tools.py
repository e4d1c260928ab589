from trainer.practice import notes
from trainer.practice.attempt.concealment import visible_note
from trainer.practice.attempt.saved_cases import saved_cases
from trainer.practice.settings import load_settings


async def to_the_review(user):
    await user.solve("subsets")
    await user.press("ctrl+g", "y")
    await user.sees("Next review")


async def test_a_note_waits_for_the_review_which_invites_a_line(opened, learner):
    subsets = learner.catalog.find("subsets")
    notes.add(learner, subsets, "zebra dp[i] [/]")
    async with opened() as user:
        await user.press("2", "/", *"zebr")
        await user.sees("Subsets")
        assert "zebra" not in user.text
        await to_the_review(user)
        await user.sees("zebra dp[i] [/]", notes.INVITATION)
        await user.type("none\ntwo")
        await user.press("escape")
        await user.until(lambda: user.on == "ReviewScreen" and notes.INVITATION not in user.text)
        assert "two" in user.text
    assert visible_note(learner, subsets) == "zebra dp[i] [/]\none\ntwo"


async def test_a_note_is_saved_as_it_is_typed_and_on_quitting(opened, learner):
    subsets = learner.catalog.find("subsets")
    async with opened() as user:
        await to_the_review(user)
        await user.type("ncopy")
        await user.until(lambda: visible_note(learner, subsets) == "copy")
        await user.press(*" it", "ctrl+q")
    assert visible_note(learner, subsets) == "copy it"


async def test_a_note_that_is_too_long_keeps_its_dialog_open(opened, learner, spare_copies):
    async with opened() as user:
        await to_the_review(user)
        await user.press("n")
        await user.paste("word " * 2000 + "x")
        await user.press("escape")
        await user.sees("at most 10,000 characters")
        assert [len(copy) for copy in spare_copies()] == [10_001]
        await user.press("backspace", "escape")
        await user.sees("Read all of your note")
        assert not (spare_copies() or user.app.unsaved)


async def test_a_recall_shows_the_note_with_the_answer_and_a_miss_adds_a_line(
    opened, learner, practised
):
    practised("subsets")
    notes.add(learner, subsets := learner.catalog.find("subsets"), "zebra")
    async with opened() as user:
        user.app.go.recall(subsets)
        await user.sees("Say the idea aloud")
        await user.press("n")
        assert "zebra" not in user.text
        await user.press("enter")
        await user.sees("zebra")
        await user.type("1copy it\n")
        await user.sees("Subsets · Again")
    assert visible_note(learner, subsets) == "zebra\ncopy it"


async def test_an_input_is_saved_run_with_the_examples_and_removed(opened, learner, right):
    subsets = learner.catalog.find("subsets")
    async with opened() as user:
        await user.solve("subsets", right)
        await user.press("ctrl+t", *"[4,4]", "ctrl+s")
        await user.sees("outside the problem's limits")
        await user.press("backspace", "backspace", *"5]", "ctrl+s")
        await user.sees("Passed · your input")
        assert saved_cases(learner, subsets) == ["nums = [4,5]"]
        await user.press("ctrl+r")
        await user.sees(f"{len(subsets.examples) + 1} cases passed")
        await user.press("ctrl+t", "tab", "d")
        await user.sees("Removed")
    assert saved_cases(learner, subsets) == []


async def test_settings_offer_a_new_list_and_the_folder_of_working_files(opened, home, tmp_path):
    async with opened() as user:
        (home / "lists").mkdir()
        (home / "lists" / "Zeta [x].txt").write_text("Two Sum\n")
        await user.press("5", "down", "down", "enter", "z", "enter")
        await user.sees("Zeta [x]")
        await user.press("end", "enter", *"code", "enter")
        await user.sees("is not a full path")
        await user.press("home", *f"{tmp_path}/", "enter")
        await user.until(lambda: load_settings()[0].work_folder == f"{tmp_path}/code")
    assert load_settings()[0].target == "zeta [x]"


async def test_the_placeholder_is_selected_though_a_template_has_a_class_below(opened, home):
    (home / "templates").mkdir()
    (home / "templates/starter.py").write_text("# {{starter}}\n\nclass Helper:\n    pass\n")
    async with opened() as user:
        await user.solve("subsets")
        editor = user.screen.editor
        assert editor.selected_text == "pass"
        assert "def subsets" in editor.document.lines[editor.cursor_location[0] - 1]
