"""All that can be read and written within a transaction."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from datetime import date
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from trainer.store.tables import desks, drafts, events, summaries

_BATCH = 500


@dataclass(frozen=True, slots=True)
class Record:
    """An event as it is stored."""

    id: str
    at: int
    """Microseconds since 1970, in UTC."""
    day: date
    subject: str
    type: str
    version: int
    body: str


@dataclass(frozen=True)
class Draft:
    attempt: str
    language: str
    text: str
    typed: bool
    """Written in the trainer's own editor, so no other editor has it in its undo history."""
    replaces: str = ""
    """The stamp of the working file that it is newer than, should writing that file fail."""


@dataclass(frozen=True)
class Desk:
    """The changing state of an open attempt."""

    attempt: str
    language: str
    seconds: float
    timed: bool
    """False once any of the work was done where the clock could not see it."""


class Queries:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def append(self, records: Iterable[Record]) -> None:
        """A record whose id is in the log already is passed over."""
        statement = insert(events).prefix_with("OR IGNORE")
        pending = iter(records)
        while batch := list(islice(pending, _BATCH)):
            rows = [{name: getattr(r, name) for name in Record.__slots__} for r in batch]
            self._connection.execute(statement, rows)

    def ids(self) -> set[str]:
        return set(self._connection.scalars(select(events.c.id)))

    def subjects(self, prefix: str = "") -> list[str]:
        subject = events.c.subject
        query = select(subject).where(subject.between(prefix, f"{prefix}\U0010ffff"))
        return list(self._connection.scalars(query.distinct().order_by(subject)))

    def subjects_at_desks(self) -> list[str]:
        """Those with an attempt that is open on this machine."""
        query = select(events.c.subject).where(events.c.id.in_(select(desks.c.attempt)))
        return list(self._connection.scalars(query.distinct()))

    def latest(self, subject: str) -> int:
        query = select(func.max(events.c.at)).where(events.c.subject == subject)
        return self._connection.scalar(query) or 0

    def everything(self) -> Iterator[Record]:
        return self._records()

    def about(self, subjects: Collection[str]) -> Iterator[Record]:
        return self._records(events.c.subject.in_(subjects))

    def during(self, first: date, last: date, types: Collection[str]) -> Iterator[Record]:
        return self._records(events.c.day.between(first, last), events.c.type.in_(types))

    def summaries(self) -> dict[str, str]:
        return {row.subject: row.body for row in self._connection.execute(select(summaries))}

    def put_summaries(self, bodies: Mapping[str, str]) -> None:
        if rows := [{"subject": subject, "body": body} for subject, body in bodies.items()]:
            self._connection.execute(insert(summaries).prefix_with("OR REPLACE"), rows)

    def drafts(self, attempt: str) -> dict[str, Draft]:
        """By language."""
        rows = self._connection.execute(select(drafts).where(drafts.c.attempt == attempt))
        return {row.language: Draft(*row) for row in rows}

    def put_draft(self, draft: Draft) -> None:
        self._connection.execute(insert(drafts).prefix_with("OR REPLACE"), asdict(draft))

    def desk(self, attempt: str) -> Desk | None:
        row = self._connection.execute(select(desks).where(desks.c.attempt == attempt)).first()
        return Desk(*row) if row else None

    def put_desk(self, desk: Desk) -> None:
        self._connection.execute(insert(desks).prefix_with("OR REPLACE"), asdict(desk))

    def clear_desk(self, attempt: str) -> None:
        for table in (drafts, desks):
            self._connection.execute(delete(table).where(table.c.attempt == attempt))

    def _records(self, *conditions: ColumnElement[Any]) -> Iterator[Record]:
        query = select(events).where(*conditions).order_by(events.c.at, events.c.id)
        return (Record(*row) for row in self._connection.execute(query))
