"""Proposes a test before a read that can fail: of a null link, an empty stack, or past an end."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import LOGICAL, Editing
from trainer.grammar.nodes import LOOPS, Kind, ancestors, around, kind_of, line_of, part, walk
from trainer.syntax.edits import Edit, EditKind

NULL, EMPTY, BOUNDS = "missing-null-check", "empty-stack-read", "bounds-after-access"
_HINTS = {
    NULL: "This line follows a link that may be null.",
    EMPTY: "This line reads a stack or a queue that may be empty.",
    BOUNDS: "This line reads an item before it knows that the index is in range.",
}
_READS_AN_END = re.compile(r"\.(peek|pop|poll|top|front|back|remove|dequeue)\w*\(\)$|\.at\(-1\)")


def edits(code: Editing) -> Iterator[tuple[str, Edit]]:
    """Yields each edit with the pitfall that it may cure, which is empty for a plain slip."""
    for condition in code.conditions:
        for clause in code.clauses(condition):
            text = code.show(clause)
            for pitfall, safe, unsafe in _needed(code, clause):
                yield pitfall, _guard(code, pitfall, clause, f"{safe} && {text}")
                either = f"{unsafe} || {text}"
                is_joined = code.operator(clause.parent) == "&&"
                yield pitfall, _guard(code, pitfall, clause, f"({either})" if is_joined else either)
        for loop in (node for node in ancestors(condition) if kind_of(node) in LOOPS):
            outer = part(loop, "condition")
            for clause in code.clauses(outer) if outer and outer != condition else ():
                if code.operator(condition) != "||" and kind_of(clause) is Kind.BINARY:
                    both = f"{code.show(clause)} && {code.show(condition)}"
                    yield "", code.change(EditKind.GUARD, 2, condition, both)
    for statement in code.every(Kind.ACTION, Kind.DECLARATION, Kind.RETURN, Kind.WHILE):
        for pitfall, safe, unsafe in _needed(code, part(statement, "condition") or statement):
            yield from (
                (pitfall, each) for each in _of_statement(code, statement, pitfall, safe, unsafe)
            )
    for node, left, right in code.binary(*LOGICAL):
        first = code.clauses(left)[-1]
        for pitfall, _, _ in _needed(code, first)[:1]:
            edit = code.edit(EditKind.OPERANDS, 2, node, *code.swapped(first, right))
            yield pitfall, replace(edit, hint=_HINTS[pitfall])


def _of_statement(
    code: Editing, statement: Node, pitfall: str, safe: str, unsafe: str
) -> Iterator[Edit]:
    """Skips the statement, leaves before it, or keeps the loop or the branch from reaching it."""
    if kind_of(statement) is Kind.ACTION:
        yield _guard(code, pitfall, statement, f"if ({safe}) {code.show(statement)}")
    holder = around(statement, Kind.IF, Kind.WHILE, Kind.FOR, Kind.FUNCTION)
    if (test := part(holder, "condition")) and code.operator(test) != "||":
        edit = _guard(code, pitfall, test, f"{code.show(test)} && {safe}")
        yield replace(edit, line=line_of(statement))
    if pitfall != BOUNDS and kind_of(statement.parent) is Kind.BLOCK:
        for leaving in code.leavings(statement):
            edit = code.edit(
                EditKind.GUARD, 3, statement, code.before(statement, f"if ({unsafe}) {leaving}")
            )
            yield replace(edit, hint=_HINTS[pitfall])


def _guard(code: Editing, pitfall: str, node: Node, text: str) -> Edit:
    edit = code.change(EditKind.GUARD, 2 + (kind_of(node) is Kind.ACTION), node, text)
    return replace(edit, hint=_HINTS[pitfall])


def _needed(code: Editing, inside: Node) -> list[tuple[str, str, str]]:
    """Lists for each read in a node its pitfall, the test that makes it safe, and the opposite."""
    null, equals, differs, found = code.syntax.null, code.equals, code.differs, []
    for node in walk(inside):
        call = code.tree.calls.get(node)
        owner, index = call.owner if call else part(node, "owner"), part(node, "index")
        if call and re.match(r"\.(charAt|get)\(", call.text) and "Map" not in code.type_of(owner):
            index = next(iter(call.arguments), None)
        name, at = code.show(owner).rstrip("!"), code.show(index)  # TypeScript's "not null"
        if not owner or name == "this":
            continue
        if code.show(part(node, "member")) in ("val", "next", "left", "right", "random"):
            found.append((NULL, f"{name} {differs} {null}", f"{name} {equals} {null}"))
        elif call and _READS_AN_END.match(call.text):
            filled, empty = (test.format(name) for test in code.syntax.emptiness)
            found.append((EMPTY, filled, empty))
        elif index and kind_of(index) is not Kind.UPDATE and not at.isdigit():
            length = code.length_of(owner, code.type_of(owner))
            found.append((BOUNDS, f"{at} < {length}", f"{at} >= {length}"))
            start, minus, less = at.rpartition(" - ") if " " in at else at.rpartition("-")
            safe = (
                (f"{start} >= {less}", f"{start} < {less}")
                if minus
                else (f"{at} >= 0", f"{at} < 0")
            )
            found.append((BOUNDS, *safe))
    return list(dict.fromkeys(found))
