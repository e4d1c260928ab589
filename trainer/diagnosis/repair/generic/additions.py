"""Makes the edits that add a forgotten statement, such as a step, a pop, a sort or a return."""

import ast
from collections.abc import Iterator

from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.inverses import inverses
from trainer.syntax.nodes import Loop, assignments, callee, find, is_inert, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.returns import JUMPS, early_returns, ways_out
from trainer.syntax.rewriting import insert_after, insert_before
from trainer.syntax.value_types import ValueType, type_of_name


def missing_statements(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    def add(cost: int, new: str) -> Edit:
        place = insert_before if isinstance(statement, JUMPS) else insert_after
        return slip(EditKind.MISSING, cost, statement, new, place(code, statement, new))

    if code.is_elif(statement):
        return
    is_last = not code.following(statement)
    parent = code.parent[statement]
    if is_last and isinstance(parent, ast.If) and not isinstance(statement, JUMPS):
        yield from (add(2, jump) for jump in ways_out(code, statement))
    yield from _missing_changes(code, statement)
    yield from _missing_adds(code, statement)
    for new in _small_statements(code, statement):
        yield add(3 if is_last else 5, new)
    function = code.function_of(statement)
    for other in code.own(function, ast.stmt) if function else ():
        if isinstance(other, ast.Assign | ast.AugAssign | ast.Expr) and not is_inert(other):
            if is_last or isinstance(statement, Loop):
                yield add(4, code.show(other))
            if statement is code.block_of(statement)[0] and isinstance(parent, Loop):
                new = code.show(other)
                yield slip(EditKind.MISSING, 4, statement, new, insert_before(code, statement, new))


def _missing_adds(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """Adds an item to a collection in which it is looked for."""
    if not isinstance(statement, ast.If):
        return
    for test in find(statement.test, ast.Compare):
        if isinstance(test.ops[0], ast.In | ast.NotIn):
            new = f"{code.show(test.comparators[0])}.add({code.key(test.left)})"
            if isinstance(test.ops[0], ast.In):
                yield slip(EditKind.MISSING, 2, statement, new, insert_after(code, statement, new))
            else:
                yield slip(
                    EditKind.MISSING, 2, statement, new, insert_before(code, statement.body[0], new)
                )


def _missing_changes(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """Adds the change that this statement may be meant to undo."""
    changes = [inverse.lines for inverse in inverses(code, statement) if not inverse.setup][:2]
    for cell, _ in assignments(statement):
        if isinstance(cell, ast.Subscript):
            changes += [(f"{code.show(cell)} = {mark}",) for mark in ('"#"', "-1")]
    block = code.block_of(statement)
    for earlier in block[: block.index(statement)][-3:]:
        if find(earlier, ast.Call):
            for lines in changes:
                yield slip(
                    EditKind.MISSING, 3, earlier, lines[0], insert_before(code, earlier, *lines)
                )


def _small_statements(code: ParsedCode, statement: ast.stmt) -> Iterator[str]:
    """Yields the statements that get forgotten: a step of a counter or a pointer, a pop, a mark."""
    loops = code.loops_around(statement)
    scope = loops[-1] if loops else code.function_of(statement) or statement
    near = names_in(scope)
    names = [name for name in code.visible(statement) if name in near or "." in name][:10]
    for name in names:
        value_type = type_of_name(code, name)
        if value_type is ValueType.NUMBER:
            yield from (f"{name} += 1", f"{name} -= 1", f"{name} = 0")
        elif value_type is ValueType.NODE and ".next" in code.text:
            yield from (f"{name} = {name}.next", f"{name}.next = None")
        elif value_type is ValueType.CONTAINER and f"{name}.append" in code.text:
            yield f"{name}.pop()"
        if (
            loops
            and value_type in (ValueType.NODE, ValueType.NUMBER)
            and not code.following(statement)
        ):
            alike = [n for n in names if n != name and type_of_name(code, n) is value_type]
            yield from (f"{name} = {other}" for other in alike[:3])
    for test in find(scope, ast.Compare):
        if isinstance(test.ops[0], ast.In | ast.NotIn):
            item = code.key(test.left)
            yield f"{code.show(test.comparators[0])}.add({item})"


def _expects_order(code: ParsedCode, items: str) -> bool:
    """Says whether a loop stops at the first item that is too large, yet nothing is sorted."""
    for test in code.every(ast.If) if "sort" not in code.text else ():
        match test:
            case ast.If(ast.Compare(_, [ast.Gt() | ast.Lt()]), [ast.Break() | ast.Return(None)]):
                if code.loops_around(test) and f"{items}[" in code.key(test.test):
                    return True
    return False


def missing_first_or_last(code: ParsedCode, function: ast.FunctionDef) -> Iterator[Edit]:
    first, last = code.first_statement(function), function.body[-1]
    for name in code.parameters(function):
        if type_of_name(code, name) is ValueType.CONTAINER:
            sort, cost = f"{name}.sort()", 1 if _expects_order(code, name) else 3
            yield slip(EditKind.MISSING, cost, first, sort, insert_before(code, first, sort))
    if not isinstance(last, ast.Return):
        values = ["False", "True", *code.visible(function), "0", "-1", "[]"]
        for new in dict.fromkeys(
            [*early_returns(code, function), *(f"return {v}" for v in values)]
        ):
            yield slip(EditKind.RESULT, 3, last, new, insert_after(code, last, new))
    called = {callee(call) for call in code.own(function, ast.Call)}
    for inner in code.own(function, ast.FunctionDef):
        if inner.name not in called:
            known = code.visible(function)
            starts = {ValueType.CONTAINER: "[]"}
            given = [
                name if name in known else starts.get(type_of_name(code, name), "0")
                for name in code.parameters(inner)
            ]
            call = f"{inner.name}({', '.join(given)})"
            if isinstance(last, ast.Return):
                yield slip(EditKind.MISSING, 1, last, call, insert_before(code, last, call))
            else:
                yield slip(
                    EditKind.MISSING, 1, last, call, insert_after(code, last, f"return {call}")
                )
