"""Runs code on many small cases under tight limits, and goes on past a crash or a timeout."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import Any

from trainer.judge.case import Case, Limits
from trainer.judge.languages.language import Outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source

QUICK_LIMITS = Limits(case=0.05, bank=60.0)
"""Running out of this time proves nothing; it only keeps one case from using up the search's."""
_SPARE_DEPTH = 4_600


def with_low_recursion_limit(case: Case) -> Case:
    """Lowers the limit so that it still fits the input, but stops a runaway ten times sooner."""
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
    """Yields every case's outcome, going on in a new process after a case that ends one."""
    done = 0
    while done < len(cases):
        run = runner.run(source, cases[done:], limits, variants=variants[done:], probe=probe)
        with closing(run) as outcomes:
            for outcome in outcomes:
                done += 1
                yield outcome
