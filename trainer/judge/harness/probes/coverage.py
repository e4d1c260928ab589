"""This probe counts how often each line runs, and ends a case that runs too many."""

import sys
from types import FrameType
from typing import Any

from trainer.judge.harness.wire import SOLUTION_FILE


class TooManyLines(BaseException):
    """This is raised inside a solution to end a case that has run too many lines."""


class CoverageProbe:
    """This probe returns a count for each line that ran."""

    def __init__(self, most_lines: int) -> None:
        self._most = most_lines

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        counts: dict[int, int] = {}
        self._counts, left = counts, self._most

        def step(frame: FrameType, event: str, _: Any) -> Any:
            nonlocal left
            if event == "line":
                counts[frame.f_lineno] = counts.get(frame.f_lineno, 0) + 1
                if (left := left - 1) < 0:
                    raise TooManyLines
            return step

        sys.settrace(lambda frame, *_: step if frame.f_code.co_filename == SOLUTION_FILE else None)
        return arguments

    def stop(self) -> dict[int, int]:
        sys.settrace(None)
        return self._counts
