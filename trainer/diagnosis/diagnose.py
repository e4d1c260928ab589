"""From a verdict to what went wrong. Accepted code must not pay for the imports of the search."""

from threading import Event

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Diagnosis
from trainer.errors import Cancelled
from trainer.judge.source import Source
from trainer.judge.verdict import Verdict

SECONDS = 10.0


def rank(problem: Problem, source: Source, verdict: Verdict) -> Diagnosis:
    """Instant, and runs nothing: the problem's pitfalls, or advice on accepted code."""
    if verdict.accepted:
        return Diagnosis()
    from trainer.diagnosis.code import Code
    from trainer.diagnosis.knowledge import Failure
    from trainer.diagnosis.ranking import ranked
    from trainer.diagnosis.symptoms import symptoms

    failure = Failure(problem, verdict, symptoms(verdict))
    return Diagnosis(ranked(Code(source.text if source.language == "python" else ""), failure))


def diagnose(
    problem: Problem, source: Source, verdict: Verdict, cancel: Event | None = None
) -> Diagnosis:
    """Adds what running can show, within SECONDS. Raises only Cancelled."""
    if cancel and cancel.is_set():
        raise Cancelled
    return rank(problem, source, verdict)
