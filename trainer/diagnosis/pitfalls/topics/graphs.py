"""Holds the rules for graph search: when nodes are marked, and how edges and groups are stored."""

import ast
from collections.abc import Iterator
from itertools import product

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import renamed
from trainer.diagnosis.pitfalls.common.graph_search import frontiers
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    calls,
    method_calls,
    reads_of,
    receivers,
    table_writes,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import base, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    move_statement,
    replace_node,
    replace_statement,
)

_UNMARKED = "The search moves on from here without a mark, so a neighbour can walk straight back."


@repairs("mark-on-dequeue", scope=RepairScope.ALL)
def mark_on_entry(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A node is marked only when it leaves the queue, so it can join the queue many times."
    for search in frontiers(code):
        if search.is_heap or search.skips_when_taken or not search.pushes:
            continue
        for mark in search.marks_when_taken:
            splices = []
            for push, parts in search.pushes:
                names = dict(zip(map(code.key, search.taken), map(code.show, parts)))
                splices.append(insert_before(code, push, renamed(code, mark.statement, names)))
            if ".remove(" in (text := code.show(mark.statement)):
                splices.append(
                    replace_statement(code, mark.statement, text.replace(".remove(", ".discard("))
                )
            yield repair(mark.statement, hint, *splices)


@evidence("missing-visited")
def keeps_no_marks(code: ParsedCode, failure: Failure) -> Evidence | None:
    for recursion in recursions(code) if failure.shows("runaway-recursion") else ():
        function = recursion.function
        if not any(table_writes(function)) and not calls(function, "append", "pop"):
            seen = "The calls nested until the stack ran out, and the search marks nothing."
            return Evidence(seen, function, _UNMARKED)
    return None


@repairs("missing-visited")
def mark_before_moving_on(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for scope in _searches(code):
        marked = {code.key(base(mark.table)) for mark in table_writes(scope)}
        for test in find(scope, ast.If):
            leaves = isinstance(test.body[-1], ast.Return | ast.Continue)
            for table, line in _marks_for(code, test.test):
                if table not in marked and not (leaves and code.is_elif(test)):
                    place = (
                        insert_after(code, test, line)
                        if leaves
                        else insert_before(code, test.body[0], line)
                    )
                    yield repair(test, _UNMARKED, place)
        for statement, wave, value in all_assignments(code, scope):
            if isinstance(value, ast.BinOp) and isinstance(value.op, ast.BitAnd):
                for unreached in (value.left, value.right):
                    line = f"{code.show(unreached)} -= {code.show(wave)}"
                    yield repair(statement, _UNMARKED, insert_after(code, statement, line))


def _marks_for(code: ParsedCode, test: ast.expr) -> Iterator[tuple[str, str]]:
    """Yields, for each table that a test consults, the statements that would change its answer."""
    for part in find(test, ast.expr):
        match part:
            case ast.Compare(item, [ast.In() | ast.NotIn()], [table]):
                for method in ("add", "append", "remove"):
                    yield code.key(table), f"{code.show(table)}.{method}({code.key(item)})"
            case ast.Subscript() if not isinstance(code.parent[part], ast.Subscript):
                is_compared = isinstance(code.parent[part], ast.Compare)
                for value in _symbols(code) if is_compared else ["True", "0"]:
                    yield code.key(base(part)), f"{code.show(part)} = {value}"


def _symbols(code: ParsedCode) -> list[str]:
    """Guesses what a grid's cells hold: the code's own characters, or else its small numbers."""
    fixed = [node for node in code.every(ast.Constant) if len(str(node.value)) == 1]
    letters = [code.show(node) for node in fixed if isinstance(node.value, str)]
    return list(dict.fromkeys([*letters, '"0"'] if letters else ["0", *map(code.show, fixed)]))


@repairs("missing-visited")
def mark_sooner(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The node is marked only after its neighbours are done, and they can lead back to it."
    for recursion in recursions(code) if failure.does_not_finish else ():
        for mark in table_writes(recursion.function):
            first = next(filter(recursion.called_in, code.block_of(mark.statement)), None)
            if first and first.lineno < mark.statement.lineno:
                yield repair(
                    mark.statement, hint, *move_statement(code, mark.statement, first, after=False)
                )


@repairs("missing-visited")
def skip_marked_nodes(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Nodes are marked here, but nothing keeps the search away from a marked one."
    for scope in _searches(code) if failure.does_not_finish else ():
        tests = [test.test for test in find(scope, ast.If)]
        leaves = ["continue"] if isinstance(scope, ast.While) else early_returns(code, scope)[:3]
        for statement, table, item in table_writes(scope):
            value = code.key(statement.value) if isinstance(statement, ast.Assign) else ""
            if not any(reads_of(code, test, code.key(base(table))) for test in tests):
                form = "if {1}[{0}]:" if value == "True" else "if {0} in {1}:"
                seen = form.format(code.key(item), code.key(table))
                for leave in leaves:
                    yield repair(
                        statement, hint, insert_before(code, statement, seen, f"\t{leave}")
                    )


def _searches(code: ParsedCode) -> list[ast.FunctionDef | ast.While]:
    return [*(recursion.function for recursion in recursions(code)), *code.every(ast.While)]


@repairs("seen-means-cycle")
def unmark_when_finished(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A node joins the path here, and still counts as on it after it is finished."
    for recursion in recursions(code) if not failure.does_not_finish else ():
        function = recursion.function
        lasts = [statement for statement in function.body if recursion.called_in(statement)][-1:]
        removed = receivers(code, function, "remove", "discard")
        for (statement, table, item), last in product(table_writes(function), lasts):
            path, node = code.key(table), code.key(item)
            if statement.lineno > last.lineno or path in removed:
                continue
            if isinstance(statement, ast.Assign):
                for finished in ("2", "False"):
                    yield repair(
                        statement, hint, insert_after(code, last, f"{path}[{node}] = {finished}")
                    )
                continue
            yield repair(statement, hint, insert_after(code, last, f"{path}.remove({node})"))
            done = code.fresh_name("finished")
            for start in code.values_of(path)[:1]:
                skip = f"if {node} in {done}:", f"\t{code.show(function.body[-1])}"
                yield repair(
                    statement,
                    hint,
                    insert_after(code, code.statement_of(start), f"{done} = set()"),
                    insert_before(code, code.first_statement(function), *skip),
                    insert_after(code, last, f"{done}.add({node})"),
                )


@repairs("one-way-edges")
def store_both_ways(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The edge can be crossed both ways, and only one of its ends learns of it here."
    for call, owner in method_calls(code.tree, "append", "add"):
        statement = code.statement_of(call)
        if isinstance(owner, ast.Subscript) and len(call.args) == 1 and code.loops_around(call):
            here, there = owner.slice, call.args[0]
            swapped = {code.key(here): code.show(there), code.key(there): code.show(here)}
            back = renamed(code, statement, swapped)
            if back not in map(code.show, code.block_of(statement)):
                yield repair(statement, hint, insert_after(code, statement, back))


@repairs("union-without-find", scope=RepairScope.ALL)
def join_the_roots(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This links a node that need not be a root, and tears it out of its group."
    for statement, cell, value in all_assignments(code):
        if not isinstance(cell, ast.Subscript):
            continue
        for finder in (f for f in code.functions if _finds_roots(code, f, code.key(cell.value))):
            name = "self." * isinstance(code.parent[finder], ast.ClassDef) + finder.name
            ends = [end for end in (cell.slice, value) if callee(end) != finder.name]
            if ends and not code.within(statement, finder):
                roots = (replace_node(code, end, f"{name}({code.show(end)})") for end in ends)
                yield repair(statement, hint, *roots)


def _finds_roots(code: ParsedCode, function: ast.FunctionDef, parents: str) -> bool:
    climbs = code.own(function, ast.While) or calls(function, function.name)
    return len(code.parameters(function)) == 1 and bool(
        climbs and reads_of(code, function, parents)
    )
