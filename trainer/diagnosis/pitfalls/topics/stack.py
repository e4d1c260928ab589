"""Holds the rules for stacks: reading an empty one, what is left on it, and the order of pops."""

import ast
from collections.abc import Iterator
from itertools import pairwise

from trainer.diagnosis.failure import Failure
from trainer.diagnosis.pitfalls.common.edits import (
    LocatedSplice,
    each_then_all,
    repair_each_then_all,
    swapped,
)
from trainer.diagnosis.pitfalls.common.empty_guards import empty_guards
from trainer.diagnosis.pitfalls.common.variables import (
    all_assignments,
    final_returns,
    reads_of,
    receivers,
)
from trainer.diagnosis.pitfalls.rules import Evidence, RepairScope, evidence, repairs
from trainer.syntax.edits import Edit, repair
from trainer.syntax.nodes import Loop, callee, find, names_in
from trainer.syntax.parsed_code import ParsedCode
from trainer.syntax.rewriting import insert_before, replace_node

_EMPTY = "The stack may be empty when this line reads it."


@evidence("empty-stack-read")
def pops_nothing(code: ParsedCode, failure: Failure) -> Evidence | None:
    reads = _crashing_reads(code, failure)
    lookups = [s for s in code.every(ast.Subscript) if s.lineno == failure.crash_line]
    if reads and ("pop from" in failure.crash_message or lookups == [reads[0][0]]):
        return Evidence("The top of a stack was read while it was empty.", reads[0][0], _EMPTY)
    return None


@repairs("empty-stack-read", scope=RepairScope.TOPIC)
def check_for_an_empty_stack(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    for read, stack in _crashing_reads(code, failure):
        statement = code.statement_of(read)
        refills = [
            f"self.{function.name}()"
            for function in code.functions
            if code.key(stack) in receivers(code, function, "append")
            if not code.parameters(function) and not code.within(read, function)
        ]
        for refill in refills if not code.is_elif(statement) else ():
            yield repair(read, _EMPTY, insert_before(code, statement, refill))
        yield from empty_guards(code, read, stack, _EMPTY)


def _crashing_reads(code: ParsedCode, failure: Failure) -> list[tuple[ast.expr, ast.expr]]:
    found: list[tuple[ast.expr, ast.expr]] = []
    for node in code.every(ast.expr) if failure.shows("index-error") else ():
        if node.lineno == failure.crash_line:
            match node:
                case ast.Subscript(stack, top) if code.key(top) == "-1":
                    found.append((node, stack))
                case ast.Call(ast.Attribute(stack, "pop"), []):
                    found.append((node, stack))
    return found


@repairs("left-on-stack", scope=RepairScope.TOPIC)
def handle_what_is_left(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "When the input ends, entries may still be waiting on the stack."
    for last, value in final_returns(code):
        for loop in (s for s in code.block_of(last) if isinstance(s, Loop)):
            pushed = receivers(code, loop, "append")
            for stack in (name for name in receivers(code, loop, "pop") if name in pushed):
                if any(reads_of(code, later, stack) for later in code.following(loop)):
                    continue
                if code.key(value) == "True":
                    yield repair(last, hint, replace_node(code, value, f"not {stack}"))
                for items in failure.inputs(code) if find(loop, ast.While) else ():
                    sentinel = insert_before(
                        code, code.block_of(last)[0], f"{items} = {items} + [0]"
                    )
                    yield repair(loop, hint, sentinel)


@repairs("operands-reversed", scope=RepairScope.TOPIC)
def right_operand_first(code: ParsedCode, failure: Failure) -> Iterator[Edit]:
    hint = "The operand that is taken first is the right one, and here it is used as the left."
    taken = [s for s in all_assignments(code) if _takes(code, s.value)]
    pairs = [
        (a, b)
        for a, b in pairwise(taken)
        if code.key(a.value) == code.key(b.value)
        if b.statement in (a.statement, *code.following(a.statement)[:1])
    ]
    for group in each_then_all(pairs):
        swaps = (splice for a, b in group for splice in swapped(code, a.target, b.target))
        yield repair(group[0][0].statement, hint, *swaps)
    names = {code.key(assignment.target) for assignment in taken}
    turned: list[LocatedSplice] = []
    for node in code.every(ast.BinOp):
        if isinstance(node.op, ast.Sub | ast.Div | ast.FloorDiv):
            left, right = map(code.show, (node.left, node.right))
            sign = code.key(ast.BinOp(ast.Name("a"), node.op, ast.Name("b")))[1:-1]
            if left == right and left.endswith(".pop()"):
                turned.append((node, replace_node(code, node.left, f"{left[:-1]}-2)")))
            elif len(names_in(node) & names) == 2:
                turned.append((node, replace_node(code, node, f"{right}{sign}{left}")))
    yield from repair_each_then_all(hint, turned)


def _takes(code: ParsedCode, value: ast.expr) -> bool:
    """Says whether it pops, or calls one of the learner's functions that reads the next value."""
    takers = {"pop", *(function.name for function in code.functions)}
    return any(callee(call) in takers and not call.args for call in find(value, ast.Call))
