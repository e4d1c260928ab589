"""One attempt, from the starter to its end."""

from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from trainer.catalog.problem import Args
from trainer.errors import Cancelled, TrainerError
from trainer.judge.languages.registry import LANGUAGES, language
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status
from trainer.practice import hints, mock
from trainer.practice.attempts import Attempt, Feedback
from trainer.practice.review import review, would_spoil
from trainer.schedule.grading import Hint
from trainer.tui.editor.external import edit_outside
from trainer.tui.prose import Prose
from trainer.tui.solve import results
from trainer.tui.solve.autosave import TICK_SECONDS
from trainer.tui.solve.draft import Draft
from trainer.tui.solve.menu import MENU, Paused, menu
from trainer.tui.solve.submission import Submission
from trainer.tui.solve.workbench import Workbench
from trainer.tui.text import clock, difficulty, dotted, muted, plain, stack
from trainer.tui.theme import RED, YELLOW
from trainer.tui.widgets.dialogs import Confirm, Pick

_AFTER_THE_END = {"onward", "flip", "help", "leave", "menu"}
_NOT_IN_A_MOCK = {"hint", "pause", "see_run", "see_growth", "discard"}
_NOT_WHILE_BUSY = {"run", "submit", "own_input", "rerun", "hint", "menu", "give_up", "language"}


