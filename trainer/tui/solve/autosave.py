"""Keeps the editor, the store and the working file of an attempt the same."""

from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Thread

from trainer.judge.source import Source
from trainer.practice.attempt.attempt import Attempt
from trainer.practice.workspace.workspace import SaveResult
from trainer.tui.base.app import BaseApp
from trainer.tui.coding.autosave import Autosave
from trainer.tui.editor.code_editor import CodeEditor

_CLOCK_SECONDS = 3.0


class AttemptAutosave(Autosave):
    """Also saves an attempt's clock, and takes in changes to its working file."""

    def __init__(self, app: BaseApp, attempt: Attempt, editor: CodeEditor) -> None:
        super().__init__(app, editor, attempt.problem.label, self._save_in_attempt)
        self._workspace, self._sent_seconds = attempt.workspace, attempt.clock.seconds
        self._file_changed, self._stop = Event(), Event()

    def open(self) -> None:
        super().open()
        Thread(target=self._follow).start()

    def save(self, *, waiting: bool = True) -> Future[SaveResult]:
        self._file_changed.clear()
        self._sent_seconds = self._workspace.clock.seconds
        return super().save(waiting=waiting)

    def close(self) -> None:
        self._stop.set()
        self._workspace.clock.pause()
        super().close()

    def _is_due(self) -> bool:
        return (
            super()._is_due()
            or self._file_changed.is_set()
            # A submission stores its own text, and may do so after later typing was stored.
            or (self._workspace.text != self._editor.text and not self.failing)
            or self._workspace.clock.seconds - self._sent_seconds > _CLOCK_SECONDS
        )

    def _save_in_attempt(self, source: Source) -> SaveResult:
        workspace = self._workspace
        if source.language != workspace.language:  # a switch that the editor has not followed
            workspace.switch_language(source.language, workspace.text)
        return workspace.save(source.text)

    def _write_file(self, source: Source) -> None:
        self._workspace.save_without_the_store(source)

    def _follow(self) -> None:
        # Should the system refuse to watch, every save of the clock still reads the file.
        with suppress(OSError):
            for _ in self._workspace.changes(self._stop):
                self._file_changed.set()
