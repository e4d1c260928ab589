"""This module finds two inputs to which a Python program gives one key, such as a sum of letters.

It serves problems that ask whether two things of one type match. Each of many things is set against
a fixed one. Those that leave the same values in the program's last comparison are then set against
each other.
"""

import ast
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise
from random import Random
from typing import Any

from trainer.catalog.problem import Args
from trainer.judge.bank import Bank
from trainer.judge.case import pack, unanswered
from trainer.judge.harness.loading import tidy
from trainer.judge.runner import Runner
from trainer.judge.source import Source

_THINGS, _MOST_PAIRS, _BATCH = 1_500, 200, 100
_WORD = 3


def colliding_pairs(runner: Runner, bank: Bank, source: Source, rng: Random) -> Iterator[Args]:
    things = _things(bank, rng)
    fixed = {len(thing): thing for thing in things}
    cases = [unanswered([thing, fixed[len(thing)]]) for thing in things]
    try:
        watched = Source(ast.unparse(_OperandWatcher().visit(ast.parse(tidy(source.text)))))
    except RecursionError:
        return
    probe, alike = ("operands", None), defaultdict(list)
    outcomes = runner.each_outcome(watched, cases, bank.limits, probe=probe, batch=_BATCH)
    for thing, outcome in zip(things, outcomes):
        alike[len(thing), outcome.observed].append(thing)
    # A large group is one that the program merely turned away at the same test.
    pairs = (pair for group in sorted(alike.values(), key=len) for pair in pairwise(group))
    yield from map(list, islice(pairs, _MOST_PAIRS))


def _things(bank: Bank, rng: Random) -> list[Any]:
    """Returns distinct first arguments. Short words are sorted, so that none is an anagram."""
    things = [case.args[0] for case in bank.hunt[: 2 * _THINGS]]
    if things and type(things[0]) is str and (letters := sorted(set("".join(things)))):
        things = ["".join(sorted(rng.choices(letters, k=_WORD))) for _ in things]
    return list({pack(thing): thing for thing in things}.values())[:_THINGS]


def _watched(node: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("_compared_"), [node], [])


class _OperandWatcher(ast.NodeTransformer):
    """This passes the operands of `==`, `!=`, `in` and `not` through the `operands` probe."""

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ops[0], ast.Eq | ast.NotEq | ast.In | ast.NotIn):
            node.left, node.comparators[0] = _watched(node.left), _watched(node.comparators[0])
        return node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Not):
            node.operand = _watched(node.operand)
        return node
