"""Holds the rules for repeated answers from equal values, left in or removed afterwards."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.inefficiencies import removes_repeats_afterwards
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, labels, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, EditKind, repair
from trainer.syntax.nodes import Loop, callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.recursion import Recursion, changed_by, recursions
from trainer.syntax.rewriting import insert_before, replace_node, replace_statement

_SIBLINGS = "This choice is made again for a value equal to one already tried at this level."
_UNSORTED = "The input is used as it comes, so equal values need not be next to each other."


@evidence("no-dedupe")
def repeats_in_and_out(code: ParsedCode, failure: Failure) -> Evidence | None:
    if failure.shows("repeated-items") and not failure.shows("aliased-rows") and _repeats(failure):
        return Evidence("The input repeats a value, and the answer repeats an item.")
    return None


@evidence("dedupe-by-set")
def filters_afterwards(code: ParsedCode, failure: Failure) -> Evidence | None:
    found = removes_repeats_afterwards(code.tree)
    if found and failure.shows("too-slow") and _repeats(failure):
        node, seen = found
        return Evidence(f"The slow input repeats values. {seen}", node, seen)
    return None


@repairs("no-dedupe", scope=RepairScope.TOPIC)
def sort_and_skip(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    if failure.shows("too-slow") and removes_repeats_afterwards(code.tree):
        return
    seen = failure.shows("repeated-items") and _repeats(failure)
    if seen or "no-dedupe" in failure.problem.pitfalls:
        yield from (repair(at, _UNSORTED, sort) for at, sort in _sorts(code, failure))
        yield from _skips(code, failure)


@repairs("dedupe-by-set")
def skip_instead(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    if failure.shows("too-slow") and _repeats(failure) and removes_repeats_afterwards(code.tree):
        yield from _skips(code, failure)


@labels(
    "no-dedupe",
    *(
        EditKind.COMPARISON,
        EditKind.OFF_BY_ONE,
        EditKind.VARIABLE,
        EditKind.OPERATOR,
        EditKind.CONDITION,
    ),
    hint="This test is meant to skip an equal sibling, but lets one through.",
)
def corrects_the_skip(code: ParsedCode, edit: Edit, failure: Failure) -> bool:
    assert edit.node
    test = getattr(code.statement_of(edit.node), "test", None)
    if not test or not failure.shows("repeated-items"):
        return False
    return any(map(_compares_neighbours, ast.walk(test)))


def _repeats(failure: Failure) -> bool:
    args = failure.verdict.case.args if failure.verdict.case else []
    return any(len(set(map(repr, v))) < len(v) for v in args if isinstance(v, list | str))


def _compares_neighbours(node: ast.AST) -> bool:
    if not isinstance(node, ast.Compare) or not isinstance(node.ops[0], ast.Eq | ast.NotEq):
        return False
    sides = (node.left, node.comparators[0])
    return any(isinstance(side, ast.Subscript) and offset(side.slice)[1] for side in sides)


def _sorts(code: ParsedCode, failure: Failure) -> Iterator[tuple[ast.stmt, Splice]]:
    if entry := failure.entry(code):
        for name, declared in zip(code.parameters(entry), failure.problem.signature.types):
            first = next((s for s in entry.body if name in names_in(s)), None)
            if declared.item and first:
                at = code.first_statement(entry) if isinstance(first, ast.FunctionDef) else first
                is_discarded = isinstance(at, ast.Expr) and callee(at.value) == "sorted"
                place = replace_statement if is_discarded else insert_before
                yield at, place(code, at, f"{name}.sort()")


def _skips(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    sorts = [sort for _, sort in _sorts(code, failure)]
    for recursion in recursions(code):
        for at, splices in (*_in_loops(code, recursion), *_in_skipping_calls(code, recursion)):
            yield repair(at, _SIBLINGS, *splices, broad=True)
            yield from (repair(at, _SIBLINGS, sort, *splices, broad=True) for sort in sorts)


def _indexed(code: ParsedCode, within: ast.AST, index: str) -> list[str]:
    reads = (n for n in find(within, ast.Subscript) if code.key(n.slice) == index)
    return list(dict.fromkeys(code.show(read.value) for read in reads))


def _in_loops(code: ParsedCode, recursion: Recursion) -> Iterator[tuple[ast.stmt, list[Splice]]]:
    for loop in code.own(recursion.function, ast.stmt):
        if not isinstance(loop, Loop) or not recursion.called_in(loop):
            continue
        if isinstance(loop, ast.While):
            for step in (s for s in loop.body if isinstance(s, ast.AugAssign)):
                i = code.show(step.target)
                for items in _indexed(code, loop, i):
                    test = f"while {i} + 1 < len({items}) and {items}[{i} + 1] == {items}[{i}]:"
                    yield step, [insert_before(code, step, test, f"\t{i} += 1")]
            continue
        i, *more = [name.id for name in find(loop.target, ast.Name)]
        bounds = getattr(loop.iter, "args", [])
        start = code.show(bounds[0]) if callee(loop.iter) == "range" and len(bounds) > 1 else "0"
        tables = _indexed(code, loop, i)
        tables += [code.show(bounds[0])] if callee(loop.iter) == "enumerate" else []
        sliced = (n for n in find(loop, ast.Subscript) if isinstance(n.slice, ast.Slice))
        tables += [code.show(n.value) for n in sliced if i in names_in(n.slice)]
        first = loop.body[0]
        for items in dict.fromkeys(tables):
            test = f"{i} > {start} and {items}[{i}] == {items}[{i} - 1]"
            for free in ("", *(f" and not {used}[{i} - 1]" for used in tables if used != items)):
                yield first, [insert_before(code, first, f"if {test}{free}:", "\tcontinue")]
        choosing = _choosing(code, recursion, loop.body)
        tried = code.fresh_name("tried")
        for value in dict.fromkeys([*more, *(f"{items}[{i}]" for items in tables), i]):
            skip = f"if {value} in {tried}:", "\tcontinue", f"{tried}.add({value})"
            yield (
                choosing,
                [
                    insert_before(code, loop, f"{tried} = set()"),
                    insert_before(code, choosing, *skip),
                ],
            )


def _choosing(code: ParsedCode, recursion: Recursion, block: list[ast.stmt]) -> ast.stmt:
    """Returns the first statement that acts, past the tests of whether the choice is allowed."""
    statement = next(s for s in block if changed_by(code, s) or recursion.called_in(s))
    if isinstance(statement, ast.If) and any(map(recursion.called_in, statement.body)):
        return _choosing(code, recursion, statement.body)
    return statement


def _in_skipping_calls(
    code: ParsedCode, recursion: Recursion
) -> Iterator[tuple[ast.stmt, list[Splice]]]:
    """Where an item is taken or skipped, makes the skip pass all the items that equal it."""
    for i in recursion.parameters:
        for given in reversed(recursion.arguments(i)):
            if code.key(given) == f"{i} + 1" and not code.loops_around(given):
                statement, after = code.statement_of(given), code.fresh_name("after")
                for items in _indexed(code, recursion.function, i):
                    run = f"while {after} < len({items}) and {items}[{after}] == {items}[{i}]:"
                    skip = insert_before(
                        code, statement, f"{after} = {i} + 1", run, f"\t{after} += 1"
                    )
                    yield statement, [skip, replace_node(code, given, after)]
