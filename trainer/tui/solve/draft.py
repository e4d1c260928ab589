"""Keeps the editor, the store and the working file the same."""

from contextlib import suppress
from threading import Event, Thread
from typing import TYPE_CHECKING

from trainer.errors import TrainerError
from trainer.practice.attempts import Attempt
from trainer.tui.editor.code_editor import CodeEditor

if TYPE_CHECKING:
    from trainer.tui.trainer_app import TrainerApp

TICK_SECONDS = 0.25
_CLOCK_SECONDS = 3.0


class Draft:
    def __init__(self, app: "TrainerApp", attempt: Attempt, editor: CodeEditor) -> None:
        self._app, self._attempt, self._editor = app, attempt, editor
        self._saved_text, self._saved_seconds = attempt.text, attempt.clock.seconds
        self._file_changed, self._stop = Event(), Event()
        self.failing = False

    def follow_file(self) -> None:
        Thread(target=self._follow).start()

    def tick(self) -> None:
        if (
            self._editor.text != self._saved_text
            or self._file_changed.is_set()
            or self._attempt.clock.seconds - self._saved_seconds > _CLOCK_SECONDS
        ):
            self.save()

    def save(self) -> str:
        """Returns the code, with any change that was made in the working file."""
        text, label = self._editor.source.text, self._attempt.problem.label
        self._file_changed.clear()
        self._saved_text, self._saved_seconds = text, self._attempt.clock.seconds
        try:
            synced = self._attempt.save(text)
        except TrainerError as error:
            self._app.unsaved[label] = text
            if not self.failing:
                self._app.report(TrainerError(f"{error} Unsaved code is printed when you quit."))
            self.failing = True
            return text
        self.failing = False
        self._app.unsaved.pop(label, None)
        if self._editor.is_running:
            self._saved_text = synced.text
            self._editor.rewrite(synced.text)
            self._app.tell(synced.notice)
        return synced.text

    def close(self) -> None:
        self._stop.set()
        self._attempt.clock.pause()
        self.save()

    def _follow(self) -> None:
        # Should the system refuse to watch, every save of the clock still reads the file.
        with suppress(OSError):
            for _ in self._attempt.changes(self._stop):
                self._file_changed.set()
