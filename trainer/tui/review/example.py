"""Draws the review's run of the reference on the first example, a step at a time."""

from rich.console import RenderableType
from rich.text import Text

from trainer.tui.render.pictures import DrawnRun, Picture, legend
from trainer.tui.render.prose import CodeListing
from trainer.tui.render.text import dotted, lines, muted, offer, stack

_AROUND_THE_PICTURE = 6


def example_page(run: DrawnRun, width: int, height: int) -> RenderableType:
    """Shows only the line that has just run: the whole code is on a later page."""
    room, line = height - _AROUND_THE_PICTURE, run.trace.code.lines[run.step.line - 1].strip()
    keys = dotted(offer("↓ ↑", "Step"), offer("space", "Play"), Text(run.counter), run.caption())
    keys.no_wrap, keys.overflow = True, "ellipsis"
    given = Text.assemble(muted("Example 1: "), run.input, no_wrap=True, overflow="ellipsis")
    top = lines(given, keys, CodeListing(line))
    return stack(top, lines(Picture(run, room), legend(run.picture(width, room))))
