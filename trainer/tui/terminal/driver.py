"""Makes Textual's terminal driver outlive its terminal and a stop of the process."""

import os
import sys
from contextlib import suppress
from io import TextIOWrapper
from typing import TextIO, cast

from textual.drivers.linux_driver import LinuxDriver


class _Output:
    """Drops what a closed terminal refuses.

    Textual's writer thread would die of the error, and the app then block on its full queue.
    """

    def __init__(self, terminal: TextIO) -> None:
        self._terminal, self.fileno = terminal, terminal.fileno

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._terminal.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._terminal.flush()


class TerminalDriver(LinuxDriver):
    """Ignores a closed terminal's errors, and restarts cleanly when the process goes on."""

    _started = False

    def start_application_mode(self) -> None:
        self._started = True
        self._file = cast(TextIOWrapper, _Output(sys.__stderr__ or sys.stderr))
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def stop_application_mode(self) -> None:
        self._started = False
        super().stop_application_mode()

    def resume_application_mode(self) -> None:
        """On a SIGCONT alone, Textual would start a second reader of keys, which never ends."""
        if self._started:
            self._loop.call_soon_threadsafe(self._app.call_later, self._restart)
        else:
            super().resume_application_mode()

    def stop_waiting_for_output(self) -> None:
        """Lets output queue up without limit, so that a stalled terminal holds no keys back."""
        if self._writer_thread is not None:
            queue = self._writer_thread._queue
            with queue.not_full:
                queue.maxsize = sys.maxsize
                queue.not_full.notify_all()

    def _restart(self) -> None:
        if self._started and os.isatty(self.fileno):
            with self._app.suspend():
                pass
