"""Shows a topic's page before its first problem."""

from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.catalog.problem import Problem
from trainer.practice.planning import lessons
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.teaching import patterns_in_brief, topic_page
from trainer.tui.render.text import muted, plain, stack
from trainer.tui.widgets.panes import Pane


class LessonScreen(DetailScreen):
    """Shows a lesson, and leads on to the problem that follows it."""

    HELP_SECTION = "Lesson"
    DEFAULT_CSS = """
    LessonScreen { align-horizontal: center; }
    LessonScreen Pane { max-width: 104; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "finish", "Done: on to the problem"),
        Binding("space", "scroll", "Scroll"),
        Binding("escape,q", "back", "Later"),
    ]

    def __init__(self, problem: Problem) -> None:
        super().__init__()
        self._problem, self._page = problem, Pane("Lesson")

    def body(self) -> ComposeResult:
        yield self._page

    def on_mount(self) -> None:
        lesson = lessons.lesson(self._problem.topic)
        self.top_bar.show(plain(lesson.topic.title, "bold"), muted(f"Next: {self._problem.title}"))
        page = stack(topic_page(lesson.topic), patterns_in_brief(lesson.patterns))
        self._page.show(page, below="The template and the patterns")

    def action_scroll(self) -> None:
        self._page.turn_page(1)

    def action_finish(self) -> None:
        def go_on(_: None) -> None:
            self.action_back()
            self.app.go.solve(self._problem)

        self.app.call(partial(lessons.finish, self.learner, self._problem.topic), go_on)
