"""Limits what a diagnosis may do, in counted work, so that it finds the same on any machine."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event
from typing import NamedTuple

from trainer.errors import Cancelled

# A unit of work takes about a microsecond on the machine of docs/benchmarks.md.
PER_PROCESS, PER_CASE, PER_CHARACTER = 4_000, 25, 0.8
PER_EDIT, PER_TIMEOUT = 30, 100_000
_OVERTIME_SECONDS = 4.0


class Costs(NamedTuple):
    """Costs holds the work that a diagnosis has in one language, and what running that takes."""

    work: int = 7_500_000
    per_process: int = PER_PROCESS
    per_step: float = 0.0
    per_build: int = 0
    per_built_character: float = 0.0

    def of_a_build(self, text: str) -> float:
        return self.per_build + self.per_built_character * len(text)


PYTHON = Costs(work=3_900_000, per_step=0.2)
_COSTS = {
    "java": Costs(per_process=130_000, per_step=0.02, per_build=450_000, per_built_character=4),
    "cpp": Costs(per_process=20_000, per_step=0.05, per_build=450_000, per_built_character=5),
    **dict.fromkeys(("javascript", "typescript"), Costs(per_process=45_000, per_step=0.03)),
}


class Budget(Event):
    """A Budget counts work. As an event it stops a Runner, on a cancellation or a slow machine."""

    def __init__(self, seconds: float, language: str, cancel: Event | None = None) -> None:
        super().__init__()
        self.costs = _COSTS.get(language, PYTHON)
        self._end, self._cancel = time.monotonic() + seconds, cancel
        self.spent, self._most = 0.0, float(self.costs.work)

    def is_set(self) -> bool:
        return time.monotonic() > self._end or self._cancelled

    def spend(self, work: float) -> None:
        self.spent += work

    def check(self) -> None:
        """Raises Cancelled once the work or the time has run out."""
        if self.spent > self._most or self.is_set():
            raise Cancelled

    @contextmanager
    def share(self, fraction: float) -> Iterator[None]:
        """Ends the block quietly once it has had this fraction of all the work."""
        most, self._most = self._most, min(self._most, self.spent + fraction * self.costs.work)
        try:
            yield
        except Cancelled:
            if self._cancelled:
                raise
        finally:
            self._most = most

    @contextmanager
    def overtime(self) -> Iterator[None]:
        """Lets the block finish what is too promising to give up, such as a proof."""
        end, most = self._end, self._most
        self._end, self._most = end + _OVERTIME_SECONDS, float("inf")
        try:
            yield
        finally:
            self._end, self._most = end, most

    @property
    def _cancelled(self) -> bool:
        return bool(self._cancel and self._cancel.is_set())
