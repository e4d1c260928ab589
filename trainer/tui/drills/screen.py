"""Gives every drill's screen its title, its clock and its grade."""

from rich.text import Text

from trainer.practice.drills.content import Drill
from trainer.practice.drills.drills import DrillResult
from trainer.practice.log.events import DrillKind
from trainer.practice.workspace.stopwatch import Stopwatch
from trainer.tui.base.screens import DetailScreen
from trainer.tui.render.text import dotted, grade, muted, plain, relative_day

KINDS = {
    DrillKind.FIX_BUG: "Fix the bug",
    DrillKind.PATTERN: "Name the pattern",
    DrillKind.TRICK: "Recall a trick",
    DrillKind.COMPLEXITY: "Recall a complexity",
    DrillKind.FOLLOW_UP: "Answer a follow-up",
}


class DrillScreen(DetailScreen):
    """A drill screen times its drill, and keeps the result."""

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
