"""Merges an export, or a CSV of past practice, into the log: all of it or none."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from hashlib import sha256
from itertools import chain
from pathlib import Path
from typing import TextIO

from trainer.errors import InputError
from trainer.practice.learner import Learner
from trainer.practice.log.events import (
    ATTEMPTS,
    FILES,
    MICROSECOND,
    NAMES,
    SETTINGS,
    UNMATCHED,
    Configured,
    DraftKept,
    Event,
    Practised,
    Withdrawn,
)
from trainer.practice.log.transaction import LogTransaction, decoded, withdrawn
from trainer.practice.settings import settings_path, write_settings_text
from trainer.practice.transfer.lines import MAX_BYTES, read_lines
from trainer.practice.transfer.merging import Merge
from trainer.practice.transfer.reading import Advance, Reading
from trainer.practice.transfer.sheet import SheetRow, read_sheet
from trainer.practice.transfer.undoing import withdrawals
from trainer.schedule.days import FIRST_DAY, LAST_DAY
from trainer.store.queries import Record
from trainer.text import printable

_STEP = 5000


@dataclass(frozen=True)
class ImportResult:
    """Says what an import added, and what it could not match to a problem."""

    added: int
    """Events."""
    known: int
    """Events that the log had already."""
    attempts: int
    """Among those added."""
    missing: dict[str, int]
    """Attempts by name, at problems that the catalogue lacks. They count once it has them."""
    backup: Path | None
    messages: tuple[str, ...]
    """What became of drafts, files and settings, a sentence or two each."""
    replaced: int = 0
    """Attempts that gave way to their corrected forms."""
    code: bool = False
    """Solutions were imported that the audit can judge."""


def import_file(
    learner: Learner, path: Path, order: str | None = None, advance: Advance = lambda share: None
) -> ImportResult:
    with learner.log.read() as log:
        known = log.queries.ids()
    try:
        records, sheet = _read(learner, path, order, known, lambda share: advance(0.3 * share))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except InputError as error:
        raise InputError(f"{path}: {error} Nothing was imported.") from None
    name = printable(str(path.absolute()))
    if sheet:
        return import_reading(learner, name, Reading(records), advance)
    fresh = [record for record in records if record.id not in known]
    backup = learner.log.database.back_up("before-import", learner.now()) if fresh else None
    messages = []
    if fresh or any(record.subject == FILES for record in records):
        messages = _merge_export(learner, name, records, fresh, advance)
    return _result(learner, records, fresh, backup, messages)


def import_reading(
    learner: Learner, name: str, reading: Reading, advance: Advance = lambda share: None
) -> ImportResult:
    """Adds what is new in a reading and withdraws what it replaces, as one import called `name`."""
    records = _ordered(reading.records)
    with learner.log.read() as log:
        known = log.queries.ids()
        gone = withdrawn(decoded(log.queries.during(FIRST_DAY, LAST_DAY, [NAMES[Withdrawn]])))
    fresh = [record for record in records if record.id not in known]
    back = [record for record in records if record.id in gone]
    standing = known - gone - {record.id for record in records}
    replaced = [record for record in _ordered(reading.replaced) if record.id in standing]
    backup = None
    if fresh or back or replaced:
        backup = learner.log.database.back_up("before-import", learner.now())
        with learner.log.write() as log:
            changes = [*withdrawals(log, back, on=False), *withdrawals(log, replaced, on=True)]
            import_id = log.queries.add_import(name, sheet=True, settings="")
            _append(log, [*fresh, *changes], import_id, advance)
    added = [*fresh, *back]
    facts = (event.fact for event in decoded(added))
    return replace(
        _result(learner, records, added, backup, reading.remarks),
        replaced=sum(record.type in ATTEMPTS for record in replaced),
        code=any(f.source for fact in facts if isinstance(fact, Practised) for f in fact.files),
    )


def _result(
    learner: Learner,
    records: Sequence[Record],
    added: Sequence[Record],
    backup: Path | None,
    messages: Sequence[str],
) -> ImportResult:
    subjects = Counter(record.subject for record in records if record.type in ATTEMPTS)
    with learner.log.read() as log:
        missing = {s: n for s, n in subjects.items() if not log.catalog.base.get(log.owner(s))}
    return ImportResult(
        len(added),
        len(records) - len(added),
        sum(record.type in ATTEMPTS for record in added),
        {subject.removeprefix(UNMATCHED): rows for subject, rows in missing.items()},
        backup,
        tuple(messages),
    )


def _append(
    log: LogTransaction, records: Sequence[Record], import_id: int, advance: Advance
) -> None:
    for start in range(0, len(records), _STEP):
        log.merge(batch := records[start : start + _STEP], import_id)
        advance(0.25 * len(batch) / len(records))
    log.update_summaries(lambda share: advance(0.45 * share))


def _merge_export(
    learner: Learner, name: str, records: list[Record], fresh: list[Record], advance: Advance
) -> list[str]:
    """Merges an export, and returns what to say. A known one still restores own problems."""
    settings, changed = _settings_to_adopt(fresh), {record.subject for record in fresh}
    drafted = {record.subject for record in fresh if record.type == NAMES[DraftKept]}
    drafted |= {slug for slug, summary in learner.log.summaries().items() if summary.open}
    with learner.log.write() as log:
        merge = Merge(log, drafted & changed, learner.now())
        theirs: dict[str, list[Event]] = {s: [] for s in changed & {FILES, *merge.slugs}}
        for event in decoded(record for record in records if record.subject in theirs):
            theirs[event.subject].append(event)
        if fresh:
            _append(log, fresh, import_id := log.queries.add_import(name, False, settings), advance)
            log.merge(merge.overrule_wrong_clocks(theirs), import_id)
        merge.report_files(theirs.pop(FILES, []))
        merge.follow_files()
        merge.report_drafts(theirs)
        writes = merge.follow_drafts(changed)
    learner.log.catalog = log.catalog
    for write in writes:
        write()
    if settings:
        write_settings_text(settings)
        merge.messages.append("Its settings are now in use, as this machine had none.")
    return merge.messages


def _settings_to_adopt(fresh: list[Record]) -> str:
    """Gives the text of the export's settings, if this machine has no settings file."""
    events = decoded(record for record in fresh if record.subject == SETTINGS)
    texts = [event.fact.text for event in events if isinstance(event.fact, Configured)]
    return texts[-1] if texts and not settings_path().exists() else ""


