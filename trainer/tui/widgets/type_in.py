"""Defines the dialog that asks for a line of text."""

from collections.abc import Callable
from typing import TypeVar

from textual.app import ComposeResult
from textual.widgets import Input, Static

from trainer.errors import TrainerError
from trainer.tui.render.text import muted, plain
from trainer.tui.render.theme import RED
from trainer.tui.widgets.dialogs import Dialog

T = TypeVar("T")


class TypeIn(Dialog[T]):
    """Asks for a line of text, and stays open until `parse` takes it."""

    DEFAULT_CSS = "TypeIn Input { margin: 1 0; padding: 0 1; }"

    def __init__(self, title: str, advice: str, text: str, parse: Callable[[str], T]) -> None:
        super().__init__()
        self._heading, self._advice, self._parse = title, advice, parse
        self._field, self._fault = Input(text, compact=True), Static()

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, ("enter", "Save"), ("esc", "Close")):
            yield Static(muted(self._advice))
            yield self._field
            yield self._fault

    def on_input_submitted(self) -> None:
        try:
            value = self._parse(self._field.value.strip())
        except TrainerError as error:
            self._fault.update(plain(str(error), RED))
        else:
            self.answer(value)
