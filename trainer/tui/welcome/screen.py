"""Asks a new learner five questions, one at a time."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Input, Static

from trainer.errors import InputError
from trainer.judge.languages.registry import LANGUAGES, language
from trainer.practice import first_answers
from trainer.practice.first_answers import FirstAnswers
from trainer.practice.first_launch import mark_welcomed
from trainer.practice.settings import targets
from trainer.text import plural
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.render.text import described, lines, muted, plain, relative_day, short_date
from trainer.tui.render.theme import BLUE, GREEN, MUTED, RED
from trainer.tui.welcome.plan import FirstPlanScreen
from trainer.tui.widgets.panes import Choices


class _Step(NamedTuple):
    name: str
    label: str
    question: str
    advice: str
    typed: bool = False


_STEPS = (
    _Step(
        "interview",
        "Interview",
        "When is your interview?",
        "Such as “in 5 weeks”, “14 March” or “friday”. Leave it empty for none.",
        typed=True,
    ),
    _Step(
        "minutes",
        "Each day",
        "How many minutes a day?",
        "Each day's plan fits into this. A new problem takes about 20 minutes.",
        typed=True,
    ),
    _Step("target", "List", "Which list do you want to get through?", "New problems come from it."),
    _Step("language", "Language", "Which language?", "You can switch in any attempt."),
    _Step(
        "past",
        "So far",
        "What have you done so far?",
        "What you have solved comes back as short reviews, and not as new.",
    ),
)
_IMPORT, _TICK, _PLAN = "import", "tick", "plan"


class WelcomeScreen(TrainerScreen):
    """Keeps the answers however it is left, and leads to the first plan."""

    HELP_SECTION = "First launch"
    DEFAULT_CSS = """
    WelcomeScreen { align-horizontal: center; }
    WelcomeScreen > Vertical { max-width: 84; padding: 1 1 0 1; }
    WelcomeScreen.-wide > Vertical { padding-top: 5; }
    WelcomeScreen #answers { padding: 0 2 1 2; }
    WelcomeScreen #question {
        height: auto; padding: 1 2; border: round $primary 70%;
        border-title-color: $primary; border-title-style: bold;
    }
    WelcomeScreen Input { margin: 1 0; padding: 0 1; }
    WelcomeScreen Choices.framed, WelcomeScreen Choices.framed:focus {
        height: auto; max-height: 7; border: none; padding: 0; margin-top: 1;
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "onward", "Next", priority=True),
        Binding("tab", "onward", show=False, priority=True),
        Binding("shift+tab", "previous", "Previous", priority=True),
        Binding("escape", "back", "Skip the rest"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._answers, self._at, self._met = FirstAnswers(), 0, 0
        self._installed: list[str] | None = None
        self._summary, self._advice, self._reading = Static(id="answers"), Static(), Static()
        self._field, self._choices = Input(compact=True), Choices[str]()
        self._frame = Vertical(
            self._advice, self._field, self._reading, self._choices, id="question"
        )

    @property
    def _step(self) -> _Step:
        return _STEPS[self._at]

    def body(self) -> ComposeResult:
        yield Vertical(self._summary, self._frame)

    def on_mount(self) -> None:
        def found(installed: list[str]) -> None:
            self._installed = installed
            if self._step.name == "language":
                self._ask()

        mark_welcomed()
        self._ask()
        learner = self.learner
        self.in_background(lambda _: first_answers.installed_languages(learner), found)

    def on_unmount(self) -> None:
        with self.app.reporting():
            self._answers.save()

    def on_screen_resume(self) -> None:
        def show(met: int) -> None:
            self._met = met
            self._ask()

        if self._step.name == "past":
            self.load(partial(first_answers.problems_met, self.learner), show)

    def on_input_changed(self) -> None:
        """Says how a date is being read. A fault waits for enter, as the rest may yet come."""
        reading = Text()
        if self._step.name == "interview" and self._field.value.strip():
            try:
                day = first_answers.read_answer("interview", self._field.value, self.app.today)
            except InputError:
                pass
            else:
                if when := day.interview:
                    said = f"{when:%A} {short_date(when)}, {relative_day(when, self.app.today)}"
                    reading = Text(said, GREEN)
        self._reading.update(reading)

    def on_option_list_option_selected(self) -> None:
        self.action_onward()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "previous" or self._at > 0

    def action_onward(self) -> None:
        if self._step.name != "past":
            if self._take_answer():
                self._at += 1
                self._ask()
        elif self._choices.chosen == _IMPORT:
            self.app.go.import_file()
        elif self._choices.chosen == _TICK:
            self.app.go.tick(self._answers.settings.target)
        elif self.is_active:
            with self.app.reporting():
                self._answers.save()
            self.app.switch_screen(FirstPlanScreen())

    def action_previous(self) -> None:
        self._at -= 1
        self._ask()

    def action_back(self) -> None:
        if self.is_active:
            if self._step.typed:
                self._take_answer()
            with self.app.reporting():
                self._answers.save()
            self.app.pop_screen()
            self.app.tell("Settings has these questions, and h brings in what you have done.")

    def _take_answer(self) -> bool:
        text = self._field.value if self._step.typed else self._choices.chosen or ""
        try:
            self._answers.give(self._step.name, text, self.app.today)
        except InputError as error:
            self._reading.update(plain(str(error), RED))
            return False
        return True

    def _ask(self) -> None:
        step = self._step
        self.top_bar.show(Text("Welcome", "bold"), muted(f"{self._at + 1} of {len(_STEPS)}"))
        title = Text("Five questions, and you have a plan of your own.\n", "bold")
        self._summary.update(lines(title, *self._answered()))
        self._frame.border_title = Content(step.question)
        self._advice.update(muted(step.advice))
        self._field.display = self._reading.display = step.typed
        self._choices.display = not step.typed
        current = str(getattr(self._answers.settings, step.name, None) or "")
        if step.typed:
            self._field.value = current
            self._field.select_all()
            self.on_input_changed()
        else:
            self._choices.fill(self._options(), 0)
            self._choices.go_to(lambda value: value == current)
        self.set_focus(self._field if step.typed else self._choices)
        self.refresh_bindings()

    def _answered(self) -> Iterator[Text]:
        settings, today = self._answers.settings, self.app.today
        day = settings.interview
        shown = {
            "interview": f"{short_date(day)}, {relative_day(day, today)}" if day else "No date",
            "minutes": plural(settings.minutes, "minute"),
            "target": targets().get(settings.target, ""),
            "language": language(settings.language).title,
        }
        for place, step in enumerate(_STEPS):
            if place < self._at:
                mark, label = Text("✓ ", GREEN), muted(f"{step.label:<12}")
                yield Text.assemble(mark, label, plain(shown[step.name]))
            elif place == self._at:
                met = plural(self._met, "problem") if step.name == "past" and self._met else ""
                yield Text.assemble((f"▸ {step.label:<12}", f"bold {BLUE}"), met)
            else:
                yield Text(f"  {step.label}", MUTED)

    def _options(self) -> list[tuple[str | None, Text]]:
        if self._step.name == "target":
            sizes, titles = first_answers.list_sizes(self.learner.catalog.problems), targets()
            return [(n, described(titles[n], plural(s, "problem"))) for n, s in sizes.items()]
        if self._step.name == "language":
            usable = self._installed or [self._answers.settings.language]
            absent = "not installed" if self._installed else "looking for it…"
            return [
                (name, described(language(name).title, ""))
                if name in usable
                else (None, muted(described(language(name).title, absent).plain))
                for name in LANGUAGES
            ]
        rows: list[tuple[str | None, Text]] = [
            (_IMPORT, described("Import it", "a folder or clone of solutions, or a sheet")),
            (_TICK, described("Tick it off a list", "problems, or whole topics")),
        ]
        if self._met:
            return [(_PLAN, described("That is all", "show my plan")), *rows]
        return [*rows, (_PLAN, described("Start fresh", "show my plan"))]
