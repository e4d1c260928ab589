"""This module turns inputs into cases, as many as a budget of counted work allows."""

import marshal
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from trainer.catalog.notation import fits
from trainer.catalog.problem import Args
from trainer.catalog.reference import Approach
from trainer.judge.case import Case, Limits, unanswered
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source

BUDGET = 2_500_000
"""In steps: what running all the hunt's cases may take."""
_MOST_STEPS = BUDGET // 50
_PER_CASE, _PER_VALUE, _PER_ANSWER_BYTE = 250, 6, 2
"""What judging a case costs besides the solution's own steps, in steps."""
_TABLE_BYTES, _PER_TABLE = 1 << 18, 4_000
"""Filling so much memory in one step, as `[False] * 10**6` does, takes the time of so many."""
_PER_PROCESS, _BATCH = 500, 25
_LIMITS = Limits(case=10.0, bank=60.0)


def answered(runner: Runner, approach: Approach, inputs: Iterable[Args], budget: int) -> list[Case]:
    """Adds the approach's answers until the budget is spent, and returns the smallest first.

    An input is left out if it takes too many steps, or its answer overflows the signature's type.
    """
    kind, waiting, cases = runner.problem.signature.answer_type, iter(inputs), []
    while budget > 0 and (chunk := list(map(unanswered, islice(waiting, _PER_PROCESS)))):
        per_case = _PER_CASE + _set_up(runner, approach, min(chunk, key=lambda case: case.size))
        chunk = chunk[: budget // per_case + 1]
        for case, outcome in zip(chunk, _counted(runner, approach, chunk)):
            if outcome.answered and (not kind or fits(kind, marshal.loads(outcome.answer))):
                cases.append(runner.comparison.answered(case, outcome.answer, compact=False))
            budget -= per_case + _PER_VALUE * case.size + (outcome.observed or 0)
            if (budget := budget - _PER_ANSWER_BYTE * len(outcome.answer)) <= 0:
                break
    return sorted(cases, key=lambda case: case.size)


def slowest(runner: Runner, approaches: Sequence[Approach], cases: Sequence[Case]) -> Approach:
    """Returns the approach that takes the most steps on these cases."""

    def steps(approach: Approach) -> int:
        each = _set_up(runner, approach, cases[0]) if cases else 0
        return sum(each + (outcome.observed or 0) for outcome in _counted(runner, approach, cases))

    return max(approaches, key=steps)


def _set_up(runner: Runner, approach: Approach, smallest: Case) -> int:
    """Returns the steps that any case costs for the tables that are made whatever its size."""
    probe = ("footprint", None)
    *_, outcome = runner.run(Source(approach.source), [smallest] * 2, _LIMITS, probe=probe)
    return max(0, int(outcome.observed[0])) // _TABLE_BYTES * _PER_TABLE if outcome.answered else 0


def _counted(runner: Runner, approach: Approach, cases: Sequence[Case]) -> Iterator[Outcome]:
    probe = ("steps", _MOST_STEPS)
    return runner.each_outcome(Source(approach.source), cases, _LIMITS, probe=probe, batch=_BATCH)
