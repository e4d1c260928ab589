"""This probe counts a solution's steps: lines that run, and items that built-ins walk over.

The source reports the second kind itself, through the functions that this adds to the built-ins.
"""

import builtins
import sys
from collections import deque
from collections.abc import MappingView
from types import FrameType
from typing import Any

from trainer.judge.harness.wire import SOLUTION_FILE

_SEQUENCES = (list, tuple, str, deque)
_COLLECTIONS = (*_SEQUENCES, set, frozenset, dict, range, MappingView)


class TooManySteps(BaseException):
    """This is raised inside a solution to end a case that has taken too many steps."""


class StepsProbe:
    """This probe returns the count, which is past the most allowed if the case was cut off."""

    def __init__(self, most_steps: int) -> None:
        self._most, self._steps = most_steps, 0
        vars(builtins).update(
            _walked_=self._charging(_COLLECTIONS, lambda size: size),
            _searched_=self._charging(_SEQUENCES, lambda size: size),
            _sorted_=self._charging(_COLLECTIONS, lambda size: size * size.bit_length()),
            _sifted_=self._charging(_SEQUENCES, int.bit_length),
        )

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._steps = 0

        def step(frame: FrameType, event: str, _: Any) -> Any:
            if event == "line":
                self._steps += 1
                if self._steps > self._most:
                    raise TooManySteps
            return step

        sys.settrace(lambda frame, *_: step if frame.f_code.co_filename == SOLUTION_FILE else None)
        return arguments

    def stop(self) -> int:
        sys.settrace(None)
        return self._steps

    def _charging(self, kinds: tuple[type[Any], ...], cost: Any) -> Any:
        def charge(value: Any) -> Any:
            if isinstance(value, kinds):
                self._steps += cost(len(value))
            return value

        return charge
