"""Holds every query that can be made within a transaction."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import date
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, literal_column, select

from trainer.store.tables import drafts, events, imports, open_attempts, summaries

_BATCH = 500


@dataclass(frozen=True, slots=True)
class Record:
    """Holds an event as it is stored, with its fact as JSON."""

    id: str
    at: int
    """Microseconds since 1970, in UTC."""
    day: date
    subject: str
    type: str
    version: int
    body: str


_RECORD = [events.c[name] for name in Record.__slots__]
_ARRIVAL: ColumnElement[int] = literal_column("rowid")


@dataclass(frozen=True)
class Draft:
    """Holds an open attempt's latest code in one language."""

    attempt: str
    language: str
    text: str
    typed: bool
    """Written in the trainer's own editor, so no other editor has it in its undo history."""
    replaces: str = ""
    """The stamp of the working file that it is newer than, should writing that file fail."""
    edited: int = 0
    """When, as for `Record.at`. Zero if that is not known."""


@dataclass(frozen=True)
class OpenAttempt:
    """Holds what changes while an attempt is open on this machine: its language and its time."""

    attempt: str
    language: str
    seconds: float
    timed: bool
    """False once any of the work was done where the clock could not see it."""


@dataclass(frozen=True)
class Import:
    """Describes an import that can be taken back."""

    id: int
    name: str
    sheet: bool
    """It was a sheet of past practice, and not an export."""
    settings: str
    """The text of the settings file, if the import wrote one."""


