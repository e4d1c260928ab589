"""Edits of whole statements: removing, moving, adding, and changing where control goes."""

import ast
from collections.abc import Iterator

from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.inverses import inverses
from trainer.syntax.nodes import Loop, assignments, callee, find, is_inert, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import assigned_locally
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import (
    insert_after,
    insert_before,
    move_statement,
    remove_statement,
    replace_node,
    replace_operator,
    replace_statement,
)
from trainer.syntax.splices import Splice
from trainer.syntax.value_types import ValueType, type_of, type_of_name

JUMPS = (ast.Return, ast.Break, ast.Continue, ast.Raise)


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.FunctionDef):
        yield from _scopes(code, node)
        yield from _at_the_ends(code, node)
    elif isinstance(node, ast.stmt) and code.function_of(node) and not is_inert(node):
        if not code.is_elif(node):
            yield slip(
                EditKind.STRAY,
                2 if hasattr(node, "body") else 1,
                node,
                "",
                remove_statement(code, node),
            )
            yield from _moves(code, node)
        yield from _keywords(code, node)
        yield from _results(code, node)
        yield from _accumulations(code, node)
        yield from _additions(code, node)


def _rewriting(
    code: ParsedCode, kind: EditKind, cost: int, statement: ast.stmt, *lines: str
) -> Edit:
    return slip(kind, cost, statement, "\n".join(lines), replace_statement(code, statement, *lines))


def _outermost_if(code: ParsedCode, statement: ast.AST) -> ast.AST:
    while isinstance(statement, ast.If) and code.is_elif(statement):
        statement = code.parent[statement]
    return statement


