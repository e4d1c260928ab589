"""Makes the generic edit that puts new text in the place of one expression or statement."""

import ast

from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node, replace_statement

Replacement = tuple[EditKind, int, str]
"""The kind, cost and new text of such an edit."""


def replacing(code: ParsedCode, kind: EditKind, cost: int, node: ast.expr, new: str) -> Edit:
    return slip(kind, cost, node, new, replace_node(code, node, new))


def rewriting(
    code: ParsedCode, kind: EditKind, cost: int, statement: ast.stmt, *lines: str
) -> Edit:
    return slip(kind, cost, statement, "\n".join(lines), replace_statement(code, statement, *lines))
