"""Holds the rules for weighted graphs and orderings: when a node is settled, what a round reads."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import renamed
from trainer.diagnosis.pitfalls.common.graph_search import frontiers
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    method_calls,
    reads_of,
    table_writes,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, insert_before, remove_statement, replace_node


@repairs("stale-heap-entry", scope=RepairScope.TOPIC)
def skip_the_settled(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The node that is taken here may be settled already, by a cheaper entry."
    for search in frontiers(code):
        for mark in (
            search.marks_when_taken if search.is_heap and not search.skips_when_taken else ()
        ):
            table, node = code.key(mark.table), code.key(mark.item)
            for test in (f"{node} in {table}", f"{table}[{node}]"):
                yield repair(
                    search.take, hint, insert_after(code, search.take, f"if {test}:", "\tcontinue")
                )


@repairs("settle-on-push")
def settle_when_taken(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The node is settled here on its first route, though a cheaper one may still turn up."
    for search in (search for search in frontiers(code) if search.is_heap):
        for push, parts in search.pushes:
            names = dict(zip(map(code.key, parts), map(code.show, search.taken)))
            for statement, table, item in table_writes(search.loop):
                if statement not in code.block_of(push) or code.key(item) not in names:
                    continue
                settled = code.key(table)
                skip = f"if {names[code.key(item)]} in {settled}:", "\tcontinue"
                moved = insert_after(code, search.take, *skip, renamed(code, statement, names))
                empty = "{}" if isinstance(statement, ast.Assign) else "set()"
                starts = [replace_node(code, start, empty) for start in code.values_of(settled)]
                early = [
                    m.statement for m in table_writes(code.tree) if code.key(m.table) == settled
                ]
                yield repair(
                    statement, hint, moved, *starts, *(remove_statement(code, s) for s in early)
                )


@repairs("relax-in-place")
def read_from_a_snapshot(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A round reads costs that it has just lowered, so it can travel several edges."
    for edges in (loop for loop in code.every(ast.For) if code.loops_around(loop)):
        for _, alias, value in all_assignments(code, code.loops_around(edges)[0]):
            is_alias = isinstance(value, ast.Name) and value.lineno < edges.lineno
            if is_alias and reads_of(code, edges, code.key(alias)):
                yield repair(value, hint, replace_node(code, value, f"{code.show(value)}.copy()"))
        for statement, table, item in table_writes(edges):
            before = code.fresh_name("before")
            reads = [
                replace_node(code, read.value, before)
                for read in find(edges, ast.Subscript)
                if code.key(read.value) == code.key(table)
                and code.key(read.slice) != code.key(item)
            ]
            if reads:
                snapshot = insert_before(code, edges, f"{before} = {code.show(table)}.copy()")
                yield repair(statement, hint, snapshot, *reads)


@repairs("unreversed-postorder", scope=RepairScope.TOPIC)
def reverse_the_order(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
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
        if method_calls(call, "pop") and not reads_of(code, call.args[0], code.key(order))
    ]
    for statement in code.every(ast.Return):
        for read in (read for name in finished for read in reads_of(code, statement, name)):
            if not isinstance(code.parent[read], ast.Subscript) and "reversed" not in code.key(
                statement
            ):
                yield repair(read, hint, replace_node(code, read, f"{code.show(read)}[::-1]"))
