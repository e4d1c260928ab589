"""Builds the tree of calls, and the list of steps, from the events of a traced run."""

import ast
from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topics_of
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import collectors, memos, path_variable, recursions

_NO_VARIABLE: Any = ("", None, None)
Board = tuple[tuple[str, ...], ...]


class CallResult(StrEnum):
    """A CallResult says how a traced call ended."""

    ANSWER = "answer"  # it recorded an answer, or ended the search with success
    FRUITFUL = "fruitful"  # a call beneath it did
    DEAD_END = "dead end"
    RETURNED = "returned"  # the recursion computes a value, and is no search
    RAISED = "raised"
    UNFINISHED = "unfinished"  # the trace was cut off first


@dataclass(frozen=True)
class TracedCall:
    """A TracedCall is one call of a function: a node in the tree of calls."""

    parent: int | None
    """An index into `Trace.calls`. A class's trace has a root for each call made of it."""
    depth: int
    function: str
    arguments: tuple[tuple[str, str], ...]
    """Names and values, without those that are the same in every call."""
    choice: str
    """What was added to the path, or written on the board, on the way here. May be empty."""
    result: CallResult
    returned: str
    """Its value, or the exception's name. Empty for None."""
    answers: tuple[str, ...]
    left_changed: tuple[str, ...]
    """The shared variables that were not as it found them when it returned."""
    first_step: int
    last_step: int

    @property
    def label(self) -> str:
        return f"{self.function}({', '.join(f'{name}={text}' for name, text in self.arguments)})"


@dataclass(frozen=True)
class TraceStep:
    """A TraceStep is one event of a traced run, with the variables as they were then."""

    call: int
    event: str
    """One of "call", "line" (about to run), "return" or "raise"."""
    line: int
    variables: tuple[tuple[str, str], ...]
    path: str
    """The choices made so far, where the code keeps them in a variable."""
    board: Board | None
    cursor: tuple[int, int] | None
    """The row and column that the code is looking at."""


@dataclass
class _OpenCall:
    """An _OpenCall gathers what is known of a call while its events are being read."""

    parent: int | None
    depth: int
    function: str
    parameters: tuple[str, ...]
    entry: dict[str, Any]
    first_step: int
    last_step: int = 0
    answers: list[str] = field(default_factory=list)
    ending: tuple[str, Any] = ("", None)
    exit: dict[str, Any] = field(default_factory=dict)
    fruitful: bool = False


