"""Parses a source, and finds its functions and its calls."""

import re
from functools import cache, cached_property
from importlib import import_module
from itertools import islice
from typing import NamedTuple

from tree_sitter import Language, Node, Parser

from trainer.grammar.languages import SYNTAXES
from trainer.grammar.nodes import Kind, around, kind_of, line_of, names_in, part, parts, walk

MAX_NODES, MAX_DEPTH = 8_000, 120
"""Far past any interview solution; a larger tree is treated as unreadable."""
_SPACES = re.compile("[\xa0\u2002-\u200b\u202f\u3000\ufeff]")
_NOT_ASCII = re.compile(r"[^\0-\x7f]")


class Call(NamedTuple):
    """A Call is a call of a function or a method, or the making of an object."""

    node: Node
    owner: Node | None
    name: Node
    arguments: list[Node]
    text: str
    """In the form that the patterns of `languages` are written for."""


@cache
def load_grammar(language: str) -> Language:
    """Loads one grammar. Each is a package of its own, and Python's verdicts wait for none."""
    package = import_module(f"tree_sitter_{language}")
    return Language((getattr(package, f"language_{language}", None) or package.language)())


class SyntaxTree:
    """A SyntaxTree holds a source in one of `SYNTAXES`. A node's bytes count characters."""

    def __init__(self, text: str, language: str) -> None:
        self.original, self.language, self.syntax = text, language, SYNTAXES[language]
        self.text = re.sub(r"\r\n?", "\n", text)
        self.lines = self.text.split("\n")
        plain = self.text if text.isascii() else _NOT_ASCII.sub("_", _SPACES.sub(" ", self.text))
        self.root = Parser(load_grammar(language)).parse(plain.encode()).root_node

    def edited(self, text: str) -> "SyntaxTree":
        return SyntaxTree(text, self.language)

    @cached_property
    def nodes(self) -> list[Node]:
        """None at all, if they are past the limits."""
        nodes, level = list(islice(walk(self.root), MAX_NODES + 1)), [self.root]
        for _ in range(MAX_DEPTH if len(nodes) <= MAX_NODES else 0):
            level = [child for node in level for child in node.named_children]
        return [] if level else nodes

    @cached_property
    def solution(self) -> list[Node]:
        """The nodes that are no test code: those in a class or a function, but not in `main`."""
        tops = [
            n
            for n in self.every(Kind.FUNCTION, Kind.CLASS)
            if not around(n, Kind.FUNCTION, Kind.CLASS)
        ]
        tests = {n for f, name in self.functions.items() if name == "main" for n in walk(f)}
        return [node for top in tops for node in walk(top) if node not in tests]

    @cached_property
    def in_solution(self) -> set[Node]:
        return set(self.solution)

    @property
    def error_line(self) -> int | None:
        faulty = [node for node in walk(self.root) if node.has_error]
        return line_of(max(faulty, key=lambda node: -node.end_byte)) if faulty else None

    def every(self, *kinds: Kind, inside: Node | None = None) -> list[Node]:
        return [node for node in (walk(inside) if inside else self.nodes) if kind_of(node) in kinds]

    def show(self, node: Node | None) -> str:
        return self.text[node.start_byte : node.end_byte] if node else ""

    @cached_property
    def functions(self) -> dict[Node, str]:
        """Each function with its name, or that of the variable which holds it, if it has either."""
        return {node: self._name(node) for node in self.every(Kind.FUNCTION) if part(node, "body")}

    def _name(self, function: Node) -> str:
        named = part(function, "name") or next(iter(names_in(part(function, "declarator"))), None)
        if function.type == "lambda_expression" or not named:
            holder = function.parent
            is_held = kind_of(holder) in (Kind.DECLARATOR, Kind.ASSIGNMENT, Kind.FIELD)
            named = next(iter(names_in(holder)), None) if is_held else None
        return self.show(named)

    @cached_property
    def calls(self) -> dict[Node, Call]:
        found = map(self.call_at, self.every(Kind.CALL, Kind.NEW))
        return {call.node: call for call in found if call}

    def call_at(self, node: Node) -> Call | None:
        if kind_of(node) not in (Kind.CALL, Kind.NEW):
            return None
        callee = part(node, "function") or part(node, "name") or part(node, "class")
        owner = part(callee if kind_of(callee) is Kind.MEMBER else node, "owner")
        if not (name := part(callee, "member") or callee):
            return None
        listed = part(node, "arguments")
        arguments = parts(listed) if listed else node.children_by_field_name("dimensions")
        word, held = re.sub(r"<.*|^std::", "", self.show(name), flags=re.S), self.show(owner)
        if kind_of(node) is Kind.NEW:
            word = f"new {word}{'[]' * (node.type == 'array_creation_expression')}"
        elif owner and held.isalpha() and held.istitle() and len(held) > 3:
            word, owner = f"{held}.{word}", None
        elif owner:
            word = f".{word}"
        text = f"{word}({', '.join(' '.join(self.show(each).split()) for each in arguments)})"
        return Call(node, owner, name, arguments, text)

    def is_own(self, call: Call) -> bool:
        """Says whether it may call a function or make a class that the source defines."""
        if kind_of(call.node) is Kind.NEW:
            return self.show(call.name) in self._classes
        is_direct = not call.owner or self.show(call.owner) == "this" or len(self._classes) > 1
        named = self.show(call.name) in self.functions.values()
        return named and is_direct and not call.text[0].isupper()

    @cached_property
    def _classes(self) -> set[str]:
        return {self.show(part(node, "name")) for node in self.every(Kind.CLASS)}
