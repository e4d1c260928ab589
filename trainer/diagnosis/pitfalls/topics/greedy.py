"""Holds the rules for a greedy scan: how its running values start, grow and restart."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    is_number,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, replace_node


@repairs("missing-reset", scope=RepairScope.TOPIC)
def reset_a_negative_sum(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A value below zero is carried on from here, and counts against all that follows."
    for loop in code.every(ast.For):
        for name, update in _sums(loop).items():
            own = [
                assignment.value
                for assignment in all_assignments(code, loop)
                if code.key(assignment.target) == name
            ]
            if any(code.key(value) == "0" or callee(value) == "max" for value in own):
                continue
            for test in find(loop, ast.If):
                if code.key(test.test) in (f"{name} < 0", f"0 > {name}"):
                    yield repair(test, hint, insert_after(code, test.body[-1], f"{name} = 0"))
            floor = f"{name} = max({name}, 0)"
            yield repair(update, hint, insert_after(code, loop.body[-1], floor))
    for recursion in recursions(code):
        bare = [call for call in recursion.calls if callee(code.parent[call]) != "max"]
        floors: list[LocatedSplice] = [
            (c, replace_node(code, c, f"max({code.show(c)}, 0)")) for c in bare
        ]
        yield from repair_each_then_all(hint, floors)


def _sums(loop: ast.For) -> dict[str, ast.stmt]:
    """Returns the variables that the loop adds to or takes from, each with its last update."""
    found: dict[str, ast.stmt] = {}
    for statement in find(loop, ast.stmt):
        match statement:
            case ast.AugAssign(ast.Name(name), ast.Add() | ast.Sub()):
                found[name] = statement
            case ast.Assign([ast.Name(name)], ast.BinOp() as value) if name in names_in(value):
                found[name] = statement
    return found


@labels(
    "start-not-neutral",
    EditKind.CONSTANT,
    EditKind.STEP,
    hint="This starting value stands for nothing yet, but real values can tie or lose to it.",
)
def starts_from_infinity(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    is_start = (
        isinstance(edit.node, ast.expr)
        and is_number(edit.node)
        and not code.loops_around(edit.node)
    )
    return is_start and bool(re.search(r"\binf\b|\[0\]$|\.val$", edit.new))
