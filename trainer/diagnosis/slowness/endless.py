"""Tells a loop that never ends from code that is only slow."""

from trainer.catalog.cases import Cases
from trainer.catalog.inputs.mutation import leaves_of, renamed
from trainer.catalog.problem import Args
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import ENDLESS, Slowness
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.diagnosis.slowness.causes import hotspot
from trainer.judge.case import Case
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status
from trainer.observe.profile import profile

_TINY_INPUT, _TINY_NUMBER = 40, 100
_CAN_OVERFLOW = 1 << 15
_STEPS, _REFERENCE_STEPS, _PROFILED_STEPS = 400_000, 1_000, 20_000


def endless_loop(
    quick: QuickRunner, source: Source, case: Case
) -> tuple[CaseResult, Slowness] | None:
    """It counts as endless if it takes hundreds of times the reference's steps on a tiny input.

    Large numbers may only make it slow, unless it ends at once when they are a little smaller.
    """
    is_tiny = max(map(abs, _numbers(case.args)), default=0) <= _TINY_NUMBER
    if case.size > _TINY_INPUT or not (is_tiny or _ends_at_once_below(quick, source, case.args)):
        return None
    [mine], [theirs] = (list(quick.outcomes(s, [case], _STEPS)) for s in (source, quick.reference))
    if not is_unfinished(mine) or (needed := steps_of(theirs)) > _REFERENCE_STEPS:
        return None
    message = f"It was still running after {_STEPS:,} steps. The reference takes {needed:,}."
    outcome = mine._replace(status=Status.TOO_SLOW, message=message, crash=None)
    hot = hotspot(source, profile(quick.runner, source, case, _PROFILED_STEPS))
    line = hot.first_long_loop if hot else None
    where = "a tiny input" if is_tiny else "this input, though it soon ends on smaller numbers"
    cause = f"The loop on line {line} goes round and round on {where}." if line else ""
    target = load_reference(quick.runner.problem).approaches[0].time
    return quick.runner.result(case, outcome), Slowness(ENDLESS, target, line, "", cause)


def _numbers(args: Args) -> list[int]:
    return [leaf for leaf in leaves_of(args) if not isinstance(leaf, str)]


def _ends_at_once_below(quick: QuickRunner, source: Source, args: Args) -> bool:
    """Halves the numbers that can overflow. Slow code first ends near the limit of steps."""
    cases, smaller = Cases(quick.runner.problem), []
    while large := sorted({n for n in _numbers(args) if abs(n) >= _CAN_OVERFLOW}, key=abs):
        for number in large:
            args = [renamed(value, number, number // 2) for value in args]
        smaller += [args] * cases.allows(args)
    outcomes = quick.outcomes(source, quick.runner.answer(smaller), _STEPS) if smaller else ()
    ended = (steps_of(outcome) for outcome in outcomes if not is_unfinished(outcome))
    return next(ended, _STEPS) <= _REFERENCE_STEPS
