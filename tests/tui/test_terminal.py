"""The real command, in a real terminal."""

import fcntl
import os
import pty
import re
import select
import signal
import sqlite3
import subprocess
import sys
import termios
import time
from contextlib import closing

import pytest

from trainer.practice.attempt import opening

TRAINER = [sys.executable, "-c", "from trainer.cli.main import main; main()"]
PATIENCE_SECONDS = 90
ENDING_SECONDS = 50
"""Less than the store waits for a lock."""


class Terminal:
    def __init__(self, controlling=True):
        """Only the process that a terminal controls is sent SIGHUP when that closes."""
        self.port, side = pty.openpty()
        self.process = subprocess.Popen(
            TRAINER,
            stdin=side,
            stdout=side,
            stderr=side,
            env={**os.environ, "COLUMNS": "140", "LINES": "40"},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if controlling else None,
        )
        self.name = os.ttyname(side)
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

    def close(self):
        os.close(self.port)
        self.port = None

    def ends(self):
        """Gives the exit code, without reading what is written meanwhile."""
        return self.process.wait(ENDING_SECONDS)


@pytest.fixture
def terminal(home):
    opened = []

    def open_terminal(**options):
        opened.append(Terminal(**options))
        return opened[-1]

    yield open_terminal
    for each in opened:
        each.process.kill()
        each.process.wait()
        if each.port is not None:
            os.close(each.port)


def typing_in(terminal, learner, **options):
    attempt = opening.start(learner, learner.catalog.find("subsets"))
    first = terminal(**options)
    first.sees("Resume")
    first.type("\r")
    first.sees("Python")
    first.type("survivor")
    first.sees("survivor")
    return first, attempt


def test_typing_survives_kill_9(terminal, learner):
    first, attempt = typing_in(terminal, learner)
    first.until(lambda: "survivor" in attempt.workspace.path.read_text())
    first.process.kill()
    first.process.wait()
    attempt.workspace.path.unlink()  # the store alone must have it
    second = terminal()
    second.sees("Resume")
    second.type("\r")
    second.sees("survivor")
    second.type("\x11")
    second.until(lambda: second.process.poll() is not None)
    assert second.process.returncode == 0


def resumed(learner):
    return opening.start(learner, learner.catalog.find("subsets")).workspace.text


@pytest.mark.parametrize("controlling", [True, False])
def test_a_terminal_closed_in_a_burst_of_keys_saves_and_ends(terminal, learner, controlling):
    first, _ = typing_in(terminal, learner, controlling=controlling)
    first.type("_burst" + "\x06" * 60 + "_end")  # each flip redraws the screen
    first.sees("survivor_b")
    first.close()
    assert first.ends() == 0
    assert "survivor_burst_end" in resumed(learner)


def test_sigterm_ends_it_even_if_the_terminal_takes_no_more_output(terminal, learner):
    first, _ = typing_in(terminal, learner)
    side = os.open(first.name, os.O_RDWR | os.O_NOCTTY)
    termios.tcflow(side, termios.TCOOFF)
    typed = "_stalled_for_more_redraws_than_are_ever_queued"
    for key in typed:
        first.type(key)
        first.until(lambda: select.select([side], [], [], 0.03)[0] == [])  # it has been read
    os.close(side)
    first.process.terminate()
    assert first.ends() == 0
    assert f"survivor{typed}" in resumed(learner)


@pytest.mark.parametrize("ending", ["close", signal.SIGTERM, signal.SIGINT])
def test_an_ending_restores_the_terminal_and_saves(terminal, learner, ending):
    first, _ = typing_in(terminal, learner)
    if ending == "close":
        first.close()
    else:
        first.process.send_signal(ending)
        first.sees("\x1b[?1049l")
    assert first.ends() == 0
    assert "survivor" in resumed(learner)


@pytest.mark.parametrize("ending", [Terminal.close, lambda each: each.process.terminate()])
def test_it_ends_from_within_the_outside_editor_and_takes_that_along(
    terminal, learner, tmp_path, monkeypatch, ending
):
    editor = tmp_path / "editor.py"
    editor.write_text(
        "import os, signal, sys, time\n"
        "signal.signal(signal.SIGHUP, signal.SIG_IGN)\n"
        "with open(sys.argv[1], 'a') as file: file.write('# outside')\n"
        "print('editing as', os.getpid(), 'now', flush=True)\n"
        "time.sleep(60)\n"
    )
    monkeypatch.setenv("VISUAL", f'"{sys.executable}" "{editor}"')
    first, _ = typing_in(terminal, learner)
    first.type("\x0f")
    first.until(lambda: re.search(r"editing as \d+ now", first.text))
    ending(first)
    if first.port is not None:
        first.until(lambda: first.process.poll() is not None)
    assert first.ends() == 0
    assert "survivor" in resumed(learner) and "# outside" in resumed(learner)
    with pytest.raises(ProcessLookupError):
        os.kill(int(re.search(r"editing as (\d+)", first.text)[1]), 0)


@pytest.mark.parametrize("ending", [Terminal.close, lambda each: each.type("\x11")])
def test_it_ends_while_the_database_is_held_and_the_code_resumes(terminal, learner, home, ending):
    first, _ = typing_in(terminal, learner)
    with closing(sqlite3.connect(home / "trainer.db", timeout=PATIENCE_SECONDS)) as other:
        other.execute("BEGIN EXCLUSIVE")
        first.type("_held\x13")
        first.sees("NOT SAVED")
        ending(first)
        if first.port is not None:
            first.sees("could not be saved")
        assert first.ends() == 0
    assert "survivor_held" in resumed(learner)


def test_it_goes_on_and_quits_after_the_process_was_stopped(terminal, learner):
    first, _ = typing_in(terminal, learner)
    first.process.send_signal(signal.SIGSTOP)
    os.waitpid(first.process.pid, os.WUNTRACED)
    first.output = b""
    first.process.send_signal(signal.SIGCONT)
    first.sees("survivor")
    first.type("_on_and_on\x11")
    first.until(lambda: first.process.poll() is not None)
    assert first.process.returncode == 0 and "survivor_on_and_on" in resumed(learner)


def test_the_first_launch_asks_once_and_a_quit_keeps_the_answers(terminal, home):
    first = terminal()
    first.sees("When is your interview?")
    first.type("\r30\r")
    first.sees("Which list")
    first.type("\x11")
    first.until(lambda: first.process.poll() is not None)
    assert first.process.returncode == 0
    second = terminal()
    second.sees("0 of 30 min")
    assert "interview?" not in second.text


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
    script = "import sys, trainer.tui.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"tree_sitter", "plotext", "rich.markdown", "alembic", "watchfiles"} & set(loaded)


def test_code_that_cannot_be_stored_is_printed_on_exit(terminal, learner, home):
    first, attempt = typing_in(terminal, learner)
    first.until(lambda: "survivor" in attempt.workspace.path.read_text())
    with closing(sqlite3.connect(home / "trainer.db", timeout=PATIENCE_SECONDS)) as other:
        other.execute("DROP TABLE drafts")
    first.type("_and_more")
    first.sees("NOT SAVED")
    first.type("_at_last\x11")
    first.sees("could not be saved")
    first.until(lambda: "survivor_and_more_at_last" in first.text.partition("Here it is")[2])
