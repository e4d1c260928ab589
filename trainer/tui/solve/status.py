"""Draws the line above an attempt: its problem, its clock, and whether its code is saved."""

from rich.text import Text

from trainer.practice.attempt.attempt import Attempt
from trainer.tui.render.text import clock, dotted, muted, problem_title
from trainer.tui.render.theme import RED, YELLOW


def status_line(attempt: Attempt, unsaved: bool) -> tuple[Text, Text]:
    """Gives the left and the right side of the top bar."""
    if (left := attempt.mock_seconds_left) is not None:
        time = Text(f"{clock(left)} left")
    else:
        time = Text.assemble(
            (clock(attempt.clock.seconds), YELLOW if attempt.over_target else ""),
            muted(f" · target {attempt.target_minutes} min"),
        )
    return (
        problem_title(attempt.problem),
        dotted(Text("NOT SAVED", f"bold {RED}") if unsaved else None, time),
    )
