"""Ends an attempt, and grades it from what the log says happened."""

from datetime import date

from trainer.judge.source import Source
from trainer.practice.attempt.first_fault import first_fault
from trainer.practice.log.attempts import ReplayedAttempt
from trainer.practice.log.events import AttemptOutcome, Ended
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace.drafts import AttemptDrafts
from trainer.schedule.grading import TARGET_MINUTES, Effort, Hint, infer_grade


def end_attempt(
    log: LogTransaction,
    drafts: AttemptDrafts,
    outcome: AttemptOutcome,
    code: Source,
    missed_point: bool = False,
    reason: str = "",
    day: date | None = None,
    worse_class: bool = False,
) -> None:
    """Grades an attempt and logs its end, unless another instance has ended it already."""
    assert drafts.problem
    history = log.history(drafts.slug)
    replay = history.by_id.get(drafts.attempt) or ReplayedAttempt(drafts.attempt, log.today)
    if replay.ending:
        return
    state = log.queries.open_attempt(replay.id)
    seconds = round(state.seconds, 1) if state and state.timed and state.seconds else None
    tries = history.attempts_counted_with(replay, log.today)
    hints = [hinted for each in tries for hinted in each.hints]
    repairs = [hinted for hinted in hints if hinted.hint is Hint.REPAIR]
    submissions = [submission for each in tries for submission in each.submissions.values()]
    starters = drafts.starters(code.language) | {t.opened.code.text for t in tries if t.opened}
    grade, inferred = infer_grade(
        Effort(
            solved=outcome is AttemptOutcome.SOLVED,
            target_minutes=TARGET_MINUTES[drafts.problem.difficulty],
            seconds=_total_time(tries[:-1], seconds),
            review=any(earlier < log.today for earlier, _ in history.grades),
            mock=bool(replay.mock),
            failures=sum(each.failures for each in tries),
            saw_solution=history.saw_solution(replay, log.today),
            saw_pitfall_repair=any(not hinted.slip for hinted in repairs),
            saw_slip_repair=any(hinted.slip for hinted in repairs),
            saw_line=bool(hints),
            rungs=frozenset(rung for each in tries for rung in each.rungs),
            missed_point=missed_point,
            worse_class=worse_class,
            first_fault=first_fault(submissions[0], code, starters) if submissions else None,
        )
    )
    drafts.close(log, but=code)
    if outcome is AttemptOutcome.UNFINISHED or replay.ungraded:
        how = "Written again," if outcome is AttemptOutcome.SOLVED else "Closed"
        ended = Ended(replay.id, outcome, None, f"{how} without a grade.", seconds, code)
    else:
        ended = Ended(replay.id, outcome, grade, reason or inferred, seconds, code)
    log.add(drafts.slug, ended, day)


def _total_time(earlier: list[ReplayedAttempt], seconds: float | None) -> float | None:
    """Adds up the attempts' times. The sum is unknown if any code was written off the clock."""
    if seconds is None or any(each.latest and each.seconds is None for each in earlier):
        return None
    return seconds + sum(each.seconds or 0 for each in earlier)
