"""Names the screens that any screen may open, without importing them."""

from enum import StrEnum
from typing import Protocol

from trainer.catalog.problem import Args, Problem
from trainer.practice.drills.drill_queue import DrillKey


class Tab(StrEnum):
    """Names the screens that the digits switch between, in their order. A value is its title."""

    TODAY = "Today"
    BROWSE = "Browse"
    PROGRESS = "Progress"
    LEARN = "Learn"
    SETTINGS = "Settings"

    @property
    def action(self) -> str:
        """Gives the action, as a binding writes it, that switches to this tab."""
        return f"tab({self.value!r})"


class Navigation(Protocol):
    """Lists what a screen may open, as `app.go`. `trainer.tui.routes` implements it."""

    def tab(self, tab: Tab) -> None: ...
    def help(self, section: str) -> None: ...
    def solve(self, problem: Problem) -> None: ...
    def solve_weakest(self) -> None: ...
    def review(self, problem: Problem) -> None: ...
    def drill(self, key: DrillKey | None) -> None: ...
    def mock(self, minutes: int | None = None) -> None: ...
    def trace(self, problem: Problem, text: str, whose: str, args: Args | None = None) -> None: ...
    def growth(self, problem: Problem, text: str) -> None: ...
