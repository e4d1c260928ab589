"""Two pointers: where they start and stop, and which of them moves."""

import ast
from collections.abc import Iterator
from itertools import product

from trainer.diagnosis.knowledge import Evidence, Failure, evidence, repairs
from trainer.diagnosis.pitfalls.shapes.rewrites import (
    MIRRORED,
    OTHER_STRICTNESS,
    Change,
    apart_or_together,
    sign_of,
    with_sign,
)
from trainer.diagnosis.pitfalls.shapes.variables import (
    calls,
    is_swap,
    pointer_steps,
    step,
    stores,
)
from trainer.syntax.code import Code, callee, find, names_in
from trainer.syntax.edits import Edit, repair


@repairs("equal-values-revisited")
def skip_equal_values(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "The pointer may stop here on the value that it has just left."
    if not failure.shows("repeated-items"):
        return
    fixed: list[Change] = []
    moving: list[Change] = []
    for loop in code.every(ast.For):
        index = _index_of(loop)
        for items in _indexed_by(code, loop, index) or _indexed_by(code, loop, "")[:1]:
            test = f"if {index} > 0 and {items}[{index}] == {items}[{index} - 1]:"
            fixed.append((loop.body[0], code.before(loop.body[0], test, "\tcontinue")))
    for statement in code.every(ast.stmt):
        pointer, by = step(code, statement)
        inside = next(iter(code.loops_around(statement)), None)
        if not by or not isinstance(inside, ast.While):
            continue
        if any(isinstance(s, ast.Expr) and calls(s, "append") for s in code.block_of(statement)):
            for items in _indexed_by(code, inside, pointer):
                same = f"{items}[{pointer}] == {items}[{pointer} {'-' if by > 0 else '+'} 1]"
                skip = f"while {code.operand(inside.test, ast.And)} and {same}:"
                moving.append((statement, code.after(statement, skip, f"\t{code.show(statement)}")))
    yield from (repair(at, hint, splice) for at, splice in (*fixed, *moving))
    yield from (repair(at, hint, one, two) for (at, one), (_, two) in product(fixed, moving))


@evidence("pointers-share-item")
def answers_with_one_item(code: Code, failure: Failure) -> Evidence | None:
    got = failure.verdict.case.got if failure.verdict.case else None
    if isinstance(got, list | tuple) and len(got) == 2 and type(got[0]) is int and got[0] == got[1]:
        for _ in keep_them_apart(code, failure):
            return Evidence("The answer names one position twice, and two pointers can meet.")
    return None


@repairs("pointers-share-item")
def keep_them_apart(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This line lets two pointers stand on the same item."
    for loop in code.every(ast.While):
        test = loop.test
        between_pointers = names_in(test) <= set(pointer_steps(code, loop))
        if isinstance(test, ast.Compare) and "=" in sign_of(test) and between_pointers:
            yield repair(test, hint, with_sign(code, test, OTHER_STRICTNESS))
    for outer in code.every(ast.For):
        index = _index_of(outer)
        starts = [s.value for s in stores(code, outer) if isinstance(s.target, ast.Name)]
        for call in (c for inner in outer.body for c in calls(inner, "range")):
            if len(call.args) == 1 or code.key(call.args[0]) in ("0", "1"):
                past = f"range({index} + 1, {code.show(call.args[:2][-1])})"
                yield repair(call, hint, code.replace(call, past))
            starts += call.args[:-1][:1]
        starts += [piece.lower for piece in find(outer, ast.Slice) if piece.lower]
        for start in (start for start in starts if code.key(start) == index):
            yield repair(start, hint, code.replace(start, f"{index} + 1"))


@repairs("unguarded-skip", anywhere=True)
def bound_the_skip(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "Nothing stops this loop at the end of the input."
    by_size: list[Change] = []
    by_outer: list[Change] = []
    for loop in code.every(ast.While) if failure.shows("index-error") else ():
        text = code.operand(loop.test, ast.And)
        for pointer, by in pointer_steps(code, loop).items():
            for items in _indexed_by(code, loop.test, pointer):
                bound = f"{pointer} < len({items})" if by > 0 else f"{pointer} >= 0"
                by_size.append((loop, code.replace(loop.test, f"{bound} and {text}")))
                for outer in code.loops_around(loop)[:1]:
                    if isinstance(outer, ast.While):
                        bound = code.operand(outer.test, ast.And)
                        by_outer.append((loop, code.replace(loop.test, f"{bound} and {text}")))
    yield from apart_or_together(hint, by_outer)
    yield from apart_or_together(hint, by_size)


@repairs("unread-swap")
def look_again(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "After a swap with the far end, this steps over an item that nobody has looked at."
    for swap in (s for s in code.every(ast.stmt) if is_swap(code, s) and code.loops_around(s)):
        block = code.block_of(swap)
        if not any(step(code, statement)[1] < 0 for statement in block):
            continue
        for statement in find(code.loops_around(swap)[0], ast.stmt):
            pointer, by = step(code, statement)
            if by > 0 and pointer in names_in(swap):
                if statement in block:
                    yield repair(statement, hint, code.remove(statement))
                elif isinstance(code.parent[statement], ast.While):
                    yield repair(statement, hint, code.after(block[-1], "continue"))


@repairs("wrong-end-moved", anywhere=True)
def move_the_other_end(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "This test gives up the end that could still lead to the answer."
    for loop in code.every(ast.While):
        ends = {n: by for n, by in pointer_steps(code, loop).items() if n in names_in(loop.test)}
        if sorted(ends.values()) != [-1, 1]:
            continue
        choices = [
            choice.test
            for choice in find(loop, ast.If)
            if isinstance(choice.test, ast.Compare) and sign_of(choice.test)
            if len(ends.keys() & pointer_steps(code, *choice.body)) == 1
        ]
        yield from apart_or_together(hint, [(t, with_sign(code, t, MIRRORED)) for t in choices])


def _index_of(loop: ast.For) -> str:
    if callee(loop.iter) == "enumerate" and isinstance(loop.target, ast.Tuple):
        return ast.unparse(loop.target.elts[0])
    return ast.unparse(loop.target)


def _indexed_by(code: Code, inside: ast.AST, pointer: str) -> list[str]:
    """The sequences that are read at a pointer; at any, if it is empty."""
    reads = (r for r in find(inside, ast.Subscript) if not pointer or pointer in names_in(r.slice))
    return list(dict.fromkeys(code.key(read.value) for read in reads))
