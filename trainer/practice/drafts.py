"""Keeps an attempt's code in step across editors and instances, and never drops a version."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.source import MAX_SOURCE_BYTES
from trainer.practice import working_file
from trainer.practice.languages import starter
from trainer.practice.log.events import Code, Kept
from trainer.practice.log.history import Trail
from trainer.practice.log.journal import Page
from trainer.store.queries import Draft


@dataclass(frozen=True)
class Reconciled:
    draft: Draft
    notice: str
    on_disk: str | None
    from_disk: bool
    """The working file had changes that no instance of the trainer had seen."""


@dataclass(frozen=True)
class Drafts:
    """Each language's code is in the database, and in a working file that may be ahead of it."""

    problem: Problem
    attempt: str
    folder: str

    def path(self, language: str) -> Path:
        return working_file.working_path(self.problem, self.folder, language)

    def reconcile(
        self, page: Page, language: str, edit: str | None = None, base: str | None = None
    ) -> Reconciled:
        """Takes in the working file, and then `edit`, which was made starting from `base`.

        Whatever is displaced goes to the log. Call `publish` once that has been committed.
        """
        draft = stored = page.queries.drafts(self.attempt).get(language)
        if draft is None:
            logged = self.trail(page).latest.get(language)
            draft = Draft(self.attempt, language, logged or starter(self.problem, language), False)
        on_disk, notice, from_disk = None, "", False
        stamp = working_file.stamp(self.path(language))
        try:
            on_disk = working_file.read(self.path(language))
        except InputError as error:
            notice = f"{error} The working file was left as it is."
        if on_disk is not None and on_disk != draft.text and stamp != draft.replaces:
            if draft.typed and self.keep(page, Code(language, draft.text)):
                notice = "The working file changed. What you had typed here is kept as a copy."
            draft, from_disk = Draft(self.attempt, language, on_disk, typed=False), True
        if edit is not None and edit != draft.text:
            if draft.text != base and self.keep(page, Code(language, draft.text)):
                notice = "The code also changed elsewhere. That version is kept as a copy."
            draft = Draft(self.attempt, language, edit, typed=True, replaces=stamp)
        if draft != stored:
            page.queries.put_draft(draft)
        return Reconciled(draft, notice, on_disk, from_disk)

    def publish(self, reconciled: Reconciled) -> None:
        """A file that cannot be read, or has changed again meanwhile, is not written over."""
        path, text = self.path(reconciled.draft.language), reconciled.draft.text
        with suppress(InputError):
            if text == reconciled.on_disk or working_file.read(path) != reconciled.on_disk:
                return
            if len(text.encode()) <= MAX_SOURCE_BYTES:
                working_file.write(path, text)
            else:  # it could not be read back, and the older file must not be taken for it
                path.unlink(missing_ok=True)

    def keep(self, page: Page, code: Code) -> bool:
        """False if there was nothing in it to lose."""
        if worth := self._worth_keeping(self.trail(page), code):
            page.add(self.problem.slug, Kept(self.attempt, code))
        return worth

    def unlogged(self, page: Page) -> list[Code]:
        """The drafts and working files that the log lacks, the current language's last."""
        trail, desk = self.trail(page), page.queries.desk(self.attempt)
        versions = []
        for draft in page.queries.drafts(self.attempt).values():
            on_disk = None
            with suppress(InputError):
                if working_file.stamp(path := self.path(draft.language)) != draft.replaces:
                    on_disk = working_file.read(path)
            texts = [draft.text, on_disk] if draft.typed else [on_disk or draft.text]
            codes = [Code(draft.language, text) for text in dict.fromkeys(texts) if text]
            if codes and self._worth_keeping(trail, codes[-1]):
                versions += codes
        versions.sort(key=lambda code: desk is not None and code.language == desk.language)
        return versions

    def put_away(self, page: Page, but: Code | None = None) -> None:
        for code in self.unlogged(page):
            if code != but:
                self.keep(page, code)
        page.queries.clear_desk(self.attempt)

    def trail(self, page: Page) -> Trail:
        return page.history(self.problem.slug).by_id[self.attempt]

    def _worth_keeping(self, trail: Trail, code: Code) -> bool:
        known = ("", starter(self.problem, code.language), trail.latest.get(code.language, ""))
        return code.text not in known


def open_drafts(page: Page, problem: Problem) -> Drafts | None:
    trail = page.history(problem.slug).open
    return Drafts(problem, trail.id, trail.opened.folder) if trail and trail.opened else None
