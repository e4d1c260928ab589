"""Makes a failing input smaller and smaller, within the problem's limits, while it still fails."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.smaller import input_size, smaller_inputs
from trainer.catalog.problem import Args
from trainer.diagnosis.running.budget import PER_CASE, PER_PROCESS
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished
from trainer.errors import ContentError
from trainer.judge.case import Case, pack
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, STACK_OVERFLOW, CaseResult, Status

_VALUES_IN_A_BATCH = 4_000
_MOST_STEPS, _STEPS_IF_ENDLESS = 100_000, 4_000


def smallest_failure(
    quick: QuickRunner, cases: Cases, source: Source, failure: CaseResult, share: float
) -> Case | None:
    """Returns the smallest that is found with this share of the budget, or None if none is."""
    smallest = None
    # A validator may admit an input that the reference cannot answer.
    with quick.budget.share(share), suppress(ContentError):
        for smaller in _smaller_failures(quick, cases, source, failure):
            smallest = smaller
    return smallest


def _smaller_failures(
    quick: QuickRunner, cases: Cases, source: Source, failure: CaseResult
) -> Iterator[Case]:
    """Yields ever smaller cases that fail in the same way as `failure`."""
    overflows = failure.crash and failure.crash.kind == STACK_OVERFLOW and quick.counts_steps
    tried, endless = set[bytes](), failure.status in EXHAUSTED or overflows
    candidates, size = _candidates(quick, cases, failure.args, tried), input_size(failure.args)[0]
    while batch := list(islice(candidates, 1 + _VALUES_IN_A_BATCH // (size + 100))):
        answered = quick.runner.answer(sorted(batch, key=input_size))
        quick.budget.spend(PER_PROCESS + sum(PER_CASE + 2 * case.size for case in answered))
        outcomes = quick.outcomes(
            source, answered, _STEPS_IF_ENDLESS if endless else _MOST_STEPS + 30 * size
        )
        for case, outcome in zip(answered, outcomes):
            tried.add(case.data)
            status = Status.WRONG_ANSWER if outcome.answered else outcome.status
            crashes = {crash.kind if crash else "" for crash in (outcome.crash, failure.crash)}
            alike = (
                is_unfinished(outcome)
                if endless
                else status is failure.status and len(crashes) == 1
            )
            if alike and not quick.runner.passes(case, outcome):
                yield case
                candidates, size = _candidates(quick, cases, case.args, tried), case.size
                break


def _candidates(quick: QuickRunner, cases: Cases, args: Args, tried: set[bytes]) -> Iterator[Args]:
    limit, offered = input_size(args), set[bytes]()
    for candidate in smaller_inputs(quick.runner.problem.signature, args):
        quick.budget.spend(PER_CASE + limit[0])
        quick.budget.check()
        data = pack(candidate)
        if data not in tried and data not in offered and input_size(candidate) < limit:
            offered.add(data)
            if cases.fault(candidate) is None:
                yield candidate
