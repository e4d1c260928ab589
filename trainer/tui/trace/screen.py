"""Shows a solution's data as it runs, step by step."""

from collections.abc import Callable
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import OptionList, Static

from trainer.catalog.problem import Args, Problem
from trainer.errors import Cancelled, TrainerError
from trainer.judge.source import Source
from trainer.observe.difference import Difference, first_difference
from trainer.observe.playback import Stride
from trainer.observe.trace import trace
from trainer.practice.attempt.attempt import Attempt
from trainer.tui.base.screens import DetailScreen
from trainer.tui.editor.code_editor import CodeEditor
from trainer.tui.render.pictures import PLAY_SECONDS, DrawnRun, coloured, legend
from trainer.tui.render.text import dotted, lines, muted, plain, sentence
from trainer.tui.render.theme import ORANGE, YELLOW
from trainer.tui.trace import call_tree
from trainer.tui.widgets.dialogs import Confirm
from trainer.tui.widgets.own_input import OwnInput
from trainer.tui.widgets.panes import Choices, Pane

_MISSING = {
    "iteration": (Stride.ITERATION, "No loop goes round in this run."),
    "outer_iteration": (Stride.OUTER_ITERATION, "No loop goes round in this run."),
    "answer": (Stride.ANSWER, "No call of this run is marked as an answer."),
    "mark": (Stride.LEFT_CHANGED, "No call of this run returns with shared state changed."),
}
_OF_A_TRACE = {"line", "call", "jump", "play", "difference", *_MISSING}


