"""Writes a submission and its diagnosis to the log."""

from dataclasses import replace

from trainer.catalog.problem import Problem
from trainer.diagnosis.findings import Diagnosis
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Verdict
from trainer.practice.attempt.ending import end_attempt
from trainer.practice.attempt.running import case_text
from trainer.practice.attempt.submission import Submission
from trainer.practice.log.event_log import EventLog
from trainer.practice.log.events import AttemptOutcome, Diagnosed, Event, FoundPitfall, Submitted
from trainer.practice.workspace.drafts import AttemptDrafts


def record_submission(
    event_log: EventLog,
    problem: Problem,
    drafts: AttemptDrafts,
    source: Source,
    verdict: Verdict,
    ranking: Diagnosis,
    seconds: float | None,
) -> Event:
    """Logs a submission, and ends the attempt if it was accepted.

    `seconds` is None if the code was written off the clock.
    """
    found, failing = counted_pitfalls(verdict, ranking), _kept(problem, verdict.case)
    fact = Submitted(
        drafts.attempt, source, verdict.status, verdict.passed, verdict.total, found, failing
    )
    with event_log.write() as log:
        event = log.add(problem.slug, fact)
        if state := log.queries.open_attempt(drafts.attempt):
            timed = state.timed and seconds is not None
            spent = max(state.seconds, seconds or 0)
            log.queries.put_open_attempt(replace(state, seconds=spent, timed=timed))
        if verdict.accepted:
            missed = bool(verdict.missed_point)
            worse = bool(ranking.slowness and not ranking.slowness.tolerated)
            end_attempt(log, drafts, AttemptOutcome.SOLVED, source, missed, worse_class=worse)
    return event


def record_diagnosis(
    log: EventLog, problem: Problem, submission: Submission, diagnosis: Diagnosis, in_mock: bool
) -> None:
    found = counted_pitfalls(submission.verdict, diagnosis)
    smaller = "" if in_mock else _kept(problem, diagnosis.smallest)
    log.add(problem.slug, Diagnosed(submission.id, found, smaller))


def counted_pitfalls(verdict: Verdict, diagnosis: Diagnosis) -> tuple[FoundPitfall, ...]:
    """Picks the findings for the statistics: the proven ones, or else those with evidence."""
    if verdict.accepted:
        return ()
    proven = [finding for finding in diagnosis.findings if finding.proven]
    findings = proven or [finding for finding in diagnosis.findings if finding.supported]
    return tuple(FoundPitfall(finding.id, finding.line, finding.proven) for finding in findings)


def _kept(problem: Problem, failing: CaseResult | None) -> str:
    return case_text(problem, failing.args) if failing else ""
