"""Holds the rules for a greedy scan: how its running values start, grow and restart."""

import ast
from collections.abc import Iterator
from itertools import permutations, product

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, keep_best, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    final_returns,
    is_number,
    receivers,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import recursions
from trainer.syntax.rewriting import insert_after, insert_before, replace_node

_INFINITIES = ('float("-inf")', 'float("inf")')


@repairs("missing-reset", scope=RepairScope.TOPIC)
def reset_a_negative_sum(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A value below zero is carried on from here, and counts against all that follows."
    for loop in code.every(ast.For):
        for name, update in _sums(code, loop).items():
            own = [
                assignment.value
                for assignment in all_assignments(code, loop)
                if code.key(assignment.target) == name
            ]
            if any(code.key(value) == "0" or callee(value) == "max" for value in own):
                continue
            for test in find(loop, ast.If):
                if code.key(test.test) in (f"{name} < 0", f"0 > {name}"):
                    yield repair(test, hint, insert_after(code, test.body[-1], f"{name} = 0"))
            floor = f"{name} = max({name}, 0)"
            yield repair(update, hint, insert_after(code, loop.body[-1], floor))
    for recursion in recursions(code):
        bare = [call for call in recursion.calls if callee(code.parent[call]) != "max"]
        floors: list[LocatedSplice] = [
            (c, replace_node(code, c, f"max({code.show(c)}, 0)")) for c in bare
        ]
        yield from repair_each_then_all(hint, floors)


def _sums(code: ParsedCode, loop: ast.For) -> dict[str, ast.stmt]:
    """Returns the variables that the loop adds to or takes from, each with its last update."""
    found: dict[str, ast.stmt] = {}
    for statement in find(loop, ast.stmt):
        match statement:
            case ast.AugAssign(ast.Name(name), ast.Add() | ast.Sub()):
                found[name] = statement
            case ast.Assign([ast.Name(name)], ast.BinOp() as value) if name in names_in(value):
                found[name] = statement
    return found


@repairs("reach-overwritten")
def keep_the_best_reach(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This replaces the best so far with the current item's, which may be worse."
    for assignment in all_assignments(code):
        statement, target, value = assignment
        name = code.key(target)
        if not code.loops_around(statement) or name in names_in(value) or is_number(value):
            continue
        if isinstance(value, ast.List) and value.elts:
            parts = (f"max({name}[{i}], {code.show(part)})" for i, part in enumerate(value.elts))
            yield repair(statement, hint, replace_node(code, value, f"[{', '.join(parts)}]"))
        else:
            yield repair(statement, hint, keep_best(code, assignment, "max"))


@repairs("start-not-neutral")
def start_from_infinity(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = (
        "This starting value stands for nothing yet, but real values can tie with it or lose to it."
    )
    summed = {code.key(statement.target) for statement in code.every(ast.AugAssign)}
    replaced = {code.key(s.target) for s in all_assignments(code) if not is_number(s.value)}
    starts = []
    for statement, target, value in all_assignments(code):
        name = code.key(target)
        if isinstance(value, ast.List) and len(value.elts) == 1:  # a cell that a closure can write
            name, value = f"{name}[0]", value.elts[0]
        if is_number(value) and name in replaced - summed and not code.loops_around(statement):
            starts.append(value)
    for recursion in recursions(code):
        groups = [call.args for call in recursion.starts] + [recursion.function.args.defaults]
        for given in ([value for value in group if is_number(value)] for group in groups):
            starts += given
            if len(given) == 2:
                splices = (replace_node(code, *pair) for pair in zip(given, _INFINITIES))
                yield repair(given[0], hint, *splices)
    for start, infinity in product(starts, _INFINITIES):
        yield repair(start, hint, replace_node(code, start, infinity))


@repairs("unchecked-feasibility")
def refuse_the_impossible(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "An input that has no answer gets past this line as if it had one."
    entry, case = failure.entry(code), failure.verdict.case
    if not entry or not case or not (case.expected is False or case.expected == -1):
        return
    refuse = f"\treturn {case.expected}"
    for last, value in final_returns(code):
        for waiting in receivers(code, entry, "append", "add") if code.key(value) == "True" else ():
            yield repair(last, hint, replace_node(code, value, f"not {waiting}"), broad=True)
    first = code.first_statement(entry)
    for a, b in permutations(failure.inputs(code), 2):
        for test in (f"sum({a}) < sum({b})", f"len({a}) % {b}"):
            yield repair(first, hint, insert_before(code, first, f"if {test}:", refuse), broad=True)
    for loop in code.own(entry, ast.For):
        top = loop.body[0]
        reaches = {
            code.key(s.target)
            for s in all_assignments(code, loop)
            if isinstance(s.target, ast.Name)
        }
        for position, reach in product(sorted(names_in(loop.target)), sorted(reaches)):
            yield repair(
                top, hint, insert_before(code, top, f"if {position} > {reach}:", refuse), broad=True
            )
        for name, update in _sums(code, loop).items():
            after = next(statement for statement in loop.body if code.within(update, statement))
            yield repair(
                update, hint, insert_after(code, after, f"if {name} < 0:", refuse), broad=True
            )
