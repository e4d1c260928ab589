"""Holds the rules for a sliding window: its length, its left edge, and the counts of its items."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    LocatedSplice,
    repair_each_then_all,
)
from trainer.diagnosis.pitfalls.common.variables import (
    calls,
    pointer_steps,
    unit_step,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import find, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after, replace_node


@repairs("shrink-once", scope=RepairScope.TOPIC)
def keep_shrinking(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for test in code.every(ast.If):
        if test.orelse or code.is_elif(test) or not code.loops_around(test):
            continue
        advances = 1 in pointer_steps(code, test).values()
        from_front = calls(test, "popleft", "heappop") or any(c.args for c in calls(test, "pop"))
        if advances or from_front:
            hint = "One new item can make several old ones leave, and this lets only one go."
            start = code.span(test)[0]
            yield repair(test, hint, Splice(start, start + len("if"), "while"))


@repairs("inclusive-length", scope=RepairScope.TOPIC)
def count_both_ends(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Both ends belong to the stretch, and this line leaves one of them out."
    given = set(failure.inputs(code))
    short: list[LocatedSplice] = []
    for node in code.every(ast.expr):
        match node:
            case ast.BinOp(ast.Name(end), ast.Sub(), ast.Name(start)) if not {start, end} & given:
                outer = code.parent[node]
                is_value = any(find(value, ast.Subscript) for value in code.values_of(start))
                if not is_value and not (isinstance(outer, ast.BinOp) and offset(outer)[1]):
                    short.append((node, replace_node(code, node, code.shifted(node, 1))))
            case ast.Slice(ast.Name(), ast.Name() as last):
                short.append((last, replace_node(code, last, code.shifted(last, 1))))
    yield from repair_each_then_all(hint, short)


@repairs("zero-count-kept", scope=RepairScope.TOPIC)
def drop_the_zero(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "When this count reaches zero, its key stays in the table."
    for statement in code.every(ast.stmt):
        cell, by = unit_step(code, statement)
        if by == -1 and "[" in cell:
            yield repair(
                statement, hint, insert_after(code, statement, f"if {cell} == 0:", f"\tdel {cell}")
            )
