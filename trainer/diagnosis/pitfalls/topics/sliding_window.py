"""Holds the rules for a sliding window: its length, its left edge, and the counts of its items."""

import ast
from collections.abc import Iterator
from itertools import product

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    LocatedSplice,
    as_while,
    ifs_without_else,
    keep_best,
    renamed,
    repair_each_then_all,
)
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    assigned_targets,
    calls,
    method_calls,
    pointer_steps,
    receivers,
    unit_step,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after, insert_before, move_statement, replace_node

_STAYS = "An item leaves the window here, and the summary of the window is not told."


@repairs("shrink-once", scope=RepairScope.TOPIC)
def keep_shrinking(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for test in filter(code.loops_around, ifs_without_else(code)):
        advances = 1 in pointer_steps(code, test).values()
        from_front = calls(test, "popleft", "heappop") or any(c.args for c in calls(test, "pop"))
        if advances or from_front:
            hint = "One new item can make several old ones leave, and this lets only one go."
            yield repair(test, hint, as_while(code, test))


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


@repairs("left-edge-retreats")
def never_go_back(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The position that is looked up here may lie before the window."
    for assignment in all_assignments(code):
        place = offset(assignment.value)[0]
        is_lookup = isinstance(place, ast.Subscript) or callee(place) == "get"
        if is_lookup and isinstance(assignment.target, ast.Name) and code.loops_around(place):
            yield repair(assignment.statement, hint, keep_best(code, assignment, "max"))


@repairs("leaver-still-counted", scope=RepairScope.TOPIC)
def remove_the_leaving_item(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for statement in code.every(ast.stmt):
        edge, by = unit_step(code, statement)
        loops = code.loops_around(statement)
        if by != 1 or not edge.isidentifier() or not loops:
            continue
        readers = [
            other
            for other in code.block_of(statement)
            if any(code.key(read.slice) == edge for read in find(other, ast.Subscript))
        ]
        if readers and readers[-1] in code.following(statement):
            hint = "The edge moves first, so the item that is taken out is not the one that left."
            yield repair(statement, hint, *move_statement(code, statement, readers[-1], after=True))
        for undo in _undoings(code, failure, loops[-1], edge):
            if undo not in map(code.key, code.block_of(statement)):
                yield repair(statement, _STAYS, insert_before(code, statement, undo))


def _undoings(code: ParsedCode, failure: Failure, loop: ast.stmt, edge: str) -> Iterator[str]:
    """Yields the reverse of what the loop does with an entering item, for the item at the edge."""
    entering = [(call.args[0], of, 0) for call, of in method_calls(loop, "add") if call.args]
    for cell in assigned_targets(code, loop):
        if isinstance(cell, ast.Subscript) and (by := unit_step(code, code.statement_of(cell))[1]):
            entering.append((cell.slice, cell.value, by))
    for (item, table, by), items in product(entering, failure.inputs(code)):
        reads = [r for r in find(item, ast.Subscript) if code.key(r.value) == items]
        names = [name for name in find(item, ast.Name) if name.id != "ord"]
        for new in (reads or names)[:1]:
            leaving = renamed(code, item, {code.key(new): f"{items}[{edge}]"})
            undo = f"[{leaving}] {'-' if by > 0 else '+'}= 1" if by else f".remove({leaving})"
            yield code.show(table) + undo


@repairs("leaver-still-counted")
def expire_the_front(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Drops the front of a queue of positions that only ever loses its back."""
    hint = "Positions join the queue here, and none leaves it when the window has passed."
    for call, owner in method_calls(code.tree, "append"):
        queue, statement = code.key(owner), code.statement_of(call)
        if queue in receivers(code, code.tree, "popleft") or f"{queue}[0]" not in code.text:
            continue
        for position, size in product(sorted(names_in(call) - {queue}), failure.inputs(code)):
            lines = f"if {queue}[0] <= {position} - {size}:", f"\tdel {queue}[0]"
            yield repair(statement, hint, insert_after(code, statement, *lines))


@repairs("zero-count-kept", scope=RepairScope.TOPIC)
def drop_the_zero(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "When this count reaches zero, its key stays in the table."
    for statement in code.every(ast.stmt):
        cell, by = unit_step(code, statement)
        if by == -1 and "[" in cell:
            yield repair(
                statement, hint, insert_after(code, statement, f"if {cell} == 0:", f"\tdel {cell}")
            )
