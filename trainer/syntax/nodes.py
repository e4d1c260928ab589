"""Answers questions about a syntax tree node that need only the node itself."""

import ast
from typing import TypeVar

N = TypeVar("N", bound=ast.AST)
Located = ast.stmt | ast.expr | ast.arg
Loop = ast.For | ast.While


def find(root: ast.AST, kind: type[N]) -> list[N]:
    """Returns the nodes of a kind at or under `root`, in reading order."""
    found = [node for node in ast.walk(root) if isinstance(node, kind)]
    return sorted(found, key=position)


def position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def has_line(statement: ast.stmt, line: int) -> bool:
    return statement.lineno <= line <= (statement.end_lineno or 0)


def names_in(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def callee(node: ast.AST) -> str:
    """Returns `f` for `f(x)` and for `self.f(x)`, and an empty string for what is no call."""
    function = getattr(node, "func", None)
    return getattr(function, "id", "") or getattr(function, "attr", "")


def base(node: ast.expr) -> ast.expr:
    """Returns `board` for `board[r][c]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return node


def offset(node: ast.expr) -> tuple[ast.expr, int]:
    """Returns `(i, -1)` for `i - 1`, and `(i, 0)` for `i`."""
    match node:
        case ast.BinOp(rest, ast.Add(), ast.Constant(int(amount))):
            return rest, amount
        case ast.BinOp(ast.Constant(int(amount)), ast.Add(), rest):
            return rest, amount
        case ast.BinOp(rest, ast.Sub(), ast.Constant(int(amount))):
            return rest, -amount
    return node, 0


def assignments(statement: ast.stmt) -> list[tuple[ast.expr, ast.expr]]:
    """Returns each target with its value; `a, b = x, y` and `a = b = x` give two pairs."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(targets, values))
        case ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AnnAssign(target, _, ast.expr() as value):
            return [(target, value)]
    return []


def is_inert(statement: ast.stmt) -> bool:
    """Says whether a statement is a docstring, a declaration, an import or `pass`."""
    match statement:
        case ast.Expr(ast.Constant()) | ast.Nonlocal() | ast.Global() | ast.Pass():
            return True
    return isinstance(statement, ast.Import | ast.ImportFrom)
