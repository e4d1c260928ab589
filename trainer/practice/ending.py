"""Ends an attempt, and grades it from what the log says happened."""

from datetime import date

from trainer.practice.drafts import Drafts
from trainer.practice.log.events import Code, Ended, Outcome
from trainer.practice.log.history import Trail
from trainer.practice.log.page import Page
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
    assert drafts.problem
    history = page.history(drafts.slug)
    trail = history.by_id.get(drafts.attempt) or Trail(drafts.attempt, page.today)
    if trail.ending:
        return
    desk = page.queries.desk(trail.id)
    seconds = round(desk.seconds, 1) if desk and desk.timed and desk.seconds else None
    tries = history.leading_to(trail, page.today)
    hints = [hinted for each in tries for hinted in each.hints]
    repairs = [hinted for hinted in hints if hinted.hint is Hint.REPAIR]
    grade, inferred = infer_grade(
        Effort(
            solved=outcome is Outcome.SOLVED,
            target_minutes=TARGET_MINUTES[drafts.problem.difficulty],
            seconds=_total_time(tries[:-1], seconds),
            review=any(earlier < page.today for earlier, _ in history.grades),
            failures=sum(each.failures for each in tries),
            saw_solution=history.saw_solution(trail, page.today),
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
    page.add(drafts.slug, ended, day)


def _total_time(earlier: list[Trail], seconds: float | None) -> float | None:
    """It is unknown if any of the code was written off the clock."""
    if seconds is None or any(each.latest and each.seconds is None for each in earlier):
        return None
    return seconds + sum(each.seconds or 0 for each in earlier)
