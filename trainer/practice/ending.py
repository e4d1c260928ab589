"""Ends an attempt, and grades it from what the log says happened."""

from datetime import date

from trainer.practice.drafts import Drafts
from trainer.practice.log.events import Code, Ended, Outcome
from trainer.practice.log.history import History, Trail
from trainer.practice.log.journal import Page
from trainer.schedule.grading import TARGET_MINUTES, Effort, Hint, infer_grade


def end_attempt(
    page: Page,
    drafts: Drafts,
    outcome: Outcome,
    code: Code,
    missed_point: bool = False,
    reason: str = "",
    day: date | None = None,
) -> None:
    """Does nothing if another instance has ended it already."""
    problem = drafts.problem
    history = page.history(problem.slug)
    trail = history.by_id[drafts.attempt]
    if trail.ending:
        return
    desk = page.queries.desk(trail.id)
    seconds = round(desk.seconds, 1) if desk and desk.timed and desk.seconds else None
    hints = [
        *trail.hints,
        *(hinted for each in _closed(history, page.today) for hinted in each.hints),
    ]
    repairs = [hinted for hinted in hints if hinted.hint is Hint.REPAIR]
    grade, inferred = infer_grade(
        Effort(
            solved=outcome is Outcome.SOLVED,
            target_minutes=TARGET_MINUTES[problem.difficulty],
            seconds=seconds,
            review=any(earlier < page.today for earlier, _ in history.grades),
            failures=trail.failures,
            saw_solution=trail.peeked,
            saw_pitfall_repair=any(not hinted.slip for hinted in repairs),
            saw_slip_repair=any(hinted.slip for hinted in repairs),
            saw_line=bool(hints),
            missed_point=missed_point,
        )
    )
    drafts.put_away(page, but=code)
    if outcome is Outcome.UNFINISHED:
        ended = Ended(trail.id, outcome, None, "Closed without a grade.", seconds, code)
    else:
        ended = Ended(trail.id, outcome, grade, reason or inferred, seconds, code)
    page.add(problem.slug, ended, day)


def _closed(history: History, day: date) -> list[Trail]:
    """Without a grade, on that day. Starting again does not make their hints unseen."""
    return [
        t for t in history.attempts if t.day == day and t.outcome is Outcome.UNFINISHED and t.ending
    ]
