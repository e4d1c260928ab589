"""The learner's own editor."""

import os
import shlex
import subprocess
from pathlib import Path

from textual.app import App, SuspendNotSupported

from trainer.errors import InputError


def edit_outside(app: App[None], path: Path) -> None:
    """Hands the terminal to $VISUAL or $EDITOR until it exits."""
    command = os.environ.get("VISUAL") or os.environ.get("EDITOR") or "vi"
    fault = ""
    try:
        with app.suspend():
            # An exception that leaves this block would leave the app suspended.
            try:
                subprocess.run([*shlex.split(command), path], check=False)
            except OSError as error:
                fault = error.strerror or str(error)
            except ValueError as error:
                fault = str(error)
            except KeyboardInterrupt:
                pass
    except SuspendNotSupported:
        fault = "this terminal cannot be handed over"
    if fault:
        raise InputError(f"Cannot start {command!r}: {fault}. Set $EDITOR, or open {path}.")
