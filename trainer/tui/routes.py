"""The ways from one screen to another. Each is imported when first opened, for a quick start."""

from importlib import import_module
from typing import TYPE_CHECKING

from trainer.catalog.problem import Problem
from trainer.practice.planning.today import weakest_topic_problem
from trainer.tui.widgets.dialogs import Confirm

if TYPE_CHECKING:
    from trainer.tui.trainer_app import TrainerApp
    from trainer.tui.widgets.screens import TrainerScreen

TABS = {
    "Today": "today.screen",
    "Browse": "browse.screen",
    "Progress": "progress.screen",
    "Learn": "learn.screen",
    "Settings": "settings.screen",
}


def open_tab(app: "TrainerApp", tab: str) -> None:
    app.switch_screen(getattr(import_module(f"trainer.tui.{TABS[tab]}"), f"{tab}Screen")())


def solve(app: "TrainerApp", problem: Problem) -> None:
    from trainer.practice.attempt import attempts
    from trainer.practice.attempt.statement import statement_of
    from trainer.practice.mock import mock
    from trainer.tui.solve.screen import SolveScreen

    def start() -> tuple[attempts.Attempt, mock.Mock | None]:
        attempt = attempts.start(app.learner, problem)
        return attempt, mock.current_mock(app.learner) if attempt.mock else None

    statement = statement_of(problem)  # first, so that a faulty problem opens no attempt
    app.call(start, lambda opened: app.push_screen(SolveScreen(opened[0], statement, opened[1])))


def study(screen: "TrainerScreen", problem: Problem) -> None:
    """Opens the review, after asking if that would cost a grade."""
    from trainer.practice.attempt.concealment import concealed
    from trainer.practice.attempt.review import review, would_spoil
    from trainer.tui.review.screen import ReviewScreen

    app, learner = screen.app, screen.learner

    def show(_: bool) -> None:
        app.call(lambda: review(learner, problem), lambda it: app.push_screen(ReviewScreen(it)))

    def decide(facts: tuple[bool, bool]) -> None:
        hidden, costly = facts
        if hidden:
            app.tell("The solution opens when your attempt, or the mock interview, ends.")
        elif costly:
            cost = "If you then attempt this problem today, the grade is Again."
            screen.ask(Confirm("See the solution?", cost), show)
        else:
            show(True)

    app.call(lambda: (problem in concealed(learner), would_spoil(learner, problem)), decide)


def weakest_topic(app: "TrainerApp") -> None:
    def start(problem: Problem | None) -> None:
        if problem:
            solve(app, problem)
        else:
            app.tell("No topic is known to be weak yet. Solve a few more problems first.")

    app.call(lambda: weakest_topic_problem(app.learner), start)
