from contextlib import nullcontext
from random import Random

import pytest

KEYS = [
    *"12345/?!abcdefgilmnoprstuwxyz[ ",
    *("up", "down", "left", "right", "home", "end", "pagedown", "tab", "shift+tab", "backspace"),
    *("f1", "f3", "f4", "f7", *(f"ctrl+{letter}" for letter in "fglnprstxzy")),
    *["enter"] * 8,
    *["escape"] * 5,
]


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("held", [False, True])
async def test_no_run_of_keys_brings_the_trainer_down(opened, practised, monkeypatch, seed, held):
    practised("subsets", "two-sum", "invert-binary-tree")
    rng, visited = Random(seed), set()
    async with opened() as user:
        monkeypatch.setattr(user.app, "action_quit", lambda: None)  # the menu leads to it
        for _ in range(40):
            with user.holding_the_database() if held and rng.random() < 0.5 else nullcontext():
                await user.press(*rng.choices(KEYS, k=4))
            if rng.random() < 0.1:
                await user.pilot.resize_terminal(*rng.choice([(80, 24), (140, 40), (30, 8)]))
            visited.add(user.on)
            assert user.app.return_code is None
    assert len(visited) > 1
