"""Finds a table's header, and gathers the cells below it into columns."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, permutations

from trainer.catalog.short_names import is_heading
from trainer.practice.transfer.sheet.headers import (
    HEADER_WITHIN,
    Role,
    header_score,
    header_words,
    is_date,
    names_a_day,
    ordinal,
)
from trainer.practice.transfer.sheet.matching import Matcher, address
from trainer.practice.transfer.sheet.table import Cell, Row, Table
from trainer.practice.transfer.sheet.values import Mark, is_unticked, read_status

_SAMPLE = 500
_DITTO = {'"', "”", "〃"}


@dataclass
class Column:
    """Holds one column of a table, and what it is read as."""

    place: int
    name: str
    cells: Sequence[Cell]
    """Those that are not blank."""
    attempt: int | None
    """Which of a row's attempts it belongs to, if its name says so or is there again."""
    role: Role | None = None

    @cached_property
    def words(self) -> str:
        return header_words(self.name)

    def share(self, test: Callable[[str], object]) -> float:
        sample = self.cells[:: len(self.cells) // _SAMPLE + 1]
        return sum(bool(test(cell.text)) for cell in sample) / max(1, len(sample))


@dataclass(frozen=True)
class Layout:
    """Holds a table's rows below its header, and its columns."""

    table: Table
    header: Row | None
    rows: Sequence[Row]
    columns: Sequence[Column]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    @cached_property
    def signs_of_failure(self) -> set[str]:
        """Gives what stands for a cross under Attempt 1, 2, 3, as the other cells there show."""
        columns = [column for column in self.having(Role.RESULT) if column.attempt]
        texts = {cell.text for column in columns for cell in column.cells}
        ticked = any(len(text) == 1 and read_status(text) is Mark.YES for text in texts)
        untried_is_blank = any(
            not row[earlier.place].blank and row[later.place].blank
            for earlier, later in permutations(columns, 2)
            for row in self.rows[:_SAMPLE]
        )
        return ({"x"} if ticked else set()) | ({"no", "n"} if untried_is_blank else set())

    def by_problem_column(self) -> list["Layout"]:
        """Gives a layout for each column of problems, with the rows that have one there."""
        if len(titles := self.having(Role.PROBLEM)) < 2:
            return [self]
        rest = [column for column in self.columns if column.role is not Role.PROBLEM]
        return [
            replace(
                self,
                rows=[row for row in self.rows if row.fault or not row[title.place].blank],
                columns=[title, *rest],
            )
            for title in titles
        ]

    def describe(self) -> list[str]:
        """Says which columns are used, and as what, and which are ignored."""
        if self.table.is_list:
            return []
        of = f" of {self.table.name}" if self.table.name else ""
        used = [
            c.name if c.words == c.role else f"{c.name} (as {c.role})"
            for c in self.columns
            if c.role not in (None, Role.IGNORE)
        ]
        ignored = [c.name for c in self.columns if c.role in (None, Role.IGNORE)]
        lists = (("used", used), ("ignored", ignored))
        return [f"Columns{of} {how}: {', '.join(names)}." for how, names in lists if names]


def find_columns(table: Table, matcher: Matcher) -> Layout:
    """Gives the columns, as yet with no roles."""
    rows = [row for row in table.rows if row.fault or any(cell.text for cell in row.cells)]
    start = _header_place(rows, matcher)
    header = None if start is None else rows[start]
    rows = rows if start is None else rows[start + 1 :]
    if header:
        names = [cell.text.casefold() for cell in header.cells[:3]]
        rows = [row for row in rows if [cell.text.casefold() for cell in row.cells[:3]] != names]
    rows = list(accumulate(rows, _without_dittos))
    return _with_days_as_cells(Layout(table, header, rows, _columns(header, rows)))


def _without_dittos(above: Row, row: Row) -> Row:
    if not any(cell.text in _DITTO for cell in row.cells):
        return row
    return replace(
        row, cells=[above[n] if c.text in _DITTO else c for n, c in enumerate(row.cells)]
    )


def _with_days_as_cells(layout: Layout) -> Layout:
    """Makes a column of results under a date into a numbered result and a date beside it."""
    days = [column for column in layout.columns if names_a_day(column.name)]
    if not days:
        return layout
    width, columns = layout.columns[-1].place + 1, list(layout.columns)
    for number, column in enumerate(days, 1):
        column.attempt, column.role = number, Role.RESULT

    def tried(cell: Cell) -> bool:
        failed = cell.text.lower() in layout.signs_of_failure
        return failed or not (cell.blank or is_unticked(cell.text))

    def dates(row: Row) -> list[Cell]:
        return [Cell(column.name if tried(row[column.place]) else "") for column in days]

    rows = [replace(r, cells=[*(r[n] for n in range(width)), *dates(r)]) for r in layout.rows]
    for number, column in enumerate(days):
        cells = [cell for row in rows if (cell := row[width + number]).text]
        name = f"the heading {column.name}"
        columns.append(Column(width + number, name, cells, number + 1, Role.DATE))
    return Layout(replace(layout.table, delimiter=""), layout.header, rows, columns)


def _header_place(rows: Sequence[Row], matcher: Matcher) -> int | None:
    """Takes the likeliest row above the first problem, so titles and summaries are passed over."""
    above: list[Row] = []
    for row in rows[:HEADER_WITHIN]:
        texts = (c.text for c in row.cells if not (c.text.isdecimal() or is_heading(c.text)))
        if any(map(matcher.knows, texts)):
            break
        above.append(row)
    scores = [header_score(row) for row in above]
    if any(scores):
        return scores.index(max(scores))
    for place, row in reversed(list(enumerate(above))):  # names that we do not know
        texts = (cell.text for cell in row.cells if cell.text)
        words = [not (text[0].isdecimal() or is_date(text) or address(text)) for text in texts]
        if len(above) < len(rows) and len(words) > 1 and all(words):
            return place
    return None


def _columns(header: Row | None, rows: Sequence[Row]) -> list[Column]:
    names = [cell.text for cell in header.cells] if header else []
    width = max(len(names), *(len(row.cells) for row in rows[:_SAMPLE]), 0)
    columns, seen, all_names = [], Counter[str](), Counter(names)
    for place in range(width):
        name = names[place] if place < len(names) else ""
        cells = [cell for row in rows if not (cell := row[place]).blank]
        seen[name] += 1
        attempt = seen[name] if name and all_names[name] > 1 else ordinal(name)
        if name or cells:
            again = f" ({seen[name]})" if seen[name] > 1 else ""
            label = name + again if name else f"column {place + 1}"
            columns.append(Column(place, label, cells, attempt))
    return columns
