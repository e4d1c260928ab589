"""Holds the rules for intervals: their order, ends that touch, and one inside another."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    OTHER_STRICTNESS,
    LocatedSplice,
    keep_best,
    repair_each_then_all,
    sign_of,
    with_sign,
)
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    calls,
    is_number,
    pointer_steps,
)
from trainer.diagnosis.pitfalls.rules import RepairScope, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_before, replace_node
from trainer.syntax.splices import Splice

_PAIR_KEYS = ("", "key=lambda interval: interval[1]")
_OBJECT_KEYS = ("key=lambda interval: interval.start", "key=lambda interval: interval.end")
_OTHER_SIDE = {
    "bisect_left": "bisect_right",
    "bisect_right": "bisect_left",
    "bisect": "bisect_left",
}


@repairs("unsorted-intervals", scope=RepairScope.TOPIC)
def sort_first(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "From here on the intervals are taken to be in order, and nothing has sorted them."
    entry = failure.entry(code)
    if not entry:
        return
    in_order = {name for call in calls(entry, "sort", "sorted") for name in names_in(call)}
    unsorted = [name for name in failure.inputs(code) if name not in in_order]
    loops = [statement for statement in entry.body if isinstance(statement, ast.For | ast.While)]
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


@repairs("touching-ends", scope=RepairScope.TOPIC)
def other_rule_for_a_tie(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "When one interval starts exactly where another ends, this line decides wrongly."
    ranged = [loop.target for loop in code.every(ast.For) if callee(loop.iter) == "range"]
    positions = {*map(code.key, ranged), *pointer_steps(code, code.tree)}

    def is_a_time(side: ast.expr) -> bool:
        counts = not find(side, ast.Subscript) and names_in(side) & {"len", *positions}
        return not counts and not is_number(side)

    changes: list[LocatedSplice] = [
        (test, with_sign(code, test, OTHER_STRICTNESS))
        for test in code.every(ast.Compare)
        if sign_of(test) and is_a_time(test.left) and is_a_time(test.comparators[0])
    ]
    yield from repair_each_then_all(hint, changes)
    for call in calls(code.tree, *_OTHER_SIDE):
        other = code.show(call.func).removesuffix(callee(call)) + _OTHER_SIDE[callee(call)]
        yield repair(call, hint, replace_node(code, call.func, other))


@repairs("nested-interval")
def keep_the_later_end(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = (
        "The newer interval may end before the block does, and this line then shortens the block."
    )
    for assignment in all_assignments(code):
        statement, target, value = assignment
        if not code.loops_around(statement):
            continue
        if isinstance(value, ast.Name | ast.Subscript):
            yield repair(statement, hint, keep_best(code, assignment, "max"))
        elif isinstance(value, ast.List) and len(value.elts) == 2:
            end = value.elts[1]
            later = f"max({code.show(target)}[1], {code.show(end)})"
            yield repair(statement, hint, replace_node(code, end, later))
