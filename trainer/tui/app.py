"""Runs the interface in the terminal, and ends it without losing code."""

import asyncio
import gc
import signal
import sys

from trainer.catalog.drawing import printable
from trainer.errors import InputError

_START_SECONDS = 2


def run() -> None:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise InputError("The trainer needs a terminal. `trainer --help` lists the other commands.")
    gc.disable()  # starting makes many objects, and no garbage
    from trainer.practice.learner import Learner
    from trainer.tui.trainer_app import TrainerApp

    learner = Learner.open()
    app = TrainerApp(learner)
    loop = asyncio.new_event_loop()
    loop.call_later(_START_SECONDS, gc.enable)
    for ending in (signal.SIGHUP, signal.SIGTERM):
        loop.add_signal_handler(ending, app.exit)
    try:
        app.run(loop=loop)
    finally:
        loop.run_until_complete(loop.shutdown_default_executor())
        loop.close()
        learner.close()
        for label, text in app.unsaved.items():
            print(f"Your code for {label} could not be saved. Here it is:\n\n{printable(text)}")
    if app._exception:
        raise app._exception
