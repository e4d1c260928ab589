"""Holds the rules for trees: the empty subtree, what is passed down and returned, and levels."""

import ast
from collections.abc import Iterator
from itertools import takewhile

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.empty_guards import field_of_none, none_guards, reads_of_none
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    calls_on,
    reads_of,
    receivers,
    returns_values,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, recursions
from trainer.syntax.rewriting import insert_after, remove_statement, replace_node, replace_statement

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
        if not returns_values(code, recursion.function):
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


@repairs("mixed-levels", scope=RepairScope.TOPIC)
def one_level_at_a_time(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for loop in code.every(ast.While):
        for queue in receivers(code, loop, "pop", "popleft"):
            if not reads_of(code, loop.test, queue):
                continue
            is_deque = any(callee(start) == "deque" for start in code.values_of(queue))
            for call in calls_on(code, loop, queue, "pop"):
                if not call.args:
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
