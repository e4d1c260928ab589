"""Draws the day's headline, and its items at one line each."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from trainer.practice.planning.today import DoneItem, PlanItem, TodayPlan
from trainer.schedule.items import ItemKind
from trainer.text import plural
from trainer.tui.render.outlook import outlook_line
from trainer.tui.render.text import bar, difficulty, dotted, grade, lines, muted, offer, plain
from trainer.tui.render.theme import BLUE, CYAN, GREEN, MUTED, ORANGE, VIOLET, YELLOW

_KINDS = {
    ItemKind.OPEN: Text("Resume", YELLOW),
    ItemKind.MOCK: Text("Mock", ORANGE),
    ItemKind.REVIEW: Text("Review", BLUE),
    ItemKind.LEARN: Text("Learn", GREEN),
    ItemKind.NEW: Text("New", CYAN),
    ItemKind.RECALL: Text("Recall", VIOLET),
    ItemKind.DRILL: Text("Drill", ORANGE),
}
_DONE_AS = {
    ItemKind.REVIEW: "Review",
    ItemKind.NEW: "New problem",
    ItemKind.RECALL: "Quick recall",
    ItemKind.DRILL: "Drill",
}
_KNOWN = "You know this"


def summary(plan: TodayPlan, warnings: int, about_the_clock: str) -> RenderableType:
    if plan.items:
        left = plural(sum(item.minutes for item in plan.items), "minute")
        headline = Text(f"{len(plan.items)} to go, about {left} at your pace", "bold")
    elif plan.done:
        headline = Text("Done for today", f"bold {GREEN}")
    else:
        headline = Text("A day off" if plan.day_off else "Nothing is planned", "bold")
    spent = plan.spent_minutes
    top = Table.grid(expand=True)
    top.add_column(ratio=1)
    top.add_row(
        headline,
        bar(spent / max(1, plan.minutes), 16, GREEN) + muted(f" {spent} of {plan.minutes} min"),
    )
    warning = plain(f"{plural(warnings, 'file')} cannot be used", YELLOW)
    return lines(
        top,
        muted(plan.note),
        outlook_line(plan.outlook),
        offer("a", "Adjust your minutes or your list") if plan.outlook.remedies else None,
        plain(about_the_clock, YELLOW),
        dotted(warning, offer("!", "Show why")) if warnings else None,
    )


def rows(plan: TodayPlan) -> Iterator[tuple[PlanItem | DoneItem | None, RenderableType]]:
    width = max(
        map(len, (f"{_DONE_AS[ItemKind.RECALL]} · Again", *(item.reason for item in plan.items)))
    )
    for item in plan.items:
        level = difficulty(item.problem.difficulty) if item.problem and item.is_problem else Text()
        title = plain(item.title, "bold" if item.target_minutes else "")
        yield item, _row(_KINDS[item.kind], title, level, item.minutes, muted(item.reason), width)
    if plan.done:
        yield None, Padding(Text("Done", f"bold {MUTED}"), (int(bool(plan.items)), 0, 0, 0))
    elif not plan.items:
        yield None, muted("To practise all the same, press one of the keys below.")
    for done in plan.done:
        what = muted(_KNOWN) if done.known else dotted(_DONE_AS[done.kind], grade(done.grade))
        yield done, _row(Text("✓", GREEN), plain(done.title), Text(), done.minutes, what, width)


def detail(item: PlanItem | DoneItem | None) -> Text:
    """Gives what an item's line has no room for: all of its title, and its target time."""
    if item is None:
        return Text()
    target = item.target_minutes if isinstance(item, PlanItem) else None
    return dotted(plain(item.title), f"target {target} min" if target else None)


def _row(kind: Text, title: Text, level: Text, minutes: int, reason: Text, width: int) -> Table:
    row = Table.grid(expand=True, padding=(0, 1, 0, 0))
    row.add_column(width=6, no_wrap=True)
    row.add_column(ratio=1, no_wrap=True)
    row.add_column(width=6, no_wrap=True)
    row.add_column(width=4, no_wrap=True, justify="right")
    row.add_column(width=width + 1, no_wrap=True)
    row.add_row(kind, title, level, f"{minutes}m" if minutes else "", muted(f" {reason}"))
    return row
