"""Reaches the system's clipboard, through whichever program the platform has for it."""

import pyperclip  # type: ignore[import-untyped]
from textual.app import App

from trainer.tui.terminal.call_queue import CallQueue

_PATIENCE_SECONDS = 4
"""Under WSL, pasting starts PowerShell."""


class Clipboard:
    """Copies and pastes on a thread, so that a slow clipboard program cannot hang the screen."""

    def __init__(self, app: App[None]) -> None:
        self._app, self._calls = app, CallQueue(app, _PATIENCE_SECONDS)

    def copy(self, text: str) -> None:
        # A program that fails writes its complaint over the screen.
        self._calls.make(lambda: pyperclip.copy(text), lambda _: self._redraw(), waiting=False)

    def paste(self) -> str:
        """Gives the clipboard's text, or nothing if there is none (as over ssh) or it is slow."""
        pasted = self._calls.make(lambda: str(pyperclip.paste()))
        return pasted.result() if pasted.done() and not pasted.exception() else ""

    def _redraw(self) -> None:
        if self._app.is_running:
            self._app.refresh()
