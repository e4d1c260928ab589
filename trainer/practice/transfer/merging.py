"""Brings drafts and files in line with a log that an import, or its undoing, has changed."""

from collections.abc import Callable, Collection, Iterable, Mapping
from datetime import datetime
from pathlib import Path

from trainer.catalog.catalog import load_catalog
from trainer.errors import TrainerError
from trainer.paths import data_dir, write_atomically
from trainer.practice import working_file
from trainer.practice.draft_sync import follow_log, unlogged_drafts
from trainer.practice.log.events import FILES, Event, Saved
from trainer.practice.log.history import Copy, History
from trainer.practice.log.page import Page
from trainer.practice.transfer import files
from trainer.schedule.days import count


class Merge:
    """Make one before the log changes, and call its methods after, in the same transaction."""

    def __init__(self, page: Page, slugs: Iterable[str], now: datetime) -> None:
        """`slugs` are the problems whose drafts may change, besides those that are open here."""
        self._page, self._now = page, now
        for slug, kept in list(unlogged_drafts(page)):
            page.add(slug, kept)
        for saved in _but_lost_problems(files.unlogged_files(page)[0], page):
            page.add(FILES, saved)
        events = page.events(FILES)
        self._files = files.latest_versions(events)
        self._contents = {event.fact.content for event in events if isinstance(event.fact, Saved)}
        self._at_desks = page.queries.subjects_at_desks()
        self._before = {slug: page.history(slug) for slug in sorted({*slugs, *self._at_desks})}
        self.notes: list[str] = []
        """What has changed for the learner, a sentence or two each."""

    @property
    def slugs(self) -> Collection[str]:
        return self._before.keys()

    def report_drafts(self, theirs: Mapping[str, list[Event]]) -> None:
        """Says which version stands, and keeps the other. `theirs` is the import, by subject."""
        for slug, before in self._before.items():
            if slug in theirs and self._page.catalog.get(slug):
                self._report_draft(slug, before, History(theirs[slug]))

    def report_files(self, theirs: list[Event]) -> None:
        """As `report_drafts`. Call it before the files are written."""
        after = files.latest_versions(self._page.events(FILES))
        standing = {saved.content for saved in after.values()}
        for name, sent in files.latest_versions(theirs).items():
            old = self._files.get(name)
            if old and old.content is not None and old.content not in standing:
                change = "deletion" if after[name].content is None else "edit"
                kept = self._keep(name, old.content, old.edited)
                self.notes.append(f"{name}: the imported {change} is the latest. Yours {kept}")
            elif sent.content and not (sent.content in standing or sent.content in self._contents):
                kept = self._keep(name, sent.content, sent.edited)
                self.notes.append(f"{name}: your version is the latest. The imported one {kept}")

    def follow_files(self) -> None:
        after = files.latest_versions(self._page.events(FILES))
        written = files.write_files(self._files, after)
        if folders := set(filter(None, map(files.problem_folder, written))):
            self._page.catalog = load_catalog()
            self.notes.append(f"Own problems that changed: {', '.join(sorted(folders))}.")
        if others := sum(not files.problem_folder(name) for name in written):
            self.notes.append(f"{count(others, 'drill draft or other file')} changed.")

    def follow_drafts(self, changed: Collection[str]) -> list[Callable[[], None]]:
        """Call the results once the transaction is committed."""
        writes = []
        for slug, before in self._before.items():
            if slug in changed and (slug in self._at_desks or self._has_files(slug)):
                outdated = {text for trail in before.attempts for text in trail.texts}
                writes += follow_log(self._page, slug, outdated)
        return writes

    def _has_files(self, slug: str) -> bool:
        return bool(self._page.catalog.get(slug)) and working_file.problem_folder(slug).exists()

    def _report_draft(self, slug: str, before: History, theirs: History) -> None:
        after, problem = self._page.history(slug), self._page.catalog.find(slug)
        mine, standing = _drafts(before), _drafts(after)
        known = {text for trail in before.attempts for text in trail.texts}
        ended = {trail.source for trail in after.attempts if trail.ending}
        for language in sorted({*mine, *standing}):
            old, new, sent = (each.get(language) for each in (mine, standing, _drafts(theirs)))
            if old and new and old.source == new.source:
                if sent and sent.source.text not in known:
                    note = f"your edit {self._when(new.at)} is the latest, and stays your draft. "
                    note += f"The imported one {self._keep_draft(slug, sent)}"
                    self.notes.append(f"{problem.label}: {note}")
            elif new:
                note = (
                    f"the imported edit {self._when(new.at)} is the latest, and is now your draft."
                )
                note += f" Yours {self._keep_draft(slug, old)}" if old else ""
                self.notes.append(f"{problem.label}: {note}")
            elif old and old.source not in ended:
                note = "went on in another language" if after.open else "was ended"
                note += f" on the other machine. Your draft {self._keep_draft(slug, old)}"
                self.notes.append(f"{problem.label} {note}")

    def _keep_draft(self, slug: str, edit: Copy) -> str:
        name = working_file.working_path(slug, "", edit.source.language).name
        return self._keep(name, edit.source.text.encode(), edit.at)

    def _keep(self, name: str, content: bytes, edited: datetime) -> str:
        path = Path(data_dir(), "replaced", f"{edited:%Y%m%d-%H%M%S-%f}", name)
        try:
            write_atomically(path, content)
        except OSError as error:
            raise TrainerError(f"Cannot write {path}: {error.strerror}.") from None
        return f"{self._when(edited)} is kept as {path}"

    def _when(self, moment: datetime) -> str:
        return f"of {moment.astimezone(self._now.tzinfo):%Y-%m-%d %H:%M}"


def _drafts(history: History) -> dict[str, Copy]:
    return history.open.latest if history.open else {}


def _but_lost_problems(changes: list[Saved], page: Page) -> list[Saved]:
    """Leaves out the deletion of a whole own problem, so that an import brings it back."""
    logged = files.latest_versions(page.events(FILES))
    added = {saved.content for saved in changes if saved.content}
    lost = {
        folder
        for saved in changes
        if (folder := files.problem_folder(saved.path))
        and not (data_dir() / "problems" / folder).exists()
        and files.content_of(logged, f"problems/{folder}/problem.toml") not in added  # renamed
    }
    return [saved for saved in changes if files.problem_folder(saved.path) not in lost]