class SolveScreen(Workbench):
    HELP_SECTION = "Solve"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "onward", "Continue", priority=True),
        Binding("enter", "to_code", "Code", priority=True),
        *(Binding(e.key, e.action, e.short, show=bool(e.short)) for e in MENU if e.key),
        Binding("escape", "stop", "Stop"),
        Binding("escape", "menu", "Menu"),
    ]

    def __init__(self, attempt: Attempt, statement: str) -> None:
        super().__init__(Prose(statement), Source(attempt.text, attempt.language))
        self.attempt = attempt
        self._draft = Draft(self.app, attempt, self.editor)
        self._mock = mock.current_mock(self.learner) if attempt.mock else None
        self._last: Submission | None = None
        self._diagnosing = Event()
        self._showing_last = False
        self._own_input: Args | None = None

    def on_mount(self) -> None:
        self.attempt.clock.resume()
        self._draft.open()
        self.set_interval(TICK_SECONDS, self._tick)
        self._show_status()
        self.editor.go_to_work(self.attempt.starter)
        self.app.tell(self.attempt.notice)

    def on_unmount(self) -> None:
        self._draft.close()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if self.attempt.mock and action in _NOT_IN_A_MOCK:
            return False
        if self.busy and action in _NOT_WHILE_BUSY:
            return False
        if action == "see_run":
            return self.attempt.language == "python"
        if action == "see_growth":
            status = self._last and self._last.feedback.verdict.status
            return self.attempt.language == "python" and status in (
                Status.TOO_SLOW,
                Status.ACCEPTED,
            )
        if self.attempt.ended:
            return action in _AFTER_THE_END
        if action == "rerun":
            return self._last is not None and self._last.failing_input is not None
        if action == "hint":
            return self._last is not None
        return action != "onward" and super().check_action(action, parameters)

    def action_run(self) -> None:
        self._run_on(None, "example")

    def action_own_input(self) -> None:
        from trainer.tui.widgets.own_input import OwnInput

        def run(args: Args) -> None:
            self._own_input = args
            self._run_on(args, "your input")

        self.ask(OwnInput(self.attempt.problem, self._own_input), run)

    def action_rerun(self) -> None:
        if self._last:
            self._run_on(self._last.failing_input, "the input that failed")

    def action_submit(self) -> None:
        text = self._draft.latest()
        self._diagnosing.set()
        self._showing_last = False
        self.judge("Judging", lambda cancel: self.attempt.submit(text, cancel), self._judged)

    def action_hint(self) -> None:
        last = self._last
        if last is None:
            return
        hint = last.next_hint
        finding = hint and hints.hinted_finding(last.feedback.diagnosis, hint)
        if hint and finding:
            best = hints.hint_cost(finding, hint).label
            question = Confirm(f"Show the {hint.name.lower()}?", f"Your grade is {best} at best.")
            self.ask(question, lambda _: self._take_hint(last, hint))
        else:
            self._showing_last = True
            self.show_result(last.page(), last.ends_with)
            self.app.tell(
                "Still trying repairs." if last.searching else "There is no more to hint."
            )

    def action_pause(self) -> None:
        self.attempt.clock.pause()
        self._draft.latest()
        self.ask(Paused(self.attempt.clock.seconds), lambda _: self.attempt.clock.resume())

    def action_edit_outside(self) -> None:
        self._draft.save()
        edit_outside(self.app, self.attempt.path)
        self._draft.save()
        self.turn_to(self.editor)

    def action_language(self) -> None:
        def switch(name: str) -> None:
            self._put(self.attempt.switch_language(name, self._draft.save()))

        rows = [(name, Text(language(name).title)) for name in LANGUAGES]
        self.ask(Pick("Language for this attempt", rows, self.attempt.language), switch)

    def action_reset(self) -> None:
        self._put(self.attempt.reset(self._draft.save()))
        self.app.tell("Back at the starter. Press ctrl+z to have your code again.")

    def action_copies(self) -> None:
        def restore(source: Source) -> None:
            self._put(self.attempt.reset(self._draft.save(), source))

        rows = [
            (c.source, dotted(Text(f"{c.at.astimezone():%d %b %H:%M:%S}"), _extent(c.source)))
            for c in self.attempt.copies()
        ]
        if rows:
            self.ask(Pick("Restore a version that was replaced", rows), restore)
        else:
            self.app.tell("No version of this attempt has been replaced.")

    def action_see_run(self) -> None:
        from trainer.tui.seeing.run import RunScreen

        args = self._last.failing_input if self._last else self._own_input
        self.app.push_screen(RunScreen(self.attempt.problem, self.editor.text, "Your code", args))

    def action_see_growth(self) -> None:
        from trainer.tui.seeing.growth import GrowthScreen

        self.app.push_screen(GrowthScreen(self.attempt.problem, self.editor.text))

    def action_give_up(self) -> None:
        def give_up(_: bool) -> None:
            self.attempt.give_up(self._draft.save())
            self.action_onward()

        after = "" if self.attempt.mock else " You see the solution, and the problem returns soon."
        self.ask(Confirm("Give up?", f"The grade is Again, and your code is kept.{after}"), give_up)

    def action_discard(self) -> None:
        def discard(_: bool) -> None:
            self.attempt.discard(self._draft.save())
            self.action_leave()

        self.ask(Confirm("Close this attempt?", "Your code is kept in the history."), discard)

    def action_menu(self) -> None:
        dialog = menu(lambda action: self.check_action(action, ()))
        self.ask(dialog, lambda action: self.app.run_action(action, self))

    def action_leave(self) -> None:
        self._draft.close()  # before the screen beneath reads the store
        self.app.pop_screen()

    def action_onward(self) -> None:
        from trainer.tui.review import ReviewScreen

        # An attempt that another instance closed may have no grade.
        if self.attempt.mock or would_spoil(self.learner, self.attempt.problem):
            self.action_leave()
        else:
            self.app.switch_screen(ReviewScreen(review(self.learner, self.attempt.problem)))

    def _put(self, text: str) -> None:
        if self.editor.source.language == self.attempt.language:
            self.editor.rewrite(text)
        else:
            self._last = None
            self.editor.load(Source(text, self.attempt.language))
        self.editor.go_to_work(self.attempt.starter)
        self.turn_to(self.editor)

    def _run_on(self, args: Args | None, name: str) -> None:
        text, problem = self._draft.latest(), self.attempt.problem

        def show(ran: list[CaseResult]) -> None:
            failed = [result for result in ran if not result.passed]
            help_ = None
            if failed and not self.attempt.mock:
                help_ = self._last.sources_of_error() if self._last else results.checklist(problem)
            page = stack(results.runs(problem, ran, name), help_)
            self.result.show(page, below=results.SOE if help_ else "")
            if failed and failed[0].crash:
                self.editor.mark(failed[0].crash.line, of=text)

        self._showing_last = False
        self.judge("Running", lambda cancel: self.attempt.run(text, args, cancel), show)

    def _judged(self, feedback: Feedback) -> None:
        in_mock = bool(self.attempt.mock)
        last = self._last = Submission(self.attempt.problem, feedback, in_mock, not in_mock)
        crash = feedback.verdict.crash
        self.editor.mark(crash.line if crash else None, of=feedback.source.text)
        self._showing_last = True
        self.result.show(last.page(), below=last.ends_with)

        def diagnosed(outcome: Feedback | TrainerError | Cancelled) -> None:
            last.searching = False
            if isinstance(outcome, Feedback):
                last.feedback = outcome
            if last is self._last and self._showing_last:
                self.result.show(last.page(), top=False, below=last.ends_with)

        self._diagnosing = self.in_background(
            lambda cancel: self.attempt.diagnose(feedback, cancel), diagnosed, diagnosed
        )
        self._tick()

    def _take_hint(self, last: Submission, hint: Hint) -> None:
        if finding := self.attempt.take_hint(last.feedback, hint):
            last.hint = hint
            self.editor.mark(finding.line, of=last.feedback.source.text)
            self.editor.go_to_mark()
            self._showing_last = True
            self.show_result(last.page(), last.ends_with)

    def _tick(self) -> None:
        self._draft.tick()
        self._show_status()
        if self.attempt.ended and not self.editor.read_only:
            self.editor.read_only = True
            self.refresh_bindings()
        out_of_time = self._mock and mock.seconds_left(self.learner, self._mock) <= 0
        if out_of_time and self.is_active and not self.busy:
            self.action_leave()

    def _show_status(self) -> None:
        attempt = self.attempt
        if self._mock:
            time = Text(f"{clock(max(0, mock.seconds_left(self.learner, self._mock)))} left")
        else:
            over = attempt.clock.seconds > attempt.target_minutes * 60
            time = Text.assemble(
                (clock(attempt.clock.seconds), YELLOW if over else ""),
                muted(f" · target {attempt.target_minutes} min"),
            )
        self.top_bar.show(
            dotted(plain(attempt.problem.label, "bold"), difficulty(attempt.problem.difficulty)),
            dotted(Text("NOT SAVED", f"bold {RED}") if self._draft.failing else None, time),
        )
        title = language(attempt.language).title
        if self.editor.border_title != title:
            self.editor.border_title = title


def _extent(source: Source) -> str:
    return f"{len(source.text.splitlines())} lines of {language(source.language).title}"
