"""This module is the trainer's end of the harness, the child that runs jobs under limits."""

import marshal
import math
import os
import select
from collections.abc import Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from threading import Event
from typing import Any

from trainer.errors import Cancelled, JudgeError
from trainer.judge.harness import wire
from trainer.judge.launch import take_supervisor

MEMORY_BYTES = 1 << 30
IDLE_SECONDS = 3.0
FILE_BYTES = 8 << 20
_POLL_SECONDS = 0.05


@dataclass(frozen=True)
class Job:
    """A job runs a program or a Python solution. Either writes its results to file descriptor 3."""

    limits: Mapping[str, int]
    """Resource limits by name, such as "CPU" or "AS"."""
    command: Sequence[str] = ()
    python: Mapping[str, Any] | None = None
    stdin: str = ""
    environment: Mapping[str, str] = field(default_factory=dict)
    writable: Sequence[str] = ()
    """Folders that it may write to, besides its own empty one."""
    confined: bool = True
    """If not, it starts in the trainer's folder, and may write wherever the trainer may."""
    memory_bytes: float = MEMORY_BYTES
    output_bytes: int = 1 << 16
    """Standard output and error past this are dropped."""
    idle_seconds: float = IDLE_SECONDS
    """How long it may neither run nor wait for a core. Unlike wall time, load cannot change it."""
    wall_seconds: float = math.inf
    silent_seconds: float = math.inf
    """How much CPU time it may use without writing a result."""

    def packed(self) -> bytes:
        return marshal.dumps(vars(self))


@dataclass(frozen=True)
class JobExit:
    """This says how a job's process ended, and what it used."""

    exit_code: int
    """Negative for a signal."""
    reason: str
    """Why the supervisor ended it, such as `wire.OVER_CPU`. Empty if it did not."""
    peak_bytes: int
    cpu_seconds: float = math.inf
    """What the process really used in all, where that is known."""


class Sandbox:
    """A sandbox keeps one supervisor process, which runs one job at a time."""

    def __init__(self, cancel: Event | None = None) -> None:
        self._cancel = cancel
        self._frames = wire.FrameBuffer()
        self._running: Job | None = None
        self._child = take_supervisor()
        assert self._child.stdin and self._child.stdout
        self._requests, self._replies = self._child.stdin.fileno(), self._child.stdout.fileno()

    def close(self) -> None:
        """Returns once the supervisor has killed its worker and removed its folder."""
        for pipe in (self._child.stdin, self._child.stdout, self._child.stderr):
            assert pipe
            pipe.close()
        self._child.wait()

    def run(self, job: Job) -> Generator[tuple[bytes, bytes] | JobExit, None, None]:
        """Yields (wire.RESULTS or wire.OUTPUT, bytes) as they come, and last the JobExit.

        The job is killed when the generator is closed, or the next job starts.
        """
        self._stop()
        self._send(wire.JOB, job.packed())
        self._running = job
        try:
            while self._running is job:
                kind, payload = self._receive(self._cancel)
                if kind == wire.ENDED:
                    self._running = None
                    yield JobExit(*marshal.loads(payload))
                else:
                    yield kind, payload
        finally:
            if self._running is job and self._child.returncode is None:
                self._stop()

    def _stop(self) -> None:
        if self._running:
            self._running = None
            self._send(wire.STOP)
            while self._receive(None)[0] != wire.ENDED:
                pass

    def _send(self, kind: bytes, payload: bytes = b"") -> None:
        with suppress(BrokenPipeError):  # the next read says why
            wire.send(self._requests, kind, payload)

    def _receive(self, cancel: Event | None) -> tuple[bytes, bytes]:
        while (frame := self._frames.pop()) is None:
            if cancel and cancel.is_set():
                raise Cancelled
            if select.select([self._replies], [], [], _POLL_SECONDS)[0]:
                data = os.read(self._replies, 1 << 17)
                if not data:
                    raise self._failure()
                self._frames.feed(data)
        return frame

    def _failure(self) -> JudgeError:
        assert self._child.stderr
        self._running = None
        lines = self._child.stderr.read().decode(errors="replace").splitlines() or ["it was killed"]
        return JudgeError(lines[-1])
