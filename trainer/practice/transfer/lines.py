"""Writes and reads the log as JSON Lines: one event a line, each complete in itself."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date, datetime

from trainer.errors import InputError
from trainer.practice.log.codec import decode, encode
from trainer.practice.log.events import TYPES, VERSION, Event, to_moment
from trainer.store.queries import Record

MAX_BYTES = 200 << 20
MAX_NAME = 300


@dataclass(frozen=True)
class _Head:
    id: str
    at: datetime
    day: date
    subject: str
    type: str
    version: int


def to_line(record: Record) -> str:
    at = to_moment(record.at)
    head = _Head(record.id, at, record.day, record.subject, record.type, record.version)
    return f'{encode(head)[:-1]},"data":{record.body}}}\n'


def read_lines(lines: Iterable[str]) -> Iterator[Record]:
    """Yields the event of each line. Raises InputError, naming the line at fault."""
    for number, line in enumerate(lines, 1):
        # Exports that were joined into one file may each bring a byte order mark.
        if line := line.strip().removeprefix("\ufeff"):
            try:
                yield _record(line)
            except json.JSONDecodeError as error:
                cause = f"{error.msg.removesuffix(' at')} at column {error.colno}"
                raise InputError(f"line {number} is not valid JSON ({cause}).") from None
            except RecursionError:
                raise InputError(f"line {number} is nested too deeply.") from None
            except ValueError as error:
                raise InputError(f"line {number}: {str(error)[:200].rstrip('.')}.") from None


def _record(line: str) -> Record:
    if "\ufffd" in line:  # an export is ASCII, so this was a byte that is not UTF-8
        raise ValueError("it is not UTF-8 text")
    parsed = json.loads(line)
    head = decode(_Head, parsed)
    if head.version > VERSION or head.type not in TYPES:
        raise ValueError(
            f"version {head.version} of {head.type[:40]!r} is not known here. If a newer version "
            "of the trainer wrote it, upgrade this one"
        )
    for field, text in (("id", head.id), ("subject", head.subject)):
        if not (0 < len(text) <= MAX_NAME and text.isprintable()):
            raise ValueError(f"{field}: must be 1 to {MAX_NAME} printable characters")
    try:
        fact = decode(TYPES[head.type], parsed.get("data"))
    except ValueError as error:
        raise ValueError(f"data: {error}") from None
    return Event(head.id, head.at, head.day, head.subject, fact).to_record()
