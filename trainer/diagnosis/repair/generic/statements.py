"""Makes the edits of whole statements: removing, moving, and changing where control goes."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.repair.generic.additions import missing_first_or_last, missing_statements
from trainer.diagnosis.repair.generic.replacing import rewriting
from trainer.diagnosis.repair.generic.scopes import scope_edits
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import Loop, assignments, callee, is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.returns import JUMPS, ways_out
from trainer.syntax.rewriting import (
    insert_after,
    move_statement,
    remove_statement,
    replace_node,
    replace_operator,
    replace_statement,
)
from trainer.syntax.value_types import ValueType, type_of


def edits(code: ParsedCode, node: ast.AST) -> Iterator[Edit]:
    if isinstance(node, ast.FunctionDef):
        yield from scope_edits(code, node)
        yield from missing_first_or_last(code, node)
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
        yield from missing_statements(code, node)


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
            tail = _lines(code, block[place:])
            splices = (
                *(remove_statement(code, s) for s in block[place:]),
                insert_after(code, outer, *tail),
            )
            yield slip(EditKind.NESTING, 3, statement, "", *splices)
    previous = block[place - 1] if place else None
    if isinstance(previous, Loop | ast.If) and place < len(block) - 1:
        for rest in (block[place:], block[place:-1]):
            lines = _lines(code, rest)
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
                yield rewriting(code, EditKind.CONDITION, 3, statement, *_lines(code, body))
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
    if isinstance(statement, ast.If) and not statement.orelse:
        for jump in ways_out(code, statement):
            splice = insert_after(code, statement, "else:", f"\t{jump}")
            yield slip(EditKind.MISSING, 2, statement, f"else: {jump}", splice)
    if isinstance(statement, JUMPS):
        for jump in ways_out(code, statement):
            is_result = isinstance(statement, ast.Return) and jump.startswith("return")
            yield rewriting(
                code, EditKind.RESULT if is_result else EditKind.KEYWORD, 2, statement, jump
            )


def _as_statement(code: ParsedCode, statement: ast.If) -> ast.stmt:
    return code.statement_of(_outermost_if(code, statement))


def _lines(code: ParsedCode, block: list[ast.stmt]) -> list[str]:
    return [line for statement in block for line in code.statement_lines(statement)]


def _results(code: ParsedCode, statement: ast.stmt) -> Iterator[Edit]:
    """Uses a value that is dropped, or goes on after one that is returned too soon."""
    match statement:
        case ast.Expr(ast.Compare(target, [ast.Eq()], [value])):
            yield slip(
                EditKind.OPERATOR, 1, statement, "=", replace_operator(code, target, value, "=")
            )
        case ast.Expr(value):
            text = code.show(value)
            is_own = any(function.name == callee(value) for function in code.functions)
            if is_own or not isinstance(value, ast.Call):
                yield rewriting(code, EditKind.RESULT, 2, statement, f"return {text}")
                yield rewriting(code, EditKind.RESULT, 2, statement, f"if {text}:", "\treturn True")
                failed = f"if not {text}:", "\treturn False"
                yield rewriting(code, EditKind.RESULT, 3, statement, *failed)
            operands = [getattr(getattr(value, "func", value), "value", None)]
            operands += [*getattr(value, "args", ())[:1], getattr(value, "left", None)]
            for operand in operands:
                if isinstance(operand, ast.Name | ast.Attribute) and code.key(operand) != "self":
                    yield rewriting(
                        code, EditKind.RESULT, 3, statement, f"{code.key(operand)} = {text}"
                    )
            for name in code.visible(statement)[:8] if is_own else ():
                for sign in ("=", "+="):
                    yield rewriting(code, EditKind.RESULT, 4, statement, f"{name} {sign} {text}")
        case ast.Return(ast.expr() as value) if not isinstance(value, ast.Constant | ast.Name):
            text = code.show(value)
            yield rewriting(code, EditKind.RESULT, 2, statement, f"if {text}:", "\treturn True")
            yield rewriting(
                code, EditKind.RESULT, 3, statement, f"if not {text}:", "\treturn False"
            )
            yield rewriting(code, EditKind.RESULT, 3, statement, text)
            yield from _result_of_a_method(code, statement, value, "return {}")
        case ast.Assign([target], value):
            yield from _result_of_a_method(code, statement, value, f"{code.show(target)} = {{}}")


def _result_of_a_method(
    code: ParsedCode, at: ast.stmt, value: ast.expr, use: str
) -> Iterator[Edit]:
    """Corrects the use of a method that works in place and returns None, as in `x = x.sort()`."""
    if isinstance(value, ast.Call) and callee(value) in ("sort", "reverse", "append", "extend"):
        owner = code.show(getattr(value.func, "value", value))
        lines = [code.show(value), use.replace("{}", owner)]
        yield rewriting(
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
                yield rewriting(code, EditKind.OVERWRITE, 3, statement, new)
    for following in code.following(statement)[:1]:
        pairs = [*assignments(statement), *assignments(following)]
        if len(pairs) == 2 and all(isinstance(s, ast.Assign) for s in (statement, following)):
            targets, values = (", ".join(map(code.show, side)) for side in zip(*pairs))
            at_once = (
                replace_statement(code, statement, f"{targets} = {values}"),
                remove_statement(code, following),
            )
            yield slip(EditKind.ORDER, 2, statement, f"{targets} = {values}", *at_once)
