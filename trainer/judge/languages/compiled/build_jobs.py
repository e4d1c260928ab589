"""This module runs the processes of a build in the sandbox: a compiler, or a smoke test."""

import math
import os
import re
import signal
from pathlib import Path

from trainer.judge.harness import wire
from trainer.judge.languages.compiled.adapter import Command
from trainer.judge.languages.compiled.toolchain import SmokeTest
from trainer.judge.sandbox import Job, JobExit, Sandbox

_STALLED = 20
"""A compiler that takes this many times its CPU limit by the clock is stuck, not slow."""
_SMOKE_TEST_SECONDS = 3
"""Of CPU time. A sound program needs a hundredth of it."""
_SMOKE_TEST_IDLE_SECONDS = 10
"""macOS holds a new program back while it scans it."""
_EXHAUSTED = re.compile(
    r"CPU time limit|SIGXCPU|Cputime limit|out of memory|memory exhausted|memory allocation of"
    r"|OutOfMemoryError|StackOverflowError|out of resources|File size limit"
)
_DISK_FULL = re.compile(r"No space left on device|Disk quota exceeded")
_INHERITED = ("PATH", "LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "SDKROOT", "DEVELOPER_DIR")


class BuildFailed(Exception):
    """A compiler or a smoke test failed. `exhausted` means that it ran out of time or memory."""

    def __init__(self, output: str, *, exhausted: bool) -> None:
        self.output, self.exhausted = output, exhausted

    @property
    def reason(self) -> str:
        return " ".join(self.output.split())[:400] or "it was stopped"


def run_compiler(
    sandbox: Sandbox, command: Command, folder: Path, seconds: int, address_bytes: int | None
) -> None:
    """Runs a command that may write only in the folder. Raises BuildFailed, or OSError."""
    limits = {"CPU": seconds, "FSIZE": 512 << 20}
    if address_bytes:
        limits["AS"] = address_bytes
    job = Job(
        limits=limits,
        command=list(map(str, command)),
        environment={name: os.environ[name] for name in _INHERITED if name in os.environ},
        writable=[str(folder)],
        memory_bytes=4 << 30,
        output_bytes=1 << 22,
        idle_seconds=math.inf,  # a compiler waits for the programs that it starts
        wall_seconds=_STALLED * seconds,
    )
    job_exit, output = _finish(sandbox, job)
    if job_exit.exit_code != 0:
        output = output.replace(f"{folder}/", "")
        if full := _DISK_FULL.search(output):
            raise OSError(0, full[0])
        exhausted = _was_stopped(job_exit) or bool(_EXHAUSTED.search(output))
        raise BuildFailed(output, exhausted=exhausted)


def run_smoke_test(sandbox: Sandbox, smoke_test: SmokeTest) -> None:
    """Runs and removes the built program, and raises BuildFailed unless it ends well."""
    job = Job(
        limits={"CPU": _SMOKE_TEST_SECONDS},
        command=[str(smoke_test.program)],
        environment=smoke_test.environment,
        idle_seconds=_SMOKE_TEST_IDLE_SECONDS,
        wall_seconds=_STALLED * _SMOKE_TEST_SECONDS,
    )
    job_exit, output = _finish(sandbox, job)
    smoke_test.program.unlink(missing_ok=True)
    if _was_stopped(job_exit):
        raise BuildFailed("a program hangs as it starts", exhausted=True)
    if job_exit.exit_code != 0:
        code = job_exit.exit_code
        how = signal.strsignal(-code) if code < 0 else f"exit code {code}"
        raise BuildFailed(f"a program fails as it starts ({how}) {output}", exhausted=False)


def _finish(sandbox: Sandbox, job: Job) -> tuple[JobExit, str]:
    *events, job_exit = sandbox.run(job)
    assert isinstance(job_exit, JobExit)
    data = (e[1] for e in events if not isinstance(e, JobExit) and e[0] == wire.OUTPUT)
    return job_exit, b"".join(data).decode(errors="replace")


def _was_stopped(job_exit: JobExit) -> bool:
    return bool(job_exit.reason) or job_exit.exit_code == -signal.SIGXCPU
