"""Saves an editor's code as it is typed, and keeps it safe while the store cannot take it."""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import replace
from time import monotonic

from trainer.errors import TrainerError
from trainer.judge.source import Source
from trainer.practice.workspace.spare_copy import SpareCopy
from trainer.practice.workspace.workspace import SaveResult
from trainer.tui.base.app import BaseApp
from trainer.tui.editor.code_editor import CodeEditor

TICK_SECONDS = 0.25
_RETRY_SECONDS = 3.0


class Autosave:
    """Saves one editor's code whenever it has changed.

    Code that cannot be stored waits in the app, to be taken up again or printed on exit.
    """

    def __init__(
        self,
        app: BaseApp,
        editor: CodeEditor,
        label: str,
        store: Callable[[Source], SaveResult],
    ) -> None:
        self._app, self._editor, self._label, self._store = app, editor, label, store
        self._sent = self._stored = editor.source
        self._under_way: Future[SaveResult] | None = None
        self._failed_at: float | None = None
        self._closed = False
        self._spare = SpareCopy()

    @property
    def failing(self) -> bool:
        late = self._app.calls.late and self._editor.source != self._stored
        return late or self._failed_at is not None

    def open(self) -> None:
        """Takes up what could not be stored when the screen was last closed."""
        self._app.last_saves[self._label] = self.set_aside
        if (text := self._app.unsaved.get(self._name)) is not None:
            self._editor.rewrite(text)

    def tick(self) -> None:
        if not (self._closed or self._app.calls.busy) and self._is_due():
            self.save(waiting=False)
        if self.failing:
            self._spare.write(self._editor.source.text)

    def latest(self) -> str:
        """Returns the code, with any change that was made elsewhere unless the store is busy."""
        self.save()
        return self._editor.source.text

    def save(self, *, waiting: bool = True) -> Future[SaveResult]:
        source = self._editor.source
        repeated = self._under_way if source == self._sent else None

        def store() -> SaveResult:
            # What that save took in from elsewhere has not reached the editor, and is newer.
            if repeated and not repeated.exception():
                return self._store(replace(source, text=repeated.result().text))
            return self._store(source)

        self._sent = source
        saved = self._app.calls.make(store, lambda s: self._conclude(source, s), waiting=waiting)
        self._under_way = saved if self._app.calls.busy else None
        return saved

    def close(self) -> None:
        """Saves for the last time. It does not wait long: the save outlives its screen."""
        if not self._closed:
            self._closed = True
            self.save()
            if self._editor.source != self._stored:
                self._keep()

    def set_aside(self) -> None:
        """Keeps the code without the store, because the program is ending."""
        if (source := self._editor.source) != self._stored:
            self._keep()
            self._write_file(source)

    @property
    def _name(self) -> str:
        return f"{self._label} ({self._editor.source.language})"

    def _write_file(self, source: Source) -> None:
        """Puts the code where the trainer finds it when it next starts."""
        with suppress(TrainerError):
            self._store(source)

    def _is_due(self) -> bool:
        retry = self._failed_at is not None and monotonic() - self._failed_at > _RETRY_SECONDS
        return retry or self._editor.source != self._sent

    def _keep(self) -> None:
        self._app.unsaved[self._name] = self._editor.source.text
        self._spare.write(self._editor.source.text)

    def _conclude(self, source: Source, saved: Future[SaveResult]) -> None:
        if saved is self._under_way:
            self._under_way = None
        try:
            result = saved.result()
        except TrainerError as error:
            self._keep()
            if self._failed_at is None:
                self._app.report(TrainerError(f"{error} Unsaved code is printed when you quit."))
            self._failed_at = monotonic()
            return
        self._failed_at, self._stored = None, source
        # What was typed meanwhile stands, and its save keeps the other version as a copy.
        if self._editor.source == source:
            self._spare.remove()
            self._app.unsaved.pop(self._name, None)
            if self._editor.is_running and not self._closed:
                self._editor.rewrite(result.text)
                self._stored = self._editor.source
        self._app.tell(result.notice)
