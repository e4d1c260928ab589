"""This module finds the points that code misses, and runs it for those that only a run shows."""

import math
from contextlib import suppress
from functools import cache, partial
from typing import TYPE_CHECKING

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Point, Problem
from trainer.grammar.languages import is_countable
from trainer.judge.bank import Bank
from trainer.judge.case import unanswered
from trainer.judge.languages.language import Unloadable
from trainer.judge.points.code import ReachableCode
from trainer.judge.runner import Runner
from trainer.judge.source import Source

if TYPE_CHECKING:
    from trainer.judge.points.trees import ReachableTree

_LARGEST_CASES = 6
_READS_PER_DOUBLING = 20
"""Generous: two searches, each reading both ends and the middle several times a step."""
_STEPS_PER_DOUBLING = 40
"""The same, where statements are counted in place of reads."""
_VALUES, _SIDE = 10_000, 100
"""Memory is measured on so many values: in a list, or in a square, even if past the limits."""
_BYTES_PER_VALUE, _FIXED_BYTES = 3, 10_000
"""A copy takes 8 bytes for each value."""


def missed_points(runner: Runner, bank: Bank, source: Source) -> tuple[str, ...]:
    """Returns the message of each point that the code breaks."""
    if not is_countable(source.language):
        return ()
    code = _reachable(runner.problem, source)
    footprint = cache(partial(_footprint, runner, bank, source))  # one run serves every point

    def shown_by_a_run(point: Point) -> bool:
        if not isinstance(code, ReachableCode):
            return point.logarithmic_reads and _takes_many_steps(runner, bank, code.counted)
        return (
            (point.logarithmic_reads and _scans(runner, bank, source))
            or (point.constant_space and footprint()[0])
            or (point.keeps_input and footprint()[1])
        )

    return tuple(p.message for p in runner.problem.points if code.breaks(p) or shown_by_a_run(p))


def plainly_misses_a_point(problem: Problem, source: Source) -> bool:
    """Goes by the text alone, so it sees no point that takes a run to show."""
    if not problem.points or not is_countable(source.language):
        return False
    with suppress(SyntaxError):
        return any(map(_reachable(problem, source).breaks, problem.points))
    return False


def _reachable(problem: Problem, source: Source) -> "ReachableCode | ReachableTree":
    if source.language == "python":
        return ReachableCode(source.text, problem.signature)
    from trainer.judge.points.trees import ReachableTree  # Python's verdicts need no grammar

    return ReachableTree(source, problem.signature)


def _takes_many_steps(runner: Runner, bank: Bank, counted: Source) -> bool:
    cases, has_secret = bank.cases[-_LARGEST_CASES:], bool(runner.problem.signature.api)
    allowed = [
        _STEPS_PER_DOUBLING * math.log2((case.args[0] if has_secret else case.size) + 2)
        for case in cases
    ]
    with suppress(Unloadable):  # the counting does not fit this code
        outcomes = runner.run(counted, cases, bank.limits, probe=("steps", int(max(allowed))))
        return any((o.observed or 0) > most for o, most in zip(list(outcomes), allowed))
    return False


def _scans(runner: Runner, bank: Bank, source: Source) -> bool:
    apis = [t.refers_to for t in runner.problem.signature.types if t.name == "api" and not t.item]
    cases = bank.cases[-_LARGEST_CASES:]
    outcomes = runner.run(source, cases, bank.limits, probe=("reads", apis))
    for case, outcome in zip(cases, list(outcomes)):
        size = case.args[0] if apis else case.size
        if outcome.answered and outcome.observed > _READS_PER_DOUBLING * math.log2(size + 2):
            return True
    return False


def _footprint(runner: Runner, bank: Bank, source: Source) -> tuple[bool, bool]:
    """Tells whether the code takes memory in proportion to its input, and whether it changes it."""
    inputs = Cases(runner.problem)
    cases = list(map(unanswered, inputs.worst(_SIDE))) or list(bank.cases[-_LARGEST_CASES:])
    if max(case.size for case in cases) < _VALUES // 2:
        cases = list(map(unanswered, inputs.worst(_VALUES))) or cases
    # The first call pays for what Python sets up once.
    _, *outcomes = runner.run(
        source, [bank.cases[0], *cases], bank.limits, probe=("footprint", None)
    )
    seen = [(c.size, *outcome.observed) for c, outcome in zip(cases, outcomes) if outcome.answered]
    copies = any(extra > _FIXED_BYTES + _BYTES_PER_VALUE * size for size, extra, _ in seen)
    return copies, any(changed for _, _, changed in seen)
