"""This module relays what a worker writes, and holds it to its limits."""

from __future__ import annotations

import os
import select
import sys
import time

from trainer.judge.harness import processes, wire
from trainer.judge.harness.shared_state import SharedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICK = 0.1
_SHORTEST_POLL, _LONGEST_POLL = 0.002, 0.02
_SMALL_RESULTS, _GATHERING = 4096, 0.001
"""A program writes each answer as it comes. Waking for every one would take a core from it."""


class Monitor:
    """A monitor watches one worker, whose time counts from when the monitor is made."""

    def __init__(self, pid: int, job: dict[str, Any], shared: SharedState) -> None:
        self._pid, self._job, self._shared = pid, job, shared
        self._started = self._ticked = time.monotonic()
        self._idle, self._reason = 0.0, ""
        self._heard_at: float | None = None
        """Its CPU time at the first tick after its latest result."""
        self._ended: tuple[int, Any] | None = None

    def relay(self, pipes: dict[int, bytes], requests: wire.FrameBuffer) -> None:
        """Returns when the trainer says so, or the worker has ended and all it said is out."""
        output_left, poll = self._job["output_bytes"], _TICK
        if python := self._job["python"]:
            poll = min(max(python["case_seconds"] / 4, _SHORTEST_POLL), _LONGEST_POLL)
        while requests.pop() is None:  # only STOP can arrive while a job runs
            wait = 0 if self._ended else poll if pipes else 0.0002
            ready = select.select([0, *pipes], [], [], wait)[0]
            if self._ended and not ready:
                return
            for fd in ready:
                data = os.read(fd, wire.CHUNK if fd == 0 else 1 << 16)
                if fd == 0:
                    if not data:
                        raise EOFError
                    requests.feed(data)
                elif not data:
                    del pipes[fd]
                elif pipes[fd] == wire.RESULTS:
                    wire.send(1, wire.RESULTS, data)
                    self._heard_at = None
                    if self._job["command"] and len(data) < _SMALL_RESULTS:
                        time.sleep(_GATHERING)
                elif output_left > 0:
                    wire.send(1, wire.OUTPUT, data)
                    output_left -= len(data)
                elif self._ended:  # a process that got away could write for ever
                    del pipes[fd]
            if not self._ended and not self._reap(os.WNOHANG):
                self._reason = self._excess(pipes)
                if self._reason:
                    self.finish()

    def finish(self) -> tuple[int, str, int, float]:
        """Kills what is left, and returns the fields of a JobExit."""
        if not self._ended:
            # Only Python says whether it has children, and a search must not slow short runs.
            lasted = self._job["command"] and time.monotonic() - self._started > _TICK
            processes.kill_family(self._pid, search=bool(lasted) or self._shared.has_children)
            self._reap(0)
        assert self._ended
        status, usage = self._ended
        peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        seconds = usage.ru_utime + usage.ru_stime
        return os.waitstatus_to_exitcode(status), self._reason, peak, seconds

    def _reap(self, options: int) -> bool:
        pid, status, usage = os.wait4(self._pid, options)
        if pid:
            self._ended = status, usage
            processes.kill_group(pid)  # a group's id is not reused while it has members
            processes.kill_orphans()
        return bool(pid)

    def _excess(self, pipes: dict[int, bytes]) -> str:
        """Returns the limit that the worker has passed, if any."""
        shared = self._shared
        if shared.may_be_late:
            deadline = shared.deadline  # read twice, since the next case may begin meanwhile
            if processes.cpu_seconds(self._pid) >= deadline == shared.deadline:
                return wire.OVER_CPU
        if (now := time.monotonic()) - self._ticked < _TICK:
            return ""
        self._ticked = now
        running, memory = processes.activity_and_memory(self._pid)
        # Waiting for a core, or for us to empty a pipe, is not idling.
        if not running and not select.select(list(pipes), [], [], 0)[0]:
            self._idle += _TICK
        if self._job["silent_seconds"] < float("inf"):
            used = processes.cpu_seconds(self._pid)
            self._heard_at = used if self._heard_at is None else self._heard_at
            if used - self._heard_at > self._job["silent_seconds"]:
                return wire.OVER_CPU
        if memory > self._job["memory_bytes"]:
            return wire.OVER_MEMORY
        if self._idle > self._job["idle_seconds"]:
            return wire.OVER_IDLE
        return wire.OVER_WALL if now - self._started > self._job["wall_seconds"] else ""
