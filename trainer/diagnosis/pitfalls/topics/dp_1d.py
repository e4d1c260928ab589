"""Holds the rules for a recurrence along one line: its base, its order, and where its answer is."""

import ast
from collections.abc import Iterator
from itertools import groupby

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import saving_the_old_value, swapped, text_with
from trainer.diagnosis.pitfalls.common.variables import (
    Assignment,
    all_assignments,
    assigned_targets,
    is_number,
    reads_of,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.splices import Splice
from trainer.syntax.base_cases import is_base_case
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import assignments, base, callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import (
    insert_after,
    remove_statement,
    replace_node,
    replace_statement,
)

_OVERWRITES = "This line overwrites a value that a later one still needs as it was."
_BASE = "Everything is built on the value for the empty case, and here it is wrong or missing."
_OTHER_BASES = {"0": ("1",), "1": ("0",), "False": ("True",)}


@repairs("overwritten-state", scope=RepairScope.TOPIC)
def update_together(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for loop in code.loops:
        for is_run, group in groupby(loop.body, key=lambda s: len(assignments(s)) == 1):
            run = list(group)
            for row in (run, run[:-1], run[1:]) if is_run else ():
                pairs = [assignments(statement)[0] for statement in row]
                if len(row) > 1 and any(reads_of(code, s, code.key(pairs[0][0])) for s in row[1:]):
                    line = " = ".join(", ".join(map(code.show, side)) for side in zip(*pairs))
                    rest = (remove_statement(code, s) for s in row[1:])
                    yield repair(row[0], _OVERWRITES, replace_statement(code, row[0], line), *rest)
    updates = [Assignment(s, s.target, s.value) for s in code.every(ast.AugAssign)]
    for assignment in (*all_assignments(code), *updates):
        if code.loops_around(assignment.statement) and not is_number(assignment.value):
            yield from saving_the_old_value(code, assignment, _OVERWRITES)


@repairs("wrong-base-value")
def other_base_value(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for value in _base_values(code):
        for other in _OTHER_BASES.get(code.key(value), ()):
            yield repair(value, _BASE, replace_node(code, value, other))
    for statement, table, _ in _tables(code):
        for first in (
            f"{code.key(table)}[0]",
            f"{code.key(table)}[0][0]",
            f"{code.key(table)}[-1]",
        ):
            for seed in ("True", "0") if "False" in code.key(statement) else ("1", "0"):
                if not code.values_of(first):
                    yield repair(
                        statement, _BASE, insert_after(code, statement, f"{first} = {seed}")
                    )
    for statement, state, value in all_assignments(code):
        updates = [v for v in code.values_of(code.key(state)) if code.loops_around(v)]
        if code.key(value) == "0" and updates and not code.loops_around(statement):
            yield repair(statement, _BASE, replace_node(code, value, "1"), broad=True)
            if any(callee(update) == "max" for update in updates):
                for worst in ('float("-inf")', *(f"-{name}[0]" for name in failure.inputs(code))):
                    yield repair(statement, _BASE, replace_node(code, value, worst))


def _base_values(code: ParsedCode) -> Iterator[ast.expr]:
    for recursion in recursions(code):
        for test in (s for s in recursion.function.body if is_base_case(recursion, s)):
            yield from (s.value for s in find(test, ast.Return) if s.value)
    for _, _, value in _tables(code):
        if not isinstance(value, ast.ListComp):
            yield from (item for row in find(value, ast.List) for item in row.elts)
        elif isinstance(value.elt, ast.Constant):
            yield value.elt
    for statement, cell, value in all_assignments(code):
        if isinstance(cell, ast.Subscript) and not code.loops_around(statement):
            yield value


def _tables(code: ParsedCode) -> list[Assignment]:
    """Returns the assignments that make a list whose cells a loop then works out."""
    cells = (cell for cell in assigned_targets(code, code.tree) if isinstance(cell, ast.Subscript))
    filled = {code.key(base(cell)) for cell in cells if code.loops_around(cell)}
    return [
        assignment
        for assignment in all_assignments(code)
        if code.key(assignment.target) in filled
        and isinstance(assignment.value, ast.BinOp | ast.ListComp)
    ]


@repairs("odd-centres-only", scope=RepairScope.TOPIC)
def try_even_centres_too(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Only letters are tried as centres here, and never the gap between two."
    for right, splice in _centres(code):
        statement = code.statement_of(right)
        if isinstance(code.parent[statement], ast.For):
            body = code.block_of(statement)
            texts = {s: code.statement_lines(s) for s in body}
            texts[statement] = text_with(code, statement, splice).split("\n")
            again = [line for lines in texts.values() for line in lines]
            yield repair(statement, hint, insert_after(code, body[-1], *again))
        if isinstance(call := code.parent[right], ast.Call):
            both = code.show(call), text_with(code, call, splice)
            for form in ("{} + {}", "max({}, {}, key=len)", "max({}, {})"):
                yield repair(call, hint, replace_node(code, call, form.format(*both)))


def _centres(code: ParsedCode) -> Iterator[tuple[ast.expr, Splice]]:
    """Where two ends start on one letter, yields the right end and the splice that moves it on."""
    for node in code.nodes:
        match node:
            case ast.Call(_, [*_, ast.Name(left), ast.Name(right) as end]) | ast.Tuple(
                [ast.Name(left), ast.Name(right) as end]
            ) if left == right:
                yield end, replace_node(code, end, f"{right} + 1")
            case ast.Assign([ast.Name()], ast.Name(centre) as end):
                block = code.block_of(node)
                earlier = [value for s in block[: block.index(node)] for _, value in assignments(s)]
                if centre in map(code.key, earlier[-1:]):
                    yield end, replace_node(code, end, f"{centre} + 1")
            case ast.Assign([ast.Name(left), ast.Name(right)], ast.Name(centre) as end):
                yield end, Splice(*code.span(node), f"{left}, {right} = {centre}, {centre} + 1")


@repairs("overwritten-state", scope=RepairScope.ALL)
def assign_in_the_other_order(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The first place is assigned before the second one's index is worked out from it."
    for statement in code.every(ast.Assign):
        match statement.targets, statement.value:
            case [ast.Tuple([first, ast.Subscript() as second])], ast.Tuple([a, b]):
                if code.key(first) in map(code.key, find(second.slice, ast.expr)):
                    swaps = *swapped(code, first, second), *swapped(code, a, b)
                    yield repair(statement, hint, *swaps)
