"""The real command in a terminal: time to its first screen, and its memory after some use."""

import os
import pty
import select
import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.timing import TRAINER, command, medians
from trainer.practice.first_launch import WELCOMED

# The child leaves at once, as the trainer is killed at once: neither pays for shutting down.
LIBRARIES = (
    "import os, textual.app, sqlalchemy.orm, fsrs\n"
    "from textual.widgets import Footer, OptionList, Static\n"
    "os._exit(0)"
)
CODE = """def subsets(nums):
    return [[]] if not nums else [r + c for r in subsets(nums[1:]) for c in ([], nums[:1])]"""
ESCAPE = "\x1b[27u"
KEYS = (
    ("3", "problems seen"),
    ("4", "Contents"),
    ("2", "Search"),
    ("/78. subsets\r\r", "Submit"),
    (f"\x1b[18~\x1b[200~{CODE}\x1b[201~\x13", "Accepted"),
    ("\x1bOR", "step 1 of"),
    (f"{ESCAPE}\x1bOS", "input size"),
    (f"{ESCAPE}\r", "Next review"),
)
_PATIENCE_SECONDS = 60


@contextmanager
def trainer_in_terminal(env: Mapping[str, str]) -> Iterator[tuple[subprocess.Popen, int]]:
    home = Path(env["TRAINER_HOME"])
    home.mkdir(parents=True, exist_ok=True)
    (home / WELCOMED).touch()  # an empty home would open on the first launch's questions
    port, side = pty.openpty()
    sized = {**env, "COLUMNS": "160", "LINES": "45"}
    process = subprocess.Popen([TRAINER], stdin=side, stdout=side, stderr=side, env=sized)
    os.close(side)
    try:
        wait_for(port, "at your pace")
        yield process, port
    finally:
        process.kill()
        process.wait()
        os.close(port)


def wait_for(port: int, text: str) -> None:
    seen = b""
    while text.encode() not in seen:
        if not select.select([port], [], [], _PATIENCE_SECONDS)[0] or len(seen) > 1 << 24:
            raise click.ClickException(f"{text!r} never appeared")
        seen += os.read(port, 1 << 16)


def first_screen(env: Mapping[str, str]) -> None:
    """Returns as soon as the day's plan is drawn."""
    with trainer_in_terminal(env):
        pass


def megabytes_after_use(env: Mapping[str, str]) -> float:
    with trainer_in_terminal(env) as (process, port):
        for keys, sign in KEYS:
            os.write(port, keys.encode())
            wait_for(port, sign)
        return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(process.pid)])) / 1024


@click.command(help=__doc__)
@click.option("--rounds", default=15)
def main(rounds):
    with TemporaryDirectory() as home:
        env = {**os.environ, "TRAINER_HOME": home}
        actions = [command(sys.executable, "-c", LIBRARIES), lambda: first_screen(env)]
        libraries, screen = medians(actions, rounds)
        print(f"importing textual, the ORM and fsrs  {libraries * 1000:.0f} ms")
        print(f"first screen                         {screen * 1000:.0f} ms")
        print(f"ratio                                {screen / libraries:.2f}")
        memory = megabytes_after_use(env)
        print(f"memory after some use                {memory:.0f} MB")


if __name__ == "__main__":
    main()
