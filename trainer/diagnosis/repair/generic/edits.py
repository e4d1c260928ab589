"""Lists every generic edit of a piece of code."""

import ast
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from trainer.diagnosis.repair.generic import guards, memos, operators, searches, statements, values
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.syntax.edits import Edit, EditKind, slip
from trainer.syntax.nodes import callee, is_inert
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import remove_statement

FAMILIES = (operators, values, statements, guards, memos, searches)
_REPEATABLE = (
    EditKind.COMPARISON,
    EditKind.OPERATOR,
    EditKind.OFF_BY_ONE,
    EditKind.VARIABLE,
    EditKind.ATTRIBUTE,
    EditKind.CONSTANT,
    EditKind.WRAP,
    EditKind.UNWRAP,
    EditKind.SCOPE,
    EditKind.OPERANDS,
)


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


def repeated_edits(code: ParsedCode, singles: list[Edit]) -> Iterator[Edit]:
    """Makes the same change wherever the same expression occurs: a slip is often copied."""
    alike: defaultdict[tuple[object, ...], list[Edit]] = defaultdict(list)
    for edit in singles:
        if edit.kind in _REPEATABLE and isinstance(edit.node, ast.expr):
            alike[edit.kind, code.key(edit.node), tuple(s.text for s in edit.splices)].append(edit)
    for first, *others in alike.values():
        sites = {edit.node: edit for edit in (first, *others)}
        if 1 < len(sites) <= 6 and first.cost <= 3:
            splices = tuple(splice for edit in sites.values() for splice in edit.splices)
            hint = f"{first.hint} The same slip is made in {len(sites)} places."
            yield replace(first, splices=splices, hint=hint, cost=first.cost + 2)
