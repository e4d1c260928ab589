"""Shows a drill that asks for a trick, a complexity or a follow-up."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.practice.drills import drills
from trainer.practice.drills.content import Drill
from trainer.practice.drills.drills import DrillResult
from trainer.schedule.grading import Grade
from trainer.tui.drills.screen import KINDS, DrillScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import muted, rule, stack
from trainer.tui.widgets.panes import Pane


class RecallScreen(DrillScreen):
    """Shows a question and then its answer, and lets the learner grade their own recall."""

    DEFAULT_CSS = """
    RecallScreen { align-horizontal: center; }
    RecallScreen Pane.framed { max-width: 104; padding: 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "reveal", "Show the answer"),
        *(Binding(str(g.value), f"rate({g.value})", g.label) for g in Grade),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self._card, self._revealed = drill, Pane(KINDS[drill.kind]), False

    def body(self) -> ComposeResult:
        yield self._card

    def on_mount(self) -> None:
        self._show(muted("Say your answer aloud first."))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reveal" or not self._revealed

    def why_not(self, action: str) -> str:
        early = action == "rate" and not self._revealed
        return "Press enter to compare your answer first." if early else ""

    def action_reveal(self) -> None:
        self._revealed = True
        self._show(rule("Answer"), Prose(self.drill.answer), muted("How well did you recall it?"))
        self.refresh_bindings()

    def _show(self, *parts: RenderableType) -> None:
        """Draws the card, with the problem last so that question and answer are seen together."""
        statement = self.drill.statement
        problem = stack(rule("Problem"), Prose(statement)) if statement else None
        self._card.show(stack(Prose(self.drill.question), *parts, problem))

    def action_rate(self, value: int) -> None:
        def rated(outcome: DrillResult) -> None:
            self.app.tell(self.conclude(outcome).plain)
            self.action_back()

        if self.outcome is None:
            rate = partial(drills.rate, self.learner, self.drill, Grade(value), self.clock.seconds)
            self.app.call(rate, rated)
