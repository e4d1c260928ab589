"""The recursion lacks an end state, runs on past one, or tests two in the wrong order."""

import ast
from collections.abc import Iterator
from itertools import combinations

from trainer.diagnosis.code import Code, find, is_inert, names_in
from trainer.diagnosis.edits import Edit, Kind, repair
from trainer.diagnosis.end_states import ends, is_end_state, places
from trainer.diagnosis.knowledge import Evidence, Failure, claims, evidence, repairs
from trainer.diagnosis.recursion import Recursion, path_of, recursions, written
from trainer.diagnosis.slips.guards import results

_OVERRUNS = ("runaway-recursion", "index-error", "key-error", "none-error", "other-error")
_SUCCESSES = ("return True", "return 1", "return [[]]", 'return [""]')
_MISSING = "The recursion gets as far as this line in a state in which it should have stopped."
_MOST_PAIRS = 60


@evidence("missing-base-case")
def never_ends(code: Code, failure: Failure) -> Evidence | None:
    if failure.shows("runaway-recursion"):
        return Evidence("The calls went on nesting until the stack ran out.")
    return None


@repairs("missing-base-case", anywhere=True)
def return_from_the_end_state(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This is an end state, but the call goes on after it."
    for recursion in recursions(code):
        leaves = results(code, recursion.function)
        for test in (s for s in recursion.function.body if is_end_state(recursion, s)):
            assert isinstance(test, ast.If)
            last = test.body[-1]
            if isinstance(last, ast.Return) or not code.following(test):
                continue
            for inner in find(last, ast.Return)[-1:]:
                yield repair(inner, hint, *code.move(inner, last, after=True))
            yield from (repair(last, hint, code.after(last, leave)) for leave in leaves[:4])


@repairs("missing-base-case", anywhere=True)
def reorder_end_states(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This end state is tested too late: the call has left, or gone on, before it is reached."
    for recursion in recursions(code):
        body = [statement for statement in recursion.function.body if not is_inert(statement)]
        for earlier, test in combinations(body, 2):
            if is_end_state(recursion, test) and not _guards_a_cell(code, test, earlier):
                is_late = is_end_state(recursion, earlier) or recursion.called_in(earlier)
                if is_late or (failure.shows(*_OVERRUNS) and find(test, ast.Return)):
                    yield repair(test, hint, *code.move(test, earlier, after=False))


@repairs("missing-base-case", anywhere=True)
def add_an_end_state(code: Code, failure: Failure) -> Iterator[Edit]:
    if failure.shows("too-slow"):
        return
    for recursion in recursions(code):
        reached, passed = ends(code, recursion)
        leaves = results(code, recursion.function)
        options: list[tuple[str, tuple[str, ...]]] = []
        successes = list(_successes(code, recursion, leaves))
        options += [(test, success) for success in successes for test in reached]
        if failure.shows(*_OVERRUNS):
            failures = [leave for leave in leaves if leave not in _SUCCESSES][:3]
            options += [(test, (leave,)) for leave in failures for test in (*passed, *reached)]
            yield from _widened(code, recursion, passed)
        exact = sorted((test for test in reached if "==" in test), key=lambda t: t[:4] != "len(")
        both = [(a, b) for a, b in combinations(exact, 2) if a.split()[0] != b.split()[0]]
        for first, second in both[:_MOST_PAIRS] if successes else ():
            *records, leave = successes[0]
            if records:
                options.append((first, (f"if {second}:", *(f"\t{r}" for r in records), leave)))
                options.append((second, (f"if {first}:", *(f"\t{r}" for r in records), leave)))
            else:
                for test, other in ((first, second), (second, first)):
                    value = f"int({other})" if "return 0" in leaves else other
                    options.append((test, (f"return {value}",)))
        for place in places(code, recursion)[:2]:
            for test, lines in options:
                splice = code.before(place, f"if {test}:", *(f"\t{line}" for line in lines))
                yield repair(place, _MISSING, splice, broad=True)


@claims("missing-base-case", Kind.GUARD, hint=_MISSING)
def stops_a_runaway(code: Code, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    inside = any(code.within(edit.node, recursion.function) for recursion in recursions(code))
    return inside and failure.shows("runaway-recursion")


def _widened(code: Code, recursion: Recursion, tests: list[str]) -> Iterator[Edit]:
    hint = "This test ends some hopeless calls, but not all of them."
    for end in recursion.function.body:
        match end:
            case ast.If(old, [ast.Return()], []) if is_end_state(recursion, end):
                for test in tests:
                    yield repair(
                        end, hint, code.replace(old, f"{code.show(old)} or {test}"), broad=True
                    )


def _guards_a_cell(code: Code, test: ast.stmt, earlier: ast.stmt) -> bool:
    """That order is another pitfall's."""
    cells = [n for n in find(earlier, ast.Subscript) if isinstance(n.value, ast.Subscript)]
    tested = names_in(getattr(test, "test", test))
    return any(names_in(cell.slice) & tested for cell in cells)


def _successes(code: Code, recursion: Recursion, leaves: list[str]) -> Iterator[tuple[str, ...]]:
    """What a success would do, if the function has no statement that does it yet."""
    function = recursion.function
    present = {code.key(statement) for statement in code.own(function, ast.Return)}
    if leaves != ["return"]:
        is_truth = "return False" in leaves and "return 0" not in leaves
        for success in _SUCCESSES[: 1 if is_truth else None]:
            if success.replace('"', "'") not in present or success == "return True":
                yield (success,)
        for name in recursion.parameters if "return []" in leaves else ():
            yield (f"return [{name}[:]]",)
        return
    changed = {name for s in code.own(function, ast.stmt) for name in written(code, s)}
    outer = (s for s in code.every(ast.Return) if code.function_of(s) is not function)
    returned = {code.key(node) for statement in outer for node in find(statement, ast.expr)}
    visible = code.visible(function)
    path = path_of(code, recursion)
    for answers in (name for name in visible if name in returned and name not in changed):
        starts = list(map(code.key, code.values_of(answers)))
        if "0" in starts:
            shared = () if "." in answers else (f"nonlocal {answers}",)
            yield *shared, f"{answers} += 1", "return"
        rows = [f"{path}[:]", f'"".join({path})', f'" ".join({path})'] if path else []
        for board in (name for name in visible if name in changed and name != path):
            rows += [f'["".join(row) for row in {board}]', f"{board}[:]"]
        rows += [f"{name}[:]" for name in recursion.parameters if not path and name != answers]
        add = "add" if "set()" in starts else "append"
        for row in rows[:7] if "0" not in starts else ():
            yield f"{answers}.{add}({row})", "return"
