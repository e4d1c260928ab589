"""This probe says where a solution's steps are taken: on which lines, and in which calls."""

import sys
from collections import Counter, defaultdict
from types import FrameType
from typing import Any

from trainer.judge.harness.probes.steps import StepsProbe
from trainer.judge.harness.wire import SOLUTION_FILE

_GENERATOR = 0x20
_LONGEST_COMPARED = 30


class _Calls:
    """These are the calls of one function. A start is one from outside its own recursion."""

    def __init__(self) -> None:
        self.starts: Counter[int] = Counter()
        self.inner: Counter[int] = Counter()
        self.arguments: set[Any] = set()
        self.arguments_by_start: set[Any] = set()
        self.depth = self.started = 0


class ProfileProbe(StepsProbe):
    """This probe returns the lines run and the items walked over, by line, and the calls."""

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._lines_at: Counter[int] = Counter()
        self._items_at: Counter[int] = Counter()
        self._calls: defaultdict[str, _Calls] = defaultdict(_Calls)
        super().start(arguments, namespace)
        sys.settrace(self._enter)
        return arguments

    def stop(self) -> Any:
        super().stop()
        calls = [
            (name, dict(c.starts), dict(c.inner), len(c.arguments), len(c.arguments_by_start))
            for name, c in self._calls.items()
        ]
        return dict(self._lines_at), dict(self._items_at), calls

    def _enter(self, frame: FrameType, event: str, _: Any) -> Any:
        code, caller = frame.f_code, frame.f_back
        if code.co_filename != SOLUTION_FILE:
            return None
        if _is_named(frame):
            calls = self._calls[code.co_name]
            line = caller.f_lineno if caller and caller.f_code.co_filename == SOLUTION_FILE else 0
            (calls.inner if calls.depth else calls.starts)[line] += 1
            calls.started += not calls.depth
            calls.depth += 1
            values = frame.f_locals
            key = tuple(_key(values[name]) for name in code.co_varnames[: code.co_argcount])
            calls.arguments.add(key)
            calls.arguments_by_start.add((calls.started, key))
        return self._step

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self._lines_at[frame.f_lineno] += 1
        elif event == "return" and _is_named(frame):
            self._calls[frame.f_code.co_name].depth -= 1
        return super()._step(frame, event, value)

    def _charge(self, items: int) -> None:
        super()._charge(items)
        self._items_at[sys._getframe(2).f_lineno] += items


def _is_named(frame: FrameType) -> bool:
    return frame.f_code.co_name[0] != "<" and not frame.f_code.co_flags & _GENERATOR


def _key(value: Any) -> Any:
    """Returns a stand-in that is equal for equal values. A long list is known by its two ends."""
    if type(value) in (list, tuple):
        ends = value if len(value) <= _LONGEST_COMPARED else (*value[:3], *value[-3:])
        return len(value), *(item if type(item) in (int, str) else id(item) for item in ends)
    if type(value) is set:
        return frozenset(value) if len(value) <= _LONGEST_COMPARED else (id(value), len(value))
    return value if type(value) in (int, float, str, bool) else id(value)
