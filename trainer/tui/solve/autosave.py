"""Saves an editor's code from another thread, so that a busy disk or database holds up no key."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from time import monotonic
from typing import TYPE_CHECKING

from trainer.errors import TrainerError
from trainer.practice.attempts import Synced
from trainer.practice.spare_copy import SpareCopy
from trainer.tui.editor.code_editor import CodeEditor

if TYPE_CHECKING:
    from trainer.tui.trainer_app import TrainerApp

TICK_SECONDS = 0.25
_BRIEF_SECONDS = 0.3
_LATE_SECONDS = 2.0
_RETRY_SECONDS = 3.0


@dataclass(frozen=True)
class _Save:
    text: str
    outcome: Future[Synced]
    began: float = field(default_factory=monotonic)


class Autosave:
    """One save at a time. Code that cannot be stored waits in the app, to be printed on exit."""

    def __init__(
        self, app: "TrainerApp", editor: CodeEditor, label: str, store: Callable[[str], Synced]
    ) -> None:
        self._app, self._editor, self._label, self._store = app, editor, label, store
        self._thread = ThreadPoolExecutor(1)
        self._under_way: _Save | None = None
        self._sent = editor.source.text
        self._failed_at: float | None = None
        self._spare = SpareCopy()

    @property
    def failing(self) -> bool:
        late = self._under_way and monotonic() - self._under_way.began > _LATE_SECONDS
        return bool(late) or self._failed_at is not None

    def open(self) -> None:
        """Takes up what could not be stored when the screen was last closed."""
        if (text := self._app.unsaved.get(self._name)) is not None:
            self._editor.rewrite(text)

    def tick(self) -> None:
        if self._collect(0) and self._is_due():
            self._begin()
        if self.failing:
            self._spare.write(self._editor.source.text)

    def latest(self) -> str:
        """As `save`, but goes on with the editor's code if the store is busy."""
        return self.save(_BRIEF_SECONDS)

    def save(self, patience: float | None = None) -> str:
        """Returns the code, with any change that was made elsewhere."""
        if self._collect(patience):
            self._begin()
            self._collect(patience)
        return self._editor.source.text

    def close(self) -> None:
        self._app.unsaved[self._name] = self._editor.source.text  # should the wait be interrupted
        self.save()

    @property
    def _name(self) -> str:
        return f"{self._label} ({self._editor.source.language})"

    def _is_due(self) -> bool:
        retry = self._failed_at is not None and monotonic() - self._failed_at > _RETRY_SECONDS
        return retry or self._editor.source.text != self._sent

    def _begin(self) -> None:
        text = self._sent = self._editor.source.text
        self._under_way = _Save(text, self._thread.submit(self._store, text))

    def _collect(self, patience: float | None) -> bool:
        """Whether no save is under way any more."""
        if (save := self._under_way) and wait([save.outcome], patience).done:
            self._under_way = None
            self._conclude(save)
        return self._under_way is None

    def _conclude(self, save: _Save) -> None:
        try:
            synced = save.outcome.result()
        except TrainerError as error:
            self._app.unsaved[self._name] = self._editor.source.text
            if self._failed_at is None:
                self._app.report(TrainerError(f"{error} Unsaved code is printed when you quit."))
            self._failed_at = monotonic()
            self._spare.write(self._editor.source.text)
            return
        self._failed_at = None
        self._spare.remove()
        self._app.unsaved.pop(self._name, None)
        if self._editor.is_running:
            # What was typed meanwhile stands, and its save keeps the other version as a copy.
            if self._editor.text == save.text:
                self._editor.rewrite(synced.text)
            self._app.tell(synced.notice)
