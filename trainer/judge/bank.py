"""A problem's hidden cases and time limits, cached under a hash of all that went into them."""

import marshal
import os
import subprocess
import sys
import zlib
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from threading import Event, Thread

from trainer.catalog.problem import Problem
from trainer.errors import Cancelled, ContentError, InputError, TrainerError
from trainer.judge.case import Case, Limits
from trainer.paths import cache_dir

MARGIN = 5
"""A limit is this many times what the slowest accepted approach took on this machine."""
FLOOR = Limits(case=1.0, bank=3.0)
_PACKAGE = Path(__file__).parent.parent
_MAKERS = (
    *("catalog/cases.py", "judge/build.py", "judge/case.py", "judge/compare.py"),
    *("judge/harness/arguments.py", "judge/harness/driving.py", "judge/harness/answers.py"),
)


@dataclass(frozen=True)
class Bank:
    cases: tuple[Case, ...]
    """Smallest first."""
    timings: dict[str, tuple[float, float]]
    """For each accepted approach, its slowest case and its total, in CPU seconds."""

    @property
    def limits(self) -> Limits:
        case, bank = map(max, zip(*self.timings.values()))
        return Limits(max(FLOOR.case, MARGIN * case), max(FLOOR.bank, MARGIN * bank))

    @property
    def best_seconds(self) -> float:
        return min(total for _, total in self.timings.values())

    def to_bytes(self) -> bytes:
        return zlib.compress(marshal.dumps((list(map(tuple, self.cases)), self.timings)), 1)

    @staticmethod
    def from_bytes(data: bytes) -> "Bank":
        cases, timings = marshal.loads(zlib.decompress(data))
        return Bank(tuple(map(Case._make, cases)), timings)


def bank_path(problem: Problem) -> Path:
    folders = (problem.folder, problem.reference_folder, _PACKAGE / "catalog" / "inputs")
    files = [
        f"{folder}/{name}"
        for folder in folders
        for name in sorted(os.listdir(folder))
        if name.endswith((".py", "problem.toml", "approaches.toml"))
    ]
    # The limits hold for this interpreter on this machine.
    digest = sha256(f"{sys.version} {os.uname().nodename}".encode())
    for path in (*files, *(f"{_PACKAGE}/{name}" for name in _MAKERS)):
        with suppress(OSError), open(path, "rb") as file:  # the build names an unreadable file
            digest.update(file.read())
    return cache_dir() / "banks" / f"{problem.slug}.{digest.hexdigest()[:20]}.bank"


def cached_bank(problem: Problem) -> Bank | None:
    try:
        return Bank.from_bytes(bank_path(problem).read_bytes())
    except (OSError, zlib.error):
        return None


def load_bank(problem: Problem, cancel: Event | None = None) -> Bank:
    """Builds it if need be, or waits for a build that is under way."""
    if bank := cached_bank(problem):
        return bank
    with _start_build(problem, subprocess.PIPE) as builder:
        try:
            while not (cancel and cancel.is_set()):
                with suppress(subprocess.TimeoutExpired):
                    data, complaint = builder.communicate(timeout=0.05)
                    break
            else:
                raise Cancelled
        finally:
            builder.kill()
    if builder.returncode == 0:
        return Bank.from_bytes(data)
    reason = complaint.decode(errors="replace").strip().rpartition("\n")[2] or "it took too long"
    if builder.returncode == 2:
        raise InputError(reason) if problem.own else ContentError(reason)
    raise TrainerError(f"The cases of {problem.label} could not be built: {reason}")


def prefetch_bank(problem: Problem) -> None:
    """Builds it in the background, and goes on even if this process ends first."""
    with suppress(OSError):  # judging will say what is wrong
        if not bank_path(problem).exists():
            Thread(target=_start_build(problem, subprocess.DEVNULL).wait, daemon=True).start()


def _start_build(problem: Problem, output: int) -> "subprocess.Popen[bytes]":
    """In a process of its own: the TUI stays responsive, and sets iterate alike everywhere."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", "trainer.judge.build", problem.slug],
        stdin=subprocess.DEVNULL,
        stdout=output,
        stderr=output,
        env={**os.environ, "PYTHONHASHSEED": "0"},
        start_new_session=True,
    )
