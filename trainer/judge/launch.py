"""This module starts the harness. It imports little, so that a command can use it first."""

import os
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from threading import Lock

from trainer.errors import TrainerError
from trainer.judge.harness import wire

_BOOT = (
    "import sys; sys.path += sys.argv[1:]; import trainer.judge.harness.supervisor as s; s.main()"
)
_started: "list[subprocess.Popen[bytes]]" = []
_LOCK = Lock()


def warm_up() -> None:
    """Lets the next sandbox's child start in the background. If unused, it ends when we do."""
    if not _started:
        _started.append(_start_supervisor())


def start_ahead(job: bytes) -> None:
    """Has the child that `warm_up` started begin a packed job, whose input comes with the job."""
    with _LOCK, suppress(BrokenPipeError):
        for spare in _started:
            assert spare.stdin
            wire.send(spare.stdin.fileno(), wire.AHEAD, job)


def end_spare() -> None:
    """Ends the child that `warm_up` started, if no sandbox has taken it."""
    if spare := _take_spare():
        spare.communicate()


def take_supervisor() -> "subprocess.Popen[bytes]":
    return _take_spare() or _start_supervisor()


def _take_spare() -> "subprocess.Popen[bytes] | None":
    with _LOCK:
        spare = _started.pop() if _started else None
    if not spare or spare.poll() is None:
        return spare
    spare.communicate()  # it was killed while it waited
    return None


def _start_supervisor() -> "subprocess.Popen[bytes]":
    packages = [find_spec(name) for name in ("trainer", "sortedcontainers")]
    roots = [os.path.dirname(os.path.dirname(p.origin)) for p in packages if p and p.origin]
    environment = {
        "PATH": os.defpath,
        "TMPDIR": os.environ.get("TMPDIR") or "/tmp",
        "LC_ALL": "C.UTF-8",
        "PYTHONHASHSEED": "0",  # set order, and so running time, is the same on every run
        "MALLOC_ARENA_MAX": "1",
    }
    # Some builds of Python cannot start without this.
    environment |= {k: v for k, v in os.environ.items() if k == "LD_LIBRARY_PATH"}
    try:
        return subprocess.Popen(
            [sys.executable, "-S", "-P", "-X", "utf8", "-c", _BOOT, *roots],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env=environment,
            start_new_session=True,
        )
    except OSError as error:
        raise TrainerError(f"The judge could not start: {error.strerror}.") from None
