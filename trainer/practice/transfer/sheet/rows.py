"""Reads a table's rows: which are practice, of what, when, and how it went."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from operator import gt, lt
from typing import TypeVar

from trainer.catalog.links import Link
from trainer.catalog.problem import Difficulty
from trainer.catalog.short_names import is_heading
from trainer.practice.dates import ORDERS
from trainer.practice.transfer.questions import SKIP, Doubts, Option, Question
from trainer.practice.transfer.sheet.cells import (
    DateReader,
    ResultReader,
    TimeReader,
    Undecided,
)
from trainer.practice.transfer.sheet.columns import Column, Layout
from trainer.practice.transfer.sheet.headers import Role
from trainer.practice.transfer.sheet.matching import Matcher, Named, address, counts_up
from trainer.practice.transfer.sheet.table import Cell, Row
from trainer.practice.transfer.sheet.values import (
    Mark,
    Result,
    is_cross,
    is_unticked,
    split_result,
    trouble_in,
)
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade
from trainer.text import printable

T = TypeVar("T")
_LIMITS = (Role.HELP, Role.UNAIDED, Role.REVISIT, Role.SOLUTION, Role.FAILED, Role.CONFIDENCE)
_BOX = re.compile("done|complet|finish|check")
_PLANNED = re.compile(r"(?i)(?:planned|scheduled|to ?do)\W*")
_NO_DATE, _ABOVE = "(no date)", "above"
_COUNTED = re.compile(r"(\d{1,4})[.)]\s+(?=\S)")
_TOTAL = re.compile(r"(?i)(?:grand |sub)?totals?\b|(?:sum|average|avg|count)\W*$")
_WEEK = re.compile(r"(?i)(?:week|day|part|section|step|phase) ?\d+\b|[-=]{2,}.*[-=]{2}$|.*:$")


@dataclass(frozen=True, slots=True)
class PastAttempt:
    """Holds one attempt that a row records."""

    day: date
    grade: Grade
    seconds: float | None = None
    assumed: bool = False
    """The row's result is of a later date, so what an earlier import said of this day stands."""


@dataclass(frozen=True, slots=True)
class Entry:
    """Holds what one row says. A to-do row has no attempts."""

    place: str
    problem: Named
    attempts: Sequence[PastAttempt] = ()
    note: str = ""
    typed: str = ""
    """The problem's cell, under which an earlier version may have logged it."""


