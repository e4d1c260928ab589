"""Reads the date of an interview as people say it: "in 5 weeks", "friday", "4 Feb"."""

import re
from calendar import monthrange
from contextlib import suppress
from datetime import date

from trainer.practice.dates import NoYear, read_date
from trainer.practice.settings import WEEKDAYS
from trainer.schedule.days import DAY

_COUNTS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {"a": 1, "next": 1, **{word: number for number, word in enumerate(_COUNTS, 1)}}
_SPAN = re.compile(
    rf"(?:in )?(?:about )?\+?(\d{{1,3}}|{'|'.join(_NUMBERS)}) ?"
    r"(d|days?|w|wks?|weeks?|mos?|months?)(?: from (?:now|today))?"
)
_WEEKDAY = re.compile(r"(?:(?:on|this|next) )?([a-z]{3,})")
_NONE = ("no", "not yet", "no date", "n/a", "-")


def spelled_out(text: str, today: date) -> str:
    """Gives a date that depends on today as year-month-day. Any other text stays as it is."""
    typed = " ".join(text.lower().split())
    if typed in _NONE:
        return ""
    return str(_counted(typed, today) or _named(typed, today) or _yearless(typed, today) or text)


def _counted(typed: str, today: date) -> date | None:
    if not (span := _SPAN.fullmatch(typed)):
        return None
    count, unit = _NUMBERS.get(span[1]) or int(span[1]), span[2][0]
    if unit != "m":
        return today + count * (7 if unit == "w" else 1) * DAY
    year, month = divmod(today.year * 12 + today.month - 1 + count, 12)
    return date(year, month + 1, min(today.day, monthrange(year, month + 1)[1]))


def _named(typed: str, today: date) -> date | None:
    if typed in ("today", "tomorrow"):
        return today + (typed == "tomorrow") * DAY
    word = _WEEKDAY.fullmatch(typed)
    week = (today + days * DAY for days in range(1, 8))
    return next((d for d in week if word and WEEKDAYS[d.weekday()].startswith(word[1])), None)


def _yearless(typed: str, today: date) -> date | None:
    """Finds the next such day, unless the day and the month could be either way round."""
    with suppress(ValueError):
        try:
            read_date(typed)
        except NoYear:
            for year in (today.year, today.year + 1):
                (day,) = set(read_date(typed, year).values())
                if day >= today:
                    return day
    return None
