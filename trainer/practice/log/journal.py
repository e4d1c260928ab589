"""Reads and appends events, and keeps each subject's summary in step with them."""

import json
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import date, datetime

from trainer.catalog.catalog import Catalog
from trainer.errors import TrainerError
from trainer.practice.log.codec import decode, encode
from trainer.practice.log.events import (
    EPOCH,
    FITS,
    MICROSECOND,
    NAMES,
    TYPES,
    UNMATCHED,
    VERSION,
    Event,
    Fact,
    Fitted,
)
from trainer.practice.log.history import History
from trainer.practice.log.summary import STAMP, Summary, summarise
from trainer.schedule.days import study_day
from trainer.schedule.memory import Model
from trainer.store.database import Database
from trainer.store.queries import Queries, Record

Clock = Callable[[], datetime]
"""The learner's local time, with its offset from UTC."""

_STAMP_ROW = "*stamp"


class Page:
    """The log within one transaction."""

    def __init__(self, queries: Queries, catalog: Catalog, clock: Clock) -> None:
        self.queries = queries
        self._catalog, self._clock = catalog, clock
        self._changed: set[str] = set()
        self._aliases: dict[str, list[str]] | None = None

    @property
    def today(self) -> date:
        return study_day(self._clock())

    def owner(self, subject: str) -> str:
        """The subject that an event counts toward."""
        if subject.startswith(UNMATCHED) and (problem := self._catalog.match(subject[1:])):
            return problem.slug
        return subject

    def aliases(self, subject: str) -> tuple[str, ...]:
        if self._aliases is None:
            self._aliases = {}
            for name in self.queries.subjects(UNMATCHED):
                if (owner := self.owner(name)) != name:
                    self._aliases.setdefault(owner, []).append(name)
        return tuple(self._aliases.get(subject, ()))

    def events(self, subject: str) -> list[Event]:
        return self._decoded(self.queries.about([subject, *self.aliases(subject)]))

    def history(self, subject: str) -> History:
        return History(self.events(subject))

    def during(self, first: date, last: date, kinds: Iterable[type[Fact]]) -> list[Event]:
        return self._decoded(self.queries.during(first, last, [NAMES[kind] for kind in kinds]))

    def fits(self) -> list[Fitted]:
        events = self._decoded(self.queries.about([FITS]))
        return [event.fact for event in events if isinstance(event.fact, Fitted)]

    def model(self) -> Model:
        return Model(next((fit.parameters for fit in self.fits()[::-1] if fit.parameters), ()))

    def stamp(self, subject: str, fact: Fact) -> Event:
        """An event of this moment, after all else on its subject even if the clock was set back."""
        now = self._clock()
        at = max(now, EPOCH + (self.queries.latest(subject) + 1) * MICROSECOND)
        return Event(os.urandom(12).hex(), at, study_day(now), subject, fact)

    def add(self, subject: str, fact: Fact, day: date | None = None) -> Event:
        """`day` is for what belongs to an earlier study day, and is only now written down."""
        event = self.stamp(subject, fact)
        event = replace(event, day=day or event.day)
        self.merge([event.to_record()])
        return event

    def merge(self, records: Collection[Record]) -> None:
        self.queries.append(records)
        self._changed.update(record.subject for record in records)
        self._aliases = None

    def refresh(self, subjects: Iterable[str]) -> None:
        self._changed.update(subjects)

    def settle(self, advance: Callable[[float], None] = lambda share: None) -> None:
        """Derives afresh the summaries of what has changed."""
        if not self._changed:
            return
        outdated = FITS in self._changed or self.queries.summaries().get(_STAMP_ROW) != STAMP
        changed = self.queries.subjects() if outdated else self._changed
        self.queries.put_summaries({_STAMP_ROW: STAMP})
        subjects = {self.owner(subject) for subject in changed if not subject.startswith("*")}
        model = self.model()
        for subject in subjects:
            summary = summarise(subject, self.history(subject), model, self.aliases(subject))
            self.queries.put_summaries({subject: encode(summary)})
            advance(1 / len(subjects))
        self._changed = set()

    def _decoded(self, records: Iterable[Record]) -> list[Event]:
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
                    "copy in a backup from the backups folder, or import an export afresh."
                ) from None
        return events


class Journal:
    def __init__(self, database: Database, catalog: Catalog, clock: Clock) -> None:
        self.database = database
        self._catalog, self._clock = catalog, clock
        self._parsed: dict[str, tuple[str, Summary]] = {}

    @contextmanager
    def read(self) -> Iterator[Page]:
        with self.database.read() as queries:
            yield Page(queries, self._catalog, self._clock)

    @contextmanager
    def write(self) -> Iterator[Page]:
        with self.database.write() as queries:
            page = Page(queries, self._catalog, self._clock)
            yield page
            page.settle()

    def add(self, subject: str, fact: Fact) -> Event:
        with self.write() as page:
            return page.add(subject, fact)

    def history(self, subject: str) -> History:
        with self.read() as page:
            return page.history(subject)

    def summaries(self) -> Mapping[str, Summary]:
        """By subject. They are only a cache: any that is stale or unreadable is derived again."""
        with self.read() as page:
            summaries, stale = self._cached(page)
        if not stale:
            return summaries
        with self.write() as page:
            page.refresh(stale)
            page.settle()
            return self._cached(page)[0]

    def _cached(self, page: Page) -> tuple[dict[str, Summary], set[str]]:
        bodies = page.queries.summaries()
        if bodies.pop(_STAMP_ROW, None) != STAMP:
            return {}, set(page.queries.subjects())
        summaries = {}
        for subject, body in bodies.items():
            with suppress(ValueError):
                if self._parsed.get(subject, ("",))[0] != body:
                    self._parsed[subject] = body, decode(Summary, json.loads(body))
                summaries[subject] = self._parsed[subject][1]
        stale = {page.owner(subject) for subject in bodies.keys() - summaries.keys()}
        for slug in (problem.slug for problem in self._catalog.problems):
            if page.aliases(slug) != (summaries[slug].aliases if slug in summaries else ()):
                stale.add(slug)
        return summaries, stale
