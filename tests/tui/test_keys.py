"""Every action can be reached, and a key that does not apply says why."""

import pytest

from trainer.judge.languages.registry import language
from trainer.practice.attempt import opening
from trainer.practice.attempt.running_mock import current_mock
from trainer.practice.mock.starting import start_mock

KEPT_BY_VS_CODE = ("^f", "^p", "^g", "^q", "ctrl+f", "ctrl+p", "ctrl+g", "ctrl+q", "f1", "f3")


@pytest.fixture
def vs_code(monkeypatch):
    monkeypatch.setenv("TERM_PROGRAM", "vscode")


def offers_a_kept_key(user):
    return bool(set(KEPT_BY_VS_CODE) & set(user.text.split()))


async def choose(user, title, opener="escape"):
    await user.press(opener)
    assert not offers_a_kept_key(user)
    place = [row.plain.startswith(title) for _, row in user.screen._rows].index(True)
    await user.press(*["down"] * place, "enter")


async def test_an_attempt_needs_no_key_that_vs_code_keeps(vs_code, opened, wrong):
    async with opened() as user:
        await user.solve("subsets", wrong)
        screen = user.screen
        await choose(user, "Flip")
        assert screen.focused is screen.statement
        await user.sees("f8 Flip")
        await user.press("f8")
        assert screen.focused is screen.editor
        await user.press("ctrl+s")
        await user.sees("Wrong answer", "f9 See it run")
        assert not offers_a_kept_key(user)
        for title, opens in (("Pause", "Paused"), ("See it run", "TraceScreen"), ("Help", "Help")):
            await choose(user, title)
            assert user.on.startswith(opens)
            await user.press("escape")
        await choose(user, "Give up")
        await user.press("y")
        await user.sees("You gave up")


async def test_a_mock_is_flipped_given_up_and_quit_from_the_menu(vs_code, opened, learner):
    first, second, *_ = start_mock(learner, 60).problems
    async with opened() as user:
        await user.press("m", "enter", "ctrl+n", "ctrl+n")
        await choose(user, "Give up")
        await user.press("y", "ctrl+n", "enter", "ctrl+n", "ctrl+n")
        await choose(user, "Flip")
        await choose(user, "Flip")
        await user.press(*"last", "escape", "q")
        user.app.simulate_key("enter")
        await user.until(lambda: user.app.return_code == 0)
    assert current_mock(learner).given_up == {first.slug}
    assert "last" in opening.start(learner, second).workspace.text


@pytest.mark.parametrize("by_menu", [True, False])
async def test_a_drill_needs_no_key_that_vs_code_keeps(vs_code, opened, practised, by_menu):
    practised("subsets", ago=(3,))
    async with opened() as user:
        await user.press("d", "f", "enter")
        screen = user.screen
        await user.sees("^n Show the answer", "f2 Menu")
        await (choose(user, "Flip", "f2") if by_menu else user.press("f8"))
        assert screen.focused is screen.editor and not offers_a_kept_key(user)
        await (choose(user, "Show the answer", "f2") if by_menu else user.press("ctrl+n"))
        await user.press("y")
        await user.sees("this card returns")
        await user.press("f2")
        await user.sees("Quit")


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("down i end s", "move to an item that is still to do"),
        ("x", "A lesson can only be skipped"),
        ("i", "A lesson can only be skipped"),
        ("f", "solves a quick recall in full"),
        ("a", "a list that will not fit"),
        ("2 e", "a problem that you have met"),
        ("!", "Nothing is wrong"),
        ("down enter ctrl+l", "No submission has failed"),
        ("down enter f4", "once a submission is too slow or accepted"),
        ("m enter enter ctrl+n ctrl+n ctrl+p", "not part of a mock interview"),
        ("m enter enter ctrl+n ctrl+n f3", "not part of a mock interview"),
        ("2 a", "not finished an attempt"),
        ("2 / z z z enter r", "Press c to clear"),
        ("2 r y g", "no grade to change"),
        ("2 r y w", "your own code"),
        ("3 p", "No pitfall has been found"),
    ],
)
async def test_a_key_that_does_not_apply_says_why(opened, keys, reason):
    async with opened() as user:
        *before, key = keys.split()
        await user.press(*before)
        screen = user.screen
        await user.press(key)
        await user.sees(reason)
        assert user.screen is screen


async def test_see_it_run_says_that_it_is_for_python(opened, learner):
    if reason := language("cpp").unavailable(learner.catalog.find("subsets").signature):
        pytest.skip(reason)
    async with opened(200, 40) as user:
        await user.solve("subsets")
        await user.sees("See it run")
        await user.press("f2", "c", "enter", "f3")
        await user.sees("Only Python can be traced, and this code is C++.")
        assert "See it run" not in user.text
