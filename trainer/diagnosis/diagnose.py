"""Turns a verdict into a diagnosis of what went wrong. This is the package's entry point.

Its late imports keep accepted code from waiting for the ranking, and the ranking for the search.
"""

import time
from dataclasses import replace
from threading import Event

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Diagnosis
from trainer.diagnosis.pitfalls.inefficiencies import find_inefficiencies
from trainer.diagnosis.suppression import suppress_unless_debugging
from trainer.errors import Cancelled
from trainer.judge.source import Source
from trainer.judge.verdict import Verdict

SECONDS = 10.0
_LEAST_SECONDS, _START_AND_EXIT = 2.0, 0.7
_NOT_SEARCHED = "No repair was searched for: the code waits, and each try would wait as long."
_BROKEN = "The search for a repair failed, through no fault of your code. The verdict stands."


def seconds_left(started: float) -> float:
    """Returns what is left of SECONDS for a command that began at this `time.monotonic()`."""
    return max(_LEAST_SECONDS, SECONDS - _START_AND_EXIT - (time.monotonic() - started))


def rank(problem: Problem, source: Source, verdict: Verdict) -> Diagnosis:
    """Ranks the problem's pitfalls, or advises on accepted code, without running anything."""
    text = source.text if source.language == "python" else ""
    for readable in (text, ""):  # if reading the code raises, rank by the symptoms alone
        with suppress_unless_debugging():
            return _ranking(problem, readable, verdict)
    return Diagnosis()


def diagnose(
    problem: Problem,
    source: Source,
    verdict: Verdict,
    cancel: Event | None = None,
    seconds: float = SECONDS,
) -> Diagnosis:
    """Adds what running the code can show, within `seconds`. Raises only Cancelled."""
    end = time.monotonic() + seconds
    ranking = rank(problem, source, verdict)
    if not verdict.case:
        return ranking
    if verdict.case.idle:  # each edited program would wait too
        return replace(ranking, smallest=verdict.case, summary=_NOT_SEARCHED)
    from trainer.diagnosis.investigation import Investigation

    investigation = Investigation(problem, verdict, verdict.case, source, ranking)
    with suppress_unless_debugging():
        investigation.run(end - time.monotonic(), cancel)
        return investigation.diagnosis
    if cancel and cancel.is_set():
        raise Cancelled
    return replace(investigation.diagnosis, summary=_BROKEN)


def _ranking(problem: Problem, text: str, verdict: Verdict) -> Diagnosis:
    if not verdict.accepted:
        from trainer.diagnosis.evidence.ranking import ranked
        from trainer.diagnosis.evidence.symptoms import describe_failure
        from trainer.syntax.parsed_code import ParsedCode

        return Diagnosis(ranked(ParsedCode(text), describe_failure(problem, verdict)))
    if found := find_inefficiencies(problem, text):
        from trainer.diagnosis.evidence.advice import advice

        return Diagnosis(advice(found))
    return Diagnosis()
