"""Decides from each column's name and cells what it holds."""

import re
from collections import Counter
from contextlib import suppress
from datetime import date

from trainer.catalog.problem import Difficulty
from trainer.catalog.short_names import is_heading
from trainer.errors import InputError
from trainer.practice.dates import read_date
from trainer.practice.transfer.questions import Doubts, Option, Question
from trainer.practice.transfer.sheet.columns import Column, Layout, find_columns
from trainer.practice.transfer.sheet.headers import (
    Role,
    is_date,
    named_role,
)
from trainer.practice.transfer.sheet.matching import Matcher, address, counts_up
from trainer.practice.transfer.sheet.remarks import with_remarks
from trainer.practice.transfer.sheet.table import Table
from trainer.practice.transfer.sheet.values import Mark, read_rating, read_seconds, read_status

_NUMBER = re.compile(r"\d{1,6}")
_FEW_RESULTS, _LONGEST_RESULT = 8, 25
_LANGUAGE = re.compile(
    r"(?i)(?:py|python|java|javascript|js|typescript|ts|c|c\+\+|cpp|c#|go|golang|rust|kotlin|swift"
    r"|ruby|scala|sql) ?\d*"
)
_MEANINGS = {
    Role.PROBLEM: "the problem",
    Role.NUMBER: "LeetCode's number of the problem",
    Role.DATE: "a day on which I practised",
    Role.RESULT: "whether I solved it",
    Role.SOLUTION: "whether I looked at the solution",
    Role.REVISIT: "whether it needs another go",
    Role.CONFIDENCE: "how well I know it; higher is better",
    Role.MINUTES: "the time that I took",
    Role.NOTES: "my notes",
    Role.IGNORE: "something else; leave it out",
}
_BOOKKEEPING = re.compile(r"\b(?:created|edited|modified|updated|added|start|started|assigned)\b")
_REVIEW = re.compile(r"\b(?:review|revision|revisit|redo|revise|repeat|rep|r)\b")
_PRACTISED = re.compile(
    r"\b(?:last|reviewed|revised|revisited|practi[cs]ed|attempted|round|pass)\b"
)


def lay_out(table: Table, matcher: Matcher, latest: date, doubts: Doubts) -> Layout | None:
    """It is None for a table in which no column names problems."""
    layout = find_columns(with_remarks(table, matcher) if table.is_list else table, matcher)
    if table.is_list:
        for column in layout.columns:
            column.role = named_role(column.name)
        return layout
    for column in layout.columns:
        if given := doubts.given(Option.COLUMN, column.name):
            if given not in list(Role):
                raise InputError(f"a column is one of {', '.join(Role)}, and not {given!r}.")
            column.role = Role(given)
    judge = _ColumnJudge(layout, matcher, latest, doubts)
    if not judge.find_problems():
        return None
    judge.find_the_rest()
    return layout


