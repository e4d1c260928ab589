"""Imports a file or a folder: its path, the progress, any questions, and the outcome."""

from dataclasses import replace
from enum import Enum, auto
from pathlib import Path
from threading import Event
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.errors import Cancelled, InputError, TrainerError
from trainer.practice.own_lists import list_path
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import list_id
from trainer.practice.transfer.importing import ImportedList, ImportResult, import_file, import_list
from trainer.practice.transfer.questions import SKIP_UNREADABLE, Answers, Unsettled
from trainer.practice.transfer.typed_path import existing_path
from trainer.tui.base.screens import DetailScreen
from trainer.tui.importing import pages
from trainer.tui.importing.menu import offer_undo
from trainer.tui.importing.path_field import PathField
from trainer.tui.importing.question import Questions
from trainer.tui.render.text import bar, labelled, lines, muted, plain, stack
from trainer.tui.render.theme import BLUE, RED
from trainer.tui.widgets.panes import Pane
from trainer.tui.widgets.type_in import TypeIn

_FRAME_SECONDS = 0.1
_SOURCES = (
    ("Solutions", "a folder or a git clone: NeetCode's sync, LeetHub's, or your own"),
    ("A sheet", "CSV, .xlsx, Notion's export, or a list of titles or URLs"),
    ("An export", "of this trainer, from another machine"),
)


class _Stage(Enum):
    PATH = auto()
    RUNNING = auto()
    UNREADABLE = auto()
    DONE = auto()


class ImportScreen(DetailScreen):
    """Runs an import in the background, again with each round of answers."""

    HELP_SECTION = "Import"
    AUTO_FOCUS = "Input"
    DEFAULT_CSS = """
    ImportScreen { align-horizontal: center; }
    ImportScreen > Vertical { max-width: 104; }
    ImportScreen #advice { padding: 1 2; }
    ImportScreen.-wide > Vertical { padding: 2 0; }
    ImportScreen Pane.framed { padding: 1 1 0 2; }
    ImportScreen.-wide Pane.framed { height: auto; padding: 1 1 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "start", "Import", priority=True),
        Binding("enter", "audit", "Audit"),
        Binding("enter", "done", "Done"),
        Binding("s", "skip", "Pass over them"),
        Binding("r", "again", "Read again"),
        Binding("t", "target", "Make it the target"),
        Binding("u", "undo", "Undo"),
        Binding("escape", "stop", "Stop"),
        Binding("escape,q", "back", "Back"),
    ]

    def __init__(self, as_list: bool = False) -> None:
        """`as_list` puts the file's problems on an own list, and records no practice."""
        super().__init__()
        self._as_list, self._list_name = as_list, ""
        self._advice, self._field, self._page = Static(id="advice"), PathField(), Pane()
        self._stage, self._path = _Stage.PATH, Path()
        self._answers: Answers = {}
        self._result: ImportResult | ImportedList | None = None
        self._share, self._cancel = 0.0, Event()

    def body(self) -> ComposeResult:
        yield Vertical(self._advice, self._field, self._page)

    def on_mount(self) -> None:
        self.top_bar.show(Text("A list from a file" if self._as_list else "Import", "bold"))
        self.set_interval(_FRAME_SECONDS, self._show_progress)
        self._ask_for_path()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        stage = self._stage
        result = self._result if stage is _Stage.DONE else None
        code = isinstance(result, ImportResult) and result.code
        return {
            "start": stage is _Stage.PATH,
            "stop": stage is _Stage.RUNNING,
            "back": stage is not _Stage.RUNNING,
            "skip": stage is _Stage.UNREADABLE,
            "again": stage is _Stage.UNREADABLE,
            "audit": code,
            "done": stage is _Stage.DONE and not code,
            "target": isinstance(result, ImportedList),
            "undo": isinstance(result, ImportResult) and result.backup is not None,
        }.get(action, True)

    def action_start(self) -> None:
        def named(file: Path) -> None:
            self._list_name = file.stem
            self._run()

        try:
            self._path, self._answers = existing_path(self._field.input.value), {}
        except InputError as error:
            self._ask_for_path(str(error))
            return
        if self._as_list:
            advice = "A new name makes a list. That of one of yours adds to it."
            self.ask(TypeIn("The list's name", advice, self._path.stem, list_path), named)
        else:
            self._run()

    def action_skip(self) -> None:
        self._run(SKIP_UNREADABLE)

    def action_again(self) -> None:
        self._run()

    def action_stop(self) -> None:
        self._cancel.set()

    def action_audit(self) -> None:
        self.action_back()
        self.app.go.audit()

    def action_done(self) -> None:
        self.action_back()

    def action_target(self) -> None:
        save_settings(replace(self.learner.settings, target=list_id(self._list_name)))
        self.app.tell(f"{self._list_name} is now your target list.")
        self.action_back()

    def action_undo(self) -> None:
        offer_undo(self, self._ask_for_path)

    def action_back(self) -> None:
        if self._stage is _Stage.UNREADABLE:
            self._ask_for_path()
        else:
            super().action_back()

    def _run(self, more: Answers | None = None) -> None:
        self._answers = answers = {**self._answers, **(more or {})}
        learner, path, name = self.learner, self._path, self._list_name

        def run(cancel: Event) -> ImportResult | ImportedList:
            def advance(share: float) -> None:
                if cancel.is_set():
                    raise Cancelled
                self._share += share

            if name:
                return import_list(learner, path, name, answers)
            return import_file(learner, path, answers, advance)

        self._share = 0.0
        self._show(_Stage.RUNNING, Text())
        self._show_progress()
        self._cancel = self.in_background(run, self._finish, self._fail)

    def _finish(self, result: ImportResult | ImportedList) -> None:
        self._result = result
        page = pages.listed(result) if isinstance(result, ImportedList) else pages.imported(result)
        self._show(_Stage.DONE, page)

    def _fail(self, error: TrainerError | Cancelled) -> None:
        if not isinstance(error, Unsettled):
            self._ask_for_path(str(error) or "Stopped. Nothing was imported.")
        elif error.questions:
            self._ask_for_path()
            self.ask(Questions(error.questions), self._run)
        else:
            self._show(_Stage.UNREADABLE, pages.unreadable(error.unreadable))

    def _ask_for_path(self, fault: str = "") -> None:
        sources = _SOURCES[1:2] if self._as_list else _SOURCES
        question = "Which file has the list?" if self._as_list else "What do you want to import?"
        what = labelled((title, Text(kinds)) for title, kinds in sources)
        promise = "No practice is recorded." if self._as_list else "You can take it back."
        top = Text.assemble((question, "bold"), " ", muted(promise))
        self._advice.update(stack(top, what, plain(fault, RED)))
        self._show(_Stage.PATH, Text())

    def _show(self, stage: _Stage, page: RenderableType) -> None:
        self._stage, asking = stage, stage is _Stage.PATH
        self._advice.display = self._field.display = asking
        self._page.display = not asking
        self._page.show(page, plain(self._path.name).plain)
        self.set_focus(self._field.input if asking else self._page)
        self.refresh_bindings()

    def _show_progress(self) -> None:
        if self._stage is _Stage.RUNNING:
            done = bar(self._share, 50, BLUE) + muted(f" {min(1, self._share):.0%}")
            self._page.show(lines(Text("Importing…", "bold"), done))
