"""Makes a failing input smaller and smaller, within the problem's limits, while it still fails."""

from collections.abc import Iterator
from itertools import islice

from trainer.catalog.cases import Cases
from trainer.catalog.problem import Args
from trainer.diagnosis.running.deadline import Deadline
from trainer.diagnosis.running.quick_runs import (
    QUICK_LIMITS,
    each_outcome,
    with_low_recursion_limit,
)
from trainer.diagnosis.shrink.smaller_inputs import input_size, smaller_inputs
from trainer.judge.case import Case, pack
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status

_BATCH = 40


def smaller_failures(
    runner: Runner, cases: Cases, source: Source, failure: CaseResult, deadline: Deadline
) -> Iterator[Case]:
    """Yields ever smaller cases that fail in the same way as `failure`."""
    args, tried = failure.args, set[bytes]()
    candidates = _candidates(runner, cases, args, tried, deadline)
    while batch := list(islice(candidates, _BATCH)):
        answered = runner.answer(sorted(batch, key=input_size))
        outcomes = each_outcome(
            runner, source, list(map(with_low_recursion_limit, answered)), QUICK_LIMITS
        )
        for case, outcome in zip(answered, outcomes):
            tried.add(case.data)
            status = Status.WRONG_ANSWER if outcome.answered else outcome.status
            crashes = {crash.kind if crash else "" for crash in (outcome.crash, failure.crash)}
            if status is failure.status and len(crashes) == 1 and not runner.passes(case, outcome):
                yield case
                candidates = _candidates(runner, cases, case.args, tried, deadline)
                break


def _candidates(
    runner: Runner, cases: Cases, args: Args, tried: set[bytes], deadline: Deadline
) -> Iterator[Args]:
    limit, offered = input_size(args), set[bytes]()
    for candidate in smaller_inputs(runner.problem.signature, args):
        deadline.check()
        data = pack(candidate)
        if data not in tried and data not in offered and input_size(candidate) < limit:
            offered.add(data)
            if cases.fault(candidate) is None:
                yield candidate