def _moves(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    def move(kind: EditKind, cost: int, to: ast.stmt, after: bool) -> Edit:
        return slip(kind, cost, statement, "", *move_statement(code, statement, to, after=after))

    block = code.block_of(statement)
    place = block.index(statement)
    for index, other in enumerate(block):
        distance = abs(index - place)
        if distance and not is_inert(other):
            yield move(EditKind.ORDER, 2 if distance == 1 else 3, other, index > place)
        if distance and isinstance(other, Loop | ast.If):
            for inner in (other.body, other.orelse):
                if inner and not code.is_elif(inner[0]):
                    near = 2 if distance == 1 else 4
                    yield move(EditKind.NESTING, near + (index > place), inner[-1], True)
                    yield move(EditKind.NESTING, near + (index < place), inner[0], False)
        if distance and isinstance(other, ast.FunctionDef):
            yield move(EditKind.NESTING, 4, code.first_statement(other), False)
    outer = _outermost_if(code, code.parent[statement])
    if isinstance(outer, ast.stmt) and code.function_of(outer):
        yield move(EditKind.NESTING, 2 if statement is block[-1] else 3, outer, True)
        yield move(EditKind.NESTING, 2 if statement is block[0] else 3, outer, False)
        if 0 < place < len(block) - 1 and statement.lineno > block[place - 1].lineno:
            tail = [line for s in block[place:] for line in code.statement_lines(s)]
            splices = (
                *(remove_statement(code, s) for s in block[place:]),
                insert_after(code, outer, *tail),
            )
            yield slip(EditKind.NESTING, 3, statement, "", *splices)
    previous = block[place - 1] if place else None
    if isinstance(previous, Loop | ast.If) and place < len(block) - 1:
        for rest in (block[place:], block[place:-1]):
            lines = [line for s in rest for line in code.statement_lines(s)]
            splices = (
                insert_after(code, previous.body[-1], *lines),
                *(remove_statement(code, s) for s in rest),
            )
            yield slip(EditKind.NESTING, 3, statement, "", *splices)


def _keywords(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    def keyword(cost: int, old: str, new: str) -> Edit:
        start = code.span(statement)[0]
        return slip(EditKind.KEYWORD, cost, statement, new, Splice(start, start + len(old), new))

    match statement:
        case ast.If() if code.is_elif(statement):
            yield keyword(2, "elif", "if")
        case ast.If(_, body, otherwise):
            block = code.block_of(statement)
            if statement is not block[0] and isinstance(block[block.index(statement) - 1], ast.If):
                yield keyword(2, "if", "elif")
            if not otherwise:
                yield keyword(2, "if", "while")
                yield _rewriting(code, EditKind.CONDITION, 3, statement, *_lines(code, body))
                if rest := code.following(statement)[:1]:
                    lines = [f"\t{line}" for line in _lines(code, rest)]
                    splices = (
                        insert_after(code, statement, "else:", *lines),
                        remove_statement(code, rest[0]),
                    )
                    yield slip(EditKind.NESTING, 3, rest[0], "else", *splices)
        case ast.While(_, _, []):
            yield keyword(2, "while", "if")
    if isinstance(statement, ast.If) and statement.orelse and not code.is_elif(statement.orelse[0]):
        start, end = code.span(statement.body[-1])[1], code.span(statement)[1]
        yield slip(EditKind.STRAY, 2, statement.orelse[0], "", Splice(start, end, ""))
        lines = _lines(code, statement.orelse)
        freed = "".join(f"\n{code.indent(_as_statement(code, statement))}{line}" for line in lines)
        yield slip(EditKind.NESTING, 3, statement.orelse[0], "", Splice(start, end, freed))
    if isinstance(statement, JUMPS):
        for jump in _jumps(code, statement):
            is_result = isinstance(statement, ast.Return) and jump.startswith("return")
            yield _rewriting(
                code, EditKind.RESULT if is_result else EditKind.KEYWORD, 2, statement, jump
            )


def _as_statement(code: ParsedCode, statement: ast.If) -> ast.stmt:
    return code.statement_of(_outermost_if(code, statement))


def _lines(code: ParsedCode, block: list[ast.stmt]) -> list[str]:
    return [line for statement in block for line in code.statement_lines(statement)]


def _jumps(code: ParsedCode, statement: ast.stmt) -> list[str]:
    in_loop = ["continue", "break"] if code.loops_around(statement) else []
    return [*in_loop, *early_returns(code, code.function_of(statement))[:4]]


def _results(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """A value that is dropped, or returned too soon."""
    match statement:
        case ast.Expr(ast.Compare(target, [ast.Eq()], [value])):
            yield slip(
                EditKind.OPERATOR, 1, statement, "=", replace_operator(code, target, value, "=")
            )
        case ast.Expr(value):
            text = code.show(value)
            is_own = any(function.name == callee(value) for function in code.functions)
            if is_own or not isinstance(value, ast.Call):
                yield _rewriting(code, EditKind.RESULT, 2, statement, f"return {text}")
                yield _rewriting(
                    code, EditKind.RESULT, 2, statement, f"if {text}:", "\treturn True"
                )
                failed = f"if not {text}:", "\treturn False"
                yield _rewriting(code, EditKind.RESULT, 3, statement, *failed)
            operands = [getattr(getattr(value, "func", value), "value", None)]
            operands += [*getattr(value, "args", ())[:1], getattr(value, "left", None)]
            for operand in operands:
                if isinstance(operand, ast.Name | ast.Attribute) and code.key(operand) != "self":
                    yield _rewriting(
                        code, EditKind.RESULT, 3, statement, f"{code.key(operand)} = {text}"
                    )
            for name in code.visible(statement)[:8] if is_own else ():
                for sign in ("=", "+="):
                    yield _rewriting(code, EditKind.RESULT, 4, statement, f"{name} {sign} {text}")
        case ast.Return(ast.expr() as value) if not isinstance(value, ast.Constant | ast.Name):
            text = code.show(value)
            yield _rewriting(code, EditKind.RESULT, 2, statement, f"if {text}:", "\treturn True")
            yield _rewriting(
                code, EditKind.RESULT, 3, statement, f"if not {text}:", "\treturn False"
            )
            yield _rewriting(code, EditKind.RESULT, 3, statement, text)
            yield from _result_of_a_method(code, statement, value, "return {}")
        case ast.Assign([target], value):
            yield from _result_of_a_method(code, statement, value, f"{code.show(target)} = {{}}")


def _result_of_a_method(
    code: ParsedCode, at: ast.stmt, value: ast.expr, use: str
) -> Iterator[Edit]:
    """`x = x.sort()`, and the like."""
    if isinstance(value, ast.Call) and callee(value) in ("sort", "reverse", "append", "extend"):
        owner = code.show(getattr(value.func, "value", value))
        lines = [code.show(value), use.replace("{}", owner)]
        yield _rewriting(
            code, EditKind.RESULT, 2, at, *lines[: 1 + (lines[1] != f"{owner} = {owner}")]
        )


def _accumulations(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    match statement:
        case ast.Assign([ast.Name() | ast.Subscript() | ast.Attribute() as target], value):
            name, text = code.show(target), code.operand(value, ast.Or)
            cost = 2 if code.loops_around(statement) else 3
            yield slip(
                EditKind.OVERWRITE,
                cost,
                statement,
                "+=",
                replace_operator(code, target, value, "+="),
            )
            for new in (f"max({name}, {text})", f"min({name}, {text})", f"{name} or {text}"):
                yield slip(
                    EditKind.OVERWRITE, cost + 1, statement, new, replace_node(code, value, new)
                )
            if isinstance(target, ast.Name) and type_of(code, target) is not ValueType.NUMBER:
                in_place = replace_node(code, target, f"{name}[:]")
                yield slip(EditKind.SCOPE, 3, statement, f"{name}[:]", in_place)
        case ast.AugAssign(target, ast.Add(), value) if (
            type_of(code, target) is not ValueType.NUMBER
        ):
            name, text = code.show(target), code.operand(value, ast.Add)
            for new in (f"{name}.append({text})", f"{name} = {name} + {text}"):
                yield _rewriting(code, EditKind.OVERWRITE, 3, statement, new)
    for following in code.following(statement)[:1]:
        pairs = [*assignments(statement), *assignments(following)]
        if len(pairs) == 2 and all(isinstance(s, ast.Assign) for s in (statement, following)):
            targets, values = (", ".join(map(code.show, side)) for side in zip(*pairs))
            at_once = (
                replace_statement(code, statement, f"{targets} = {values}"),
                remove_statement(code, following),
            )
            yield slip(EditKind.ORDER, 2, statement, f"{targets} = {values}", *at_once)


def _additions(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    def add(cost: int, new: str) -> Edit:
        place = insert_before if isinstance(statement, JUMPS) else insert_after
        return slip(EditKind.MISSING, cost, statement, new, place(code, statement, new))

    if code.is_elif(statement):
        return
    is_last = not code.following(statement)
    parent = code.parent[statement]
    if is_last and isinstance(parent, ast.If) and not isinstance(statement, JUMPS):
        yield from (add(2, jump) for jump in _jumps(code, statement))
    yield from _changes_to_undo(code, statement)
    yield from _marks(code, statement)
    for new in _steps(code, statement):
        yield add(3 if is_last else 5, new)
    function = code.function_of(statement)
    for other in code.own(function, ast.stmt) if function else ():
        if isinstance(other, ast.Assign | ast.AugAssign | ast.Expr) and not is_inert(other):
            if is_last or isinstance(statement, Loop):
                yield add(4, code.show(other))
            if statement is code.block_of(statement)[0] and isinstance(parent, Loop):
                new = code.show(other)
                yield slip(EditKind.MISSING, 4, statement, new, insert_before(code, statement, new))


def _marks(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """Something is looked for in a collection, and never put there."""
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


def _changes_to_undo(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """It may take back a change that was never made."""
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


def _steps(code: ParsedCode, statement: ast.stmt) -> Iterator[str]:
    """The small statements that get forgotten: a step of a counter or a pointer, a pop, a mark."""
    loops = code.loops_around(statement)
    scope = loops[-1] if loops else code.function_of(statement) or statement
    near = names_in(scope)
    names = [name for name in code.visible(statement) if name in near or "." in name][:10]
    for name in names:
        sort = type_of_name(code, name)
        if sort is ValueType.NUMBER:
            yield from (f"{name} += 1", f"{name} -= 1", f"{name} = 0")
        elif sort is ValueType.NODE and ".next" in code.text:
            yield from (f"{name} = {name}.next", f"{name}.next = None")
        elif sort is ValueType.CONTAINER and f"{name}.append" in code.text:
            yield f"{name}.pop()"
        if loops and sort in (ValueType.NODE, ValueType.NUMBER) and not code.following(statement):
            alike = [n for n in names if n != name and type_of_name(code, n) is sort]
            yield from (f"{name} = {other}" for other in alike[:3])
    for test in find(scope, ast.Compare):
        if isinstance(test.ops[0], ast.In | ast.NotIn):
            item = code.key(test.left)
            yield f"{code.show(test.comparators[0])}.add({item})"


def _expects_order(code: ParsedCode, items: str) -> bool:
    """A loop is left at the first item that is too large, and nothing is ever sorted."""
    for test in code.every(ast.If) if "sort" not in code.text else ():
        match test:
            case ast.If(ast.Compare(_, [ast.Gt() | ast.Lt()]), [ast.Break() | ast.Return(None)]):
                if code.loops_around(test) and f"{items}[" in code.key(test.test):
                    return True
    return False


def _at_the_ends(code: ParsedCode, function: ast.FunctionDef) -> Iterator[Edit]:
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


def _scopes(code: ParsedCode, function: ast.FunctionDef) -> Iterator[Edit]:
    """A variable that should be the enclosing function's, or should not outlive a call."""
    first, outer = code.first_statement(function), code.function_of(function)
    shadowing = sorted(assigned_locally(code, function) & set(code.visible(outer) if outer else ()))
    for names in dict.fromkeys([*shadowing, ", ".join(shadowing)]) if shadowing else ():
        stores = (n for n in code.own(function, ast.Name) if isinstance(n.ctx, ast.Store))
        at = next(node for node in stores if node.id in names.split(", "))
        yield slip(
            EditKind.SCOPE,
            1,
            at,
            f"nonlocal {names}",
            insert_before(code, first, f"nonlocal {names}"),
        )
    for parameter, default in zip(function.args.args[::-1], function.args.defaults[::-1]):
        if type_of(code, default) is ValueType.CONTAINER and not isinstance(default, ast.Constant):
            fresh = f"if {parameter.arg} is None:", f"\t{parameter.arg} = {code.show(default)}"
            splices = replace_node(code, default, "None"), insert_before(code, first, *fresh)
            yield slip(EditKind.SCOPE, 2, default, "None", *splices)
    owner = code.parent[function]
    if isinstance(owner, ast.ClassDef):
        lasting = [
            (statement, f"self.{code.key(target)} = {code.show(value)}")
            for statement in owner.body
            for target, value in assignments(statement)
        ]
        for statement, reset in lasting:
            yield slip(EditKind.SCOPE, 2, statement, reset, insert_before(code, first, reset))
        if len(lasting) > 1:
            resets = [reset for _, reset in lasting]
            yield slip(
                EditKind.SCOPE,
                2,
                lasting[0][0],
                "\n".join(resets),
                insert_before(code, first, *resets),
            )
    for statement in code.tree.body if not outer else ():
        for target, value in assignments(statement):
            if type_of(code, value) is ValueType.CONTAINER:
                reset = f"{code.key(target)}.clear()"
                yield slip(EditKind.SCOPE, 3, statement, reset, insert_before(code, first, reset))
