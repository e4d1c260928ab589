"""Shows a problem's grade and next date, and its references beside the learner's code."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.widgets import Static

from trainer.catalog import teaching
from trainer.catalog.cases import Cases
from trainer.catalog.problem import Problem
from trainer.judge.source import Source
from trainer.observe.playback import Stride
from trainer.practice import notes
from trainer.practice.attempt import review
from trainer.practice.attempt.review import Review
from trainer.practice.log.attempts import PastAttempt
from trainer.practice.log.events import ImportedFile
from trainer.schedule.grading import Grade
from trainer.tui.base.screens import DetailScreen, TrainerScreen
from trainer.tui.history.screen import LabelledCode, pick_version, versions
from trainer.tui.render.pictures import PLAY_SECONDS, DrawnRun
from trainer.tui.render.text import grade, muted, offer, plain, problem_title
from trainer.tui.review.example import example_page
from trainer.tui.review.note import edit_note, note_block
from trainer.tui.review.pages import (
    approach_page,
    further_pages,
    grade_summary,
    idea_page,
    own_page,
)
from trainer.tui.widgets.dialogs import Confirm, Pick
from trainer.tui.widgets.pages import Page, Pages
from trainer.tui.widgets.panes import Pane

_YOURS, _IDEA, _EXAMPLE = "Yours", "Idea", "Run"
_UNDO = "undo"


def open_review(screen: TrainerScreen, problem: Problem) -> None:
    """Opens the review, after asking if that would cost a grade."""
    app = screen.app

    def show(_: bool) -> None:
        read = partial(review.review, app.learner, problem)
        app.call(read, lambda study: app.push_screen(ReviewScreen(study)))

    def decide(cost: str) -> None:
        if cost:
            screen.ask(Confirm("See the solution?", cost), show)
        else:
            show(True)

    app.call(partial(review.cost_of_looking, app.learner, problem), decide)


class ReviewScreen(DetailScreen):
    """Pages through what there is to study of a problem, and lets the grade be changed."""

    HELP_SECTION = "Review"
    AUTO_FOCUS = "Pages"
    DEFAULT_CSS = """
    ReviewScreen #grade { padding: 0 2; }
    ReviewScreen.-wide #grade { padding: 1 2; }
    ReviewScreen #note, ReviewScreen #invitation { padding: 0 2; }
    ReviewScreen #yours { width: 45%; }
    ReviewScreen.-narrow #yours { display: none; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "turn(1)", "Pages", key_display="←→", priority=True),
        Binding("left,h", "turn(-1)", show=False, priority=True),
        Binding("down,j", "step(1)", show=False, priority=True),
        Binding("up,k", "step(-1)", show=False, priority=True),
        Binding("space", "play", show=False, priority=True),
        Binding("b", "write_again", "Write it again"),
        Binding("n", "note", "Note"),
        Binding("g", "grade", "Grade"),
        Binding("a", "attempts", "Attempts"),
        Binding("r,f3", "see_run", "See it run"),
        Binding("w,f4", "see_growth", "See it grow"),
        Binding("enter", "back", show=False),
        Binding("escape,q", "back", "Done"),
    ]

    def __init__(self, study: Review) -> None:
        super().__init__()
        self._review = study
        self._version = next((v for v, _ in versions(study.attempts) if v), None)
        self._summary, self._yours, self._pages = Static(id="grade"), Pane(id="yours"), Pages()
        self._note, self._invitation = Static(id="note"), Static(id="invitation")
        self._noted = False
        self._approaches = {approach.title: approach for approach in study.approaches}
        self._example: DrawnRun | str = "Tracing…"
        self._playing = False

    @property
    def _own_code(self) -> Source | None:
        code = self._version.source if self._version else None
        return code.source if isinstance(code, ImportedFile) else code

    def body(self) -> ComposeResult:
        yield self._summary
        yield self._note
        yield self._invitation
        yield Horizontal(self._yours, self._pages)

    def on_mount(self) -> None:
        problem = self._review.problem
        self.top_bar.show(problem_title(problem), muted(teaching.topic_title(problem.topic)))
        self._show_grade()
        with self.app.reporting():
            best = self._review.best.title
            self._show_pages(_IDEA if self._review.was_stuck and self._review.idea else best)
        self._trace_the_example()
        self.set_interval(PLAY_SECONDS, self._play_on)

    def on_screen_resume(self) -> None:
        def show(attempts: tuple[PastAttempt, ...]) -> None:
            if len(attempts) > len(self._review.attempts):  # it has been written again
                self._review = replace(self._review, attempts=attempts)
                self._version = next((v for v, _ in versions(attempts) if v), None)
                self._show_pages()

        self.load(partial(review.history, self.learner, self._review.problem), show)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self._pages.current == _EXAMPLE if action in ("step", "play") else True

    def on_resize(self) -> None:
        self._show_note()
        with self.app.reporting():
            self._show_pages()

    def why_not(self, action: str) -> str:
        if action == "see_growth" and self._own_code is None:
            return "See it grow counts the steps of your own code, and there is none here."
        if action == "grade" and self._review.graded is None:
            return "There is no grade to change."
        if action == "attempts" and not self._review.attempts:
            return "You have made no attempt at this problem yet."
        return ""

    def action_turn(self, step: int) -> None:
        self._pages.turn(step)

    def action_step(self, direction: int) -> None:
        if isinstance(self._example, DrawnRun):
            self._playing = False
            self._example.move(Stride.LINE, direction)
            self._pages.show(self._example_page(), top=False)

    def action_play(self) -> None:
        if isinstance(self._example, DrawnRun) and self._example.is_at_the_end:
            self._example.go_to(0)
        self._playing = not self._playing

    def action_write_again(self) -> None:
        self.app.go.write_again(self._review.problem)

    def action_note(self) -> None:
        def show(note: str) -> None:
            self._noted |= note != self._review.note
            self._review = replace(self._review, note=note)
            self._show_note()

        edit_note(self, self._review.problem, show)

    def action_attempts(self) -> None:
        def show(version: LabelledCode) -> None:
            self._version = version
            self._show_pages("" if self.wide else _YOURS)

        self.ask(pick_version(self._review.attempts), show)

    def action_grade(self) -> None:
        problem, attempt = self._review.problem, self._review.graded
        if attempt is None:
            return

        learner = self.learner

        def change(choice: Grade | str) -> Review:
            if isinstance(choice, Grade):
                review.override(learner, problem, attempt.id, choice)
            else:
                review.undo_grade(learner, problem, attempt.id)
            attempts, due = review.history(learner, problem), review.due(learner, problem)
            return replace(self._review, attempts=attempts, due=due)

        def show(changed: Review) -> None:
            self._review = changed
            self._show_grade()

        rows: list[tuple[Grade | str, Text]] = [(g, grade(g)) for g in Grade]
        rows.append((_UNDO, Text("Undo the grade: this attempt does not count")))
        self.ask(
            Pick("Grade", rows, attempt.grade),
            lambda choice: self.app.call(partial(change, choice), show),
        )

    def action_see_run(self) -> None:
        def show(title: str) -> None:
            self.app.go.trace(self._review.problem, texts[title], title)

        texts = self._review.traceable(self._own_code)
        shown = self._approaches.get(self._pages.current, self._review.reference.approaches[0])
        rows = [(title, plain(title)) for title in texts]
        self.ask(Pick("See it run", rows, shown.title), show)

    def action_see_growth(self) -> None:
        if source := self._own_code:
            self.app.go.growth(self._review.problem, source)

    def _trace_the_example(self) -> None:
        problem, text = self._review.problem, self._review.reference.approaches[0].source

        def show(example: DrawnRun | str) -> None:
            self._example = example
            if self._pages.current == _EXAMPLE:
                self._show_pages()

        self.in_background(
            lambda cancel: DrawnRun(problem, text, Cases(problem).examples()[0], cancel),
            show,
            lambda error: show(str(error)),
        )

    def _play_on(self) -> None:
        if self._playing and self.is_active and self._pages.current == _EXAMPLE:
            self.action_step(1)
            self._playing = isinstance(self._example, DrawnRun) and not self._example.is_at_the_end

    def _example_page(self) -> RenderableType:
        if isinstance(self._example, str):
            return muted(self._example)
        room = self._pages.content_size
        return example_page(self._example, room.width - 2, room.height)

    def _show_grade(self) -> None:
        self._summary.update(grade_summary(self._review, self.app.today))
        self._show_note()

    def _show_note(self) -> None:
        """Shows as much of the note as leaves room for the pages, and what `n` is for."""
        graded, note = self._review.graded, note_block(self._review.note)
        failed = graded and graded.day == self.app.today and notes.is_invited(graded.grade)
        room = self.app.console.options.update_width(max(1, self.app.size.width - 4))
        self._note.styles.max_height = most = 8 if self.wide else 4
        cut = note and len(self.app.console.render_lines(note, room)) > most
        advice = "Read all of your note." if cut else ""
        if failed and not self._noted:
            advice = f"{notes.INVITATION} {'Read on, and add' if cut else 'Add'} a line."
        self._note.update(note or "")
        self._invitation.update(offer("n", advice))
        self._note.display, self._invitation.display = bool(note), bool(advice)

    def _show_pages(self, opening: str = "") -> None:
        pages: list[Page] = [] if self.wide else [(_YOURS, lambda: own_page(self._version))]
        pages += [(_IDEA, partial(idea_page, self._review))] * bool(self._review.idea)
        pages.append((_EXAMPLE, self._example_page))
        pages += [
            (name, partial(approach_page, approach, self._review))
            for name, approach in self._approaches.items()
        ]
        self._pages.fill([*pages, *further_pages(self._review)], opening)
        self._yours.show(own_page(self._version), "Your code")
