"""Holds the rules for heaps: making one, its order, and what its entries are compared by."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import LocatedSplice, repair_each_then_all
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    calls,
    calls_on,
    reads_of,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after, insert_before, replace_node

_PUSHES = ("heappush", "heappushpop", "heapreplace")
_POPS = ("heappop", "heappushpop", "heapreplace")
_TIES = "On equal keys, this entry is compared by a part that has no order."


@dataclass(frozen=True)
class HeapUsage:
    """A HeapUsage is a list that the code uses as a heap, with all that is done to it."""

    name: str
    operations: list[ast.Call]
    entries: list[ast.expr]
    """What is pushed, appended, or made by the comprehension that it starts as."""
    exits: list[ast.expr]
    """The pops whose value is used, and the looks at the top."""


@repairs("missing-heapify", scope=RepairScope.ALL)
def make_it_a_heap(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This list is used as a heap, but is not in heap order."
    for heap in _heaps(code):
        first = heap.operations[0]
        module = code.show(first.func).removesuffix(callee(first))
        appends = calls_on(code, code.tree, heap.name, "append")
        if not any(callee(call) == "heapify" for call in heap.operations):
            starts = [s for s in code.values_of(heap.name) if code.key(s) != "[]"]
            line = f"{module}heapify({heap.name})"
            for fill in (*starts, *appends):
                for filled in (*code.loops_around(fill)[::-1], code.statement_of(fill)):
                    yield repair(fill, hint, insert_after(code, filled, line))
            use = next(reversed(code.loops_around(first)), code.statement_of(first))
            if not code.is_elif(use):
                yield repair(use, hint, insert_before(code, use, line))
        pushes: list[LocatedSplice] = [
            (
                call,
                replace_node(
                    code, call, f"{module}heappush({heap.name}, {code.show(call.args[0])})"
                ),
            )
            for call in appends
            if call.args
        ]
        yield from repair_each_then_all(hint, pushes)


@repairs("unrestored-sign", scope=RepairScope.ALL)
def flip_one_sign(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A value crosses into or out of the negated heap here with the wrong sign."
    for heap in _heaps(code):
        keys = [_key(entry) for entry in heap.entries]
        if any(map(_unnegated, keys)):
            exits = [_with_minus(code, value) for value in heap.exits]
            for sites in (keys, exits):
                sites = sorted(sites, key=lambda site: bool(_unnegated(site)))
                yield from (repair(site, hint, _flipped(code, site)) for site in sites)
            if bare := [site for site in exits if not _unnegated(site)]:
                yield repair(bare[0], hint, *(_flipped(code, site) for site in bare))


@repairs("wrong-heap-direction", scope=RepairScope.TOPIC)
def reverse_the_heap_order(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "With this key, the item that should stay is the one on top of the heap."
    for heap in _heaps(code):
        keys = [_key(entry) for entry in heap.entries]
        if len({bool(_unnegated(key)) for key in keys}) > 1:
            continue
        inward: list[LocatedSplice] = [(key, _flipped(code, key)) for key in keys]
        made = [s for s in code.values_of(heap.name) if isinstance(s, ast.List | ast.ListComp)]
        for call in heap.operations if not made else ():
            if callee(call) == "heapify":
                negated = f"{heap.name} = [-value for value in {heap.name}]"
                inward.insert(0, (call, insert_before(code, code.statement_of(call), negated)))
        if inward:
            at, splices = inward[0][0], [splice for _, splice in inward]
            exits = (_with_minus(code, value) for value in heap.exits)
            outward = [_flipped(code, value) for value in exits if value not in keys]
            yield repair(at, hint, *splices, *outward)
            yield repair(at, hint, *splices)
        for call in calls(code.tree, "append"):  # entries that wait in a list of their own
            if call.args and isinstance(entry := call.args[0], ast.Tuple | ast.List) and entry.elts:
                yield repair(entry, hint, _flipped(code, entry.elts[0]))


@evidence("heap-tie-break")
def compares_payloads(code: ParsedCode, failure: Failure) -> Evidence | None:
    for heap in _heaps(code) if _cannot_compare(failure) else ():
        for entry in heap.entries:
            if isinstance(entry, ast.Tuple | ast.List):
                return Evidence("Two entries of a heap could not be compared.", entry, _TIES)
    return None


@repairs("heap-tie-break", scope=RepairScope.ALL)
def break_the_tie(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for heap in _heaps(code) if _cannot_compare(failure) else ():
        payloads = [
            e.elts[-1] for e in heap.entries if isinstance(e, ast.Tuple | ast.List) and e.elts
        ]
        splices = [_in_front(code, last, f"id({code.show(last)}), ") for last in payloads]
        for _, target, value in all_assignments(code):
            if value in heap.exits and isinstance(target, ast.Tuple):
                splices.append(_in_front(code, target.elts[-1], "_, "))
        for part in code.every(ast.Subscript):
            if part.value in heap.exits and code.key(part.slice) == "1":
                splices.append(replace_node(code, part.slice, "-1"))
        if payloads:
            yield repair(payloads[0], _TIES, *splices)


def _cannot_compare(failure: Failure) -> bool:
    return "'<' not supported between instances" in failure.crash_message


def _heaps(code: ParsedCode) -> Iterator[HeapUsage]:
    operations = [call for call in calls(code.tree, "heapify", *_PUSHES, *_POPS) if call.args]
    for name in dict.fromkeys(code.key(call.args[0]) for call in operations):
        own = [call for call in operations if code.key(call.args[0]) == name]
        entries: list[ast.expr] = []
        for start in code.values_of(name):
            entries += (
                [start.elt] if isinstance(start, ast.ListComp) else getattr(start, "elts", [])
            )
        entries += [call.args[-1] for call in own if callee(call) in _PUSHES]
        entries += [call.args[0] for call in calls_on(code, code.tree, name, "append") if call.args]
        pops = [c for c in own if callee(c) in _POPS and not isinstance(code.parent[c], ast.Expr)]
        yield HeapUsage(name, own, entries, [*pops, *reads_of(code, code.tree, f"{name}[0]")])


def _key(entry: ast.expr) -> ast.expr:
    return entry.elts[0] if isinstance(entry, ast.Tuple | ast.List) and entry.elts else entry


def _unnegated(node: ast.AST) -> ast.expr | None:
    """Returns `x` for `-x` and for `x * -1`."""
    match node:
        case ast.UnaryOp(ast.USub(), value):
            return value
        case ast.BinOp(left, ast.Mult(), right):
            for factor, value in ((left, right), (right, left)):
                if ast.unparse(factor) == "-1":
                    return value
    return None


def _with_minus(code: ParsedCode, value: ast.expr) -> ast.expr:
    outer = code.parent[value]
    return outer if isinstance(outer, ast.expr) and _unnegated(outer) is value else value


def _flipped(code: ParsedCode, value: ast.expr) -> Splice:
    plain = _unnegated(value)
    return replace_node(code, value, code.show(plain) if plain else f"-{code.operand(value)}")


def _in_front(code: ParsedCode, node: ast.expr, text: str) -> Splice:
    start = code.span(node)[0]
    return Splice(start, start, text)
