from contextlib import nullcontext
from random import Random

import pytest

from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.practice.transfer.importing import import_file, import_ticked

KEYS = [
    *"12345/?!abcdefghilmnoprstuvwxyz[ ",
    *("up", "down", "left", "right", "home", "end", "pagedown", "tab", "shift+tab", "backspace"),
    *("f1", "f3", "f4", "f7", *(f"ctrl+{letter}" for letter in "fglnprstxzy")),
    *["enter"] * 8,
    *["escape"] * 5,
]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("held", [False, True])
async def test_no_run_of_keys_brings_the_trainer_down(opened, practised, seed, held):
    practised("subsets", "two-sum", "invert-binary-tree")
    async with opened() as user:
        assert len(await mash(user, seed, held)) > 1


@pytest.mark.parametrize("start", ["enter", "h enter", "h t enter", "h a enter", "2 end"])
async def test_nor_with_link_only_problems_and_undated_practice(opened, learner, tmp_path, start):
    (folder := tmp_path / "mine").mkdir()
    (folder / "subsets.js").write_text("var subsets = function (nums) {};")
    (sheet := tmp_path / "past.csv").write_text(
        "problem,date,result\n715. Range Module,2026-12-01,failed\n1206. Design Skiplist,,done"
    )
    import_file(learner, folder)
    import_file(learner, sheet)
    import_ticked(learner, learner.catalog.problems[:3])
    save_settings(Settings(target="link-only"))
    async with opened() as user:
        await user.press(*start.split())
        assert len(await mash(user, len(start))) > 1


async def test_nor_at_the_first_launch(opened):
    async with opened(first_sight="Welcome") as user:
        await user.press("enter", "enter")
        assert len(await mash(user, 0)) > 1


@pytest.fixture(autouse=True)
def nothing_to_import_by_chance(tmp_path, monkeypatch):
    """Keeps a path that random keys spell within an empty folder."""
    (empty := tmp_path / "empty").mkdir()
    monkeypatch.setattr("trainer.tui.importing.screen.existing_path", lambda typed: empty)


async def mash(user, seed, held=False):
    """Presses random keys, and gives the screens that came up."""
    rng, visited = Random(seed), {user.on}
    user.app.action_quit = lambda: None  # the menu leads to it
    for _ in range(40):
        with user.holding_the_database() if held and rng.random() < 0.5 else nullcontext():
            await user.press(*rng.choices(KEYS, k=4))
        if rng.random() < 0.1:
            await user.pilot.resize_terminal(*rng.choice([(80, 24), (140, 40), (30, 8)]))
        visited.add(user.on)
        assert user.app.return_code is None
    return visited
