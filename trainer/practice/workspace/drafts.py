"""Keeps an attempt's code in step across editors and instances, and never drops a version."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path

from trainer.catalog.problem import Problem
from trainer.errors import InputError
from trainer.judge.source import MAX_SOURCE_BYTES, Source
from trainer.practice.log.attempts import ReplayedAttempt
from trainer.practice.log.events import EPOCH, MICROSECOND, DraftKept, to_microseconds, to_moment
from trainer.practice.log.transaction import LogTransaction
from trainer.practice.workspace import languages, templates, working_file
from trainer.store.queries import Draft


@dataclass(frozen=True)
class Reconciled:
    """Holds the draft that stands after its versions were compared, and what to tell of it."""

    draft: Draft
    notice: str
    on_disk: str | None
    from_disk: bool
    """The working file had changes that no instance of the trainer had seen."""


@dataclass(frozen=True)
class AttemptDrafts:
    """Reconciles the versions of one attempt's code.

    Each language's code is in the database, and in a working file that may be ahead of it.
    """

    slug: str
    attempt: str
    folder: str
    problem: Problem | None
    """None for an own problem that is missing or at fault, whose drafts still matter."""

    def path(self, language: str) -> Path:
        return working_file.working_path(self.slug, self.folder, language)

    def starter(self, language: str) -> str:
        return templates.starter(self.problem, language) if self.problem else ""

    def starters(self, language: str) -> set[str]:
        """Gives the texts that are no edit: the starter, bare and in its template now and then."""
        found = {self.starter(language)}
        if self.problem:
            found.add(languages.starter(self.problem, language))
        with suppress(InputError):
            found.add(working_file.read(self._given_path(language)) or "")
        return found

    def reconcile(
        self, log: LogTransaction, language: str, edit: str | None = None, base: str | None = None
    ) -> Reconciled:
        """Takes in the working file, and then `edit`, which was made starting from `base`.

        Whatever is displaced goes to the log. Call `publish` once that has been committed.
        """
        stored = log.queries.drafts(self.attempt).get(language)
        draft = stored or self.logged(self.replay(log), language)
        on_disk, notice, from_disk = None, "", False
        path = self.path(language)
        stamp = working_file.stamp(path)
        try:
            on_disk = working_file.read(path)
        except InputError as error:
            notice = f"{error} The working file was left as it is."
        if on_disk is not None and on_disk != draft.text and stamp != draft.replaces:
            if draft.typed and self._keep_draft(log, draft):
                notice = "The working file changed. What you had typed here is kept as a copy."
            saved = to_microseconds(working_file.modified(path))
            draft, from_disk = Draft(self.attempt, language, on_disk, False, edited=saved), True
        if edit is not None and edit != draft.text:
            if draft.text != base and self._keep_draft(log, draft):
                notice = "The code also changed elsewhere. That version is kept as a copy."
            draft = Draft(self.attempt, language, edit, True, stamp, to_microseconds(log.now))
        if draft != stored:
            log.queries.put_draft(draft)
        return Reconciled(draft, notice, on_disk, from_disk)

    def publish(self, reconciled: Reconciled) -> None:
        """Writes the draft to its working file, unless that is unreadable or has changed again."""
        path, text = self.path(reconciled.draft.language), reconciled.draft.text
        with suppress(InputError):
            if text == reconciled.on_disk or working_file.read(path) != reconciled.on_disk:
                return
            if len(text.encode()) <= MAX_SOURCE_BYTES:
                working_file.write(path, text)
                self._remember_if_templated(reconciled.draft)
            else:  # it could not be read back, and the older file must not be taken for it
                path.unlink(missing_ok=True)

    def logged(self, replay: ReplayedAttempt, language: str) -> Draft:
        """Gives the draft as the log alone has it."""
        edit = replay.latest.get(language)
        text = edit.source.text if edit else self.starter(language)
        return Draft(self.attempt, language, text, typed=False)

    def keep(self, log: LogTransaction, code: Source, edited: datetime | None = None) -> bool:
        """Logs a version as a copy. Returns False if there was nothing in it to lose."""
        replay = self.replay(log)
        if worth := self._worth_keeping(replay, code):
            log.add(self.slug, self._kept(log, code, edited, after=_last_edit(replay)))
        return worth

    def unlogged(self, log: LogTransaction) -> list[DraftKept]:
        """Finds the drafts and working files that the log lacks, the current language's last."""
        replay, state = self.replay(log), log.queries.open_attempt(self.attempt)
        drafts = log.queries.drafts(self.attempt).values()
        facts, after = [], _last_edit(replay)
        for draft in sorted(
            drafts, key=lambda d: state is not None and d.language == state.language
        ):
            versions = [draft]
            with suppress(InputError):
                path = self.path(draft.language)
                on_disk = working_file.stamp(path) != draft.replaces and working_file.read(path)
                if on_disk and on_disk != draft.text:
                    only_here = draft.typed and draft.text not in replay.texts
                    versions = [*versions[:only_here], replace(draft, text=on_disk, edited=0)]
            codes = [Source(version.text, version.language) for version in versions]
            if any(self._worth_keeping(replay, code) for code in codes):
                for version, code in zip(versions, codes):
                    if self._is_edit(replay, code):
                        facts.append(self._kept(log, code, self._edited(version), after))
                        after = facts[-1].edited or after
        return facts

    def close(self, log: LogTransaction, but: Source | None = None) -> None:
        """Logs every version that the log lacks, other than `but`, and clears the drafts."""
        for kept in self.unlogged(log):
            if kept.code != but:
                log.add(self.slug, kept)
        log.queries.clear_open_attempt(self.attempt)

    def replay(self, log: LogTransaction) -> ReplayedAttempt:
        """Replays the attempt. It is empty if a restore or an undone import has removed it."""
        return log.history(self.slug).by_id.get(self.attempt) or ReplayedAttempt(
            self.attempt, log.today
        )

    def _given_path(self, language: str) -> Path:
        return self.path(language).with_stem(".starter")

    def _remember_if_templated(self, draft: Draft) -> None:
        """Keeps a starter as it was given, so that it is still no edit if its template changes."""
        bare = languages.starter(self.problem, draft.language) if self.problem else ""
        if draft.text != bare and draft.text == self.starter(draft.language):
            working_file.write(self._given_path(draft.language), draft.text)

    def _keep_draft(self, log: LogTransaction, draft: Draft) -> bool:
        return self.keep(log, Source(draft.text, draft.language), self._edited(draft))

    def _edited(self, draft: Draft) -> datetime:
        if draft.edited:
            return to_moment(draft.edited)
        return working_file.modified(self.path(draft.language))

    def _kept(
        self, log: LogTransaction, code: Source, edited: datetime | None, after: datetime
    ) -> DraftKept:
        """Makes a version's event, dated after those it built on whatever any clock said."""
        return DraftKept(
            self.attempt, code, max(min(edited or log.now, log.now), after + MICROSECOND)
        )

    def _is_edit(self, replay: ReplayedAttempt, code: Source) -> bool:
        first = replay.opened.code.text if replay.opened else ""
        return code.text not in ("", first, *self.starters(code.language))

    def _worth_keeping(self, replay: ReplayedAttempt, code: Source) -> bool:
        return self._is_edit(replay, code) and code.text != self.logged(replay, code.language).text


def drafts_of(log: LogTransaction, slug: str, replay: ReplayedAttempt) -> AttemptDrafts:
    assert replay.opened
    return AttemptDrafts(slug, replay.id, replay.opened.folder, log.catalog.get(slug))


def _last_edit(replay: ReplayedAttempt) -> datetime:
    return replay.last_edit.at if replay.last_edit else EPOCH
