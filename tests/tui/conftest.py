import asyncio
import sqlite3
import tempfile
import threading
import traceback
from contextlib import asynccontextmanager, closing, contextmanager
from datetime import UTC, datetime, timedelta

import pyperclip
import pytest
from textual import events
from textual.keys import _character_to_key

from trainer.catalog.reference import load_reference
from trainer.practice.first_launch import mark_welcomed
from trainer.practice.learner import Learner
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import Settings
from trainer.practice.transfer.importing import import_file
from trainer.store.database import Database
from trainer.tui.app import TrainerApp
from trainer.tui.base import app

_PATIENCE_SECONDS = 90
FORGETS_TO_UNDO = """\
class Solution:
    def subsets(self, nums):
        found, path = [], []

        def extend(start):
            found.append(path[:])
            for i in range(start, len(nums)):
                path.append(nums[i])  # dp[i] [/]
                extend(i + 1)

        extend(0)
        return found
"""


class Clock:
    def __init__(self):
        self.now = datetime(2027, 1, 14, 12, tzinfo=UTC)

    def __call__(self):
        return self.now


class User:
    """Types without waiting between keys, and reads what is on the screen."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def screen(self):
        return self.app.screen

    @property
    def on(self):
        return type(self.screen).__name__

    @property
    def text(self):
        shown = "\n".join(strip.text for strip in self.screen._compositor.render_strips())
        return "\n".join([shown, *(toast.message for toast in self.app._notifications)])

    async def press(self, *keys):
        for key in keys:
            name, character = (_character_to_key(key), key) if len(key) == 1 else (key, None)
            self.app.post_message(events.Key(name, character))
        await self._settle()

    async def type(self, text):
        await self.press(*("enter" if character == "\n" else character for character in text))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self._settle()

    async def until(self, condition):
        deadline = asyncio.get_running_loop().time() + _PATIENCE_SECONDS
        while not condition():
            if not self.app.is_running or asyncio.get_running_loop().time() > deadline:
                pytest.fail(f"Waited in vain at:\n{self.text}")
            await asyncio.sleep(0.05)

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.text for text in texts))

    async def solve(self, problem, code=None):
        self.app.go.solve(self.app.learner.catalog.find(problem))
        await self._settle()
        await self.until(lambda: self.screen.focused)
        if code is not None:
            await self.write(code)

    async def write(self, code):
        if self.screen.focused is not self.screen.editor:
            await self.press("enter")
        await self.press("f7")
        await self.paste(code)

    @contextmanager
    def holding_the_database(self):
        path = self.app.learner.log.database.path
        with closing(sqlite3.connect(path, timeout=_PATIENCE_SECONDS)) as other:
            other.execute("BEGIN EXCLUSIVE")
            self.app.calls.patience = 0.1
            yield

    async def _settle(self):
        handled = asyncio.Event()
        self.app.call_later(handled.set)
        await asyncio.wait_for(handled.wait(), _PATIENCE_SECONDS)
        await self.pilot.pause(0.01)


@pytest.fixture(autouse=True)
def spare_copies(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    return lambda: [path.read_text() for path in tmp_path.glob("trainer-unsaved-*/code.txt")]


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    """Keeps the tests off the real clipboard, and the same in every terminal."""
    copy, paste = pyperclip.init_no_clipboard()
    monkeypatch.setattr(pyperclip, "copy", copy)
    monkeypatch.setattr(pyperclip, "paste", paste)
    monkeypatch.delenv("TERM_PROGRAM", raising=False)


@pytest.fixture(autouse=True)
def no_screen_uses_the_store_on_the_event_loop(monkeypatch):
    def guarded(use):
        def guard(*args, **options):
            if threading.current_thread() is threading.main_thread():
                frames = [frame for frame, _ in traceback.walk_stack(None)]
                modules = [frame.f_globals.get("__name__", "") for frame in frames]
                assert not [name for name in modules if name.startswith("trainer.tui")]
            return use(*args, **options)

        return guard

    for name in ("read", "write"):
        monkeypatch.setattr(Database, name, guarded(getattr(Database, name)))


@pytest.fixture(autouse=True)
def browser(tmp_path, monkeypatch):
    """Stands in for the browser, and gives the addresses that it was asked to open."""
    script, log = tmp_path / "browser", tmp_path / "browser.log"
    script.write_text(f"#!/bin/sh\necho noise; echo \"$1\" >> '{log}'\n")
    script.chmod(0o755)
    log.touch()
    monkeypatch.setenv("BROWSER", str(script))
    return lambda: log.read_text().split()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def learner(home, clock):
    learner = Learner.open(clock)
    yield learner
    learner.close()


@pytest.fixture
def opened(learner, monkeypatch):
    monkeypatch.setenv("TRAINER_DEBUG", "1")
    # A loaded machine must not pass for a held database; `User.holding_the_database` undoes this.
    monkeypatch.setattr(app, "PATIENCE_SECONDS", _PATIENCE_SECONDS)

    @asynccontextmanager
    async def open_app(width=80, height=24, learner=learner, first_sight=""):
        """With `first_sight`, the text to wait for, the first launch's questions are left in."""
        if not first_sight:
            mark_welcomed()
        async with TrainerApp(learner).run_test(size=(width, height)) as pilot:
            user = User(pilot)
            await user.sees(first_sight or "Plan")
            yield user

    return open_app


@pytest.fixture
def practised(learner, clock, tmp_path):
    """Gives the learner a past: each problem solved on each of some days ago."""

    def add(*slugs, ago=(30, 20), result="good"):
        days = [(clock.now - timedelta(days)).date() for days in ago]
        rows = [f"{slug},{day},{result},12" for slug in slugs for day in days]
        path = tmp_path / "past.csv"
        path.write_text("\n".join(["problem,date,result,minutes", *rows]))
        import_file(learner, path)

    return add


@pytest.fixture
def engineer(learner, practised):
    """Has met 56 problems of NeetCode 150, and has an hour a day for five weeks."""
    slugs = [p.slug for p in learner.catalog.problems if "neetcode150" in p.lists][:56]
    for start in range(0, 56, 14):
        practised(*slugs[start : start + 14], ago=(100 - start,))
    interview = learner.today + timedelta(35)
    save_settings(Settings(minutes=60, target="neetcode150", interview=interview, mocks=0))
    return learner


@pytest.fixture
def wrong():
    return FORGETS_TO_UNDO


@pytest.fixture
def right(learner):
    return load_reference(learner.catalog.find("subsets")).approaches[0].source
