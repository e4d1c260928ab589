"""Shows one attempt, from the starter to its end."""

from collections.abc import Callable, Sequence
from functools import partial
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.binding import Binding, BindingType

from trainer.catalog.problem import Args, Problem
from trainer.judge.judging import get_ready
from trainer.judge.languages.registry import LANGUAGES, language
from trainer.judge.launch import end_spare
from trainer.judge.source import Source
from trainer.practice.attempt import opening
from trainer.practice.attempt.attempt import Aid, Attempt
from trainer.practice.attempt.hints import HintOffer
from trainer.practice.attempt.review import Review
from trainer.practice.attempt.running import Run, last_failing_input
from trainer.practice.attempt.statement import statement_of
from trainer.practice.attempt.submission import Submission
from trainer.practice.log.attempts import CodeVersion
from trainer.practice.mock.questions import Question, after_the_end, before_coding, when_done
from trainer.schedule.grading import Hint
from trainer.tui.base.app import BaseApp
from trainer.tui.base.bindings import usable
from trainer.tui.coding import results
from trainer.tui.coding.autosave import TICK_SECONDS
from trainer.tui.coding.menu import FLIP, MENU, bindings
from trainer.tui.coding.screen import CodingScreen
from trainer.tui.editor.external import edit_outside
from trainer.tui.mock.question import QuestionScreen
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import dotted, plain, stack
from trainer.tui.render.theme import YELLOW
from trainer.tui.review.screen import ReviewScreen
from trainer.tui.solve.autosave import AttemptAutosave
from trainer.tui.solve.hints import AskForHint, hints_page
from trainer.tui.solve.own_cases import OwnCases
from trainer.tui.solve.paused import Paused
from trainer.tui.solve.status import status_line
from trainer.tui.solve.submission import submission_page
from trainer.tui.widgets.dialogs import Confirm, Pick

_ALWAYS = {"leave", "flip", "help", "app.quit"}
_WHILE_BUSY = {"pause", "edit_outside", "see_run", "see_growth"}
_AIDS = {
    "hint": Aid.HINT,
    "rerun": Aid.RERUN,
    "see_run": Aid.TRACE,
    "see_growth": Aid.GROWTH,
    "pause": Aid.PAUSE,
    "discard": Aid.DISCARD,
}


def open_solve(app: BaseApp, problem: Problem, again: bool = False) -> None:
    def start() -> tuple[Attempt, str, Sequence[Question]]:
        statement = statement_of(problem)  # first, so that a faulty problem opens no attempt
        attempt = (opening.write_again if again else opening.start)(app.learner, problem)
        asked = before_coding(app.learner, attempt.mock, problem) if attempt.mock else ()
        return attempt, statement, asked

    def show(attempt: Attempt, statement: str, asked: Sequence[Question]) -> None:
        app.push_screen(solve := SolveScreen(attempt, statement))
        if asked:
            app.push_screen(
                QuestionScreen(asked, statement, solve.action_to_code, solve.action_leave)
            )

    app.call(start, lambda opened: show(*opened))