class TraceScreen(DetailScreen):
    """Traces code in the background. The tree of calls shows only if there is recursion."""

    HELP_SECTION = "See it run"
    AUTO_FOCUS = "#data"
    DEFAULT_CSS = """
    TraceScreen #input { padding: 0 2; max-height: 3; }
    TraceScreen > Container { layout: grid; grid-size: 2 2; }
    TraceScreen .framed { height: 100%; }
    TraceScreen CodeEditor.framed { padding: 0; }
    TraceScreen Choices { display: none; }
    TraceScreen.-recursive Choices { display: block; }

    TraceScreen.-narrow > Container { grid-columns: 4fr 3fr; grid-rows: 2fr 1fr; }
    TraceScreen.-narrow #data, TraceScreen.-narrow CodeEditor { column-span: 2; }
    TraceScreen.-narrow.-recursive #data { column-span: 1; }

    TraceScreen.-wide > Container { grid-columns: 1fr 1fr; grid-rows: 1fr 1fr; }
    TraceScreen.-wide #data, TraceScreen.-wide CodeEditor { row-span: 2; }
    TraceScreen.-wide.-recursive #data { row-span: 1; }
    TraceScreen.-wide.-recursive Choices { row-span: 2; }
    TraceScreen.-wide.-recursive CodeEditor { row-span: 1; }
    TraceScreen.-wide.-recursive > Container { grid-columns: 3fr 2fr; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("right,l", "line(1)", "Line", key_display="←→", priority=True),
        Binding("left,h", "line(-1)", show=False, priority=True),
        Binding("right_square_bracket", "iteration(1)", "Loop", key_display="[ ]"),
        Binding("left_square_bracket", "iteration(-1)", show=False),
        Binding("right_curly_bracket", "outer_iteration(1)", show=False),
        Binding("left_curly_bracket", "outer_iteration(-1)", show=False),
        Binding("down,j", "call(1)", "Call", key_display="↑↓", priority=True),
        Binding("up,k", "call(-1)", show=False, priority=True),
        Binding("home", "jump(0)", show=False, priority=True),
        Binding("end", "jump(1000000)", show=False, priority=True),
        Binding("d", "difference", "Where it goes wrong"),
        Binding("space", "play", "Play"),
        Binding("i", "other_input", "Input"),
        Binding("a", "answer", "Answer"),
        Binding("m", "mark", "Left changed"),
    ]

    def __init__(
        self, problem: Problem, text: str, whose: str, args: Args | None, attempt: Attempt | None
    ) -> None:
        """`attempt` is the one that the code belongs to, which may know a repair of it."""
        super().__init__()
        self._problem, self._text, self._whose, self._args = problem, text, whose, args
        self._attempt = attempt
        self._input, self._calls = Static(id="input"), Choices[int]("Calls")
        self._data, self._code = Pane(id="data"), CodeEditor(Source(text), read_only=True)
        self._tracing, self._playing = Event(), False
        self._difference: Difference | None = None
        self.run: DrawnRun | None = None

    def body(self) -> ComposeResult:
        yield self._input
        yield Container(self._data, self._calls, self._code)

    def on_mount(self) -> None:
        self._code.border_title = plain(self._whose)
        self._code.can_focus = self._calls.can_focus = False
        self.set_interval(PLAY_SECONDS, self._play_on)
        self._start(self._args)

    def on_unmount(self) -> None:
        self.app.clear_notifications()

    def on_resize(self) -> None:
        self.call_after_refresh(self._draw)

    def why_not(self, action: str) -> str:
        if action in _OF_A_TRACE and not self.run:
            return "There is no trace to step through."
        if self.run and action in _MISSING and not self.run.stops[_MISSING[action][0]]:
            return _MISSING[action][1]
        if self.run and action == "call" and not self.run.stops[Stride.CALL]:
            return "This run makes no further call. ] goes to the next turn of a loop."
        if action == "difference" and not (
            self._attempt and self._attempt.ladder.repair_of(self._text)
        ):
            return "That needs a proven repair of this code, after a failed submission."
        return ""

    def on_option_list_option_highlighted(self, _: OptionList.OptionHighlighted) -> None:
        index = self._calls.chosen
        if self.run and index is not None and index != self.run.trace.call_of[self.run.place]:
            self.action_jump(self.run.trace.calls[index].first_step)

    def action_line(self, direction: int) -> None:
        self._move(Stride.LINE, direction)

    def action_iteration(self, direction: int) -> None:
        self._move(Stride.ITERATION, direction)

    def action_outer_iteration(self, direction: int) -> None:
        self._move(Stride.OUTER_ITERATION, direction)

    def action_call(self, direction: int) -> None:
        self._move(Stride.CALL, direction)

    def action_answer(self) -> None:
        self._move(Stride.ANSWER, 1)

    def action_mark(self) -> None:
        self._move(Stride.LEFT_CHANGED, 1)

    def action_jump(self, place: int) -> None:
        self._by_hand(lambda run: run.go_to(place))

    def action_play(self) -> None:
        if self.run and self.run.is_at_the_end:
            self.action_jump(0)
        self._playing = not self._playing

    def action_other_input(self) -> None:
        self.ask(OwnInput(self._problem, self._args), self._start)

    def action_difference(self) -> None:
        """Shows the line, in effect, and so costs what that hint does."""
        attempt, run = self._attempt, self.run
        if not (attempt and run and (repair := attempt.ladder.repair_of(self._text))):
            return

        def compare(cancel: Event) -> Difference | None:
            repaired = trace(self._problem, Source(repair.text), run.trace.args, cancel)
            return first_difference(run.trace, repaired)

        def show(difference: Difference | None) -> None:
            if not difference:
                self.app.tell("On this input, the repaired code does just what yours does.")
            elif run is self.run:
                self._difference = difference
                self.action_jump(difference.step)

        def start(_: object = None) -> None:
            self.in_background(compare, show)

        if offer := repair.hint:
            question = Confirm("Show where it goes wrong?", f"That shows the line. {offer.cost}")
            self.ask(question, lambda _: self.app.call(lambda: attempt.take(offer), start))
        else:
            start()

    def _start(self, args: Args | None) -> None:
        def fail(error: TrainerError | Cancelled) -> None:
            if isinstance(error, TrainerError):
                self._input.update(plain(str(error), YELLOW))

        self._tracing.set()
        self.top_bar.show(dotted(Text("See it run", "bold"), self._problem.label))
        self._input.update(muted("Tracing…"))
        self._tracing = self.in_background(
            lambda cancel: DrawnRun(self._problem, self._text, args, cancel), self._traced, fail
        )

    def _traced(self, run: DrawnRun) -> None:
        self.run, self._args, self._difference, calls = run, run.trace.args, None, run.trace.calls
        self.set_class(run.trace.recurses, "-recursive")
        self._calls.fill(enumerate(call_tree.tree(calls, brief=not self.wide)), 0)
        self._calls.border_subtitle = call_tree.legend(calls)
        self._draw()
        self.call_after_refresh(self._draw)  # once the panes have their new sizes
        self.refresh_bindings()

    def _move(self, stride: Stride, direction: int) -> None:
        self._by_hand(lambda run: run.move(stride, direction))

    def _by_hand(self, move: Callable[[DrawnRun], None]) -> None:
        if self.run:
            self._playing = False
            move(self.run)
            self._draw()

    def _play_on(self) -> None:
        if self._playing and self.run and self.is_active:
            self._move(Stride.LINE, 1)
            self._playing = not self.run.is_at_the_end

    def _draw(self) -> None:
        if not (run := self.run):
            return
        remark = plain(run.trace.note, YELLOW)
        if self._difference and self._difference.step == run.place:
            remark = sentence(f"Here it goes wrong. {self._difference.sentence}", ORANGE)
        self._input.update(lines(run.input, remark))
        self._calls.highlighted = run.trace.call_of[run.place]
        self._code.mark(run.step.line)
        self._code.go_to_mark()
        room = self._data.content_size
        picture = run.picture(room.width - 2, room.height)
        self._data.show(coloured(picture), top=False)
        self._data.border_title = run.caption()
        more = muted("pgdn: more" * (picture.height > room.height))
        self._data.border_subtitle = dotted(legend(picture), more)
        self.top_bar.show(
            dotted(Text("See it run", "bold"), self._problem.label), Text(run.counter)
        )
