"""One attempt, from the starter to its end."""

from collections.abc import Callable
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from trainer.catalog.problem import Args
from trainer.diagnosis.findings import Finding
from trainer.errors import Cancelled, TrainerError
from trainer.judge.languages.registry import LANGUAGES, language
from trainer.judge.source import Source
from trainer.judge.verdict import CaseResult, Status
from trainer.practice.attempt import hints
from trainer.practice.attempt.attempts import Attempt, Feedback
from trainer.practice.attempt.review import Review, review, would_spoil
from trainer.practice.log.history import CodeVersion
from trainer.practice.mock import mock
from trainer.schedule.grading import Hint
from trainer.tui.coding import results
from trainer.tui.coding.autosave import TICK_SECONDS
from trainer.tui.coding.menu import MENU, Paused, bindings
from trainer.tui.coding.screen import CodingScreen
from trainer.tui.editor.external import edit_outside
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import clock, difficulty, dotted, muted, plain, stack
from trainer.tui.render.theme import RED, YELLOW
from trainer.tui.solve.autosave import AttemptAutosave
from trainer.tui.solve.submission import Submission
from trainer.tui.widgets.dialogs import Confirm, Pick

_ALWAYS = {"leave", "flip", "help", "app.quit"}
_NOT_IN_A_MOCK = {"hint", "pause", "see_run", "see_growth", "discard"}
_WHILE_BUSY = {"pause", "edit_outside", "see_run", "see_growth"}


