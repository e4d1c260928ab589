"""Tells a loop that never ends from code that is only slow."""

import ast

from trainer.catalog.inputs.mutation import leaves_of
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import ENDLESS, Slowness
from trainer.diagnosis.running.quick_runs import QuickRunner, is_unfinished, steps_of
from trainer.judge.case import Case
from trainer.judge.verdict import CaseResult, Status
from trainer.observe.profile import profile
from trainer.syntax.nodes import Loop
from trainer.syntax.parsed_code import ParsedCode

_TINY_INPUT, _TINY_NUMBER = 40, 100
_STEPS, _REFERENCE_STEPS, _PROFILED_STEPS = 400_000, 1_000, 20_000


def endless_loop(quick: QuickRunner, text: str, case: Case) -> tuple[CaseResult, Slowness] | None:
    """It counts as endless if it takes hundreds of times the reference's steps on a tiny input."""
    numbers = (abs(leaf) for leaf in leaves_of(case.args) if not isinstance(leaf, str))
    if case.size > _TINY_INPUT or max(numbers, default=0) > _TINY_NUMBER:
        return None
    [mine], [theirs] = quick.table([text, quick.reference.text], [case], _STEPS)
    if not is_unfinished(mine) or (needed := steps_of(theirs)) > _REFERENCE_STEPS:
        return None
    message = f"It was still running after {_STEPS:,} steps. The reference takes {needed:,}."
    outcome = mine._replace(status=Status.TOO_SLOW, message=message, crash=None)
    runs = profile(quick.runner, text, case, _PROFILED_STEPS).lines
    loops = (s for s in ParsedCode(text).every(ast.stmt) if isinstance(s, Loop))
    line = next((s.lineno for s in loops if runs.get(s.lineno, 0) > _PROFILED_STEPS / 100), None)
    cause = f"The loop on line {line} goes round and round on a tiny input." if line else ""
    target = load_reference(quick.runner.problem).approaches[0].time
    return quick.runner.result(case, outcome), Slowness(ENDLESS, target, line, "", cause)
