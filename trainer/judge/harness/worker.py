"""Runs a Python solution on a list of cases, and reports on each as it ends."""

from __future__ import annotations

import _thread
import builtins
import io
import marshal
import os
import sys
import time

from trainer.judge.harness import loading, wire
from trainer.judge.harness.answers import TOO_LARGE, Malformed
from trainer.judge.harness.crashes import describe
from trainer.judge.harness.driving import DRIVERS, Driver

TYPE_CHECKING = False
if TYPE_CHECKING:
    import signal
    from typing import Any, NoReturn
else:
    import _signal as signal  # `signal` would import `enum`

PRINTED_CHARS = 8_000
_LOAD_RECURSION = 5_000
_BYTES_PER_ITEM = 4


def prepare() -> None:
    """Once, before any worker is forked."""
    if sys.version_info >= (3, 12):
        # The C cache now gives up near depth 5,000; without it functools uses its Python twin.
        del __import__("_functools")._lru_cache_wrapper
        sys.modules.pop("functools", None)


def work(job: dict[str, Any], channel: int) -> NoReturn:
    def run() -> None:
        try:
            _Worker(job, channel).run()
        except BaseException as error:
            wire.send(channel, wire.BROKEN, repr(error).encode(errors="replace"))
        os._exit(0)

    _thread.stack_size(job["stack_bytes"])
    _thread.start_new_thread(run, ())
    while True:
        time.sleep(3600)


class _Prints(io.TextIOBase):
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
    def __init__(self, job: dict[str, Any], channel: int) -> None:
        self._job, self._channel = job, channel
        self._text = loading.tidy(job["source"])
        self._prints = _Prints(channel)
        self._seconds_left: float = job["bank_seconds"]
        self._pid = os.getpid()

    def run(self) -> None:
        sys.stdout = sys.stderr = self._prints
        probe = None
        if self._job["probe"]:
            name, options = self._job["probe"]
            module = __import__(f"trainer.judge.harness.probes.{name}", fromlist=["Probe"])
            probe = module.Probe(options)
        driver = self._load()
        if isinstance(driver, tuple):
            self._send(wire.UNLOADABLE, driver)
            return
        self._send(wire.READY, None)
        variants = self._job["variants"]
        for index, case in enumerate(self._job["cases"]):
            if variants and (index == 0 or variants[index] != variants[index - 1]):
                self._text = loading.tidy(variants[index])
                driver = self._load()
            if isinstance(driver, tuple):
                report = ("runtime-error", marshal.dumps(None), "", driver[1], 0.0, False, None)
            else:
                report = self._run_case(driver, probe, *case)
            self._send(wire.CASE, report)

    def _send(self, kind: bytes, report: Any) -> None:
        if os.getpid() != self._pid:  # the learner forked, and only one of the two may answer
            os._exit(0)
        wire.send(self._channel, kind, marshal.dumps(report))

    def _load(self) -> Driver | tuple[str, Any]:
        """The solution, or the status and the crash that say why there is none."""
        signature, status = self._job["signature"], "compile-error"
        self._begin(max(1.0, self._job["case_seconds"]), _LOAD_RECURSION)
        try:
            code = loading.compile_solution(self._text)
            status = "runtime-error"
            return DRIVERS[signature["kind"]](code, signature, {"print": self._prints.print})
        except loading.NotFound as error:
            return "compile-error", ("NameError", str(error), None, "")
        except BaseException as error:
            return _status(error, status), describe(error, self._text)
        finally:
            self._end()

    def _run_case(self, driver: Driver, probe: Any, blob: bytes, depth: int, most: int) -> Any:
        """The status, the marshalled answer, a message, a crash, and what else was observed."""
        status, answer, message, crash, observed = "accepted", None, "", None, None
        arguments = driver.prepare(marshal.loads(blob))
        self._begin(min(self._job["case_seconds"], self._seconds_left), depth)
        started = time.thread_time()
        try:
            if probe:
                arguments = probe.start(arguments, driver.namespace)
            try:
                answer = driver.call(arguments, most // _BYTES_PER_ITEM)
            finally:
                observed = probe and probe.stop()
        except Malformed as error:
            status, answer, message = "wrong-answer", error.shown, error.message
        except BaseException as error:
            if isinstance(error, MemoryError):
                error.__traceback__ = None  # lets go of the frames, and so of the memory
            status, crash = _status(error, "runtime-error"), describe(error, self._text)
        seconds = time.thread_time() - started
        self._end()
        self._seconds_left -= seconds
        data = marshal.dumps(answer, 2)  # version 2 writes equal values as equal bytes
        if len(data) > most:
            status, message = "wrong-answer", TOO_LARGE
            data = marshal.dumps(Malformed(message, answer).shown, 2)
        return status, data, message, crash, seconds, driver.aliased, observed

    def _begin(self, seconds: float, depth: int) -> None:
        self._prints.room = PRINTED_CHARS if self._job["prints"] else 0
        sys.setrecursionlimit(depth)
        # SIGPROF has no handler: it ends the process, even in C code or under a bare `except`.
        signal.setitimer(signal.ITIMER_PROF, max(seconds, 1e-6))

    def _end(self) -> None:
        signal.setitimer(signal.ITIMER_PROF, 0)


def _status(error: BaseException, otherwise: str) -> str:
    out_of_memory = isinstance(error, MemoryError) and otherwise != "compile-error"
    return "out-of-memory" if out_of_memory else otherwise
