"""Turns a verdict into a diagnosis of what went wrong. This is the package's entry point.

Its late imports keep accepted code from waiting for the ranking, and the ranking for the search.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from threading import Event

from trainer.catalog.problem import Problem
from trainer.catalog.reference import load_reference
from trainer.diagnosis.findings import Diagnosis, Slowness
from trainer.diagnosis.pitfalls.inefficiencies import find_inefficiencies
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.errors import Cancelled
from trainer.grammar.languages import is_countable
from trainer.judge.languages.language import Unloadable
from trainer.judge.runner import Runner
from trainer.judge.source import Source
from trainer.judge.verdict import EXHAUSTED, Verdict

SECONDS = 5.0
"""The work is counted. This, or twice it with a compiler, only cuts it short on a busy machine."""
_EXPONENTIAL = re.compile(r"[ⁿᴺᴸᵈᵉᵖ!]|C\(")
_OUT_OF_TIME = "Time ran out before any repair could be tried, so nothing is proven."
_NOT_COVERED = "Rust and Kotlin are not searched for a repair, so nothing is proven."
_NOT_SEARCHED = "No repair was searched for: the code waits, and each try would wait as long."
_NOT_BEGUN = "The code does not use its input yet, so there is nothing to diagnose."
_BROKEN = "The search for a repair failed, through no fault of your code. The verdict stands."


def rank(problem: Problem, source: Source, verdict: Verdict) -> Diagnosis:
    """Ranks the problem's pitfalls without running anything, or measures accepted code's growth."""
    if _is_not_begun(problem, source, verdict) or not (verdict.accepted or verdict.case):
        return Diagnosis()  # a checklist would only give the technique away
    for readable in (source, Source("")):  # if reading the code raises, go by the symptoms alone
        with suppress_unless_debugging():
            return _ranking(problem, readable, verdict)
    return Diagnosis()


def diagnose(
    problem: Problem,
    source: Source,
    verdict: Verdict,
    cancel: Event | None = None,
    on_progress: Callable[[Diagnosis], object] = lambda diagnosis: None,
    seconds: float | None = None,
) -> Diagnosis:
    """Adds what running the code can show, and reports each finding. Raises only Cancelled."""
    found = [rank(problem, source, verdict)]
    if verdict.accepted or not (verdict.case or source.language == "python"):
        return found[0]
    if _is_not_begun(problem, source, verdict):
        return Diagnosis(summary=_NOT_BEGUN)
    if verdict.case and verdict.case.idle:  # each edited program would wait too
        return replace(found[0], smallest=verdict.case, summary=_NOT_SEARCHED)
    if not verdict.case and verdict.status in EXHAUSTED:
        return found[0]
    from trainer.diagnosis.investigation import Investigation
    from trainer.diagnosis.running.budget import Budget
    from trainer.diagnosis.running.quick_runs import QuickRunner

    usual = SECONDS if source.language == "python" else 2 * SECONDS
    budget = Budget(usual if seconds is None else seconds, source.language, cancel)

    def report(diagnosis: Diagnosis) -> None:
        found.append(diagnosis)
        on_progress(diagnosis)

    summary = _OUT_OF_TIME if is_countable(source.language) else _NOT_COVERED
    found.append(replace(found[0], smallest=verdict.case, summary=summary))
    with suppress_unless_debugging():
        with Runner(problem, budget) as runner, budget.share(1):
            quick = QuickRunner(runner, budget, source)
            Investigation(quick, verdict, source, report, found[-1]).run()
        return found[-1]
    if cancel and cancel.is_set():
        raise Cancelled
    return replace(found[-1], summary=_BROKEN)


def _is_not_begun(problem: Problem, source: Source, verdict: Verdict) -> bool:
    if verdict.accepted:
        return False
    from trainer.diagnosis.evidence.blank import is_blank

    return is_blank(problem, source)


def _ranking(problem: Problem, source: Source, verdict: Verdict) -> Diagnosis:
    text = source.text if source.language == "python" else ""
    if not verdict.accepted:
        from trainer.diagnosis.evidence.ranking import ranked
        from trainer.diagnosis.evidence.symptoms import describe_failure
        from trainer.syntax.parsed_code import ParsedCode

        return Diagnosis(ranked(ParsedCode(text), describe_failure(problem, verdict)))
    slowness = _worse_than_target(problem, source) if source.text else None
    if found := find_inefficiencies(problem, text):
        from trainer.diagnosis.evidence.advice import advice

        return Diagnosis(advice(found), slowness=slowness)
    return Diagnosis(slowness=slowness)


def _worse_than_target(problem: Problem, source: Source) -> Slowness | None:
    """Counts cannot tell one exponential class from another, so such a target is not measured."""
    target = load_reference(problem).approaches[0].time
    if not target or _EXPONENTIAL.search(target) or not is_countable(source.language):
        return None
    with Runner(problem) as runner, suppress(Unloadable):  # the child starts during the import
        from trainer.diagnosis.slowness.comparison import worse_than_target

        return worse_than_target(runner, source)
    return None
