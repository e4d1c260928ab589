"""Colours the pictures of a run, and words its steps."""

from dataclasses import dataclass
from itertools import groupby
from threading import Event

from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from trainer.catalog.notation import format_input
from trainer.catalog.problem import Args, Problem
from trainer.judge.source import Source
from trainer.observe.playback import Playback
from trainer.observe.trace import input_to_trace, trace
from trainer.observe.values import describe
from trainer.pictures.canvas import BRACKETS, Canvas, Ink
from trainer.pictures.scene import Scene
from trainer.text import shortened
from trainer.tui.render.text import dotted, muted, plain
from trainer.tui.render.theme import BLUE, CYAN, GREEN, MUTED, ORANGE, RED, SELECTED, VIOLET, YELLOW

_STYLES = {
    Ink.PLAIN: "",
    Ink.FAINT: MUTED,
    Ink.NAME: CYAN,
    Ink.POINTER: f"bold {ORANGE}",
    Ink.WINDOW: f"on {SELECTED}",
    Ink.VISITED: VIOLET,
    Ink.FRONTIER: f"bold {GREEN}",
    Ink.READ: f"bold {CYAN}",
    Ink.CURRENT: f"bold reverse {BLUE}",
    Ink.CHANGED: f"bold reverse {YELLOW}",
}
_LONGEST = 44
PLAY_SECONDS = 0.45


class DrawnRun(Playback):
    """A DrawnRun is a playback that can draw the step that it is at."""

    def __init__(self, problem: Problem, text: str, args: Args | None, cancel: Event) -> None:
        """Traces the code, which is slow. With no input, it picks one that shows something."""
        source = Source(text)
        args = args or input_to_trace(problem, source, cancel)
        super().__init__(trace(problem, source, args, cancel))
        self.scene = Scene(self.trace)
        self._has_several = sum(call.parent is None for call in self.trace.calls) > 1
        self.input = plain(format_input(problem.signature, args, 70).replace("\n", ", "))
        self.input.no_wrap, self.input.overflow = True, "ellipsis"

    @property
    def counter(self) -> str:
        return f"step {self.place + 1:,} of {len(self.trace.steps):,}"

    def picture(self, width: int, height: int) -> Canvas:
        return self.scene.draw(self.place, max(width, 20), max(height, 5), self.since)

    def caption(self) -> Text:
        """Names the call under way, and says so if it is ending."""
        step, call = self.step, self.trace.calls[self.trace.call_of[self.place]]
        is_inner = (
            call.parent is not None or self._has_several
        ) and call.function == step.frame.function
        name = plain(
            shortened(call.label, _LONGEST)
            if is_inner and step.kind != "return"
            else step.frame.function,
            "bold",
        )
        if step.kind == "raise":
            return name + plain(f" raises {step.result}", RED)
        if step.kind != "return":
            return name
        if is_inner and call.left_changed:
            return plain(f"returns with {', '.join(call.left_changed)} changed", f"bold {ORANGE}")
        return name + plain(
            f" returns {shortened(describe(step.result, step.time), _LONGEST)}", GREEN
        )


@dataclass(frozen=True)
class Picture:
    """Renders a run's step at whatever width it is given."""

    run: DrawnRun
    height: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield coloured(self.run.picture(options.max_width, self.height))


def coloured(canvas: Canvas) -> Text:
    text = Text(no_wrap=True, overflow="crop")
    for number, row in enumerate(canvas.rows):
        text.append("\n" * bool(number))
        for ink, cells in groupby(row, key=lambda cell: cell[1]):
            text.append("".join(char for char, _ in cells), _STYLES[ink])
    return text


def legend(canvas: Canvas) -> Text:
    """Explains the marks that the picture has."""
    inks = {
        ink for row in canvas.rows for char, ink in row if char == BRACKETS.get(ink, " ")[-1] != " "
    }
    return dotted(
        *(
            Text.assemble((f"{left}x{right}".strip(), _STYLES[ink]), muted(f" {ink.name.lower()}"))
            for ink, (left, right) in BRACKETS.items()
            if ink in inks
        )
    )
