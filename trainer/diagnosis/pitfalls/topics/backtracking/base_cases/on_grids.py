"""Guesses the states in which a walk over a grid should stop: a dead end, or the goal."""

import ast
from collections.abc import Iterator
from itertools import combinations, pairwise

from trainer.syntax.nodes import assignments, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, assigned_locally, grid_coordinates


def dead_ends(code: ParsedCode, recursion: Recursion) -> Iterator[str]:
    """Yields tests for being off the grid, on a visited cell or on a wrong one, and mixtures."""
    for row, column in grid_coordinates(code, recursion):
        for grid in _grids(code, recursion)[:2]:
            outside = f"not (0 <= {row} < len({grid}) and 0 <= {column} < len({grid}[0]))"
            reasons = [
                *_visited_tests(code, recursion),
                *_wrong_cell_tests(code, recursion, grid, row, column),
            ]
            for count in (0, 1, 2):
                for some in combinations(dict.fromkeys(reasons), count):
                    yield " or ".join((outside, *some))
                    yield from [" or ".join(some)] * bool(some)


def goals(code: ParsedCode, recursion: Recursion) -> Iterator[str]:
    """Yields tests for being on a cell that is named by its value, or by its coordinates."""
    for row, column in grid_coordinates(code, recursion):
        for grid in _grids(code, recursion)[:1]:
            unread = [name for name in _fixed(code, recursion) if name != grid]
            unread = [name for name in unread if name not in names_in(recursion.function)]
            yield from (f"({row}, {column}) == tuple({name})" for name in unread[:4])
            yield from (f"({row}, {column}) == ({a}, {b})" for a, b in pairwise(unread[:7]))
            yield f"{grid}[{row}][{column}] == 2"


def _fixed(code: ParsedCode, recursion: Recursion) -> list[str]:
    own = assigned_locally(code, recursion.function)
    moving = filter(recursion.changes, recursion.parameters)
    unsteady = {*own, *moving}
    return [name for name in code.visible(recursion.function) if name not in unsteady]


def _grids(code: ParsedCode, recursion: Recursion) -> list[str]:
    rows = {code.key(read.value) for read in code.every(ast.Subscript) if _is_row(code, read)}
    return [name for name in _fixed(code, recursion) if name in rows]


def _is_row(code: ParsedCode, read: ast.Subscript) -> bool:
    return isinstance(code.parent[read], ast.Subscript) or code.key(read.slice) == "0"


def _visited_tests(code: ParsedCode, recursion: Recursion) -> Iterator[str]:
    """Yields tests for the marks that the function leaves."""
    for statement in code.own(recursion.function, ast.stmt):
        if statement.lineno >= recursion.calls[0].lineno:
            return
        match statement:
            case ast.Expr(ast.Call(ast.Attribute(owner, "add" | "append"), [ast.Tuple() as cell])):
                yield f"{code.key(cell)} in {code.show(owner)}"
        for target, value in assignments(statement):
            if isinstance(target, ast.Subscript) and not names_in(value):
                yield f"{code.show(target)} == {code.show(value)}"


def _wrong_cell_tests(
    code: ParsedCode, recursion: Recursion, grid: str, row: str, column: str
) -> Iterator[str]:
    """Yields tests for a wall, the wrong letter, or a letter with which no word goes on."""
    cell, function = f"{grid}[{row}][{column}]", recursion.function
    letters = {
        cell,
        *(n for n in code.locals_of(function) if cell in map(code.key, code.values_of(n))),
    }
    tables = (r.value for r in find(function, ast.Subscript) if code.key(r.slice) in letters)
    if branches := [f"{cell} not in {code.show(table)}" for table in tables]:
        yield from branches
        return
    yield f"{cell} == -1"
    texts = [n for n in _fixed(code, recursion) if n not in _grids(code, recursion)]
    texts = [n for n in texts if any(n in code.parameters(f) for f in code.functions)]
    for name in filter(recursion.changes, recursion.parameters):
        passed = set(map(code.key, recursion.arguments(name)))
        if f"{name}[1:]" in passed:
            yield f"{cell} != {name}[0]"
        elif name not in (row, column) and f"{name} + 1" in passed:
            yield from (f"{cell} != {text}[{name}]" for text in texts[:2])
