"""Proposes the cures of a sum that is read otherwise than meant: its rounding, sign or brackets."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from trainer.diagnosis.repair.trees.editing import Editing
from trainer.grammar.nodes import Kind, ancestors, kind_of, names_in, parts
from trainer.syntax.edits import Edit, EditKind

_ROUNDING_UP = (
    (r"\(?([\w.\[\]]+) ?/ ?(\w+)\)?(?: ?\+ ?1)?", r"(\1 + \2 - 1) / \2"),
    (r"Math\.floor(\(.+/.+\)) ?\+ ?1", r"Math.ceil\1"),
)


def divisions(code: Editing) -> Iterator[Edit]:
    for node, _, _ in code.binary("/") if code.syntax.wide else ():
        if not _is_made_whole_again(code, node):
            yield code.change(EditKind.WRAP, 1, node, f"(double) {code.show(node)}")
    for call in (c for c in code.tree.calls.values() if re.match(r"Math\.floor\(.*/", c.text)):
        yield code.change(EditKind.ATTRIBUTE, 1, call.name, "trunc")
    for node in code.every(Kind.BINARY):
        for pattern, rounded_up in _ROUNDING_UP:
            if found := re.fullmatch(pattern, code.show(node)):
                yield code.change(EditKind.OPERATOR, 2, node, found.expand(rounded_up))


def _is_made_whole_again(code: Editing, quotient: Node) -> bool:
    """Then a `double` changes no rounding. It may still pass, by hiding an overflow."""
    sums = ("(", "+", "-")
    holder = next(node for node in ancestors(quotient) if code.operator(node) not in sums)
    if kind_of(holder) not in (Kind.ASSIGNMENT, Kind.DECLARATOR):
        return False
    variable = code.variables.meant(names_in(holder)[0]) if names_in(holder) else None
    written = code.variables.written_type(variable) if variable else ""
    return bool(re.search(r"\b(int|long)", written))


def fractions(code: Editing) -> Iterator[Edit]:
    for node, _, _ in code.binary("/") if not code.syntax.wide else ():
        outer = node.parent and node.parent.parent
        if not (kind_of(outer) is Kind.CALL and code.show(outer).startswith("Math.")):
            for name in ("floor", "trunc", "ceil"):
                yield code.change(EditKind.WRAP, 1, node, f"Math.{name}({code.show(node)})")
    for node in code.every(Kind.ASSIGNMENT):
        if code.operator(node) == "/=" and not code.syntax.wide:
            name, by = map(code.show, parts(node))
            yield code.change(EditKind.WRAP, 1, node, f"{name} = Math.trunc({name} / {by})")


def signs(code: Editing) -> Iterator[Edit]:
    """C++'s sizes have no sign, and JavaScript's bitwise results have one."""
    for _, left, _ in code.binary("-") if code.tree.language == "cpp" else ():
        if re.fullmatch(r"[\w\[\]]+\.(size|length)\(\)", code.show(left)):
            yield code.change(EditKind.WRAP, 1, left, f"(int) {code.show(left)}")
    for node in code.every(Kind.RETURN) if not code.syntax.wide and "<<" in code.tree.text else ():
        for value in (each for each in parts(node) if kind_of(each) is Kind.NAME):
            yield code.change(EditKind.WRAP, 2, value, f"{code.show(value)} >>> 0")


def precedence(code: Editing) -> Iterator[Edit]:
    for node, left, right in code.binary("&", "|", "^", "<<", ">>"):
        if kind_of(right) is Kind.BINARY and (inner := parts(right)[0]):
            rest = code.tree.text[inner.end_byte : right.end_byte]
            grouped = f"({code.tree.text[left.start_byte : inner.end_byte]}){rest}"
            yield code.change(EditKind.OPERANDS, 1, node, grouped)