class CallTreeBuilder:
    """A CallTreeBuilder turns the events of the `trace` probe into calls and steps."""

    def __init__(self, code: ParsedCode, problem: Problem, events: list[Any]) -> None:
        self._events = events
        found = recursions(code)
        self._collectors = {name for r in found for name in collectors(code, r)}
        self._tables = self._collectors | {name for r in found for name in memos(code, r)}
        self._path = next(filter(None, (path_variable(code, r) for r in found)), "")
        self._search = "backtracking" in topics_of(problem) or bool(self._collectors and self._path)
        cells = Counter(
            (code.key(node.value.value), code.key(node.value.slice), code.key(node.slice))
            for node in code.every(ast.Subscript)
            if isinstance(node.value, ast.Subscript)
        )
        self._cells = [cell for cell, _ in cells.most_common() if cell[0] not in self._collectors]

    def steps(self) -> tuple[TraceStep, ...]:
        return tuple(
            TraceStep(
                call,
                kind,
                line,
                tuple((name, value[0]) for name, value in variables.items()),
                variables.get(self._path, _NO_VARIABLE)[0],
                *self._board(variables),
            )
            for kind, call, line, variables, _ in self._events
        )

    def calls(self) -> tuple[TracedCall, ...]:
        calls: list[_OpenCall] = []
        previous: tuple[int, dict[str, Any]] = (0, {})
        for step, (kind, index, _, variables, detail) in enumerate(self._events):
            if kind == "call":
                parent, function, parameters = detail
                depth = 0 if parent is None else calls[parent].depth + 1
                calls.append(_OpenCall(parent, depth, function, parameters, variables, step))
            call = calls[index]
            if kind == "line":
                call.ending = ("", None)
            elif kind != "call" and call.ending[0] != "raise":  # a crash, too, ends in a return
                call.ending, call.exit = (kind, detail), variables
            call.last_step = step
            calls[previous[0]].answers += self._gathered(previous[1], variables)
            previous = (index, variables)
        for call in reversed(calls):
            if call.parent is not None:
                parent = calls[call.parent]
                parent.last_step = max(parent.last_step, call.last_step)
                parent.fruitful |= call.fruitful or self._is_answer(call)
        varied = {
            (call.function, name)
            for call in calls
            if call.parent is not None and calls[call.parent].function == call.function
            for name in call.parameters
            if call.entry.get(name) != calls[call.parent].entry.get(name)
            and name not in self._tables
            and not (name != self._path and call.entry.get(name, _NO_VARIABLE)[2])
        }
        return tuple(self._call(call, calls, varied) for call in calls)

    def _call(
        self, call: _OpenCall, calls: list[_OpenCall], varied: set[tuple[str, str]]
    ) -> TracedCall:
        kind, detail = call.ending
        filtered = any(function == call.function for function, _ in varied)
        return TracedCall(
            call.parent,
            call.depth,
            call.function,
            tuple(
                (name, call.entry[name][0])
                for name in call.parameters
                if name in call.entry and (not filtered or (call.function, name) in varied)
            ),
            "" if call.parent is None else self._choice(calls[call.parent].entry, call.entry),
            self._result(call),
            detail if kind == "raise" else "" if not kind or detail[0] == "None" else detail[0],
            tuple(call.answers),
            self._left_changed(call) if kind == "return" else (),
            call.first_step,
            call.last_step,
        )

    def _is_answer(self, call: _OpenCall) -> bool:
        succeeded = call.ending[0] == "return" and call.ending[1][1]
        return bool(call.answers) or (succeeded and not call.fruitful and not self._collectors)

    def _result(self, call: _OpenCall) -> CallResult:
        if call.ending[0] != "return":
            return CallResult.RAISED if call.ending[0] else CallResult.UNFINISHED
        if not self._search:
            return CallResult.RETURNED
        if self._is_answer(call):
            return CallResult.ANSWER
        return CallResult.FRUITFUL if call.fruitful else CallResult.DEAD_END

    def _left_changed(self, call: _OpenCall) -> tuple[str, ...]:
        shared = call.ending[1][2] if call.parent is not None else ()
        return tuple(
            name
            for name in shared
            if name not in self._tables and call.exit.get(name) != call.entry.get(name)
        )

    def _gathered(self, before: dict[str, Any], after: dict[str, Any]) -> list[str]:
        found: list[str] = []
        for name in self._collectors & before.keys() & after.keys():
            (old_text, old, _), (new_text, new, _) = before[name], after[name]
            if old and new:
                found += new[1][old[0] - new[0] :] if new[0] > old[0] else []
            elif old_text != new_text:
                found.append(f"{name} = {new_text}")
        return found

    def _choice(self, before: dict[str, Any], after: dict[str, Any]) -> str:
        old, new = (variables.get(self._path, _NO_VARIABLE)[1] for variables in (before, after))
        if old and new and new[0] > old[0]:
            is_text = after[self._path][0][0] in "'\""
            added = new[1][old[0] - new[0] :]
            return repr("".join(added)) if is_text else ", ".join(added)
        if old and new and old[0] == new[0] and old != new:
            return str(next(item for was, item in zip(old[1], new[1]) if was != item))
        old_board, new_board = self._board(before)[0], self._board(after)[0]
        written = (
            f"({r}, {c}) = {cell}"
            for r, rows in enumerate(zip(old_board or (), new_board or ()))
            for c, (was, cell) in enumerate(zip(*rows))
            if was != cell
        )
        return next(written, "")

    def _board(self, variables: dict[str, Any]) -> tuple[Board | None, tuple[int, int] | None]:
        boards: list[Board] = [
            variables[name][2] for name, *_ in self._cells if variables.get(name, _NO_VARIABLE)[2]
        ]
        for name, *place in self._cells:
            texts = [variables.get(index, _NO_VARIABLE)[0] for index in place]
            board = variables.get(name, _NO_VARIABLE)[2]
            if board and board is boards[0] and all(map(str.isdigit, texts)):
                row, column = map(int, texts)
                return board, (row, column) if row < len(board) and column < len(board[0]) else None
        others = (value[2] for name, value in variables.items() if name not in self._collectors)
        drawn = (board for board in others if board and any("." in row for row in board))
        return boards[0] if boards else next(drawn, None), None
