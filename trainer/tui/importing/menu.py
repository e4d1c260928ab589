"""Offers the ways to bring in past practice, to audit it, and to take an import back."""

from collections.abc import Callable
from functools import partial

from rich.text import Text

from trainer.practice.audit.solutions import to_audit
from trainer.practice.transfer.undoing import UndoneImport, last_import_name, undo_import
from trainer.text import plural
from trainer.tui.base.screens import HomeScreen, TrainerScreen
from trainer.tui.render.text import described
from trainer.tui.widgets.dialogs import Confirm, Pick

_Action = Callable[[], object]
_WIDTH = 19


def offer_history(screen: HomeScreen) -> None:
    app, learner = screen.app, screen.learner

    def offer(read: tuple[int, str | None]) -> None:
        waiting, last = read
        audit = f"{plural(waiting, 'solution')} not yet judged" if waiting else "judge it here"
        entries: list[tuple[_Action, str, str]] = [
            (app.go.import_file, "Import", "solutions, a sheet, an export"),
            (partial(app.go.tick, learner.settings.target), "Tick problems", "that you have done"),
            (app.go.import_list, "List from a file", "such as a company's"),
            (app.go.audit, "Audit your code", audit),
        ]
        if last:
            entries.append((partial(offer_undo, screen, screen.reload), "Undo the import", ""))
        rows: list[tuple[_Action | None, Text]] = [
            (action, described(title, what, _WIDTH)) for action, title, what in entries
        ]
        screen.ask(Pick("What you have done elsewhere", rows), lambda action: action())

    app.call(lambda: (to_audit(learner), last_import_name(learner)), offer)


def offer_undo(screen: TrainerScreen, then: _Action) -> None:
    app = screen.app

    def undone(what: UndoneImport) -> None:
        app.tell(" ".join([f"Took back {plural(what.attempts, 'attempt')}.", *what.messages]))
        then()

    def ask(name: str | None) -> None:
        what = f"It was of {name}. Your other work stays as it is."
        undo = partial(app.call, partial(undo_import, screen.learner), undone)
        if name:
            screen.ask(Confirm("Take back the last import?", what), lambda _: undo())
        else:
            app.tell("There is no import to take back.")

    app.call(partial(last_import_name, screen.learner), ask)
