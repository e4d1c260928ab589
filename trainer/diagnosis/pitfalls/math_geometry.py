"""Division, halving, and walks over a matrix that meet a cell twice."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.knowledge import Evidence, Failure, evidence, repairs
from trainer.diagnosis.pitfalls.shapes.rewrites import Change, apart_or_together, sign_of
from trainer.diagnosis.pitfalls.shapes.variables import changed, is_swap
from trainer.syntax.code import Code, callee, find, names_in
from trainer.syntax.edits import Edit, Splice, repair
from trainer.syntax.recursion import is_cached, recursions

_TWICE = "This line solves the same half twice."


@repairs("wrong-division", anywhere=True)
def divide_another_way(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This division rounds, or fails to round, differently from what the problem means."
    floored: list[Change] = []
    for node in code.nodes:
        match node:
            case ast.AugAssign(target, ast.Div(), value):
                floored.append((node, code.between(target, value, "//=")))
            case ast.BinOp(left, ast.Div() | ast.FloorDiv() as kind, right):
                exact = f"{code.operand(left, ast.Div)} / {code.operand(right)}"
                yield repair(
                    node, hint, code.replace(node, f"int({exact})"), broad=isinstance(kind, ast.Div)
                )
                if isinstance(kind, ast.Div):
                    floored.append((node, code.between(left, right, "//")))
                else:
                    yield repair(node, hint, code.between(left, right, "/"))
    yield from apart_or_together(hint, floored)


@evidence("half-solved-twice")
def calls_twice(code: Code, failure: Failure) -> Evidence | None:
    for first, *_ in _twin_calls(code, failure):
        return Evidence("The same recursive call is made twice in a row.", first, _TWICE)
    return None


@repairs("half-solved-twice", anywhere=True)
def call_once(code: Code, failure: Failure) -> Iterator[Edit]:
    half, twins = code.fresh_name("half"), _twin_calls(code, failure)
    splices: list[Splice] = []
    for same in twins:
        splices.append(code.before(code.statement_of(same[0]), f"{half} = {code.show(same[0])}"))
        splices += [code.replace(call, half) for call in same]
    if twins:
        yield repair(twins[0][0], _TWICE, *splices)


def _twin_calls(code: Code, failure: Failure) -> list[list[ast.Call]]:
    alike: dict[tuple[ast.stmt, str], list[ast.Call]] = {}
    for recursion in recursions(code) if failure.shows("too-slow") else ():
        for call in recursion.calls if not is_cached(recursion.function) else ():
            block = code.block_of(code.statement_of(call))
            alike.setdefault((block[0], code.key(call)), []).append(call)
    return [same for same in alike.values() if len(same) > 1]


@repairs("swapped-twice", anywhere=True)
def swap_each_pair_once(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This loop meets each pair from both ends, and the second swap undoes the first."
    for loop in code.every(ast.For):
        cells = [cell for cell in changed(code, loop) if isinstance(cell, ast.Subscript)]
        swaps = len(cells) == 2 or any(is_swap(code, s) for s in find(loop, ast.stmt))
        whole = loop.iter
        if swaps and isinstance(whole, ast.Call) and callee(whole) == "range" and whole.args:
            if len(whole.args) > 1 and code.key(whole.args[0]) != "0":
                continue
            end = whole.args[:2][-1]
            rows = [code.key(o.target) for o in code.loops_around(loop) if isinstance(o, ast.For)]
            halves = [f"{row} + 1, {code.show(end)}" for row in rows[:1]]
            for half in (*halves, f"{code.operand(end, ast.FloorDiv)} // 2"):
                yield repair(loop, hint, code.replace(whole, f"range({half})"))


@repairs("thin-ring")
def check_before_walking_back(code: Code, failure: Failure) -> Iterator[Edit]:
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
                    yield repair(test, hint, code.replace(test.test, both))
            stops: list[Change] = [
                (side, code.before(side, f"if not ({both}):", "\tbreak"))
                for side in sides[2:]
                if side in ring.body
            ]
            yield from apart_or_together(hint, stops)
