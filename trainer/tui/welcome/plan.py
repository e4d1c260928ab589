"""Shows the plan and the forecast that a new learner's answers lead to."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.widgets import Static

from trainer.practice.first_answers import StartingPoint, starting_point
from trainer.practice.planning import today
from trainer.practice.planning.curve import Curve, curve
from trainer.practice.planning.today import TodayPlan
from trainer.text import plural
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.outlook import NO_REMEDY
from trainer.tui.render.text import bar, labelled, lines, muted, offer, plain, stack
from trainer.tui.render.theme import BLUE, GREEN, YELLOW
from trainer.tui.settings.remedies import offer_remedies
from trainer.tui.today import rows
from trainer.tui.widgets.panes import Pane

_BAR = 20


class FirstPlanScreen(DetailScreen):
    """Says where the learner stands, where the plan leads, and what today holds."""

    HELP_SECTION = "First launch"
    DEFAULT_CSS = """
    FirstPlanScreen { align-horizontal: center; }
    FirstPlanScreen > Vertical { max-width: 104; }
    FirstPlanScreen #forecast { padding: 1 2; }
    FirstPlanScreen.-wide #forecast { padding: 4 3 1 3; }
    FirstPlanScreen.-wide Pane.framed { height: auto; max-height: 60%; padding: 1 1 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter", "onward", "Go to Today"),
        Binding("a", "remedies", "Adjust to fit"),
        Binding("escape,q", "back", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._forecast, self._day = Static(id="forecast"), Pane()
        self._read: tuple[TodayPlan, StartingPoint] | None = None

    def body(self) -> ComposeResult:
        yield Vertical(self._forecast, self._day)

    def on_mount(self) -> None:
        self.top_bar.show(Text("Your plan", "bold"))
        self._reload()

    def why_not(self, action: str) -> str:
        has_remedies = self._read and self._read[0].outlook.remedies
        return NO_REMEDY if action == "remedies" and not has_remedies else ""

    def action_onward(self) -> None:
        self.action_back()

    def action_remedies(self) -> None:
        offer_remedies(self, self._reload)

    def _reload(self) -> None:
        learner = self.learner

        def show(read: tuple[TodayPlan, StartingPoint]) -> None:
            def with_curve(found: Curve) -> None:
                if self._read is read:
                    self._show_forecast(*read, found.summary)

            self._read, plan = read, read[0]
            self._show_forecast(*read, "")
            minutes = plural(sum(item.minutes for item in plan.items), "minute")
            day = lines(*(row for _, row in rows.rows(plan))) if plan.items else muted(plan.note)
            self._day.show(day, f"Today, about {minutes}" if plan.items else "Today")
            self.refresh_bindings()
            self.in_background(lambda _: curve(learner), with_curve)

        self.load(lambda: (today.plan(learner), starting_point(learner)), show)

    def _show_forecast(self, plan: TodayPlan, start: StartingPoint, expected: str) -> None:
        outlook = plan.outlook
        met = bar(start.seen / max(1, start.of), _BAR, GREEN) + f" {start.seen} of {start.of}"
        ready = bar(start.readiness, _BAR, BLUE) + f" {start.readiness:.0%}"
        meaning = muted(", the chance to solve one of them today")
        self._forecast.update(
            stack(
                lines(
                    plain(start.target, "bold"),
                    labelled([("Met", met), ("Readiness", ready + meaning)]),
                ),
                lines(
                    plain(outlook.text, YELLOW if outlook.remedies else ""),
                    plain(start.pace),
                    plain(expected or " "),
                    offer("a", "Adjust your minutes or your list") if outlook.remedies else None,
                ),
            )
        )
