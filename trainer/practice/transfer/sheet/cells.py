"""Reads the cells whose meaning rests on the rest of their column: dates, results and times."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date

from trainer.errors import InputError
from trainer.practice.dates import ORDERS, NoYear, read_date
from trainer.practice.transfer.questions import SKIP, Doubts, Option, Question
from trainer.practice.transfer.sheet.columns import Column, Layout
from trainer.practice.transfer.sheet.headers import NOT_DONE, Role, is_date
from trainer.practice.transfer.sheet.values import (
    HOURS,
    MINUTES,
    AmbiguousTime,
    Mark,
    Result,
    clock_form,
    is_cross,
    read_rating,
    read_seconds,
    read_status,
    split_result,
)
from trainer.schedule.grading import Grade

RECENT, EMPTY = "recent", "(empty)"
_ORDER_NAMES = {"dmy": "day, month, year", "mdy": "month, day, year", "ymd": "year, month, day"}
_RESULTS = {
    "solved": "solved (Good)",
    "easy": "solved easily (Easy)",
    "hard": "solved with trouble or a hint (Hard)",
    "failed": "not solved (Again)",
    "todo": "not tried yet",
}
_FLAGS = {"yes": "yes", "no": "no"}
_OPPOSITES: dict[Result, Result] = {Mark.YES: Mark.NO, Mark.NO: Mark.YES}
_LOW = 0.4


class Undecided(Exception):
    """A cell cannot be read until a question is answered, or its row is to be passed over."""


class DateReader:
    """Reads a table's dates, all in one order of day, month and year."""

    def __init__(self, texts: Iterable[str], latest: date, doubts: Doubts) -> None:
        self._latest, self._doubts = latest, doubts
        self._given = doubts.given(Option.DATES)
        self._orders = {self._given} if self._given else set(ORDERS)
        self._read: dict[str, list[date]] = {}
        self._texts = dict.fromkeys(texts)
        for text in self._texts:
            for part in _dates_in(text):
                with suppress(ValueError):
                    self._orders = self._orders & read_date(part, 2024).keys() or self._orders
        dated = [text for text in self._texts if any(map(str.isdecimal, text))]
        if "dmy" in self._orders and all(re.search(r"\b\d\d?\. ?\d", text) for text in dated):
            self._orders = {"dmy"}  # those who write dots put the day first

    def possible(self, text: str) -> dict[str, date]:
        """Gives a cell's day in each order, and asks nothing. A missing year is taken as past."""
        with suppress(ValueError):
            readings = read_date(_dates_in(text)[0], self._latest.year - 1)
            return {order: readings[order] for order in self._orders & readings.keys()}
        return {}

    def read(self, text: str, place: str) -> list[date]:
        """Gives the days in a cell, which may be in the future. Raises ValueError or Undecided."""
        if text not in self._read:
            try:
                self._read[text] = [self._day(part, place) for part in _dates_in(text)]
            except ValueError as error:
                raise ValueError(f"the date {text[:60]!r} {error}") from None
        return self._read[text]

    def _day(self, text: str, place: str) -> date:
        try:
            readings = read_date(text)
        except NoYear:
            readings = self._with_year(text, place)
        days = {order: readings[order] for order in sorted(self._orders & readings.keys())}
        if not days:
            others = f"the order {self._given}" if self._given else "the order of the other dates"
            raise ValueError(f"is not in {others}")
        first, *rest = sorted(set(days.values()))
        if rest:
            asked = f"{place}: the date {text!r} is ambiguous: it could be {first} or {rest[0]}."
            choices = {order: f"{_ORDER_NAMES[order]} ({day})" for order, day in days.items()}
            self._doubts.ask(Question(Option.DATES, "", asked, choices))
            raise Undecided
        return first

    def _with_year(self, text: str, place: str) -> dict[str, date]:
        now = self._latest.year
        asked = f"{place}: the date {text!r} lacks a day or a year. Which year are such dates in?"
        choices = {RECENT: "the last twelve months", **{str(y): str(y) for y in (now, now - 1)}}
        year = self._doubts.ask(Question(Option.YEAR, "", asked, choices))
        if year is None:
            raise Undecided
        if year != RECENT:
            if not re.fullmatch(r"\d{4}", year):
                raise InputError(f"the year is four digits or `{RECENT}`, and not {year!r}.")
            return read_date(text, int(year))
        return {
            order: day if day <= self._latest else read_date(text, now - 1)[order]
            for order, day in read_date(text, now).items()
        }


def _dates_in(text: str) -> list[str]:
    """Splits a cell that lists dates. Of a range, as Notion writes it, the end is taken."""
    text = split_result(text)[0].rpartition("→")[2].strip()
    if not is_date(text):
        for parts in (re.split(r" ?[,;] ?", text), text.split(";"), text.split()):
            if len(parts) > 1 and all(re.search(r"\d[/.-]\d", p) or is_date(p) for p in parts):
                return parts
    return [text]


