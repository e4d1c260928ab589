"""This module lets a worker tell its supervisor when to stop it, through shared memory.

No CPU timer is set, since one can fire early. Both sides read the CPU time that was really used.
"""

import mmap
import time

_CPU_DEADLINE, _NOT_BEFORE, _HAS_CHILDREN = range(3)
_NEVER = float("inf")


class SharedState:
    """This holds a worker's deadline and whether it has children. Make it before the fork."""

    def __init__(self) -> None:
        self._numbers = memoryview(mmap.mmap(-1, mmap.PAGESIZE)).cast("d")
        self._set(_NEVER, _NEVER)

    def begin(self, seconds: float) -> None:
        """Gives the worker this much more CPU time."""
        time.thread_time()  # on Linux this brings the process's clock up to date
        self._set(time.process_time() + seconds, time.monotonic() + seconds)

    def end(self) -> bool:
        """Clears the deadline and tells whether it was met. If not, the worker will be killed."""
        deadline = self.deadline
        self._set(_NEVER, _NEVER)
        if time.process_time() < deadline:
            return True
        self._set(0.0, 0.0)
        return False

    @property
    def deadline(self) -> float:
        """The deadline, on the worker's CPU clock."""
        return self._numbers[_CPU_DEADLINE]

    @property
    def may_be_late(self) -> bool:
        """Whether the deadline can have passed. That is cheaper than reading a CPU clock."""
        return time.monotonic() >= self._numbers[_NOT_BEFORE]

    @property
    def has_children(self) -> bool:
        return bool(self._numbers[_HAS_CHILDREN])

    def note_children(self) -> None:
        self._numbers[_HAS_CHILDREN] = 1.0

    def _set(self, deadline: float, not_before: float) -> None:
        self._numbers[_CPU_DEADLINE], self._numbers[_NOT_BEFORE] = deadline, not_before
