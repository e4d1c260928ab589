"""Shows a fix-the-bug drill."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from textual.binding import Binding, BindingType

from trainer.judge.source import Source
from trainer.judge.verdict import Verdict
from trainer.practice.attempt.checklist import checklist
from trainer.practice.drills.content import Drill
from trainer.practice.drills.drill_draft import DrillDraft
from trainer.practice.drills.drills import BugFix, DrillResult
from trainer.practice.workspace.workspace import SaveResult
from trainer.tui.coding import results
from trainer.tui.coding.autosave import TICK_SECONDS, Autosave
from trainer.tui.coding.menu import DRILL_MENU, bindings
from trainer.tui.coding.screen import CodingScreen
from trainer.tui.drills.screen import DrillScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import offer, stack
from trainer.tui.widgets.dialogs import Confirm


class FixScreen(CodingScreen, DrillScreen):
    """Lets the learner mend faulty code, until it is accepted or they ask for the answer."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "done", "Done", priority=True),
        Binding("enter", "to_code", "Code", priority=True),
        *bindings(DRILL_MENU),
        Binding("f2", "menu", "Menu"),
        Binding("escape", "stop", "Stop"),
        Binding("escape", "back", "Back"),
    ]

    def __init__(self, drill: Drill, source: Source) -> None:
        self._draft = DrillDraft(drill.key, source)
        super().__init__(Prose(drill.question), Source(self._draft.text, source.language))
        self.drill, self._fix = drill, BugFix(self.learner, drill)
        self._autosave = Autosave(self.app, self.editor, drill.title, self._store)

    def on_mount(self) -> None:
        if self.editor.source != self.drill.source:
            self.app.tell("Your code is as you left it.")
        self._autosave.open()
        self.set_interval(TICK_SECONDS, self._autosave.tick)

    def on_unmount(self) -> None:
        self._autosave.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.outcome is not None if action == "done" else super().check_action(action, ())

    def why_not(self, action: str) -> str:
        if action not in ("submit", "give_up"):
            return ""
        return "This drill is over. Press enter to go on." if self.outcome else self.why_not_start()

    def action_menu(self) -> None:
        self.open_menu("This drill", DRILL_MENU)

    def action_back(self) -> None:
        self._autosave.close()  # before the drill can be opened again
        super().action_back()

    def action_done(self) -> None:
        self.action_back()

    def action_submit(self) -> None:
        submit = partial(self._fix.submit, self.editor.text, self.clock.seconds)
        self.judge("Judging", submit, self._judged)

    def action_give_up(self) -> None:
        def give_up(_: bool) -> None:
            rate = partial(self._fix.give_up, self.clock.seconds)
            self.app.call(rate, lambda outcome: self.show_result(self._answer(outcome)))

        self.ask(Confirm("Show the answer?", "The grade of this drill is Again."), give_up)

    def _store(self, source: Source) -> SaveResult:
        self._draft.save(source.text)
        return SaveResult(source.text)

    def _judged(self, judged: tuple[Verdict, DrillResult | None]) -> None:
        verdict, outcome = judged
        problem = self.drill.problem
        self.result.show(
            stack(
                results.headline(verdict),
                results.evidence(problem, verdict, None),
                self._answer(outcome) if outcome else results.sources_of_error(checklist(problem)),
            )
        )

    def _answer(self, outcome: DrillResult) -> RenderableType:
        self.editor.read_only = True
        self._autosave.save()
        self.app.calls.make(self._draft.mark_graded)
        return stack(self.conclude(outcome), Prose(self.drill.answer), offer("enter", "Done"))
