"""Gives the precedence of Python's operators, which decides where brackets are needed."""

import ast
from functools import lru_cache

from trainer.syntax.parsing import parse

ATOM = 16
PRECEDENCE: dict[type[ast.AST], int] = {
    ast.Or: 2,
    ast.And: 3,
    ast.Not: 4,
    ast.BitOr: 6,
    ast.BitXor: 7,
    ast.BitAnd: 8,
    ast.LShift: 9,
    ast.RShift: 9,
    ast.Add: 10,
    ast.Sub: 10,
    ast.Pow: 13,
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.MatMult), 11),
    **dict.fromkeys((ast.USub, ast.UAdd, ast.Invert), 12),
}


def precedence(node: ast.AST) -> int:
    """Returns a higher number for an expression that binds more tightly."""
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.UnaryOp):
        return PRECEDENCE[type(node.op)]
    loose = {ast.Compare: 5, ast.IfExp: 1, ast.Lambda: 0, ast.NamedExpr: 0}
    return loose.get(type(node), ATOM)


@lru_cache(maxsize=4096)
def precedence_of_text(text: str) -> int:
    if text.isidentifier() or not (tree := parse(text)) or not tree.body:
        return ATOM
    node = getattr(tree.body[0], "value", tree)
    return ATOM if getattr(node, "col_offset", 0) else precedence(node)
