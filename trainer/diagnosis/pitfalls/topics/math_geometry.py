"""Holds the rules for division, halving, and walks over a matrix that meet a cell twice."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import assigned_targets
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import is_cached, recursions
from trainer.syntax.rewriting import insert_before, replace_node, replace_operator

_TWICE = "This line solves the same half twice."


@repairs("wrong-division", scope=RepairScope.TOPIC)
def divide_another_way(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This division rounds, or fails to round, differently from what the problem means."
    floored: list[LocatedSplice] = []
    for node in code.nodes:
        match node:
            case ast.AugAssign(target, ast.Div(), value):
                floored.append((node, replace_operator(code, target, value, "//=")))
            case ast.BinOp(left, ast.Div() | ast.FloorDiv() as kind, right):
                exact = f"{code.operand(left, ast.Div)} / {code.operand(right)}"
                yield repair(
                    node,
                    hint,
                    replace_node(code, node, f"int({exact})"),
                    broad=isinstance(kind, ast.Div),
                )
                if isinstance(kind, ast.Div):
                    floored.append((node, replace_operator(code, left, right, "//")))
                else:
                    yield repair(node, hint, replace_operator(code, left, right, "/"))
    yield from repair_each_then_all(hint, floored)


@labels(
    "swapped-twice",
    *(EditKind.VARIABLE, EditKind.STEP, EditKind.OFF_BY_ONE),
    hint="This loop meets each pair from both ends, and the second swap undoes the first.",
)
def halves_the_swaps(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    loop = code.statement_of(edit.node)
    outer = [around.target for around in code.loops_around(loop) if isinstance(around, ast.For)]
    starts_later = any(re.search(rf"\b{code.key(row)}\b", edit.new) for row in outer)
    return isinstance(loop, ast.For) and starts_later and len(assigned_targets(code, loop)) > 1


@evidence("half-solved-twice")
def calls_twice(code: ParsedCode, failure: Failure) -> Evidence | None:
    for first, *_ in _twin_calls(code, failure):
        return Evidence("The same recursive call is made twice in a row.", first, _TWICE)
    return None


@repairs("half-solved-twice", scope=RepairScope.TOPIC)
def call_once(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    half, twins = code.fresh_name("half"), _twin_calls(code, failure)
    splices: list[Splice] = []
    for same in twins:
        splices.append(
            insert_before(code, code.statement_of(same[0]), f"{half} = {code.show(same[0])}")
        )
        splices += [replace_node(code, call, half) for call in same]
    if twins:
        yield repair(twins[0][0], _TWICE, *splices)


def _twin_calls(code: ParsedCode, failure: Failure) -> list[list[ast.Call]]:
    alike: dict[tuple[ast.stmt, str], list[ast.Call]] = {}
    for recursion in recursions(code) if failure.shows("too-slow") else ():
        for call in recursion.calls if not is_cached(recursion.function) else ():
            block = code.block_of(code.statement_of(call))
            alike.setdefault((block[0], code.key(call)), []).append(call)
    return [same for same in alike.values() if len(same) > 1]


@labels(
    "thin-ring",
    EditKind.GUARD,
    EditKind.MISSING,
    hint="In a ring of one row or one column, this walks back over the cells just taken.",
)
def stops_halfway_round(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    rings = (loop for loop in code.loops_around(edit.node) if isinstance(loop, ast.While))
    has_four_sides = any(len(find(ring, ast.For)) == 4 for ring in rings)
    return has_four_sides and edit.new.startswith("if ") and failure.shows("extra-items")
