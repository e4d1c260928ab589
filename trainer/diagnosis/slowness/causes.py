"""Finds in a profile the line that does the work, and says why it does so much."""

import ast

from trainer.judge.harness.probes.steps import ITEMS_PER_LINE
from trainer.observe.profile import CallCounts, Profile
from trainer.syntax.nodes import Loop, callee, find
from trainer.syntax.parsed_code import ParsedCode

_MANY = 3
"""So many times as often is no accident."""
_FEW_TURNS = 5


def cause(code: ParsedCode, profile: Profile) -> tuple[int | None, str]:
    if not profile.lines or not code.nodes:
        return None, ""
    busiest = _top(profile.lines)
    scanning = _top(profile.items) if profile.items else 0
    walked, runs = profile.items.get(scanning, 0), profile.lines.get(scanning, 1)
    function = _function_at(code, busiest)
    counts = [c for c in profile.calls if function and c.function == function.name]
    # The busiest line may be in a helper of the recursion.
    counts += [c for c in profile.calls if c.inner and c.total * 20 > profile.lines[busiest]]
    recursion = next((c for c in counts if sum(c.inner.values()) > c.total / 2), None)
    repeats = recursion and recursion.total > _MANY * recursion.distinct
    if recursion and repeats and not _backtracks(code, recursion.function):
        return _repeated(recursion)
    if walked > _MANY * runs and walked * _MANY > ITEMS_PER_LINE * profile.lines[busiest] / 4:
        times = f"It runs {runs:,} times, and" if runs > 1 else "It runs once, and"
        sorts = "sort" in code.lines[scanning - 1]
        what = f"{'a sort' if sorts else 'a scan'}{' inside a loop' * (runs > 1)}"
        does = (
            f"makes up to {walked:,} comparisons"
            if sorts
            else f"goes through up to {walked:,} items"
        )
        return scanning, f"Line {scanning} does the work: {what}. {times} {does} in all."
    if recursion and not (
        code.loops_around(_node_at(code, busiest)) and _is_cached(profile, recursion, busiest)
    ):
        line = _top(recursion.inner)
        return line, (
            f"Line {line} does the work: the search branches there. `{recursion.function}` is "
            f"called {recursion.total:,} times."
        )
    return _loops(code, profile, busiest, counts[0] if counts else None)


def _is_cached(profile: Profile, recursion: CallCounts, busiest: int) -> bool:
    """Says whether the calls are few beside the turns of a loop in them."""
    return profile.lines[busiest] > 2 * _MANY * recursion.total


def _repeated(calls: CallCounts) -> tuple[int, str]:
    starts, start = sum(calls.starts.values()), _top(calls.starts)
    counted = f"`{calls.function}` is called {calls.total:,} times with only {calls.distinct:,}"
    if start and calls.distinct_by_start * _MANY > calls.total:
        return start, (
            f"Line {start} does the work: a search from every start. It begins {starts:,} searches "
            f"that cover the same ground: {counted} different arguments."
        )
    line = _top(calls.inner)
    return line, (
        f"Line {line} does the work: the same call is made again. {counted} different arguments."
    )


def _loops(
    code: ParsedCode, profile: Profile, busiest: int, calls: CallCounts | None
) -> tuple[int, str]:
    node = _node_at(code, busiest)
    loops = [node, *code.loops_around(node)] if isinstance(node, Loop) else code.loops_around(node)
    if not loops:
        return busiest, f"Line {busiest} does the work: it runs {profile.lines[busiest]:,} times."
    starts = {loop: _starts(code, profile, loop, calls) for loop in loops}
    turns = {loop: profile.lines[loop.lineno] - starts[loop] for loop in loops}
    # A loop of a few turns, as over four neighbours, is not where the work comes from.
    long = [loop for loop in loops if turns[loop] > _FEW_TURNS * starts[loop]]
    inner = [*reversed([loop for loop in long if _is_search(loop)]), *long, loops[-1]][0]
    line, kind = (
        inner.lineno,
        "a search from every start" if _is_search(inner) else "a scan inside a loop",
    )
    if starts[inner] < _MANY or inner not in long:
        return line, f"Line {line} does the work: it goes round {turns[inner]:,} times."
    return line, (
        f"Line {line} does the work: {kind}. It begins {starts[inner]:,} times, and goes round "
        f"{turns[inner]:,} times in all."
    )


def _starts(code: ParsedCode, profile: Profile, loop: Loop, calls: CallCounts | None) -> int:
    """Counts how often a loop begins, by a plain statement next to it, or else by its header."""
    block = code.block_of(loop)
    place = block.index(loop)
    for other in (*reversed(block[:place]), *block[place + 1 :]):
        if not hasattr(other, "body") and not find(other, ast.comprehension):
            return max(1, profile.lines.get(other.lineno, 0))
    if place == 0 and isinstance(outer := code.parent[loop], Loop):
        return max(1, profile.lines[outer.lineno] - 1)
    around = profile.lines[loop.lineno] - profile.lines.get(loop.body[0].lineno, 0)
    return max(1, around if code.loops_around(loop) or not calls else calls.total)


def _backtracks(code: ParsedCode, name: str) -> bool:
    """Says whether a function takes a change back, so that its arguments are not all its state."""
    function = next(f for f in code.functions if f.name == name)
    cells = [code.key(n) for n in code.own(function, ast.Subscript) if isinstance(n.ctx, ast.Store)]
    undoes = {"remove", "discard"} & set(map(callee, code.own(function, ast.Call)))
    returned = {code.key(s.value) for s in code.own(function, ast.Return) if s.value}
    return bool(undoes) or any(cells.count(cell) > 1 and cell not in returned for cell in cells)


def _is_search(loop: ast.AST) -> bool:
    """Says whether a `while` runs until a queue or a stack is empty, and adds to one."""
    called = set(map(callee, find(loop, ast.Call)))
    until_empty = isinstance(loop, ast.While) and isinstance(loop.test, ast.Name)
    return until_empty and bool(called & {"append", "heappush", "add"})


def _top(counts: dict[int, int]) -> int:
    return max(sorted(counts), key=counts.__getitem__)


def _node_at(code: ParsedCode, line: int) -> ast.stmt:
    statements = code.every(ast.stmt)
    return next((s for s in reversed(statements) if s.lineno <= line), statements[0])


def _function_at(code: ParsedCode, line: int) -> ast.FunctionDef | None:
    return code.function_of(_node_at(code, line))
