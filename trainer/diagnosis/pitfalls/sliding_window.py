"""A window: its length, its left edge, and the summary of what lies inside."""

import ast
from collections.abc import Iterator
from itertools import product

from trainer.diagnosis.knowledge import Failure, repairs
from trainer.diagnosis.pitfalls.shapes.rewrites import (
    Change,
    apart_or_together,
    as_while,
    keeping,
    lone_ifs,
    renamed,
)
from trainer.diagnosis.pitfalls.shapes.variables import (
    calls,
    changed,
    inputs,
    method_calls,
    owners,
    pointer_steps,
    step,
    stores,
)
from trainer.syntax.code import Code, callee, find, names_in, offset
from trainer.syntax.edits import Edit, repair

_STAYS = "An item leaves the window here, and the summary of the window is not told."


@repairs("shrink-once", anywhere=True)
def keep_shrinking(code: Code, failure: Failure) -> Iterator[Edit]:
    for test in filter(code.loops_around, lone_ifs(code)):
        advances = 1 in pointer_steps(code, test).values()
        from_front = calls(test, "popleft", "heappop") or any(c.args for c in calls(test, "pop"))
        if advances or from_front:
            hint = "One new item can make several old ones leave, and this lets only one go."
            yield repair(test, hint, as_while(code, test))


@repairs("inclusive-length", anywhere=True)
def count_both_ends(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "Both ends belong to the stretch, and this line leaves one of them out."
    given = set(inputs(code, failure))
    short: list[Change] = []
    for node in code.every(ast.expr):
        match node:
            case ast.BinOp(ast.Name(end), ast.Sub(), ast.Name(start)) if not {start, end} & given:
                outer = code.parent[node]
                is_value = any(find(value, ast.Subscript) for value in code.values_of(start))
                if not is_value and not (isinstance(outer, ast.BinOp) and offset(outer)[1]):
                    short.append((node, code.replace(node, code.shifted(node, 1))))
            case ast.Slice(ast.Name(), ast.Name() as last):
                short.append((last, code.replace(last, code.shifted(last, 1))))
    yield from apart_or_together(hint, short)


@repairs("left-edge-retreats")
def never_go_back(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The position that is looked up here may lie before the window."
    for store in stores(code):
        place = offset(store.value)[0]
        is_lookup = isinstance(place, ast.Subscript) or callee(place) == "get"
        if is_lookup and isinstance(store.target, ast.Name) and code.loops_around(place):
            yield repair(store.statement, hint, keeping(code, store, "max"))


@repairs("leaver-still-counted", anywhere=True)
def take_the_leaver_out(code: Code, failure: Failure) -> Iterator[Edit]:
    for statement in code.every(ast.stmt):
        edge, by = step(code, statement)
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
            yield repair(statement, hint, *code.move(statement, readers[-1], after=True))
        for undo in _undoings(code, failure, loops[-1], edge):
            if undo not in map(code.key, code.block_of(statement)):
                yield repair(statement, _STAYS, code.before(statement, undo))


def _undoings(code: Code, failure: Failure, loop: ast.stmt, edge: str) -> Iterator[str]:
    """What the loop does with the item that enters, in reverse and for the item at the edge."""
    entering = [(call.args[0], of, 0) for call, of in method_calls(loop, "add") if call.args]
    for cell in changed(code, loop):
        if isinstance(cell, ast.Subscript) and (by := step(code, code.statement_of(cell))[1]):
            entering.append((cell.slice, cell.value, by))
    for (item, table, by), items in product(entering, inputs(code, failure)):
        reads = [r for r in find(item, ast.Subscript) if code.key(r.value) == items]
        names = [name for name in find(item, ast.Name) if name.id != "ord"]
        for new in (reads or names)[:1]:
            leaver = renamed(code, item, {code.key(new): f"{items}[{edge}]"})
            undo = f"[{leaver}] {'-' if by > 0 else '+'}= 1" if by else f".remove({leaver})"
            yield code.show(table) + undo


@repairs("leaver-still-counted")
def expire_the_front(code: Code, failure: Failure) -> Iterator[Edit]:
    """For a queue of positions that only ever loses its back."""
    hint = "Positions join the queue here, and none leaves it when the window has passed."
    for call, owner in method_calls(code.tree, "append"):
        queue, statement = code.key(owner), code.statement_of(call)
        if queue in owners(code, code.tree, "popleft") or f"{queue}[0]" not in code.text:
            continue
        for position, size in product(sorted(names_in(call) - {queue}), inputs(code, failure)):
            lines = f"if {queue}[0] <= {position} - {size}:", f"\tdel {queue}[0]"
            yield repair(statement, hint, code.after(statement, *lines))


@repairs("zero-count-kept", anywhere=True)
def drop_the_zero(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "When this count reaches zero, its key stays in the table."
    for statement in code.every(ast.stmt):
        cell, by = step(code, statement)
        if by == -1 and "[" in cell:
            yield repair(
                statement, hint, code.after(statement, f"if {cell} == 0:", f"\tdel {cell}")
            )
