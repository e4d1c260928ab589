"""Limits the time that a diagnosis, and each of its steps, may take."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from threading import Event
from typing import TypeVar

from trainer.errors import Cancelled

T = TypeVar("T")


class Deadline(Event):
    """A Deadline is an event that is set by a timeout or a cancellation, and so stops a Runner."""

    def __init__(self, seconds: float, cancel: Event | None = None) -> None:
        super().__init__()
        self._seconds, self._cancel = seconds, cancel
        self._end = self._last = time.monotonic() + seconds

    def is_set(self) -> bool:
        return time.monotonic() > self._end or self._cancelled

    def check(self) -> None:
        if self.is_set():
            raise Cancelled

    def collect(self, items: Iterable[T]) -> list[T]:
        """Lists the items, and raises Cancelled if time runs out meanwhile."""
        found = []
        for item in items:
            self.check()
            found.append(item)
        return found

    @contextmanager
    def share(self, fraction: float) -> Iterator[None]:
        """Ends the block quietly once it has had this fraction of all the time."""
        end = self._end
        self._end = min(end, time.monotonic() + fraction * self._seconds)
        try:
            yield
        except Cancelled:
            if self._cancelled:
                raise
        finally:
            self._end = end

    @contextmanager
    def overtime(self) -> Iterator[None]:
        """Lets the block run past any enclosing `share`, up to the end of all the time."""
        end, self._end = self._end, self._last
        try:
            yield
        finally:
            self._end = end

    @property
    def _cancelled(self) -> bool:
        return bool(self._cancel and self._cancel.is_set())