class _ColumnJudge:
    """Gives each column a role, and asks where its name and cells leave that open."""

    def __init__(self, layout: Layout, matcher: Matcher, latest: date, doubts: Doubts) -> None:
        self._layout, self._matcher, self._latest, self._doubts = layout, matcher, latest, doubts

    def find_problems(self) -> bool:
        for column in self._open():
            named = self._named(column)
            links = column.share(lambda text: address(text) == text)
            sites = column.share(lambda text: re.match(r"\S*[ln]eetcode\S*/problems/", text))
            if (
                named is Role.LINK
                or (named is Role.PROBLEM and links > 0.5)
                or (named is None and sites > 0.5)
            ):
                column.role = Role.LINK
        if not self._layout.having(Role.PROBLEM):
            self._find_titles()
        for column in self._open():
            numeric = column.share(str.isdecimal) > 0.5
            if (named := self._named(column)) is Role.NUMBER or (named is Role.PROBLEM and numeric):
                column.role = self._number_role(column)
        return bool(self._layout.having(Role.PROBLEM, Role.LINK, Role.NUMBER))

    def find_the_rest(self) -> None:
        for column in self._open():
            column.role = self._plain_role(column)
        for column in self._open():
            column.role = self._doubtful_role(column)

    def _open(self) -> list[Column]:
        return [column for column in self._layout.columns if column.role is None]

    def _named(self, column: Column) -> Role | None:
        return named_role(re.sub(r" \(\d+\)$", "", column.name))

    def _find_titles(self) -> None:
        def titled(column: Column) -> float:
            return column.share(
                lambda text: (
                    not (text.isdecimal() or is_heading(text)) and self._matcher.knows(text)
                )
            )

        candidates = [c for c in self._open() if self._named(c) is Role.PROBLEM]
        if not any(map(titled, candidates)):
            unnamed = [c for c in self._open() if self._named(c) is None and titled(c) >= 0.25]
            candidates = unnamed or candidates or [c for c in self._open() if titled(c) > 0.5]
        if not (candidates or self._layout.header):
            candidates = [c for c in self._open()[:1] if c.share(self._matcher.knows) >= 0.5]
        if not candidates:
            return
        best = max(candidates, key=lambda c: (titled(c), c.share(lambda t: not t.isdecimal())))
        best.role = Role.PROBLEM
        if len(candidates) > 1 and candidates == [c for c in self._layout.columns if c.attempt]:
            for column in candidates:  # a day's log: "Date, Problem 1, Problem 2"
                column.role = Role.PROBLEM
            return
        for other in candidates:
            pairs = ((row[best.place], row[other.place]) for row in self._layout.rows)
            known = ((self._matcher.knows(a.text), self._matcher.knows(b.text)) for a, b in pairs)
            if other is not best and titled(other) and any(b and a != b for a, b in known):
                doubt = f"names other problems than {best.name!r}, and a row is read as one problem"
                other.role = self._ask(other, doubt)

    def _number_role(self, column: Column) -> Role:
        """Tells LeetCode's numbers from those that only count the rows."""
        numbers = [int(cell.text) for cell in column.cells if _NUMBER.fullmatch(cell.text)]
        explicit = re.search(r"leet|\blc\b|problem|question", column.words)
        others = self._layout.having(Role.PROBLEM, Role.LINK)
        if not others:
            if counts_up(numbers) and not explicit:
                return self._ask(column, "may only count the rows", Role.NUMBER)
            return Role.NUMBER
        votes = Counter(
            str(problem.number) == row[column.place].text.lstrip("#0")
            for row in self._layout.rows
            for other in others
            if not row[column.place].blank
            and (problem := self._matcher.knows(row[other.place].text))
        )
        if counts_up(numbers):
            return Role.NUMBER if explicit and not votes[False] else Role.IGNORE
        return Role.NUMBER if explicit or votes[True] > votes[False] else Role.IGNORE

    def _plain_role(self, column: Column) -> Role | None:
        """Gives the role on which name and cells agree."""
        named, values = self._named(column), {cell.text.casefold() for cell in column.cells}
        if named in (Role.NOTES, Role.IGNORE):
            return Role.IGNORE if values and values <= {"true", "false", "yes", "no"} else named
        if column.share(is_date) >= 0.5 or named is Role.DATE:
            return self._date_role(column, named)
        if named is Role.DIFFICULTY:
            return Role.RESULT if values & {"again", "good"} else named
        if "medium" in values and values <= set(Difficulty):
            return Role.IGNORE
        if named is Role.MINUTES:
            return self._time_role(column)
        if named is Role.RESULT and column.attempt and column.share(_is_duration) > 0.5:
            return None if values <= {"0", "1"} else Role.MINUTES
        if named in (Role.HELP, Role.SOLUTION, Role.FAILED, Role.REVISIT, Role.UNAIDED):
            prose = column.share(lambda text: len(text) > 12 and not read_status(text)) > 0.5
            return Role.IGNORE if prose else named
        if named is Role.RESULT and column.share(lambda text: text.endswith("%")) > 0.5:
            return None
        return named if named in (Role.RESULT, Role.CONFIDENCE) else None

    def _date_role(self, column: Column, named: Role | None) -> Role | None:
        if column.cells and not column.share(_may_be_date) and "date" not in column.words:
            # "Day 3", "Monday", or the cells of "Last result"
            return Role.RESULT if re.search("result|status", column.words) else Role.IGNORE
        if _BOOKKEEPING.search(column.words):
            return None
        if _REVIEW.search(column.words) and not _PRACTISED.search(column.words):
            ahead = self._is_ahead(column)
            if not column.cells or (ahead and not column.attempt):
                return Role.IGNORE
            if ahead or not column.attempt or self._is_computed(column):
                return self._ask(column, "may hold reviews that were only planned", Role.DATE)
            return Role.DATE
        known = named in (Role.DATE, Role.RESULT) or _PRACTISED.search(column.words)
        known = known or re.fullmatch(r"\d ?(?:st|nd|rd|th)|first|second|third", column.words)
        others = (each for each in self._layout.columns if each is not column)
        only = not (self._is_ahead(column) or any(each.share(is_date) >= 0.5 for each in others))
        return Role.DATE if known or only or not self._layout.header else None

    def _is_ahead(self, column: Column) -> bool:
        return any(min(_days(cell.text), default=date.min) > self._latest for cell in column.cells)

    def _is_computed(self, column: Column) -> bool:
        """Says whether its dates are all the same number of days after the first date."""
        gaps = [
            {later - day for day in _days(row[first.place].text) for later in _days(cell.text)}
            for first in self._layout.having(Role.DATE)[:1]
            for row in self._layout.rows
            if not (cell := row[column.place]).blank
        ]
        return len(gaps) > 2 and bool(set.intersection(*gaps))

    def _time_role(self, column: Column) -> Role | None:
        if re.search(
            r"\b(?:(?:start|end|finish)\w* time|of day|on time|in time|within)", column.words
        ):
            return Role.IGNORE
        if (
            column.share(lambda text: re.search(r"(?i)o ?\(|\bn\b|log|\d ?(?:ms|[ap]m)\b", text))
            > 0.5
        ):
            return Role.IGNORE
        if column.words == "time" and column.share(_may_be_time_of_day) == 1:
            return self._ask(column, "may hold times of day", Role.MINUTES)
        return Role.MINUTES

    def _doubtful_role(self, column: Column) -> Role:
        """Decides on a column whose name says too little. It matters if nothing else serves."""
        having = self._layout.having
        if column.share(is_date) >= 0.5:
            return Role.IGNORE if having(Role.DATE) else self._ask(column, "holds dates", Role.DATE)
        ticks = column.share(lambda text: isinstance(read_status(text), Mark) or text in "xX") > 0.5
        if ticks and re.fullmatch(r"solutions?|editorial|video", column.words):
            return self._ask(column, "holds ticks", Role.SOLUTION)
        if ticks and re.fullmatch(r"review|revision", column.words):
            return self._ask(column, "holds ticks", Role.REVISIT)
        unnamed = not (self._layout.header or having(Role.MINUTES))
        counting = counts_up([int(c.text) for c in column.cells if _NUMBER.fullmatch(c.text)])
        if unnamed and not counting and column.share(_is_duration) > 0.5:
            return self._ask(column, "holds numbers", Role.MINUTES, Role.NUMBER)
        if having(Role.RESULT) or _REVIEW.search(column.words):
            return Role.IGNORE
        if ticks or column.share(read_status) > 0.5:
            if column.share(lambda text: text.casefold() in set(Difficulty)) == 1:
                if not re.search("rating|felt|went|recall", column.words):
                    return Role.IGNORE
            elif column.share(lambda text: re.search("(?i)solved|done|fail|again|good", text)):
                return Role.RESULT
            return self._ask(column, "may hold results", Role.RESULT)
        rated = column.share(lambda text: (read_rating(text, 10) or 2) <= 1) > 0.5
        if rated and re.search("rating|score|stars", column.words):
            return self._ask(column, "may rate you or the problem", Role.CONFIDENCE)
        return self._unknown_role(column, counting)

    def _unknown_role(self, column: Column, counting: bool) -> Role:
        """Asks about what could be the results, in words or a language that we do not know."""
        values = {cell.text.casefold() for cell in column.cells}
        if self._named(column) or counting or not (values and self._layout.header):
            return Role.IGNORE
        foreign = any(self._named(each) is None for each in self._layout.having(Role.PROBLEM))
        # A short sheet has no room to repeat a value, and one word may mark only the failures.
        varied = len(values) > 1 or len(column.cells) < len(self._layout.rows)
        few = varied and len(values) <= min(_FEW_RESULTS, max(3, len(column.cells) / 2))
        if any(column.share(test) > 0.5 for test in (is_heading, address, _LANGUAGE.fullmatch)):
            return Role.IGNORE
        if column.share(_is_duration) > 0.5:
            return self._ask(column, "holds numbers", Role.MINUTES) if foreign else Role.IGNORE
        if foreign or (few and max(map(len, values)) <= _LONGEST_RESULT):
            return self._ask(column, "holds words that are not understood", Role.RESULT, Role.NOTES)
        return Role.IGNORE

    def _ask(self, column: Column, doubt: str, *roles: Role) -> Role:
        """Until it is answered the column is left out, so that the rest can be checked."""
        example = f", such as {column.cells[0].text[:40]!r}" if column.cells else ""
        text = f"The column {column.name!r} {doubt}{example}. What is it?"
        choices = {str(role): _MEANINGS[role] for role in (*roles, Role.IGNORE)}
        self._doubts.ask(Question(Option.COLUMN, column.name, text, choices))
        return Role.IGNORE


def _days(text: str) -> set[date]:
    with suppress(ValueError):
        return set(read_date(text).values())
    return set()


def _may_be_date(text: str) -> bool:
    return bool(is_date(text) or _days(text) or re.search(r"\d[/.-]\d|\d{4}", text))


def _is_duration(text: str) -> bool:
    with suppress(ValueError):
        return bool(read_seconds(text, "m:ss"))
    return False


def _may_be_time_of_day(text: str) -> bool:
    return bool(re.fullmatch(r"(?:0?[6-9]|1\d|2[0-3]):\d\d(?::\d\d)?", text))
