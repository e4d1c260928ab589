"""Draws the hints that were taken, and asks before the next."""

from collections.abc import Sequence
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from trainer.practice.attempt.hints import HintOffer, title_of
from trainer.practice.attempt.ladder import ShownHint
from trainer.schedule.grading import Hint, Rung
from trainer.tui.render.prose import Values, diff
from trainer.tui.render.text import indented, lines, muted, plain, sentence, stack
from trainer.tui.render.theme import ORANGE, YELLOW
from trainer.tui.widgets.dialogs import Dialog


class AskForHint(Dialog[HintOffer]):
    """Says what the next hint costs, and what the other one on offer would."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("y,enter", "take(0)"),
        Binding("o", "take(1)"),
        Binding("n", "answer(None)"),
    ]

    def __init__(self, offers: Sequence[HintOffer]) -> None:
        super().__init__()
        self._offers = offers

    def compose(self) -> ComposeResult:
        first, *others = self._offers
        keys = [("y", "Yes"), ("n", "No"), *(("o", f"The {other.name}") for other in others)]
        with self.frame(f"Show the {first.name}?", *keys):
            instead = (
                muted(f"Press o for the {other.name} instead. {other.cost}") for other in others
            )
            yield Static(stack(plain(first.cost), *instead))

    def action_take(self, which: int) -> None:
        if which < len(self._offers):
            self.answer(self._offers[which])


def hints_page(hints: Sequence[ShownHint], latest: Hint | Rung | None) -> RenderableType:
    """Puts the latest first, where it is seen without scrolling."""
    newest_first = hints[::-1]
    return stack(*map(_hint, sorted(newest_first, key=lambda hint: hint.hint is not latest)))


def _hint(hint: ShownHint) -> RenderableType:
    title = Text(f"{title_of(hint.hint, hint.line)}  ", f"bold {ORANGE}")
    if hint.hint is Hint.REPAIR:
        return lines(title, indented(Values(diff(hint.text))))
    if hint.hint is Rung.OUTLINE:
        steps = plain(hint.text)
        steps.highlight_words(["___"], f"bold {YELLOW}")
        return lines(title, indented(Values(steps)))
    first, *others = map(sentence, hint.text.splitlines() or [""])
    return lines(Text.assemble(title, first), *others)
