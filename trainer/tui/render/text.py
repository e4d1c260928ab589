"""Styles small pieces of text. Nothing here reads markup, so a learner's text stays as typed."""

from collections.abc import Iterable
from datetime import date

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.table import Table
from rich.text import Text

from trainer.catalog.problem import Problem
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade
from trainer.text import printable
from trainer.tui.render.theme import BLUE, CYAN, DIFFICULTY, GRADE, MUTED, PANEL, RULE, TEXT


def plain(text: str, style: str = "") -> Text:
    return Text(printable(text), style)


def muted(text: str) -> Text:
    return plain(text, MUTED)


def sentence(text: str, style: str = "") -> Text:
    """Makes one paragraph, with what stands between backticks coloured as code."""
    parts = printable(" ".join(text.split())).split("`")
    if len(parts) % 2 == 0:
        return Text("`".join(parts), style)
    return Text.assemble(*((p, CYAN if i % 2 else "") for i, p in enumerate(parts)), style=style)


def heading(text: str) -> Text:
    return plain(text, f"bold {BLUE}")


def rule(title: str) -> Rule:
    return Rule(sentence(title, f"bold {TEXT}"), style=RULE, align="left")


def difficulty(level: str) -> Text:
    return Text(level.capitalize(), DIFFICULTY[level])


def grade(given: Grade) -> Text:
    return Text(given.label, GRADE[given.name.lower()])


def dotted(*parts: Text | str | None) -> Text:
    pieces = [muted(part) if isinstance(part, str) else part for part in parts if part]
    return Text.assemble(muted(" · ")).join(pieces)


def problem_title(problem: Problem) -> Text:
    return dotted(plain(problem.label, "bold"), difficulty(problem.difficulty))


def offer(key: str, action: str) -> Text:
    return Text.assemble((key, f"bold {BLUE}"), " ", (action, MUTED))


def described(title: str, what: str, width: int = 22) -> Text:
    """Makes a row of a menu: its title, and in a second column what it is."""
    return Text.assemble(plain(f"{title:<{width - 1}} "), muted(what))


def stack(*parts: RenderableType | None) -> RenderableType:
    """Stacks the parts that are there, with a blank line between them."""
    spaced = [line for part in parts if part for line in (Text(), part)]
    return Group(*spaced[1:]) if spaced else Text()


def lines(*parts: RenderableType | None) -> Group:
    return Group(*(part for part in parts if part))


def indented(part: RenderableType, by: int = 2) -> Padding:
    return Padding(part, (0, 0, 0, by))


def labelled(rows: Iterable[tuple[Text | str, RenderableType]], gap: int = 2) -> Table:
    table = Table.grid(padding=(0, gap, 0, 0))
    table.add_column(no_wrap=True)
    table.add_column(overflow="fold")
    for label, value in rows:
        table.add_row(muted(label) if isinstance(label, str) else label, value)
    return table


def bar(share: float, width: int, colour: str) -> Text:
    filled = round(max(0.0, min(1.0, share)) * width)
    return Text.assemble(("━" * filled, colour), ("━" * (width - filled), PANEL))


def clock(seconds: float) -> str:
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes}:{rest:02}" if minutes < 60 else f"{minutes // 60}:{minutes % 60:02}:{rest:02}"
    )


def short_date(day: date) -> str:
    return "Date unknown" if day == UNKNOWN_DAY else f"{day.day} {day:%b %Y}"


def relative_day(day: date, today: date) -> str:
    if day == UNKNOWN_DAY:
        return "some time ago"
    days = (day - today).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(days) or (f"in {days} days" if days > 0 else f"{-days} days ago")
