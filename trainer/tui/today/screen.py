"""Shows the day's plan, one key from starting. This is the first screen."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.practice.planning import changes, today
from trainer.practice.planning.today import DoneItem, PlanItem, TodayPlan
from trainer.schedule.items import ItemKind
from trainer.text import plural
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.render.outlook import NO_REMEDY
from trainer.tui.render.text import offer, plain
from trainer.tui.today import rows
from trainer.tui.widgets.dialogs import Notice, Pick
from trainer.tui.widgets.panes import Choices

_TALL = 36
_POSTPONEMENTS = {1: "Tomorrow", 3: "In three days", 7: "In a week", 30: "In a month"}
_MORE_PRACTICE = (
    Binding("o", "one_more", "One more", show=False),
    Binding("w", "weakest", "Weakest topic", show=False),
    Binding("z", "random", "Random", show=False),
    Binding("d", "drill", "Drill", show=False),
    Binding("m", "mock", "Mock interview", show=False),
    Binding("h", "history", "Import", show=False),
)
_CHANGES = ("skip", "postpone", "suspend", "know")
_ONLY_SKIPPED = {ItemKind.DRILL: "A drill", ItemKind.LEARN: "A lesson", ItemKind.MOCK: "A mock"}


class TodayScreen(HomeScreen):
    """Lists what is to do, what is done, and the ways to practise more."""

    TAB = HELP_SECTION = Tab.TODAY
    VERTICAL_BREAKPOINTS = [(0, "-short"), (_TALL, "-tall")]  # noqa: RUF012
    DEFAULT_CSS = """
    TodayScreen { align-horizontal: center; }
    TodayScreen > Vertical { max-width: 104; }
    TodayScreen #summary { padding: 1 2 0 2; }
    TodayScreen #more { padding: 0 2; }
    TodayScreen Choices.framed { border-subtitle-color: $foreground; }
    TodayScreen.-wide > Vertical { max-width: 112; }
    TodayScreen.-wide #summary { padding: 2 3 1 3; }
    TodayScreen.-wide #more { padding: 1 3 0 3; }
    TodayScreen.-wide.-tall Choices.framed { height: auto; max-height: 70%; padding: 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start", priority=True),
        Binding("f", "solve", "In full"),
        Binding("s", "skip", "Skip"),
        Binding("i", "know", "I know this"),
        Binding("u", "undo", "Undo"),
        Binding("p", "postpone", "Postpone"),
        Binding("x", "suspend", "Suspend"),
        Binding("a", "remedies", show=False),
        Binding("exclamation_mark", "warnings", show=False),
        *_MORE_PRACTICE,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._summary = Static(id="summary")
        self._plan = Choices[PlanItem | DoneItem]("Plan")
        self._has_remedies = False
        self._faults: tuple[str, ...] = ()

    def body(self) -> ComposeResult:
        self.set_class(self.app.size.height >= _TALL, "-tall")  # Textual would, a frame later
        more = Static(Text("  ").join(map(_clickable, _MORE_PRACTICE)), id="more")
        more.auto_links = False
        yield Vertical(self._summary, self._plan, more)

    def reload(self, at: int | None = 0, added: PlanItem | None = None) -> None:
        learner = self.learner

        def show(read: tuple[TodayPlan, tuple[str, ...], str]) -> None:
            plan, self._faults, about_the_clock = read
            self._has_remedies = bool(plan.outlook.remedies)
            self._summary.update(rows.summary(plan, len(self._faults), about_the_clock))
            self._plan.fill(rows.rows(plan), at)
            if added:
                self._plan.go_to(
                    lambda row: (
                        isinstance(row, PlanItem)
                        and row.is_problem
                        and row.problem == added.problem
                    )
                )
            self.on_option_list_option_highlighted()

        self.load(
            lambda: (today.plan(learner), learner.file_faults, learner.log.clock_warning()), show
        )

    def why_not(self, action: str) -> str:
        chosen = self._plan.chosen
        if action in _CHANGES:
            if not isinstance(chosen, PlanItem):
                return "For that, move to an item that is still to do."
            if not chosen.is_problem and action != "skip":
                return f"{_ONLY_SKIPPED[chosen.kind]} can only be skipped: press s."
        if action == "solve" and not (
            isinstance(chosen, PlanItem) and chosen.kind is ItemKind.RECALL
        ):
            return "That solves a quick recall in full. Move to one that is still to do."
        if action == "remedies" and not self._has_remedies:
            return NO_REMEDY
        if action == "start" and chosen is None:
            return "Nothing is planned. Press o for a problem all the same."
        if action == "start" and isinstance(chosen, DoneItem) and chosen.kind is ItemKind.DRILL:
            return "That drill is done, and has no review. Press d for another."
        if action == "warnings" and not self._faults:
            return "Nothing is wrong with your own problems or your settings."
        return ""

    def on_option_list_option_highlighted(self) -> None:
        self._plan.border_subtitle = rows.detail(self._plan.chosen)
        self.refresh_bindings()

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("start", self)

    @property
    def _problem(self) -> Problem | None:
        """The chosen item's problem, while that is still to do."""
        item = self._plan.chosen
        return item.problem if isinstance(item, PlanItem) and item.is_problem else None

    def action_start(self) -> None:
        match self._plan.chosen:
            case DoneItem(problem=problem):
                self.app.go.review(problem)
            case PlanItem(drill=key) if key:
                self.app.go.drill(key)
            case PlanItem(kind=ItemKind.MOCK, minutes=minutes):
                self.app.go.mock(minutes)
            case PlanItem(kind=ItemKind.LEARN, problem=Problem() as problem):
                self.app.go.lesson(problem)
            case PlanItem(kind=ItemKind.RECALL, problem=Problem() as problem):
                self.app.go.recall(problem)
            case _:
                self.action_solve()

    def action_solve(self) -> None:
        if problem := self._problem:
            self.app.go.solve(problem)

    def action_skip(self) -> None:
        if isinstance(item := self._plan.chosen, PlanItem):
            skip = partial(changes.skip, self.learner, item)
            lesson = item.kind is ItemKind.LEARN
            what = f"the lesson on {item.title}" if lesson else f"{item.title} for today"
            self._change(skip, f"Skipped {what}.")

    def action_postpone(self) -> None:
        if problem := self._problem:

            def postpone(days: int) -> None:
                change = partial(changes.postpone, self.learner, problem, days)
                self._change(change, f"Postponed {problem.label} by {plural(days, 'day')}.")

            options = [(days, Text(title)) for days, title in _POSTPONEMENTS.items()]
            self.ask(Pick("Bring it back", options, 3), postpone)

    def action_suspend(self) -> None:
        if problem := self._problem:
            suspend = partial(changes.suspend, self.learner, problem)
            self._change(suspend, f"Suspended {problem.label}, until you bring it back in Browse.")

    def action_know(self) -> None:
        if problem := self._problem:
            self.app.go.mark_known(problem, partial(self.reload, None))

    def action_remedies(self) -> None:
        self.app.go.remedies()

    def action_undo(self) -> None:
        def undone(what: str | None) -> None:
            self.app.tell(what or "There is nothing from today to undo.")
            self.reload(None)

        self.app.call(partial(changes.undo, self.learner), undone)

    def action_one_more(self) -> None:
        def added(item: PlanItem | None) -> None:
            self.app.tell(f"Added {item.title}." if item else "There is nothing left to add today.")
            self.reload(added=item)

        self.app.call(partial(today.one_more, self.learner), added)

    def action_weakest(self) -> None:
        self.app.go.solve_weakest()

    def action_random(self) -> None:
        self.app.go.solve_random()

    def action_drill(self) -> None:
        self.app.go.drill(None)

    def action_mock(self) -> None:
        self.app.go.mock()

    def action_warnings(self) -> None:
        self.app.push_screen(Notice("Files to fix", plain("\n\n".join(self._faults))))

    def _change(self, change: Callable[[], None], what: str) -> None:
        def changed(_: None) -> None:
            self.app.tell(f"{what} Press u to undo.")
            self.reload(None)

        self.app.call(change, changed)


def _clickable(binding: Binding) -> Text:
    style = Style.from_meta({"@click": f"screen.{binding.action}"})
    return Text.assemble(offer(binding.key, binding.description), style=style)
