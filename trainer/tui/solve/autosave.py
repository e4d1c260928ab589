"""Keeps the editor, the store and the working file of an attempt the same."""

from concurrent.futures import Future
from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from trainer.errors import TrainerError
from trainer.judge.source import Source
from trainer.practice.attempt.attempts import Attempt, SaveResult
from trainer.practice.workspace import working_file
from trainer.tui.coding.autosave import Autosave
from trainer.tui.editor.code_editor import CodeEditor

if TYPE_CHECKING:
    from trainer.tui.trainer_app import TrainerApp

_CLOCK_SECONDS = 3.0


class AttemptAutosave(Autosave):
    def __init__(self, app: "TrainerApp", attempt: Attempt, editor: CodeEditor) -> None:
        super().__init__(app, editor, attempt.problem.label, self._save_in_attempt)
        self._attempt, self._sent_seconds = attempt, attempt.clock.seconds
        self._file_changed, self._stop = Event(), Event()

    def open(self) -> None:
        super().open()
        Thread(target=self._follow).start()

    def save(self, *, waiting: bool = True) -> Future[SaveResult]:
        self._file_changed.clear()
        self._sent_seconds = self._attempt.clock.seconds
        return super().save(waiting=waiting)

    def close(self) -> None:
        self._stop.set()
        self._attempt.clock.pause()
        super().close()

    def _is_due(self) -> bool:
        return (
            super()._is_due()
            or self._file_changed.is_set()
            # A submission stores its own text, and may do so after later typing was stored.
            or (self._attempt.text != self._editor.text and not self.failing)
            or self._attempt.clock.seconds - self._sent_seconds > _CLOCK_SECONDS
        )

    def _save_in_attempt(self, source: Source) -> SaveResult:
        attempt = self._attempt
        if source.language != attempt.language:  # a switch that the editor has not followed
            attempt.switch_language(source.language, attempt.text)
        return attempt.save(source.text)

    def _write_file(self, source: Source) -> None:
        """Leaves alone a working file that has changes of its own."""
        attempt = self._attempt
        with suppress(TrainerError):
            untouched = working_file.read(attempt.path) in (None, attempt.text)
            if untouched and source.language == attempt.language and not attempt.ended:
                working_file.write(attempt.path, source.text)

    def _follow(self) -> None:
        # Should the system refuse to watch, every save of the clock still reads the file.
        with suppress(OSError):
            for _ in self._attempt.changes(self._stop):
                self._file_changed.set()
