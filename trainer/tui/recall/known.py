"""Takes the learner's word that they know a problem, for Today and for Browse."""

from collections.abc import Callable
from functools import partial

from trainer.catalog.problem import Problem
from trainer.practice.recall.self_report import Recorded, know
from trainer.tui.base.app import BaseApp
from trainer.tui.render.text import relative_day


def mark_known(app: BaseApp, problem: Problem, then: Callable[[], object]) -> None:
    def say(recorded: Recorded) -> None:
        kept = recorded.instead
        what = f"keeps today's first grade, {kept.label}" if kept else "is marked as known"
        back = f", and comes back {relative_day(recorded.due, app.today)}" if recorded.due else ""
        app.tell(f"{problem.label} {what}{back}. Press u to undo.")
        then()

    app.call(partial(know, app.learner, problem), say)
