"""This probe counts a solution's steps: lines that run, and items that built-ins walk over.

The source reports the second kind itself, through the functions that this adds to the built-ins.
"""

import builtins
import sys
from collections import deque
from collections.abc import MappingView, ValuesView
from types import FrameType
from typing import Any

from trainer.judge.harness.wire import SOLUTION_FILE

ITEMS_PER_LINE = 16
"""A built-in walks over about so many items in the time of one line."""
_SEQUENCES = (list, tuple, str, deque, ValuesView)
_COLLECTIONS = (*_SEQUENCES, set, frozenset, dict, range, MappingView)


class TooManySteps(BaseException):
    """This is raised inside a solution to end a case that has taken too many steps."""


class StepsProbe:
    """This probe returns the count. It ends a case after the work of `most_lines` lines."""

    def __init__(self, most_lines: int) -> None:
        self._most = self._lines_left = most_lines
        self._lines = self._items = 0
        vars(builtins).update(
            _walked_=self._charging(_COLLECTIONS, len),
            _searched_=self._charging(_SEQUENCES, len),
            _sorted_=self._charging(_COLLECTIONS, lambda items: len(items) * _log(items)),
            _sifted_=self._charging(_SEQUENCES, _log),
            _reached_=self._charging((int,), lambda place: max(place, 0)),
        )

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._lines = self._items = 0
        self._lines_left = self._most
        step = self._step
        sys.settrace(lambda frame, *_: step if frame.f_code.co_filename == SOLUTION_FILE else None)
        return arguments

    def stop(self) -> Any:
        sys.settrace(None)
        return self._lines + self._items

    def _step(self, frame: FrameType, event: str, _: Any) -> Any:
        if event == "line":
            self._lines += 1
            if self._lines > self._lines_left:
                raise TooManySteps
        return frame.f_trace

    def _charge(self, items: int) -> None:
        self._items += items
        self._lines_left = self._most - self._items // ITEMS_PER_LINE

    def _charging(self, kinds: tuple[type[Any], ...], cost: Any) -> Any:
        def charge(value: Any) -> Any:
            if isinstance(value, kinds):
                self._charge(cost(value))
            return value

        return charge


def _log(items: Any) -> int:
    return len(items).bit_length()
