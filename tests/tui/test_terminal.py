"""The real command, in a real terminal."""

import os
import pty
import re
import select
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from trainer.practice import attempts

TRAINER = [sys.executable, "-c", "from trainer.cli.main import main; main()"]
PATIENCE_SECONDS = 90


class Terminal:
    def __init__(self):
        self.port, side = pty.openpty()
        self.process = subprocess.Popen(
            TRAINER,
            stdin=side,
            stdout=side,
            stderr=side,
            env={**os.environ, "COLUMNS": "140", "LINES": "40"},
        )
        os.close(side)
        self.output = b""

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;]*m", "", self.output.decode(errors="replace"))

    def type(self, text):
        os.write(self.port, text.encode())

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not condition():
            assert time.monotonic() < deadline, self.text[-2000:]
            if select.select([self.port], [], [], 0.05)[0]:
                try:
                    self.output += os.read(self.port, 1 << 16)
                except OSError:  # the program has gone
                    time.sleep(0.05)

    def sees(self, text):
        self.until(lambda: text in self.text)


@pytest.fixture
def terminal(home):
    opened = []

    def open_terminal():
        opened.append(Terminal())
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.process.kill()
        each.process.wait()
        if each.port is not None:
            os.close(each.port)


def typing_in(terminal, learner):
    attempt = attempts.start(learner, learner.catalog.find("subsets"))
    first = terminal()
    first.sees("Resume")
    first.type("\r")
    first.sees("Python")
    first.type("survivor")
    first.sees("survivor")
    return first, attempt


def test_typing_survives_kill_9(terminal, learner):
    first, attempt = typing_in(terminal, learner)
    first.until(lambda: "survivor" in attempt.path.read_text())
    first.process.kill()
    first.process.wait()
    attempt.path.unlink()  # the store alone must have it
    second = terminal()
    second.sees("Resume")
    second.type("\r")
    second.sees("survivor")
    second.type("\x11")
    second.until(lambda: second.process.poll() is not None)
    assert second.process.returncode == 0


def test_a_closed_terminal_saves_and_ends_the_program(terminal, learner):
    first, attempt = typing_in(terminal, learner)
    os.close(first.port)
    first.port = None
    first.process.send_signal(signal.SIGHUP)
    first.process.wait(PATIENCE_SECONDS)
    assert "survivor" in attempts.start(learner, attempt.problem).text


def test_a_damaged_database_gets_a_message_and_is_left_alone(terminal, home):
    (home / "trainer.db").write_bytes(b"not a database" * 100)
    only = terminal()
    only.sees("trainer.db")
    only.until(lambda: only.process.poll() is not None)
    assert only.process.returncode == 3 and b"Traceback" not in only.output
    assert (home / "trainer.db").read_bytes() == b"not a database" * 100


def test_without_a_terminal_it_says_so():
    done = subprocess.run(TRAINER, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert done.returncode == 2 and "needs a terminal" in done.stderr


def test_the_first_screen_imports_no_editor_plot_or_markdown():
    script = "import sys, trainer.tui.trainer_app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"tree_sitter", "plotext", "rich.markdown", "alembic", "watchfiles"} & set(loaded)


def test_code_that_cannot_be_stored_is_printed_on_exit(terminal, learner, home):
    first, attempt = typing_in(terminal, learner)
    first.until(lambda: "survivor" in attempt.path.read_text())
    with closing(sqlite3.connect(home / "trainer.db", timeout=PATIENCE_SECONDS)) as other:
        other.execute("DROP TABLE drafts")
    first.type("_and_more")
    first.sees("NOT SAVED")
    first.type("_at_last\x11")
    first.sees("could not be saved")
    first.until(lambda: "survivor_and_more_at_last" in first.text.partition("Here it is")[2])
