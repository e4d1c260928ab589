"""Gives the nodes of the four grammars common names, and reads their parts."""

from collections.abc import Iterator
from enum import Enum

from tree_sitter import Node


class Kind(Enum):
    """A Kind is what a node is in any of the languages. Its value lists the grammars' names."""

    FUNCTION = (
        "method_declaration constructor_declaration function_definition lambda_expression "
        "function_declaration function_expression arrow_function method_definition "
        "generator_function generator_function_declaration"
    )
    CLASS = "class_declaration class_specifier struct_specifier record_declaration"
    BLOCK = "block constructor_body compound_statement statement_block"
    DECLARATION = "local_variable_declaration declaration lexical_declaration variable_declaration"
    FIELD = "field_declaration field_definition public_field_definition"
    DECLARATOR = "variable_declarator init_declarator"
    ACTION = "expression_statement"
    IF = "if_statement"
    WHILE = "while_statement do_statement"
    FOR = "for_statement"
    FOR_EACH = "enhanced_for_statement for_range_loop for_in_statement"
    RETURN = "return_statement"
    JUMP = "break_statement continue_statement"
    LABELLED = "labeled_statement"
    BINARY = "binary_expression"
    ASSIGNMENT = "assignment_expression augmented_assignment_expression"
    UPDATE = "update_expression"
    UNARY = "unary_expression"
    TERNARY = "ternary_expression conditional_expression"
    BRACKETS = "parenthesized_expression condition_clause"
    CAST = "cast_expression"
    CALL = "method_invocation call_expression"
    NEW = "object_creation_expression new_expression array_creation_expression"
    ARGUMENTS = "argument_list arguments"
    MEMBER = "field_access field_expression member_expression"
    INDEX = "array_access subscript_expression"
    LIST = "array_initializer initializer_list array"
    SPREAD = "spread_element"
    NAME = "identifier"
    NUMBER = "decimal_integer_literal hex_integer_literal number_literal number"
    TEXT = "string_literal character_literal char_literal string template_string"
    BOOLEAN = "true false"
    NULL = "null_literal null nullptr undefined"
    COMMENT = "comment line_comment block_comment"
    OTHER = ""


LOOPS = (Kind.WHILE, Kind.FOR, Kind.FOR_EACH)
EXITS = (Kind.RETURN, Kind.JUMP)
STATEMENTS = (Kind.ACTION, Kind.IF, *EXITS, Kind.LABELLED, *LOOPS)
"""Those that may be put in braces, as a declaration may not."""

_KINDS = {name: kind for kind in Kind for name in kind.value.split()}
_FIELDS = {
    "owner": ("object", "array", "argument"),
    "member": ("field", "property"),
    "index": ("index", "indices"),
    "start": ("init", "initializer"),
    "items": ("value", "right"),
    "class": ("type", "constructor"),
}
_HOLDERS = ("else_clause", "subscript_argument_list", "type_annotation")


def kind_of(node: Node | None) -> Kind:
    return _KINDS.get(node.type, Kind.OTHER) if node and node.is_named else Kind.OTHER


def parts(node: Node | None) -> list[Node]:
    """Lists a node's children, without punctuation and comments."""
    return [child for child in node.named_children if not child.is_extra] if node else []


def part(node: Node | None, role: str) -> Node | None:
    """Returns a child by its role: a grammar's field, or a name that stands for several."""
    fields = _FIELDS.get(role, (role,))
    found = next(filter(None, map(node.child_by_field_name, fields)), None) if node else None
    is_held = found and (
        found.type in _HOLDERS or (role == "condition" and kind_of(found) is Kind.BRACKETS)
    )
    return _last(found) if is_held else found


def operator_of(node: Node) -> Node | None:
    tokens = (child for child in node.children if not child.is_named)
    return node.child_by_field_name("operator") or next(tokens, None)


def unbracketed(node: Node) -> Node:
    while kind_of(node) is Kind.BRACKETS and parts(node):
        node = parts(node)[-1]
    return node


def walk(node: Node) -> Iterator[Node]:
    """Yields a node and all that it holds, in the order of the text."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        waiting += reversed(parts(node))


def ancestors(node: Node) -> Iterator[Node]:
    while parent := node.parent:
        yield (node := parent)


def around(node: Node, *kinds: Kind) -> Node | None:
    return next((each for each in ancestors(node) if kind_of(each) in kinds), None)


def holds(outer: Node, inner: Node) -> bool:
    return outer.start_byte <= inner.start_byte and inner.end_byte <= outer.end_byte


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def parameters_of(function: Node) -> list[Node]:
    holder: Node | None = function
    while holder and not (listed := part(holder, "parameters") or part(holder, "parameter")):
        holder = part(holder, "declarator") or (None if holder is function else _last(holder))
    return [listed] if listed and kind_of(listed) is Kind.NAME else parts(listed)


def names_in(declarator: Node | None) -> list[Node]:
    """Finds what a declarator or a parameter declares, inside any `*`, `&`, `[]` or pattern."""
    if not declarator or declarator.type.endswith(("identifier", "identifier_pattern")):
        return [declarator] if declarator and declarator.type != "type_identifier" else []
    for role in ("name", "declarator", "pattern", "left", "property"):
        if inner := part(declarator, role):
            return names_in(inner)
    return [name for inner in parts(declarator) for name in names_in(inner)]


def _last(node: Node | None) -> Node | None:
    return next(reversed(parts(node)), None)
