"""Opens each screen, and imports it only then, so that the first screen comes sooner."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from trainer.catalog.problem import Args, Problem
from trainer.judge.source import Source
from trainer.practice.drills.drill_queue import DrillKey
from trainer.practice.planning.today import weakest_topic_problem
from trainer.schedule.standing import Practice
from trainer.tui.base.app import BaseApp
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen, TrainerScreen
from trainer.tui.today.screen import TodayScreen

if TYPE_CHECKING:
    from trainer.practice.attempt.attempt import Attempt


class Routes:
    """Implements the app's `Navigation`."""

    def __init__(self, app: BaseApp) -> None:
        self._app = app

    def tab(self, tab: Tab) -> None:
        screen: TrainerScreen
        match tab:
            case Tab.BROWSE:
                from trainer.tui.browse.screen import BrowseScreen

                screen = BrowseScreen()
            case Tab.PROGRESS:
                from trainer.tui.progress.screen import ProgressScreen

                screen = ProgressScreen()
            case Tab.LEARN:
                from trainer.tui.learn.screen import LearnScreen

                screen = LearnScreen()
            case Tab.SETTINGS:
                from trainer.tui.settings.screen import SettingsScreen

                screen = SettingsScreen()
            case Tab.TODAY:
                screen = TodayScreen()
        self._app.switch_screen(screen)

    def help(self, section: str) -> None:
        from trainer.tui.help.screen import HelpScreen

        self._app.push_screen(HelpScreen(section))

    def welcome(self) -> None:
        from trainer.tui.welcome.screen import WelcomeScreen

        self._app.push_screen(WelcomeScreen())

    def history(self) -> None:
        from trainer.tui.importing.menu import offer_history

        if isinstance(screen := self._screen, HomeScreen):
            offer_history(screen)

    def import_file(self) -> None:
        from trainer.tui.importing.screen import ImportScreen

        self._app.push_screen(ImportScreen())

    def import_list(self) -> None:
        from trainer.tui.importing.screen import ImportScreen

        self._app.push_screen(ImportScreen(as_list=True))

    def tick(self, target: str) -> None:
        from trainer.tui.importing.ticking import TickScreen

        self._app.push_screen(TickScreen(target))

    def audit(self) -> None:
        from trainer.tui.audit.screen import AuditScreen

        self._app.push_screen(AuditScreen())

    def solve(self, problem: Problem) -> None:
        if problem.link:
            self._link(problem, Practice.ATTEMPT)
            return
        from trainer.tui.solve.screen import open_solve

        open_solve(self._app, problem)

    def write_again(self, problem: Problem) -> None:
        from trainer.tui.solve.screen import open_solve

        open_solve(self._app, problem, again=True)

    def solve_weakest(self) -> None:
        def start(problem: Problem | None) -> None:
            if problem:
                self.solve(problem)
            else:
                self._app.tell("Your list has no problem left for today.")

        self._app.call(partial(weakest_topic_problem, self._app.learner), start)

    def solve_random(self) -> None:
        from trainer.tui.browse.random_problem import offer_random

        offer_random(self._screen)

    def recall(self, problem: Problem) -> None:
        if problem.link:
            self._link(problem, Practice.RECALL)
            return
        from trainer.tui.recall.screen import open_recall

        open_recall(self._app, problem)

    def mark_known(self, problem: Problem, then: Callable[[], object]) -> None:
        from trainer.tui.recall.known import mark_known

        mark_known(self._app, problem, then)

    def lesson(self, problem: Problem) -> None:
        from trainer.tui.lesson.screen import LessonScreen

        self._app.push_screen(LessonScreen(problem))

    def remedies(self) -> None:
        from trainer.tui.settings.remedies import offer_remedies

        if isinstance(screen := self._screen, HomeScreen):
            offer_remedies(screen, screen.reload)

    def review(self, problem: Problem) -> None:
        if problem.link:
            self._link(problem, None)
            return
        from trainer.tui.review.screen import open_review

        open_review(self._screen, problem)

    def drill(self, key: DrillKey | None) -> None:
        from trainer.tui.drills.opening import open_drill

        open_drill(self._screen, key)

    def mock(self, minutes: int | None = None) -> None:
        from trainer.tui.mock.screen import open_mock

        open_mock(self._screen, minutes)

    def trace(
        self,
        problem: Problem,
        text: str,
        whose: str,
        args: Args | None = None,
        attempt: "Attempt | None" = None,
    ) -> None:
        from trainer.tui.trace.screen import TraceScreen

        self._app.push_screen(TraceScreen(problem, text, whose, args, attempt))

    def growth(self, problem: Problem, source: Source) -> None:
        from trainer.tui.growth.screen import GrowthScreen

        self._app.push_screen(GrowthScreen(problem, source))

    def _link(self, problem: Problem, practice: Practice | None) -> None:
        from trainer.tui.link.screen import LinkScreen

        self._app.push_screen(LinkScreen(problem, practice))

    @property
    def _screen(self) -> TrainerScreen:
        return next(s for s in self._app.screen_stack[::-1] if isinstance(s, TrainerScreen))
