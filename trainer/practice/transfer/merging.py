"""Brings drafts and files in line with a log that an import, or its undoing, has changed."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from pathlib import Path

from trainer.catalog.catalog import load_catalog
from trainer.errors import writing
from trainer.paths import data_dir, write_atomically
from trainer.practice.log.attempts import CodeVersion
from trainer.practice.log.events import FILES, MICROSECOND, DraftKept, Event, FileSaved
from trainer.practice.log.history import History
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.transfer import files
from trainer.practice.workspace import working_file
from trainer.practice.workspace.draft_sync import (
    follow_log,
    unlogged_drafts,
    unlogged_overtaken_edits,
)
from trainer.schedule.days import DAY, FIRST_DAY
from trainer.store.queries import Record
from trainer.text import plural


class Merge:
    """Compares drafts and files before and after the log changes, and brings them in line.

    Make one before the change, and call its methods after it, in the same transaction.
    """

    def __init__(self, log: LogTransaction, slugs: Iterable[str], now: datetime) -> None:
        """`slugs` are the problems whose drafts may change, besides those that are open here."""
        self._log, self._now = log, now
        for slug, kept in [*unlogged_overtaken_edits(log), *unlogged_drafts(log)]:
            log.add(slug, kept)
        for saved in _without_deleted_problems(files.unlogged_files(log)[0], log):
            log.add(FILES, saved)
        events = log.events(FILES)
        self._files = files.latest_versions(events)
        self._contents = {
            event.fact.content for event in events if isinstance(event.fact, FileSaved)
        }
        self._open_here = log.queries.subjects_open_here()
        self._before = {slug: log.history(slug) for slug in sorted({*slugs, *self._open_here})}
        self.messages: list[str] = []
        """What has changed for the learner, a sentence or two each."""

    @property
    def slugs(self) -> Collection[str]:
        return self._before.keys()

    def overrule_wrong_clocks(self, theirs: Mapping[str, list[Event]]) -> list[Record]:
        """Makes the events by which an edit from the future loses to one made apart from it."""
        ahead, now, made = self._log.now + DAY, self._log.now, []
        for slug in self._before.keys() & theirs.keys():
            before, sent, after = self._before[slug], History(theirs[slug]), self._log.history(slug)
            if not (before.open and sent.open and after.open):
                continue
            for language in before.open.latest.keys() & sent.open.latest.keys():
                mine, other = before.open.latest[language], sent.open.latest[language]
                apart = mine.source.text not in sent.open.texts
                apart = apart and other.source.text not in before.open.texts
                early, late = sorted((mine, other), key=lambda edit: edit.at)
                if apart and early.at <= now and late.at > ahead:
                    kept = DraftKept(after.open.id, early.source, late.at + MICROSECOND)
                    made.append(self._log.new_event(slug, kept).to_record())
        return made

    def report_drafts(self, theirs: Mapping[str, list[Event]]) -> None:
        """Says which version stands, and keeps the other. `theirs` is the import, by subject."""
        for slug, before in self._before.items():
            if slug in theirs and self._log.catalog.get(slug):
                self._report_draft(slug, before, History(theirs[slug]))

    def report_files(self, theirs: list[Event]) -> None:
        """Says which version of each file stands, and keeps the other. Call it before writing."""
        after = files.latest_versions(self._log.events(FILES))
        standing = {saved.content for saved in after.values()}
        for name, sent in files.latest_versions(theirs).items():
            old = self._files.get(name)
            if old and old.content is not None and old.content not in standing:
                change = "deletion" if after[name].content is None else "edit"
                kept = self._keep(name, old.content, old.edited)
                self.messages.append(f"{name}: the imported {change} is the latest. Yours{kept}")
            elif sent.content and not (sent.content in standing or sent.content in self._contents):
                kept = self._keep(name, sent.content, sent.edited)
                self.messages.append(f"{name}: your version is the latest. The imported one{kept}")

    def follow_files(self) -> None:
        after = files.latest_versions(self._log.events(FILES))
        written = files.write_files(self._files, after)
        if folders := set(filter(None, map(files.problem_folder, written))):
            self._log.catalog = load_catalog()
            self.messages.append(f"Own problems that changed: {', '.join(sorted(folders))}.")
        if others := sum(not files.problem_folder(name) for name in written):
            self.messages.append(f"{plural(others, 'list, template or other file')} changed.")

    def follow_drafts(self, changed: Collection[str]) -> list[Callable[[], None]]:
        """Updates the drafts, and returns the file writes to call after the commit."""
        writes = []
        for slug, before in self._before.items():
            if slug in changed and (slug in self._open_here or self._has_files(slug)):
                writes += follow_log(self._log, slug, before.texts)
        return writes

    def _has_files(self, slug: str) -> bool:
        return bool(self._log.catalog.get(slug)) and working_file.problem_folder(slug).exists()

    def _report_draft(self, slug: str, before: History, theirs: History) -> None:
        after, problem = self._log.history(slug), self._log.catalog.find(slug)
        mine, standing = _drafts(before), _drafts(after)
        ended = {replay.source for replay in after.attempts if replay.ending}
        for language in sorted({*mine, *standing}):
            old, new, sent = (each.get(language) for each in (mine, standing, _drafts(theirs)))
            if old and new and old.source == new.source:
                if sent and sent.source.text not in before.texts:
                    note = f"your edit{self._when(new.at)} is the latest, and stays your draft. "
                    note += f"The imported one{self._keep_draft(slug, sent)}"
                    self.messages.append(f"{problem.label}: {note}")
            elif new:
                note = (
                    f"the imported edit{self._when(new.at)} is the latest, and is now your draft."
                )
                note += f" Yours{self._keep_draft(slug, old)}" if old else ""
                self.messages.append(f"{problem.label}: {note}")
            elif old and old.source not in ended:
                note = "went on in another language" if after.open else "was ended"
                note += f" on the other machine. Your draft{self._keep_draft(slug, old)}"
                self.messages.append(f"{problem.label} {note}")

    def _keep_draft(self, slug: str, edit: CodeVersion) -> str:
        name = working_file.working_path(slug, "", edit.source.language).name
        return self._keep(name, edit.source.text.encode(), edit.at)

    def _keep(self, name: str, content: bytes, edited: datetime) -> str:
        path = Path(data_dir(), "replaced", f"{self._now:%Y%m%d-%H%M%S-%f}", name)
        with writing(path):
            write_atomically(path, content)
        return f"{self._when(edited)} is kept as {path}"

    def _when(self, moment: datetime) -> str:
        """Gives the words for an edit's time, if that is known."""
        known = moment.date() > FIRST_DAY and moment < self._now + DAY
        return f" of {moment.astimezone(self._now.tzinfo):%Y-%m-%d %H:%M:%S}" if known else ""


def _drafts(history: History) -> dict[str, CodeVersion]:
    return history.open.latest if history.open else {}


def _without_deleted_problems(changes: list[FileSaved], log: LogTransaction) -> list[FileSaved]:
    """Leaves out the deletion of a whole own problem, so that an import brings it back."""
    logged = files.latest_versions(log.events(FILES))
    added = {saved.content for saved in changes if saved.content}
    lost = {
        folder
        for saved in changes
        if (folder := files.problem_folder(saved.path))
        and not (data_dir() / "problems" / folder).exists()
        and files.content_of(logged, f"problems/{folder}/problem.toml") not in added  # renamed
    }
    return [saved for saved in changes if files.problem_folder(saved.path) not in lost]
