"""Keeps a wrong clock from pinning the schedule.

The log cannot tell whether the clock was wrong then or is wrong now. So no event is changed: one
with an impossible day counts toward the day on which it was found, until its own day is possible.
If the date then jumps forward to it, the clock that flagged it was behind, and the events that
were logged under that clock move instead.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property

from trainer.practice.log.events import CLOCK, Ended, Event, Postponed, Redated
from trainer.schedule.days import DAY, FIRST_DAY, LAST_DAY
from trainer.store.queries import Queries, Record

FIRST_USE = date(2025, 1, 1)
"""There was no trainer before this, so a clock that says less was never set."""
UNDATED = date(1970, 1, 1)
"""The day of an event that was made under such a clock."""
_LONGEST_POSTPONEMENT = 365 * DAY


def is_set(clock: datetime) -> bool:
    return FIRST_USE <= clock.date() < LAST_DAY


class Dating:
    """Says toward which day each event counts, as of today."""

    def __init__(self, queries: Queries, notes: Sequence[Event], today: date) -> None:
        """`notes` are the log's `Redated` events."""
        self._queries, self._today = queries, today
        self._notes = [
            (event, event.fact)
            for event in notes
            if isinstance(event.fact, Redated) and self._is_possible(event.day)
        ]
        self.found = {name: e.day for e, note in reversed(self._notes) for name in note.events}
        """The day on which each event with a wrong day was found, by its id."""

    @cached_property
    def misdated(self) -> dict[str, list[Record]]:
        """The events whose own day is impossible, by subject."""
        return _by_subject(self._queries.outside(FIRST_DAY, self._today + DAY))

    @property
    def subjects(self) -> set[str]:
        """The subjects that may have an event on another day than its own."""
        return {*self.misdated, *(note.subject for _, note in self._notes)}

    def redate(self, events: Sequence[Event]) -> list[Event]:
        """Gives one subject's events their days."""
        practised = {e.day for e in events if isinstance(e.fact, Ended) and e.id not in self.found}

        def corrected(event: Event) -> Event:
            day = self.found.get(event.id)
            if not self._is_possible(event.day):
                return _moved(event, day or self._today)
            if day and day > event.day:  # it was made while the clock was behind
                return _moved(event, day)
            # Practice on the days in between shows that time really passed, from `day` on.
            if day and any(day + DAY < between < event.day for between in practised):
                return _moved(event, day)
            return event

        return list(map(corrected, events))

    def pending_corrections(self) -> list[Redated]:
        """Makes the `Redated` events that the log still lacks."""
        notes = []
        for subject, records in (*self.misdated.items(), *self._made_while_behind().items()):
            if fresh := [record for record in records if record.id not in self.found]:
                last = max(record.day for record in fresh)
                until = last if last > self._today else None
                notes.append(Redated(subject, tuple(record.id for record in fresh), until))
        return notes

    def _made_while_behind(self) -> dict[str, list[Record]]:
        """Finds the events that were made while the clock was behind.

        Of two runs of days that contradict each other, the longer had the right clock.
        """
        lapsed: dict[date, tuple[str, date]] = {}
        for event, note in self._notes:
            if note.until and self._is_possible(note.until):
                first, until = lapsed.get(event.day, (event.id, note.until))
                lapsed[event.day] = first, max(until, note.until)
        behind: list[Record] = []
        for day, (note_id, until) in lapsed.items():
            ahead = self._queries.days_before(note_id, day + 2 * DAY, until)
            if self._queries.days_since(note_id, day, until - 2 * DAY) <= ahead:
                behind += self._queries.made_since(note_id, day, until - 2 * DAY)
        return _by_subject(behind)

    def _is_possible(self, day: date) -> bool:
        """Says whether a day can have come yet. In another time zone it may be tomorrow."""
        return FIRST_DAY <= day <= self._today + DAY


def _by_subject(records: Iterable[Record]) -> dict[str, list[Record]]:
    found: dict[str, list[Record]] = {}
    for record in records:
        if record.subject != CLOCK:
            found.setdefault(record.subject, []).append(record)
    return found


def _moved(event: Event, day: date) -> Event:
    fact = event.fact
    if isinstance(fact, Postponed):
        # Under a clock that was never set, it was counted from another day than the event's.
        lengths = (fact.until - event.day, fact.until - day, DAY)
        fact = Postponed(day + next(each for each in lengths if each <= _LONGEST_POSTPONEMENT))
    return replace(event, day=day, fact=fact)
