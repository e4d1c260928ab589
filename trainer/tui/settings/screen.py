"""Shows and changes the settings that shape the plan."""

from collections.abc import Callable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Input, Static

from trainer.errors import TrainerError
from trainer.judge.languages.registry import LANGUAGES, language
from trainer.practice.planning import today
from trainer.practice.saving_settings import save_settings
from trainer.practice.settings import TARGETS, WEEKDAYS, Settings, parse_settings, settings_path
from trainer.tui.base.navigation import Tab
from trainer.tui.base.screens import HomeScreen
from trainer.tui.render.text import muted, plain, relative_day, short_date, stack
from trainer.tui.render.theme import MUTED, RED, YELLOW
from trainer.tui.widgets.dialogs import Dialog, Pick
from trainer.tui.widgets.panes import Choices

_TITLES = {
    "minutes": "Minutes a day",
    "days_off": "Days off",
    "target": "Target list",
    "interview": "Interview date",
    "language": "Language",
}
_ADVICE = {
    "minutes": "The plan fits into this, by your own solving times.",
    "days_off": "Such as: sat, sun. Leave it empty for none.",
    "interview": "As YYYY-MM-DD. The plan aims at recall on that day. Leave it empty for none.",
}


class SettingsScreen(HomeScreen):
    """Lists the settings, and saves each change at once."""

    TAB = HELP_SECTION = Tab.SETTINGS
    DEFAULT_CSS = """
    SettingsScreen { align-horizontal: center; }
    SettingsScreen > Vertical { max-width: 104; margin: 1 0; }
    SettingsScreen Choices.framed { height: auto; padding: 1 2; }
    SettingsScreen #effect { padding: 1 3; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "change", "Change", priority=True)]

    def __init__(self) -> None:
        super().__init__()
        self._fields, self._effect = Choices[str]("Settings"), Static(id="effect")

    def body(self) -> ComposeResult:
        yield Vertical(self._fields, self._effect)

    def reload(self) -> None:
        learner = self.learner
        settings, typed = learner.settings, _as_typed(learner.settings)
        date = settings.interview
        shown = {
            **typed,
            "target": TARGETS[settings.target],
            "interview": date and f"{short_date(date)}, {relative_day(date, self.app.today)}",
            "language": language(settings.language).title,
        }
        self._fields.fill(
            (name, Text.assemble((f" {title:<18}", MUTED), shown[name] or "None"))
            for name, title in _TITLES.items()
        )
        self.load(lambda: (today.plan(learner).forecast, learner.warnings), self._show_effect)

    def _show_effect(self, effect: tuple[str, tuple[str, ...]]) -> None:
        forecast, warnings = effect
        self._effect.update(
            stack(
                plain(forecast),
                *(plain(warning, YELLOW) for warning in warnings),
                muted(f"Kept in {settings_path()}"),
            )
        )

    def on_option_list_option_selected(self) -> None:
        self.action_change()

    def action_change(self) -> None:
        if (name := self._fields.chosen) is None:
            return
        typed = _as_typed(self.learner.settings)

        def parse(text: str) -> Settings:
            return parse_settings(**{**typed, name: text})

        def save(settings: Settings) -> None:
            save_settings(settings)
            self.reload()

        if name in _ADVICE:
            self.ask(_SettingDialog(_TITLES[name], _ADVICE[name], typed[name], parse), save)
        else:
            options = TARGETS if name == "target" else {n: language(n).title for n in LANGUAGES}
            rows = [(value, Text(title)) for value, title in options.items()]
            self.ask(Pick(_TITLES[name], rows, typed[name]), lambda value: save(parse(value)))


def _as_typed(settings: Settings) -> dict[str, str]:
    return {
        "minutes": str(settings.minutes),
        "days_off": ", ".join(WEEKDAYS[day].capitalize() for day in sorted(settings.days_off)),
        "target": settings.target,
        "interview": str(settings.interview or ""),
        "language": settings.language,
    }


class _SettingDialog(Dialog[Settings]):
    DEFAULT_CSS = "_SettingDialog Input { margin: 1 0; padding: 0 1; }"

    def __init__(
        self, title: str, advice: str, text: str, parse: Callable[[str], Settings]
    ) -> None:
        super().__init__()
        self._heading, self._advice, self._parse = title, advice, parse
        self._field, self._fault = Input(text, compact=True), Static()

    def compose(self) -> ComposeResult:
        with self.frame(self._heading, ("enter", "Save"), ("esc", "Close")):
            yield Static(muted(self._advice))
            yield self._field
            yield self._fault

    def on_input_submitted(self) -> None:
        try:
            settings = self._parse(self._field.value)
        except TrainerError as error:
            self._fault.update(plain(str(error), RED))
        else:
            self.answer(settings)