def _read(
    learner: Learner, path: Path, order: str | None, known: set[str], advance: Advance
) -> tuple[list[Record], bool]:
    """Gives each event once, in the log's order, and whether the file is a sheet."""
    size = path.stat().st_size
    _refuse_oversize(size)
    # The columns that are read are ASCII, so a CSV's code page makes no difference.
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        lines, top = _lines(file, size, advance), []
        for line in lines:
            top.append(line)
            if line.strip():
                break
        if not "".join(top).strip():
            return [], False
        if top[-1].lstrip().startswith("{") and "\0" not in top[-1]:
            return _ordered(read_lines(chain(top, lines))), False
        rows = read_sheet(chain(top, lines), max(learner.now().date(), learner.today), order)
    return _ordered(_row_records(learner, rows, known)), True


def _ordered(records: Iterable[Record]) -> list[Record]:
    distinct = {record.id: record for record in records}
    return sorted(distinct.values(), key=lambda record: (record.at, record.id))


def _lines(file: TextIO, size: int, advance: Advance) -> Iterator[str]:
    """Yields the lines and checks the size on the way, because a pipe has none beforehand."""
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


def _row_records(learner: Learner, rows: Sequence[SheetRow], known: set[str]) -> Iterator[Record]:
    """Turns a sheet's rows into events, with ids by which a second import knows them.

    An id is a hash of the row, and then its position within its day, which fixes its time.
    """
    by_content = {event_id.partition("-")[0]: event_id for event_id in known}
    subjects: dict[str, tuple[str, str]] = {}
    repeats: Counter[tuple[object, ...]] = Counter()
    places: Counter[tuple[str, date]] = Counter()
    for row in rows:
        if (typed := row.link or row.problem) not in subjects:
            problem, unmatched = learner.catalog.base.match(typed), UNMATCHED + row.problem
            subjects[typed] = problem.slug if problem else unmatched, unmatched
        subject, unmatched = subjects[typed]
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