class Queries:
    """Reads and writes the tables on one connection, which is inside a transaction."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self.renamed: Mapping[str, str] = {}
        """Events are never changed, so those of these subjects are read under the later name."""

    def append(self, records: Iterable[Record], import_id: int | None = None) -> None:
        """Adds events to the log. One whose id is there already is passed over."""
        statement = insert(events).prefix_with("OR IGNORE").values(import_id=import_id)
        pending = iter(records)
        while batch := list(islice(pending, _BATCH)):
            rows = [{name: getattr(r, name) for name in Record.__slots__} for r in batch]
            self._connection.execute(statement, rows)

    def ids(self) -> set[str]:
        return set(self._connection.scalars(select(events.c.id)))

    def add_import(self, name: str, sheet: bool, settings: str) -> int:
        added = insert(imports).values(name=name, sheet=sheet, settings=settings)
        return int(self._connection.execute(added).lastrowid)

    def last_import(self) -> Import | None:
        row = self._connection.execute(select(imports).order_by(imports.c.id.desc())).first()
        return Import(*row) if row else None

    def brought_by(self, import_id: int) -> Iterator[Record]:
        return self._records(events.c.import_id == import_id)

    def import_names(self, types: Collection[str]) -> dict[str, str]:
        """Gives the name of the import that brought each event of these types, by its id."""
        query = select(events.c.id, imports.c.name).where(
            events.c.import_id == imports.c.id, events.c.type.in_(types)
        )
        return {row.id: row.name for row in self._connection.execute(query)}

    def forget_import(self, import_id: int, removing: Sequence[str]) -> None:
        """Removes an import from the list, and these events of it from the log."""
        for start in range(0, len(removing), _BATCH):
            batch = removing[start : start + _BATCH]
            self._connection.execute(delete(events).where(events.c.id.in_(batch)))
        self._connection.execute(delete(imports).where(imports.c.id == import_id))

    def subjects(self, prefix: str = "") -> list[str]:
        subject = events.c.subject
        query = select(subject).where(subject.between(prefix, f"{prefix}\U0010ffff"))
        return self._renamed(self._connection.scalars(query.distinct().order_by(subject)))

    def subjects_open_here(self) -> list[str]:
        """Lists the subjects with an attempt that is open on this machine."""
        query = select(events.c.subject).where(events.c.id.in_(select(open_attempts.c.attempt)))
        return self._renamed(self._connection.scalars(query.distinct()))

    def latest(self, subject: str) -> int:
        query = select(func.max(events.c.at)).where(self._about([subject]))
        return self._connection.scalar(query) or 0

    def everything(self) -> Iterator[Record]:
        return self._records()

    def about(self, subjects: Collection[str]) -> Iterator[Record]:
        return self._records(self._about(subjects))

    def during(self, first: date, last: date, types: Collection[str]) -> Iterator[Record]:
        return self._records(events.c.day.between(first, last), events.c.type.in_(types))

    def outside(self, first: date, last: date) -> Iterator[Record]:
        """Finds the events outside a span, in two queries so that each can use the index."""
        for side in (events.c.day < first, events.c.day > last):
            rows = self._connection.execute(select(*_RECORD).where(side))
            yield from map(self._record, rows)

    def days_before(self, event_id: str, first: date, last: date) -> int:
        """Counts the days of a span that had events before this one reached the database."""
        return self._days(first, last, _arrival_of(event_id) > _ARRIVAL)

    def days_since(self, event_id: str, first: date, last: date) -> int:
        """Counts the days of `made_since`."""
        return self._days(first, last, *_made_since(event_id))

    def made_since(self, event_id: str, first: date, last: date) -> Iterator[Record]:
        """Finds the events of a span that this machine has made, from this one on."""
        return self._records(events.c.day.between(first, last), *_made_since(event_id))

    def last_day(self, least: date) -> date | None:
        """Gives the day of the event that arrived last, among those from `least` on."""
        query = select(events.c.day).where(events.c.day >= least).order_by(_ARRIVAL.desc())
        day: date | None = self._connection.scalar(query.limit(1))
        return day

    def arrival(self, ids: Collection[str]) -> list[str]:
        """Sorts these ids into the order in which their events reached this database."""
        query = select(events.c.id).where(events.c.id.in_(ids))
        return list(self._connection.scalars(query.order_by(_ARRIVAL)))

    def summaries(self) -> dict[str, str]:
        return {row.subject: row.body for row in self._connection.execute(select(summaries))}

    def put_summaries(self, bodies: Mapping[str, str]) -> None:
        if rows := [{"subject": subject, "body": body} for subject, body in bodies.items()]:
            self._connection.execute(insert(summaries).prefix_with("OR REPLACE"), rows)

    def remove_summary(self, subject: str) -> None:
        self._connection.execute(delete(summaries).where(summaries.c.subject == subject))

    def drafts(self, attempt: str) -> dict[str, Draft]:
        """Gives an attempt's drafts, by language."""
        rows = self._connection.execute(select(drafts).where(drafts.c.attempt == attempt))
        return {row.language: Draft(*row) for row in rows}

    def put_draft(self, draft: Draft) -> None:
        self._connection.execute(insert(drafts).prefix_with("OR REPLACE"), asdict(draft))

    def open_attempt(self, attempt: str) -> OpenAttempt | None:
        row = self._connection.execute(
            select(open_attempts).where(open_attempts.c.attempt == attempt)
        ).first()
        return OpenAttempt(*row) if row else None

    def attempts_open_here(self) -> set[str]:
        return set(self._connection.scalars(select(open_attempts.c.attempt)))

    def put_open_attempt(self, state: OpenAttempt) -> None:
        self._connection.execute(insert(open_attempts).prefix_with("OR REPLACE"), asdict(state))

    def clear_open_attempt(self, attempt: str) -> None:
        for table in (drafts, open_attempts):
            self._connection.execute(delete(table).where(table.c.attempt == attempt))

    def _days(self, first: date, last: date, *conditions: ColumnElement[Any]) -> int:
        query = select(func.count(events.c.day.distinct())).where(events.c.day.between(first, last))
        return self._connection.scalar(query.where(*conditions)) or 0

    def _records(self, *conditions: ColumnElement[Any]) -> Iterator[Record]:
        query = select(*_RECORD).where(*conditions).order_by(events.c.at, events.c.id)
        return map(self._record, self._connection.execute(query))

    def _record(self, row: Sequence[Any]) -> Record:
        record = Record(*row)
        later = self.renamed.get(record.subject)
        return replace(record, subject=later) if later else record

    def _about(self, subjects: Collection[str]) -> ColumnElement[bool]:
        earlier = (old for old, new in self.renamed.items() if new in subjects)
        return events.c.subject.in_([*subjects, *earlier])

    def _renamed(self, subjects: Iterable[str]) -> list[str]:
        return list(dict.fromkeys(self.renamed.get(subject, subject) for subject in subjects))


def _arrival_of(event_id: str) -> ColumnElement[int]:
    """Selects an event's rowid; NULL if it was imported, as that says nothing of this clock."""
    own = events.alias()
    query = select(_ARRIVAL).select_from(own).where(own.c.id == event_id, own.c.import_id.is_(None))
    return query.scalar_subquery()


def _made_since(event_id: str) -> tuple[ColumnElement[bool], ...]:
    return _arrival_of(event_id) <= _ARRIVAL, events.c.import_id.is_(None)
