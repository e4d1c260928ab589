"""Makes the splices that replace, insert, remove or move parts of parsed code.

New statements are given as unindented lines. A tab at a line's start is one more level of indent.
"""

import ast
import re
from collections.abc import Iterator, Sequence

from trainer.splices import Splice
from trainer.syntax.nodes import Located
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.precedence import ATOM, precedence, precedence_of_text
from trainer.syntax.recursion import Recursion

_OPPOSITES: dict[type[ast.cmpop], str] = {
    ast.Lt: ">=",
    ast.LtE: ">",
    ast.Gt: "<=",
    ast.GtE: "<",
    ast.Eq: "!=",
    ast.NotEq: "==",
    ast.Is: "is not",
    ast.IsNot: "is",
    ast.In: "not in",
    ast.NotIn: "in",
}


def replace_node(code: ParsedCode, node: Located, text: str) -> Splice:
    """Replaces a node, and brackets a new expression that binds too loosely for its place."""
    start, end = code.span(node)
    if isinstance(node, ast.expr) and precedence_of_text(text) < _needed_precedence(code, node):
        bracketed = code.text[start - 1 : start] == "(" and code.text[end : end + 1] == ")"
        text = text if bracketed else f"({text})"
    return Splice(start, end, text)


def replace_operator(code: ParsedCode, left: ast.expr, right: ast.expr, text: str) -> Splice:
    """Replaces the operator between two operands."""
    start, end = code.span(left)[1], code.span(right)[0]
    gap = re.sub(r"#.*", lambda comment: " " * len(comment[0]), code.text[start:end])
    found = re.search(r"[^\s()\\]+(?:\s+(?:in|not)\b)?", gap)
    assert found
    if text[0].isalpha() and not found[0][0].isalpha():
        text = f" {text} " if gap == found[0] else text
    return Splice(start + found.start(), start + found.end(), text)


def replace_statement(code: ParsedCode, statement: ast.stmt, *lines: str) -> Splice:
    """Puts `lines` in a statement's place, also where it shares its line with others."""
    start, end = code.span(statement)
    if code.is_alone(statement):
        return Splice(start, end, _indented(code, lines, statement).strip())
    if not any(line.endswith(":") for line in lines):
        return Splice(start, end, "; ".join(lines))
    row = [s for s in code.block_of(statement) if s.lineno == statement.lineno]
    text = [line for s in row for line in (lines if s is statement else [code.show(s)])]
    start, end = code.span(row[0])[0], code.span(row[-1])[1]
    if code.starts_line(row[0]):
        return Splice(start, end, _indented(code, text, statement).strip())
    start = len(code.text[:start].rstrip())
    return Splice(start, end, f"\n{_indented(code, text, statement).rstrip()}")


def insert_before(code: ParsedCode, statement: ast.stmt, *lines: str) -> Splice:
    if not code.is_alone(statement):
        return replace_statement(code, statement, *lines, code.show(statement))
    start = code.line_starts[_first_line(statement) - 1]
    return Splice(start, start, _indented(code, lines, statement))


def insert_after(code: ParsedCode, statement: ast.stmt, *lines: str) -> Splice:
    if not code.is_alone(statement):
        return replace_statement(code, statement, code.show(statement), *lines)
    end = code.line_starts[statement.end_lineno or 0] - 1
    return Splice(end, end, f"\n{_indented(code, lines, statement).rstrip()}")


def remove_statement(code: ParsedCode, statement: ast.stmt) -> Splice:
    start, end = code.span(statement)
    if len(code.block_of(statement)) == 1:
        return Splice(start, end, "pass")
    if code.is_alone(statement):
        first, last = _first_line(statement), statement.end_lineno or 0
        return Splice(code.line_starts[first - 1] - 1, code.line_starts[last] - 1, "")
    if semicolon := re.match(r" *; *(?=[^\s#])", code.text[end:]):
        return Splice(start, end + semicolon.end(), "")
    return Splice(len(code.text[:start].rstrip("; ")), end, "")


def move_statement(
    code: ParsedCode, statement: ast.stmt, to: ast.stmt, *, after: bool
) -> tuple[Splice, Splice]:
    place = insert_after if after else insert_before
    return remove_statement(code, statement), place(code, to, *code.statement_lines(statement))


def negated(code: ParsedCode, test: ast.expr) -> str:
    """Returns the text of a test's opposite."""
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return code.show(inner)
        case ast.Compare(left, [operator], [right]):
            sides = (code.operand(side, ast.BitOr) for side in (left, right))
            return f" {_OPPOSITES[type(operator)]} ".join(sides)
    return f"not {code.operand(test, ast.Not)}"


def _indented(code: ParsedCode, lines: Sequence[str], beside: ast.stmt) -> str:
    indent = code.indent(beside)
    return "".join(
        f"{indent}{code.indent_step * (len(line) - len(bare))}{bare}\n" if bare else "\n"
        for line in lines
        for bare in [line.lstrip("\t")]
    )


def _first_line(statement: ast.stmt) -> int:
    return min(node.lineno for node in (statement, *getattr(statement, "decorator_list", ())))


def _needed_precedence(code: ParsedCode, node: ast.expr) -> int:
    match parent := code.parent[node]:
        case ast.BinOp(left):
            return precedence(parent) + (node is not left)
        case ast.BoolOp() | ast.UnaryOp():
            return precedence(parent)
        case ast.Compare() | ast.IfExp():
            return precedence(parent) + 1
        case ast.Attribute(inner) | ast.Subscript(inner) | ast.Call(inner) if node is inner:
            return ATOM
    return 0


def add_parameter(
    code: ParsedCode, recursion: Recursion, name: str, default: str, passed: str
) -> Iterator[Splice]:
    """Adds a last parameter, and has each recursive call pass `passed` for it."""
    declared, added = recursion.function.args, f"{name}={default}"
    parts = [p for p in ast.iter_child_nodes(declared) if isinstance(p, ast.arg | ast.expr)]
    ends = [code.span(part)[1] for part in parts]
    if declared.kwarg:  # nothing may follow it
        place = code.text.rindex("**", 0, code.span(declared.kwarg)[0])
        yield Splice(place, place, f"{added}, ")
    elif ends:
        yield Splice(max(ends), max(ends), f", {added}")
    else:
        place = code.text.index("(", code.span(recursion.function)[0]) + 1
        yield Splice(place, place, added)
    for call in recursion.calls:
        ends = [code.span(given)[1] for given in (*call.args, *(k.value for k in call.keywords))]
        closing = code.span(call)[1] - 1
        comma = "" if not ends else " " if "," in code.text[max(ends) : closing] else ", "
        yield Splice(closing, closing, f"{comma}{name}={passed}")
