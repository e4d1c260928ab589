"""Shows the day's plan, one key from starting. This is the first screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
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
from trainer.tui.render.text import bar, difficulty, dotted, grade, lines, muted, offer, plain
from trainer.tui.render.theme import BLUE, CYAN, GREEN, MUTED, VIOLET, YELLOW
from trainer.tui.widgets.dialogs import Notice, Pick
from trainer.tui.widgets.panes import Choices

_KINDS = {ItemKind.OPEN: YELLOW, ItemKind.REVIEW: BLUE, ItemKind.NEW: CYAN, ItemKind.DRILL: VIOLET}
_POSTPONEMENTS = {1: "Tomorrow", 3: "In three days", 7: "In a week", 30: "In a month"}


@dataclass(frozen=True)
class _Extra:
    key: str
    action: str
    title: str


_EXTRAS = (
    _Extra("o", "one_more", "One more problem"),
    _Extra("w", "weakest", "A problem from my weakest topic"),
    _Extra("d", "drill", "A two-minute drill"),
    _Extra("m", "mock", "Mock interview"),
)


class TodayScreen(HomeScreen):
    """Lists what is to do, what is done, and the ways to practise more."""

    TAB = HELP_SECTION = Tab.TODAY
    DEFAULT_CSS = """
    TodayScreen { align-horizontal: center; }
    TodayScreen > Vertical { max-width: 104; }
    TodayScreen.-wide #summary { padding: 3 2 1 2; }
    TodayScreen.-wide Choices.framed { height: auto; max-height: 75%; padding: 1 1; }
    TodayScreen #summary { padding: 1 2 0 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Start", priority=True),
        Binding("s", "skip", "Skip"),
        Binding("p", "postpone", "Postpone"),
        Binding("x", "suspend", "Suspend"),
        Binding("u", "undo", "Undo"),
        Binding("exclamation_mark", "warnings", show=False),
        *(Binding(extra.key, extra.action, show=False) for extra in _EXTRAS),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._summary = Static(id="summary")
        self._plan = Choices[PlanItem | DoneItem | _Extra]("Plan")
        self._faults: tuple[str, ...] = ()

    def body(self) -> ComposeResult:
        yield Vertical(self._summary, self._plan)

    def reload(self, at: int | None = 0, added: PlanItem | None = None) -> None:
        learner = self.learner

        def show(read: tuple[TodayPlan, tuple[str, ...], str]) -> None:
            plan, self._faults, about_the_clock = read
            self._summary.update(_summary(plan, len(self._faults), about_the_clock))
            self._plan.fill(_rows(plan), at)
            if added:
                self._plan.go_to(
                    lambda row: (
                        isinstance(row, PlanItem) and not row.drill and row.problem == added.problem
                    )
                )

        self.load(
            lambda: (today.plan(learner), learner.file_faults, learner.log.clock_warning()), show
        )

    def why_not(self, action: str) -> str:
        chosen = self._plan.chosen
        if action in ("skip", "postpone", "suspend"):
            if not isinstance(chosen, PlanItem):
                return f"To {action} something, move to an item that is still to do."
            if chosen.drill and action != "skip":
                return "A drill can only be skipped: press s."
        if action == "start" and isinstance(chosen, DoneItem) and chosen.kind is ItemKind.DRILL:
            return "That drill is done, and has no review. Press d for another."
        if action == "warnings" and not self._faults:
            return "Nothing is wrong with your own problems or your settings."
        return ""

    def on_option_list_option_highlighted(self) -> None:
        self.refresh_bindings()

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("start", self)

    async def action_start(self) -> None:
        match self._plan.chosen:
            case _Extra(action=action):
                await self.run_action(action)
            case DoneItem(problem=Problem() as problem):
                self.app.go.review(problem)
            case PlanItem(drill=key) if key:
                self.app.go.drill(key)
            case PlanItem(problem=Problem() as problem):
                self.app.go.solve(problem)

    def action_skip(self) -> None:
        if isinstance(item := self._plan.chosen, PlanItem):
            skip = partial(changes.skip, self.learner, item)
            self._change(skip, f"Skipped {item.title} for today.")

    def action_postpone(self) -> None:
        if isinstance(item := self._plan.chosen, PlanItem):

            def postpone(days: int) -> None:
                change = partial(changes.postpone, self.learner, item.problem, days)
                self._change(change, f"Postponed {item.title} by {plural(days, 'day')}.")

            rows = [(days, Text(title)) for days, title in _POSTPONEMENTS.items()]
            self.ask(Pick("Bring it back", rows, 3), postpone)

    def action_suspend(self) -> None:
        if isinstance(item := self._plan.chosen, PlanItem):
            suspend = partial(changes.suspend, self.learner, item.problem)
            self._change(suspend, f"Suspended {item.title}, until you bring it back in Browse.")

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


def _summary(plan: TodayPlan, warnings: int, about_the_clock: str) -> RenderableType:
    left = sum(item.minutes for item in plan.items)
    if plan.items:
        estimate = f"about {plural(round(left), 'minute')} at your pace"
        headline = Text(f"{len(plan.items)} to go, {estimate}", "bold")
    elif plan.done:
        headline = Text("Done for today", f"bold {GREEN}")
    else:
        headline = Text("A day off" if plan.day_off else "Nothing is planned", "bold")
    spent = plan.spent_minutes
    top = Table.grid(expand=True)
    top.add_column(ratio=1)
    top.add_row(
        headline,
        bar(spent / max(1, plan.minutes), 20, GREEN) + muted(f" {spent:.0f} of {plan.minutes} min"),
    )
    warning = plain(f"{plural(warnings, 'file')} cannot be used", YELLOW)
    return lines(
        top,
        muted(plan.note),
        muted(plan.outlook.text),
        plain(about_the_clock, YELLOW),
        dotted(warning, offer("!", "Show why")) if warnings else None,
    )


def _rows(plan: TodayPlan) -> Iterator[tuple[PlanItem | DoneItem | _Extra | None, RenderableType]]:
    for item in plan.items:
        kind = Text(
            "Resume" if item.kind is ItemKind.OPEN else item.kind.capitalize(),
            _KINDS.get(item.kind, GREEN),
        )
        level = difficulty(item.problem.difficulty) if item.problem and item.is_problem else Text()
        target = f", target {item.target_minutes}" if item.target_minutes else ""
        row = _row(kind, plain(item.title, "bold"), level, f"~{item.minutes} min{target}")
        yield item, lines(row, Padding(muted(item.reason), (0, 1, 0, 9)))
    if plan.done:
        yield None, _section("Done", first=not plan.items)
    for done in plan.done:
        time = f"{done.minutes} min"
        yield done, _row(Text("✓", GREEN), plain(done.title), grade(done.grade), time)
    yield None, _section("More practice", first=not plan.items and not plan.done)
    for extra in _EXTRAS:
        yield extra, _row(Text(extra.key, f"bold {BLUE}"), Text(extra.title), Text(), "")


def _section(title: str, first: bool) -> RenderableType:
    return Padding(Text(title, f"bold {MUTED}"), (0 if first else 1, 0, 0, 1))


def _row(kind: Text, title: Text, detail: Text, time: str) -> Table:
    row = Table.grid(expand=True, padding=(0, 1), pad_edge=True)
    row.add_column(width=8)
    row.add_column(ratio=1)
    row.add_column(width=7)
    row.add_column(width=19, justify="right")
    row.add_row(kind, title, detail, muted(time))
    return row
