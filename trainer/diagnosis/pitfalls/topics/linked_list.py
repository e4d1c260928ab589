"""Holds the rules for linked lists: links that are lost, left in place or followed too far."""

import ast
from collections.abc import Iterator

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import saving_the_old_value
from trainer.diagnosis.pitfalls.common.empty_guards import dummy_nodes, none_guards
from trainer.diagnosis.pitfalls.common.variables import (
    Assignment,
    all_assignments,
    calls,
    final_returns,
    receivers,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import Loop, assignments, base, callee, find, names_in, offset
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_after, replace_node, replace_statement
from trainer.syntax.value_types import LINKS

_LOST = "This line overwrites a link, and the node that it led to is still needed."
_LEFT_OVER = "When this loop ends, a part of the answer may still be left over."
_BY_VALUE = "This line tells nodes apart by their values, and two nodes can hold the same."


@repairs("unguarded-next", scope=RepairScope.TOPIC)
def check_the_node(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    return none_guards(code, failure, "A node that may be None gets past this line untested.")


@repairs("lost-next-pointer", scope=RepairScope.ALL)
def save_the_link(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for assignment in all_assignments(code):
        statement, target, value = assignment
        if not isinstance(target, ast.Attribute) or target.attr not in LINKS:
            continue
        yield from saving_the_old_value(code, assignment, _LOST)
        pairs = assignments(statement)
        earlier = [code.key(t) for t, _ in pairs[: pairs.index((target, value))]]
        if code.key(target.value) in earlier and isinstance(
            getattr(statement, "value", None), ast.Tuple
        ):
            links_first = sorted(pairs, key=lambda pair: isinstance(pair[0], ast.Name))
            line = " = ".join(", ".join(map(code.show, side)) for side in zip(*links_first))
            hint = "Targets are assigned from left to right, so this link is set on the wrong node."
            yield repair(statement, hint, replace_statement(code, statement, line))
        if isinstance(value, ast.Call) and callee(value).endswith("Node") and len(value.args) == 1:
            linked = f"{code.show(value.args[0])}, {code.show(target)}"
            yield repair(statement, _LOST, replace_node(code, value.args[0], linked))


@repairs("stale-head", scope=RepairScope.TOPIC)
def return_the_first_node(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The node that this line returns is not the one that is first now."
    for last, value in final_returns(code):
        function = code.function_of(last)
        if not function or not isinstance(value, ast.Name | ast.Attribute):
            continue
        linked_to = {code.key(link.value) for link in _next_stores(code, function)}
        others = [
            name.id
            for _, name, made in all_assignments(code, function)
            if isinstance(name, ast.Name) and (name.id in linked_to or calls(made, function.name))
        ]
        for head in dict.fromkeys([*(f"{name}.next" for name in dummy_nodes(code)), *others]):
            yield repair(last, hint, replace_node(code, value, head))


@repairs("uncut-tail", scope=RepairScope.TOPIC)
def end_the_list(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "A node becomes the last one here, and keeps its old link."
    for statement in code.every(ast.stmt):
        for tail in dict.fromkeys(_new_tails(code, statement)):
            cut = f"{tail}.next = None"
            if cut not in map(code.key, code.block_of(statement)):
                yield repair(statement, hint, insert_after(code, statement, cut))


def _new_tails(code: ParsedCode, statement: ast.stmt) -> Iterator[str]:
    """Yields nodes that may become last: one linked back to, one split at, or a loop's last."""
    if isinstance(statement, Loop):
        yield from (
            code.key(link.target.value)
            for link in _next_stores(code, statement)
            if isinstance(link.target, ast.Attribute)
        )
    for target, value in assignments(statement) if not code.loops_around(statement) else ():
        if code.key(target) == f"{code.key(value)}.next.next":
            yield code.key(value)
        elif isinstance(target, ast.Name):
            yield from (code.key(n.value) for n in find(value, ast.Attribute) if n.attr == "next")


@repairs("dropped-remainder", scope=RepairScope.TOPIC)
def go_on_while_anything_is_left(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for loop in code.every(ast.While):
        test = loop.test
        either = code.key(test)
        if _watches_two_inputs(test):
            either = either.replace(" and ", " or ")
        longer = [
            either,
            *(f"{t} or {c}" for c in _carries(code, loop) for t in (code.show(test), either)),
        ]
        for new in longer if not failure.shows("none-error") else ():
            if new != code.key(test):
                yield repair(loop, _LEFT_OVER, replace_node(code, test, new))
    for call in calls(code.tree, "range"):
        if len(call.args) == 3 and code.key(call.args[2]) == "2" and offset(call.args[1])[1] < 0:
            end = call.args[1]
            yield repair(call, _LEFT_OVER, replace_node(code, end, code.shifted(end, 1)))


def _watches_two_inputs(test: ast.expr) -> bool:
    """Says whether the test is like `a and b`, and not like `a and a.next`."""
    pairs = (both.values[:2] for both in find(test, ast.BoolOp) if isinstance(both.op, ast.And))
    return any(not names_in(a) & names_in(b) - {"len"} for a, b in pairs)


@repairs("dropped-remainder", scope=RepairScope.TOPIC)
def attach_what_is_left(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for loop in code.loops:
        links = list(dict.fromkeys(code.key(s.target) for s in _next_stores(code, loop)))
        lists = receivers(code, loop, "append")
        rests = [f"{name}[0] if {name} else None" for name in lists]
        if isinstance(loop, ast.While) and isinstance(loop.test, ast.BoolOp):
            rests.append(" or ".join(sorted(names_in(loop.test))))
        endings: list[tuple[str, ...]] = [(f"{link} = {rest}",) for link in links for rest in rests]
        for carry in _carries(code, loop):
            adds = [f"{link} = ListNode({carry})" for link in links]
            adds += [f"{name}.append({carry})" for name in lists]
            adds += [f"{name}.append(str({carry}))" for name in lists]
            cells = [
                s.target for s in all_assignments(code, loop) if isinstance(s.target, ast.Subscript)
            ]
            adds += [f"{code.key(base(cell))}.insert(0, {carry})" for cell in cells]
            endings += [(f"if {carry}:", f"\t{add}") for add in adds]
        returned = {
            n for s in code.following(loop) if isinstance(s, ast.Return) for n in names_in(s)
        }
        totals = [s for s in find(loop, ast.AugAssign) if code.key(s.target) in returned]
        endings += [(code.show(total),) for total in totals]
        cuts = [s for s in code.following(loop)[:1] if code.key(s).endswith(".next = None")]
        for lines in dict.fromkeys(endings):
            splice = (
                replace_statement(code, cuts[0], *lines)
                if cuts
                else insert_after(code, loop, *lines)
            )
            yield repair(loop, _LEFT_OVER, splice)


def _carries(code: ParsedCode, loop: ast.stmt) -> list[str]:
    """Returns the variables that start as 0 or 1, and that each turn of the loop sets afresh."""
    outside = (s for s in all_assignments(code) if not code.within(s.statement, loop))
    small = [code.key(s.target) for s in outside if code.key(s.value) in ("0", "1")]
    divided = [s.target for s in find(loop, ast.AugAssign) if isinstance(s.op, ast.FloorDiv)]
    targets = [*divided, *(s.target for s in all_assignments(code, loop))]
    afresh = {n.id for t in targets for n in find(t, ast.Name) if isinstance(n.ctx, ast.Store)}
    return [name for name in dict.fromkeys(small) if name in afresh]


@evidence("value-for-identity")
def matches_values(code: ParsedCode, failure: Failure) -> Evidence | None:
    for value in _values_as_keys(code) if not failure.verdict.crash else ():
        return Evidence("Nodes are looked up or matched by their values.", value, _BY_VALUE)
    return None


def _values_as_keys(code: ParsedCode) -> list[ast.Attribute]:
    found = []
    for value in (node for node in code.every(ast.Attribute) if node.attr == "val"):
        match outer := code.parent[value]:
            case ast.Compare(_, [ast.In() | ast.NotIn()]) | ast.Subscript():
                found.append(value)
            case ast.Compare(left, [ast.Eq() | ast.NotEq()], [right]):
                if all(code.key(side).endswith(".val") for side in (left, right)):
                    found.append(value)
            case ast.Call() if callee(outer) in ("add", "append", "get"):
                found.append(value)
    return found


def _next_stores(code: ParsedCode, inside: ast.AST) -> list[Assignment]:
    return [s for s in all_assignments(code, inside) if getattr(s.target, "attr", "") == "next"]
