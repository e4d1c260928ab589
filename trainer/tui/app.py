"""Runs the interface in the terminal, and ends it without losing code."""

import asyncio
import gc
import sys

from trainer.errors import InputError, TrainerError
from trainer.text import printable

_START_SECONDS = 2


def run() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The trainer needs a terminal. `trainer --help` lists the other commands.")
    gc.disable()  # starting makes many objects, and no garbage
    from trainer.practice.learner import Learner
    from trainer.tui.terminal import ending
    from trainer.tui.terminal.driver import TerminalDriver
    from trainer.tui.trainer_app import TrainerApp

    learner = Learner.open()
    app = TrainerApp(learner)
    app.driver_class = TerminalDriver
    loop = asyncio.new_event_loop()
    loop.call_later(_START_SECONDS, gc.enable)
    ending.watch_for_the_end(app, loop)
    try:
        app.run(loop=loop)
    finally:
        app.calls.finish()
        app.set_code_aside()
        loop.close()
        ending.silence_a_closed_terminal()
        for label, text in app.unsaved.items():
            print(f"Your code for {label} could not be saved. Here it is:\n\n{printable(text)}")
        if app.callers:
            print("The database was busy, so what you last asked for may not have been done.")
        sys.stdout.flush()
        ending.exit_soon(TrainerError.exit_code if app._exception else 0)
        if not app.calls.busy:  # closing takes a backup, which would wait too
            learner.close()
    if app._exception:
        raise app._exception