class SolveScreen(CodingScreen):
    """Turns keys into calls on an `Attempt`, and draws what they return."""

    HELP_SECTION = "Solve"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "onward", "Continue", priority=True),
        Binding("enter", "to_code", "Code", priority=True),
        *bindings(MENU),
        Binding("escape", "stop", "Stop"),
        Binding("escape", "menu", "Menu"),
    ]

    def __init__(self, attempt: Attempt, statement: str) -> None:
        stakes = plain(attempt.stakes, YELLOW)
        super().__init__(stack(stakes, Prose(statement)), attempt.workspace.source)
        self.attempt, self._workspace = attempt, attempt.workspace
        self._autosave = AttemptAutosave(self.app, attempt, self.editor)
        self._statement_text = statement
        self._submitting = Event()
        self._showing_last = False
        self._own_input: Args | None = None

    def on_mount(self) -> None:
        self.attempt.clock.resume()
        self._autosave.open()
        self._get_ready()
        self.set_interval(TICK_SECONDS, self._tick)
        self._show_status()
        self._show_hints()
        self.editor.place_cursor(self._workspace.starter, self._workspace.bare_starter)
        self.app.tell(self.attempt.notice)
        if self.attempt.earlier and self.attempt.ladder.saw_a_fault:
            self._rejudge(then=self.action_to_code)  # for the hints that were taken on it

    def on_screen_resume(self) -> None:
        self._show_hints()  # See it run may have given one
        self._redraw_last(top=False)

    def on_unmount(self) -> None:
        self._autosave.close()
        end_spare()

    def after_a_run(self) -> None:
        if not self.attempt.ended:
            self._get_ready()

    def _get_ready(self) -> None:
        get_ready(self.attempt.problem, self._workspace.language)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "onward":
            return self.attempt.ended
        if action in ("submit", "done"):
            return (action == "done") == bool(self.attempt.mock)
        if action == "menu":
            return not super().check_action("stop", ())
        return super().check_action(action, parameters)

    def why_not(self, action: str) -> str:
        if action in _ALWAYS or action not in {entry.action for entry in MENU}:
            return ""
        if action not in _WHILE_BUSY and (reason := self.why_not_start()):
            return reason
        return self.attempt.why_not(_AIDS.get(action))

    def action_run(self) -> None:
        self._run_on(None)

    def action_own_input(self) -> None:
        def run(args: Args) -> None:
            self._own_input = args
            self._run_on(args)

        self.ask(OwnCases(self.attempt.problem, self._own_input), run)

    def action_rerun(self) -> None:
        if self.attempt.earlier:
            self._rejudge()
        elif last := self.attempt.last:
            self._run_on(last.failing_input, "the input that failed")

    def action_submit(self) -> None:
        text, redraw = self._autosave.latest(), partial(self._redraw_last, top=False)

        def submit(cancel: Event) -> None:
            judged = partial(self.call_later, self._judged, cancel)
            self.attempt.submit(text, judged, cancel, lambda _: self.call_later(redraw))
            self.app.call_later(self.app.tell, self.attempt.closing_notice)

        self._submitting.set()  # ends the diagnosis of the one before
        self._showing_last = False
        self._submitting = self.judge("Judging", submit, lambda _: redraw())

    def action_done(self) -> None:
        """Submits in a mock interview, once the interviewer's questions are answered."""

        def ask(asked: Sequence[Question]) -> None:
            self.app.push_screen(QuestionScreen(asked, self._statement_text, self.action_submit))

        if mock := self.attempt.mock:
            self._autosave.latest()
            problem, code = self.attempt.problem, self.editor.source
            self.app.call(partial(when_done, self.learner, mock, problem, code), ask)

    def action_hint(self) -> None:
        if self.attempt.earlier:
            self._rejudge()
        elif self.attempt.last and self.attempt.last.diagnosing:
            self.app.tell("Still trying repairs.")
        elif not (offers := self.attempt.ladder.offers):
            self.app.tell("There is no hint left. Giving up shows the solution.")
        else:
            self.ask(AskForHint(offers), self._take_hint)

    def action_pause(self) -> None:
        self.attempt.clock.pause()
        self._autosave.latest()
        self.ask(Paused(self.attempt.clock.seconds), lambda _: self.attempt.clock.resume())

    def action_edit_outside(self) -> None:
        def edit(_: str) -> None:
            edit_outside(self.app, self._workspace.path, self.app.ending)
            self._autosave.save()
            self.turn_to(self.editor)

        self._once_saved(edit)

    def action_language(self) -> None:
        def switch(name: str) -> None:
            self._replace_code(lambda text: self._workspace.switch_language(name, text))

        rows = [(name, Text(language(name).title)) for name in LANGUAGES]
        self.ask(Pick("Language for this attempt", rows, self._workspace.language), switch)

    def action_reset(self) -> None:
        notice = "Back at the starter. Press ctrl+z to have your code again."
        self._replace_code(self._workspace.reset, notice)

    def action_copies(self) -> None:
        def restore(source: Source) -> None:
            self._replace_code(lambda text: self._workspace.reset(text, source))

        def offer(copies: tuple[CodeVersion, ...]) -> None:
            rows = [
                (c.source, dotted(Text(f"{c.at.astimezone():%d %b %H:%M:%S}"), _extent(c.source)))
                for c in copies
            ]
            if rows:
                self.ask(Pick("Restore a version that was replaced", rows), restore)
            else:
                self.app.tell("No version of this attempt has been replaced.")

        self.app.call(self._workspace.copies, offer)

    def action_see_run(self) -> None:
        args = last.input_to_follow if (last := self.attempt.last) else self._own_input
        args = args if last or args else last_failing_input(self.attempt.problem)
        self.app.go.trace(self.attempt.problem, self.editor.text, "Your code", args, self.attempt)

    def action_see_growth(self) -> None:
        self.app.go.growth(self.attempt.problem, self.editor.source)

    def action_give_up(self) -> None:
        if self.attempt.ends_on_leaving:
            self._end(self.attempt.discard, self.action_onward)
            return
        after = "" if self.attempt.mock else " You are shown how it is solved, and it returns soon."
        question = Confirm("Give up?", f"The grade is Again, and your code is kept.{after}")
        self.ask(question, lambda _: self._end(self.attempt.give_up, self.action_onward))

    def action_discard(self) -> None:
        question = Confirm("Close this attempt?", "Your code is kept in the history.")
        self.ask(question, lambda _: self._end(self.attempt.discard, self.action_leave))

    def action_menu(self) -> None:
        self.open_menu("This attempt", (e for e in MENU if self.check_action(e.action, ())))

    def action_leave(self) -> None:
        if self.attempt.ends_on_leaving:
            self._end(self.attempt.discard, self.action_leave)
            return
        self._autosave.close()  # before the screen beneath reads the store
        self.app.pop_screen()

    def action_onward(self) -> None:
        def show(study: Review | None) -> None:
            if study and not isinstance(self.app.screen_stack[-2], ReviewScreen):
                self.app.switch_screen(ReviewScreen(study))
            else:
                self.action_leave()

        def ask(asked: Sequence[Question]) -> None:
            if asked:
                self.app.switch_screen(QuestionScreen(asked, self._statement_text))
            else:
                self.action_leave()

        if mock := self.attempt.mock:
            self.app.call(partial(after_the_end, self.learner, mock, self.attempt.problem), ask)
        else:
            self.app.call(self.attempt.review, show)

    def _once_saved(self, then: Callable[[str], object]) -> None:
        """Goes on when the store has all that was typed, also while it was waited for."""
        saved, source = self._autosave.save(), self.editor.source
        self.app.call(
            saved.result,
            lambda _: then(source.text) if self.editor.source == source else self._once_saved(then),
        )

    def _end(self, end: Callable[[str], None], then: Callable[[], None]) -> None:
        def ended(_: None) -> None:
            self.app.tell(self.attempt.closing_notice)
            then()

        self._once_saved(lambda text: self.app.call(lambda: end(text), ended))

    def _replace_code(self, change: Callable[[str], str], notice: str = "") -> None:
        def put(old: str, new: Source) -> None:
            if self.editor.text != old:  # typed meanwhile, and must be kept too
                self._replace_code(change, notice)
                return
            if self.editor.source.language == new.language:
                self.editor.rewrite(new.text)
            else:
                self.editor.load(new)
                self._show_hints()  # a repair or an outline is in the language that was left
                self._get_ready()
            self.editor.place_cursor(self._workspace.starter, self._workspace.bare_starter)
            self.turn_to(self.editor)
            self.app.tell(f"{notice} {self._workspace.template_fault}".strip())

        self._once_saved(
            lambda text: self.app.call(
                lambda: Source(change(text), self._workspace.language), lambda new: put(text, new)
            )
        )

    def _run_on(self, args: Args | None, name: str = "") -> None:
        text, problem = self._autosave.latest(), self.attempt.problem

        def show(ran: Run) -> None:
            failed = ran.failure
            sources = self.attempt.sources_of_error(ran)
            page = stack(results.runs(problem, ran, name), results.sources_of_error(sources))
            self.result.show(page, below=sources.heading if sources else "")
            if failed and failed.crash:
                self.editor.mark(failed.crash.line, of=text)

        self._showing_last = False
        self.judge("Running", lambda cancel: self.attempt.run(text, args, cancel), show)

    def _rejudge(self, then: Callable[[], object] = lambda: None) -> None:
        """Shows the failure from before the attempt was resumed, with its keys."""

        def show(_: None) -> None:
            self._showing_last = True
            self._redraw_last()
            self._show_hints()
            then()

        self.judge("Judging your last submission", self.attempt.rejudge, show)

    def _judged(self, run: Event, submission: Submission) -> None:
        self.free(run)
        crash = submission.verdict.crash
        self.editor.mark(crash.line if crash else None, of=submission.source.text)
        self._showing_last = True
        self._redraw_last()
        self._show_hints()
        self._tick()

    def _redraw_last(self, top: bool = True) -> None:
        if self._showing_last and (last := self.attempt.last):
            page, ending = submission_page(self.attempt, last)
            self.result.show(page, top=top, below=ending)
            if (slowness := last.shown.slowness) and not last.hint:
                self.editor.mark(slowness.line, of=last.source.text)

    def _take_hint(self, offer: HintOffer) -> None:
        def show(_: None) -> None:
            self._show_hints(offer)
            self._redraw_last(top=False)
            line = next((hint.line for hint in self.attempt.ladder.shown if hint.line), None)
            if line and (last := self.attempt.last):
                self.editor.mark(line, of=last.source.text)
            if (self.editor.text, self.editor.selection) == asked_at:  # or typing went on meanwhile
                self.turn_to(self.editor)
                if isinstance(offer.hint, Hint):
                    self.call_after_refresh(self.editor.go_to_mark)

        asked_at = self.editor.text, self.editor.selection
        self.app.call(partial(self.attempt.take, offer), show)

    def _show_hints(self, latest: HintOffer | None = None) -> None:
        shown = self.attempt.ladder.shown
        self.set_class(bool(shown), "-hinted")
        page = hints_page(shown, latest.hint if latest else None)
        self.hints.show(page, below=f"more: {usable(FLIP.keys)}")

    def _tick(self) -> None:
        self._autosave.tick()
        self._show_status()
        if self.attempt.ended and not self.editor.read_only:
            self.editor.read_only = True
            self.refresh_bindings()
        if self.attempt.mock_seconds_left == 0 and self.is_active and not self.busy:
            self.action_leave()

    def _show_status(self) -> None:
        self.top_bar.show(*status_line(self.attempt, self._autosave.failing))
        title = language(self.editor.source.language).title
        if self.editor.border_title != title:
            self.editor.border_title = title


def _extent(source: Source) -> str:
    return f"{len(source.text.splitlines())} lines of {language(source.language).title}"
