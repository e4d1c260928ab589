"""Finds what the code does to its variables: where it assigns, steps, reads and fills them."""

import ast
from collections.abc import Iterator
from typing import NamedTuple

from trainer.syntax.nodes import assignments, callee, find, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import changed_by


class Assignment(NamedTuple):
    """An Assignment is one target of an assignment statement, with its value."""

    statement: ast.stmt
    target: ast.expr
    value: ast.expr


class MethodCall(NamedTuple):
    """A MethodCall is a call such as `owner.method(...)`."""

    call: ast.Call
    owner: ast.expr


class TableWrite(NamedTuple):
    """A TableWrite is `seen.add(item)`, `unseen.remove(item)` or `table[item] = value`."""

    statement: ast.stmt
    table: ast.expr
    item: ast.expr


def all_assignments(code: ParsedCode, inside: ast.AST | None = None) -> list[Assignment]:
    statements = find(inside, ast.stmt) if inside else code.every(ast.stmt)
    return [Assignment(s, target, value) for s in statements for target, value in assignments(s)]


def assigned_targets(code: ParsedCode, inside: ast.AST) -> list[ast.expr]:
    """Returns the targets of the assignments within a node, plain or augmented."""
    plain = [store.target for store in all_assignments(code, inside)]
    return [*plain, *(statement.target for statement in find(inside, ast.AugAssign))]


def changed_in(code: ParsedCode, function: ast.FunctionDef) -> set[str]:
    """Returns the variables whose value or contents a function's own statements change."""
    return {name for s in code.own(function, ast.stmt) for name in changed_by(code, s)}


def calls(inside: ast.AST, *names: str) -> list[ast.Call]:
    return [call for call in find(inside, ast.Call) if callee(call) in names]


def method_calls(inside: ast.AST, *names: str) -> list[MethodCall]:
    found = calls(inside, *names)
    return [MethodCall(c, c.func.value) for c in found if isinstance(c.func, ast.Attribute)]


def calls_on(code: ParsedCode, inside: ast.AST, key: str, method: str) -> list[ast.Call]:
    """Returns the calls of a method on one variable, given by its key."""
    return [call for call, owner in method_calls(inside, method) if code.key(owner) == key]


def receivers(code: ParsedCode, inside: ast.AST, *methods: str) -> list[str]:
    """Returns the variables on which one of the methods is called."""
    return list(dict.fromkeys(code.key(owner) for _, owner in method_calls(inside, *methods)))


def reads_of(code: ParsedCode, inside: ast.AST, key: str) -> list[ast.expr]:
    """Returns the places where an expression, given by its key, is read."""
    return [
        node
        for node in find(inside, ast.expr)
        if isinstance(getattr(node, "ctx", ast.Load()), ast.Load) and code.key(node) == key
    ]


def unit_step(code: ParsedCode, statement: ast.stmt) -> tuple[str, int]:
    """Returns `("i", 1)` for `i += 1` and `i = i + 1`, and `("", 0)` for what is no such step."""
    match statement:
        case ast.AugAssign(target, ast.Add() | ast.Sub() as sign, ast.Constant(1)):
            return code.key(target), 1 if isinstance(sign, ast.Add) else -1
        case ast.Assign([target], value) if abs(offset(value)[1]) == 1:
            rest, amount = offset(value)
            if code.key(rest) in (code.key(target), _looked_up(code, target)):
                return code.key(target), amount
    return "", 0


def pointer_steps(code: ParsedCode, *inside: ast.AST) -> dict[str, int]:
    """Returns the plain variables that move by one, each with its direction."""
    found = (unit_step(code, statement) for root in inside for statement in find(root, ast.stmt))
    return {name: direction for name, direction in found if name.isidentifier()}


def table_writes(inside: ast.AST) -> Iterator[TableWrite]:
    for statement in find(inside, ast.stmt):
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(table, "add" | "remove" | "discard"), [item])):
                yield TableWrite(statement, table, item)
            case ast.Assign([ast.Subscript(table, item)]):
                yield TableWrite(statement, table, item)


def final_returns(code: ParsedCode) -> list[tuple[ast.Return, ast.expr]]:
    """Returns each function's last statement, where that returns a value."""
    lasts = (function.body[-1] for function in code.functions)
    return [(last, last.value) for last in lasts if isinstance(last, ast.Return) and last.value]


def returns_values(code: ParsedCode, function: ast.FunctionDef) -> bool:
    return any(statement.value for statement in code.own(function, ast.Return))


def is_number(node: ast.expr) -> bool:
    """Says whether it is a number written out, such as `0` or `-(2**31)`."""
    leaves = [n for n in find(node, ast.expr) if not isinstance(n, ast.BinOp | ast.UnaryOp)]
    return all(isinstance(n, ast.Constant) and type(n.value) in (int, float) for n in leaves)


def _looked_up(code: ParsedCode, target: ast.expr) -> str:
    if isinstance(target, ast.Subscript):
        return f"{code.key(target.value)}.get({code.key(target.slice)}, 0)"
    return ""
