"""Rewrites a source so that it counts its own steps: statements, turns, calls and items.

Each count goes to a place, which holds a line and a column. The harnesses supply the counting.
"""

import re
from collections.abc import Callable
from functools import lru_cache

from tree_sitter import Node

from trainer.grammar import places
from trainer.grammar.nodes import (
    LOOPS,
    STATEMENTS,
    Kind,
    kind_of,
    line_of,
    names_in,
    parameters_of,
    part,
)
from trainer.grammar.tree import Call, SyntaxTree

Wrapper = Callable[[Node, str], str]


def place_of(node: Node) -> int:
    return places.place(line_of(node), node.start_point[1])


@lru_cache(maxsize=8)
def counted_text(text: str, language: str) -> str:
    return Counting(SyntaxTree(text, language)).text


def is_statement(node: Node) -> bool:
    """Says whether braces may be put round it, with more statements in them."""
    parent = node.parent.type if node.parent else ""
    fixed = parent in ("labeled_statement", "switch_rule", "switch_statement")
    is_header = kind_of(node.parent) is Kind.FOR and node != part(node.parent, "body")
    calls_super = any(child.type == "explicit_constructor_invocation" for child in node.children)
    return kind_of(node) in (*STATEMENTS, Kind.BLOCK) and not (fixed or is_header or calls_super)


class Counting:
    """Counting writes nodes out again, with the counting added. No line moves."""

    def __init__(self, tree: SyntaxTree, also: Wrapper = lambda node, text: text) -> None:
        """`also` may put more round each node, once that counts."""
        self._tree, self._probe, self._also = tree, tree.syntax.probe, also

    @property
    def text(self) -> str:
        root, text = self._tree.root, self._tree.text
        if not self._tree.nodes:
            return text
        return text[: root.start_byte] + self.written(root) + text[root.end_byte :]

    def written(self, node: Node) -> str:
        text = self._tree.text
        if kind_of(node) is Kind.FUNCTION and self._tree.show(node).startswith("constexpr"):
            return self._tree.show(node)
        charged, pieces, done = self._charged(node), list[str](), node.start_byte
        for child in node.named_children:
            pieces += (text[done : child.start_byte], self.written(child))
            done = child.end_byte
        whole = "".join(pieces) + text[done : node.end_byte]
        return self._also(node, self._stepped(node, charged.replace("{}", whole, 1)))

    def _stepped(self, node: Node, text: str) -> str:
        kind, parent = kind_of(node), node.parent
        is_body = node == part(parent, "body") and kind_of(parent) in (*LOOPS, Kind.FUNCTION)
        if not (is_body or kind in (*STATEMENTS, Kind.DECLARATION)):
            return text
        step = f"{self._probe}step({place_of(node)})"
        if kind is Kind.DECLARATION:
            return f"{step}; {text}" if kind_of(parent) is Kind.BLOCK else text
        if is_body and parent and kind_of(parent) is Kind.FUNCTION:
            return self._entered(parent, node, step, text)
        is_empty = is_body and text.strip() == ";"
        return f"{{{step}; {text}}}" if is_empty or is_statement(node) else text

    def _entered(self, function: Node, body: Node, step: str, text: str) -> str:
        tree, place = self._tree, place_of(body)
        listed = parameters_of(function)
        names = [tree.show(name) for each in listed for name in names_in(each)]
        steps = [step, f"{self._probe}call({', '.join([str(place), *names])})"]
        if tree.language == "cpp":  # what is passed by value is copied
            copied = (p for p in listed if kind_of(part(p, "declarator")) is Kind.NAME)
            steps += (f"{self._probe}walked({place}, {tree.show(names_in(p)[0])})" for p in copied)
        if is_statement(body):
            returns = tree.show(part(function, "type")) not in ("", "void")
            text = tree.syntax.never_falls_through.replace("{}", text) if returns else text
            return f"{{{'; '.join(steps)}; {text}}}"
        if function.type == "arrow_function":
            return f"({', '.join(steps)}, {text})"
        # Only what takes a lambda tells whether its expression has a value.
        taker = function.parent and function.parent.parent and tree.call_at(function.parent.parent)
        blocks = (b for p, b in tree.syntax.lambdas.items() if taker and re.match(p, taker.text))
        return next((f"{{{step}; {block.replace('{}', text)}}}" for block in blocks), text)

    def _charged(self, node: Node) -> str:
        """Returns a template for the node, that counts the items which a library goes through."""
        tree, parent = self._tree, node.parent
        if kind_of(parent) is Kind.SPREAD:
            return f"{self._probe}walked({place_of(node)}, {{}})"
        nearby = (node, parent, parent and parent.parent)
        for call in (tree.call_at(each) for each in nearby if each):
            operand, how = self._cost(call) if call else ("", "")
            if not call or not operand:
                continue
            counter = f"{self._probe}{how}({place_of(call.node)}"
            if operand == "range" and node == call.node and call.arguments[1:]:
                first, last = (" ".join(tree.show(each).split()) for each in call.arguments[:2])
                return f"({counter}, {first}, {last}), {{}})"
            first_argument = call.arguments[0] if call.arguments else None
            operands = {"owner": call.owner, "argument": first_argument, "result": call.node}
            if node == operands.get(operand) and tree.show(node) != "super":
                return f"{counter}, {{}})"
        return "{}"

    def _cost(self, call: Call) -> tuple[str, str]:
        costs = self._tree.syntax.costs.items()
        cost = next((cost for pattern, cost in costs if re.match(pattern, call.text)), "")
        operand, _, how = cost.partition(" ")
        return ("", "") if cost and self._tree.is_own(call) else (operand, how)
