"""Holds the rules for two pointers: where they start and stop, and which of them moves."""

import ast
import re
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    MIRRORED,
    OTHER_STRICTNESS,
    LocatedSplice,
    repair_each_then_all,
    sign_of,
    with_sign,
)
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    calls,
    pointer_steps,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import replace_node


@evidence("pointers-share-item")
def answers_with_one_item(code: ParsedCode, failure: Failure) -> Evidence | None:
    got = failure.verdict.case.got if failure.verdict.case else None
    if isinstance(got, list | tuple) and len(got) == 2 and type(got[0]) is int and got[0] == got[1]:
        for _ in keep_them_apart(code, failure):
            return Evidence("The answer names one position twice, and two pointers can meet.")
    return None


@repairs("pointers-share-item")
def keep_them_apart(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This line lets two pointers stand on the same item."
    for loop in code.every(ast.While):
        test = loop.test
        between_pointers = names_in(test) <= set(pointer_steps(code, loop))
        if isinstance(test, ast.Compare) and "=" in sign_of(test) and between_pointers:
            yield repair(test, hint, with_sign(code, test, OTHER_STRICTNESS))
    for outer in code.every(ast.For):
        index = _index_of(outer)
        starts = [s.value for s in all_assignments(code, outer) if isinstance(s.target, ast.Name)]
        for call in (c for inner in outer.body for c in calls(inner, "range")):
            if len(call.args) == 1 or code.key(call.args[0]) in ("0", "1"):
                past = f"range({index} + 1, {code.show(call.args[:2][-1])})"
                yield repair(call, hint, replace_node(code, call, past))
            starts += call.args[:-1][:1]
        starts += [piece.lower for piece in find(outer, ast.Slice) if piece.lower]
        for start in (start for start in starts if code.key(start) == index):
            yield repair(start, hint, replace_node(code, start, f"{index} + 1"))


@repairs("unguarded-skip", scope=RepairScope.TOPIC)
def bound_the_skip(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "Nothing stops this loop at the end of the input."
    by_size: list[LocatedSplice] = []
    by_outer: list[LocatedSplice] = []
    for loop in code.every(ast.While) if failure.shows("index-error") else ():
        text = code.operand(loop.test, ast.And)
        for pointer, by in pointer_steps(code, loop).items():
            for items in _indexed_by(code, loop.test, pointer):
                bound = f"{pointer} < len({items})" if by > 0 else f"{pointer} >= 0"
                by_size.append((loop, replace_node(code, loop.test, f"{bound} and {text}")))
                for outer in code.loops_around(loop)[:1]:
                    if isinstance(outer, ast.While):
                        bound = code.operand(outer.test, ast.And)
                        by_outer.append(
                            (loop, replace_node(code, loop.test, f"{bound} and {text}"))
                        )
    yield from repair_each_then_all(hint, by_outer)
    yield from repair_each_then_all(hint, by_size)


@repairs("wrong-end-moved", scope=RepairScope.TOPIC)
def move_the_other_end(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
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
        yield from repair_each_then_all(hint, [(t, with_sign(code, t, MIRRORED)) for t in choices])


def _index_of(loop: ast.For) -> str:
    if callee(loop.iter) == "enumerate" and isinstance(loop.target, ast.Tuple):
        return ast.unparse(loop.target.elts[0])
    return ast.unparse(loop.target)


def _indexed_by(code: ParsedCode, inside: ast.AST, pointer: str) -> list[str]:
    """Returns the sequences that are read at a pointer."""
    reads = (r for r in find(inside, ast.Subscript) if pointer in names_in(r.slice))
    return list(dict.fromkeys(code.key(read.value) for read in reads))


@labels(
    "equal-values-revisited",
    *EditKind,
    hint="The pointer may stop here on the value that it has just left.",
)
def skips_equal_neighbours(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    compares = re.search(r"(\w+)\[(\w+)\] [=!]= \1\[\2 [+-] 1\]", edit.new)
    return bool(compares and compares[0] not in code.text) and failure.shows("repeated-items")
