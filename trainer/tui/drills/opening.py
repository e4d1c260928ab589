"""Opens a drill on the screen for its kind."""

from functools import partial

from rich.text import Text

from trainer.practice.drills import drills
from trainer.practice.drills.content import Drill
from trainer.practice.drills.drill_queue import DrillKey
from trainer.practice.log.events import DrillKind
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.drills.fix import FixScreen
from trainer.tui.drills.pattern import PatternScreen
from trainer.tui.drills.recall import RecallScreen
from trainer.tui.drills.screen import KINDS
from trainer.tui.widgets.dialogs import Pick


def open_drill(screen: TrainerScreen, key: DrillKey | None) -> None:
    """Opens that drill, or asks which kind to open."""

    def show(drill: Drill | None) -> None:
        if drill:
            screen.app.push_screen(_screen_for(drill))
        else:
            screen.app.tell(
                "There is no such drill yet. They come from problems that you have met, "
                "and today's problems give one each."
            )

    def start(kind: str) -> None:
        wanted = DrillKind(kind) if kind else None
        screen.app.call(partial(drills.next_drill, screen.learner, wanted), show)

    if key:
        screen.app.call(partial(drills.open_drill, screen.learner, key), show)
        return
    rows = [(kind, Text(title)) for kind, title in (("", "Whatever is due"), *KINDS.items())]
    screen.ask(Pick("A two-minute drill", rows), start)


def _screen_for(drill: Drill) -> TrainerScreen:
    if drill.source:
        return FixScreen(drill, drill.source)
    return PatternScreen(drill) if drill.choices else RecallScreen(drill)
