"""Makes edits of a tree's text, and holds what the modules that propose them all ask."""

import re
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from trainer.grammar.nodes import (
    LOOPS,
    STATEMENTS,
    Kind,
    ancestors,
    around,
    holds,
    kind_of,
    line_of,
    operator_of,
    part,
    parts,
)
from trainer.grammar.tree import SyntaxTree
from trainer.grammar.variables import BOOLEAN, NUMBER, Variables
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind

EQUALITIES = ("==", "!=", "===", "!==")
COMPARISONS = ("<", "<=", ">", ">=", *EQUALITIES)
LOGICAL = ("&&", "||")
_IN_WORDS = {"and": "&&", "or": "||", "not": "!"}
_REST_OF_LINE = re.compile(r"[ \t]*(//.*)?\n")


class Editing:
    """Editing is one source being edited. Test code, such as `main`, is left alone."""

    def __init__(self, tree: SyntaxTree) -> None:
        self.tree, self.syntax, self.show = tree, tree.syntax, tree.show
        self.variables = Variables(tree)
        self.type_of = self.variables.type_of
        self.equals, self.differs = ("==", "!=") if self.syntax.wide else ("===", "!==")
        self.arrow = "->" if tree.language == "cpp" else "."

    def every(self, *kinds: Kind) -> list[Node]:
        return [node for node in self.tree.solution if kind_of(node) in kinds]

    def operator(self, node: Node | None) -> str:
        written = self.show(operator_of(node)) if node else ""
        return _IN_WORDS.get(written, written)

    def binary(self, *operators: str) -> Iterator[tuple[Node, Node, Node]]:
        """Yields each expression with one of the operators, and its two sides."""
        for node in self.every(Kind.BINARY):
            if self.operator(node) in operators and len(sides := parts(node)) == 2:
                yield node, sides[0], sides[1]

    @cached_property
    def conditions(self) -> list[Node]:
        holders = self.every(Kind.IF, Kind.WHILE, Kind.FOR, Kind.TERNARY)
        found = (part(node, "condition") for node in holders)
        return [node for node in found if node and kind_of(node) is not Kind.BOOLEAN]

    def clauses(self, condition: Node) -> list[Node]:
        """Splits a condition at each `&&` and `||` that no brackets hold."""
        if kind_of(condition) is Kind.BINARY and self.operator(condition) in LOGICAL:
            return [clause for side in parts(condition) for clause in self.clauses(side)]
        return [condition]

    def statements(self, block: Node | None) -> list[Node]:
        inside = parts(block) if kind_of(block) is Kind.BLOCK else []
        return [node for node in inside if kind_of(node) in (*STATEMENTS, Kind.DECLARATION)]

    def calls_itself(self, node: Node) -> bool:
        """Says whether it holds a call of a function that it is in."""
        names = {self.tree.functions.get(each) for each in ancestors(node)} - {None, ""}
        return any(
            holds(node, c.node) and self.show(c.name) in names for c in self.tree.calls.values()
        )

    def leavings(self, at: Node) -> list[str]:
        """Lists the plain ways out of the function or the loop that a node is in."""
        function = around(at, Kind.FUNCTION)
        returns = (n for n in self.every(Kind.RETURN) if around(n, Kind.FUNCTION) == function)
        kinds = {self.type_of(value) for node in returns for value in parts(node)}
        values = [" true", " false"] * (BOOLEAN in kinds) + [" 0", " 1", " -1"] * (NUMBER in kinds)
        values += [f" {self.syntax.null}"] * any("ode" in kind for kind in kinds) + [""] * (
            not kinds
        )
        for name, variable in self.variables.visible(at).items():  # a list without its head
            is_a_list = self.type_of(variable) in ("ListNode", "ListNode*", "node", "")
            if variable.is_parameter and is_a_list and f"{self.arrow}next" in self.tree.text:
                values.append(f" {name}{self.arrow}next")
        in_a_loop = kind_of(around(at, *LOOPS, Kind.FUNCTION)) in LOOPS
        return [*(f"return{value};" for value in values), *["continue;", "break;"] * in_a_loop]

    def length_of(self, value: Node, kind: str) -> str:
        endings = self.syntax.lengths.items()
        return self.show(value) + next(asks for end, asks in endings if kind.endswith(end))

    def change(self, kind: EditKind, cost: int, node: Node | None, new: str) -> Edit:
        assert node
        return self.edit(kind, cost, node, Splice(node.start_byte, node.end_byte, new))

    def edit(self, kind: EditKind, cost: int, at: Node, *splices: Splice) -> Edit:
        new = " ".join(splice.text.strip() for splice in splices)
        return Edit(splices, line_of(at), kind.value, kind, None, new, cost)

    def swapped(self, first: Node, second: Node) -> tuple[Splice, Splice]:
        return (
            Splice(first.start_byte, first.end_byte, self.show(second)),
            Splice(second.start_byte, second.end_byte, self.show(first)),
        )

    def margin(self, node: Node) -> str:
        line = self.tree.lines[line_of(node) - 1]
        return line[: len(line) - len(line.lstrip())]

    def removal(self, statement: Node) -> Splice:
        return Splice(*(self._own_lines(statement) or statement.byte_range), "")

    def before(self, statement: Node, text: str) -> Splice:
        start = statement.start_byte - statement.start_point[1]
        if not self.tree.text[start : statement.start_byte].strip():
            return Splice(start, start, self._indented(text, statement))
        return Splice(statement.start_byte, statement.start_byte, f"{text} ")

    def after(self, statement: Node, text: str) -> Splice:
        if rest := _REST_OF_LINE.match(self.tree.text, statement.end_byte):
            return Splice(rest.end(), rest.end(), self._indented(text, statement))
        return Splice(statement.end_byte, statement.end_byte, f" {text}")

    def unindented(self, statement: Node) -> str:
        """Returns its text as it is to be put elsewhere, with any comment that ends its line."""
        start, end = statement.start_byte, (self._own_lines(statement) or statement.byte_range)[1]
        return self.tree.text[start:end].rstrip().replace(f"\n{self.margin(statement)}", "\n")

    def statement_of(self, node: Node) -> Node | None:
        """Returns the statement of a block that holds a node."""
        found = (each for each in (node, *ancestors(node)) if kind_of(each.parent) is Kind.BLOCK)
        return next(found, None) if around(node, Kind.FUNCTION) else None

    def _indented(self, text: str, like: Node) -> str:
        return "".join(f"{self.margin(like)}{line}\n" for line in text.split("\n"))

    def _own_lines(self, statement: Node) -> tuple[int, int] | None:
        """Returns the span of its whole lines, if no other code is on them."""
        start = statement.start_byte - statement.start_point[1]
        rest = _REST_OF_LINE.match(self.tree.text, statement.end_byte)
        is_alone = not self.tree.text[start : statement.start_byte].strip()
        return (start, rest.end()) if rest and is_alone else None
