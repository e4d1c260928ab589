"""This module runs a Python solution on a list of cases, and reports on each as it ends."""

from __future__ import annotations

import builtins
import gc
import io
import marshal
import mmap
import os
import sys
import time

from trainer.judge.harness import loading, processes, recursion, wire
from trainer.judge.harness.answers import TOO_LARGE, MalformedAnswer
from trainer.judge.harness.crashes import describe
from trainer.judge.harness.driving import DRIVERS, Driver
from trainer.judge.harness.probes import probe_class

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any, NoReturn

    from trainer.judge.harness.shared_state import SharedState
else:
    import _signal as signal  # `signal` would import `enum`

PRINTED_CHARS = 8_000
_LOAD_RECURSION = 5_000
_NOTICEABLE_SECONDS = 0.001
"""A case that takes so long may have left large tables in cycles, as a recursive closure does."""
_BYTES_PER_ITEM = 4
_SPAWNING = {"os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"}
_OUT_OF_MEMORY = "out-of-memory"
_SHALLOW_PYTHON = (
    f"Python {sys.version.split()[0]} cannot recurse through built-ins as deep as this input "
    "needs. Run the trainer with another version of Python."
)


class _HarnessFailed(Exception):
    """The judge cannot go on, for a reason that is not the solution's."""


def work(job: dict[str, Any], channel: int, shared: SharedState) -> NoReturn:
    def run() -> None:
        try:
            _Worker(job, channel, shared).run()
        except BaseException as error:
            reason = str(error) if isinstance(error, _HarnessFailed) else repr(error)
            wire.send(channel, wire.BROKEN, reason.encode(errors="replace"))
        if shared.has_children:  # the supervisor may be able to find them only through us
            wait()
        os._exit(0)

    def wait() -> NoReturn:
        while os.getppid() == supervisor:
            time.sleep(1)
        processes.kill_group(os.getpid())
        os._exit(0)

    def note_spawn(event: str, _: object) -> None:
        if event in _SPAWNING:
            shared.note_children()

    supervisor = os.getppid()
    if not processes.HAS_PROC:
        sys.addaudithook(note_spawn)
    signal.signal(signal.SIGPROF, signal.SIG_IGN)  # only the CPU clock says that time is up
    recursion.start_thread(run, job["stack_bytes"])
    wait()


def _without_answer(status: str, crash: Any) -> list[Any]:
    return [status, marshal.dumps(None), "", crash, 0.0, False, None]


class _PrintCapture(io.TextIOBase):
    """Passes on the start of what a case prints. The rest is dropped at next to no cost."""

    def __init__(self, channel: int) -> None:
        self._channel = channel
        self.room = 0

    def write(self, text: str) -> int:
        if self.room > 0:
            shown = text if len(text) < self.room else f"{text[: self.room]}\n… (cut off)\n"
            self.room -= len(text)
            wire.send(self._channel, wire.PRINTED, shown.encode(errors="replace"))
        return len(text)

    def print(self, *values: object, **options: Any) -> None:
        if self.room > 0 or options.get("file") not in (None, self):
            builtins.print(*values, **options)


