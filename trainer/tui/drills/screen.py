"""The two-minute drills: fix the bug, name the pattern, and recall."""

from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from trainer.judge.source import Source
from trainer.judge.verdict import Verdict
from trainer.practice.attempt.attempts import SaveResult
from trainer.practice.attempt.stopwatch import Stopwatch
from trainer.practice.drills import drills
from trainer.practice.drills.drill_draft import DrillDraft
from trainer.practice.drills.drills import Drill, DrillKind, DrillResult
from trainer.schedule.grading import Grade
from trainer.tui.coding import results
from trainer.tui.coding.autosave import TICK_SECONDS, Autosave
from trainer.tui.coding.menu import DRILL_MENU, bindings
from trainer.tui.coding.screen import CodingScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import dotted, grade, muted, offer, plain, relative_day, rule, stack
from trainer.tui.render.theme import GREEN, RED
from trainer.tui.widgets.dialogs import Confirm, Pick
from trainer.tui.widgets.panes import Choices, Pane
from trainer.tui.widgets.screens import DetailScreen, TrainerScreen

_KINDS = {
    DrillKind.FIX_BUG: "Fix the bug",
    DrillKind.PATTERN: "Name the pattern",
    DrillKind.TRICK: "Recall a trick",
    DrillKind.COMPLEXITY: "Recall a complexity",
    DrillKind.FOLLOW_UP: "Answer a follow-up",
}


def choose_drill(screen: TrainerScreen) -> None:
    def show(drill: Drill | None) -> None:
        if drill:
            screen.app.push_screen(drill_screen(drill))
        else:
            screen.app.tell(
                "There is no such drill yet. They come from problems that you have met, "
                "and today's problems give one each."
            )

    def start(kind: str) -> None:
        wanted = DrillKind(kind) if kind else None
        screen.app.call(partial(drills.next_drill, screen.learner, wanted), show)

    rows = [(kind, Text(title)) for kind, title in (("", "Whatever is due"), *_KINDS.items())]
    screen.ask(Pick("A two-minute drill", rows), start)


def drill_screen(drill: Drill) -> TrainerScreen:
    if drill.source:
        return FixScreen(drill, drill.source)
    return PatternScreen(drill) if drill.choices else RecallScreen(drill)


class _DrillScreen(DetailScreen):
    HELP_SECTION = "Drills"
    drill: Drill
    outcome: DrillResult | None = None

    def on_mount(self) -> None:
        self.clock = Stopwatch()
        self.clock.resume()
        self.top_bar.show(plain(self.drill.title, "bold"), muted("Two-minute drill"))

    def on_unmount(self) -> None:
        self.clock.pause()

    def conclude(self, outcome: DrillResult) -> Text:
        self.outcome = outcome
        self.refresh_bindings()
        again = f"this card returns {relative_day(outcome.due, self.app.today)}"
        return dotted(grade(outcome.grade), again)


class RecallScreen(_DrillScreen):
    DEFAULT_CSS = """
    RecallScreen { align-horizontal: center; }
    RecallScreen Pane.framed { max-width: 104; padding: 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "reveal", "Show the answer"),
        *(Binding(str(g.value), f"rate({g.value})", g.label) for g in Grade),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self._card, self._revealed = drill, Pane(_KINDS[drill.kind]), False

    def body(self) -> ComposeResult:
        yield self._card

    def on_mount(self) -> None:
        self._show(muted("Say your answer aloud first."))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "reveal" or not self._revealed

    def why_not(self, action: str) -> str:
        early = action == "rate" and not self._revealed
        return "Press enter to compare your answer first." if early else ""

    def action_reveal(self) -> None:
        self._revealed = True
        self._show(rule("Answer"), Prose(self.drill.answer), muted("How well did you recall it?"))
        self.refresh_bindings()

    def _show(self, *parts: RenderableType) -> None:
        """The problem goes last, so that the question and its answer are seen together."""
        statement = self.drill.statement
        problem = stack(rule("Problem"), Prose(statement)) if statement else None
        self._card.show(stack(Prose(self.drill.question), *parts, problem))

    def action_rate(self, value: int) -> None:
        def rated(outcome: DrillResult) -> None:
            self.app.tell(self.conclude(outcome).plain)
            self.action_back()

        if self.outcome is None:
            rate = partial(drills.rate, self.learner, self.drill, Grade(value), self.clock.seconds)
            self.app.call(rate, rated)


class PatternScreen(_DrillScreen):
    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    PatternScreen { align-horizontal: center; }
    PatternScreen .framed { max-width: 104; }
    PatternScreen Choices.framed { height: auto; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "choose", "Choose", priority=True),
        Binding("enter", "back", "Done", priority=True),
        Binding("pagedown,space", "turn(1)", "Scroll", key_display="space", priority=True),
        Binding("pageup", "turn(-1)", show=False, priority=True),
    ]

    def __init__(self, drill: Drill) -> None:
        super().__init__()
        self.drill, self._card = drill, Pane("Problem")
        self._choices = Choices[str]("Which pattern solves it?")

    def body(self) -> ComposeResult:
        yield self._card
        yield self._choices

    def on_mount(self) -> None:
        self._card.show(Prose(self.drill.question))
        self._choices.fill((choice.id, plain(choice.title)) for choice in self.drill.choices)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.outcome is None if action == "choose" else True

    def action_turn(self, direction: int) -> None:
        self._card.turn_page(direction)

    async def on_option_list_option_selected(self) -> None:
        await self.app.run_action("choose", self)

    def action_choose(self) -> None:
        choice, seconds = self._choices.chosen or "", self.clock.seconds
        self.app.call(partial(drills.choose, self.learner, self.drill, choice, seconds), self._show)

    def _show(self, outcome: DrillResult) -> None:
        wrong = outcome.grade is Grade.AGAIN
        mark = Text("✗ Not that one", f"bold {RED}") if wrong else Text("✓ Right", f"bold {GREEN}")
        self._card.show(
            stack(dotted(mark, self.conclude(outcome)), Prose(self.drill.answer)), "Answer"
        )
        self._choices.display = False
        self._card.focus()


class FixScreen(CodingScreen, _DrillScreen):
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
        self.drill, self._failures = drill, 0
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
        text, seconds, failures = self.editor.text, self.clock.seconds, self._failures
        self.judge(
            "Judging",
            lambda cancel: drills.fix(self.learner, self.drill, text, seconds, failures, cancel),
            self._judged,
        )

    def action_give_up(self) -> None:
        def give_up(_: bool) -> None:
            rate = partial(drills.rate, self.learner, self.drill, Grade.AGAIN, self.clock.seconds)
            self.app.call(rate, lambda outcome: self.show_result(self._answer(outcome)))

        self.ask(Confirm("Show the answer?", "The grade of this drill is Again."), give_up)

    def _store(self, source: Source) -> SaveResult:
        self._draft.save(source.text)
        return SaveResult(source.text)

    def _judged(self, judged: tuple[Verdict, DrillResult | None]) -> None:
        verdict, outcome = judged
        problem = self.drill.problem
        self._failures += not verdict.accepted
        self.result.show(
            stack(
                results.headline(verdict),
                results.evidence(problem, verdict, None),
                self._answer(outcome) if outcome else results.checklist(problem),
            )
        )

    def _answer(self, outcome: DrillResult) -> RenderableType:
        self.editor.read_only = True
        self._autosave.save()
        self.app.calls.make(self._draft.put_away)
        return stack(self.conclude(outcome), Prose(self.drill.answer), offer("enter", "Done"))
