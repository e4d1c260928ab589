"""Merges an export, or past practice from a sheet or a folder, into the log: all or none of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path

from trainer.catalog.catalog import Catalog
from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.practice import own_lists
from trainer.practice.learner import Learner
from trainer.practice.log.events import (
    ATTEMPTS,
    FILES,
    NAMES,
    SETTINGS,
    UNMATCHED,
    Configured,
    DraftKept,
    Event,
    Noted,
    Practised,
    Withdrawn,
)
from trainer.practice.log.transaction import LogTransaction, decoded, withdrawn
from trainer.practice.settings import settings_path, write_settings_text
from trainer.practice.takeover import carry_over
from trainer.practice.transfer.folder import read_folder
from trainer.practice.transfer.merging import Merge
from trainer.practice.transfer.questions import Answers, Unsettled
from trainer.practice.transfer.reading import Advance, Reading
from trainer.practice.transfer.sheet.reader import read_problems, read_sheet, read_ticks
from trainer.practice.transfer.sources import Export, Sheet, SolutionFolder, read_source
from trainer.practice.transfer.undoing import withdrawals
from trainer.schedule.days import FIRST_DAY, LAST_DAY
from trainer.store.queries import Record
from trainer.text import printable

_STEP = 5000
_TICKED = "the problems that you ticked"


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
    """Attempts by name, at problems that the catalogue lacks and that were not tracked before."""
    backup: Path | None
    messages: tuple[str, ...]
    """What was used, passed over or changed, a sentence or two each."""
    replaced: int = 0
    """Attempts that gave way to their corrected forms."""
    notes: int = 0
    code: bool = False
    """Solutions were imported that the audit can judge."""


@dataclass(frozen=True)
class ImportedList:
    """Says what an own list gained from a file."""

    path: Path
    added: int
    known: int
    """Problems that were on it already."""
    link_only: tuple[str, ...]
    messages: tuple[str, ...]


def import_file(
    learner: Learner,
    path: Path,
    answers: Answers | None = None,
    advance: Advance = lambda share: None,
) -> ImportResult:
    """Imports an export, a sheet or a folder. Raises Unsettled where it needs more `answers`."""
    name, answers = printable(str(path.absolute())), answers or {}
    with _blaming(path):
        source = read_source(path, answers, lambda share: advance(0.3 * share))
        if isinstance(source, SolutionFolder):
            reading = read_folder(learner, path, lambda share: advance(0.3 * share))
        elif isinstance(source, Sheet):
            reading = read_sheet(learner, name, source.tables, answers)
            advance(0.3)
    if isinstance(source, Export):
        return _import_export(learner, name, _ordered(source.records), advance)
    return import_reading(learner, name, reading, advance)


def import_ticked(learner: Learner, problems: Iterable[Problem]) -> ImportResult:
    """Records problems as done at some time, in one import that can be taken back."""
    return import_reading(learner, _TICKED, read_ticks(learner, _TICKED, problems))


def import_list(
    learner: Learner, path: Path, name: str, answers: Answers | None = None
) -> ImportedList:
    """Puts every problem of a sheet on an own list, and records no practice."""
    file, answers = own_lists.list_path(name), answers or {}
    with _blaming(path):
        if not isinstance(source := read_source(path, answers), Sheet):
            raise InputError("a list is made from a sheet, or from a file with a problem a line.")
        problems, reading = read_problems(learner, source.tables, answers)
        if not problems:
            raise InputError("it names no problem.")
    lines = [problem.subject.removeprefix(UNMATCHED) for problem in problems]
    link_only = tuple(line for line, p in zip(lines, problems) if not learner.catalog.get(p.slug))
    with learner.log.write() as log:
        log.merge(reading.records)
    added = own_lists.add_lines(learner, name, lines)
    return ImportedList(file, added, len(lines) - added, link_only, tuple(reading.remarks))


@contextmanager
def _blaming(path: Path) -> Iterator[None]:
    """Names the file in an error."""
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except Unsettled:
        raise
    except InputError as error:
        raise InputError(f"{path}: {error} Nothing was imported.") from None


def _import_export(
    learner: Learner, name: str, records: list[Record], advance: Advance
) -> ImportResult:
    with learner.log.read() as log:
        known, before = log.queries.ids(), log.catalog
    renamed = before.renamed
    records = [
        replace(r, subject=renamed[r.subject]) if r.subject in renamed else r for r in records
    ]
    fresh = [record for record in records if record.id not in known]
    backup = learner.log.database.back_up("before-import", learner.now()) if fresh else None
    messages = []
    if fresh or any(record.subject == FILES for record in records):
        messages = _merge_export(learner, name, records, fresh, advance)
    return _result(learner, before, records, fresh, backup, messages)


def import_reading(
    learner: Learner, name: str, reading: Reading, advance: Advance = lambda share: None
) -> ImportResult:
    """Adds what is new in a reading and withdraws what it replaces, as one import called `name`."""
    records = _ordered(reading.records)
    with learner.log.read() as log:
        known, before = log.queries.ids(), log.catalog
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
    facts = (event.fact for event in decoded(r for r in added if r.type in ATTEMPTS))
    return replace(
        _result(learner, before, records, added, backup, reading.remarks),
        replaced=sum(record.type in ATTEMPTS for record in replaced),
        notes=sum(record.type == NAMES[Noted] for record in added),
        code=any(f.source for fact in facts if isinstance(fact, Practised) for f in fact.files),
    )


def _result(
    learner: Learner,
    before: Catalog,
    records: Sequence[Record],
    added: Sequence[Record],
    backup: Path | None,
    messages: Sequence[str],
) -> ImportResult:
    subjects = Counter(record.subject for record in records if record.type in ATTEMPTS)
    with learner.log.read() as log:
        missing = {s: n for s, n in subjects.items() if not before.get(log.owner(s))}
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
    carry_over(learner.log)
    if settings:
        write_settings_text(settings)
        merge.messages.append("Its settings are now in use, as this machine had none.")
    return merge.messages


def _settings_to_adopt(fresh: list[Record]) -> str:
    """Gives the text of the export's settings, if this machine has no settings file."""
    events = decoded(record for record in fresh if record.subject == SETTINGS)
    texts = [event.fact.text for event in events if isinstance(event.fact, Configured)]
    return texts[-1] if texts and not settings_path().exists() else ""


def _ordered(records: Iterable[Record]) -> list[Record]:
    distinct = {record.id: record for record in records}
    return sorted(distinct.values(), key=lambda record: (record.at, record.id))
