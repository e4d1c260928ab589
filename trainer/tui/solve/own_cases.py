"""Asks for an input during an attempt, and lets it be saved beside the problem's examples."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import OptionList, Static

from trainer.catalog.problem import Args, Problem
from trainer.errors import InputError, TrainerError
from trainer.practice.attempt.saved_cases import remove_case, save_case, saved_cases
from trainer.tui.base.app import BaseApp
from trainer.tui.render.text import dotted, muted, offer, plain
from trainer.tui.render.theme import RED
from trainer.tui.widgets.own_input import OwnInput
from trainer.tui.widgets.panes import Choices


class OwnCases(OwnInput):
    """Takes an input to run or to save, and lists the saved ones to run or to remove."""

    DEFAULT_CSS = """
    OwnCases TextArea { max-height: 5; margin: 1 0 0 0; }
    OwnCases Choices.framed { height: auto; max-height: 7; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+s", "save", priority=True),
        Binding("delete,backspace,d", "remove"),
    ]
    app: BaseApp

    def __init__(self, problem: Problem, start: Args | None) -> None:
        super().__init__(problem, start)
        self._problem = problem
        self._saved = Choices[str]("Saved cases")
        self._saved.border_subtitle = dotted(offer("tab", "Choose"), offer("d", "Remove"))

    def compose(self) -> ComposeResult:
        keys = ("enter", "Run"), ("^s", "Save and run"), ("esc", "Close")
        with self.frame("Your own input", *keys):
            yield Static(muted("As in the examples, with commas or line breaks between values."))
            yield self._field
            yield self._fault
            yield self._saved

    def on_mount(self) -> None:
        def show(saved: Future[list[str]]) -> None:
            if self.is_running and not saved.exception():  # a run says why they cannot be read
                self._list(saved.result())

        self._list([])
        self.app.calls.make(partial(saved_cases, self.app.learner, self._problem), show)

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        self.action_accept()

    def action_accept(self) -> None:
        if self._saved.has_focus and (chosen := self._saved.chosen):
            self._field.text = chosen
        super().action_accept()

    def action_save(self) -> None:
        text, learner = self._field.text, self.app.learner

        def save() -> tuple[Args, int] | InputError:
            try:
                args = self._cases.parse(text)
                return args, save_case(learner, self._problem, args)
            except InputError as error:
                return error

        def show(saved: tuple[Args, int] | TrainerError) -> None:
            if isinstance(saved, TrainerError):
                self._fault.update(plain(str(saved), RED))
            else:
                self.app.tell(f"Saved as case {saved[1]}. It is now run with the examples.")
                self.answer(saved[0])

        self.app.call(save, show)

    def action_remove(self) -> None:
        def remove(text: str) -> list[str]:
            remove_case(learner, self._problem, text)
            return saved_cases(learner, self._problem)

        def show(text: str, left: Sequence[str]) -> None:
            self._field.text = text
            self._fault.update(muted("Removed. Press ctrl+s to save it again."))
            self._list(left)

        learner = self.app.learner
        if self._saved.has_focus and (chosen := self._saved.chosen):
            self.app.call(partial(remove, chosen), partial(show, chosen))

    def _list(self, saved: Sequence[str]) -> None:
        rows = ((text, muted(f"{n:>2}  ") + plain(text)) for n, text in enumerate(saved, 1))
        self._saved.fill(rows)
        self._saved.display = bool(saved)
        if not saved:
            self.set_focus(self._field)
