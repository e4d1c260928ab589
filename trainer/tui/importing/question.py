"""Asks an import's questions, one after another."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from trainer.practice.transfer.questions import Answers, Option, Question
from trainer.tui.render.text import dotted, offer, plain
from trainer.tui.widgets.dialogs import Dialog
from trainer.tui.widgets.panes import Choices


class Questions(Dialog[Answers]):
    """Delivers the answers once every question has one."""

    DEFAULT_CSS = """
    Questions > Vertical { width: 76; }
    Questions Choices.framed, Questions Choices.framed:focus {
        height: auto; max-height: 12; border: none; padding: 0; margin-top: 1; text-wrap: wrap;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("a", "choose(True)"),
        Binding("left,shift+tab", "previous", priority=True),
    ]

    def __init__(self, questions: Sequence[Question]) -> None:
        super().__init__()
        self._questions = questions
        self._given: list[dict[tuple[Option, str], str]] = [{}]
        """The answers as they stood after each choice, for going back."""
        self._frame, self._text, self._choices = self.frame(""), Static(), Choices[str]()

    @property
    def _open(self) -> list[Question]:
        return [question for question in self._questions if question.key not in self._given[-1]]

    def compose(self) -> ComposeResult:
        with self._frame:
            yield self._text
            yield self._choices

    def on_mount(self) -> None:
        self._ask()

    def on_option_list_option_highlighted(self) -> None:
        alike = len(self._alike())
        self._frame.border_subtitle = dotted(
            offer("enter", "Choose"),
            offer("a", f"The same for all {alike}") if alike > 1 else None,
            offer("←", "Previous") if len(self._given) > 1 else None,
            offer("esc", "Cancel"),
        )

    def on_option_list_option_selected(self) -> None:
        self.action_choose(False)

    def action_choose(self, for_all: bool) -> None:
        if (answer := self._choices.chosen) is None or not self._open:
            return
        answered = self._alike() if for_all else self._open[:1]
        self._given.append(self._given[-1] | {question.key: answer for question in answered})
        if self._open:
            self._ask()
        else:
            self.answer(self._given[-1])

    def action_previous(self) -> None:
        if len(self._given) > 1:
            self._given.pop()
            self._ask()

    def _alike(self) -> list[Question]:
        """Lists the open questions of this one's kind that the chosen answer would settle."""
        waiting, answer = self._open, self._choices.chosen
        return [q for q in waiting if q.option is waiting[0].option and answer in q.choices]

    def _ask(self) -> None:
        question, total = self._open[0], len(self._questions)
        place = f"Question {total - len(self._open) + 1} of {total}"
        self._frame.border_title = Content(place if total > 1 else "One question")
        self._text.update(plain(question.text))
        rows = question.choices.items()
        self._choices.fill(((answer, plain(f"· {meaning}")) for answer, meaning in rows), 0)
        self.on_option_list_option_highlighted()
