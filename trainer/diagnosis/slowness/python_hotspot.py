"""Finds the hotspot of a Python program."""

import ast

from trainer.diagnosis.slowness.hotspot import Hotspot, LoopCounts
from trainer.observe.profile import CallCounts, Profile
from trainer.syntax.nodes import Loop, callee, find
from trainer.syntax.parsed_code import ParsedCode


def hotspot(text: str, profile: Profile) -> Hotspot | None:
    code, runs = ParsedCode(text), profile.lines
    if not runs or not code.nodes:
        return None
    busiest, statements = max(sorted(runs), key=runs.__getitem__), code.every(ast.stmt)
    node = next((s for s in reversed(statements) if s.lineno <= busiest), statements[0])
    name = getattr(code.function_of(node), "name", "")
    calls = next((each for each in profile.calls if each.function == name), None)
    loops = [
        LoopCounts(loop.lineno, starts, runs[loop.lineno] - starts, _is_search(loop))
        for loop in ([node] if isinstance(node, Loop) else []) + code.loops_around(node)
        if (starts := _starts(code, profile, loop, calls))
    ]
    backtracking = {each.name for each in code.functions if _backtracks(code, each)}
    long = (
        s.lineno
        for s in statements
        if isinstance(s, Loop) and 100 * runs.get(s.lineno, 0) > sum(runs.values())
    )
    return Hotspot(busiest, name, loops, profile.calls, backtracking, next(long, None))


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


def _backtracks(code: ParsedCode, function: ast.FunctionDef) -> bool:
    cells = [code.key(n) for n in code.own(function, ast.Subscript) if isinstance(n.ctx, ast.Store)]
    undoes = {"remove", "discard"} & set(map(callee, code.own(function, ast.Call)))
    returned = {code.key(s.value) for s in code.own(function, ast.Return) if s.value}
    return bool(undoes) or any(cells.count(cell) > 1 and cell not in returned for cell in cells)


def _is_search(loop: ast.AST) -> bool:
    called = set(map(callee, find(loop, ast.Call)))
    until_empty = isinstance(loop, ast.While) and isinstance(loop.test, ast.Name)
    return until_empty and bool(called & {"append", "heappush", "add"})
