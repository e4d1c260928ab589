"""Merges an export, or a CSV of past practice, into the log: all of it or none."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import TextIO

from trainer.errors import InputError
from trainer.practice.drafts import open_drafts
from trainer.practice.learner import Learner
from trainer.practice.log.events import (
    MICROSECOND,
    NAMES,
    SETTINGS,
    UNMATCHED,
    Configured,
    Ended,
    Event,
    Practised,
)
from trainer.practice.settings import settings_path, write_settings_text
from trainer.practice.transfer.lines import read_lines
from trainer.practice.transfer.sheet import Row, read_sheet
from trainer.store.queries import Record

MAX_BYTES = 200 << 20
_STEP = 5000

Advance = Callable[[float], None]
"""Told of each further share of the work that is done; the shares add up to about 1."""


@dataclass(frozen=True)
class Imported:
    added: int
    """Events."""
    known: int
    """Events that the log had already."""
    attempts: int
    """Among those added."""
    missing: dict[str, int]
    """Attempts by name, at problems that the catalogue lacks. They count once it has them."""
    backup: Path | None
    settings_adopted: bool


def import_file(
    learner: Learner, path: Path, order: str | None = None, advance: Advance = lambda share: None
) -> Imported:
    with learner.journal.read() as page:
        known = page.queries.ids()
    try:
        records = _read(learner, path, order, known, lambda share: advance(0.3 * share))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error} Nothing was imported.") from None
    fresh = [record for record in records.values() if record.id not in known]
    backup = learner.journal.database.back_up("import") if fresh else None
    if fresh:
        _merge(learner, fresh, advance)
    attempts = (NAMES[Ended], NAMES[Practised])
    subjects = Counter(record.subject for record in records.values() if record.type in attempts)
    with learner.journal.read() as page:
        missing = {s: n for s, n in subjects.items() if not learner.catalog.get(page.owner(s))}
    return Imported(
        len(fresh),
        len(records) - len(fresh),
        sum(record.type in attempts for record in fresh),
        {subject.removeprefix(UNMATCHED): rows for subject, rows in missing.items()},
        backup,
        any(record.subject == SETTINGS for record in fresh) and _adopt_settings(learner),
    )


def _merge(learner: Learner, records: Sequence[Record], advance: Advance) -> None:
    with learner.journal.write() as page:
        at_desks = filter(None, map(learner.catalog.get, page.queries.subjects_at_desks()))
        was_open = [drafts for problem in at_desks if (drafts := open_drafts(page, problem))]
        for start in range(0, len(records), _STEP):
            page.merge(batch := records[start : start + _STEP])
            advance(0.25 * len(batch) / len(records))
        for drafts in was_open:
            if drafts != open_drafts(page, drafts.problem):  # ended or overtaken elsewhere
                drafts.put_away(page)
        page.settle(lambda share: advance(0.45 * share))


def _adopt_settings(learner: Learner) -> bool:
    """Only on a machine that has none of its own."""
    with learner.journal.read() as page:
        latest = page.events(SETTINGS)[-1].fact
    if settings_path().exists() or not isinstance(latest, Configured):
        return False
    write_settings_text(latest.text)
    return True


def _read(
    learner: Learner, path: Path, order: str | None, known: set[str], advance: Advance
) -> dict[str, Record]:
    size = path.stat().st_size
    _refuse_oversize(size)
    # Only a CSV's notes can hold anything but ASCII, so its code page makes no difference.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        lines, top = _lines(file, size, advance), []
        for line in lines:
            top.append(line)
            if line.strip():
                break
        if not "".join(top).strip():
            return {}
        if top[-1].lstrip().startswith("{") and "\0" not in top[-1]:
            return {record.id: record for record in read_lines(chain(top, lines))}
        rows = read_sheet(chain(top, lines), learner.now().date(), order)
    return {record.id: record for record in _row_records(learner, rows, known)}


def _lines(file: TextIO, size: int, advance: Advance) -> Iterator[str]:
    """A pipe has no size beforehand, so the limit is also checked on the way."""
    total = 0
    while line := file.readline(MAX_BYTES + 1):
        total += len(line)
        _refuse_oversize(total)
        advance(len(line) / size if size else 0)
        yield line


def _refuse_oversize(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(
            f"it is past the limit of {MAX_BYTES >> 20} MB. Split it between lines, and "
            "import each part."
        )


def _row_records(learner: Learner, rows: Sequence[Row], known: set[str]) -> Iterator[Record]:
    """An id is a row's content, then its place in its day: one id never has two times."""
    by_content = {event_id.partition("-")[0]: event_id for event_id in known}
    subjects: dict[str, tuple[str, str]] = {}
    repeats: Counter[tuple[object, ...]] = Counter()
    places: Counter[tuple[str, date]] = Counter()
    for row in rows:
        if row.problem not in subjects:
            problem, unmatched = learner.catalog.match(row.problem), UNMATCHED + row.problem
            subjects[row.problem] = problem.slug if problem else unmatched, unmatched
        subject, unmatched = subjects[row.problem]
        content = (row.day, int(row.grade), row.seconds)
        fact = Practised(row.grade, row.seconds, repeats[subject, *content])
        repeats[subject, *content] += 1
        place = places[subject, row.day]
        places[subject, row.day] += 1
        # It may have been imported before the problem existed, or from another place in its day.
        early, digest = (_digest(name, *content, fact.repeat) for name in (unmatched, subject))
        event_id = by_content.get(early) or by_content.get(digest) or f"{digest}-{place}"
        at = datetime.combine(row.day, time(), UTC) + place * MICROSECOND
        yield Event(event_id, at, row.day, subject, fact).to_record()


def _digest(*content: object) -> str:
    return sha256(" ".join(map(str, content)).encode()).hexdigest()[:24]
