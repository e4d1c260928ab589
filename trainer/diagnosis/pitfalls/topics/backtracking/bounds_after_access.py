"""Holds the rules for a cell that is read before its bounds are checked, or with one unchecked."""

import ast
from collections.abc import Iterator

from trainer.catalog.teaching import topics_of
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import swapped
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import find, names_in, position
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import insert_before, move_statement, replace_node

_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_TOO_SOON = "This line reads a cell before its row and column are known to be on the board."
_UNCHECKED = "A row or column gets past this line while off the board; -1 wraps round silently."


@evidence("bounds-after-access")
def reads_first(code: ParsedCode, failure: Failure) -> Evidence | None:
    for test in code.every(ast.BoolOp) if failure.shows("index-error") else ():
        if test.lineno == failure.crash_line and _checks_first(test) != test.values:
            seen = "An index is out of range in a condition that reads a cell before its bounds."
            return Evidence(seen, test, _TOO_SOON)
    return None


@repairs("bounds-after-access", scope=RepairScope.TOPIC)
def check_first(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for test in code.every(ast.BoolOp):
        if (parts := _checks_first(test)) != test.values:
            pairs = ((old, new) for old, new in zip(test.values, parts) if old is not new)
            yield repair(
                test, _TOO_SOON, *(replace_node(code, old, code.show(new)) for old, new in pairs)
            )
    for check in code.every(ast.If):
        if code.is_elif(check):
            continue
        block = code.block_of(check)
        for reader in block[: block.index(check)]:
            if any(_is_check(check.test, cell) for cell in _cells(reader)):
                yield repair(reader, _TOO_SOON, *move_statement(code, check, reader, after=False))
                yield repair(
                    reader, _TOO_SOON, *move_statement(code, reader, check.body[0], after=False)
                )
        outer = code.parent[check]
        if isinstance(outer, ast.If) and any(_is_check(check.test, c) for c in _cells(outer.test)):
            yield repair(outer, _TOO_SOON, *swapped(code, outer.test, check.test))


@repairs("bounds-after-access", scope=RepairScope.TOPIC)
def add_the_check(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for function in code.functions:
        cells = [cell for cell in code.own(function, ast.Subscript) if cell in _cells(cell)[:1]]
        for cell in {code.key(cell): cell for cell in reversed(cells)}.values():
            tests = [
                s.test for s in code.own(function, ast.stmt) if isinstance(s, ast.If | ast.While)
            ]
            if _lacks_a_base_case(code, failure, function, cell):
                continue
            near = [t for t in tests if _is_check(t, cell) or code.within(cell, t)]
            bounds = _bounds(code, cell)
            for inside, outside in bounds:
                for test in sorted(near, key=position)[:2]:
                    options = (
                        f"{outside} or {code.show(test)}",
                        f"{inside} and {code.operand(test, ast.And)}",
                    )
                    for new in options:
                        yield repair(test, _UNCHECKED, replace_node(code, test, new), broad=True)
            statement, (_, off_the_board) = code.statement_of(cell), bounds[-1]
            leaves = ["continue"] if code.loops_around(cell) else early_returns(code, function)[:2]
            for leave in leaves if not code.is_elif(statement) else ():
                guard = insert_before(code, statement, f"if {off_the_board}:", f"\t{leave}")
                yield repair(statement, _TOO_SOON, guard, broad=True)


def _lacks_a_base_case(
    code: ParsedCode, failure: Failure, function: ast.FunctionDef, cell: ast.Subscript
) -> bool:
    """Says whether a recursion is given a cell and tests no bound, which is `missing-base-case`."""
    assert isinstance(cell.value, ast.Subscript)
    coordinates = {code.key(cell.slice), code.key(cell.value.slice)}
    orders = (t for t in code.every(ast.Compare) if isinstance(t.ops[0], _ORDERS))
    return (
        "backtracking" in topics_of(failure.problem)
        and any(r.function is function and coordinates <= {*r.parameters} for r in recursions(code))
        and not any(_is_check(test, cell) for test in orders)
    )


def _cells(node: ast.AST) -> list[ast.Subscript]:
    """Returns the reads such as `board[r][c]`."""
    reads = (read for read in find(node, ast.Subscript) if isinstance(read.value, ast.Subscript))
    return [
        read for read in reads if names_in(read.slice) and not isinstance(read.slice, ast.Slice)
    ]


def _is_check(test: ast.expr, cell: ast.Subscript) -> bool:
    """Says whether the test compares the cell's row or column, or hands both to a helper."""
    assert isinstance(cell.value, ast.Subscript)
    coordinates = names_in(cell.slice) | names_in(cell.value.slice)
    for part in ast.walk(test):
        if isinstance(part, ast.Compare) and not _cells(part):
            sides = (
                side for side in (part.left, *part.comparators) if not isinstance(side, ast.Tuple)
            )
            if any(names_in(side) & coordinates for side in sides):
                return True
        elif isinstance(part, ast.Call) and not _cells(part) and coordinates <= names_in(part):
            return True
    return False


def _checks_first(test: ast.BoolOp) -> list[ast.expr]:
    cells = _cells(test)

    def is_bound(part: ast.expr) -> bool:
        return not _cells(part) and any(_is_check(part, cell) for cell in cells)

    late = any(
        _cells(a) and is_bound(b) for i, a in enumerate(test.values) for b in test.values[i:]
    )
    return sorted(test.values, key=lambda part: not is_bound(part)) if late else test.values


def _bounds(code: ParsedCode, cell: ast.Subscript) -> list[tuple[str, str]]:
    """Returns tests for being on the board and off it: single edges first, and last all four."""
    assert isinstance(cell.value, ast.Subscript)
    board, row, column = map(code.show, (cell.value.value, cell.value.slice, cell.slice))
    low = [(f"{index} >= 0", f"{index} < 0") for index in (row, column)]
    sizes = ((row, f"len({board})"), (column, f"len({board}[0])"))
    high = [(f"{index} < {size}", f"{index} >= {size}") for index, size in sizes]
    groups = [*([edge] for edge in (*low, *high)), low, high, low + high]
    return [
        (" and ".join(e[0] for e in group), " or ".join(e[1] for e in group)) for group in groups
    ]
