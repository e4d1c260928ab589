"""Takes back the last import, and keeps all that was done since."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from trainer.errors import ContentError, InputError
from trainer.practice import working_file
from trainer.practice.learner import Learner
from trainer.practice.log import events as facts
from trainer.practice.log.events import FILES, NAMES, Event, Saved, Withdrawn
from trainer.practice.log.page import Page, decoded
from trainer.practice.settings import settings_path, settings_text
from trainer.practice.transfer import files
from trainer.practice.transfer.merging import Merge
from trainer.store.queries import Import, Record

_NOTHING = "There is no import to take back. `trainer restore` goes back to a backup."
_OF_DRAFTS = {NAMES[kind] for kind in (facts.Opened, facts.Kept, facts.Submitted, facts.Ended)}
_WORK = facts.Submitted | facts.Kept | facts.Hinted | facts.Ended


@dataclass(frozen=True)
class TakenBack:
    name: str
    """The file that was imported."""
    attempts: int
    events: int
    notes: tuple[str, ...]


def undo_import(learner: Learner) -> TakenBack:
    """A sheet's rows are withdrawn on every machine. An export's events leave only this one."""
    with learner.journal.read() as page:
        if page.queries.last_import() is None:
            raise InputError(_NOTHING)
    learner.journal.database.back_up("before-undo", learner.now())
    with learner.journal.write() as page:
        if (last := page.queries.last_import()) is None:
            raise InputError(_NOTHING)
        records = list(page.queries.brought_by(last.id))
        if last.sheet:
            page.merge(withdrawals(page, map(_row, records), on=True))
            page.queries.forget_import(last.id, removing=[])
            return TakenBack(last.name, len(records), len(records), ())
        merge = Merge(page, {r.subject for r in records if r.type in _OF_DRAFTS}, learner.now())
        needed = set(_built_on(page, records))
        records = [record for record in records if record.id not in needed]
        for opened in _of_type(records, facts.Opened):
            page.queries.clear_desk(opened.id)
        _remove_working_files(page, records)
        page.queries.forget_import(last.id, [record.id for record in records])
        page.refresh(changed := {record.subject for record in records})
        merge.follow_files()
        writes = merge.follow_drafts(changed)
    learner.journal.catalog = page.catalog
    for write in writes:
        write()
    attempts = sum(record.type in facts.ATTEMPTS for record in records)
    return TakenBack(last.name, attempts, len(records), (*merge.notes, *_unadopt(last)))


def withdrawals(page: Page, rows: Iterable[Record], on: bool) -> list[Record]:
    """Makes the events that take rows back, or bring them in again. Each has its row's day."""
    stamps: dict[str, Event] = {}
    made = []
    for number, row in enumerate(rows):
        fact = Withdrawn(row.id, on)
        if row.subject not in stamps:
            stamps[row.subject] = page.stamp(row.subject, fact)
        stamp = stamps[row.subject]
        made.append(replace(stamp, id=f"{stamp.id}{number}", day=row.day, fact=fact).to_record())
    return made


def _row(record: Record) -> Record:
    """An import brought either the row itself, or the event that brought it in again."""
    fact = Event.from_record(record).fact
    return replace(record, id=fact.event) if isinstance(fact, Withdrawn) else record


def _built_on(page: Page, records: Sequence[Record]) -> Iterator[str]:
    """Finds the imported events that later work needs: its attempt's start, its own problem."""
    imported, subjects = {record.id for record in records}, {r.subject for r in records}
    own_problems = {p.folder.name: p.slug for p in page.catalog.problems if p.own}
    about = page.queries.about({*subjects, *own_problems.values()})
    others = decoded(record for record in about if record.id not in imported)
    yield from (event.fact.attempt for event in others if isinstance(event.fact, _WORK))
    staying = files.latest_versions(others)
    practised = {event.subject for event in others if isinstance(event.fact, _WORK)}
    in_use = {folder for folder, slug in own_problems.items() if slug in practised}
    in_use.update(filter(None, map(files.problem_folder, staying)))
    for event in _of_type(records, Saved):
        assert isinstance(event.fact, Saved) and event.subject == FILES
        folder = files.problem_folder(event.fact.path)
        whole = f"problems/{folder}/problem.toml" in staying
        if folder in in_use and not whole and event.fact.path not in staying:
            yield event.id


def _remove_working_files(page: Page, records: Sequence[Record]) -> None:
    """Of the attempts that leave the log, where they hold nothing but what was imported."""
    leaving = {record.id for record in records}
    for slug in {opened.subject for opened in _of_type(records, facts.Opened)}:
        if not (page.catalog.get(slug) and working_file.problem_folder(slug).exists()):
            continue
        trails = [trail for trail in page.history(slug).attempts if trail.opened]
        staying = {t.opened.folder for t in trails if t.opened and t.id not in leaving}
        for trail in trails:
            if trail.opened and trail.opened.folder not in staying:
                for path in working_file.existing(slug, trail.opened.folder).values():
                    with suppress(InputError, OSError):
                        if working_file.read(path) in trail.texts:
                            path.unlink()


def _of_type(records: Iterable[Record], kind: type[facts.Fact]) -> list[Event]:
    return decoded(record for record in records if record.type == NAMES[kind])


def _unadopt(last: Import) -> list[str]:
    with suppress(ContentError, OSError):
        if last.settings and settings_text() == last.settings:
            settings_path().unlink()
            return ["The settings that came with it are no longer in use."]
    return []