class ResultReader:
    """Reads a column of results, or of ticks that limit the grade."""

    def __init__(self, column: Column, layout: Layout, doubts: Doubts) -> None:
        self.column, self._layout, self._doubts = column, layout, doubts
        values = {cell.text for cell in column.cells}
        self.ticks = not re.search(r"result|grade|outcome|stat|verdict|^column \d", column.words)
        """An empty cell may stand for no."""
        self._negated = bool(re.search(NOT_DONE, column.words))
        # An x is a tick, unless the column has another sign for that.
        ticked = any(len(text) == 1 and read_status(text) is Mark.YES for text in values)
        self._signs: dict[str, Result] = {"x": Mark.NO if ticked else Mark.YES}
        if self.ticks or (values <= {"0", "1"} and "grade" not in column.words):
            self._signs |= {"0": Mark.NO, "1": Mark.YES}
        numbers = [int(text) for text in (*values, *column.words.split()) if _is_count(text)]
        self._top = next(top for top in (5, 10, 100, 1000) if top >= max(numbers, default=0))

    def read(self, text: str, place: str) -> Result:
        """Raises Undecided for a value that is not understood."""
        given = self._doubts.given(Option.VALUE, text)
        if given == SKIP:
            raise Undecided
        if given and not read_status(given):
            raise InputError(f"a value is one of {', '.join(_RESULTS)}, and not {given!r}.")
        if result := read_status(given) if given else self._understood(text):
            return result if given or not self._negated else _OPPOSITES.get(result, result)
        asked = f"the value {text[:60]!r} of {self.column.name!r} is not understood"
        if self._doubts.skipping:
            self._doubts.refuse(place, asked)
        else:
            choices = _RESULTS if self.column.role is Role.RESULT else _FLAGS
            choices = choices | {SKIP: "pass over such rows"}
            self._doubts.ask(Question(Option.VALUE, text, f"{place}: {asked}.", choices))
        raise Undecided

    def unticked(self, place: str, title: str) -> Result:
        """Asks what a date means beside a box that is not ticked. Raises Undecided."""
        if not (self._doubts.given(Option.VALUE, EMPTY) or self._doubts.skipping):
            text = f"{place}: {title[:60]!r} has a date, but no tick in {self.column.name!r}."
            choices = {"todo": _RESULTS["todo"], **_RESULTS, SKIP: "pass over such rows"}
            self._doubts.ask(Question(Option.VALUE, EMPTY, text, choices))
        return self.read(EMPTY, place)

    def limit(self, text: str, place: str) -> Grade | None:
        """Gives the best grade that a column of help, confidence or the like leaves possible."""
        result, role = self.read(text, place), self.column.role
        if isinstance(result, Grade):
            aided = Grade.HARD if role is Role.REVISIT else result
            return aided if result < Grade.GOOD else None
        if (result is Mark.YES) == (role in (Role.UNAIDED, Role.CONFIDENCE)):
            return None
        return Grade.AGAIN if role in (Role.SOLUTION, Role.FAILED) else Grade.HARD

    def _understood(self, text: str) -> Result | None:
        role = self.column.role
        of_attempt = role is Role.RESULT and self.column.attempt
        if of_attempt and (is_cross(text) or text.lower() in self._layout.signs_of_failure):
            return Grade.AGAIN
        if role in (Role.UNAIDED, Role.HELP) and re.fullmatch("(?i)part(?:ly|ial|ially)", text):
            return Grade.HARD
        if role is Role.REVISIT and not text.strip("★⭐*!"):
            return Mark.YES
        if role is Role.CONFIDENCE:
            if (rating := read_rating(text, self._top)) is not None:
                return Mark.NO if rating <= _LOW else Mark.YES
        elif self.ticks and _is_count(text):  # of hints, or of times solved
            return Mark.YES if int(text) else Mark.NO
        return self._signs.get(text.lower()) or read_status(text)


def _is_count(text: str) -> bool:
    return bool(re.fullmatch(r"\d{1,3}", text))


class TimeReader:
    """Reads a column of durations, in the unit that its name or its other cells show."""

    def __init__(self, column: Column, doubts: Doubts) -> None:
        self.column, self._doubts = column, doubts
        words = column.words
        named = MINUTES if re.search(r"^(?!.*\bhh?\b).*\bmm? ss\b", words) else None
        named = named or (HOURS if re.search(r"\bhh? mm\b", words) else None)
        self._form = doubts.given(Option.TIMES) or named or clock_form(c.text for c in column.cells)
        seconds, hours = (
            re.search(r"\b(?:s|secs?|seconds)$", words),
            re.search(r"\bh(ou)?rs?\b|\bh$", words),
        )
        self._unit = 1 / 60 if seconds else 60 if hours else 1

    def read(self, text: str, place: str) -> float | None:
        """Raises ValueError or Undecided."""
        try:
            return read_seconds(text, self._form, self._unit)
        except AmbiguousTime:
            asked = (
                f"{place}: the time {text!r} could be hours and minutes, or minutes and seconds."
            )
            choices = {HOURS: "hours and minutes", MINUTES: "minutes and seconds"}
            self._doubts.ask(Question(Option.TIMES, "", asked, choices))
            raise Undecided from None
        except ValueError as error:
            raise ValueError(f"the time {text[:60]!r} {error}") from None
