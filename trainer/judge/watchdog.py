"""This module stops an own problem's `cases.py` if it runs away in the trainer's own process.

Validators, properties and objections are called too often to have a process each. So a thread
looks at the others now and then, and raises an exception in one that has gone too far.
"""

import resource
import sys
import time
from threading import Lock, Thread
from types import FrameType

from trainer.catalog.problem import Problem
from trainer.judge.sandbox import MEMORY_BYTES

CALL_SECONDS = 10
_TICK = 0.05
_MOST_BYTES = MEMORY_BYTES // 2

_files: set[str] = set()
_lock = Lock()


class Runaway(Exception):
    """This is raised inside a call of `cases.py` that takes too much time or memory."""

    def __str__(self) -> str:
        return (
            f"it ran for over {CALL_SECONDS} s or took over {_MOST_BYTES >> 20} MB of memory. "
            "Look for a loop that never ends."
        )


def watch_own_code(problem: Problem) -> None:
    """Watches every call into the problem's `cases.py`, from now until this process ends."""
    if problem.own:
        with _lock:
            if not _files:
                Thread(target=_watch, args=(_peak_bytes(),), daemon=True).start()
            _files.add(str(problem.folder / "cases.py"))


def _watch(usual_peak: int) -> None:
    import ctypes  # only here, since every verdict waits for this module

    ticks: dict[FrameType, int] = {}  # not a clock, which would count while the lid is closed
    peak = usual_peak
    while True:
        time.sleep(_TICK)
        calls = _calls()
        before, peak = peak, _peak_bytes()
        for thread, call in calls.items():
            age = ticks.get(call, 0)
            uses_too_much = age and peak > max(before, usual_peak + _MOST_BYTES)
            if uses_too_much or age * _TICK > CALL_SECONDS:
                raised = ctypes.py_object(Runaway)
                ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), raised)
        ticks = {call: ticks.get(call, 0) + 1 for call in calls.values()}


def _calls() -> dict[int, FrameType]:
    """Returns the outermost frame in a watched file, for each thread that is inside one."""
    calls = {}
    for thread, innermost in sys._current_frames().items():
        frame: FrameType | None = innermost
        while frame:
            if frame.f_code.co_filename in _files:
                calls[thread] = frame
            frame = frame.f_back
    return calls


def _peak_bytes() -> int:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak * (1 if sys.platform == "darwin" else 1024)