class _Worker:
    def __init__(self, job: dict[str, Any], channel: int, shared: SharedState) -> None:
        self._job, self._channel, self._shared = job, channel, shared
        self._reserve = mmap.mmap(-1, job["reserve_bytes"], mmap.MAP_PRIVATE)
        self._text = loading.tidy(job["source"])
        self._prints = _PrintCapture(channel)
        self._seconds_left: float = job["bank_seconds"]
        self._pid = os.getpid()
        self._overflow: RecursionError | None = None
        self._case_began = float("inf")

    def run(self) -> None:
        sys.stdout = sys.stderr = self._prints
        probe = None
        if self._job["probe"]:
            name, options = self._job["probe"]
            probe = probe_class(name)(options)
        driver = self._load()
        if isinstance(driver, tuple):
            self._send(wire.UNLOADABLE, driver)
            return
        self._send(wire.READY, None)
        gc.freeze()  # so that a collection looks only at what the cases make
        cases, variants, size = self._job["cases"], self._job["variants"], self._job["batch"]
        for start in range(0, len(cases), size):
            if variants and (start == 0 or variants[start] != variants[start - 1]):
                self._text = loading.tidy(variants[start])
                driver = self._load()
            batch = cases[start : start + size]
            if isinstance(driver, tuple):
                reports = [_without_answer("runtime-error", driver[1])] * len(batch)
            else:
                try:
                    reports = self._run_batch(driver, probe, batch)
                except MemoryError:  # in our code, but for what the solution still holds
                    self._reserve.close()
                    reports = [_without_answer(_OUT_OF_MEMORY, None)]
            self._send(wire.CASE, reports)
            if reports[-1][0] == _OUT_OF_MEMORY:
                return

    def _send(self, kind: bytes, report: Any) -> None:
        wire.send(self._channel, kind, marshal.dumps(report))

    def _load(self) -> Driver | tuple[str, Any]:
        """Returns a driver, or the status and the crash that say why there is none."""
        signature, status = self._job["signature"], "compile-error"
        self._begin(max(1.0, self._job["case_seconds"]), _LOAD_RECURSION)
        try:
            code = loading.compile_solution(self._text)
            status = "runtime-error"
            return DRIVERS[signature["kind"]](code, signature, {"print": self._prints.print})
        except loading.SolutionNotFound as error:
            return "compile-error", ("NameError", str(error), None, "")
        except BaseException as error:
            if status != "compile-error":
                status = self._status_after(error)
            return status, describe(error, self._text)
        finally:
            self._end()

    def _run_batch(self, driver: Driver, probe: Any, cases: list[Any]) -> list[Any]:
        """Runs cases under one deadline. The last report has the time of them all."""
        reports: list[Any] = []
        depth = max(depth for _, depth, _ in cases)
        for blob, _, most in cases:
            if time.perf_counter() - self._case_began > _NOTICEABLE_SECONDS:
                gc.collect()
            arguments = driver.prepare(marshal.loads(blob))
            self._case_began = time.perf_counter()
            if not reports:  # the time for building one large input is not the learner's
                self._begin(min(self._job["case_seconds"], self._seconds_left), depth)
                started = time.thread_time()
            reports.append(self._run_case(driver, probe, arguments, most))
            if reports[-1][0] == _OUT_OF_MEMORY:
                break
        reports[-1][4] = seconds = time.thread_time() - started
        self._end()
        self._seconds_left -= seconds
        overflow, self._overflow = self._overflow, None  # its traceback holds all the frames
        if overflow and recursion.stopped_by_interpreter(overflow, depth):
            raise _HarnessFailed(_SHALLOW_PYTHON)
        for report, (_, _, most) in zip(reports, cases):
            answer = report[1]
            report[1] = marshal.dumps(answer, 2)  # version 2 writes equal values as equal bytes
            if len(report[1]) > most:
                shown = marshal.dumps(MalformedAnswer(TOO_LARGE, answer).shown, 2)
                report[:3] = "wrong-answer", shown, TOO_LARGE
        return reports

    def _run_case(self, driver: Driver, probe: Any, arguments: list[Any], most: int) -> list[Any]:
        """Returns the fields of an Outcome, with the answer still to be marshalled."""
        status, answer, message, crash, observed = "accepted", None, "", None, None
        try:
            if probe:
                arguments = probe.start(arguments, driver.namespace)
            try:
                answer = driver.call(arguments, most // _BYTES_PER_ITEM)
            except MemoryError:
                self._reserve.close()
                raise
            finally:
                observed = probe.stop() if probe else driver.encoded
        except MalformedAnswer as error:
            status, answer, message = "wrong-answer", error.shown, error.message
        except BaseException as error:
            status, crash = self._status_after(error), describe(error, self._text)
            if isinstance(error, RecursionError):
                self._overflow = error
        return [status, answer, message, crash, 0.0, driver.aliased, observed]

    def _begin(self, seconds: float, depth: int) -> None:
        self._prints.room = PRINTED_CHARS if self._job["prints"] else 0
        recursion.allow(depth)
        self._shared.begin(seconds)

    def _end(self) -> None:
        if os.getpid() != self._pid:  # the learner forked, and only one of the two may answer
            os._exit(0)
        if not self._shared.end():
            time.sleep(3600)

    def _status_after(self, error: BaseException) -> str:
        if not isinstance(error, MemoryError):
            return "runtime-error"
        self._reserve.close()
        error.__traceback__ = None  # lets go of the frames, and so of the memory
        return _OUT_OF_MEMORY
