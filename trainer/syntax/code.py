"""A learner's Python as a syntax tree, with ways to find things in it and to splice its text."""

import ast
import re
import warnings
from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, count
from typing import TypeVar

from trainer.judge.harness.loading import tidy
from trainer.syntax.edits import Splice

N = TypeVar("N", bound=ast.AST)
Located = ast.stmt | ast.expr | ast.arg
Loop = ast.For | ast.While
MAX_NODES = 8_000
"""Far past any interview solution; a larger tree is treated as unreadable."""
_ATOM = 16
_BINDING: dict[type[ast.AST], int] = {
    ast.Or: 2,
    ast.And: 3,
    ast.Not: 4,
    ast.BitOr: 6,
    ast.BitXor: 7,
    ast.BitAnd: 8,
    ast.LShift: 9,
    ast.RShift: 9,
    ast.Add: 10,
    ast.Sub: 10,
    ast.Pow: 13,
    **dict.fromkeys((ast.Mult, ast.Div, ast.FloorDiv, ast.Mod, ast.MatMult), 11),
    **dict.fromkeys((ast.USub, ast.UAdd, ast.Invert), 12),
}


def parse(text: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def compiles(source: str | ast.Module) -> bool:
    """Stricter than parsing: a `break` outside a loop parses."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return bool(compile(source, "", "exec", dont_inherit=True))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return False


def find(root: ast.AST, kind: type[N]) -> list[N]:
    """The nodes of a kind at or under `root`, in reading order."""
    found = [node for node in ast.walk(root) if isinstance(node, kind)]
    return sorted(found, key=position)


def position(node: ast.AST) -> tuple[int, int]:
    return getattr(node, "lineno", 0), getattr(node, "col_offset", 0)


def names_in(node: ast.AST) -> set[str]:
    return {name.id for name in ast.walk(node) if isinstance(name, ast.Name)}


def callee(node: ast.AST) -> str:
    """`f` for `f(x)` and for `self.f(x)`; empty for anything that is no call."""
    function = getattr(node, "func", None)
    return getattr(function, "id", "") or getattr(function, "attr", "")


def base(node: ast.expr) -> ast.expr:
    """`board` for `board[r][c]`."""
    while isinstance(node, ast.Subscript):
        node = node.value
    return node


def offset(node: ast.expr) -> tuple[ast.expr, int]:
    """`(i, -1)` for `i - 1`, and `(i, 0)` for `i`."""
    match node:
        case ast.BinOp(rest, ast.Add(), ast.Constant(int(amount))):
            return rest, amount
        case ast.BinOp(ast.Constant(int(amount)), ast.Add(), rest):
            return rest, amount
        case ast.BinOp(rest, ast.Sub(), ast.Constant(int(amount))):
            return rest, -amount
    return node, 0


class Code:
    """Text that does not parse has no nodes, so nothing is found in it."""

    def __init__(self, original: str) -> None:
        self.original = original
        self.text = tidy(original)
        self.lines = self.text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]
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

    # Finding

    def every(self, kind: type[N]) -> list[N]:
        return [node for node in self.nodes if isinstance(node, kind)]

    def own(self, function: ast.FunctionDef, kind: type[N]) -> list[N]:
        """The nodes of a function, without those of the functions nested in it."""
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
        block = self.block_of(statement)
        return block[block.index(statement) + 1 :]

    def around(self, node: ast.AST) -> Iterator[ast.AST]:
        """Its ancestors within its function, innermost first."""
        for ancestor in self.ancestors(node):
            if isinstance(ancestor, ast.FunctionDef):
                return
            yield ancestor

    def loops_around(self, node: ast.AST) -> list[Loop]:
        return [ancestor for ancestor in self.around(node) if isinstance(ancestor, Loop)]

    def within(self, node: ast.AST, outer: ast.AST) -> bool:
        return node is outer or outer in self.ancestors(node)

    def parameters(self, function: ast.FunctionDef) -> list[str]:
        return [a.arg for a in function.args.args if a.arg not in ("self", "cls")]

    def locals_of(self, function: ast.FunctionDef) -> list[str]:
        """Its parameters, then the names that it assigns to."""
        stored = [n.id for n in self.own(function, ast.Name) if isinstance(n.ctx, ast.Store)]
        return list(dict.fromkeys([*self.parameters(function), *stored]))

    def visible(self, node: ast.AST) -> list[str]:
        """The variables that a node could use, nearest first, and then the fields of `self`."""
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
        """Whatever is assigned to a variable, anywhere."""
        return self._assigned.get(name, [])

    def first_statement(self, function: ast.FunctionDef) -> ast.stmt:
        """The first that does something: not a docstring or a declaration."""
        return next((s for s in function.body if not is_inert(s)), function.body[-1])

    def fresh_name(self, wanted: str) -> str:
        names = (f"{wanted}{number}" for number in count(2))
        while re.search(rf"\b{wanted}\b", self.text):
            wanted = next(names)
        return wanted

    # Reading

    def key(self, node: ast.AST) -> str:
        """Its text in a standard layout, for telling whether two nodes say the same."""
        if node not in self._keys:
            self._keys[node] = ast.unparse(node)
        return self._keys[node]

    def span(self, node: Located) -> tuple[int, int]:
        return (
            self._index(node.lineno, node.col_offset),
            self._index(node.end_lineno or 0, node.end_col_offset or 0),
        )

    def show(self, node: Located) -> str:
        """As the learner wrote it, where that is one line."""
        start, end = self.span(node)
        return self.text[start:end] if node.lineno == node.end_lineno else self.key(node)

    def operand(self, node: ast.expr, of: type[ast.AST] | None = None) -> str:
        """Its text, in brackets if it needs them on the left of that operator, or of `[`."""
        needed = _BINDING[of] if of else _ATOM
        return self.show(node) if _binding(node) >= needed else f"({self.show(node)})"

    def shifted(self, node: ast.expr, by: int) -> str:
        """The text of `node + by`, with constants folded."""
        if isinstance(node, ast.Constant) and type(node.value) is int:
            return str(node.value + by)
        rest, amount = offset(node)
        if not (amount := amount + by):
            return self.show(rest)
        return f"{self.operand(rest, ast.Add)} {'+-'[amount < 0]} {abs(amount)}"

    def statement_lines(self, statement: ast.stmt) -> list[str]:
        """Its text with its comments, unindented, ready for `before` or `after`."""
        start, end = self.span(statement)
        if self._alone(statement):
            end = self._starts[statement.end_lineno or 0] - 1
        indent = self.indent(statement)
        return [line.removeprefix(indent) for line in self.text[start:end].split("\n")]

    def indent(self, statement: ast.stmt) -> str:
        line = self.lines[statement.lineno - 1]
        indent = line[: len(line) - len(line.lstrip())]
        return indent if self._starts_line(self.block_of(statement)[0]) else indent + self.step

    @cached_property
    def step(self) -> str:
        """One level of the learner's indentation."""
        found = re.search(r"^(?:def|class)\b.*:.*\n(?:\s*(?:#.*)?\n)*([ \t]+)", self.text, re.M)
        return found[1] if found else "    "

    # Splicing

    def replace(self, node: Located, text: str) -> Splice:
        """Adds brackets where the new expression binds less tightly than its place asks for."""
        start, end = self.span(node)
        if isinstance(node, ast.expr) and _binding_of_text(text) < self._needed(node):
            bracketed = self.text[start - 1 : start] == "(" and self.text[end : end + 1] == ")"
            text = text if bracketed else f"({text})"
        return Splice(start, end, text)

    def between(self, left: ast.expr, right: ast.expr, text: str) -> Splice:
        """Replaces the operator between two operands."""
        start, end = self.span(left)[1], self.span(right)[0]
        gap = re.sub(r"#.*", lambda comment: " " * len(comment[0]), self.text[start:end])
        found = re.search(r"[^\s()\\]+(?:\s+(?:in|not)\b)?", gap)
        assert found
        if text[0].isalpha() and not found[0][0].isalpha():
            text = f" {text} " if gap == found[0] else text
        return Splice(start + found.start(), start + found.end(), text)

    def rewrite(self, statement: ast.stmt, *lines: str) -> Splice:
        """Puts `lines` in its place. Here and below, a tab at a line's start is one more level."""
        start, end = self.span(statement)
        if self._alone(statement):
            return Splice(start, end, self._laid_out(lines, statement).strip())
        if not any(line.endswith(":") for line in lines):
            return Splice(start, end, "; ".join(lines))
        row = [s for s in self.block_of(statement) if s.lineno == statement.lineno]
        text = [line for s in row for line in (lines if s is statement else [self.show(s)])]
        start, end = self.span(row[0])[0], self.span(row[-1])[1]
        if self._starts_line(row[0]):
            return Splice(start, end, self._laid_out(text, statement).strip())
        start = len(self.text[:start].rstrip())
        return Splice(start, end, f"\n{self._laid_out(text, statement).rstrip()}")

    def before(self, statement: ast.stmt, *lines: str) -> Splice:
        if not self._alone(statement):
            return self.rewrite(statement, *lines, self.show(statement))
        start = self._starts[self._first_line(statement) - 1]
        return Splice(start, start, self._laid_out(lines, statement))

    def after(self, statement: ast.stmt, *lines: str) -> Splice:
        if not self._alone(statement):
            return self.rewrite(statement, self.show(statement), *lines)
        end = self._starts[statement.end_lineno or 0] - 1
        return Splice(end, end, f"\n{self._laid_out(lines, statement).rstrip()}")

    def remove(self, statement: ast.stmt) -> Splice:
        start, end = self.span(statement)
        if len(self.block_of(statement)) == 1:
            return Splice(start, end, "pass")
        if self._alone(statement):
            first, last = self._first_line(statement), statement.end_lineno or 0
            return Splice(self._starts[first - 1] - 1, self._starts[last] - 1, "")
        if semicolon := re.match(r" *; *(?=[^\s#])", self.text[end:]):
            return Splice(start, end + semicolon.end(), "")
        return Splice(len(self.text[:start].rstrip("; ")), end, "")

    def move(self, statement: ast.stmt, to: ast.stmt, *, after: bool) -> tuple[Splice, Splice]:
        place = self.after if after else self.before
        return self.remove(statement), place(to, *self.statement_lines(statement))

    def is_elif(self, statement: ast.stmt) -> bool:
        return self.text.startswith("elif", self.span(statement)[0])

    def _laid_out(self, lines: "tuple[str, ...] | list[str]", beside: ast.stmt) -> str:
        indent = self.indent(beside)
        return "".join(
            f"{indent}{self.step * (len(line) - len(bare))}{bare}\n" if bare else "\n"
            for line in lines
            for bare in [line.lstrip("\t")]
        )

    def _first_line(self, statement: ast.stmt) -> int:
        return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))

    def _starts_line(self, statement: ast.stmt) -> bool:
        return not self.text[self._starts[statement.lineno - 1] : self.span(statement)[0]].strip()

    def _alone(self, statement: ast.stmt) -> bool:
        rest = self.text[self.span(statement)[1] : self._starts[statement.end_lineno or 0]]
        return self._starts_line(statement) and rest.strip("; \t\n")[:1] in ("", "#")

    def _index(self, line: int, column: int) -> int:
        text = self.lines[line - 1]
        if not text.isascii():  # the tree counts bytes
            column = len(text.encode()[:column].decode())
        return self._starts[line - 1] + column

    def _needed(self, node: ast.expr) -> int:
        match parent := self.parent[node]:
            case ast.BinOp(left):
                return _binding(parent) + (node is not left)
            case ast.BoolOp() | ast.UnaryOp():
                return _binding(parent)
            case ast.Compare() | ast.IfExp():
                return _binding(parent) + 1
            case ast.Attribute(inner) | ast.Subscript(inner) | ast.Call(inner) if node is inner:
                return _ATOM
        return 0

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


def assignments(statement: ast.stmt) -> list[tuple[ast.expr, ast.expr]]:
    """Each target with its value; `a, b = x, y` and `a = b = x` are two."""
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)) if len(targets) == len(values):
            return list(zip(targets, values))
        case ast.Assign(targets, value):
            return [(target, value) for target in targets]
        case ast.AnnAssign(target, _, ast.expr() as value):
            return [(target, value)]
    return []


def is_inert(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Constant()) | ast.Nonlocal() | ast.Global() | ast.Pass():
            return True
    return isinstance(statement, ast.Import | ast.ImportFrom)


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


def _binding(node: ast.AST) -> int:
    if isinstance(node, ast.BinOp | ast.BoolOp | ast.UnaryOp):
        return _BINDING[type(node.op)]
    loose = {ast.Compare: 5, ast.IfExp: 1, ast.Lambda: 0, ast.NamedExpr: 0}
    return loose.get(type(node), _ATOM)


@lru_cache(maxsize=4096)
def _binding_of_text(text: str) -> int:
    if text.isidentifier() or not (tree := parse(text)) or not tree.body:
        return _ATOM
    node = getattr(tree.body[0], "value", tree)
    return _ATOM if getattr(node, "col_offset", 0) else _binding(node)
