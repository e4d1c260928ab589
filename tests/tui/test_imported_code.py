from trainer.practice.transfer.folder import read_folder
from trainer.practice.transfer.importing import import_reading


async def test_every_imported_version_can_be_read(opened, learner, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    (folder / "subsets.js").write_text("var first = dp[i]; // [/]")
    (folder / "subsets.py").write_text("second = 2")
    import_reading(learner, "mine", read_folder(learner, folder))
    async with opened(100, 30) as user:
        await user.press("2", "/", "7", "8", "enter", "a")
        await user.sees("Date unknown", "version 2 · subsets.py", "version 1 · subsets.js")
        await user.press("enter")
        await user.sees("second = 2")
        await user.press("escape", "a")
        await user.sees("Your attempts")
        await user.press("down", "down", "enter")
        await user.sees("var first = dp[i]; // [/]")
