"""Lets the learner tick the problems that they have done, one by one or by topic."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input

from trainer.catalog.problem import Problem
from trainer.practice.planning import browse
from trainer.practice.planning.browse import ProblemRow
from trainer.practice.settings import targets
from trainer.practice.transfer.importing import ImportResult, import_ticked
from trainer.text import plural, printable
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.text import difficulty, dotted, muted, plain
from trainer.tui.render.theme import BLUE, GREEN, MUTED
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.panes import Choices

_TITLE_WIDTH = 50


class _Line(NamedTuple):
    """Stands for a topic with its problems, or, with no `topic`, for one problem."""

    rows: Sequence[ProblemRow]
    topic: str = ""

    @property
    def open(self) -> set[Problem]:
        return {row.problem for row in self.rows if row.grade is None}


class TickScreen(DetailScreen):
    """Holds the ticks through searches and changes of list, and records them as one import."""

    HELP_SECTION = "Ticking"
    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    TickScreen { align-horizontal: center; }
    TickScreen > Vertical { max-width: 84; }
    TickScreen Input.framed { height: 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space,x", "tick", "Tick"),
        Binding("enter", "to_list", "To the list", priority=True),
        Binding("enter", "save", "Save", priority=True),
        Binding("right", "topic(1)", "Topics", key_display="←→", priority=True),
        Binding("left", "topic(-1)", show=False, priority=True),
        Binding("slash", "search", "Search"),
        Binding("l", "list", "List"),
        Binding("down,escape", "to_list", show=False),
        Binding("escape", "clear", show=False),
        Binding("escape,q", "back", "Back"),
    ]

    def __init__(self, target: str) -> None:
        super().__init__()
        self._target = target
        self._search = Input(placeholder="Press / to search", classes="framed")
        self._list = Choices[_Line]()
        self._rows: Sequence[ProblemRow] = ()
        self._lines: list[_Line] = []
        self._ticked: set[Problem] = set()

    def body(self) -> ComposeResult:
        yield Vertical(self._search, self._list)

    def on_mount(self) -> None:
        def show(rows: Sequence[ProblemRow]) -> None:
            self._rows = rows
            self._fill()

        self.load(partial(browse.rows, self.learner), show)

    def on_input_changed(self) -> None:
        self._fill()

    def on_option_list_option_selected(self) -> None:
        self.action_tick()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        searching = self.focused is self._search
        if action in ("save", "topic"):
            return not searching
        return {"to_list": searching, "clear": bool(self._search.value)}.get(action, True)

    def why_not(self, action: str) -> str:
        nothing = action == "save" and not self._ticked
        return "Nothing is ticked. Space ticks a problem, or a whole topic." if nothing else ""

    def action_search(self) -> None:
        self.set_focus(self._search)

    def action_to_list(self) -> None:
        self.set_focus(self._list)

    def action_clear(self) -> None:
        self._search.value = ""

    def action_list(self) -> None:
        def choose(target: str) -> None:
            self._target = target
            self._fill()

        rows = [(name, plain(title)) for name, title in targets().items()]
        self.ask(Pick("List", rows, self._target), choose)

    def action_topic(self, step: int) -> None:
        here = self._list.highlighted or 0
        places = (i for i, line in enumerate(self._lines) if line.topic and (i - here) * step > 0)
        self._list.highlighted = min(
            places, key=lambda place: abs(place - here), default=self._list.highlighted
        )

    def action_tick(self) -> None:
        if (line := self._list.chosen) is None:
            return
        changed = line.open - self._ticked or line.open
        self._ticked ^= changed
        for place, each in enumerate(self._lines):
            if each.open & changed:
                self._list.replace_option_prompt_at_index(place, self._draw(each))
        self._show_count()
        if not line.topic:
            self._list.highlighted = min((self._list.highlighted or 0) + 1, len(self._lines) - 1)

    def action_save(self) -> None:
        def saved(result: ImportResult) -> None:
            self.app.tell(f"Recorded {plural(result.attempts, 'problem')} as done.")
            self.app.pop_screen()

        ticked = [row.problem for row in self._rows if row.problem in self._ticked]
        self.app.call(partial(import_ticked, self.learner, ticked), saved)

    def action_back(self) -> None:
        leave = super().action_back
        if self._ticked:
            rows = [(self.action_save, Text("Save them")), (leave, Text("Discard them"))]
            title = f"You have ticked {plural(len(self._ticked), 'problem')}"
            self.ask(Pick(title, rows), lambda action: action())
        else:
            leave()

    def _fill(self) -> None:
        target, text = "" if self._target == "all" else self._target, self._search.value
        self._lines = []
        for topic, rows in browse.sections(browse.search(self._rows, text, list_id=target)):
            self._lines += [_Line(rows, topic), *(_Line([row]) for row in rows)]
        self._list.fill(((line, self._draw(line)) for line in self._lines), int(bool(text)))
        title = printable(targets().get(self._target, ""))
        self._list.border_title = Content(title if self._lines else f"No match in {title}")
        self._show_count()

    def _show_count(self) -> None:
        done = sum(row.grade is not None for row in self._rows)
        self.top_bar.show(
            Text("Tick what you have solved before", "bold"),
            dotted(Text(f"{len(self._ticked)} ticked", GREEN), f"{done} done" if done else None),
        )
        self.refresh_bindings()

    def _draw(self, line: _Line) -> Text:
        left = len(line.open - self._ticked)
        if not line.open:
            box = Text(" ✓ ", MUTED)
        elif left == len(line.open):
            box = Text("[ ]", MUTED)
        else:
            box = Text("[-]" if left else "[✓]", f"bold {GREEN}")
        if line.topic:
            count = muted(f"  {len(line.rows) - left} of {len(line.rows)}")
            return Text.assemble(box, " ", plain(line.topic, f"bold {BLUE}"), count)
        problem = line.rows[0].problem
        title = plain(problem.title, "" if line.open else MUTED)
        title.truncate(_TITLE_WIDTH, overflow="ellipsis", pad=True)
        level = difficulty(problem.difficulty) if line.open else muted("Done")
        return Text.assemble("    ", box, muted(f"{problem.number or '':>5}  "), title, " ", level)
