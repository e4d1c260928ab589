"""Reads a file's tables into entries, and says what was used and what was passed over."""

from collections.abc import Iterable, Sequence
from datetime import date

from trainer.catalog.catalog import Catalog
from trainer.errors import InputError
from trainer.practice.transfer.questions import SKIP, Doubts, Option, Question
from trainer.practice.transfer.sheet.columns import Layout
from trainer.practice.transfer.sheet.headers import Role
from trainer.practice.transfer.sheet.matching import Matcher
from trainer.practice.transfer.sheet.roles import lay_out
from trainer.practice.transfer.sheet.rows import Entry, RowReader
from trainer.practice.transfer.sheet.table import Table
from trainer.practice.transfer.sheet.values import Mark, read_status
from trainer.schedule.days import UNKNOWN_DAY
from trainer.text import plural

_NAMED = 8
_LIST = "list"


def read_entries(
    tables: Sequence[Table], catalog: Catalog, latest: date, doubts: Doubts, as_list: bool = False
) -> tuple[list[list[Entry]], list[str]]:
    """Gives each table's entries, and the remarks. `as_list` reads only which problems it names."""
    matcher = Matcher(catalog, doubts)
    about_problems = Doubts(doubts.answers) if as_list else doubts  # no other question matters
    layouts, remarks = [], []
    for table in tables:
        skipped = table.name and doubts.given(Option.SHEET, table.name) == SKIP
        if not skipped and (layout := lay_out(table, matcher, latest, about_problems)):
            layouts.append(layout)
        elif table.rows:
            why = "" if skipped else ", in which no column names problems"
            remarks.append(
                f"Passed over {table.name or f'the table at line {table.rows[0].line}'}{why}."
            )
    if remarks and not layouts:
        about_problems.settle()
        raise InputError(
            "it is neither an export nor a sheet with a column of problems. Head that column "
            "`problem`, or name it with --column 'NAME=problem'."
        )
    entries, to_do, headings = [], [], []
    recorded = any(map(_records_practice, layouts))
    for layout in layouts:
        if not (as_list or _counts(layout, recorded, doubts)):
            remarks.append(f"Passed over {layout.table.name or 'the list'}, as still to do.")
            continue
        remarks += [] if as_list else layout.describe()
        for part in layout.by_problem_column():
            reader = RowReader(part, matcher, latest, doubts)
            entries.append(reader.problems() if as_list else reader.practice())
            to_do += reader.to_do
            headings += reader.headings
            if reader.carries_dates and not as_list:
                remarks.append("Practice with no date took the date above it.")
    if to_do:
        rows = plural(len(to_do), "row")
        remarks.append(f"Passed over {rows} with no sign of practice, as to-do: {_some(to_do)}.")
    if headings:
        remarks.append(f"Passed over as headings or totals: {_some(headings)}.")
    days = [each.day for table in entries for entry in table for each in entry.attempts]
    if undated := days.count(UNKNOWN_DAY):
        remarks.append(
            f"With no date, and so taken as done some time ago: {plural(undated, 'row')}."
        )
    remarks += [f"Passed over {row}" for row in doubts.unreadable]
    return entries, list(dict.fromkeys(remarks))


def _records_practice(layout: Layout) -> bool:
    if layout.table.is_list:
        return any(row[1].text or row[2].text != "yes" for row in layout.rows)
    return bool(layout.having(Role.DATE, Role.RESULT))


def _counts(layout: Layout, recorded: bool, doubts: Doubts) -> bool:
    """Says whether a table is of practice. Beside one with results, a bare list may be a plan."""
    name = layout.table.name or _LIST
    if _records_practice(layout) or doubts.given(Option.SHEET, name):
        return doubts.given(Option.SHEET, name) != SKIP
    if read_status(name) is Mark.TO_DO:
        return False
    if not (recorded and layout.rows) or read_status(name) is Mark.YES:
        return True
    text = (
        f"{layout.table.name or 'The list'} has no dates and no results. Did you do its problems?"
    )
    choices = {"done": "yes, all of them", SKIP: "no; pass over it"}
    doubts.ask(Question(Option.SHEET, name, text, choices))
    return False


def _some(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    more = f" and {len(distinct) - _NAMED} more" if len(distinct) > _NAMED else ""
    return ", ".join(distinct[:_NAMED]) + more
