"""Holds the rules for trees: the empty subtree, what is passed down and returned, and levels."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, keep_best, repair_each_then_all
from trainer.diagnosis.pitfalls.common.empty_guards import field_of_none, none_guards, reads_of_none
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    is_number,
    method_calls,
    reads_of,
    receivers,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, recursions
from trainer.syntax.rewriting import insert_after, remove_statement, replace_node, replace_statement
from trainer.syntax.splices import Splice

_NONE = "An empty subtree gets past this line untested."
_LOST = "What the recursive call returns is lost here."
_PARENT_ONLY = "This line knows the parent's value, and not what the nodes above it demand."


@evidence("missing-null-check")
def reads_from_none(code: ParsedCode, failure: Failure) -> Evidence | None:
    for read in reads_of_none(code, failure)[:1]:
        made_by_a_call = any(
            callee(value) in {function.name for function in code.functions}
            for value in (read.value, *code.values_of(code.key(read.value)))
        )
        if not made_by_a_call:
            return Evidence(
                f"`{field_of_none(failure)}` was read from an empty subtree.", read, _NONE
            )
    return None


@repairs("missing-null-check", scope=RepairScope.TOPIC)
def handle_the_empty_subtree(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    return none_guards(code, failure, _NONE)


@repairs("discarded-result", scope=RepairScope.TOPIC)
def use_the_result(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code):
        if not any(s.value for s in code.own(recursion.function, ast.Return)):
            continue
        dropped = [s for s in code.own(recursion.function, ast.Expr) if s.value in recursion.calls]
        yield from _passed_up(code, recursion)
        if dropped:
            yield from _combined(code, dropped)
            yield from _attached(code, recursion, dropped)
        for form in (["return {}"], ["if {}:", "\treturn True"], ["if not {}:", "\treturn False"]):
            changes: list[LocatedSplice] = [
                (
                    s,
                    replace_statement(
                        code, s, *(line.replace("{}", code.show(s)) for line in form)
                    ),
                )
                for s in dropped
            ]
            yield from repair_each_then_all(_LOST, changes)


def _combined(code: ParsedCode, dropped: list[ast.Expr]) -> Iterator[Edit]:
    """Joins calls in a row, and the `return` after them, into one expression."""
    later = code.following(dropped[0])
    row = [dropped[0], *takewhile(dropped.__contains__, later)]
    results = [code.show(statement) for statement in row]
    ending = later[len(row) - 1 :][:1]
    own = [code.operand(s.value, ast.Add) for s in ending if isinstance(s, ast.Return) and s.value]
    if own or not ending:
        removed = [remove_statement(code, statement) for statement in (*row[1:], *ending)]
        for text in (" and ".join(results), " or ".join(results), " + ".join([*own, *results])):
            yield repair(row[0], _LOST, replace_statement(code, row[0], f"return {text}"), *removed)


def _attached(code: ParsedCode, recursion: Recursion, dropped: list[ast.Expr]) -> Iterator[Edit]:
    returns = code.own(recursion.function, ast.Return)
    for node in dict.fromkeys(s.value.id for s in returns if isinstance(s.value, ast.Name)):
        for sides in (("left", "right"), ("right", "left")):
            links = (
                replace_statement(code, statement, f"{node}.{side} = {code.show(statement)}")
                for statement, side in zip(dropped, sides)
            )
            yield repair(dropped[0], _LOST, *links)


def _passed_up(code: ParsedCode, recursion: Recursion) -> Iterator[Edit]:
    """Returns the results that are kept in variables, and then never returned."""
    function, last = recursion.function, recursion.function.body[-1]
    kept = [
        code.key(s.target) for s in all_assignments(code, function) if s.value in recursion.calls
    ]
    returned = [
        s for s in code.own(function, ast.Return) for name in kept if reads_of(code, s, name)
    ]
    if len(kept) == 2 and not returned:
        place = replace_statement if isinstance(last, ast.Return) else insert_after
        yield repair(last, _LOST, place(code, last, f"return {' or '.join(kept)}"))


@repairs("forked-path", scope=RepairScope.TOPIC)
def return_one_side(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This hands the parent both sides of the node, and a path can go on through only one."
    for recursion in recursions(code):
        function = recursion.function
        sides = {
            code.key(s.target)
            for s in all_assignments(code, function)
            if recursion.called_in(s.value)
        }
        for total in (n for s in code.own(function, ast.Return) for n in find(s, ast.BinOp)):
            terms = _terms(total)
            both = [t for t in terms if code.key(t) in sides or recursion.called_in(t)]
            if len(both) == 2 and not isinstance(code.parent[total], ast.BinOp):
                rest = [code.operand(term, ast.Mult) for term in terms if term not in both]
                longer = f"max({', '.join(map(code.show, both))})"
                yield repair(total, hint, replace_node(code, total, " + ".join([*rest, longer])))


def _terms(node: ast.expr) -> list[ast.expr]:
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add):
        return [*_terms(node.left), *_terms(node.right)]
    return [node]


@repairs("mixed-levels", scope=RepairScope.TOPIC)
def one_level_at_a_time(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for loop in code.every(ast.While):
        for queue in receivers(code, loop, "pop", "popleft"):
            if not reads_of(code, loop.test, queue):
                continue
            is_deque = any(callee(start) == "deque" for start in code.values_of(queue))
            for call, owner in method_calls(loop, "pop"):
                if code.key(owner) == queue and not call.args:
                    front = f"{queue}.popleft()" if is_deque else f"{queue}.pop(0)"
                    hint = "This takes the newest node, which may belong to the next level."
                    yield repair(call, hint, replace_node(code, call, front), broad=not is_deque)
            outer = [o for o in code.loops_around(loop) if isinstance(o, ast.While)]
            if outer and reads_of(code, outer[0].test, queue):
                header = code.span(loop)[0], code.span(loop.test)[1]
                hint = "This loop runs on into the children that it adds to the queue."
                yield repair(loop, hint, Splice(*header, f"for _ in range(len({queue}))"))


@evidence("parent-only-bound")
def compares_with_children(code: ParsedCode, failure: Failure) -> Evidence | None:
    hands_down = any(len(recursion.parameters) > 1 for recursion in recursions(code))
    for test in code.every(ast.Compare) if failure.shows("false-positive") else ():
        sides = {code.key(side) for side in (test.left, *test.comparators)}
        parents = {s.replace(f".{link}.val", ".val") for s in sides for link in ("left", "right")}
        is_pair = any(s.endswith((".left.val", ".right.val")) for s in sides) and parents == sides
        if is_pair and not hands_down:
            seen = "Each node is compared with its children, and no bound is handed down."
            return Evidence(seen, test, _PARENT_ONLY)
    return None


@repairs("parent-only-bound")
def pass_down_the_bound(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code):
        given = [(p, value) for p in recursion.parameters for value in recursion.arguments(p)]
        fresh = [
            (p, v)
            for p, v in given
            if is_number(v) or "inf" in code.key(v) or code.key(v) == "None"
        ]
        yield from repair_each_then_all(
            _PARENT_ONLY, [(v, replace_node(code, v, p)) for p, v in fresh]
        )
        for best in ("max", "min"):
            changes: list[LocatedSplice] = [
                (value, replace_node(code, value, f"{best}({name}, {code.show(value)})"))
                for name, value in given
                if getattr(value, "attr", "") == "val"
            ]
            changes += [
                (assignment.statement, keep_best(code, assignment, best))
                for assignment in all_assignments(code, recursion.function)
                if code.key(assignment.target) in recursion.parameters
                if getattr(assignment.value, "attr", "") == "val"
            ]
            yield from repair_each_then_all(_PARENT_ONLY, changes)
