"""Shows every problem, by topic, with a search and filters."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import Input, Static

from trainer.catalog.problem import Problem
from trainer.practice.attempt import review
from trainer.practice.planning import browse, changes
from trainer.practice.planning.browse import ProblemRow, ProblemStatus
from trainer.text import plural
from trainer.tui.base.app import STILL_WAITING
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.browse import own
from trainer.tui.browse.filters import FILTERS, filter_line, pick_filter
from trainer.tui.browse.random_problem import solve_at_random
from trainer.tui.browse.rows import by_topic, preview
from trainer.tui.history.screen import offer_earlier_code
from trainer.tui.render.text import offer
from trainer.tui.widgets.panes import Choices, Pane

_NEED_A_PROBLEM = ("solve", "study", "attempts", "suspend", "recall", "know", "random", "lists")


class BrowseScreen(HomeScreen):
    """Lists the problems, with a preview of the chosen one where there is room."""

    TAB = HELP_SECTION = Tab.BROWSE
    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    BrowseScreen #filters { padding: 0 2; height: 1; text-wrap: nowrap; text-overflow: ellipsis; }
    BrowseScreen Input.framed { height: 3; }
    BrowseScreen Choices { scrollbar-gutter: stable; }
    BrowseScreen Pane { width: 42%; }
    BrowseScreen.-narrow Pane { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "solve", "Solve", priority=True),
        Binding("enter", "to_list", "To the list", priority=True),
        Binding("slash", "search", "Search", priority=True),
        Binding("c", "clear", "Clear"),
        Binding("r", "study", "Solution"),
        Binding("e", "recall", "Recall"),
        Binding("v", "difficulty", "Difficulty"),
        Binding("m", "lists", "My lists"),
        Binding("h", "history", "Import"),
        Binding("i", "know", "I know this"),
        Binding("a", "attempts", "Attempts"),
        Binding("x", "suspend", "Suspend"),
        Binding("n", "track", show=False),
        Binding("z", "random", show=False),
        Binding("u", "undo", show=False),
        Binding("down,escape", "to_list", show=False),
        Binding("escape", "clear", show=False),
        Binding("escape", Tab.TODAY.action, show=False),
        *(Binding(key, f"filter({name!r})", show=False) for key, name in FILTERS.items()),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._search = Input(
            placeholder="Press / to search by name, number, URL or note", classes="framed"
        )
        self._filter_line = Static(id="filters")
        self._list, self._preview = Choices[ProblemRow](), Pane()
        self._rows: Sequence[ProblemRow] = ()
        self._found: Sequence[ProblemRow] = ()
        self._filters: dict[str, str] = {}

    def body(self) -> ComposeResult:
        yield Horizontal(Vertical(self._search, self._filter_line, self._list), self._preview)

    def reload(self) -> None:
        def show(rows: Sequence[ProblemRow]) -> None:
            self._rows = rows
            self._fill()

        self.load(partial(browse.rows, self.learner), show)

    def on_resize(self) -> None:
        self.call_after_refresh(self._fill)

    def on_descendant_focus(self) -> None:
        if self._lacking:  # the offer to track it names the keys from here
            self._fill()

    def on_input_changed(self) -> None:
        self._fill(from_top=True)

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()
        if self.wide and (row := self._list.chosen):
            self._preview.show(preview(row), row.problem.label)

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("solve", self)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "to_list":
                return self._search is self.focused
            case "search":
                return self._search is not self.focused
            case "clear":
                return bool(self._filters or self._search.value)
            case "solve":
                return self._search is not self.focused
        return True

    def why_not(self, action: str) -> str:
        row = self._list.chosen
        if row is None and action in _NEED_A_PROBLEM:
            return (
                "No problem matches. Press c to clear the search." if self._rows else STILL_WAITING
            )
        if action == "track" and not self._lacking:
            return "To track a problem that the catalogue lacks, search for its URL or title."
        if action == "difficulty" and not (row and row.problem.link):
            return "Only a link-only problem's difficulty can be set."
        if row and action == "attempts" and not (row.attempts or row.grade or row.concealed):
            return "You have not finished an attempt at this problem yet."
        if row and action == "recall" and row.grade is None:
            return "A quick recall is of a problem that you have met. Solve this one first."
        return ""

    @property
    def _lacking(self) -> bool:
        """Says whether the search is for something that names no problem."""
        text = self._search.value.strip()
        return bool(text and self._rows) and not self.learner.catalog.match(text)

    def action_track(self) -> None:
        def show(problem: Problem) -> None:
            self._filters.clear()
            self._search.value = problem.label
            self.reload()

        own.offer_tracking(self, self._search.value.strip(), show)

    def action_difficulty(self) -> None:
        if row := self._list.chosen:
            own.offer_difficulty(self, row.problem)

    def action_lists(self) -> None:
        if row := self._list.chosen:
            own.offer_lists(self, row.problem)

    def action_search(self) -> None:
        self.set_focus(self._search)

    def action_to_list(self) -> None:
        self.set_focus(self._list)

    def action_clear(self) -> None:
        self._filters.clear()
        self._search.value = ""
        self._fill()

    def action_filter(self, name: str) -> None:
        def choose(value: str) -> None:
            self._filters = {n: v for n, v in {**self._filters, name: value}.items() if v}
            self._fill(from_top=True)

        self.ask(pick_filter(name, self._filters), choose)

    def action_solve(self) -> None:
        if row := self._list.chosen:
            self.app.go.solve(row.problem)

    def action_random(self) -> None:
        solve_at_random(self, self._found)

    def action_recall(self) -> None:
        if row := self._list.chosen:
            self.app.go.recall(row.problem)

    def action_know(self) -> None:
        if row := self._list.chosen:
            self.app.go.mark_known(row.problem, self.reload)

    def action_undo(self) -> None:
        def undone(what: str | None) -> None:
            self.app.tell(what or "There is nothing from today to undo.")
            self.reload()

        self.app.call(partial(changes.undo, self.learner), undone)

    def action_study(self) -> None:
        if row := self._list.chosen:
            self.app.go.review(row.problem)

    def action_attempts(self) -> None:
        if row := self._list.chosen:
            read = partial(review.earlier_code, self.learner, row.problem)
            self.app.call(read, partial(offer_earlier_code, self, row.problem.label))

    def action_suspend(self) -> None:
        if row := self._list.chosen:
            back = row.status is ProblemStatus.SUSPENDED

            def changed(_: None) -> None:
                where = "back in" if back else "out of"
                self.app.tell(f"{row.problem.label} is {where} your plans.")
                self.reload()

            change = changes.unsuspend if back else changes.suspend
            self.app.call(partial(change, self.learner, row.problem), changed)

    def _fill(self, *, from_top: bool = False) -> None:
        before = self._list.chosen
        self._found = found = browse.search(
            self._rows,
            self._search.value,
            *(self._filters.get(name, "") for name in FILTERS.values()),
        )
        self._list.fill(self._lines(found), 0 if from_top else None)
        if before and not from_top:
            self._list.go_to(lambda row: row.problem == before.problem)
        nothing = "No problem matches" if self._rows else ""
        self._list.border_title = plural(len(found), "problem") if found else nothing
        if not found:
            self._preview.show("", "")
        self._filter_line.update(filter_line(self._filters))
        self.refresh_bindings()

    def _lines(self, found: Sequence[ProblemRow]) -> Iterator[tuple[ProblemRow | None, Text]]:
        yield from by_topic(found, self._list.scrollable_content_region.width, self.app.today)
        if self._lacking:
            keys = "enter, n" if self._search is self.focused else "n"
            track = offer(keys, "tracks it as a link-only problem")
            yield None, Text.assemble("\n" * bool(found), "Not in the catalogue? ", track)
