"""Lists every generic edit of a piece of code."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.repair.generic import (
    guards,
    memos,
    mirrors,
    operators,
    searches,
    statements,
    values,
)
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee, is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import remove_statement

FAMILIES = (operators, values, statements, guards, memos, mirrors, searches)


def single_edits(code: ParsedCode) -> Iterator[Edit]:
    """Yields edits in reading order. Some repeat another's text, or do not compile."""
    skipped: set[ast.AST] = set()
    for node in code.nodes:
        if isinstance(node, ast.stmt) and is_inert(node):
            skipped.update(ast.walk(node))
        elif isinstance(node, ast.Expr) and callee(node.value) == "print":
            skipped.update(ast.walk(node))
            yield slip(EditKind.STRAY, 3, node, "", remove_statement(code, node))
        for decorator in getattr(node, "decorator_list", ()):
            skipped.update(ast.walk(decorator))
    for node in code.nodes:
        if node not in skipped:
            for family in FAMILIES:
                with suppress_unless_debugging():  # one odd construct must not end the search
                    yield from family.edits(code, node)
