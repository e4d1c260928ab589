"""Shows a solution's tree of calls, step by step."""

from collections.abc import Callable
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import OptionList, Static

from trainer.catalog.notation import format_input
from trainer.catalog.problem import Args, Problem
from trainer.errors import Cancelled, TrainerError
from trainer.judge.source import Source
from trainer.observe.call_tree import CallResult, TracedCall
from trainer.observe.trace import Trace, input_to_trace, trace
from trainer.tui.base.screens import DetailScreen
from trainer.tui.editor.code_editor import CodeEditor
from trainer.tui.render.text import dotted, lines, muted, plain
from trainer.tui.render.theme import YELLOW
from trainer.tui.trace import pictures
from trainer.tui.widgets.own_input import OwnInput
from trainer.tui.widgets.panes import Choices, Pane

_PLAY_SECONDS = 0.35


class TraceScreen(DetailScreen):
    """Traces code in the background, and steps through its calls, state and lines."""

    HELP_SECTION = "See it run"
    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    TraceScreen #input { padding: 0 2; }
    TraceScreen > Container {
        layout: grid; grid-size: 2 2; grid-columns: 3fr 2fr; grid-rows: 3fr 2fr;
    }
    TraceScreen .framed { height: 100%; }
    TraceScreen CodeEditor.framed { padding: 0; }
    TraceScreen.-narrow CodeEditor { column-span: 2; }
    TraceScreen.-wide > Container { grid-columns: 2fr 3fr; grid-rows: 2fr 3fr; }
    TraceScreen.-wide Choices { row-span: 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "step(1)", "Step", key_display="←→", priority=True),
        Binding("left,h", "step(-1)", show=False, priority=True),
        Binding("home", "step(-1000000)", show=False, priority=True),
        Binding("end", "step(1000000)", show=False, priority=True),
        Binding("space", "play", "Play"),
        Binding("a", "next_answer", "Answer"),
        Binding("m", "next_mark", "Left changed"),
        Binding("i", "other_input", "Input"),
    ]

    def __init__(self, problem: Problem, text: str, whose: str, args: Args | None = None) -> None:
        super().__init__()
        self._problem, self._source, self._whose, self._args = problem, Source(text), whose, args
        self._input, self._calls = Static(id="input"), Choices[int]("Calls")
        self._state, self._code = Pane("State"), CodeEditor(self._source, read_only=True)
        self._trace: Trace | None = None
        self._tracing = Event()
        self._playing = False
        self.step = 0

    def body(self) -> ComposeResult:
        yield self._input
        yield Container(self._calls, self._state, self._code)

    def on_mount(self) -> None:
        self._code.border_title = plain(self._whose)
        self._code.can_focus = False
        self.set_interval(_PLAY_SECONDS, self._play_on)
        self._start(self._args)

    def why_not(self, action: str) -> str:
        calls = self._trace.calls if self._trace else ()
        if action in ("step", "play", "next_answer", "next_mark") and not calls:
            return "There is no trace to step through."
        if action == "next_answer" and not any(call.result is CallResult.ANSWER for call in calls):
            return "No call of this run is marked as an answer."
        if action == "next_mark" and not any(call.left_changed for call in calls):
            return "No call of this run returns with shared state changed."
        return ""

    def on_option_list_option_highlighted(self, _: OptionList.OptionHighlighted) -> None:
        index = self._calls.chosen
        if self._trace and index is not None and index != self._trace.steps[self.step].call:
            self._playing = False
            self._go_to(self._trace.calls[index].first_step)

    def action_step(self, by: int) -> None:
        self._playing = False
        self._go_to(self.step + by)

    def action_play(self) -> None:
        self._playing = not self._playing

    def action_next_answer(self) -> None:
        self._go_to_next(lambda call: call.first_step if call.result is CallResult.ANSWER else None)

    def action_next_mark(self) -> None:
        self._go_to_next(lambda call: call.last_step if call.left_changed else None)

    def action_other_input(self) -> None:
        self.ask(OwnInput(self._problem, self._args), self._start)

    def _start(self, args: Args | None) -> None:
        def run(cancel: Event) -> Trace:
            chosen = args or input_to_trace(self._problem, self._source, cancel)
            return trace(self._problem, self._source, chosen, cancel)

        def fail(error: TrainerError | Cancelled) -> None:
            if isinstance(error, TrainerError):
                self._input.update(plain(str(error), YELLOW))

        self._tracing.set()
        self.top_bar.show(dotted(Text("See it run", "bold"), self._problem.label))
        self._input.update(muted("Tracing…"))
        self._tracing = self.in_background(run, self._traced, fail)

    def _traced(self, traced: Trace) -> None:
        self._trace, self._args, self.step = traced, traced.args, 0
        given = format_input(self._problem.signature, traced.args, 70).replace("\n", ", ")
        self._input.update(lines(plain(given), plain(traced.note, YELLOW)))
        self._calls.fill(enumerate(pictures.tree(traced.calls)), 0)
        if any(call.result is not CallResult.RETURNED for call in traced.calls):
            self._calls.border_subtitle = pictures.LEGEND
        self._go_to(0)
        self.refresh_bindings()

    def _play_on(self) -> None:
        if self._playing and self._trace and self.is_active:
            self._go_to(self.step + 1)
            self._playing = self.step < len(self._trace.steps) - 1

    def _go_to_next(self, step_of: Callable[[TracedCall], int | None]) -> None:
        calls = self._trace.calls if self._trace else ()
        steps = sorted(step for step in map(step_of, calls) if step is not None)
        self._playing = False
        self._go_to(next((step for step in steps if step > self.step), steps[0]))

    def _go_to(self, number: int) -> None:
        if self._trace is None:
            return
        steps = self._trace.steps
        self.step = max(0, min(number, len(steps) - 1))
        step = steps[self.step]
        self._calls.highlighted = step.call
        self._code.mark(step.line)
        self._code.go_to_mark()
        self._state.show(pictures.state(step, self._trace.calls[step.call]), top=False)
        self.top_bar.show(
            dotted(Text("See it run", "bold"), self._problem.label),
            Text(f"step {self.step + 1} of {len(steps)}"),
        )
