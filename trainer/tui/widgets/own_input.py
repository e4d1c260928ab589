"""Asks the learner for an input to a problem."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static, TextArea

from trainer.catalog.cases import Cases
from trainer.catalog.notation import format_input
from trainer.catalog.problem import Args, Problem
from trainer.errors import TrainerError
from trainer.tui.render.text import muted, plain
from trainer.tui.render.theme import RED
from trainer.tui.widgets.dialogs import Dialog


class OwnInput(Dialog[Args]):
    """Takes an input in the notation of the examples, and stays open until it is valid."""

    DEFAULT_CSS = """
    OwnInput TextArea { height: auto; min-height: 3; max-height: 10; margin: 1 0; padding: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,ctrl+r", "accept", priority=True),
    ]

    def __init__(self, problem: Problem, start: Args | None) -> None:
        super().__init__()
        self._cases = Cases(problem)
        start = start or next(iter(self._cases.examples()), None)
        self._field = TextArea(format_input(problem.signature, start or []), compact=True)
        self._fault = Static()

    def compose(self) -> ComposeResult:
        with self.frame("Your own input", ("enter", "Run"), ("esc", "Close")):
            yield Static(muted("As in the examples, with commas or line breaks between values."))
            yield self._field
            yield self._fault

    def on_mount(self) -> None:
        self._field.select_all()

    def action_accept(self) -> None:
        try:
            args = self._cases.parse(self._field.text)
        except TrainerError as error:
            self._fault.update(plain(str(error), RED))
        else:
            self.answer(args)