class RowReader:
    """Reads the rows of one table, and counts those that are no practice."""

    def __init__(self, layout: Layout, matcher: Matcher, latest: date, doubts: Doubts) -> None:
        self._layout, self._matcher, self._latest, self._doubts = layout, matcher, latest, doubts
        having = layout.having
        self._titles, self._numbers = having(Role.PROBLEM)[:1], having(Role.NUMBER)[:1]
        self._links, self._notes = having(Role.LINK), having(Role.NOTES)
        self._levels, self._dated = having(Role.DIFFICULTY)[:1], having(Role.DATE)
        texts = (cell.text for column in self._dated for cell in column.cells)
        self._dates = DateReader(texts, latest, doubts)
        self._results = [ResultReader(column, layout, doubts) for column in having(Role.RESULT)]
        self._limits = [ResultReader(column, layout, doubts) for column in having(*_LIMITS)]
        self._times = [TimeReader(column, doubts) for column in having(Role.MINUTES)]
        self._counted = self._titles_are_counted()
        self._failed = False
        self.carries_dates = self._date_holds_for_rows_below()
        self.to_do: list[str] = []
        self.headings: list[str] = []

    def practice(self) -> list[Entry]:
        """Gives the rows that record practice or hold a note, oldest first if they are sorted."""
        entries, above = [], Cell()
        for row, place in self._problem_rows():
            self._failed = False
            if self.carries_dates:
                row, above = self._with_date(row, above)
            attempts = self._attempts(row, place)
            note, named = self._note(row), None
            if attempts or self._failed:
                named = self._problem(row, place)
            elif self._is_named(row):
                self.to_do.append(self._text(row, self._titles) or place)
                with suppress(ValueError):
                    named = self._matcher.ours(self._said(row)) if note else None
            if named and not self._failed:
                entries.append(Entry(place, named, attempts, note, self._text(row, self._titles)))
        days = [e.attempts[0].day for e in entries if e.attempts]
        days = [day for day in days if day != UNKNOWN_DAY]
        newest_first = days and days[0] > days[-1] and all(a >= b for a, b in pairwise(days))
        return entries[::-1] if newest_first else entries

    def problems(self) -> list[Entry]:
        """Gives every row that names a problem, whether or not it was practised."""
        rows = ((row, place) for row, place in self._problem_rows() if self._is_named(row))
        return [Entry(at, named) for row, at in rows if (named := self._problem(row, at))]

    def _problem_rows(self) -> Iterator[tuple[Row, str]]:
        table, header = self._layout.table, self._layout.header
        headings = {row.line for row in self._layout.rows if self._is_heading(row)}
        titles = Counter(self._text(row, self._titles).casefold() for row in self._layout.rows)
        for row in self._layout.rows:
            place, title = table.place(row), self._text(row, self._titles)
            extra = row.cells[len(header.cells) :] if header and table.delimiter else ()
            if row.fault:
                self._doubts.refuse(place, row.fault)
            elif any(cell.text for cell in extra):
                advice = f"put quotes around a cell that holds a {table.delimiter!r}"
                self._doubts.refuse(place, f"it has more cells than the header; {advice}")
            elif row.line in headings:
                self.headings.append(title or next(c.text for c in row.cells if c.text))
            elif headings and self._is_bare(row) and is_heading(title):  # Binary Search is both
                titles[title.casefold()] -= 1
                if titles[title.casefold()] or not self._is_practised_topic(row, place):
                    self.headings.append(title)
                else:
                    yield row, place
            else:
                yield row, place

    def _date_holds_for_rows_below(self) -> bool:
        """Says whether it is a diary: the date comes first, in order, and once for each day."""
        if len(self._dated) != 1 or not self._titles or self._layout.table.is_list:
            return False
        column, rows = self._dated[0], self._layout.rows
        days = [self._dates.possible(cell.text) for cell in column.cells]
        in_order = any(
            all(order in a and order in b and before(a[order], b[order]) for a, b in pairwise(days))
            for order in ORDERS
            for before in (lt, gt)
        )
        named = [row for row in rows if self._is_named(row) and not self._is_heading(row)]
        gaps = [row[column.place].blank for row in named]
        if not (column.place < self._titles[0].place and in_order and any(gaps)) or gaps[0]:
            return False
        if self._results or all(gaps[gaps.index(True) :]):  # then the rest is still to do
            return bool(self._results)
        place = self._layout.table.place(named[gaps.index(True)])
        text = f"{place} has no date, between rows that have. Was it on the day above it?"
        choices = {_ABOVE: "yes, on the day above", "todo": "no, it is still to do"}
        return self._doubts.ask(Question(Option.VALUE, _NO_DATE, text, choices)) == _ABOVE

    def _with_date(self, row: Row, above: Cell) -> tuple[Row, Cell]:
        """Gives the row with the date above it, if it says how it went, and the date to go on."""
        place = self._dated[0].place
        if not row[place].blank:
            return row, row[place]
        others = (row[each.place] for each in self._layout.having(Role.RESULT, Role.MINUTES))
        told = any(not (cell.blank or is_unticked(cell.text)) for cell in others)
        if (told or not self._results) and self._is_named(row):
            row = replace(row, cells=[*row.cells[:place], above, *row.cells[place + 1 :]])
        return row, above

    def _is_heading(self, row: Row) -> bool:
        title = self._text(row, self._titles)
        if any(address(cell.link or cell.text) for cell in self._naming(row)):
            return False
        if not title:
            return bool(_TOTAL.match(next((cell.text for cell in row.cells if cell.text), "")))
        if self._matcher.knows(title):
            first = next(cell.text for cell in row.cells if cell.text)
            return title.isdecimal() and bool(_TOTAL.match(first))
        return is_heading(title) or bool(_WEEK.match(title) and self._is_bare(row))

    def _is_bare(self, row: Row) -> bool:
        """Says whether a row has a title and nothing else."""
        if self._layout.table.is_list:
            return not (row[0].link or row[1].text)
        return sum(not cell.blank for cell in row.cells) == 1

    def _is_practised_topic(self, row: Row, place: str) -> bool:
        """Asks whether a line is a heading or the problem of that name, where it would count."""
        if not self._layout.table.is_list and (self._dated or self._results):
            return False
        title = self._text(row, self._titles)
        if not (problem := self._matcher.knows(title)):
            return False
        text = f"{title!r} may be a heading or {problem.label}"
        choices = {problem.slug: problem.label, SKIP: "a heading"}
        question = Question(Option.PROBLEM, title, f"{text}.", choices)
        return bool(self._matcher.ask(Link(title), place, question))

    def _titles_are_counted(self) -> bool:
        """Says whether "2. Valid Anagram" is the second item of a list, and not problem 2."""
        texts = [cell.text for column in self._titles for cell in column.cells]
        found = [(int(n[1]), text[n.end() :]) for text in texts if (n := _COUNTED.match(text))]
        numbers = [number for number, _ in found]
        all_ones = set(numbers) == {1} and len({title for _, title in found}) > 1
        return (counts_up(numbers) or all_ones) and any(
            self._matcher.knows(str(number)) != self._matcher.knows(title)
            for number, title in found
        )

    def _naming(self, row: Row) -> list[Cell]:
        return [row[column.place] for column in (*self._titles, *self._links, *self._numbers)]

    def _is_named(self, row: Row) -> bool:
        return not all(cell.blank for cell in self._naming(row))

    def _text(self, row: Row, columns: Sequence[Column]) -> str:
        return row[columns[0].place].text if columns else ""

    def _said(self, row: Row) -> Link:
        title, number = self._text(row, self._titles), self._text(row, self._numbers)
        if self._counted and (counted := _COUNTED.match(title)):
            title = title[counted.end() :]
        links = [cell.link for cell in self._naming(row) if cell.link]
        links += [row[column.place].text for column in self._links]
        if not self._titles:  # a link's cell may show its title, or hold one in its place
            shown = (cell.text for cell in self._naming(row) if not cell.blank)
            title = next((text for text in shown if not address(text)), "")
            title = "" if title == number and any(links) else title
        level = self._text(row, self._levels).casefold()
        difficulty = next((each for each in Difficulty if each in level), None)
        said = self._matcher.read(title, number, links)
        return replace(said, difficulty=difficulty) if difficulty else said

    def _problem(self, row: Row, place: str) -> Named | None:
        try:
            return self._matcher.match(self._said(row), place)
        except ValueError as error:
            self._doubts.refuse(place, str(error))
            return None

    def _note(self, row: Row) -> str:
        cells = [(c.name, row[c.place]) for c in self._notes if not row[c.place].blank]
        parts = [(name, printable(cell.typed).strip()) for name, cell in cells]
        return "\n".join(f"{name}: {text}" if len(parts) > 1 else text for name, text in parts)

    def _cell(
        self, row: Row, column: Column, place: str, read: Callable[[str, str], T | None]
    ) -> T | None:
        """Reads a cell. A fault is noted and the row goes on, so that all its faults are found."""
        if (cell := row[column.place]).blank:
            return None
        try:
            return read(cell.text, place)
        except ValueError as error:
            self._doubts.refuse(place, str(error))
        except Undecided:
            pass
        self._failed = True
        return None

    def _attempts(self, row: Row, place: str) -> list[PastAttempt]:
        """The result is that of the latest date. Help and time taken are those of the first."""
        results = [(r.column, self._cell(row, r.column, place, r.read)) for r in self._results]
        stated = [result for _, result in results if result]
        if stated and all(result is Mark.TO_DO for result in stated):
            return []
        if not (stated or self._failed or self._is_timed(row)) and _PLANNED.fullmatch(
            self._note(row)
        ):
            return []
        days: dict[date, Column] = {}
        for column in self._dated:
            for day in self._cell(row, column, place, self._dates.read) or ():
                if day <= self._latest:
                    days.setdefault(day, column)
                elif any(result is not Mark.NO for result in stated) or not self._is_plan(results):
                    typed = row[column.place].text
                    self._doubts.refuse(place, f"the date {typed!r} is in the future ({day})")
                    self._failed = True
        if not self._is_named(row) and not days and all(r is Mark.NO for r in stated):
            return []
        if not (days or self._failed or self._is_done(row, place, stated)):
            return []
        maybe_planned = all(r is Mark.NO for r in stated) and self._has_only_empty_boxes(row)
        if days and (maybe_planned or not stated) and (unticked := self._unticked(row, place)):
            if unticked is Mark.TO_DO:
                return []
            results = [(self._results[0].column, unticked)]
        if not days or len(self._dated) == 1:
            results = self._of_one_attempt(results, bool(days))
        order = sorted(days) or [UNKNOWN_DAY]
        attempts = []
        for day in order:
            number = days[day].attempt if days else None
            first, last = day == order[0], day == order[-1]
            own = [r for c, r in results if r and self._is_of(c, number, last)]
            own += filter(None, [split_result(row[days[day].place].text)[1]] if days else [])
            if last and not (own or self._results):
                own += filter(None, [trouble_in(self._note(row))])
            grade = self._grade(own, place)
            for reader in self._limits:
                lasting = reader.column.role in (Role.REVISIT, Role.FAILED, Role.CONFIDENCE)
                if self._is_of(reader.column, number, last if lasting else first):
                    grade = min(grade, self._cell(row, reader.column, place, reader.limit) or grade)
            timers = (t for t in self._times if self._is_of(t.column, number, first))
            seconds = [self._cell(row, timer.column, place, timer.read) for timer in timers]
            taken = next(filter(None, seconds), None)
            attempts.append(PastAttempt(day, grade, taken, assumed=not (own or last)))
        return attempts

    def _has_only_empty_boxes(self, row: Row) -> bool:
        """Says whether nothing but a Done box, which a plan leaves empty too, shows a failure."""
        return not (self._is_timed(row) or trouble_in(self._note(row))) and all(
            _BOX.search(r.column.words) and not is_cross(row[r.column.place].text)
            for r in self._results
        )

    def _is_timed(self, row: Row) -> bool:
        return any(not row[t.column.place].blank and t.column.words != "time" for t in self._times)

    def _is_plan(self, results: Sequence[tuple[Column, Result | None]]) -> bool:
        """Says whether a row that is not ticked may have the day for which it is planned."""
        return any(result for _, result in results) or any(r.ticks for r in self._results)

    def _is_of(self, column: Column, attempt: int | None, otherwise: bool) -> bool:
        """Says whether a column is about this attempt: by its number, if a date has that too."""
        if column.attempt and any(each.attempt == column.attempt for each in self._dated):
            return column.attempt == attempt
        return otherwise

    def _is_done(self, row: Row, place: str, stated: Sequence[Result]) -> bool:
        """Says whether a row with no date was clearly practised."""
        timed = self._is_timed(row)
        if self._results:
            tried = timed and any(is_cross(row[r.column.place].text) for r in self._results)
            return tried or any(each is Mark.YES or isinstance(each, Grade) for each in stated)
        signs = [r for r in self._limits if r.column.role is not Role.REVISIT]
        if not (self._dated or any(r.column.role is Role.UNAIDED for r in signs)):
            return self._is_named(row)
        return timed or any(
            self._cell(row, r.column, place, r.read) in (Mark.YES, *Grade)
            or (r.column.role is Role.CONFIDENCE and not row[r.column.place].blank)
            for r in signs
        )

    def _unticked(self, row: Row, place: str) -> Result | None:
        """Asks what a date means beside an empty cell, in a column where others are ticked."""
        if self._failed or not any(r.ticks and r.column.cells for r in self._results):
            return None
        try:
            return self._results[0].unticked(place, self._text(row, self._titles))
        except Undecided:
            self._failed = True
            return None

    def _of_one_attempt(
        self, results: list[tuple[Column, Result | None]], dated: bool
    ) -> list[tuple[Column, Result | None]]:
        """Of "Attempt 1, 2, 3" with one date or none, keeps the result that the date is of."""
        numbered = [(c, r) for c, r in results if c.attempt and r]
        if not numbered:
            return results
        tried = [(c, r) for c, r in numbered if r is not Mark.NO] or numbered
        column, result = numbered[0] if dated and "last" not in self._dated[0].words else tried[-1]
        return [(replace(column, attempt=None), result)]

    def _grade(self, results: Sequence[Result], place: str) -> Grade:
        grades = [result for result in results if isinstance(result, Grade)]
        unsolved = Mark.NO in results or Mark.TO_DO in results
        if unsolved and (min(grades) > Grade.HARD if grades else Mark.YES in results):
            self._doubts.refuse(
                place, "one column says that it was solved, and another that it was not"
            )
            self._failed = True
        return min(grades) if grades else Grade.AGAIN if unsolved else Grade.GOOD
