"""Holds the rules for a table of rows: how it is made, bordered, indexed and filled."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    LocatedSplice,
    repair_each_then_all,
    reverse_loop,
)
from trainer.diagnosis.pitfalls.common.variables import assigned_targets
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import base, callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node

_ALIASED = "This repeats a reference to one object, so every row is the same row."
_BLANK = "The first row or column holds real answers, and this leaves them as they were made."


@evidence("aliased-rows")
def repeats_a_row(code: ParsedCode, failure: Failure) -> Evidence | None:
    for made, _ in _repeated_rows(code) if not failure.shows("too-slow") else ():
        return Evidence("A table is made by repeating one row, without copying it.", made, _ALIASED)
    return None


@repairs("aliased-rows", scope=RepairScope.ALL)
def make_each_row(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    return repair_each_then_all(_ALIASED, _repeated_rows(code))


def _repeated_rows(code: ParsedCode) -> list[LocatedSplice]:
    found: list[LocatedSplice] = []
    for node in code.every(ast.expr):
        match node:
            case ast.BinOp(ast.List([row]), ast.Mult(), times) | ast.BinOp(
                times, ast.Mult(), ast.List([row])
            ) if _is_mutable(row):
                rows = f"[{code.show(row)} for _ in range({code.show(times)})]"
                found.append((node, replace_node(code, node, rows)))
            case ast.Call(ast.Attribute(_, "fromkeys"), [keys, row]) if _is_mutable(row):
                rows = f"{{key: {code.show(row)} for key in {code.show(keys)}}}"
                found.append((node, replace_node(code, node, rows)))
    return found


def _is_mutable(value: ast.expr) -> bool:
    if isinstance(value, ast.BinOp):
        return _is_mutable(value.left) or _is_mutable(value.right)
    made = callee(value) in ("list", "set", "dict", "deque")
    return made or isinstance(value, ast.List | ast.ListComp | ast.Dict | ast.Set)


@repairs("fill-order", scope=RepairScope.TOPIC)
def fill_the_other_way(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "In this order, a cell is worked out before one that it depends on."
    for cell in _recurrences(code):
        loops = [loop for loop in code.loops_around(cell) if isinstance(loop, ast.For)]
        loops = [loop for loop in loops if names_in(loop.target) & names_in(cell)]
        yield from repair_each_then_all(hint, [(loop, reverse_loop(code, loop)) for loop in loops])
        for loop in (loop for loop in loops if isinstance(loop.iter, ast.Name)):
            yield repair(
                loop, hint, replace_node(code, loop.iter, f"sorted({code.show(loop.iter)})")
            )


@repairs("length-as-index", scope=RepairScope.TOPIC)
def read_the_last_of_the_prefix(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The table counts a prefix by its length, and this line uses that length as an index."
    cells = [cell for cell in assigned_targets(code, code.tree) if isinstance(cell, ast.Subscript)]
    lengths = {code.key(part.slice) for cell in cells for part in find(cell, ast.Subscript)}
    reads: list[LocatedSplice] = [
        (read, replace_node(code, read.slice, code.shifted(read.slice, -1)))
        for read in code.every(ast.Subscript)
        if code.key(read.value) in failure.inputs(code) and isinstance(read.slice, ast.Name)
        if read.slice.id in lengths
    ]
    return repair_each_then_all(hint, reads)


@evidence("unfilled-border")
def writes_no_border(code: ParsedCode, failure: Failure) -> Evidence | None:
    for cell in _recurrences(code)[:1] if failure.shows("false-negative", "too-low") else ():
        table = code.key(base(cell))
        borders = [
            other
            for other in assigned_targets(code, code.tree)
            if code.key(base(other)) == table
            and "[0]" in code.key(other)
            and code.loops_around(other)
        ]
        if len(_from_one(code, cell)) == 2 and not borders and _blanks(code, table):
            seen = "The loops start at 1, and nothing fills the first row or the first column."
            return Evidence(seen, code.loops_around(cell)[-1], _BLANK)
    return None


def _recurrences(code: ParsedCode) -> list[ast.Subscript]:
    """Returns, for each loop, the cell of a table of rows that it works out from other cells."""
    found: dict[ast.stmt, ast.Subscript] = {}
    for cell in assigned_targets(code, code.tree):
        loops = code.loops_around(cell)
        if loops and isinstance(cell, ast.Subscript) and isinstance(cell.value, ast.Subscript):
            others = {
                code.key(read)
                for read in find(loops[-1], ast.Subscript)
                if isinstance(read.value, ast.Subscript)
                and code.key(base(read)) == code.key(base(cell))
            }
            if len(others) > 1 and "[0]" not in code.key(cell):
                found.setdefault(loops[0], cell)
    return list(found.values())


def _from_one(code: ParsedCode, cell: ast.Subscript) -> list[ast.expr]:
    """Returns the starts of the ranges around a cell that begin at 1."""
    ranges = [getattr(loop, "iter", loop) for loop in reversed(code.loops_around(cell))]
    starts = [r.args[0] for r in ranges if isinstance(r, ast.Call) and len(r.args) == 2]
    return [start for start in starts if code.key(start) == "1"]


def _blanks(code: ParsedCode, table: str) -> list[ast.expr]:
    """Returns the zeros that a table is first filled with."""
    parts = [part for made in code.values_of(table) for part in find(made, ast.expr)]
    fills = [part.elt for part in parts if isinstance(part, ast.ListComp)]
    fills += [item for part in parts if isinstance(part, ast.List) for item in part.elts]
    return [fill for fill in fills if code.key(fill) in ("0", "False")]


@labels("unfilled-border", EditKind.MISSING, EditKind.STEP, hint=_BLANK)
def fills_the_border(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    return bool(re.search(r"(?s)^for .*(\]\[0\]|\[0\]\[\w+\]) = ", edit.new))
