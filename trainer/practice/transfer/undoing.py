"""Takes back the last import, and keeps all that was done since."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from trainer.errors import ContentError, InputError
from trainer.practice.learner import Learner
from trainer.practice.log import events as facts
from trainer.practice.log.events import FILES, NAMES, Event, FileSaved, Withdrawn
from trainer.practice.log.transaction import LogTransaction, decoded
from trainer.practice.settings import settings_path, settings_text
from trainer.practice.transfer import files
from trainer.practice.transfer.merging import Merge
from trainer.practice.workspace import working_file
from trainer.store.queries import Import, Record
from trainer.text import plural

_NOTHING = "There is no import to take back. `trainer restore` goes back to a backup."
_OF_DRAFTS = {NAMES[kind] for kind in (facts.Opened, facts.DraftKept, facts.Submitted, facts.Ended)}
_WORK = facts.Submitted | facts.DraftKept | facts.Hinted | facts.RungTaken | facts.Ended


@dataclass(frozen=True)
class UndoneImport:
    """Says what taking back an import removed."""

    name: str
    """The file that was imported."""
    attempts: int
    events: int
    messages: tuple[str, ...]


def last_import_name(learner: Learner) -> str | None:
    """Names what `undo_import` would take back."""
    with learner.log.read() as log:
        last = log.queries.last_import()
    return last.name if last else None


def undo_import(learner: Learner) -> UndoneImport:
    """Takes back the last import.

    Past practice is withdrawn on every machine. An export's events leave only this one.
    """
    with learner.log.read() as log:
        if log.queries.last_import() is None:
            raise InputError(_NOTHING)
    learner.log.database.back_up("before-undo", learner.now())
    with learner.log.write() as log:
        if (last := log.queries.last_import()) is None:
            raise InputError(_NOTHING)
        records = list(log.queries.brought_by(last.id))
        if last.sheet:
            return _withdraw(log, last, records)
        merge = Merge(log, {r.subject for r in records if r.type in _OF_DRAFTS}, learner.now())
        needed = set(_still_needed(log, records))
        records = [record for record in records if record.id not in needed]
        for opened in _of_type(records, facts.Opened):
            log.queries.clear_open_attempt(opened.id)
        _remove_working_files(log, records)
        log.queries.forget_import(last.id, [record.id for record in records])
        log.mark_changed(changed := {record.subject for record in records})
        merge.follow_files()
        writes = merge.follow_drafts(changed)
    learner.log.catalog = log.catalog
    for write in writes:
        write()
    attempts = sum(record.type in facts.ATTEMPTS for record in records)
    return UndoneImport(
        last.name, attempts, len(records), (*merge.messages, *_remove_adopted_settings(last))
    )


def withdrawals(log: LogTransaction, rows: Iterable[Record], on: bool) -> list[Record]:
    """Makes the events that take rows back, or bring them in again. Each has its row's day."""
    stamps: dict[str, Event] = {}
    made = []
    for number, row in enumerate(rows):
        fact = Withdrawn(row.id, on)
        if row.subject not in stamps:
            stamps[row.subject] = log.new_event(row.subject, fact)
        stamp = stamps[row.subject]
        made.append(replace(stamp, id=f"{stamp.id}{number}", day=row.day, fact=fact).to_record())
    return made


def _withdraw(log: LogTransaction, last: Import, records: Sequence[Record]) -> UndoneImport:
    """Withdraws the past practice that an import added, and brings back what it replaced."""
    added = [record for record in records if record.type != NAMES[Withdrawn]]
    changes = _of_type(records, Withdrawn)
    subjects = {name for e in changes for name in (e.subject, *log.aliases(log.owner(e.subject)))}
    rows = {record.id: record for record in log.queries.about(subjects)}
    replaced: list[Record] = []
    for fact in (event.fact for event in changes):
        if isinstance(fact, Withdrawn) and fact.event in rows:
            (replaced if fact.on else added).append(rows[fact.event])
    log.merge([*withdrawals(log, added, on=True), *withdrawals(log, replaced, on=False)])
    log.queries.forget_import(last.id, removing=[])
    attempts, back = (sum(r.type in facts.ATTEMPTS for r in each) for each in (added, replaced))
    messages = (f"It had replaced {plural(back, 'attempt')}, now back.",) if back else ()
    return UndoneImport(last.name, attempts, len(added), messages)


def _still_needed(log: LogTransaction, records: Sequence[Record]) -> Iterator[str]:
    """Finds the imported events that later work needs: its attempt's start, its own problem."""
    imported, subjects = {record.id for record in records}, {r.subject for r in records}
    own_problems = {p.folder.name: p.slug for p in log.catalog.problems if p.own}
    own_problems |= {
        p.folder.name: log.catalog.find(slug).slug for slug, p in log.catalog.replaced.items()
    }
    about = log.queries.about({*subjects, *own_problems.values()})
    others = decoded(record for record in about if record.id not in imported)
    yield from (event.fact.attempt for event in others if isinstance(event.fact, _WORK))
    staying = files.latest_versions(others)
    practised = {event.subject for event in others if isinstance(event.fact, _WORK)}
    in_use = {folder for folder, slug in own_problems.items() if slug in practised}
    in_use.update(filter(None, map(files.problem_folder, staying)))
    for event in _of_type(records, FileSaved):
        assert isinstance(event.fact, FileSaved) and event.subject == FILES
        folder = files.problem_folder(event.fact.path)
        whole = f"problems/{folder}/problem.toml" in staying
        if folder in in_use and not whole and event.fact.path not in staying:
            yield event.id


def _remove_working_files(log: LogTransaction, records: Sequence[Record]) -> None:
    """Deletes the files of attempts that leave the log, if they hold only imported code."""
    leaving = {record.id for record in records}
    for slug in {opened.subject for opened in _of_type(records, facts.Opened)}:
        if not (log.catalog.get(slug) and working_file.problem_folder(slug).exists()):
            continue
        replays = [replay for replay in log.history(slug).attempts if replay.opened]
        staying = {each.opened.folder for each in replays if each.opened and each.id not in leaving}
        for replay in replays:
            if replay.opened and replay.opened.folder not in staying:
                for path in working_file.existing(slug, replay.opened.folder).values():
                    with suppress(InputError, OSError):
                        if working_file.read(path) in replay.texts:
                            path.unlink()


def _of_type(records: Iterable[Record], kind: type[facts.Fact]) -> list[Event]:
    return decoded(record for record in records if record.type == NAMES[kind])


def _remove_adopted_settings(last: Import) -> list[str]:
    with suppress(ContentError, OSError):
        if last.settings and settings_text() == last.settings:
            settings_path().unlink()
            return ["The settings that came with it are no longer in use."]
    return []
