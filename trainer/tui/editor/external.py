"""Runs the learner's own editor on the working file."""

import os
import shlex
import signal
import subprocess
from contextlib import suppress
from pathlib import Path
from threading import Event

from textual.app import App, SuspendNotSupported

from trainer.errors import InputError

_POLL_SECONDS = 0.05
_PARTING_SECONDS = 2


def edit_outside(app: App[None], path: Path, ending: Event) -> None:
    """Hands the terminal to $VISUAL or $EDITOR until it exits, or until `ending` is set."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    fault = ""
    try:
        with app.suspend():
            # An exception that leaves this block would leave the app suspended.
            try:
                _wait_for(subprocess.Popen([*shlex.split(command), path]), ending)
            except OSError as error:
                fault = error.strerror or str(error)
            except ValueError as error:
                fault = str(error)
    except SuspendNotSupported:
        fault = "this terminal cannot be handed over"
    if fault:
        raise InputError(f"Cannot start {command!r}: {fault}. Set $EDITOR, or open {path}.")


def _wait_for(editor: subprocess.Popen[bytes], ending: Event) -> None:
    interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)  # ctrl+c is now the editor's
    while editor.poll() is None and not ending.wait(_POLL_SECONDS):
        pass
    signal.signal(signal.SIGINT, interrupt)
    editor.terminate()  # first, so that it can write its recovery file
    with suppress(subprocess.TimeoutExpired):
        editor.wait(_PARTING_SECONDS)
    editor.kill()
    editor.wait()
