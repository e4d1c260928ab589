"""This probe measures the memory that a solution takes for itself, and sees what it changed."""

import sys
import tracemalloc
from collections.abc import Iterator
from types import FrameType
from typing import Any

from trainer.judge.harness.wire import SOLUTION_FILE

_INT_BYTES = 32


class FootprintProbe:
    """This probe returns the most extra bytes, and whether the arguments were left changed.

    Numbers that are written into the arguments take no room in other languages, and do not count.
    """

    def __init__(self, _: None) -> None:
        self._peak = 0

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        tracemalloc.start()
        # A copy made under tracing, so that a row which is replaced gives its memory back.
        self._given, self._used = arguments, _copied(arguments)
        tracemalloc.reset_peak()
        self._start = self._peak = tracemalloc.get_traced_memory()[0]
        sys.settrace(self._enter)
        return list(self._used)

    def stop(self) -> tuple[int, bool]:
        sys.settrace(None)
        tracemalloc.stop()
        written = set(_numbers(self._used)) - set(_numbers(self._given))
        return self._peak - self._start - _INT_BYTES * len(written), self._used != self._given

    def _enter(self, frame: FrameType, *_: Any) -> Any:
        caller = frame.f_back
        inner = caller and caller.f_code.co_filename == SOLUTION_FILE
        if inner or frame.f_code.co_filename != SOLUTION_FILE:
            return None
        frame.f_trace_lines = False
        return self._leave

    def _leave(self, *_: Any) -> Any:
        """Reads the peak before the judge makes its own copy of the answer."""
        self._peak = tracemalloc.get_traced_memory()[1]
        return self._leave


def _copied(value: Any) -> Any:
    return list(map(_copied, value)) if type(value) is list else value


def _numbers(values: list[Any]) -> Iterator[int]:
    """Yields the identity of each integer."""
    for value in values:
        if type(value) is int:
            yield id(value)
        elif type(value) is list:
            yield from _numbers(value)
