"""This module turns TypeScript into JavaScript in which every line keeps its number.

It goes by the root, not `tree.nodes`: a build with switches is far past the limits of that.
"""

from collections.abc import Iterator

from tree_sitter import Node

from trainer.grammar.nodes import walk
from trainer.grammar.tree import SyntaxTree
from trainer.splices import Splice, apply_splices

_MODIFIERS = ("accessibility_modifier", "override_modifier", "readonly")
_DECLARATIONS = (
    *("interface_declaration", "type_alias_declaration", "ambient_declaration", "index_signature"),
    *("function_signature", "method_signature", "abstract_method_signature"),
)
_TYPES = (
    *("type_annotation", "type_predicate_annotation", "asserts_annotation", "type_arguments"),
    *("type_parameters", "implements_clause", "abstract", *_MODIFIERS, *_DECLARATIONS),
)
_MARKED = (
    *("optional_parameter", "public_field_definition", "method_definition"),
    *("non_null_expression", "variable_declarator"),
)
"""These may hold a `?` or a `!` that only the type checker reads."""


def with_types_only(text: str) -> str:
    """Writes out enums and parameter properties, which do something and so cannot be stripped."""
    if "enum" not in text and "constructor" not in text:
        return text
    tree = SyntaxTree(text, "typescript")
    splices = (splice for node in walk(tree.root) for splice in _written_out(tree, node))
    return apply_splices(text, splices) or text


def without_types(text: str) -> str | None:
    """Does what Node does from version 22.13. Returns None for code that cannot be read."""
    tree = SyntaxTree(text, "typescript")
    return None if tree.root.has_error else apply_splices(text, _stripped(tree))


def _stripped(tree: SyntaxTree) -> Iterator[Splice]:
    waiting = [tree.root]
    while waiting:
        node = waiting.pop()
        if node.type in _TYPES:
            yield _blank(tree, node.start_byte, node.end_byte, ";" * (node.type in _DECLARATIONS))
        elif node.type == "required_parameter" and node.children[0].type == "this":
            comma = node.next_sibling if tree.show(node.next_sibling) == "," else None
            yield _blank(tree, node.start_byte, (comma or node).end_byte)
        elif node.type in ("as_expression", "satisfies_expression"):
            waiting.append(value := node.children[0])
            yield _blank(tree, value.end_byte, node.end_byte)
        else:
            for child in node.children:
                if child.type in ("?", "!") and node.type in _MARKED:
                    yield _blank(tree, child.start_byte, child.end_byte)
                else:
                    waiting.append(child)


def _blank(tree: SyntaxTree, start: int, end: int, first: str = "") -> Splice:
    return Splice(start, end, first + " " + "\n" * tree.text.count("\n", start, end))


def _written_out(tree: SyntaxTree, node: Node) -> Iterator[Splice]:
    name, body = node.child_by_field_name("name"), node.child_by_field_name("body")
    if name and body and node.type == "enum_declaration":
        yield _blank(tree, node.start_byte, node.end_byte, _enum(tree, tree.show(name), body))
    elif name and body and tree.show(name) == "constructor":
        listed = node.child_by_field_name("parameters")
        fields = []
        for parameter in listed.named_children if listed else ():
            modifiers = [child for child in parameter.children if child.type in _MODIFIERS]
            yield from (_blank(tree, each.start_byte, each.end_byte) for each in modifiers)
            fields += [tree.show(parameter.child_by_field_name("pattern"))] * bool(modifiers)
        calls = (s for s in body.named_children if tree.show(s).startswith("super("))
        after = next((call.end_byte for call in calls), body.start_byte + 1)
        yield Splice(after, after, "".join(f";this.{field} = {field};" for field in fields))


def _enum(tree: SyntaxTree, name: str, body: Node) -> str:
    """A member counts on from the one before, and a number leads back to its name."""
    steps, before = [], "-1"
    for member in (child for child in body.named_children if child.type != "comment"):
        key = tree.show(member.child_by_field_name("name") or member).strip("'\"")
        value = " ".join(tree.show(member.child_by_field_name("value")).split()) or f"{before} + 1"
        before = f'{name}["{key}"]'
        steps.append(f"{before} = {value};")
        steps.append(f'if (typeof {before} === "number") {name}[{before}] = "{key}";')
    return f"const {name} = {{}}; {' '.join(steps)}"
