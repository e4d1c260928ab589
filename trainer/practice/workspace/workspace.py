"""Gives an editor the code of one open attempt, and counts the time that is spent on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from threading import Event, RLock

from trainer.catalog.problem import Problem
from trainer.errors import TrainerError
from trainer.judge.source import Source
from trainer.practice.log.attempts import CodeVersion
from trainer.practice.log.event_log import EventLog
from trainer.practice.workspace import languages, templates, watching, working_file
from trainer.practice.workspace.debug_script import write_editor_aids
from trainer.practice.workspace.drafts import AttemptDrafts
from trainer.practice.workspace.stopwatch import Stopwatch
from trainer.store.queries import OpenAttempt

_CLOSED_ELSEWHERE = "This attempt was ended elsewhere, or replaced by an import. Your code is kept."


@dataclass(frozen=True)
class SaveResult:
    """Says what the editor should hold after a save, and what to tell the learner."""

    text: str
    notice: str = ""


class Workspace:
    """Saves an attempt's code and takes in changes from elsewhere. Any thread may call it."""

    def __init__(
        self, log: EventLog, problem: Problem, drafts: AttemptDrafts, state: OpenAttempt
    ) -> None:
        self._log, self._problem, self.drafts = log, problem, drafts
        self.lock = RLock()
        self.closed = False
        self.clock = Stopwatch(state.seconds)
        """It is paused at first. `save` records it."""
        self.language, self.text = state.language, ""
        self._base = ""
        """The last text that the editor is known to have held; `text` may be ahead of it."""
        self.notice = f"{self._load(state.language).notice} {self.template_fault}".strip()
        """What to tell the learner once, on opening."""

    @property
    def source(self) -> Source:
        return Source(self.text, self.language)

    @property
    def path(self) -> Path:
        return working_file.real(self.drafts.path(self.language))

    @property
    def starter(self) -> str:
        return self.drafts.starter(self.language)

    @property
    def bare_starter(self) -> str:
        """The starter without the learner's template."""
        return languages.starter(self._problem, self.language)

    @property
    def template_fault(self) -> str:
        """Says why the language's template is not in use, while the code is still the starter."""
        return templates.fault(self._problem, self.language) if self.text == self.starter else ""

    def save(self, text: str) -> SaveResult:
        """Records the editor's text and the clock, and takes in changes made elsewhere."""
        with self.lock:
            edit = _storable(text)
            edited = edit != self.text
            saved = self._sync(self.language, edit if edited else None, publish=edited)
            self._base = edit
            return replace(saved, text=text) if saved.text == edit else saved

    def save_to_submit(self, text: str) -> Source:
        """Saves the text if it is new, and gives it as it is to be judged."""
        with self.lock:
            if _storable(text) != self.text:
                self.save(text)
            return Source(_storable(text), self.language)

    def save_without_the_store(self, source: Source) -> None:
        """Writes only the working file, unless that has changes of its own."""
        with suppress(TrainerError):
            untouched = working_file.read(self.path) in (None, self.text)
            if untouched and source.language == self.language and not self.closed:
                working_file.write(self.path, source.text)

    def changes(self, stop: Event) -> Iterator[None]:
        """Blocks, and yields whenever the working file may have changed; then call `save`."""
        return watching.changes(lambda: self.path, stop)

    def copies(self) -> tuple[CodeVersion, ...]:
        """Lists the versions that were displaced, here or on another machine, newest first."""
        with self._log.read() as log:
            own, unfinished = self.drafts.replay(log), log.history(self.drafts.slug).unfinished
        others = (edit for each in unfinished if each.id != own.id for edit in each.latest.values())
        return tuple(sorted([*own.copies, *others], key=lambda copy: copy.at, reverse=True))

    def switch_language(self, language: str, text: str) -> str:
        """Saves `text`, and gives the other language's draft or starter."""
        languages.require(self._problem, language)
        with self.lock:
            self.save(text)
            return self._load(language).text

    def reset(self, text: str, to: Source | None = None) -> str:
        """Gives the starter or an earlier version, and keeps what that replaces as a copy."""
        with self.lock:
            self.switch_language(to.language if to else self.language, text)
            with self._log.write() as log:
                self.drafts.keep(log, self.source)
            return self.save(to.text if to else self.starter).text

    def close(self) -> None:
        self.closed = True
        self.clock.pause()

    def _load(self, language: str) -> SaveResult:
        loaded = self._sync(language, None, publish=True)
        self._base = loaded.text
        return loaded

    def _sync(self, language: str, edit: str | None, publish: bool) -> SaveResult:
        with self._log.write() as log:
            state = log.queries.open_attempt(self.drafts.attempt)
            if state:
                result = self.drafts.reconcile(log, language, edit, self._base)
                timed = state.timed and (self.clock.running or not result.from_disk)
                # An idle instance must not take back a language that another has chosen.
                chosen = language if publish or result.from_disk else state.language
                seconds = max(state.seconds, self.clock.seconds)
                if (now := OpenAttempt(state.attempt, chosen, seconds, timed)) != state:
                    log.queries.put_open_attempt(now)
            elif edit is not None:
                self.drafts.keep(log, Source(edit, language))
        if not state:
            notice = "" if self.closed else _CLOSED_ELSEWHERE
            self.close()
            self.text = self.text if edit is None else edit
            return SaveResult(self.text, notice)
        if publish:
            self.drafts.publish(result)
            if language == "python" and edit is None:
                write_editor_aids(self._problem, self.drafts.path(language))
        self.language, self.text = language, result.draft.text
        return SaveResult(self.text, result.notice)


def _storable(text: str) -> str:
    """Gives the text as it would read back from the working file."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return text.encode(errors="replace").decode()
