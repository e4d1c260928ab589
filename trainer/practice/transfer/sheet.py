"""Reads a CSV of past practice, as spreadsheets save it and people type it."""

import csv
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from itertools import chain, islice, pairwise
from typing import TypeVar
from unicodedata import normalize

from trainer.errors import InputError
from trainer.practice.dates import ORDERS, read_date
from trainer.practice.transfer.lines import MAX_NAME
from trainer.schedule.grading import Grade

T = TypeVar("T")
_HEADER_WITHIN = 50
_MAX_MINUTES = 24 * 60
_COLUMNS = {
    "problem": ("problem", "problems", "problemname", "question", "title", "slug", "url", "link"),
    "date": ("date", "day", "datesolved", "solvedon"),
    "result": ("result", "results", "grade", "outcome", "status"),
    "minutes": ("minutes", "mins", "min", "timemin", "timemins", "timeminutes", "minutesspent"),
}
_RESULTS = {
    **dict.fromkeys(("", "solved", "passed", "pass", "accepted", "done", "yes"), Grade.GOOD),
    **dict.fromkeys(("failed", "fail", "unsolved", "gaveup", "no"), Grade.AGAIN),
    **{grade.name.lower(): grade for grade in Grade},
}
_BLANKS = ("", "-", "–", "—", "?", "n/a", "na", "#n/a", "none", "null", "nan")
_DURATION = re.compile(
    r"(?:(\d+(?:[.,]\d\d?)?) ?h(?:ours?|rs?)? ?)?(?:(\d+(?:[.,]\d+)?) ?(?:m|mins?|minutes?)?\.?)?"
)


@dataclass(frozen=True, slots=True)
class SheetRow:
    """Holds one past attempt, as read from a row of a CSV."""

    problem: str
    day: date
    grade: Grade
    seconds: float | None
    link: str = ""
    """The whole URL, if `problem` is from one: the two sites use some slugs differently."""


def read_sheet(lines: Iterable[str], latest: date, order: str | None = None) -> list[SheetRow]:
    """Reads the rows, oldest first if they are sorted. Raises InputError, naming the line.

    `order` is one of ORDERS. Without it, the dates themselves must settle it.
    """
    read_day = lru_cache(maxsize=4096)(read_date)
    orders = {order} if order else set(ORDERS)
    entries = []
    for line, cells in _rows(iter(lines)):
        readings = _cell(line, "date", cells, read_day)
        if orders.isdisjoint(readings):
            others = f"the order {order}" if order else "the same order as the dates above it"
            raise InputError(f"line {line}: the date {cells['date']!r} is not in {others}.")
        orders &= readings.keys()
        problem = _cell(line, "problem", cells, _problem)
        grade = _cell(line, "result", cells, read_result)
        seconds = _cell(line, "minutes", cells, read_seconds)
        link = cells["problem"] if "/problems/" in cells["problem"] else ""
        entries.append((line, cells["date"], readings, problem, grade, seconds, link))
    rows = []
    for line, typed, readings, problem, grade, seconds, link in entries:
        day, *others_days = sorted({readings[each] for each in orders})
        if others_days:
            options = " or ".join(f"--dates {each}" for each in sorted(orders))
            raise InputError(
                f"line {line}: the date {typed!r} is ambiguous: it could be {day} or "
                f"{others_days[0]}. Say which with {options}, or write year-month-day."
            )
        if day > latest:
            raise InputError(f"line {line}: the date {typed!r} is in the future ({day}).")
        rows.append(SheetRow(problem, day, grade, seconds, link))
    newest_first = rows and rows[0].day > rows[-1].day
    newest_first = newest_first and all(a.day >= b.day for a, b in pairwise(rows))
    return rows[::-1] if newest_first else rows


