import pytest

from trainer.practice.transfer.importing import import_file
from trainer.practice.transfer.typed_path import existing_path


def grades(learner):
    return {slug for slug, summary in learner.log.summaries().items() if summary.standing}


@pytest.fixture
def solutions(tmp_path, wrong):
    (folder := tmp_path / "my code").mkdir()
    (folder / "subsets.py").write_text(wrong)
    (folder / "contains-duplicate.py").write_text(
        "def containsDuplicate(nums):\n    return len(set(nums)) < len(nums)\n"
    )
    (folder / "two-sum.go").write_text("func twoSum(nums []int, target int) {}")
    return folder


@pytest.mark.parametrize(
    "typed", ["~/my code", "'{}/my code' ", '"{}/my code"', "{}/my\\ code ", "file://{}/my%20code"]
)
def test_a_path_may_be_typed_pasted_or_dragged(solutions, tmp_path, monkeypatch, typed):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert existing_path(typed.format(tmp_path)) == solutions


async def test_a_sheet_is_completed_asked_about_imported_and_undone(opened, learner, tmp_path):
    (tmp_path / "log [1].csv").write_text(
        "Problem,Date,Status,Colour\nTwo Sum,03/04/2026,done,red\nSubsets,05/04/2026,meh,\n"
        "=1+1,05/04/2026,done,\n3Sum,never,done,\n715. Range Module,05/04/2026,failed,"
    )
    async with opened() as user:
        await user.press("h", "enter")
        await user.paste(f"{tmp_path}/lo")
        await user.press("enter")
        await user.sees("There is no file or folder")
        await user.press("tab", "enter")
        await user.sees("Question 1 of")
        while "cannot be read" not in user.text:
            if user.on == "Questions":
                await user.press("enter")
            await user.until(lambda: user.on == "Questions" or "cannot be read" in user.text)
        await user.sees("2 rows cannot be read", "=1+1", "never")
        assert not grades(learner)
        await user.press("s")
        await user.until(lambda: user.on == "Questions" or "Imported" in user.text)
        if user.on == "Questions":
            await user.press("enter")
        await user.sees("Imported 3 attempts", "Colour", "1 link-only problem")
        assert grades(learner) == {"two-sum", "subsets", "range-module"}
        await user.press("u", "y")
        await user.sees("Took back 3 attempts")
    assert not grades(learner)


async def test_a_file_becomes_a_list_and_the_target(opened, learner, tmp_path):
    (tmp_path / "Acme.txt").write_text("Two Sum\nSubsets\n")
    async with opened() as user:
        await user.press("5", "h", "l", "enter")
        await user.paste(str(tmp_path / "Acme.txt"))
        await user.press("enter", "enter")
        await user.sees("Put 2 problems on Acme")
        await user.press("t")
        await user.sees("Target list          Acme")
    assert learner.settings.target == "acme" and not grades(learner)


async def test_ticks_outlast_a_search_and_a_stray_escape(opened, learner, practised):
    practised("contains-duplicate")
    async with opened() as user:
        await user.press("h", "t", "enter")
        await user.sees("1 done", "Done")
        await user.press("space", "space", "down", "space", "space")
        await user.sees("1 ticked")
        await user.press("/", *"subsets", "enter", "space")
        await user.press("escape", "escape")
        await user.sees("You have ticked 2 problems")
        await user.press("escape", "enter")
        await user.sees("Recorded 2 problems")
    assert grades(learner) == {"contains-duplicate", "valid-anagram", "subsets"}


async def test_imported_code_is_audited_and_a_failure_joins_the_plan(opened, solutions):
    async with opened(160, 60) as user:
        await user.press("h", "enter")
        await user.paste(f"'{solutions}' ")
        await user.press("enter")
        await user.sees("Audit your solutions now")
        await user.press("enter")
        await user.sees("Judged 2 solutions", "1 accepted", "now in your plan", "● ", "dp[i] [/]")
        assert "path.pop()" not in user.text
        await user.press("n", "n")
        await user.sees("Line ", "path.pop()")
        await user.press("down")
        await user.sees("does not judge .go files", "1. Two Sum")
        await user.press("escape")
        await user.sees("Review 78. Subsets")


async def test_an_audit_stops_and_goes_on(opened, learner, solutions):
    (solutions / "subsets.py").write_text("def subsets(nums):\n    while True:\n        pass\n")
    import_file(learner, solutions)
    async with opened() as user:
        await user.press("h", "a", "enter", "escape")
        await user.sees("Stopped at")
        await user.press("g")
        await user.sees("78. Subsets", "1 failed")
