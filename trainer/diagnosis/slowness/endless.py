"""Tells a loop that never ends from code that is only slow."""

from trainer.catalog.inputs.mutation import leaves_of
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import ENDLESS, Slowness
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.diagnosis.slowness.causes import hotspot
from trainer.judge.case import Case
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status
from trainer.observe.profile import profile

_TINY_INPUT, _TINY_NUMBER = 40, 100
_STEPS, _REFERENCE_STEPS, _PROFILED_STEPS = 400_000, 1_000, 20_000


def endless_loop(
    quick: QuickRunner, source: Source, case: Case
) -> tuple[CaseResult, Slowness] | None:
    """It counts as endless if it takes hundreds of times the reference's steps on a tiny input."""
    numbers = (abs(leaf) for leaf in leaves_of(case.args) if not isinstance(leaf, str))
    if case.size > _TINY_INPUT or max(numbers, default=0) > _TINY_NUMBER:
        return None
    [mine], [theirs] = (list(quick.outcomes(s, [case], _STEPS)) for s in (source, quick.reference))
    if not is_unfinished(mine) or (needed := steps_of(theirs)) > _REFERENCE_STEPS:
        return None
    message = f"It was still running after {_STEPS:,} steps. The reference takes {needed:,}."
    outcome = mine._replace(status=Status.TOO_SLOW, message=message, crash=None)
    hot = hotspot(source, profile(quick.runner, source, case, _PROFILED_STEPS))
    line = hot.first_long_loop if hot else None
    cause = f"The loop on line {line} goes round and round on a tiny input." if line else ""
    target = load_reference(quick.runner.problem).approaches[0].time
    return quick.runner.result(case, outcome), Slowness(ENDLESS, target, line, "", cause)
