"""Builds the tree of calls from the steps of a traced run."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from trainer.catalog.problem import Problem
from trainer.catalog.teaching import topics_of
from trainer.observe.steps import Frame, Step
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import collectors, memos, path_variable, recursions

_NO_VARIABLE: Any = ("", None, None)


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
    """A CallTreeBuilder finds the calls of a run, and what became of each."""

    def __init__(self, code: ParsedCode, problem: Problem, steps: Sequence[Step]) -> None:
        self._events: list[Any] = []
        self.call_of: list[int] = []
        found = recursions(code)
        self._follow(steps, {recursion.function.name for recursion in found})
        self._collectors = {name for r in found for name in collectors(code, r)}
        self._tables = self._collectors | {name for r in found for name in memos(code, r)}
        self._path = next(filter(None, (path_variable(code, r) for r in found)), "")
        self._search = "backtracking" in topics_of(problem) or bool(self._collectors and self._path)

    def _follow(self, steps: Sequence[Step], recursive: set[str]) -> None:
        """Gives the steps of a helper, which would only clutter the tree, to its caller."""
        numbers: dict[Frame, int] = {}
        shown: set[Frame] = set()
        for step in steps:
            frame, (_, _, _, variables, detail, _) = step.frame, step.event
            if step.kind == "call":
                parent = numbers[frame.caller.frame] if frame.caller else None
                numbers[frame] = (
                    len(shown) if parent is None or frame.function in recursive else parent
                )
                if numbers[frame] == len(shown):
                    shown.add(frame)
                detail = parent, frame.function, frame.parameters
            self._events.append((step.kind if frame in shown else "line", variables, detail))
            self.call_of.append(numbers[frame])

    def calls(self) -> tuple[TracedCall, ...]:
        calls: list[_OpenCall] = []
        previous: tuple[int, dict[str, Any]] = (0, {})
        for step, (index, (kind, variables, detail)) in enumerate(zip(self.call_of, self._events)):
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
            ""
            if call.parent is None or not self._search
            else self._choice(calls[call.parent].entry, call.entry),
            self._result(call),
            detail if kind == "raise" else "" if not kind or detail[0] == "None" else detail[0],
            tuple(call.answers),
            self._left_changed(call) if kind == "return" and self._search else (),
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
        written = (
            f"({r}, {c}) = {cell}"
            for name, (_, _, board) in after.items()
            if name not in self._tables
            for r, rows in enumerate(zip(before.get(name, _NO_VARIABLE)[2] or (), board or ()))
            for c, (was, cell) in enumerate(zip(*rows))
            if was != cell
        )
        return next(written, "")
