"""Shows a name-the-pattern drill."""

from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.practice.drills import drills
from trainer.practice.drills.content import Drill
from trainer.practice.drills.drills import DrillResult
from trainer.tui.drills.screen import DrillScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import dotted, plain, stack
from trainer.tui.render.theme import GREEN, RED
from trainer.tui.widgets.panes import Choices, Pane


class PatternScreen(DrillScreen):
    """Asks which of a few patterns solves a problem, and then explains the answer."""

    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    PatternScreen { align-horizontal: center; }
    PatternScreen .framed { max-width: 104; }
    PatternScreen Choices.framed { height: auto; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("enter", "back", "Done", priority=True),
        Binding("pagedown,space", "turn(1)", "Scroll", key_display="space", priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self._card = drill, Pane("Problem")
        self._choices = Choices[str]("Which pattern solves it?")

    def body(self) -> ComposeResult:
        yield self._card
        yield self._choices

    def on_mount(self) -> None:
        self._card.show(Prose(self.drill.question))
        self._choices.fill((choice.id, plain(choice.title)) for choice in self.drill.choices)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.outcome is None if action == "choose" else True

    def action_turn(self, direction: int) -> None:
        self._card.turn_page(direction)

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("choose", self)

    def action_choose(self) -> None:
        choice, seconds = self._choices.chosen or "", self.clock.seconds
        self.app.call(partial(drills.choose, self.learner, self.drill, choice, seconds), self._show)

    def _show(self, outcome: DrillResult) -> None:
        right, wrong = Text("✓ Right", f"bold {GREEN}"), Text("✗ Not that one", f"bold {RED}")
        mark = right if outcome.passed else wrong
        self._card.show(
            stack(dotted(mark, self.conclude(outcome)), Prose(self.drill.answer)), "Answer"
        )
        self._choices.display = False
        self._card.focus()
