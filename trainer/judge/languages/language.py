"""This module defines what the judge needs of a language, and what a run gives back."""

import marshal
import signal
from collections.abc import Generator, Sequence
from typing import Any, NamedTuple, Protocol

from trainer.catalog.signature import Signature
from trainer.errors import JudgeError
from trainer.judge.case import Case, Limits
from trainer.judge.harness import wire
from trainer.judge.sandbox import IDLE_SECONDS, MEMORY_BYTES, Job, JobExit, Sandbox
from trainer.judge.verdict import Crash, Status

OUT_OF_MEMORY = f"It used more than the limit of {MEMORY_BYTES >> 20} MB of memory."
_IDLE = f"It slept or waited for {IDLE_SECONDS:g} s without computing anything."
_TINY_INPUT = 100
_SUSPICIOUS_BYTES = 128 << 20
_CLOCK_AGREEMENT = 0.8
"""A timer counts whole ticks, so it may be a little ahead of the clock."""


class RunRequest(NamedTuple):
    """A request asks a language to run one source on some cases."""

    signature: Signature
    source: str
    cases: Sequence[Case]
    limits: Limits
    """Python's; an adapter scales them to its language."""
    prints: bool
    probe: tuple[str, Any] | None
    variants: Sequence[str] = ()
    batch: int = 1
    """So many cases may share one case's time limit, and be reported together. If the process
    ends in a batch, the outcome of its first case says how."""


class Outcome(NamedTuple):
    """An outcome is what the code did on one case, before any comparison."""

    status: Status
    """ACCEPTED here means only that it returned a value of the right type."""
    answer: bytes = marshal.dumps(None)
    """Plain data, packed with `case.pack`."""
    message: str = ""
    crash: Crash | None = None
    seconds: float = 0.0
    aliased: bool = False
    observed: Any = None
    """What a probe saw, or else the text that a codec made."""
    printed: str = ""
    idle: bool = False

    @property
    def answered(self) -> bool:
        return self.status is Status.ACCEPTED


class Unloadable(Exception):
    """The code does not compile, or fails before its first case."""

    def __init__(
        self, status: Status, crash: Crash, printed: str = "", lines: Sequence[int] = ()
    ) -> None:
        """`lines` are all that a compiler objects to."""
        self.status, self.crash, self.printed, self.lines = status, crash, printed, lines


class Language(Protocol):
    """A language writes starters and runs solutions. `registry` finds one by its id."""

    id: str
    title: str
    extension: str

    @property
    def reference_extension(self) -> str:
        """That of the references which its learners are shown."""

    def unavailable(self, signature: Signature) -> str | None:
        """Returns why such a problem cannot be judged in this language here, and what to do."""

    def starter(self, signature: Signature) -> str: ...

    def job_ahead(self, limits: Limits) -> Job | None:
        """Returns the job of a run without its input, if that is the same for all code."""

    def run(self, sandbox: Sandbox, run: RunRequest) -> Generator[Outcome, None, None]: ...


def outcome_of_exit(job_exit: JobExit, limits: Limits, spent: float, size: int) -> Outcome:
    """Returns the outcome of a case of `size` that ended the process, `spent` seconds in.

    Raises JudgeError if a CPU timer ended it before it had used its time.
    """
    timer_fired = -job_exit.exit_code in (signal.SIGPROF, signal.SIGXCPU)
    if timer_fired and job_exit.cpu_seconds < _CLOCK_AGREEMENT * min(
        spent + limits.case, limits.bank
    ):
        raise JudgeError(f"the system's CPU timer fired after only {job_exit.cpu_seconds:.2f} s.")
    if job_exit.reason == wire.OVER_IDLE:
        return Outcome(Status.TOO_SLOW, message=_IDLE, idle=True)
    if job_exit.reason == wire.OVER_MEMORY:
        return Outcome(Status.OUT_OF_MEMORY, message=OUT_OF_MEMORY)
    if timer_fired or job_exit.reason in (wire.OVER_CPU, wire.OVER_WALL):
        # A loop that only appends meets the time limit first, but memory is the better clue.
        if size < _TINY_INPUT and job_exit.peak_bytes > _SUSPICIOUS_BYTES:
            message = f"It had filled {job_exit.peak_bytes >> 20} MB, and was still going."
            return Outcome(Status.OUT_OF_MEMORY, message=message)
        if limits.bank - spent < limits.case:
            message = f"The {limits.bank:.1f} s of CPU time for all cases ran out on this one."
            return Outcome(Status.TOO_SLOW, message=message, seconds=max(0, limits.bank - spent))
        message = f"It was still running after {limits.case:.1f} s of CPU time on this case."
        return Outcome(Status.TOO_SLOW, message=message, seconds=limits.case)
    if job_exit.exit_code >= 0:
        crash = Crash("Exit", "the code ended the program; return the answer instead")
    else:
        number = -job_exit.exit_code
        name = next((s.name for s in signal.Signals if s == number), f"Signal {number}")
        crash = Crash(name, signal.strsignal(number) or "")
    return Outcome(Status.RUNTIME_ERROR, crash=crash)
