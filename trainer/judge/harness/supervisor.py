"""Forks a worker for each job, relays what it says, and leaves nothing of it behind.

The trainer holds the other end of standard input, so its death, however sudden, ends the job.
"""

from __future__ import annotations

import marshal
import os
import select
import sys
import time

from trainer.judge.harness import wire, worker
from trainer.judge.harness.confine import confine

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NoReturn

_TICK = 0.1
_CHUNK = 1 << 20
_SIGKILL, _SIGPIPE, _SIGXFSZ = 9, 13, 25
RESULTS_FD = 3
_MORE_THAN_A_VERDICT = 3
_COMMON_MODULES = ("typing", "collections", "functools", "heapq", "bisect", "math", "copy")


def main() -> None:
    worker.prepare()
    requests = wire.Frames()
    python_jobs = 0
    try:
        while True:
            kind, payload = _next_request(requests)
            if kind == wire.JOB:
                job = marshal.loads(payload)
                python_jobs += bool(job["python"])
                if python_jobs == _MORE_THAN_A_VERDICT:  # so spare each further fork these imports
                    for name in _COMMON_MODULES:
                        __import__(name)
                wire.send(1, wire.ENDED, marshal.dumps(_run(job, requests)))
    except (EOFError, BrokenPipeError):
        os._exit(0)


def _next_request(requests: wire.Frames) -> tuple[bytes, bytes]:
    while (frame := requests.pop()) is None:
        data = os.read(0, _CHUNK)
        if not data:
            raise EOFError
        requests.feed(data)
    return frame


def _run(job: dict[str, Any], requests: wire.Frames) -> tuple[int, str, int]:
    """Returns the worker's exit code, why it was stopped if it was, and its peak memory."""
    folder = os.path.join(os.environ["TMPDIR"], f"trainer-{os.urandom(8).hex()}")
    os.mkdir(folder, 0o700)
    try:
        results, output = os.pipe(), os.pipe()
        pid = os.fork()
        if pid == 0:
            _become_worker(job, folder, results[1], output[1])
        os.close(results[1])
        os.close(output[1])
        try:
            reason = _watch(pid, job, {results[0]: wire.RESULTS, output[0]: wire.OUTPUT}, requests)
        finally:
            for kill in (os.kill, os.killpg):
                try:
                    kill(pid, _SIGKILL)
                except OSError:
                    continue
            _, status, usage = os.wait4(pid, 0)
            os.close(results[0])
            os.close(output[0])
    finally:
        _remove(folder)
    peak = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return os.waitstatus_to_exitcode(status), reason, peak


def _become_worker(job: dict[str, Any], folder: str, results: int, output: int) -> NoReturn:
    try:
        os.setpgid(0, 0)
        os.chdir(folder)
        os.dup2(os.open(job["stdin"] or os.devnull, os.O_RDONLY), 0)
        for source, target in ((output, 1), (output, 2), (results, RESULTS_FD)):
            os.dup2(source, target)
        os.closerange(RESULTS_FD + 1, 64)
        os.environ.update({"HOME": folder, "TMPDIR": folder, **job["environment"]})
        confine(job["limits"], [folder, *job["writable"]])
        if job["command"]:
            import signal

            for ignored_by_python in (_SIGPIPE, _SIGXFSZ):
                signal.signal(ignored_by_python, signal.SIG_DFL)
            os.execv(job["command"][0], job["command"])
        worker.work(job["python"], RESULTS_FD)
    except BaseException as error:
        os.write(2, f"{type(error).__name__}: {error}\n".encode())
    os._exit(127)


def _watch(pid: int, job: dict[str, Any], pipes: dict[int, bytes], requests: wire.Frames) -> str:
    started = ticked = time.monotonic()
    idle, output_left = 0.0, job["output_bytes"]
    while requests.pop() is None:  # only STOP can arrive while a job runs
        ready = select.select([0, *pipes], [], [], _TICK if pipes else 0.0002)[0]
        for fd in ready:
            data = os.read(fd, _CHUNK if fd == 0 else 1 << 16)
            if fd == 0:
                if not data:
                    raise EOFError
                requests.feed(data)
            elif not data:
                del pipes[fd]
            elif pipes[fd] == wire.RESULTS:
                wire.send(1, wire.RESULTS, data)
            elif output_left > 0:
                wire.send(1, wire.OUTPUT, data)
                output_left -= len(data)
        if not ready and _exited(pid):
            return ""
        if (now := time.monotonic()) - ticked >= _TICK:
            ticked = now
            running, memory = _vitals(pid)
            # Waiting for a core, or for us to empty a pipe, is not idling.
            if not running and not select.select(list(pipes), [], [], 0)[0]:
                idle += _TICK
            if memory > job["memory_bytes"]:
                return "memory"
            if idle > job["idle_seconds"]:
                return "idle"
            if now - started > job["wall_seconds"]:
                return "wall"
    return "stopped"


def _exited(pid: int) -> bool:
    """Without reaping it: while it is a zombie, its group's id cannot pass to a stranger."""
    if hasattr(os, "waitid"):
        return os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT) is not None
    return _ps(pid)[0].startswith("Z")


def _vitals(pid: int) -> tuple[bool, int]:
    """Whether any thread wants the CPU or the disk, and the resident memory."""
    if sys.platform != "linux":
        state, memory = _ps(pid)
        return state[0] in "RU", memory
    running, memory = False, 0
    for thread in os.listdir(f"/proc/{pid}/task"):
        try:
            with open(f"/proc/{pid}/task/{thread}/stat", "rb") as file:
                fields = file.read().rpartition(b")")[2].split()
        except OSError:
            continue  # it has just ended
        running = running or fields[0] in (b"R", b"D")
        memory = max(memory, int(fields[21]) * os.sysconf("SC_PAGE_SIZE"))
    return running, memory


def _ps(pid: int) -> tuple[str, int]:
    with os.popen(f"/bin/ps -o state=,rss= -p {pid}") as ps:
        state, kilobytes = ps.read().split() or ("Z", "0")
    return state, int(kilobytes) * 1024


def _remove(folder: str) -> None:
    try:
        os.rmdir(folder)
    except OSError:
        import shutil

        shutil.rmtree(folder, ignore_errors=True)
