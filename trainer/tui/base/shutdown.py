"""Ends the interface when its terminal closes or a signal asks, whatever it is doing."""

import os
import select
import signal
import sys
from asyncio import AbstractEventLoop
from contextlib import suppress
from threading import Event, Thread, Timer
from time import monotonic, sleep

from trainer.tui.base.app import BaseApp
from trainer.tui.terminal.driver import TerminalDriver

_SIGNALS = {signal.SIGHUP, signal.SIGINT, signal.SIGTERM}
_POLL_SECONDS = 0.25
_STUCK_SECONDS = 5
_LONGEST_SECONDS = 30
_LINGER_SECONDS = 2


def watch_for_the_end(app: BaseApp, loop: AbstractEventLoop) -> None:
    """Watches from a thread, because the event loop may be what is stuck."""
    signals, wakeup = os.pipe()
    os.set_blocking(wakeup, False)
    signal.set_wakeup_fd(wakeup, warn_on_full_buffer=False)
    for number in _SIGNALS:
        signal.signal(number, lambda *_: None)

    def signalled() -> bool:
        ready, _, _ = select.select([signals], [], [], _POLL_SECONDS)
        return bool(ready) and not _SIGNALS.isdisjoint(os.read(signals, 256))

    def watch() -> None:
        while sys.stdin.isatty() and not signalled():  # SIGHUP does not reach every process
            pass
        if not sys.stdin.isatty():  # Textual would read its end over and over
            silent, _ = os.pipe()
            os.set_blocking(silent, False)
            os.dup2(silent, sys.stdin.fileno())
        app.ending.set()
        if isinstance(app._driver, TerminalDriver):
            app._driver.stop_waiting_for_output()
        with suppress(RuntimeError):  # the loop is closed
            loop.call_soon_threadsafe(app.end)
        deadline = monotonic() + _LONGEST_SECONDS
        while _turns(loop) and monotonic() < deadline:
            sleep(_POLL_SECONDS)
        app.set_code_aside()
        exit_soon(0)

    Thread(target=watch, daemon=True).start()


def silence_a_closed_terminal() -> None:
    if not sys.stdout.isatty():
        for stream in (sys.stdout, sys.stderr):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def exit_soon(code: int) -> None:
    """Ends the process even if a thread still waits, as for another program's lock."""
    timer = Timer(_LINGER_SECONDS, os._exit, [code])
    timer.daemon = True
    timer.start()


def _turns(loop: AbstractEventLoop) -> bool:
    turned = Event()
    with suppress(RuntimeError):  # it is closed
        loop.call_soon_threadsafe(turned.set)
    return turned.wait(_STUCK_SECONDS)
