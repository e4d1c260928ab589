"""Draws the first page of Progress: readiness, its curve, the topics, and what would help."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text
from textual.geometry import Size

from trainer.practice.planning.advice import Advice
from trainer.practice.planning.curve import Curve
from trainer.practice.planning.progress import Progress
from trainer.text import plural
from trainer.tui.progress import charts
from trainer.tui.progress.curve_chart import curve_chart
from trainer.tui.render.text import dotted, labelled, lines, muted, offer, plain, rule, stack

ADVICE_KEYS = "abc"
_MEANING = "Your chance to solve one unaided and in time"
_MEANING_IN_FULL = (
    "That is your chance to solve one of its problems today, unaided and in time. "
    "Unseen problems count, and those that interviews ask most count most."
)
_BESIDE_THE_TEXT = Size(25, 6)
_TEXT_WIDTH = 49
_AROUND_THE_CURVE = 26
"""The lines that the page takes without a curve of the full width."""
_LOWEST_CURVE, _HIGHEST_CURVE = 7, 16


def readiness_page(
    found: Progress, curve: Curve | None, to_interview: bool, room: Size
) -> RenderableType:
    """`curve` is None until it has been worked out, and its place is kept meanwhile."""
    if not found.total:
        return _empty_list(found)
    topics = lines(
        rule(f"By topic, untouched first · {found.seen} of {found.total} problems seen"),
        charts.readiness_columns(found.topics, room.width),
    )
    advice = lines(rule("What would help most"), _advice(found.advice)) if found.advice else None
    if (height := min(room.height - _AROUND_THE_CURVE, _HIGHEST_CURVE)) >= _LOWEST_CURVE:
        return stack(curve_page(found, curve, to_interview, room.width, height), topics, advice)
    text = lines(
        _headline(found),
        muted(_MEANING),
        muted(found.basis),
        _forecast(curve),
        muted(str(found.first_sight)),
    )
    width = max(_BESIDE_THE_TEXT.width, room.width - _TEXT_WIDTH - 1)
    top = Table.grid(padding=(0, 1, 0, 0))
    top.add_column(width=_TEXT_WIDTH)
    top.add_row(text, curve_chart(curve, to_interview, width, _BESIDE_THE_TEXT.height))
    return lines(top, topics, advice)


def curve_page(
    found: Progress, curve: Curve | None, to_interview: bool, width: int, height: int
) -> RenderableType:
    if not found.total:
        return _empty_list(found)
    streak = f"{plural(found.streak, 'day')} in a row" if found.streak else None
    return stack(
        lines(
            _headline(found),
            muted(_MEANING_IN_FULL),
            dotted(found.basis, streak),
            muted(str(found.first_sight)),
        ),
        lines(
            rule("So far █ and forecast ⠒⠒"),
            curve_chart(curve, to_interview, width, height),
            _forecast(curve),
        ),
    )


def _empty_list(found: Progress) -> RenderableType:
    return lines(
        plain(f"Your target list, {found.target}, is empty.", "bold"),
        muted("Readiness is for a list. Press 5 to choose another in Settings."),
    )


def _headline(found: Progress) -> Text:
    share = (f"{found.readiness:.0%}", charts.readiness_colour(found.readiness))
    return Text.assemble(share, f" ready · {found.target}", style="bold")


def _forecast(curve: Curve | None) -> Text:
    return plain(curve.summary or " ") if curve else muted("Working out the forecast…")


def _advice(things: Sequence[Advice]) -> RenderableType:
    return labelled(
        (offer(key, "") + plain(thing.action), muted(thing.effect))
        for key, thing in zip(ADVICE_KEYS, things)
    )
