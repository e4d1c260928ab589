"""Ranks lines by how much more they run in failing cases than in passing ones."""

import math
from collections.abc import Sequence

from trainer.diagnosis.running.quick_runs import QuickRunner
from trainer.judge.case import Case
from trainer.judge.source import Source

_MOST_LINES = 2_000


def suspiciousness_by_line(
    quick: QuickRunner, text: str, failing: Sequence[Case], passing: Sequence[Case]
) -> dict[int, float]:
    """Returns the Ochiai score of each line that a failing case runs, relative to the highest."""
    outcomes = quick.outcomes(Source(text), [*failing, *passing], _MOST_LINES, "coverage")
    covered = [set(outcome.observed or ()) for outcome in outcomes]
    scores = {
        line: sum(line in lines for lines in covered[: len(failing)])
        / math.sqrt(sum(line in lines for lines in covered))
        for line in set().union(*covered[: len(failing)])
    }
    highest = max(scores.values(), default=1)
    return {line: score / highest for line, score in scores.items()}
