"""Reads dates as people and spreadsheets write them."""

import re
from contextlib import suppress
from datetime import date, timedelta

from trainer.schedule.days import FIRST_DAY, LAST_DAY

ORDERS = ("dmy", "mdy", "ymd")
_MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july"),
    *("august", "september", "october", "november", "december"),
)
_TIME = re.compile(
    r"(?:t|,?\s+(?:at\s+)?)\d{1,2}:\d\d(?::\d\d(?:[.,]\d+)?)?\s*(?:[ap]\.?m\.?)?"
    r"\s*\(?(?:z|utc|gmt|[a-z]{1,3}t)?\s*(?:[+-]\d\d?(?::?\d\d)?)?\)?(?=$|\s\d{4}$)"
)
_FILLER = re.compile(r"\b(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*|of)\b|(?<=\d)(?:st|nd|rd|th)\b")
_LEAP_YEAR = 2024
_SPREADSHEET_EPOCH = date(1899, 12, 30)


class NoYear(ValueError):
    """A date has only two of its three parts."""


def read_date(text: str, year: int | None = None) -> dict[str, date]:
    """Reads a date in each of the ORDERS that gives a real one. A time of day is dropped.

    `year` is for a date that has none. Raises ValueError, with the reason.
    """
    text = _FILLER.sub(" ", _TIME.sub("", " ".join(text[:80].lower().split()))).strip()
    words = re.findall(r"\d+|[^\W\d]+", text)
    named = [word for word in words if not word.isdecimal()]
    numbers = [word for word in words if word.isdecimal()]
    day = None
    if re.fullmatch(r"[\d:.]*:[\d:.]*", text):  # a time alone
        raise ValueError("is not a date")
    if re.fullmatch(r"\d{5}([.,]\d+)?", text):
        day = _SPREADSHEET_EPOCH + timedelta(int(text[:5]))
        day = day if day >= FIRST_DAY else None
    elif re.fullmatch(r"\d{8}", text):
        day = _real(text[:4], text[4:6], text[6:])
    elif len(words) == 2:
        if not numbers or any(len(number) > 2 for number in numbers):
            raise ValueError("lacks a day or a year" if numbers else "is not a date")
        readings = read_date(f"{' '.join(words)} {year or _LEAP_YEAR}")
        if year is None:
            raise NoYear("lacks a day or a year")
        return readings
    elif len(named) == 1 and len(numbers) == 2 and len(named[0]) >= 3:
        month = next((n for n, name in enumerate(_MONTHS, 1) if name.startswith(named[0])), 0)
        its_year, number = numbers if len(numbers[0]) == 4 else numbers[::-1]
        day = _real(its_year, str(month), number)
    elif len(numbers) == 3 and named in ([], ["年", "月", "日"]):
        first, second, third = numbers
        if len(first) == 4:
            day = _real(first, second, third)
        else:
            days = {"dmy": _real(third, second, first), "mdy": _real(third, first, second)}
            if "-" in text and len(first) == len(third) == 2:
                days["ymd"] = _real(first, second, third)
            if real := {order: reading for order, reading in days.items() if reading}:
                return real
    if day is None:
        raise ValueError("is not a date")
    return dict.fromkeys(ORDERS, day)


def _real(year: str, month: str, day: str) -> date | None:
    with suppress(ValueError, OverflowError):
        found = date(int(year) + (2000 if len(year) == 2 else 0), int(month), int(day))
        return found if FIRST_DAY <= found <= LAST_DAY else None
    return None
