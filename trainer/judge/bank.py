"""This module loads a problem's bank of hidden cases, and has it built if it is not cached."""

import marshal
import math
import os
import signal
import subprocess
import sys
import zlib
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from threading import Event, Thread

from trainer.catalog.problem import Problem
from trainer.errors import ContentError, InputError, TrainerError
from trainer.judge.case import Case, Limits
from trainer.judge.harness import wire
from trainer.judge.sandbox import MEMORY_BYTES, Job, JobExit, Sandbox
from trainer.judge.watchdog import watch_own_code
from trainer.paths import cache_dir

MARGIN = 5
"""A limit is this many times what the slowest accepted approach took on this machine."""
FLOOR = Limits(case=1.0, bank=3.0)
BUILD_SECONDS = 60
"""The CPU time for making the inputs and comparing the answers."""
_BUILD_WALL_SECONDS = 10 * BUILD_SECONDS
_BUILDER = (sys.executable, "-P", "-m", "trainer.judge.bank_builder")
_SAME_SETS = {"PYTHONHASHSEED": "0"}
"""With it sets iterate alike, and so generators give the same cases, everywhere."""
_MACHINE_ID = Path("/etc/machine-id")
_PACKAGE = Path(__file__).parent.parent
_BUILDER_FILES = (
    *("catalog/cases.py", "judge/bank_builder.py", "judge/case.py", "judge/compare.py"),
    *("judge/derived.py", "judge/hunt/fresh.py", "judge/hunt/answering.py"),
    *("judge/harness/arguments.py", "judge/harness/driving.py", "judge/harness/answers.py"),
)
"""The code that decides what a bank holds, besides `catalog/inputs`. A change renews every bank."""


@dataclass(frozen=True)
class Bank:
    """A bank holds a problem's hidden cases, and the timings that its time limits come from."""

    cases: tuple[Case, ...]
    """Smallest first."""
    timings: dict[str, tuple[float, float]]
    """For each accepted approach, its slowest case and its total, in CPU seconds."""
    slowest: str
    """The accepted approach that takes the most steps on small inputs."""
    packed_hunt: bytes

    @cached_property
    def hunt(self) -> tuple[Case, ...]:
        """The further small cases, smallest first. Only code that passes the bank needs them."""
        return tuple(map(Case._make, marshal.loads(self.packed_hunt)))

    @property
    def limits(self) -> Limits:
        case, bank = map(max, zip(*self.timings.values()))
        return Limits(max(FLOOR.case, MARGIN * case), max(FLOOR.bank, MARGIN * bank))

    @property
    def best_seconds(self) -> float:
        return min(total for _, total in self.timings.values())

    def to_bytes(self) -> bytes:
        fields = list(map(tuple, self.cases)), self.timings, self.slowest, self.packed_hunt
        return zlib.compress(marshal.dumps(fields), 1)

    @staticmethod
    def from_bytes(data: bytes) -> "Bank":
        cases, *rest = marshal.loads(zlib.decompress(data))
        return Bank(tuple(map(Case._make, cases)), *rest)


def bank_path(problem: Problem) -> Path:
    """Returns where the bank is cached, under a hash of all that goes into it."""
    folders = (problem.folder, problem.reference_folder, _PACKAGE / "catalog" / "inputs")
    files = [
        f"{folder}/{name}"
        for folder in folders
        for name in sorted(os.listdir(folder))
        if name.endswith((".py", "problem.toml", "approaches.toml"))
    ]
    digest = sha256(_interpreter_and_machine())
    for path in (*files, *(f"{_PACKAGE}/{name}" for name in _BUILDER_FILES)):
        with suppress(OSError), open(path, "rb") as file:  # the build names an unreadable file
            digest.update(file.read())
    return cache_dir() / "banks" / f"{problem.slug}.{digest.hexdigest()[:20]}.bank"


def cached_bank(problem: Problem) -> Bank | None:
    try:
        return _unpacked(bank_path(problem).read_bytes())
    except (OSError, zlib.error):
        return None


_unpacked = lru_cache(maxsize=1)(Bank.from_bytes)
"""A learner submits to one problem several times, and each diagnosis needs its bank again."""


def load_bank(problem: Problem, cancel: Event | None = None) -> Bank:
    """Returns the bank. It builds it if need be, or waits for a build that is under way."""
    if bank := cached_bank(problem):
        return bank
    job = Job(
        limits={},
        command=[*_BUILDER, problem.slug, "3"],
        environment={**{k: v for k, v in os.environ.items() if k != "TMPDIR"}, **_SAME_SETS},
        confined=False,
        memory_bytes=MEMORY_BYTES if problem.own else math.inf,
        idle_seconds=math.inf,  # it waits for the references, and for another builder
        wall_seconds=_BUILD_WALL_SECONDS,
    )
    said = {wire.RESULTS: bytearray(), wire.OUTPUT: bytearray()}
    with closing(Sandbox(cancel)) as sandbox, closing(sandbox.run(job)) as events:
        while not isinstance(event := next(events), JobExit):
            said[event[0]] += event[1]
    if event.exit_code == 0 and said[wire.RESULTS]:
        return Bank.from_bytes(bytes(said[wire.RESULTS]))
    if event.exit_code == 2 and said[wire.RESULTS]:
        fault = said[wire.RESULTS].decode()
    elif excess := _excess(event):
        fault = f"{problem.folder}/cases.py: {excess}. Look for a loop that never ends."
    else:
        output = said[wire.OUTPUT].decode(errors="replace").strip()
        reason = output.rpartition("\n")[2] or f"the builder ended with code {event.exit_code}"
        raise TrainerError(f"The cases of {problem.label} could not be built: {reason}")
    raise InputError(fault) if problem.own else ContentError(fault)


def prefetch_bank(problem: Problem) -> None:
    """Builds the bank in the background, and leaves it to judging to say what is wrong.

    A shipped problem's build takes a few seconds, and goes on if this process ends first, so that
    `trainer start` can return at once. An own problem's code ends with this process.
    """
    watch_own_code(problem)
    with suppress(OSError):
        if not bank_path(problem).exists():
            Thread(
                target=partial(_try_to_load, problem) if problem.own else _detached(problem).wait,
                daemon=True,
            ).start()


def _try_to_load(problem: Problem) -> None:
    with suppress(TrainerError, OSError):
        load_bank(problem)


def _detached(problem: Problem) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [*_BUILDER, problem.slug, "1"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env={**os.environ, **_SAME_SETS},
        start_new_session=True,
    )


def _excess(job_exit: JobExit) -> str:
    if job_exit.reason == wire.OVER_MEMORY:
        return f"making the cases took more than {MEMORY_BYTES >> 20} MB of memory"
    if job_exit.reason == wire.OVER_WALL or job_exit.exit_code == -signal.SIGXCPU:
        return f"making the cases took more than {BUILD_SECONDS} s"
    return ""


def _interpreter_and_machine() -> bytes:
    """Identifies what time limits were measured on, but not by the host's name, which can change.

    A copy of the interpreter on another machine is another file, with another inode. Linux's own id
    also tells apart machines that share a disk.
    """
    machine = b""
    with suppress(OSError):
        machine = _MACHINE_ID.read_bytes()
    return f"{sys.version} {os.uname().machine} {os.stat(sys.executable).st_ino}".encode() + machine
