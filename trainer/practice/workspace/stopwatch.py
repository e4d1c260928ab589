"""Counts the time that is spent on an attempt or a drill."""

from threading import Event, Lock, Thread
from time import monotonic

_BEAT_SECONDS = 1.0
_GAP_SECONDS = 5.0
"""If no beat came for this long, the process was stopped or the machine was asleep."""


class Stopwatch:
    """Counts seconds, but not those in which this process did not run. It starts paused."""

    def __init__(self, seconds: float = 0.0) -> None:
        self._seconds, self._read_at = seconds, monotonic()
        self._lock, self._paused = Lock(), Event()
        self._paused.set()

    @property
    def running(self) -> bool:
        return not self._paused.is_set()

    @property
    def seconds(self) -> float:
        return self._advance()

    def resume(self) -> None:
        if not self.running:
            self._advance()
            self._paused = Event()
            # A thread beats on while the screen waits for the learner's own editor.
            Thread(target=self._beat, args=[self._paused], daemon=True).start()

    def pause(self) -> None:
        self._advance()
        self._paused.set()

    def _beat(self, paused: Event) -> None:
        while not paused.wait(_BEAT_SECONDS):
            self._advance()

    def _advance(self) -> float:
        with self._lock:
            before, self._read_at = self._read_at, monotonic()
            if self.running and 0 < self._read_at - before <= _GAP_SECONDS:
                self._seconds += self._read_at - before
            return self._seconds
