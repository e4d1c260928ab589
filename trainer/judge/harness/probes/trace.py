"""This probe records each line of the outermost and the recursive calls, with their variables."""

import sys
from collections import deque
from itertools import islice
from types import FrameType
from typing import Any

from trainer.judge.harness.wire import SOLUTION_FILE

_ITEMS, _DEPTH, _CHARS = 24, 3, 60
_GRID_SIDE = 16
_SCALARS = (int, float, str, bool, type(None))
_GENERATOR = 0x20


class CutOff(BaseException):
    """This is raised inside a solution to end a case whose trace has grown too long."""


class TraceProbe:
    """This probe returns `(events, cut off)`.

    An event is `(kind, call, line, variables, detail)`. A variable is `(text, items, rows)`.
    """

    def __init__(self, options: tuple[list[str], int, int]) -> None:
        self._recursive, self._most_calls, self._most_events = options

    def start(self, arguments: list[Any], namespace: dict[str, Any]) -> list[Any]:
        self._events: list[Any] = []
        self._calls: dict[FrameType, int] = {}
        self._borrowed: dict[FrameType, dict[str, Any]] = {}
        self._stack: list[FrameType] = []
        self._seen: dict[Any, Any] = {}
        self._cut_off = False
        sys.settrace(self._enter)
        return arguments

    def stop(self) -> tuple[list[Any], bool]:
        sys.settrace(None)
        return self._events, self._cut_off

    def _enter(self, frame: FrameType, event: str, _: Any) -> Any:
        code, caller = frame.f_code, frame.f_back
        if code.co_filename != SOLUTION_FILE:
            return None
        outermost = not self._stack and caller and caller.f_code.co_filename != SOLUTION_FILE
        trivial = code.co_name == "__init__" and code.co_argcount == 1
        if code.co_name not in self._recursive and (trivial or not outermost):
            return None
        parent = self._calls[self._stack[-1]] if self._stack else None
        self._stack.append(frame)
        if frame not in self._calls:  # else a generator is resuming
            self._calls[frame] = len(self._calls)
            self._borrowed[frame] = self._held_by_callers(frame)
            parameters = code.co_varnames[: code.co_argcount]
            self._record("call", frame, (parent, code.co_name, parameters))
        return self._step

    def _step(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "line":
            self._record("line", frame, None)
        elif event == "exception":
            self._record("raise", frame, value[0].__name__)
        elif event == "return":
            if value is not None or not frame.f_code.co_flags & _GENERATOR or len(self._stack) == 1:
                plain = value if isinstance(value, (*_SCALARS, list, set, tuple)) else True
                self._record("return", frame, (_text(value), bool(plain), self._shared(frame)))
            self._stack.pop()
        return self._step

    def _held_by_callers(self, frame: FrameType) -> dict[str, Any]:
        """Returns the arguments of a call that are the caller's own objects, not copies."""
        held = {
            id(value) for caller in self._stack[-2:-1] for value in self._values(caller).values()
        }
        return {name: value for name, value in frame.f_locals.items() if id(value) in held}

    def _shared(self, frame: FrameType) -> list[str]:
        """Returns the variables through which a call's caller can see a change."""
        own = (*frame.f_code.co_varnames, *frame.f_code.co_cellvars)
        borrowed = self._borrowed[frame]
        return [
            name
            for name, value in self._values(frame).items()
            if name not in own or (name in borrowed and borrowed[name] is value)
        ]

    def _values(self, frame: FrameType) -> dict[str, Any]:
        values = {**self._stack[0].f_locals, **frame.f_locals}
        for name in frame.f_code.co_names:
            if name in frame.f_globals and isinstance(frame.f_globals[name], list | set | dict):
                values.setdefault(name, frame.f_globals[name])
        fields = getattr(values.pop("self", None), "__dict__", {})
        return values | {f"self.{name}": value for name, value in fields.items()}

    def _record(self, kind: str, frame: FrameType, detail: Any) -> None:
        if len(self._events) >= self._most_events or len(self._calls) > self._most_calls:
            self._cut_off = True
            raise CutOff
        variables = {}
        for name, value in self._values(frame).items():
            if not callable(value) and not isinstance(value, type(sys)):
                described = (_text(value), _items(value), _rows(value))
                # One object for equal values, which marshal then sends once.
                variables[name] = self._seen.setdefault(described, described)
        self._events.append((kind, self._calls[frame], frame.f_lineno, variables, detail))


def _text(value: Any, depth: int = _DEPTH) -> str:
    """Writes a value briefly, and never calls the learner's own `__repr__`."""
    if type(value) in _SCALARS:
        text = "a huge number" if type(value) is int and abs(value) >> 256 else repr(value)
        return text if len(text) <= _CHARS else f"{text[:_CHARS]}…"
    if not isinstance(value, list | tuple | deque | set | frozenset | dict):
        fields = getattr(value, "__dict__", {})
        held = [fields.get(name, ()) for name in ("val", "start", "end")]
        shown = ", ".join(_text(field, 0) for field in held if type(field) in _SCALARS)
        return type(value).__name__ + (shown and f"({shown})")
    if not depth:
        parts = ["…"] * bool(value)
    elif isinstance(value, dict):
        pairs = islice(value.items(), _ITEMS)
        parts = [f"{_text(key, depth - 1)}: {_text(item, depth - 1)}" for key, item in pairs]
    else:
        parts = [_text(item, depth - 1) for item in islice(value, _ITEMS)]
    if isinstance(value, set | frozenset):
        parts.sort()
    if depth and len(value) > _ITEMS:
        parts.append(f"… {len(value) - _ITEMS} more")
    brackets = "()" if isinstance(value, tuple) else "[]" if hasattr(value, "append") else "{}"
    return f"{brackets[0]}{', '.join(parts)}{brackets[1]}"


def _items(value: Any) -> tuple[int, tuple[str, ...]] | None:
    """A sequence's length, and its last items."""
    if type(value) is str:
        return len(value), tuple(value[-_ITEMS:])
    if isinstance(value, list | tuple):
        return len(value), tuple(_text(item, _DEPTH - 1) for item in value[-_ITEMS:])
    return None


def _rows(value: Any) -> tuple[tuple[str, ...], ...] | None:
    if type(value) is not list or not 0 < len(value) <= _GRID_SIDE:
        return None
    if all(type(row) is str for row in value) and any("." in row for row in value):
        value = list(map(list, value))  # a board drawn as text
    for row in value:
        if type(row) is not list or not 0 < len(row) == len(value[0]) <= _GRID_SIDE:
            return None
        if not all(type(cell) in _SCALARS for cell in row):
            return None
    return tuple(
        tuple(cell[:_CHARS] if type(cell) is str else _text(cell) for cell in row) for row in value
    )