def _rows(lines: Iterator[str]) -> Iterator[tuple[int, dict[str, str]]]:
    top = list(islice(lines, _HEADER_WITHIN))
    above, delimiter, header = _header(top)
    places = _places(header)
    reader = csv.reader(
        chain(top[above + 1 :], lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    try:
        for raw in reader:
            line, cells = above + 1 + reader.line_num, [_tidy(cell) for cell in raw]
            if any(cells[len(header) :]):
                raise InputError(
                    f"line {line} has more cells than the header. "
                    f"Put quotes around a cell that holds a {delimiter!r}."
                )
            cells += [""] * (len(header) - len(cells))
            named = {column: cells[place] for column, place in places.items()}
            repeats_header = _key(named["date"]) in _COLUMNS["date"]
            if any(named.values()) and not repeats_header:
                yield line, named
    except csv.Error as error:
        line = above + 1 + reader.line_num
        raise InputError(f"line {line} is not valid CSV ({error}); check its quotes.") from None


def _header(lines: Sequence[str]) -> tuple[int, str, list[str]]:
    """Finds the header, which may follow a title. Gives its index, delimiter and cells."""
    for index, line in enumerate(lines):
        if "\0" in line:
            raise InputError('it is not UTF-8 text. In a spreadsheet, save it as "CSV UTF-8".')
        for delimiter in ",;\t|":
            cells = next(csv.reader([line[:10_000]], delimiter=delimiter, skipinitialspace=True))
            if {"problem", "date"} <= _places(cells).keys():
                return index, delimiter, cells
    raise InputError(
        "it is neither an export nor a CSV whose header has the columns `problem` and `date`."
    )


def _places(header: Sequence[str]) -> dict[str, int]:
    keys, places = [_key(cell) for cell in header], {}
    for column, names in _COLUMNS.items():
        if name := next((name for name in names if name in keys), None):
            if keys.count(name) > 1:
                raise InputError(f"the header has two columns called `{name}`.")
            places[column] = keys.index(name)
    return places


def _cell(line: int, column: str, cells: dict[str, str], read: Callable[[str], T]) -> T:
    text = cells.get(column, "")
    if not text and column in ("problem", "date"):
        raise InputError(f"line {line}: the {column} is missing.")
    try:
        return read(text)
    except ValueError as error:
        raise InputError(f"line {line}: the {column} {text[:60]!r} {error}.") from None


def _tidy(cell: str) -> str:
    """Removes odd spaces, and the marks with which spreadsheets keep a cell as text."""
    if not (cell.isascii() and cell.isprintable()):
        cell = normalize("NFKC", cell)
        cell = "".join(c if c.isprintable() and c != "\ufffd" else " " for c in cell)
    cell = " ".join(cell.split()).removeprefix("'")
    return cell[2:-1] if cell.startswith('="') and cell.endswith('"') else cell


def _key(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))


def _problem(text: str) -> str:
    if url := re.search(r"/problems/([\w-]+)", text):
        text = url[1]
    text = re.sub(r"(?i)^(?:leetcode|lc)\W*(?=\d)|(?<=^\d)[.,](?=\d{3}$)|(?<=\d)[.,]00?$", "", text)
    if len(text) >= MAX_NAME or not _key(text):
        raise ValueError("is not a problem's number, title or URL")
    return text


def read_result(text: str) -> Grade:
    key = "" if text.lower() in _BLANKS else _key(text) or text
    if key not in _RESULTS:
        raise ValueError("is not one of solved, failed, again, hard, good, easy")
    return _RESULTS[key]


def read_seconds(text: str) -> float | None:
    text = text.lower().removeprefix("~").removeprefix("+")
    if text in _BLANKS:
        return None
    if clock := re.fullmatch(r"(\d{1,3}):([0-5]\d)(?::([0-5]\d))?", text):
        first, second = int(clock[1]), int(clock[2])
        if clock[3] or first == 0:
            minutes = first * 60 + second + int(clock[3] or 0) / 60
        elif first >= 10:
            minutes = first + second / 60
        else:
            raise ValueError("could be hours and minutes, or minutes and seconds; write minutes")
    elif re.fullmatch(r"\d([.,]\d+)?e[+-]?\d\d?", text):
        minutes = float(text.replace(",", "."))
    elif text and (parts := _DURATION.fullmatch(text)):
        hours, rest = (float(part.replace(",", ".")) for part in parts.groups("0"))
        minutes = hours * 60 + rest
    else:
        raise ValueError("is not a number of minutes")
    if minutes > _MAX_MINUTES:
        raise ValueError("is more than a day")
    return round(minutes * 60, 1) or None
