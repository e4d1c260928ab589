"""Holds the rules for a search that explores hopeless branches, or solved ones again."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import changed_in, returns_values
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.diagnosis.pitfalls.topics.backtracking.stop_conditions import stop_conditions
from trainer.splices import Splice
from trainer.syntax.base_cases import base_case_places
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, assigned_locally, is_cached, recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import add_parameter, insert_after, insert_before, replace_statement
from trainer.syntax.value_types import ValueType, type_of_name

_REPEATS = "This function is called with the same arguments again and again, and starts afresh."
_NO_LOOK = "The work starts here without a look into the memo."
_HOPELESS = "The search goes on from here even when no answer can lie ahead."


@evidence("no-pruning")
def has_no_memo(code: ParsedCode, failure: Failure) -> Evidence | None:
    for recursion in recursions(code) if failure.shows("too-slow") else ():
        function = recursion.function
        branches = len(recursion.calls) > 1 or code.loops_around(recursion.calls[0])
        changed = changed_in(code, function)
        is_pure = changed <= assigned_locally(code, function) and returns_values(code, function)
        if branches and is_pure and not is_cached(function) and failure.verdict.passed:
            seen = "Smaller inputs pass, and a recursion that branches keeps none of its results."
            return Evidence(seen, function, _REPEATS)
    return None


@repairs("no-pruning", scope=RepairScope.TOPIC)
def add_a_memo(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code) if failure.shows("too-slow") else ():
        function = recursion.function
        if is_cached(function):
            continue
        yield from _use_the_memo(code, recursion)
        imports = () if "import cache" in code.text else ("from functools import cache", "")
        splices = (
            insert_before(code, code.tree.body[0], *imports),
            insert_before(code, function, "@cache"),
        )
        yield repair(function, _REPEATS, *splices[not imports :], broad=True)
        if returns_values(code, function):
            yield repair(function, _REPEATS, *_threaded_memo(code, recursion), broad=True)


@repairs("no-pruning")
def expand_each_state_once(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Adds a visited set to a search with a queue or stack, unless that is `missing-visited`."""
    if not failure.shows("too-slow") or "missing-visited" in failure.problem.pitfalls:
        return
    hint = "The same state is taken from here again and again, and explored afresh each time."
    for take in code.every(ast.Assign):
        if callee(take.value) in ("pop", "popleft") and (loops := code.loops_around(take)):
            state, done = code.key(take.targets[0]), code.fresh_name("explored")
            skip = insert_after(
                code, take, f"if {state} in {done}:", "\tcontinue", f"{done}.add({state})"
            )
            yield repair(
                take, hint, insert_before(code, loops[-1], f"{done} = set()"), skip, broad=True
            )


@repairs("no-pruning", scope=RepairScope.TOPIC)
def add_pruning(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code) if failure.shows("too-slow") else ():
        leaves = early_returns(code, recursion.function)
        leave = next(
            (f"return {v}" for v in ("False", "0", "[]") if f"return {v}" in leaves), leaves[0]
        )
        for place in base_case_places(code, recursion):
            for test in stop_conditions(code, recursion).overshot:
                splice = insert_before(code, place, f"if {test}:", f"\t{leave}")
                yield repair(place, _HOPELESS, splice, broad=True)


@labels("no-pruning", EditKind.GUARD, EditKind.MISSING, hint=_HOPELESS)
def prunes(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    inside = any(code.within(edit.node, recursion.function) for recursion in recursions(code))
    return (
        inside
        and failure.shows("too-slow")
        and (edit.kind is EditKind.GUARD or ".add(" in edit.new)
    )


@labels("no-pruning", EditKind.STRAY, hint="This line forgets a state that was already explored.")
def forgets_a_state(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    match edit.node:
        case ast.Expr(call):
            return failure.shows("too-slow") and callee(call) in ("remove", "discard", "clear")
        case ast.Assign([ast.Subscript()], ast.Constant(False | 0)):
            return failure.shows("too-slow")
    return False


def _use_the_memo(code: ParsedCode, recursion: Recursion) -> Iterator[Edit]:
    """Completes a memo that is read but not always filled, or filled but never read."""
    function, first_call = recursion.function, recursion.calls[0].lineno
    for statement in code.own(function, ast.stmt):
        match statement:
            case ast.Return(ast.Subscript() as cell) if statement.lineno < first_call:
                hint = "This result is returned without being stored in the memo."
                returns = [s for s in code.own(function, ast.Return) if s.lineno >= first_call]
                for leave in reversed(returns):
                    if leave.value and code.show(leave.value) != code.show(cell):
                        lines = (
                            f"{code.show(cell)} = {code.show(leave.value)}",
                            f"return {code.show(cell)}",
                        )
                        yield repair(leave, hint, replace_statement(code, leave, *lines))
            case ast.Assign([ast.Subscript(table, key) as cell]) if statement.lineno >= first_call:
                if not returns_values(code, function):
                    continue
                place, stored = base_case_places(code, recursion)[0], code.show(cell)
                blanks = (row.elts[0] for row in code.every(ast.List) if len(row.elts) == 1)
                tests = [f"{stored} != {code.show(blank)}" for blank in blanks]
                for test in (f"{code.key(key)} in {code.show(table)}", *tests[:2]):
                    for value in (stored, f"bool({stored})"):
                        yield repair(
                            place,
                            _NO_LOOK,
                            insert_before(code, place, f"if {test}:", f"\treturn {value}"),
                        )


def _threaded_memo(code: ParsedCode, recursion: Recursion) -> Iterator[Splice]:
    """Passes a memo as a parameter, for a function that takes lists, which `cache` cannot hash."""
    function = recursion.function
    memo, key = code.fresh_name("memo"), code.fresh_name("state")
    parts = [
        f"tuple({name})" if type_of_name(code, name) is ValueType.CONTAINER else name
        for name in filter(recursion.changes, recursion.parameters)
    ]
    if not parts or not function.args.args:
        return
    yield from add_parameter(code, recursion, memo, "None", memo)
    yield insert_before(
        code,
        code.first_statement(function),
        f"{memo} = {{}} if {memo} is None else {memo}",
        f"{key} = {', '.join(parts)}",
        f"if {key} in {memo}:",
        f"\treturn {memo}[{key}]",
    )
    first_call = min(code.statement_of(call).lineno for call in recursion.calls)
    for statement in code.own(function, ast.Return):
        if statement.value and statement.lineno >= first_call:
            start, end = code.span(statement.value)
            yield Splice(start, start, f"{memo}.setdefault({key}, ")
            yield Splice(end, end, ")")
