"""Asks for a difficulty or a topic, and starts a random problem of the target list within it."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from trainer.catalog.problem import Difficulty
from trainer.catalog.teaching import topics
from trainer.practice.planning import browse
from trainer.practice.planning.browse import ProblemRow
from trainer.tui.base.screens import TrainerScreen
from trainer.tui.render.text import difficulty, muted, plain
from trainer.tui.widgets.dialogs import Pick


def solve_at_random(screen: TrainerScreen, rows: Sequence[ProblemRow]) -> None:
    if problem := browse.at_random(rows):
        screen.app.go.solve(problem)
    else:
        screen.app.tell("There is no such problem that is not suspended.")


def offer_random(screen: TrainerScreen) -> None:
    def offer(every: Sequence[ProblemRow]) -> None:
        target = screen.learner.settings.target
        listed = partial(browse.search, every, list_id="" if target == "all" else target)
        levels = [(listed(difficulty=level), difficulty(level)) for level in Difficulty]
        by_topic = [(listed(topic=topic.id), plain(topic.title)) for topic in topics().values()]
        rows: list[tuple[Sequence[ProblemRow] | None, Text]] = [
            (listed(), Text("Any")),
            *(row for row in levels if row[0]),
            (None, muted("Or by topic; Browse has more filters")),
            *(row for row in by_topic if row[0]),
        ]
        dialog = Pick("A random problem from your list", rows, rows[0][0])
        screen.ask(dialog, partial(solve_at_random, screen))

    screen.app.call(partial(browse.rows, screen.learner), offer)
