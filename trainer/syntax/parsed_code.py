"""Reads a learner's Python: finds nodes in its syntax tree, and gives their text and place."""

import ast
import re
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, count

from trainer.judge.harness.loading import tidy
from trainer.syntax.nodes import Located, Loop, N, assignments, is_inert, offset, position
from trainer.syntax.parsing import parse
from trainer.syntax.precedence import ATOM, PRECEDENCE, precedence

MAX_NODES = 8_000
"""Far past any interview solution; a larger tree is treated as unreadable."""


class ParsedCode:
    """A ParsedCode is a learner's text with its syntax tree. `rewriting` makes edits of it.

    Text that does not parse has no nodes, so nothing is found in it.
    """

    language = "python"

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = tidy(original)
        self.lines = self.text.split("\n")
        self.line_starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
        self._keys: dict[ast.AST, str] = {}
        self.tree = parse(self.text) or ast.Module([], [])
        self.parent = {
            child: node for node in ast.walk(self.tree) for child in ast.iter_child_nodes(node)
        }
        if len(self.parent) > MAX_NODES:
            self.tree, self.parent = ast.Module([], []), {}
        latest = {
            node.name: node
            for node in self.tree.body
            if isinstance(node, ast.ClassDef | ast.FunctionDef)
        }
        tops = [*latest.values(), *(n for n in self.tree.body if isinstance(n, ast.Assign))]
        self.nodes = sorted((node for top in tops for node in _without_types(top)), key=position)
        """What the judge runs: no annotations, test code, or classes that a later one replaces."""
        self.functions = self.every(ast.FunctionDef)

    def edited(self, text: str) -> "ParsedCode":
        return ParsedCode(text)

    # Finding

    def every(self, kind: type[N]) -> list[N]:
        """Returns the nodes of a kind, in reading order."""
        return [node for node in self.nodes if isinstance(node, kind)]

    def own(self, function: ast.FunctionDef, kind: type[N]) -> list[N]:
        """Returns a function's nodes of a kind, without those of the functions nested in it."""
        return [node for node in self._by_function.get(function, ()) if isinstance(node, kind)]

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parent:
            node = self.parent[node]
            yield node

    def function_of(self, node: ast.AST) -> ast.FunctionDef | None:
        return next((a for a in self.ancestors(node) if isinstance(a, ast.FunctionDef)), None)

    def statement_of(self, node: ast.AST) -> ast.stmt:
        return next(a for a in (node, *self.ancestors(node)) if isinstance(a, ast.stmt))

    def block_of(self, statement: ast.stmt) -> list[ast.stmt]:
        fields = (value for _, value in ast.iter_fields(self.parent[statement]))
        return next(value for value in fields if isinstance(value, list) and statement in value)

    def following(self, statement: ast.stmt) -> list[ast.stmt]:
        """Returns the statements after this one in its block."""
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Yields a node's ancestors within its function, innermost first."""
        for ancestor in self.ancestors(node):
            if isinstance(ancestor, ast.FunctionDef):
                return
            yield ancestor

    @cached_property
    def loops(self) -> list[Loop]:
        return [node for node in self.nodes if isinstance(node, Loop)]

    def loops_around(self, node: ast.AST) -> list[Loop]:
        return [ancestor for ancestor in self.around(node) if isinstance(ancestor, Loop)]

    def within(self, node: ast.AST, outer: ast.AST) -> bool:
        return node is outer or outer in self.ancestors(node)

    def parameters(self, function: ast.FunctionDef) -> list[str]:
        return [a.arg for a in function.args.args if a.arg not in ("self", "cls")]

    def locals_of(self, function: ast.FunctionDef) -> list[str]:
        """Returns a function's parameters, then the names that it assigns to."""
        stored = [n.id for n in self.own(function, ast.Name) if isinstance(n.ctx, ast.Store)]
        return list(dict.fromkeys([*self.parameters(function), *stored]))

    def visible(self, node: ast.AST) -> list[str]:
        """Returns the variables that a node could use, nearest first, then `self`'s fields."""
        functions = [a for a in (node, *self.ancestors(node)) if isinstance(a, ast.FunctionDef)]
        names = [name for function in functions for name in self.locals_of(function)]
        if any(a.arg == "self" for function in functions for a in function.args.args):
            names += self.fields
        return [name for name in dict.fromkeys(names) if name != "_"]

    @cached_property
    def fields(self) -> list[str]:
        stored = [self.key(n) for n in self.every(ast.Attribute) if isinstance(n.ctx, ast.Store)]
        return [key for key in dict.fromkeys(stored) if re.fullmatch(r"self\.\w+", key)]

    def values_of(self, name: str) -> list[ast.expr]:
        """Returns every value that is assigned to a variable, anywhere."""
        return self._assigned.get(name, [])

    def first_statement(self, function: ast.FunctionDef) -> ast.stmt:
        """Returns the first statement that is not a docstring or a declaration."""
        return next((s for s in function.body if not is_inert(s)), function.body[-1])

    def fresh_name(self, wanted: str) -> str:
        """Returns `wanted`, with a number added if the code already uses that name."""
        names = (f"{wanted}{number}" for number in count(2))
        while re.search(rf"\b{wanted}\b", self.text):
            wanted = next(names)
        return wanted

    # Reading

    def key(self, node: ast.AST) -> str:
        """Returns a node's text in a standard layout, so that equal nodes have equal keys."""
        if node not in self._keys:
            self._keys[node] = ast.unparse(node)
        return self._keys[node]

    def span(self, node: Located) -> tuple[int, int]:
        """Returns the indexes in `text` at which a node starts and ends."""
        return (
            self._index(node.lineno, node.col_offset),
            self._index(node.end_lineno or 0, node.end_col_offset or 0),
        )

    def show(self, node: Located) -> str:
        """Returns a node's text as the learner wrote it, or its `key` if it spans lines."""
        start, end = self.span(node)
        return self.text[start:end] if node.lineno == node.end_lineno else self.key(node)

    def operand(self, node: ast.expr, of: type[ast.AST] | None = None) -> str:
        """Returns a node's text, bracketed if needed on the left of operator `of`, or of `[`."""
        needed = PRECEDENCE[of] if of else ATOM
        return self.show(node) if precedence(node) >= needed else f"({self.show(node)})"

    def shifted(self, node: ast.expr, by: int) -> str:
        """Returns the text of `node + by`, with constants folded."""
        match node:
            case ast.Constant(value) if type(value) is int:
                return str(value + by)
            case ast.UnaryOp(ast.USub(), ast.Constant(value)) if type(value) is int:
                return str(by - value)
        rest, amount = offset(node)
        if not (amount := amount + by):
            return self.show(rest)
        return f"{self.operand(rest, ast.Add)} {'+-'[amount < 0]} {abs(amount)}"

    def statement_lines(self, statement: ast.stmt) -> list[str]:
        """Returns a statement's lines with their comments, unindented, ready to insert."""
        start, end = self.span(statement)
        if self.is_alone(statement):
            end = self.line_starts[statement.end_lineno or 0] - 1
        indent = self.indent(statement)
        return [line.removeprefix(indent) for line in self.text[start:end].split("\n")]

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        indent = line[: len(line) - len(line.lstrip())]
        return (
            indent if self.starts_line(self.block_of(statement)[0]) else indent + self.indent_step
        )

    @cached_property
    def indent_step(self) -> str:
        """Returns one level of the learner's indentation."""
        found = re.search(r"^(?:def|class)\b.*:.*\n(?:\s*(?:#.*)?\n)*([ \t]+)", self.text, re.M)
        return found[1] if found else "    "

    def is_condition(self, node: ast.expr) -> bool:
        """Says whether it is the test of an `if`, a `while` or a comprehension."""
        parent = self.parent[node]
        return getattr(parent, "test", None) is node or node in getattr(parent, "ifs", ())

    def is_elif(self, statement: ast.stmt) -> bool:
        return self.text.startswith("elif", self.span(statement)[0])

    def starts_line(self, statement: ast.stmt) -> bool:
        return not self.text[
            self.line_starts[statement.lineno - 1] : self.span(statement)[0]
        ].strip()

    def is_alone(self, statement: ast.stmt) -> bool:
        """Says whether a statement shares its lines with no other."""
        rest = self.text[self.span(statement)[1] : self.line_starts[statement.end_lineno or 0]]
        return self.starts_line(statement) and rest.strip("; \t\n")[:1] in ("", "#")

    def _index(self, line: int, column: int) -> int:
        text = self.lines[line - 1]
        if not text.isascii():  # the tree counts bytes
            column = len(text.encode()[:column].decode())
        return self.line_starts[line - 1] + column

    @cached_property
    def _by_function(self) -> dict[ast.FunctionDef | None, list[ast.AST]]:
        found: dict[ast.FunctionDef | None, list[ast.AST]] = {}
        for node in self.nodes:
            found.setdefault(self.function_of(node), []).append(node)
        return found

    @cached_property
    def _assigned(self) -> dict[str, list[ast.expr]]:
        found: dict[str, list[ast.expr]] = {}
        for statement in self.every(ast.stmt):
            for target, value in assignments(statement):
                found.setdefault(self.key(target), []).append(value)
        return found


def _without_types(root: ast.AST) -> Iterator[ast.AST]:
    pending = [root]
    while pending:
        node = pending.pop()
        if not isinstance(node, ast.expr_context | ast.operator | ast.cmpop | ast.boolop):
            yield node
        if not isinstance(node, ast.JoinedStr):  # before 3.12 its parts have no true positions
            skipped = (getattr(node, "annotation", None), getattr(node, "returns", None))
            children = [child for child in ast.iter_child_nodes(node) if child not in skipped]
            pending += reversed(children)
