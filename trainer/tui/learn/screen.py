"""Shows the guide to choosing a technique, and each topic's patterns, tricks and pitfalls."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from trainer.catalog import teaching
from trainer.catalog.problem import Problem
from trainer.catalog.teaching import Pattern, Pitfall, Topic
from trainer.practice.planning.browse import with_pattern
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.teaching import pattern_page, pitfall_page, topic_page
from trainer.tui.render.text import heading, lines, muted, plain, sentence, stack
from trainer.tui.widgets.panes import Choices, Pane


@dataclass(frozen=True)
class _Guide:
    pass


@dataclass(frozen=True)
class _Tricks:
    topic: Topic


_Contents = _Guide | _Tricks | Topic | Pattern | Pitfall


class LearnScreen(HomeScreen):
    """Shows the contents of the teaching material beside the chosen page."""

    TAB = HELP_SECTION = Tab.LEARN
    DEFAULT_CSS = """
    LearnScreen Choices { width: 38%; max-width: 46; }
    LearnScreen.-narrow.-reading Choices { display: none; }
    LearnScreen Pane > Static { max-width: 100; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "read", "Open", priority=True),
        Binding("escape", "fold", show=False),
        Binding("escape", Tab.TODAY.action, show=False),
        Binding("left,h", "fold", "Close", priority=True),
        Binding("pagedown,space", "turn(1)", "Scroll", key_display="space", priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._contents, self._page = Choices[_Contents]("Contents"), Pane()
        self._unfolded: Topic | None = None

    def body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._page)

    def on_mount(self) -> None:
        self._contents.fill(self._rows())

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "read":
            return self.focused is not self._page
        return action != "fold" or self.focused is self._page or self._unfolded is not None

    def on_option_list_option_highlighted(self, _: OptionList.OptionHighlighted) -> None:
        if entry := self._contents.chosen:
            with self.app.reporting():
                self._show(entry)

    def on_option_list_option_selected(self) -> None:
        entry = self._contents.chosen
        if isinstance(entry, Topic):
            self._unfold(None if entry == self._unfolded else entry, entry)
        else:
            self._read(True)

    def action_read(self) -> None:
        entry = self._contents.chosen
        if isinstance(entry, Topic) and entry != self._unfolded:
            self._unfold(entry, entry)
        else:
            self._read(True)

    def action_fold(self) -> None:
        if self.focused is self._page:
            self._read(False)
        elif self._unfolded:
            self._unfold(None, self._unfolded)

    def action_turn(self, direction: int) -> None:
        self._page.turn_page(direction)

    def _read(self, reading: bool) -> None:
        self.set_class(reading, "-reading")
        self.set_focus(self._page if reading else self._contents)

    def _unfold(self, topic: Topic | None, cursor: Topic) -> None:
        self._unfolded = topic
        rows = list(self._rows())
        self._contents.fill(rows, [entry for entry, _ in rows].index(cursor))

    def _rows(self) -> Iterator[tuple[_Contents | None, Text]]:
        yield _Guide(), Text("Choosing a technique")
        for topic in teaching.topics().values():
            if topic != self._unfolded:
                yield topic, Text.assemble(muted("▸ "), topic.title)
                continue
            yield topic, Text.assemble(muted("▾ "), (topic.title, "bold"))
            if topic.tricks:
                yield _Tricks(topic), Text("  Tricks")
            for title, every in (
                ("Patterns", teaching.patterns()),
                ("Pitfalls", teaching.pitfalls()),
            ):
                entries = [entry for entry in every.values() if entry.topic == topic.id]
                if entries:
                    yield None, muted(f"  {title}")
                for entry in entries:
                    yield entry, Text("    ") + sentence(entry.title)

    def _show(self, entry: _Contents) -> None:
        match entry:
            case _Guide():
                self._page.show(Prose(teaching.guide_to_choosing()), "Guide")
            case _Tricks(topic):
                cards = (lines(sentence(c.question, "bold"), Prose(c.answer)) for c in topic.tricks)
                self._page.show(stack(*cards), f"{topic.title}: tricks")
            case Topic():
                self._page.show(topic_page(entry), entry.title)
            case Pattern():
                self._page.show(pattern_page(entry), entry.title)
                self.load(
                    partial(with_pattern, self.learner, entry.id),
                    partial(self._list_problems, entry),
                )
            case Pitfall():
                self._page.show(pitfall_page(entry), entry.title)

    def _list_problems(self, pattern: Pattern, problems: list[Problem]) -> None:
        if problems and self._contents.chosen == pattern:
            listed = lines(heading("Problems"), *(plain(problem.label) for problem in problems))
            self._page.show(stack(pattern_page(pattern), listed), top=False)
