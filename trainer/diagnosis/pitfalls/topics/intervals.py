"""Holds the rules for intervals: their order, ends that touch, and one inside another."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.variables import (
    calls,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.splices import Splice
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import Loop, callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_before, replace_node

_PAIR_KEYS = ("", "key=lambda interval: interval[1]")
_OBJECT_KEYS = ("key=lambda interval: interval.start", "key=lambda interval: interval.end")


@repairs("unsorted-intervals", scope=RepairScope.TOPIC)
def sort_first(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "From here on the intervals are taken to be in order, and nothing has sorted them."
    entry = failure.entry(code)
    if not entry:
        return
    in_order = {name for call in calls(entry, "sort", "sorted") for name in names_in(call)}
    unsorted = [name for name in failure.inputs(code) if name not in in_order]
    loops = [statement for statement in entry.body if isinstance(statement, Loop)]
    for place in (code.first_statement(entry), *loops[:1]):
        for name in unsorted:
            for key in _sort_keys(code):
                yield repair(place, hint, insert_before(code, place, f"{name}.sort({key})"))
    joined = [loop.iter for loop in code.every(ast.For) if isinstance(loop.iter, ast.BinOp)]
    for items in (*joined, *calls(entry, "zip")):
        if names_in(items) & set(unsorted):
            outer = code.parent[items]
            whole = outer if isinstance(outer, ast.Call) and callee(outer) == "list" else items
            yield repair(items, hint, replace_node(code, whole, f"sorted({code.show(items)})"))


@repairs("sorted-by-wrong-end", scope=RepairScope.TOPIC)
def sort_by_the_other_end(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "This sorts by the wrong end for what the pass after it does."
    for call in calls(code.tree, "sort", "sorted"):
        if any(keyword.arg == "reverse" for keyword in call.keywords):
            continue
        indexes = [n.value for k in call.keywords for n in find(k, ast.Constant)]
        fields = [n.attr for k in call.keywords for n in find(k, ast.Attribute)]
        by_start, by_end = _sort_keys(code)
        key = by_start if [*indexes, *fields][:1] in ([1], ["end"]) else by_end
        yield repair(call, hint, _sorted_by(code, call, key))


@repairs("unsorted-intervals")
def sort_objects_by_a_field(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "An Interval has no order and no indices of its own. Sort by one of its fields."
    if failure.crash_line and _sort_keys(code) == _OBJECT_KEYS:
        for call in calls(code.tree, "sort", "sorted"):
            if call.lineno == failure.crash_line:
                yield from (repair(call, hint, _sorted_by(code, call, k)) for k in _OBJECT_KEYS)


def _sort_keys(code: ParsedCode) -> tuple[str, str]:
    """Gives the keys that sort by start and by end, for the kind of interval that the code uses."""
    has_fields = any(node.attr in ("start", "end") for node in code.every(ast.Attribute))
    return _OBJECT_KEYS if has_fields else _PAIR_KEYS


def _sorted_by(code: ParsedCode, call: ast.Call, key: str) -> Splice:
    parts = ", ".join(filter(None, [*map(code.show, call.args), key]))
    return replace_node(code, call, f"{code.show(call.func)}({parts})")
