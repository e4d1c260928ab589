"""Caches that a solution was accepted, so that the next audit need not judge it again."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from trainer.judge.bank import bank_path
from trainer.paths import cache_dir, write_atomically
from trainer.practice.audit.solutions import Solution


def recall(solution: Solution) -> tuple[str, ...] | None:
    """Gives the points that it missed, if it was accepted by this bank and this version."""
    try:
        return tuple(_path(solution).read_text("utf-8").splitlines())
    except (OSError, UnicodeError):
        return None


def remember(solution: Solution, missed_point: tuple[str, ...]) -> None:
    with suppress(OSError):
        path = _path(solution)
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, "\n".join(" ".join(m.split()) for m in missed_point).encode())


def _path(solution: Solution) -> Path:
    content = ascii((_version(), bank_path(solution.problem).name, solution.source))
    return cache_dir() / "audits" / sha256(content.encode()).hexdigest()[:32]


@cache
def _version() -> str:
    return version("interview-trainer")
