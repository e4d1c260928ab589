"""Runs failing code past its first failure, to see which of the small cases it fails."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from trainer.judge.case import Case, Limits
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED

SHORT = Limits(case=0.05, bank=60.0)
"""Running out of this time proves nothing; it only keeps one case from using up the search's."""
_LARGEST = 400
_MOST_CASES = 300
_MOST_TIMEOUTS = 3
_SPARE_DEPTH = 4_600


class Sample(NamedTuple):
    case: Case
    outcome: Outcome
    passed: bool


def shallow(case: Case) -> Case:
    """With a recursion limit that still fits the input, but stops a runaway ten times sooner."""
    return case._replace(depth=max(case.depth - _SPARE_DEPTH, 400))


def each_outcome(
    runner: Runner,
    source: Source,
    cases: Sequence[Case],
    limits: Limits,
    *,
    variants: Sequence[str] = (),
    probe: tuple[str, Any] | None = None,
) -> Iterator[Outcome]:
    """Goes on in a new process after a case that ends one."""
    done = 0
    while done < len(cases):
        run = runner.run(source, cases[done:], limits, variants=variants[done:], probe=probe)
        with closing(run) as outcomes:
            for outcome in outcomes:
                done += 1
                yield outcome


def survey(runner: Runner, source: Source, cases: Sequence[Case]) -> Iterator[Sample]:
    small = [case for case in cases if case.size <= _LARGEST and not case.digested]
    small = list(map(shallow, small[:: len(small) // _MOST_CASES + 1]))
    timeouts = 0
    for case, outcome in zip(small, each_outcome(runner, source, small, SHORT)):
        if outcome.status not in EXHAUSTED:
            yield Sample(case, outcome, runner.passes(case, outcome))
        elif (timeouts := timeouts + 1) == _MOST_TIMEOUTS:
            return
