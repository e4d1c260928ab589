"""Holds the rules for binary search: where its bounds start, how they move, and when they meet."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    OTHER_STRICTNESS,
    repair_each_then_all,
    sign_of,
    with_sign,
)
from trainer.diagnosis.pitfalls.common.variables import Assignment, all_assignments, calls
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import Loop, callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node


@dataclass(frozen=True)
class BinarySearch:
    """A BinarySearch is a loop or a recursion that halves a range.

    In `starts` and `moves`, each value comes with 1 for the low bound, or -1 for the high one.
    """

    middle: Assignment
    low: str
    high: str
    test: ast.Compare
    includes_both: bool
    """It goes on while the bounds are equal."""
    starts: list[tuple[ast.expr, int]]
    moves: list[tuple[ast.expr, int]]
    settles_inside: bool
    """A middle that is the answer is returned or recorded on the spot."""


@repairs("last-candidate-skipped", scope=RepairScope.TOPIC)
def read_the_last_one(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The search stops here while one candidate is still unread."
    for search in _binary_searches(code):
        if not search.includes_both and all(offset(move)[1] for move, _ in search.moves):
            splice = with_sign(code, search.test, OTHER_STRICTNESS)
            yield repair(search.test, hint, splice, broad=not search.settles_inside)


@repairs("range-stops-shrinking", scope=RepairScope.TOPIC)
def always_shrink(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "With one or two candidates left, this line leaves the range as it was."
    for search in _binary_searches(code) if failure.does_not_finish else ():
        stuck = [(move, side) for move, side in search.moves if not offset(move)[1]]
        if stuck and search.includes_both and not search.settles_inside:
            hint_here = "The search goes on with one candidate left, and the range cannot shrink."
            yield repair(search.test, hint_here, with_sign(code, search.test, OTHER_STRICTNESS))
        past = [(move, replace_node(code, move, code.shifted(move, side))) for move, side in stuck]
        yield from repair_each_then_all(hint, past)
        if any(side == 1 for _, side in stuck):
            middle = search.middle.value
            upper = replace_node(code, middle, f"({search.low} + {search.high} + 1) // 2")
            yield repair(middle, "This middle rounds down, onto the bound that stays on it.", upper)


@repairs("wrong-starting-bounds", scope=RepairScope.TOPIC)
def start_elsewhere(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This first range leaves out a possible answer, or holds a value that cannot be tested."
    for search in _binary_searches(code):
        for by in (-1, 1):
            shifts = [(s, replace_node(code, s, code.shifted(s, by))) for s, _ in search.starts]
            yield from repair_each_then_all(hint, shifts)
        for start, side in search.starts:
            widest = ["0", "1"] if side == 1 else [f"max({n})" for n in failure.inputs(code)]
            yield from (repair(start, hint, replace_node(code, start, new)) for new in widest)


def _binary_searches(code: ParsedCode) -> Iterator[BinarySearch]:
    for middle in all_assignments(code):
        function = code.function_of(middle.statement)
        ends = names_in(middle.value) - {"int", "math", "floor"}
        halves = any(code.key(n).endswith(("/ 2", ">> 1")) for n in find(middle.value, ast.BinOp))
        if not function or not halves or len(ends) != 2:
            continue
        loops = code.loops_around(middle.statement)
        scope = loops[0] if loops else function
        tests = (t for t in find(scope, ast.Compare) if sign_of(t) and names_in(t) == ends)
        test = next(tests, None)
        if not test or len(names_in(test.left)) != 1:
            continue
        (first,), sign = names_in(test.left), sign_of(test)
        (second,) = ends - {first}
        statement = code.statement_of(test)
        stops = isinstance(statement, ast.If) and not code.within(middle.statement, statement)
        low, high = (first, second) if ("<" in sign) != stops else (second, first)
        values = list(_values(code, function, {low: 1, high: -1}))
        name = code.key(middle.target)
        moves = [(v, side) for v, side in values if code.within(v, scope) and name in names_in(v)]
        starts = [(v, side) for v, side in values if not code.within(v, scope)]
        if moves:
            settles = _settles(code, scope, middle, {low, high})
            yield BinarySearch(
                middle, low, high, test, ("=" in sign) != stops, starts, moves, settles
            )


def _values(
    code: ParsedCode, function: ast.FunctionDef, sides: dict[str, int]
) -> Iterator[tuple[ast.expr, int]]:
    """Yields every value that is assigned to a bound, or passed for it."""
    given = [
        (code.key(assignment.target), assignment.value)
        for assignment in all_assignments(code, function)
    ]
    for call in calls(code.tree, function.name):
        given += zip(code.parameters(function), call.args)
    return ((value, sides[name]) for name, value in given if name in sides)


def _settles(
    code: ParsedCode, scope: Loop | ast.FunctionDef, middle: Assignment, bounds: set[str]
) -> bool:
    name = code.key(middle.target)
    later = [s for after in code.following(middle.statement) for s in find(after, ast.stmt)]
    returns = any(
        isinstance(s, ast.Break)
        or (isinstance(s, ast.Return) and not (s.value and calls(s, getattr(scope, "name", ""))))
        for s in later
    )
    recorded = {
        code.key(assignment.target)
        for assignment in all_assignments(code, scope)
        if assignment.statement in later and name in names_in(assignment.value)
        if callee(assignment.value) in ("min", "max") or assignment.statement not in scope.body
    }
    outside = (s for s in code.every(ast.Return) if not code.within(s, scope))
    return returns or any(names_in(statement) & (recorded - bounds) for statement in outside)
