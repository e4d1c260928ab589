"""Holds the rules for a base case that is missing, does not return, or comes in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations

from trainer.catalog.teaching import topics_of
from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.diagnosis.pitfalls.topics.backtracking.base_cases.from_references import (
    base_cases_from_references,
)
from trainer.diagnosis.pitfalls.topics.backtracking.base_cases.from_variables import (
    answer_names,
    stop_conditions,
)
from trainer.diagnosis.pitfalls.topics.backtracking.base_cases.on_grids import dead_ends, goals
from trainer.syntax.base_cases import base_case_places, is_base_case
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import callee, find, is_inert, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, changed_by, memos, path_variable, recursions
from trainer.syntax.returns import early_returns
from trainer.syntax.rewriting import insert_after, insert_before, move_statement, replace_node
from trainer.syntax.splices import Splice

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
_ORDERS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE)
_FIRST_SUCCESS_CASES, _MOST_PAIRS = 24, 60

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
            if is_base_case(recursion, test) and not _guards_a_cell(code, test, earlier):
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
                    if not _guards_a_cell(code, later, earlier):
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
        success_cases = list(_success_cases(code, recursion, failure))
        # Success is usually tested first of all, and a dead end after the tests that are there.
        options = [(first, lines) for lines in success_cases[:_FIRST_SUCCESS_CASES]]
        if failure.shows(*_OVERRUNS) or not success_cases:
            dead = list(_failure_cases(code, recursion, failure))
            options += [(place, lines) for place in (later, first) for lines in dead]
        options += [(place, lines) for lines in success_cases for place in (first, later)]
        for place, lines in dict.fromkeys(options):
            yield repair(place, _MISSING, insert_before(code, place, *lines), broad=True)
        if failure.shows(*_OVERRUNS):
            yield from _widened(code, recursion, stop_conditions(code, recursion).overshot)


@labels("missing-base-case", EditKind.GUARD, hint=_MISSING)
def stops_a_recursion(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    """Says whether the guard is in a recursion that runs away, or that has no base case."""
    assert edit.node
    for recursion in (r for r in recursions(code) if code.within(edit.node, r.function)):
        at_the_top = edit.node in (recursion.function, code.first_statement(recursion.function))
        has_none = not _has_a_base_case(code, recursion)
        if failure.shows("runaway-recursion") or (
            has_none and at_the_top and "backtracking" in topics_of(failure.problem)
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


def _success_cases(code: ParsedCode, recursion: Recursion, failure: Failure) -> Iterator[Lines]:
    """Yields base cases that succeed, the plainest first; none if the function has one already."""
    returns = early_returns(code, recursion.function)
    if not (successes := list(_success_bodies(code, recursion, returns))):
        return
    reached, targets = stop_conditions(code, recursion).reached, list(goals(code, recursion))
    yield from (_if(test, *successes[0]) for test in (*reached, *targets))
    if not _has_a_base_case(code, recursion):
        for test in (test for test in reached[:_FIRST_SUCCESS_CASES] if "==" in test):
            beyond = test.replace("==", "<" if test.endswith("== 0") else ">")
            yield *_if(test, *successes[0]), *_if(beyond, _failure_returns(returns)[0])
    yield from map(tuple, base_cases_from_references(code, recursion, failure))
    yield from (_if(test, *success) for success in successes[1:] for test in reached)
    exact = sorted((test for test in reached if "==" in test), key=lambda t: t[:4] != "len(")
    both = [(a, b) for a, b in combinations(exact, 2) if a.split()[0] != b.split()[0]]
    both.sort(
        key=lambda pair: sum(test.partition("==")[2].count("len(") + ("-" in test) for test in pair)
    )
    pairs = [pair for a, b in both[:_MOST_PAIRS] for pair in ((a, b), (b, a))]
    # On a grid the first cell and the last may or may not have been counted.
    counts = [f"{test}{by}" for by in ("", " + 1", " - 1", " + 2") for test in exact]
    counts = [test.replace("0 + ", "").replace("0 - ", "-") for test in counts]
    pairs = [*((goal, test) for test in counts for goal in targets[-1:]), *pairs]
    *records, leave = successes[0]
    for test, other in pairs:
        value = f"int({other})" if "return 0" in returns else other
        yield _if(test, *_if(other, *records), leave) if records else _if(test, f"return {value}")


def _failure_returns(returns: list[str]) -> list[str]:
    plain = _SUCCESSES.values()
    return sorted(
        (leave for leave in returns if leave not in _SUCCESSES), key=lambda s: s not in plain
    )


def _failure_cases(code: ParsedCode, recursion: Recursion, failure: Failure) -> Iterator[Lines]:
    returns = _failure_returns(early_returns(code, recursion.function))
    tests = code.own(recursion.function, ast.Compare)
    has_bounds = any(isinstance(test.ops[0], _ORDERS) and _has_zero(test) for test in tests)
    for test in dead_ends(code, recursion):
        if not (
            has_bounds and test.startswith("not (0")
        ):  # faulty bounds are `bounds-after-access`
            yield _if(test, returns[0])
    if failure.shows(*_OVERRUNS):
        reached, overshot = stop_conditions(code, recursion)
        yield from (_if(test, returns[0]) for test in (*overshot, *reached))
        spent = [test for test in overshot if ">= len(" in test]
        over = [test for test in overshot if "len(" not in test and "=" not in test]
        pairs = [(a, b) for a in spent for b in over if a.split()[0] not in b.split()]
        yield from (_if(f"{a} or {b}", returns[0]) for a, b in pairs[:_MOST_PAIRS])
        yield from (_if(test, leave) for leave in returns[1:3] for test in (*overshot, *reached))


def _has_zero(test: ast.Compare) -> bool:
    return any(getattr(side, "value", None) == 0 for side in (test.left, *test.comparators))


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


def _guards_a_cell(code: ParsedCode, test: ast.stmt, earlier: ast.stmt) -> bool:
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
    changed = {name for s in code.own(function, ast.stmt) for name in changed_by(code, s)}
    visible = code.visible(function)
    path = path_variable(code, recursion)
    called = set(map(callee, code.every(ast.Call)))
    idle = [f for f in code.functions if f.name not in called and not find(f, ast.FunctionDef)[1:]]
    idle = [
        f
        for f in idle
        if not any(code.within(call, f) for call in recursion.starts) and f.name != "__init__"
    ]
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
        rows = [*(_call_of(code, helper, visible, path) for helper in idle), *rows]
        add = "add" if "set()" in starts else "append"
        for row in rows[:8]:
            yield f"{answers}.{add}({row})", "return"


def _call_of(code: ParsedCode, helper: ast.FunctionDef, visible: list[str], path: str) -> str:
    """Returns a call of a helper that nothing calls, which may be meant to format the answer."""
    prefix = "self." * isinstance(code.parent[helper], ast.ClassDef)
    given = (name if name in visible else path or visible[-1] for name in code.parameters(helper))
    return f"{prefix}{helper.name}({', '.join(given)})"
