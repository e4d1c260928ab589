"""Finds a source's variables, where each can be used, and the type of an expression."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from tree_sitter import Node

from trainer.grammar.nodes import (
    Kind,
    around,
    holds,
    kind_of,
    names_in,
    operator_of,
    parameters_of,
    part,
    parts,
    unbracketed,
)
from trainer.grammar.tree import SyntaxTree

NUMBER, BOOLEAN = "number", "boolean"
_ALIKE = {
    **dict.fromkeys(("int", "long", "longlong", "short", "double", "float", "size_t"), NUMBER),
    **dict.fromkeys(("Integer", "Long", "Double", "unsigned", "unsignedint", "uint32_t"), NUMBER),
    **dict.fromkeys(("bool", "Boolean"), BOOLEAN),
    **dict.fromkeys(("auto", "var", "any"), ""),
    "Character": "char",
    "String": "string",
}
_COUNTS = re.compile(r"length|size|val|count|m(ax|in)|abs|floor|ceil|trunc|indexOf|charCodeAt")
_READS_AN_ITEM = re.compile(r"get\w*|peek\w*|po(p|ll)\w*|top|front|back|at|charAt|shift|remove\w+")
_TESTS = ("<", "<=", ">", ">=", "==", "!=", "===", "!==", "&&", "||", "!", "instanceof", "in")


class Variable(NamedTuple):
    """A Variable is a local, a parameter or a field."""

    name: str
    node: Node
    """Its name, where it is declared."""
    scope: Node
    declared: Node | None
    """Its type, where the language has one written."""
    value: Node | None = None
    items: Node | None = None
    """What a loop takes it from."""
    is_parameter: bool = False


class Variables:
    """Variables answers what a name means at a place. A type that it cannot tell is empty."""

    def __init__(self, tree: SyntaxTree) -> None:
        self.tree = tree
        self.all = [variable for node in tree.nodes for variable in self._declared(node)]

    def _declared(self, node: Node) -> Iterator[Variable]:
        kind, show = kind_of(node), self.tree.show
        if kind is Kind.FUNCTION:
            for each in parameters_of(node):
                for name in names_in(each):
                    yield Variable(show(name), name, node, part(each, "type"), is_parameter=True)
        elif kind is Kind.FOR_EACH:
            names = names_in(node)
            for name in names:
                items = part(node, "items") if len(names) == 1 else None
                yield Variable(show(name), name, node, part(node, "type"), items=items)
        elif kind in (Kind.DECLARATION, Kind.FIELD) and node.parent:
            listed = node.children_by_field_name("declarator") or [
                each for each in parts(node) if kind_of(each) is Kind.DECLARATOR
            ]
            for each in listed:
                value = part(each, "value") or part(node, "default_value")
                names, declared = names_in(each), part(each, "type") or part(node, "type")
                for name in names:
                    own = value if len(names) == 1 else None
                    yield Variable(show(name), name, node.parent, declared, own)

    def visible(self, at: Node) -> dict[str, Variable]:
        """Returns those that can be used at a place, with the nearest last."""
        found = [
            variable
            for variable in self.all
            if holds(variable.scope, at)
            and (
                around(variable.node, Kind.FUNCTION) != around(at, Kind.FUNCTION)
                or (variable.value or variable.node).end_byte <= at.start_byte
            )
        ]
        return {v.name: v for v in sorted(found, key=lambda v: v.scope.start_byte)}

    def parameters(self, function: Node) -> list[Variable]:
        return [each for each in self.all if each.is_parameter and each.scope == function]

    def meant(self, name: Node) -> Variable | None:
        named = (v for v in self._by_name.get(self.tree.show(name), ()) if holds(v.scope, name))
        return max(named, key=lambda variable: variable.scope.start_byte, default=None)

    @cached_property
    def _by_name(self) -> dict[str, list[Variable]]:
        return {v.name: [w for w in self.all if w.name == v.name] for v in self.all}

    @cached_property
    def uses(self) -> list[Node]:
        """The names that stand for a value, and not for a function, a field or a declaration."""
        others = {variable.node for variable in self.all}
        others |= {call.name for call in self.tree.calls.values()}
        return [
            node
            for node in self.tree.every(Kind.NAME)
            if (
                node not in others
                and node not in (part(node.parent, "member"), part(node.parent, "name"))
                and not (node.parent and node.parent.type.endswith(("_declarator", "_identifier")))
            )
            or (node == part(node.parent, "value") and node not in others)
        ]

    @cached_property
    def targets(self) -> list[Node]:
        """What is assigned to, or counted up or down."""
        changes = self.tree.every(Kind.ASSIGNMENT, Kind.UPDATE)
        return [target for node in changes for target in parts(node)[:1]]

    @cached_property
    def changed(self) -> set[str]:
        """The texts of `targets`."""
        return set(map(self.tree.show, self.targets))

    def written_type(self, variable: Variable) -> str:
        """Returns the type as it is declared, with a `*` or `[]` of its declarator."""
        written = re.sub(r"\s|std::|\|null|const\b", "", self.tree.show(variable.declared))
        holder = variable.node.parent
        while holder and holder.type in ("pointer_declarator", "array_declarator"):
            written, holder = written + ("*" if holder.type[0] == "p" else "[]"), holder.parent
        return written

    def type_of(self, of: Node | Variable | None, depth: int = 6) -> str:
        """All numbers are NUMBER. Code with no types has only that, BOOLEAN, "string" and "[]"."""
        if of is None or not depth:
            return ""
        if not isinstance(of, Variable):
            return self._type_of_expression(unbracketed(of), depth - 1)
        written = self.written_type(of)
        if written := _ALIKE.get(written, written).removeprefix("auto*"):
            return written
        inferred = self.type_of(of.value, depth - 1) or _item(self.type_of(of.items, depth - 1))
        return inferred or self._by_use.get(of.name, "")

    def _type_of_expression(self, node: Node, depth: int) -> str:
        show, call = self.tree.show, self.tree.calls.get(node)
        word = show(call.name if call else part(node, "member"))
        match kind_of(node):
            case Kind.NUMBER | Kind.UPDATE:
                return NUMBER
            case Kind.BOOLEAN:
                return BOOLEAN
            case Kind.TEXT:
                return "char" if node.type.startswith("char") else "string"
            case Kind.LIST:
                return "[]"
            case Kind.NAME:
                is_extreme = re.fullmatch(r"Infinity|\w+_M(AX|IN)", show(node))
                return NUMBER if is_extreme else self.type_of(self.meant(node), depth)
            case Kind.BINARY | Kind.UNARY:
                if (operator := show(operator_of(node))) in _TESTS:
                    return BOOLEAN
                sides = {self.type_of(side, depth) for side in parts(node)}
                return "string" if operator == "+" and "string" in sides else NUMBER
            case Kind.TERNARY:
                return self.type_of(part(node, "consequence"), depth)
            case Kind.CAST:
                return _ALIKE.get(show(part(node, "type")).replace(" ", ""), "")
            case Kind.INDEX:
                return _item(self.type_of(part(node, "owner"), depth))
            case Kind.NEW:
                return "[]" if word == "Array" else word + "*" * (self.tree.language == "cpp")
            case Kind.MEMBER if word in ("next", "prev", "left", "right", "random"):
                return self.type_of(part(node, "owner"), depth)
            case _ if _COUNTS.fullmatch(word) or word.startswith(("MAX_", "MIN_")):
                return NUMBER
            case _ if call and _READS_AN_ITEM.fullmatch(word):
                return _item(self.type_of(call.owner, depth))
            case _ if call and word in ("fill", "from", "map", "slice", "split"):
                return "[]" * (not self.tree.syntax.wide)
        own = (f for f, name in self.tree.functions.items() if call and name == word)
        returned = show(part(next(own, None), "type"))
        return _ALIKE.get(returned, returned if returned.endswith("]") else "")

    @cached_property
    def _by_use(self) -> dict[str, str]:
        """Tells the types of undeclared names from what is done with them."""
        found, show = {}, self.tree.show
        for node in self.uses:
            parent = node.parent
            assert parent
            member, operator = show(part(parent, "member")), show(operator_of(parent))
            if kind_of(parent) is Kind.INDEX:
                found[show(node)] = "[]" if node == part(parent, "owner") else NUMBER
            elif member in ("length", "push", "next", "left", "right", "val"):
                found[show(node)] = "[]" if member in ("length", "push") else "node"
            elif operator in ("<", "<=", ">", ">=", "-", "*", "/", "%", "++", "--", ">>", "&"):
                found.setdefault(show(node), NUMBER)
        return found


def _item(container: str) -> str:
    """Returns the type of an item, or of a map's value."""
    if container == "string":
        return "char"
    inner = container[container.find("<") + 1 : -1] if container.endswith(">") else ""
    inner = inner.partition(",")[2] if "map<" in container.lower()[:16] else inner
    inner = container[:-2] if container.endswith("[]") else inner
    return _ALIKE.get(inner, inner)
