"""Draws the problems at one line each, and the preview of one."""

from collections.abc import Iterator, Sequence
from datetime import date

from rich.console import RenderableType
from rich.text import Text

from trainer.catalog.own_lists import list_titles
from trainer.errors import TrainerError
from trainer.practice.attempt.statement import statement_of
from trainer.practice.planning import browse
from trainer.practice.planning.browse import ProblemRow, ProblemStatus
from trainer.text import plural
from trainer.tui.render.prose import Prose
from trainer.tui.render.text import difficulty, dotted, grade, muted, plain, relative_day, stack
from trainer.tui.render.theme import BLUE, CYAN, GREEN, MUTED, ORANGE, RED, YELLOW

_STATUS_COLOURS = {
    ProblemStatus.NEW: MUTED,
    ProblemStatus.OPEN: YELLOW,
    ProblemStatus.DUE: ORANGE,
    ProblemStatus.LEARNING: CYAN,
    ProblemStatus.STRONG: GREEN,
    ProblemStatus.SUSPENDED: MUTED,
}
_BESIDE_THE_TITLE = 37


def by_topic(
    found: Sequence[ProblemRow], width: int, today: date
) -> Iterator[tuple[ProblemRow | None, Text]]:
    for title, rows in browse.sections(found):
        yield None, plain(title, f"bold {BLUE}")
        for row in rows:
            yield row, _line(row, width, today)


def _line(row: ProblemRow, width: int, today: date) -> Text:
    name = plain(row.problem.title)
    name.truncate(max(20, width - _BESIDE_THE_TITLE), overflow="ellipsis", pad=True)
    level = difficulty(row.problem.difficulty)
    level.set_length(8)
    return Text.assemble(
        muted(f"{row.problem.number or '':>5}  "),
        name,
        " ",
        level,
        (f"{row.status.capitalize():<10}", _STATUS_COLOURS[row.status]),
        muted(relative_day(row.due, today) if row.due else ""),
    )


def preview(row: ProblemRow) -> RenderableType:
    facts = dotted(
        plural(row.attempts, "attempt") if row.attempts else None,
        muted("last graded ") + grade(row.grade) if row.grade else None,
        f"{row.recall:.0%} recall" if row.recall else None,
        *map(list_titles().get, row.lists),
    )
    if row.problem.link:
        how = muted("You solve it on its own site, and grade yourself here.")
        return stack(facts, plain(row.problem.link, BLUE), how)
    try:
        return stack(facts, Prose(statement_of(row.problem)))
    except TrainerError as error:
        return plain(str(error), RED)
