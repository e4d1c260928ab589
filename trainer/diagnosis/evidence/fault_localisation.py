"""Ranks lines by how much more they run in failing cases than in passing ones."""

import math
from collections.abc import Sequence

from trainer.diagnosis.evidence.survey import SurveyedCase
from trainer.diagnosis.running.quick_runs import QUICK_LIMITS, each_outcome
from trainer.judge.runner import Runner
from trainer.judge.source import Source

_EACH_KIND = 12
_MOST_LINES = 4_000


def suspiciousness_by_line(
    runner: Runner, source: Source, surveyed: Sequence[SurveyedCase]
) -> dict[int, float]:
    """Returns the Ochiai score of each line that a failing case runs, relative to the highest."""
    failing = [run.case for run in surveyed if not run.passed][:_EACH_KIND]
    passing = [run.case for run in surveyed if run.passed][:_EACH_KIND]
    probe = ("coverage", _MOST_LINES)
    outcomes = each_outcome(runner, source, failing + passing, QUICK_LIMITS, probe=probe)
    covered = [set(outcome.observed or ()) for outcome in outcomes]
    scores = {
        line: sum(line in lines for lines in covered[: len(failing)])
        / math.sqrt(sum(line in lines for lines in covered))
        for line in set().union(*covered[: len(failing)])
    }
    highest = max(scores.values(), default=1)
    return {line: score / highest for line, score in scores.items()}
