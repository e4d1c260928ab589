"""Turns a reference into an outline: its shape and its variables, with the decisions left blank."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from trainer.grammar.nodes import Kind, kind_of, part, parts
from trainer.grammar.tree import SyntaxTree
from trainer.splices import Splice, apply_splices

_WORKED_OUT = (Kind.BINARY, Kind.TERNARY, Kind.INDEX, Kind.CALL, Kind.MEMBER, Kind.CAST, Kind.UNARY)


def outline(text: str, language: str) -> str:
    tree = SyntaxTree(text, language)
    blanked = apply_splices(tree.text, _blanks(tree, tree.root)) or ""
    return re.sub(r"(?m)^ *//\n| *//$", "", blanked).strip()


def _blanks(tree: SyntaxTree, node: Node) -> Iterator[Splice]:
    hidden = _decisions(tree, node)
    for child in node.named_children:
        if kind_of(child) is Kind.COMMENT:
            yield Splice(*child.byte_range, "//")
        elif child in hidden:
            yield Splice(*child.byte_range, "(___)" if kind_of(child) is Kind.BRACKETS else "___")
        else:
            yield from _blanks(tree, child)


def _decisions(tree: SyntaxTree, node: Node) -> list[Node | None]:
    match kind_of(node):
        case Kind.IF | Kind.WHILE:
            test = node.child_by_field_name("condition")
            return [] if tree.show(test) == "(true)" else [test]
        case Kind.ASSIGNMENT:
            return [part(node, "right")]
        case Kind.RETURN:
            return [value for value in parts(node) if kind_of(value) is not Kind.FUNCTION]
        case Kind.DECLARATOR:
            value = part(node, "value")
            is_set_up = re.search(r"(length|size)(\(\))?$|^(new )?Array", tree.show(value))
            return [value] if kind_of(value) in _WORKED_OUT and not is_set_up else []
        case Kind.ARGUMENTS if kind_of(node.parent) is Kind.CALL:
            return [each for each in parts(node) if kind_of(each) in (*_WORKED_OUT, Kind.LIST)]
    return []
