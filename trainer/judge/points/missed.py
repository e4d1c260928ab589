"""This module finds the points that code misses, and runs it for those that only a run shows."""

import math

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Point
from trainer.judge.bank import Bank
from trainer.judge.case import unanswered
from trainer.judge.points.code import ReachableCode
from trainer.judge.runner import Runner
from trainer.judge.source import Source

_LARGEST_CASES = 6
_READS_PER_DOUBLING = 20
"""Generous: two searches, each reading both ends and the middle several times a step."""
_VALUES, _SIDE = 10_000, 100
"""Memory is measured on so many values: in a list, or in a square, even if past the limits."""
_BYTES_PER_VALUE, _FIXED_BYTES = 3, 10_000
"""A copy takes 8 bytes for each value."""


def missed_points(runner: Runner, bank: Bank, source: Source) -> tuple[str, ...]:
    """Returns the message of each point that the code breaks."""
    code = ReachableCode(source.text, runner.problem.signature)
    return tuple(
        point.message
        for point in runner.problem.points
        if code.breaks(point)
        or (point.logarithmic_reads and _scans(runner, bank, source))
        or (
            (point.constant_space or point.keeps_input) and _takes_room(runner, bank, source, point)
        )
    )


def _scans(runner: Runner, bank: Bank, source: Source) -> bool:
    apis = [t.refers_to for t in runner.problem.signature.types if t.name == "api" and not t.item]
    cases = bank.cases[-_LARGEST_CASES:]
    outcomes = runner.run(source, cases, bank.limits, probe=("reads", apis))
    for case, outcome in zip(cases, list(outcomes)):
        size = case.args[0] if apis else case.size
        if outcome.answered and outcome.observed > _READS_PER_DOUBLING * math.log2(size + 2):
            return True
    return False


def _takes_room(runner: Runner, bank: Bank, source: Source, point: Point) -> bool:
    inputs = Cases(runner.problem)
    cases = list(map(unanswered, inputs.worst(_SIDE))) or list(bank.cases[-_LARGEST_CASES:])
    if max(case.size for case in cases) < _VALUES // 2:
        cases = list(map(unanswered, inputs.worst(_VALUES))) or cases
    # The first call pays for what Python sets up once.
    _, *outcomes = runner.run(
        source, [bank.cases[0], *cases], bank.limits, probe=("footprint", None)
    )
    for case, outcome in zip(cases, outcomes):
        extra, changed = outcome.observed if outcome.answered else (0, False)
        copies = extra > _FIXED_BYTES + _BYTES_PER_VALUE * case.size
        if (point.constant_space and copies) or (point.keeps_input and changed):
            return True
    return False
