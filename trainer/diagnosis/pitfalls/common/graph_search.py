"""Recognises a loop that takes nodes from a queue, stack or heap, and adds their neighbours."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from trainer.diagnosis.pitfalls.common.variables import (
    TableWrite,
    all_assignments,
    calls,
    table_writes,
)
from trainer.syntax.nodes import assignments, callee, names_in
from trainer.syntax.parsed_code import ParsedCode

_TAKES = ("popleft", "pop", "heappop")


@dataclass(frozen=True)
class Frontier:
    """A Frontier is the queue, stack or heap of a graph search, with its pushes and marks."""

    taken: list[ast.expr]
    """The variables that the entry is unpacked into."""
    pushes: list[tuple[ast.stmt, list[ast.expr]]]
    """Each statement that adds an entry, with the entry's parts, in the order of `taken`."""
    is_heap: bool
    marks_when_taken: list[TableWrite]
    skips_when_taken: bool


def frontiers(code: ParsedCode) -> Iterator[Frontier]:
    for take, target, value in all_assignments(code):
        loops = [loop for loop in code.loops_around(take) if isinstance(loop, ast.While)]
        if not loops or not isinstance(value, ast.Call) or callee(value) not in _TAKES:
            continue
        for unpacked, entry in (p for s in code.following(take)[:1] for p in assignments(s)):
            if code.key(entry) == code.key(target):
                take, target = code.statement_of(entry), unpacked
        taken = list(target.elts) if isinstance(target, ast.Tuple | ast.List) else [target]
        pushes = [
            (code.statement_of(call), parts)
            for call in calls(loops[0], "append", "heappush")
            if call.args and _holder(code, call) == _holder(code, value)
            for parts in [getattr(call.args[-1], "elts", []) if taken[1:] else call.args[-1:]]
            if len(parts) == len(taken)
        ]
        later = code.following(take)
        own = [
            mark
            for mark in table_writes(loops[0])
            if mark.statement in later and names_in(mark.item) & names_in(target)
        ]
        skips = any(isinstance(s, ast.If) and isinstance(s.body[0], ast.Continue) for s in later)
        yield Frontier(taken, pushes, callee(value) == "heappop", own, skips)


def _holder(code: ParsedCode, call: ast.Call) -> str:
    is_function = callee(call).startswith("heap") and call.args
    return code.key(call.args[0] if is_function else getattr(call.func, "value", call.func))
