"""Weighted searches and orderings: when a node is settled, and what a round may read."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.knowledge import Failure, repairs
from trainer.diagnosis.pitfalls.shapes.frontier import frontiers
from trainer.diagnosis.pitfalls.shapes.rewrites import renamed
from trainer.diagnosis.pitfalls.shapes.variables import marks, method_calls, stores, uses
from trainer.syntax.code import Code, find
from trainer.syntax.edits import Edit, repair
from trainer.syntax.recursion import recursions


@repairs("stale-heap-entry", anywhere=True)
def skip_the_settled(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The node that is taken here may be settled already, by a cheaper entry."
    for search in frontiers(code):
        for mark in (
            search.marks_when_taken if search.is_heap and not search.skips_when_taken else ()
        ):
            table, node = code.key(mark.table), code.key(mark.item)
            for test in (f"{node} in {table}", f"{table}[{node}]"):
                yield repair(
                    search.take, hint, code.after(search.take, f"if {test}:", "\tcontinue")
                )


@repairs("settle-on-push")
def settle_when_taken(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The node is settled here on its first route, though a cheaper one may still turn up."
    for search in (search for search in frontiers(code) if search.is_heap):
        for push, parts in search.pushes:
            names = dict(zip(map(code.key, parts), map(code.show, search.taken)))
            for statement, table, item in marks(search.loop):
                if statement not in code.block_of(push) or code.key(item) not in names:
                    continue
                settled = code.key(table)
                skip = f"if {names[code.key(item)]} in {settled}:", "\tcontinue"
                moved = code.after(search.take, *skip, renamed(code, statement, names))
                empty = "{}" if isinstance(statement, ast.Assign) else "set()"
                starts = [code.replace(start, empty) for start in code.values_of(settled)]
                early = [m.statement for m in marks(code.tree) if code.key(m.table) == settled]
                yield repair(statement, hint, moved, *starts, *map(code.remove, early))


@repairs("relax-in-place")
def read_from_a_snapshot(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "A round reads costs that it has just lowered, so it can travel several edges."
    for edges in (loop for loop in code.every(ast.For) if code.loops_around(loop)):
        for _, alias, value in stores(code, code.loops_around(edges)[0]):
            is_alias = isinstance(value, ast.Name) and value.lineno < edges.lineno
            if is_alias and uses(code, edges, code.key(alias)):
                yield repair(value, hint, code.replace(value, f"{code.show(value)}.copy()"))
        for statement, table, item in marks(edges):
            before = code.fresh_name("before")
            reads = [
                code.replace(read.value, before)
                for read in find(edges, ast.Subscript)
                if code.key(read.value) == code.key(table)
                and code.key(read.slice) != code.key(item)
            ]
            if reads:
                snapshot = code.before(edges, f"{before} = {code.show(table)}.copy()")
                yield repair(statement, hint, snapshot, *reads)


@repairs("unreversed-postorder", anywhere=True)
def reverse_the_order(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The nodes were recorded as they finished, so this list runs from last to first."
    finished = [
        code.key(order)
        for recursion in recursions(code)
        for call, order in method_calls(recursion.function, "append")
        if call.lineno > recursion.calls[-1].lineno
    ]
    finished += [
        code.key(order)
        for call, order in method_calls(code.tree, "append")
        if method_calls(call, "pop") and not uses(code, call.args[0], code.key(order))
    ]
    for statement in code.every(ast.Return):
        for read in (read for name in finished for read in uses(code, statement, name)):
            if not isinstance(code.parent[read], ast.Subscript) and "reversed" not in code.key(
                statement
            ):
                yield repair(read, hint, code.replace(read, f"{code.show(read)}[::-1]"))
