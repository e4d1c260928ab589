"""Holds the rules for division, halving, and walks over a matrix that meet a cell twice."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all, sign_of
from trainer.diagnosis.pitfalls.common.variables import assigned_targets, is_swap
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import is_cached, recursions
from trainer.syntax.rewriting import insert_before, replace_node, replace_operator
from trainer.syntax.splices import Splice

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


@repairs("swapped-twice", scope=RepairScope.TOPIC)
def swap_each_pair_once(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This loop meets each pair from both ends, and the second swap undoes the first."
    for loop in code.every(ast.For):
        cells = [cell for cell in assigned_targets(code, loop) if isinstance(cell, ast.Subscript)]
        swaps = len(cells) == 2 or any(is_swap(code, s) for s in find(loop, ast.stmt))
        whole = loop.iter
        if swaps and isinstance(whole, ast.Call) and callee(whole) == "range" and whole.args:
            if len(whole.args) > 1 and code.key(whole.args[0]) != "0":
                continue
            end = whole.args[:2][-1]
            rows = [code.key(o.target) for o in code.loops_around(loop) if isinstance(o, ast.For)]
            halves = [f"{row} + 1, {code.show(end)}" for row in rows[:1]]
            for half in (*halves, f"{code.operand(end, ast.FloorDiv)} // 2"):
                yield repair(loop, hint, replace_node(code, whole, f"range({half})"))


@repairs("thin-ring")
def check_before_walking_back(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "In a ring of one row or one column, this walks back over the cells just taken."
    for ring in code.every(ast.While):
        sides = [loop for loop in find(ring, ast.For) if code.loops_around(loop)[0] is ring]
        bounds = [test for test in find(ring.test, ast.Compare) if sign_of(test)]
        if len(sides) != 4 or len(bounds) != 2:
            continue
        strict = [code.show(bound).replace("=", "") for bound in bounds]
        for both in (" and ".join(map(code.show, bounds)), " and ".join(strict)):
            for test in (s for s in ring.body if isinstance(s, ast.If) and find(s, ast.For)):
                if names_in(test.test) < names_in(ring.test):
                    yield repair(test, hint, replace_node(code, test.test, both))
            stops: list[LocatedSplice] = [
                (side, insert_before(code, side, f"if not ({both}):", "\tbreak"))
                for side in sides[2:]
                if side in ring.body
            ]
            yield from repair_each_then_all(hint, stops)
