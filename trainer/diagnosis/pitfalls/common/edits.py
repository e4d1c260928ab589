"""Makes the small edits that cure more than one pitfall."""

import ast
from collections.abc import Iterator, Sequence
from typing import TypeVar

from trainer.diagnosis.pitfalls.common.variables import Assignment, reads_of
from trainer.splices import Splice, apply_splices
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import assignments, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_before, move_statement, replace_node, replace_operator

T = TypeVar("T")
LocatedSplice = tuple[ast.stmt | ast.expr, Splice]

SIGNS = {ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
OTHER_STRICTNESS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<="}


def each_then_all(items: Sequence[T]) -> Iterator[Sequence[T]]:
    yield from ([item] for item in items)
    if len(items) > 1:
        yield items


def repair_each_then_all(hint: str, changes: Sequence[LocatedSplice]) -> Iterator[Edit]:
    """Yields each change alone, then all together: a mistake is often made in every place."""
    for group in each_then_all(changes):
        yield repair(group[0][0], hint, *(splice for _, splice in group))


def sign_of(test: ast.AST) -> str:
    """Returns the operator of a plain `<`, `<=`, `>` or `>=`, or else an empty string."""
    if isinstance(test, ast.Compare) and len(test.ops) == 1:
        return SIGNS.get(type(test.ops[0]), "")
    return ""


def with_sign(code: ParsedCode, test: ast.Compare, table: dict[str, str]) -> Splice:
    return replace_operator(code, test.left, test.comparators[0], table[sign_of(test)])


def forwards(code: ParsedCode, values: ast.expr) -> str:
    """Returns a sequence that runs backwards the other way round, or else an empty text."""
    match values:
        case ast.Call(ast.Name("reversed"), [inner]):
            return code.show(inner)
        case ast.Call(ast.Name("range"), [first, last, by]) if code.key(by) == "-1":
            return f"range({code.shifted(last, 1)}, {code.shifted(first, 1)})"
    return ""


def reverse_loop(code: ParsedCode, loop: ast.For) -> Splice:
    around = "list({})" if callee(loop.iter) in ("enumerate", "zip") else "{}"
    text = forwards(code, loop.iter) or f"reversed({around.format(code.show(loop.iter))})"
    return replace_node(code, loop.iter, text)


def swapped(code: ParsedCode, one: ast.expr, other: ast.expr) -> tuple[Splice, Splice]:
    return replace_node(code, one, code.show(other)), replace_node(code, other, code.show(one))


def text_with(code: ParsedCode, node: ast.stmt | ast.expr, *splices: Splice) -> str:
    """Returns the text of a node after splices within it."""
    start, end = code.span(node)
    moved = (Splice(s.start - start, s.end - start, s.text) for s in splices)
    return apply_splices(code.text[start:end], moved) or code.show(node)


def renamed(code: ParsedCode, node: ast.stmt | ast.expr, new: dict[str, str]) -> str:
    """Returns a node's text with some of its expressions, given by key, replaced."""
    found = [part for part in find(node, ast.expr) if code.key(part) in new]
    outermost = [part for part in found if not any(a in found for a in code.ancestors(part))]
    return text_with(
        code, node, *(replace_node(code, part, new[code.key(part)]) for part in outermost)
    )


def saving_the_old_value(code: ParsedCode, assignment: Assignment, hint: str) -> Iterator[Edit]:
    """Saves a value before it is overwritten, for a later statement of the block that reads it."""
    statement, target, _ = assignment
    key, saved = code.key(target), code.fresh_name("saved")
    readers = [later for later in code.following(statement) if reads_of(code, later, key)]
    for reader in readers:
        if [code.key(value) for _, value in assignments(reader)] == [key]:
            yield repair(statement, hint, *move_statement(code, reader, statement, after=False))
    for group in each_then_all(readers):
        reads = (replace_node(code, read, saved) for r in group for read in reads_of(code, r, key))
        save = insert_before(code, statement, f"{saved} = {code.show(target)}")
        yield repair(statement, hint, save, *reads)
