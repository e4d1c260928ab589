"""Intervals: their order, ends that touch, and one inside another."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.knowledge import Failure, repairs
from trainer.diagnosis.pitfalls.shapes.rewrites import (
    OTHER_STRICTNESS,
    Change,
    apart_or_together,
    keeping,
    sign_of,
    with_sign,
)
from trainer.diagnosis.pitfalls.shapes.variables import (
    calls,
    inputs,
    is_number,
    pointer_steps,
    stores,
)
from trainer.syntax.code import Code, callee, find, names_in
from trainer.syntax.edits import Edit, Splice, repair

_PAIR_KEYS = ("", "key=lambda interval: interval[1]")
_OBJECT_KEYS = ("key=lambda interval: interval.start", "key=lambda interval: interval.end")
_OTHER_SIDE = {
    "bisect_left": "bisect_right",
    "bisect_right": "bisect_left",
    "bisect": "bisect_left",
}


@repairs("unsorted-intervals", anywhere=True)
def sort_first(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "From here on the intervals are taken to be in order, and nothing has sorted them."
    entry = failure.entry(code)
    if not entry:
        return
    in_order = {name for call in calls(entry, "sort", "sorted") for name in names_in(call)}
    unsorted = [name for name in inputs(code, failure) if name not in in_order]
    loops = [statement for statement in entry.body if isinstance(statement, ast.For | ast.While)]
    for place in (code.first_statement(entry), *loops[:1]):
        for name in unsorted:
            for key in _sort_keys(code):
                yield repair(place, hint, code.before(place, f"{name}.sort({key})"))
    joined = [loop.iter for loop in code.every(ast.For) if isinstance(loop.iter, ast.BinOp)]
    for items in (*joined, *calls(entry, "zip")):
        if names_in(items) & set(unsorted):
            outer = code.parent[items]
            whole = outer if isinstance(outer, ast.Call) and callee(outer) == "list" else items
            yield repair(items, hint, code.replace(whole, f"sorted({code.show(items)})"))


@repairs("sorted-by-wrong-end", anywhere=True)
def sort_by_the_other_end(code: Code, failure: Failure) -> Iterator[Edit]:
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
def sort_objects_by_a_field(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "An Interval has no order and no indices of its own. Sort by one of its fields."
    if failure.crash_line and _sort_keys(code) == _OBJECT_KEYS:
        for call in calls(code.tree, "sort", "sorted"):
            if call.lineno == failure.crash_line:
                yield from (repair(call, hint, _sorted_by(code, call, k)) for k in _OBJECT_KEYS)


def _sort_keys(code: Code) -> tuple[str, str]:
    """Gives the keys that sort by start and by end, for the kind of interval that the code uses."""
    has_fields = any(node.attr in ("start", "end") for node in code.every(ast.Attribute))
    return _OBJECT_KEYS if has_fields else _PAIR_KEYS


def _sorted_by(code: Code, call: ast.Call, key: str) -> Splice:
    parts = ", ".join(filter(None, [*map(code.show, call.args), key]))
    return code.replace(call, f"{code.show(call.func)}({parts})")


@repairs("touching-ends", anywhere=True)
def other_rule_for_a_tie(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = "When one interval starts exactly where another ends, this line decides wrongly."
    ranged = [loop.target for loop in code.every(ast.For) if callee(loop.iter) == "range"]
    positions = {*map(code.key, ranged), *pointer_steps(code, code.tree)}

    def is_a_time(side: ast.expr) -> bool:
        counts = not find(side, ast.Subscript) and names_in(side) & {"len", *positions}
        return not counts and not is_number(side)

    changes: list[Change] = [
        (test, with_sign(code, test, OTHER_STRICTNESS))
        for test in code.every(ast.Compare)
        if sign_of(test) and is_a_time(test.left) and is_a_time(test.comparators[0])
    ]
    yield from apart_or_together(hint, changes)
    for call in calls(code.tree, *_OTHER_SIDE):
        other = code.show(call.func).removesuffix(callee(call)) + _OTHER_SIDE[callee(call)]
        yield repair(call, hint, code.replace(call.func, other))


@repairs("nested-interval")
def keep_the_later_end(code: Code, failure: Failure) -> Iterator[Edit]:
    hint = (
        "The newer interval may end before the block does, and this line then shortens the block."
    )
    for store in stores(code):
        statement, target, value = store
        if not code.loops_around(statement):
            continue
        if isinstance(value, ast.Name | ast.Subscript):
            yield repair(statement, hint, keeping(code, store, "max"))
        elif isinstance(value, ast.List) and len(value.elts) == 2:
            end = value.elts[1]
            later = f"max({code.show(target)}[1], {code.show(end)})"
            yield repair(statement, hint, code.replace(end, later))