class SolveScreen(CodingScreen):
    HELP_SECTION = "Solve"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "onward", "Continue", priority=True),
        Binding("enter", "to_code", "Code", priority=True),
        *bindings(MENU),
        Binding("escape", "stop", "Stop"),
        Binding("escape", "menu", "Menu"),
    ]

    def __init__(self, attempt: Attempt, statement: str, interview: mock.Mock | None) -> None:
        super().__init__(Prose(statement), Source(attempt.text, attempt.language))
        self.attempt = attempt
        self._draft = AttemptAutosave(self.app, attempt, self.editor)
        self._mock = interview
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
        if action == "onward":
            return self.attempt.ended
        if action == "menu":
            return not super().check_action("stop", ())
        return super().check_action(action, parameters)

    def why_not(self, action: str) -> str:
        last = self._last
        if action in _ALWAYS or action not in {entry.action for entry in MENU}:
            return ""
        if self.attempt.mock and action in _NOT_IN_A_MOCK:
            return "That is not part of a mock interview."
        if action not in _WHILE_BUSY and (reason := self.why_not_start()):
            return reason
        if action in ("see_run", "see_growth"):
            if (name := self.editor.source.language) != "python":
                return f"Only Python can be traced, and this code is {language(name).title}."
            status = last and last.feedback.verdict.status
            if action == "see_growth" and status not in (Status.TOO_SLOW, Status.ACCEPTED):
                return "See it grow opens once a submission is too slow or accepted."
        elif self.attempt.ended:
            return "This attempt is over. Press enter to go on."
        elif action == "rerun" and (last is None or last.failing_input is None):
            return "No submission has failed on an input yet."
        elif action == "hint" and last is None:
            return "Hints come after a submission has failed."
        return ""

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
        def edit(_: str) -> None:
            edit_outside(self.app, self.attempt.path, self.app.ending)
            self._draft.save()
            self.turn_to(self.editor)

        self._once_saved(edit)

    def action_language(self) -> None:
        def switch(name: str) -> None:
            self._replace_code(lambda text: self.attempt.switch_language(name, text))

        rows = [(name, Text(language(name).title)) for name in LANGUAGES]
        self.ask(Pick("Language for this attempt", rows, self.attempt.language), switch)

    def action_reset(self) -> None:
        notice = "Back at the starter. Press ctrl+z to have your code again."
        self._replace_code(self.attempt.reset, notice)

    def action_copies(self) -> None:
        def restore(source: Source) -> None:
            self._replace_code(lambda text: self.attempt.reset(text, source))

        def offer(copies: tuple[CodeVersion, ...]) -> None:
            rows = [
                (c.source, dotted(Text(f"{c.at.astimezone():%d %b %H:%M:%S}"), _extent(c.source)))
                for c in copies
            ]
            if rows:
                self.ask(Pick("Restore a version that was replaced", rows), restore)
            else:
                self.app.tell("No version of this attempt has been replaced.")

        self.app.call(self.attempt.copies, offer)

    def action_see_run(self) -> None:
        from trainer.tui.trace.screen import RunScreen

        args = self._last.failing_input if self._last else self._own_input
        self.app.push_screen(RunScreen(self.attempt.problem, self.editor.text, "Your code", args))

    def action_see_growth(self) -> None:
        from trainer.tui.growth.screen import GrowthScreen

        self.app.push_screen(GrowthScreen(self.attempt.problem, self.editor.text))

    def action_give_up(self) -> None:
        after = "" if self.attempt.mock else " You see the solution, and the problem returns soon."
        question = Confirm("Give up?", f"The grade is Again, and your code is kept.{after}")
        self.ask(question, lambda _: self._end(self.attempt.give_up, self.action_onward))

    def action_discard(self) -> None:
        question = Confirm("Close this attempt?", "Your code is kept in the history.")
        self.ask(question, lambda _: self._end(self.attempt.discard, self.action_leave))

    def action_menu(self) -> None:
        self.open_menu("This attempt", MENU)

    def action_leave(self) -> None:
        self._draft.close()  # before the screen beneath reads the store
        self.app.pop_screen()

    def action_onward(self) -> None:
        from trainer.tui.review.screen import ReviewScreen

        learner, problem = self.learner, self.attempt.problem

        def read() -> Review | None:
            # An attempt that another instance closed may have no grade.
            return None if would_spoil(learner, problem) else review(learner, problem)

        def show(study: Review | None) -> None:
            if study:
                self.app.switch_screen(ReviewScreen(study))
            else:
                self.action_leave()

        if self.attempt.mock:
            self.action_leave()
        else:
            self.app.call(read, show)

    def _once_saved(self, then: Callable[[str], object]) -> None:
        """Goes on when the store has all that was typed, also while it was waited for."""
        saved, source = self._draft.save(), self.editor.source
        self.app.call(
            saved.result,
            lambda _: then(source.text) if self.editor.source == source else self._once_saved(then),
        )

    def _end(self, end: Callable[[str], None], then: Callable[[], None]) -> None:
        self._once_saved(lambda text: self.app.call(lambda: end(text), lambda _: then()))

    def _replace_code(self, change: Callable[[str], str], notice: str = "") -> None:
        def put(old: str, new: Source) -> None:
            if self.editor.text != old:  # typed meanwhile, and must be kept too
                self._replace_code(change, notice)
                return
            if self.editor.source.language == new.language:
                self.editor.rewrite(new.text)
            else:
                self._last = None
                self.editor.load(new)
            self.editor.go_to_work(self.attempt.starter)
            self.turn_to(self.editor)
            self.app.tell(notice)

        self._once_saved(
            lambda text: self.app.call(
                lambda: Source(change(text), self.attempt.language), lambda new: put(text, new)
            )
        )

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
        def show(finding: Finding | None) -> None:
            if finding:
                last.hint = hint
                self.editor.mark(finding.line, of=last.feedback.source.text)
                self._showing_last = True
                if (self.editor.text, self.editor.selection) == asked_at:
                    self.editor.go_to_mark()
                    self.show_result(last.page(), last.ends_with)
                else:  # typing went on while the store was waited for
                    self.result.show(last.page(), below=last.ends_with)

        asked_at = self.editor.text, self.editor.selection
        self.app.call(lambda: self.attempt.take_hint(last.feedback, hint), show)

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
        title = language(self.editor.source.language).title
        if self.editor.border_title != title:
            self.editor.border_title = title


def _extent(source: Source) -> str:
    return f"{len(source.text.splitlines())} lines of {language(source.language).title}"
