"""Runs the interface in the terminal, and ends it without losing code."""

import asyncio
import sys

from trainer.errors import TrainerError
from trainer.practice.learner import Learner
from trainer.text import printable
from trainer.tui.app import TrainerApp
from trainer.tui.base import shutdown
from trainer.tui.terminal.driver import TerminalDriver


def run() -> None:
    learner = Learner.open()
    app = TrainerApp(learner)
    app.driver_class = TerminalDriver
    loop = asyncio.new_event_loop()
    shutdown.watch_for_the_end(app, loop)
    try:
        app.run(loop=loop)
    finally:
        app.calls.finish()
        app.set_code_aside()
        loop.close()
        shutdown.silence_a_closed_terminal()
        for label, text in app.unsaved.items():
            print(
                f"What you wrote for {label} could not be saved. Here it is:\n\n{printable(text)}"
            )
        if app.callers:
            print("The database was busy, so what you last asked for may not have been done.")
        sys.stdout.flush()
        shutdown.exit_soon(TrainerError.exit_code if app._exception else 0)
        if not app.calls.busy:  # closing takes a backup, which would wait too
            learner.close()
    if app._exception:
        raise app._exception
