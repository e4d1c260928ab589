"""Reads and appends events within one transaction, and derives summaries from them."""

import os
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace
from datetime import date, datetime
from functools import cached_property

from trainer.catalog.catalog import Catalog
from trainer.errors import TrainerError
from trainer.practice.log.codec import encode
from trainer.practice.log.dating import FIRST_USE, UNDATED, Dating, is_set
from trainer.practice.log.events import (
    CLOCK,
    EPOCH,
    FITS,
    NAMES,
    TYPES,
    UNMATCHED,
    VERSION,
    Event,
    Fact,
    Fitted,
    Redated,
    Withdrawn,
    to_moment,
)
from trainer.practice.log.history import History
from trainer.practice.log.summary import SUMMARY_VERSION, summarise
from trainer.practice.log.tracking import slug_for
from trainer.schedule.days import DAY, study_day
from trainer.schedule.memory import MemoryModel
from trainer.store.queries import Queries, Record

VERSION_ROW = "*stamp"


class LogTransaction:
    """Reads and appends events within one transaction of the store."""

    def __init__(self, queries: Queries, catalog: Catalog, clock: Callable[[], datetime]) -> None:
        self.queries, self.catalog, self._clock = queries, catalog, clock
        queries.renamed = catalog.renamed
        self._changed: set[str] = set()
        self.tracked = False
        """A link-only problem may have come or gone."""
        self._aliases: dict[str, list[str]] | None = None

    @property
    def now(self) -> datetime:
        """The time, or the earliest there is under a clock that was never set."""
        return now if is_set(now := self._clock()) else EPOCH

    @cached_property
    def today(self) -> date:
        """Under a clock that was never set, this is the day after the last in the log."""
        if is_set(now := self._clock()):
            return study_day(now)
        return (self.queries.last_day(FIRST_USE) or FIRST_USE) + DAY

    @cached_property
    def dating(self) -> Dating:
        return Dating(self.queries, decoded(self.queries.about([CLOCK])), self.today)

    def pending_corrections(self) -> list[Redated]:
        """Gives the events to add, so that each event with a wrong day stays on today."""
        return self.dating.pending_corrections() if is_set(self._clock()) else []

    def owner(self, subject: str) -> str:
        """Gives the subject that an event counts toward: for a name, its problem's slug."""
        return slug_for(self.catalog, subject[1:]) if subject.startswith(UNMATCHED) else subject

    def aliases(self, subject: str) -> tuple[str, ...]:
        """Gives the imported names whose events count toward this subject."""
        if self._aliases is None:
            self._aliases = {}
            for name in self.queries.subjects(UNMATCHED):
                self._aliases.setdefault(self.owner(name), []).append(name)
        return tuple(self._aliases.get(subject, ()))

    def events(self, subject: str) -> list[Event]:
        """Gives a subject's events that count, each on the day that it counts toward."""
        events = decoded(self.queries.about([subject, *self.aliases(subject)]))
        return self.dating.redate(_standing(events))

    def history(self, subject: str) -> History:
        return History(self.events(subject))

    def during(self, first: date, last: date, kinds: Collection[type[Fact]]) -> list[Event]:
        """Gives the events of these kinds and days, of all subjects, dated as by `events`."""
        moved = set(map(self.owner, self.dating.subjects))
        records = self.queries.during(first, last, [NAMES[kind] for kind in (*kinds, Withdrawn)])
        events = [e for e in _standing(decoded(records)) if self.owner(e.subject) not in moved]
        for event in (event for subject in moved for event in self.events(subject)):
            if first <= event.day <= last and type(event.fact) in kinds:
                events.append(event)
        return sorted(events, key=lambda event: (event.at, event.id))

    def in_order_of_arrival(self, events: Collection[Event]) -> list[Event]:
        """Puts events that are in order of time into the order in which they really happened.

        Once a clock has run ahead, times only order the events of one subject.
        """
        by_id = {event.id: event for event in events}
        arrived = [by_id[name] for name in self.queries.arrival(by_id)]
        if all(event.at <= self.now for event in events):
            arrived.sort(key=lambda event: event.at)
        return arrived

    def fits(self) -> list[Fitted]:
        events = decoded(self.queries.about([FITS]))
        return [event.fact for event in events if isinstance(event.fact, Fitted)]

    def model(self) -> MemoryModel:
        return MemoryModel(
            next((fit.parameters for fit in self.fits()[::-1] if fit.parameters), ())
        )

    def new_event(self, subject: str, fact: Fact) -> Event:
        """Makes an event, unsaved, that follows all else on its subject whatever the clock says."""
        now, problem = self.now, self.catalog.get(subject)
        if problem and problem.link:  # under its name, so that it carries over if we ship it
            subject = UNMATCHED + subject
        day = study_day(now) if is_set(now) else UNDATED
        at = max(now, to_moment(self.queries.latest(subject) + 1))
        return Event(os.urandom(12).hex(), at, day, subject, fact)

    def add(self, subject: str, fact: Fact, day: date | None = None) -> Event:
        """Appends an event. `day` is for one that belongs to an earlier study day."""
        event = self.new_event(subject, fact)
        event = replace(event, day=day or event.day)
        self.merge([event.to_record()])
        return event

    def merge(self, records: Collection[Record], import_id: int | None = None) -> None:
        self.queries.append(records, import_id)
        self.mark_changed(record.subject for record in records)

    def mark_changed(self, subjects: Iterable[str]) -> None:
        """Says that these subjects' events have changed."""
        self._changed.update(changed := set(subjects))
        self.tracked |= any(subject.startswith(UNMATCHED) for subject in changed)
        self._aliases = None
        vars(self).pop("dating", None)

    def update_summaries(self, advance: Callable[[float], None] = lambda share: None) -> None:
        """Derives afresh the summaries of what has changed."""
        if not self._changed:
            return
        if (
            self._changed & {FITS, CLOCK}
            or self.queries.summaries().get(VERSION_ROW) != SUMMARY_VERSION
        ):
            self._changed.update(self.queries.subjects())
        self.queries.put_summaries({VERSION_ROW: SUMMARY_VERSION})
        subjects = {self.owner(subject) for subject in self._changed if not subject.startswith("*")}
        model, misdated = self.model(), set(map(self.owner, self.dating.misdated))
        for subject in subjects:
            summary = replace(
                summarise(subject, self.history(subject), model),
                aliases=self.aliases(subject),
                as_of=self.today if subject in misdated else None,
            )
            self.queries.put_summaries({subject: encode(summary)})
            advance(1 / len(subjects))
        self._changed = set()


def decoded(records: Iterable[Record]) -> list[Event]:
    events = []
    for record in records:
        if record.type not in TYPES or record.version > VERSION:
            raise TrainerError(
                "Your log holds entries from a newer version of the trainer. Upgrade it."
            )
        try:
            events.append(Event.from_record(record))
        except ValueError as error:
            raise TrainerError(
                f"Entry {record.id} of your log is damaged ({error}). Nothing was changed; "
                "`trainer restore` goes back to a backup."
            ) from None
    return events


def withdrawn(events: Iterable[Event]) -> set[str]:
    """Gives the ids of the rows that were taken back, and have not been imported again."""
    states = {e.fact.event: e.fact.on for e in events if isinstance(e.fact, Withdrawn)}
    return {row for row, on in states.items() if on}


def _standing(events: list[Event]) -> list[Event]:
    gone = withdrawn(events)
    return [e for e in events if e.id not in gone and not isinstance(e.fact, Withdrawn)]
