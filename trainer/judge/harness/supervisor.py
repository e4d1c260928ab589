"""This module forks a worker for each job, relays its output, and cleans up after it.

The trainer holds the other end of standard input, so its death, however sudden, ends the job.
"""

from __future__ import annotations

import marshal
import os

from trainer.judge.harness import processes, recursion, wire, worker
from trainer.judge.harness.confine import confine
from trainer.judge.harness.monitor import Monitor
from trainer.judge.harness.shared_state import SharedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any, NoReturn
else:
    import _signal as signal  # `signal` would import `enum`

RESULTS_FD = 3
_PRELOAD_AT_JOB = 3
"""A verdict takes at most two Python jobs. A third means a diagnosis, with many more to come."""
_COMMON_MODULES = ("typing", "collections", "functools", "heapq", "bisect", "math", "copy")


def main() -> None:
    recursion.prepare()
    processes.adopt_orphans()
    requests = wire.FrameBuffer()
    python_jobs = 0
    try:
        while True:
            kind, payload = _next_request(requests)
            requests.pop()
            if kind in (wire.JOB, wire.AHEAD):
                job = marshal.loads(payload)
                python_jobs += bool(job["python"])
                if python_jobs == _PRELOAD_AT_JOB:  # spares each further fork these imports
                    for name in _COMMON_MODULES:
                        __import__(name)
                if job_exit := _run(job, requests, ahead=kind == wire.AHEAD):
                    wire.send(1, wire.ENDED, marshal.dumps(job_exit))
    except (EOFError, BrokenPipeError):
        os._exit(0)


def _next_request(requests: wire.FrameBuffer) -> tuple[bytes, bytes]:
    """Waits for a request, and leaves it in the buffer."""
    while (frame := requests.peek()) is None:
        data = os.read(0, wire.CHUNK)
        if not data:
            raise EOFError
        requests.feed(data)
    return frame


def _run(
    job: dict[str, Any], requests: wire.FrameBuffer, *, ahead: bool
) -> tuple[int, str, int, float] | None:
    """Runs a job in a folder of its own, and returns the fields of a JobExit.

    A program that is started `ahead` waits for its input. If that never comes, it gives nothing.
    """
    folder = os.path.join(os.environ["TMPDIR"], f"trainer-{os.urandom(8).hex()}")
    os.mkdir(folder, 0o700)
    try:
        results, output, shared = os.pipe(), os.pipe(), SharedState()
        stdin, feed = os.pipe() if ahead else (0, 0)
        pid = os.fork()
        if pid == 0:
            _become_worker(job, folder, (stdin, output[1], results[1]), shared)
        os.close(results[1])
        os.close(output[1])
        monitor = Monitor(pid, job, shared)
        try:
            if ahead:
                os.close(stdin)
                if not _feed(feed, job, requests):
                    return None
            monitor.relay({results[0]: wire.RESULTS, output[0]: wire.OUTPUT}, requests)
        finally:
            job_exit = monitor.finish()
            os.close(results[0])
            os.close(output[0])
    finally:
        _remove(folder)
    return job_exit


def _feed(pipe: int, waiting: dict[str, Any], requests: wire.FrameBuffer) -> bool:
    """Takes the next request and passes on its input, if it is for the program that is waiting."""
    try:
        with open(pipe, "wb") as program:
            kind, payload = _next_request(requests)
            job = marshal.loads(payload) if kind == wire.JOB else {}
            if job | {"stdin": ""} != waiting:
                return False
            with open(job["stdin"], "rb") as file:
                program.write(file.read())
    except OSError:  # it was killed while it waited, so the job starts afresh
        return False
    requests.pop()
    return True


def _become_worker(
    job: dict[str, Any], folder: str, pipes: tuple[int, int, int], shared: SharedState
) -> NoReturn:
    stdin, output, results = pipes
    try:
        os.setpgid(0, 0)
        os.dup2(stdin or os.open(job["stdin"] or os.devnull, os.O_RDONLY), 0)
        for source, target in ((output, 1), (output, 2), (results, RESULTS_FD)):
            os.dup2(source, target)
        os.closerange(RESULTS_FD + 1, 64)
        os.environ.update({"HOME": folder, "TMPDIR": folder, **job["environment"]})
        if job["confined"]:
            os.chdir(folder)
        confine(job["limits"], [folder, *job["writable"]] if job["confined"] else None)
        if job["command"]:
            for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(ignored_by_python, signal.SIG_DFL)
            os.execv(job["command"][0], job["command"])
        worker.work(job["python"], RESULTS_FD, shared)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode())
    os._exit(127)


def _remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except OSError:
        import shutil

        shutil.rmtree(folder, ignore_errors=True)
