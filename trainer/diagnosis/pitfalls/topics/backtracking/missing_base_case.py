"""Holds the rules for a base case that is missing, does not return, or comes in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations

from trainer.catalog.teaching import topics_of
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import changed_in
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.diagnosis.pitfalls.topics.backtracking.stop_conditions import (
    answer_names,
    stop_conditions,
)
from trainer.splices import Splice
from trainer.syntax.base_cases import base_case_places, is_base_case
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import find, is_inert, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, memos, path_variable, recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import insert_after, insert_before, move_statement, replace_node

_OVERRUNS = ("runaway-recursion", "index-error", "key-error", "none-error", "other-error")
_SUCCESSES = {
    "return True": "return False",
    "return 1": "return 0",
    "return [[]]": "return []",
    "return ['']": "return []",
}
"""Each way to return a success, with the matching way to return a failure."""
_MISSING = "The recursion gets as far as this line in a state in which it should have stopped."
_LATE = "This base case is tested too late: the call has left, or gone on, before it is reached."
_FIRST_SUCCESS_CASES = 24

Lines = tuple[str, ...]


@evidence("missing-base-case")
def never_ends(code: ParsedCode, failure: Failure) -> Evidence | None:
    if failure.shows("runaway-recursion"):
        return Evidence("The calls went on nesting until the stack ran out.")
    return None


@repairs("missing-base-case", scope=RepairScope.TOPIC)
def return_from_the_base_case(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This is a base case, but the call goes on after it."
    for recursion in recursions(code):
        returns = early_returns(code, recursion.function)
        for test in (s for s in recursion.function.body if is_base_case(recursion, s)):
            assert isinstance(test, ast.If)
            last = test.body[-1]
            if isinstance(last, ast.Return) or not code.following(test):
                continue
            for inner in find(last, ast.Return)[-1:]:
                yield repair(inner, hint, *move_statement(code, inner, last, after=True))
            yield from (
                repair(last, hint, insert_after(code, last, leave)) for leave in returns[:4]
            )


@repairs("missing-base-case", scope=RepairScope.TOPIC)
def reorder_base_cases(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for recursion in recursions(code):
        body = [statement for statement in recursion.function.body if not is_inert(statement)]
        for earlier, test in combinations(body, 2):
            if is_base_case(recursion, test) and not _guards_a_cell(test, earlier):
                is_late = is_base_case(recursion, earlier) or recursion.called_in(earlier)
                if is_late or (failure.shows(*_OVERRUNS) and find(test, ast.Return)):
                    yield repair(test, _LATE, *move_statement(code, test, earlier, after=False))


@repairs("missing-base-case", scope=RepairScope.TOPIC)
def swap_branches(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    """Reorders base cases that are the branches of one `if`."""
    for recursion in recursions(code):
        for first in (s for s in recursion.function.body if is_base_case(recursion, s)):
            chain = [s for s in find(first, ast.If) if s is first or code.is_elif(s)]
            for earlier, later in combinations(chain, 2):
                if code.indent(earlier) == code.indent(later) and not recursion.called_in(
                    later.test
                ):
                    one, other = (
                        (code.span(s)[0] + len("el") * code.is_elif(s), code.span(s.body[-1])[1])
                        for s in (earlier, later)
                    )
                    if not _guards_a_cell(later, earlier):
                        splices = (
                            Splice(*a, code.text[slice(*b)])
                            for a, b in ((one, other), (other, one))
                        )
                        yield repair(later, _LATE, *splices)


@repairs("missing-base-case", scope=RepairScope.TOPIC)
def add_a_base_case(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    if failure.shows("too-slow"):
        return
    for recursion in recursions(code):
        first = code.first_statement(recursion.function)
        later = base_case_places(code, recursion)[0]
        success_cases = list(_success_cases(code, recursion))
        # Success is usually tested first of all, and a dead end after the tests that are there.
        options = [(first, lines) for lines in success_cases[:_FIRST_SUCCESS_CASES]]
        if failure.shows(*_OVERRUNS):
            dead = list(_failure_cases(code, recursion))
            options += [(place, lines) for place in (later, first) for lines in dead]
        options += [(place, lines) for lines in success_cases for place in (first, later)]
        for place, lines in dict.fromkeys(options):
            yield repair(place, _MISSING, insert_before(code, place, *lines), broad=True)
        if failure.shows(*_OVERRUNS):
            yield from _widened(code, recursion, stop_conditions(code, recursion).overshot)


@labels("missing-base-case", EditKind.MISSING, EditKind.GUARD, hint=_MISSING)
def adds_a_base_case(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    at_the_top = any(edit.node in recursion.function.body for recursion in recursions(code))
    test, *body = [line.strip() for line in edit.new.strip().split("\n")]
    leaves = test.startswith("if ") and bool(body) and body[-1].startswith("return")
    is_moved = bool(body[1:]) and body[-2] in code.text
    return at_the_top and edit.borrowed and leaves and not is_moved


@labels("missing-base-case", EditKind.GUARD, hint=_MISSING)
def stops_a_recursion(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    """Says whether the guard is in a recursion that runs away, or that has no base case."""
    assert edit.node
    for recursion in (r for r in recursions(code) if code.within(edit.node, r.function)):
        at_the_top = edit.node in (recursion.function, code.first_statement(recursion.function))
        if failure.shows("runaway-recursion") or (
            at_the_top
            and "backtracking" in topics_of(failure.problem)
            and not _has_a_base_case(code, recursion)
        ):
            return True
    return False


@labels(
    "missing-base-case", EditKind.COMPARISON, hint="The calls can step right past this base case."
)
def is_jumped_over(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    statement = code.statement_of(edit.node)
    is_base = any(is_base_case(recursion, statement) for recursion in recursions(code))
    was_exact = isinstance(edit.node, ast.Compare) and isinstance(edit.node.ops[0], ast.Eq)
    return is_base and was_exact and edit.new in ("<=", ">=") and failure.shows(*_OVERRUNS)


def _has_a_base_case(code: ParsedCode, recursion: Recursion) -> bool:
    """Says whether it has a base case other than a look into the memo."""
    tables = memos(code, recursion)
    return any(
        is_base_case(recursion, statement)
        and not tables & {code.key(n) for n in find(statement, ast.expr)}
        for statement in recursion.function.body
    )


def _if(test: str, *lines: str) -> Lines:
    return f"if {test}:", *(f"\t{line}" for line in lines)


def _success_cases(code: ParsedCode, recursion: Recursion) -> Iterator[Lines]:
    """Yields base cases that succeed, the plainest first; none if the function has one already."""
    returns = early_returns(code, recursion.function)
    reached = stop_conditions(code, recursion).reached
    for success in _success_bodies(code, recursion, returns):
        yield from (_if(test, *success) for test in reached)


def _failure_returns(returns: list[str]) -> list[str]:
    plain = _SUCCESSES.values()
    return sorted(
        (leave for leave in returns if leave not in _SUCCESSES), key=lambda s: s not in plain
    )


def _failure_cases(code: ParsedCode, recursion: Recursion) -> Iterator[Lines]:
    reached, overshot = stop_conditions(code, recursion)
    for leave in _failure_returns(early_returns(code, recursion.function))[:3]:
        yield from (_if(test, leave) for test in (*overshot, *reached))


def _widened(code: ParsedCode, recursion: Recursion, tests: list[str]) -> Iterator[Edit]:
    hint = "This test ends some hopeless calls, but not all of them."
    for base_case in recursion.function.body:
        match base_case:
            case ast.If(old, [ast.Return()], []) if is_base_case(recursion, base_case):
                for test in tests:
                    yield repair(
                        base_case,
                        hint,
                        replace_node(code, old, f"{code.show(old)} or {test}"),
                        broad=True,
                    )


def _guards_a_cell(test: ast.stmt, earlier: ast.stmt) -> bool:
    """Says whether `test` checks a cell that `earlier` reads, which is `bounds-after-access`."""
    cells = [n for n in find(earlier, ast.Subscript) if isinstance(n.value, ast.Subscript)]
    tested = names_in(getattr(test, "test", test))
    return any(names_in(cell.slice) & tested for cell in cells)


def _success_bodies(code: ParsedCode, recursion: Recursion, returns: list[str]) -> Iterator[Lines]:
    """Yields what a successful base case would do, if no statement does it yet."""
    function = recursion.function
    if returns != ["return"]:
        base_cases = (s for s in function.body if is_base_case(recursion, s))
        if not any(
            code.key(r) in _SUCCESSES
            for base_case in base_cases
            for r in find(base_case, ast.Return)
        ):
            fitting = (success for success, failure in _SUCCESSES.items() if failure in returns)
            yield from ((success,) for success in fitting)
            for name in recursion.parameters if "return []" in returns else ():
                yield (f"return [{name}[:]]",)
        return
    changed = changed_in(code, function)
    visible = code.visible(function)
    path = path_variable(code, recursion)
    for answers in answer_names(code, recursion):
        starts = list(map(code.key, code.values_of(answers)))
        if "0" in starts or "False" in starts:
            is_bare = "." not in answers and answers not in recursion.parameters
            declared = any(answers in s.names for s in code.own(function, ast.Nonlocal))
            if is_bare and answers in names_in(function) and not declared:
                continue
            shared = (f"nonlocal {answers}",) * (is_bare and not declared)
            yield *shared, f"{answers} += 1" if "0" in starts else f"{answers} = True", "return"
            continue
        rows = [f"{path}[:]", f'"".join({path})', f'" ".join({path})'] if path else []
        rows += [f"{path}.strip()"] * (path in recursion.parameters)
        for board in (name for name in visible if name in changed and name != path):
            rows += [f'["".join(row) for row in {board}]', f"{board}[:]"]
        rows += [f"{name}[:]" for name in recursion.parameters if not path and name != answers]
        add = "add" if "set()" in starts else "append"
        for row in rows[:8]:
            yield f"{answers}.{add}({row})", "return"
