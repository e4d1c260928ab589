"""Searching a graph: when nodes are marked and unmarked, and how edges and groups are stored."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.code import Code, base, callee, find
from trainer.diagnosis.edits import Edit, Splice, repair
from trainer.diagnosis.knowledge import Evidence, Failure, evidence, repairs
from trainer.diagnosis.pitfalls.shapes.frontier import frontiers
from trainer.diagnosis.pitfalls.shapes.rewrites import renamed
from trainer.diagnosis.pitfalls.shapes.variables import (
    calls,
    inputs,
    marks,
    method_calls,
    owners,
    stores,
    uses,
)
from trainer.diagnosis.recursion import recursions
from trainer.diagnosis.slips.guards import results

_ENDLESS = ("runaway-recursion", "too-slow")
_UNMARKED = "The search moves on from here without a mark, so a neighbour can walk straight back."


@repairs("mark-on-dequeue", anywhere=True)
def mark_on_entry(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "A node is marked only when it leaves the queue, so it can join the queue many times."
    for search in frontiers(code):
        if search.is_heap or search.skips_when_taken or not search.pushes:
            continue
        for mark in search.marks_when_taken:
            splices = []
            for push, parts in search.pushes:
                names = dict(zip(map(code.key, search.taken), map(code.show, parts)))
                splices.append(code.before(push, renamed(code, mark.statement, names)))
            if ".remove(" in (text := code.show(mark.statement)):
                splices.append(code.rewrite(mark.statement, text.replace(".remove(", ".discard(")))
            yield repair(mark.statement, hint, *splices)


@evidence("missing-visited")
def keeps_no_marks(code: Code, failure: Failure) -> Evidence | None:
    for recursion in recursions(code) if failure.shows("runaway-recursion") else ():
        function = recursion.function
        if not any(marks(function)) and not calls(function, "append", "pop"):
            seen = "The calls nested until the stack ran out, and the search marks nothing."
            return Evidence(seen, function, _UNMARKED)
    return None


@repairs("missing-visited")
def mark_before_moving_on(code: Code, failure: Failure) -> Iterator[Edit]:
    for scope in _searches(code) if failure.shows(*_ENDLESS) else ():
        marked = {code.key(base(mark.table)) for mark in marks(scope)}
        for test in find(scope, ast.If):
            leaves = isinstance(test.body[-1], ast.Return | ast.Continue)
            for table, line in _marks_for(code, test.test):
                if table not in marked and not (leaves and code.is_elif(test)):
                    place = code.after(test, line) if leaves else code.before(test.body[0], line)
                    yield repair(test, _UNMARKED, place)
        for statement, wave, value in stores(code, scope):
            if isinstance(value, ast.BinOp) and isinstance(value.op, ast.BitAnd):
                for unreached in (value.left, value.right):
                    line = f"{code.show(unreached)} -= {code.show(wave)}"
                    yield repair(statement, _UNMARKED, code.after(statement, line))


def _marks_for(code: Code, test: ast.expr) -> Iterator[tuple[str, str]]:
    """For each table that a test consults, the statements that would change its answer."""
    for part in find(test, ast.expr):
        match part:
            case ast.Compare(item, [ast.In() | ast.NotIn()], [table]):
                for method in ("add", "append", "remove"):
                    yield code.key(table), f"{code.show(table)}.{method}({code.key(item)})"
            case ast.Subscript() if not isinstance(code.parent[part], ast.Subscript):
                table = base(part)
                values = [
                    s.value for s in stores(code) if code.key(base(s.target)) == code.key(table)
                ]
                for other in code.every(ast.Compare):
                    values += other.comparators if uses(code, other.left, code.key(table)) else []
                written = [code.show(v) for v in values if isinstance(v, ast.Constant)]
                is_compared = isinstance(code.parent[part], ast.Compare)
                blank = '"0"' if any(v[0] in "'\"" for v in written) else "0"
                for value in dict.fromkeys([*written, blank] if is_compared else ["True", "0"]):
                    yield code.key(table), f"{code.show(part)} = {value}"


@repairs("missing-visited")
def mark_sooner(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The node is marked only after its neighbours are done, and they can lead back to it."
    for recursion in recursions(code) if failure.shows(*_ENDLESS) else ():
        for mark in marks(recursion.function):
            block = code.block_of(mark.statement)
            for first in [
                s for s in block[: block.index(mark.statement)] if recursion.called_in(s)
            ][:1]:
                yield repair(mark.statement, hint, *code.move(mark.statement, first, after=False))


@repairs("missing-visited")
def heed_the_marks(code: Code, failure: Failure) -> Iterator[Edit]:
    for scope in _searches(code) if failure.shows(*_ENDLESS) else ():
        tests = [test.test for test in find(scope, ast.If)]
        leave = (
            ["continue"]
            if isinstance(scope, ast.While)
            else results(code, code.function_of(scope.body[0]))[:3]
        )
        for statement, table, item in marks(scope):
            if not any(uses(code, test, code.key(base(table))) for test in tests):
                is_cell = isinstance(statement, ast.Assign) and code.key(statement.value) == "True"
                seen = (
                    f"{code.key(table)}[{code.key(item)}]"
                    if is_cell
                    else f"{code.key(item)} in {code.key(table)}"
                )
                hint = "Nodes are marked here, but nothing keeps the search away from a marked one."
                for way in leave:
                    yield repair(statement, hint, code.before(statement, f"if {seen}:", f"\t{way}"))
            elif isinstance(statement, ast.Assign) and code.key(statement.value) in inputs(
                code, failure
            ):
                yield from _mark_that_changes_nothing(code, statement, table)


def _mark_that_changes_nothing(code: Code, mark: ast.Assign, table: ast.expr) -> Iterator[Edit]:
    hint = "The mark may equal the value that it replaces, and then no cell ever looks visited."
    grid = code.key(base(table))
    for statement, old, value in stores(code):
        if isinstance(value, ast.Subscript) and code.key(base(value)) == grid:
            same = f"if {code.show(old)} == {code.show(mark.value)}:"
            yield repair(mark, hint, code.after(statement, same, f"\treturn {grid}"))


def _searches(code: Code) -> list[ast.FunctionDef | ast.While]:
    return [*(recursion.function for recursion in recursions(code)), *code.every(ast.While)]


@repairs("seen-means-cycle")
def leave_the_path(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "A node joins the path here, and still counts as on it after it is finished."
    for recursion in recursions(code) if not failure.shows(*_ENDLESS) else ():
        function = recursion.function
        lasts = [statement for statement in function.body if recursion.called_in(statement)][-1:]
        removed = owners(code, function, "remove", "discard")
        for (statement, table, item), last in ((m, s) for m in marks(function) for s in lasts):
            path, node = code.key(table), code.key(item)
            if statement.lineno > last.lineno or path in removed:
                continue
            if isinstance(statement, ast.Assign):
                for finished in ("2", "False"):
                    yield repair(statement, hint, code.after(last, f"{path}[{node}] = {finished}"))
                continue
            yield repair(statement, hint, code.after(last, f"{path}.remove({node})"))
            done = code.fresh_name("finished")
            for start in code.values_of(path)[:1]:
                skip = f"if {node} in {done}:", f"\t{code.show(function.body[-1])}"
                yield repair(
                    statement,
                    hint,
                    code.after(code.statement_of(start), f"{done} = set()"),
                    code.before(code.first_statement(function), *skip),
                    code.after(last, f"{done}.add({node})"),
                )


@repairs("one-way-edges")
def store_both_ways(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The edge can be crossed both ways, and only one of its ends learns of it here."
    for call, owner in method_calls(code.tree, "append", "add"):
        statement = code.statement_of(call)
        if isinstance(owner, ast.Subscript) and len(call.args) == 1 and code.loops_around(call):
            ends = owner.slice, call.args[0]
            back = renamed(
                code, statement, dict(zip(map(code.key, ends), map(code.show, ends[::-1])))
            )
            if back not in map(code.show, code.block_of(statement)):
                yield repair(statement, hint, code.after(statement, back))


@repairs("union-without-find", anywhere=True)
def join_the_roots(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This links a node that need not be a root, and tears it out of its group."
    for statement, cell, value in stores(code):
        if not isinstance(cell, ast.Subscript):
            continue
        for finder in (f for f in code.functions if _finds_roots(code, f, code.key(cell.value))):
            if not code.within(statement, finder):
                name = (
                    f"self.{finder.name}"
                    if isinstance(code.parent[finder], ast.ClassDef)
                    else finder.name
                )
                splices: list[Splice] = [
                    code.replace(end, f"{name}({code.show(end)})")
                    for end in (cell.slice, value)
                    if callee(end) != finder.name
                ]
                if splices:
                    yield repair(statement, hint, *splices)


def _finds_roots(code: Code, function: ast.FunctionDef, parents: str) -> bool:
    climbs = code.own(function, ast.While) or calls(function, function.name)
    return len(code.parameters(function)) == 1 and bool(climbs and uses(code, function, parents))
