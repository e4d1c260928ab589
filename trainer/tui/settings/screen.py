"""Shows and changes the settings that shape the plan."""

from collections.abc import Callable, Mapping
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.judge.languages.registry import LANGUAGES, language
from trainer.practice.interview_date import spelled_out
from trainer.practice.planning import today
from trainer.practice.planning.outlook import Outlook
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import WEEKDAYS, Settings, parse_settings, settings_path, targets
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.render.outlook import NO_REMEDY, outlook_line, remedy_rows
from trainer.tui.render.text import (
    indented,
    lines,
    muted,
    offer,
    plain,
    relative_day,
    short_date,
    stack,
)
from trainer.tui.render.theme import MUTED, YELLOW
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.panes import Choices
from trainer.tui.widgets.type_in import TypeIn


class _Field(NamedTuple):
    """How a setting is shown. It is picked from its options if it has any, and else typed."""

    title: str
    as_typed: Callable[[Settings], str]
    advice: str = ""
    options: Callable[[], Mapping[str, str]] | None = None
    unset: str = "None"


_FIELDS = {
    "minutes": _Field(
        "Minutes a day",
        lambda s: str(s.minutes),
        "The plan fits into this, by your own solving times.",
    ),
    "days_off": _Field(
        "Days off",
        lambda s: ", ".join(WEEKDAYS[day].capitalize() for day in sorted(s.days_off)),
        "Such as: sat, sun. Leave it empty for none.",
    ),
    "target": _Field("Target list", lambda s: s.target, options=targets),
    "interview": _Field(
        "Interview date",
        lambda s: str(s.interview or ""),
        "Such as 2031-05-17, 17 May, or in 5 weeks. The plan aims at your readiness on that day, "
        "and says how much of your list will fit. Leave it empty for none.",
    ),
    "new": _Field(
        "New problems a day",
        lambda s: "" if s.new is None else str(s.new),
        "The most that a day's plan holds; 0 is for reviews only. Leave it empty for no limit.",
        unset="No limit",
    ),
    "mocks": _Field(
        "Mocks a week",
        lambda s: "" if s.mocks is None else str(s.mocks),
        "Mock interviews in the plan, from 0 to 7. Leave it empty for one a week while an "
        "interview is ahead.",
        unset="One, while an interview is ahead",
    ),
    "language": _Field(
        "Language", lambda s: s.language, options=lambda: {n: language(n).title for n in LANGUAGES}
    ),
    "work_folder": _Field(
        "Working files",
        lambda s: s.work_folder,
        "The folder in which new attempts keep their files, such as ~/leetcode. Attempts that "
        "you have begun stay where they are. Leave it empty for the data folder.",
        unset="In the data folder",
    ),
}


class SettingsScreen(HomeScreen):
    """Lists the settings, and saves each change at once."""

    TAB = HELP_SECTION = Tab.SETTINGS
    DEFAULT_CSS = """
    SettingsScreen { align-horizontal: center; }
    SettingsScreen > Vertical { max-width: 104; margin: 1 0 0 0; }
    SettingsScreen Choices.framed { height: auto; padding: 0 1; }
    SettingsScreen.-wide Choices.framed { padding: 1 1; }
    SettingsScreen #effect { padding: 1 2 0 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "change", "Change", priority=True),
        Binding("a", "remedies", "Adjust to fit"),
        Binding("h", "history", "Import, tick or audit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._fields, self._effect = Choices[str]("Settings"), Static(id="effect")
        self._has_remedies = False

    def body(self) -> ComposeResult:
        yield Vertical(self._fields, self._effect)

    def reload(self) -> None:
        learner = self.learner
        settings = learner.settings
        shown = {name: field.as_typed(settings) for name, field in _FIELDS.items()}
        shown |= {n: f.options().get(shown[n], shown[n]) for n, f in _FIELDS.items() if f.options}
        if date := settings.interview:
            shown["interview"] = f"{short_date(date)}, {relative_day(date, self.app.today)}"
        self._fields.fill(
            (name, Text.assemble((f" {field.title:<21}", MUTED), plain(shown[name] or field.unset)))
            for name, field in _FIELDS.items()
        )
        self.load(lambda: (today.plan(learner).outlook, learner.warnings), self._show_effect)

    def _show_effect(self, effect: tuple[Outlook, tuple[str, ...]]) -> None:
        outlook, warnings = effect
        self._has_remedies = bool(outlook.remedies)
        self.refresh_bindings()
        remedies = [indented(row) for _, row in remedy_rows(outlook)]
        self._effect.update(
            stack(
                outlook_line(outlook),
                lines(offer("a", "Adjust, to meet more:"), *remedies) if remedies else None,
                *(plain(warning, YELLOW) for warning in warnings),
                muted(f"Kept in {settings_path()}"),
            )
        )

    def why_not(self, action: str) -> str:
        return NO_REMEDY if action == "remedies" and not self._has_remedies else ""

    def action_remedies(self) -> None:
        self.app.go.remedies()

    def on_option_list_option_selected(self) -> None:
        self.action_change()

    def action_change(self) -> None:
        if (name := self._fields.chosen) is None:
            return
        field, current = _FIELDS[name], self.learner.settings
        typed = field.as_typed(current)

        def parse(text: str) -> Settings:
            text = spelled_out(text, self.app.today) if name == "interview" else text
            return parse_settings(current, **{name: text})

        def save(settings: Settings) -> None:
            save_settings(settings)
            self.reload()

        if field.options:
            rows = [(value, plain(title)) for value, title in field.options().items()]
            self.ask(Pick(field.title, rows, typed), lambda value: save(parse(value)))
        else:
            self.ask(TypeIn(field.title, field.advice, typed, parse), save)
