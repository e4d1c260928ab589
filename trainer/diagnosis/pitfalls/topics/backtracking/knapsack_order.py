"""Holds the rules for the loops that fill a table of totals, when nested or directed wrongly."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import forwards
from trainer.diagnosis.pitfalls.rules import repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_before, replace_node

_DIRECTION = "This loop's direction decides whether an item can be used again, and it is wrong."
_NESTING = "Which of these two loops is outermost decides whether order counts, and it is wrong."


@repairs("knapsack-order")
def turn_or_swap_the_loops(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for inner in code.every(ast.For):
        outer, table = code.parent[inner], _table(code, inner)
        if not table or not (around := code.loops_around(inner)):
            continue
        if backwards := _reversed(code, inner.iter):
            yield repair(inner, _DIRECTION, replace_node(code, inner.iter, backwards))
        if isinstance(outer, ast.For) and outer is around[0] and outer.body == [inner]:
            for splices in _swaps(code, outer, inner, table):
                yield repair(outer, _NESTING, *splices)


def _table(code: ParsedCode, loop: ast.For) -> str:
    """Returns the table whose cells the loop works out from others of its cells."""
    for statement in find(loop, ast.stmt):
        cell = getattr(statement, "target", None) or getattr(statement, "targets", [None])[0]
        if isinstance(cell, ast.Subscript):
            reads = (
                r for r in find(loop, ast.Subscript) if code.key(r.value) == code.key(cell.value)
            )
            gets = (
                c for c in find(loop, ast.Call) if code.key(c.func) == f"{code.key(cell.value)}.get"
            )
            places = (*(read.slice for read in reads), *(get.args[0] for get in gets))
            if any(code.key(place) != code.key(cell.slice) for place in places):
                return code.show(cell.value)
    return ""


def _reversed(code: ParsedCode, values: ast.expr) -> str:
    match values:
        case ast.Call(ast.Name("range"), [first, last]):
            return f"range({code.shifted(last, -1)}, {code.shifted(first, -1)}, -1)"
        case ast.Call(ast.Name("range"), [last]):
            return f"range({code.shifted(last, -1)}, -1, -1)"
    return forwards(code, values)


def _swaps(code: ParsedCode, outer: ast.For, inner: ast.For, table: str) -> Iterator[list[Splice]]:
    def headers(totals: str) -> list[Splice]:
        return [
            replace_node(code, outer.target, code.show(inner.target)),
            replace_node(code, outer.iter, totals),
            replace_node(code, inner.target, code.show(outer.target)),
            replace_node(code, inner.iter, code.show(outer.iter)),
        ]

    if not names_in(inner.iter) & names_in(outer.target):
        yield headers(code.show(inner.iter))
        for backwards in filter(None, [_reversed(code, outer.iter)]):
            yield [*headers(code.show(inner.iter))[:3], replace_node(code, inner.iter, backwards)]
    elif callee(inner.iter) == "range":  # its bound becomes a test inside
        total = code.show(inner.target)
        for cell in find(inner, ast.Subscript):
            if isinstance(cell.slice, ast.BinOp) and not offset(cell.slice)[1]:
                back = isinstance(cell.slice.op, ast.Sub)
                test = f"{code.show(cell.slice.right)} > {total}"
                test = test if back else f"{code.show(cell.slice)} >= len({table})"
                guard = insert_before(code, inner.body[0], f"if {test}:", "\tcontinue")
                yield [*headers(f"range(len({table}))"), guard]
