"""Audits the learner's imported solutions, and shows each failure as it is found."""

from collections import deque
from collections.abc import Sequence
from threading import Event
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Container
from textual.widgets import Static

from trainer.catalog.problem import Problem
from trainer.errors import Cancelled, TrainerError
from trainer.practice.audit.audit import Audit, Report, Result
from trainer.practice.audit.solutions import Unjudged
from trainer.schedule.grading import Hint
from trainer.text import plural, printable
from trainer.tui.audit import pages
from trainer.tui.base.screens import DetailScreen
from trainer.tui.history.screen import CodeScreen, LabelledCode
from trainer.tui.render.text import bar, lines, muted, plain
from trainer.tui.render.theme import BLUE, RED, YELLOW
from trainer.tui.widgets.panes import Choices, Pane

_FRAME_SECONDS = 0.1
_UNJUDGED = "unjudged"


class AuditScreen(DetailScreen):
    """Runs the audit in the background. Stopping it keeps the verdicts so far."""

    HELP_SECTION = "Audit"
    AUTO_FOCUS = "Choices"
    DEFAULT_CSS = """
    AuditScreen #status { padding: 0 2; height: 2; }
    AuditScreen Choices.framed { height: auto; max-height: 6; }
    AuditScreen.-wide #status { padding: 1 2; height: 4; }
    AuditScreen.-wide > Container { layout: horizontal; }
    AuditScreen.-wide Choices.framed { width: 36%; height: 1fr; max-height: 100%; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("g", "run", "Go on"),
        Binding("space,pagedown", "scroll(1)", "Scroll", key_display="space", priority=True),
        Binding("b,pageup", "scroll(-1)", show=False, priority=True),
        Binding("n,ctrl+n", "hint", "Hint"),
        Binding("c", "code", "Your code"),
        Binding("escape", "stop", "Stop"),
        Binding("escape,q", "back", "Done"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._status, self._page = Static(id="status"), Pane()
        self._list = Choices[Problem | str]("Found")
        self._results: dict[Problem, Result] = {}
        self._hints: dict[Problem, Hint] = {}
        self._diagnosed: set[Problem] = set()
        self._unjudged: Sequence[Unjudged] = ()
        self._arrived: deque[tuple[Result, bool]] = deque()
        """The audit's thread leaves results here, each with whether it is complete."""
        self._done = self._total = 0
        self._cancel: Event | None = None
        self._stopped, self._fault = False, ""
        self._drawn: object = None

    @property
    def _chosen(self) -> Result | None:
        chosen = self._list.chosen
        return self._results[chosen] if isinstance(chosen, Problem) else None

    def body(self) -> ComposeResult:
        yield self._status
        yield Container(self._list, self._page)

    def on_mount(self) -> None:
        self.top_bar.show(Text("Audit", "bold"), muted("Your latest solution of each problem"))
        self.set_interval(_FRAME_SECONDS, self._follow)
        self.action_run()

    def on_option_list_option_highlighted(self) -> None:
        self._show_page()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        running = self._cancel is not None
        return {"run": self._stopped and not running, "stop": running, "back": not running}.get(
            action, True
        )

    def why_not(self, action: str) -> str:
        result = self._chosen
        if action == "code" and not (result and (result.verdict or result.accepted)):
            return "For that, move to a failure that is not hidden."
        if action == "hint" and not self._next_hint():
            return "There is no further hint here."
        return ""

    def action_run(self) -> None:
        learner, arrived = self.learner, self._arrived

        def count(done: int, total: int) -> None:
            self._done, self._total = done, total

        def run(cancel: Event) -> Report:
            return Audit(
                learner,
                on_progress=count,
                on_result=lambda result: arrived.append((result, True)),
                cancel=cancel,
                on_failure=lambda result: arrived.append((result, False)),
            ).run()

        def finish(report: Report) -> None:
            self._unjudged = report.unjudged
            end(self._done < self._total, "")

        def fail(error: TrainerError | Cancelled) -> None:
            end(True, str(error))

        def end(stopped: bool, fault: str) -> None:
            self._collect()
            self._cancel, self._stopped, self._fault = None, stopped, fault
            self._draw()

        self._fault = ""
        self._cancel = self.in_background(run, finish, fail)
        self._draw()

    def action_stop(self) -> None:
        if self._cancel:
            self._cancel.set()

    def action_scroll(self, direction: int) -> None:
        self._page.turn_page(direction)

    def action_hint(self) -> None:
        if (result := self._chosen) and (hint := self._next_hint()):
            self._hints[result.solution.problem] = hint
            self._show_page()

    def action_code(self) -> None:
        if result := self._chosen:
            solution = result.solution
            shown = result.shown(self._hints.get(solution.problem, Hint.NONE))
            line = next((f.line for f in shown.findings if f.line), None) if shown else None
            version = LabelledCode(solution.file, solution.source)
            self.app.push_screen(CodeScreen(solution.problem.label, version, line))

    def _next_hint(self) -> Hint | None:
        result = self._chosen
        shown = result and result.shown(self._hints.get(result.solution.problem, Hint.NONE))
        hint = shown.next_hint.hint if shown and shown.next_hint else None
        return hint if isinstance(hint, Hint) else None

    def _follow(self) -> None:
        if self._cancel and self._collect():
            self._draw()
        elif self._cancel:
            self._show_status()

    def _collect(self) -> bool:
        """Takes in the results that have arrived, and says whether the list has changed."""
        changed = False
        while self._arrived:
            result, complete = self._arrived.popleft()
            problem = result.solution.problem
            if complete:
                self._diagnosed.add(problem)
            if complete or problem not in self._diagnosed:
                self._results[problem] = result
                changed |= _is_listed(result)
        return changed

    def _draw(self) -> None:
        rows: list[tuple[Problem | str | None, Text]] = [
            (problem, pages.row(result))
            for problem, result in self._results.items()
            if _is_listed(result)
        ]
        if self._unjudged:
            rows.append((_UNJUDGED, muted(f"– {plural(len(self._unjudged), 'file')} not judged")))
        self._list.fill(rows or [(None, muted("Nothing so far" if self._cancel else "Nothing"))])
        self._show_status()
        self._show_page()

    def _show_status(self) -> None:
        judged, total = len(self._results), self._total
        if self._cancel:
            doing = "Diagnosing" if judged == total > 0 else "Judging"
            top = Text.assemble(
                ("Stopping" if self._cancel.is_set() else doing, "bold"),
                "  ",
                bar(self._done / max(1, total), 40, BLUE),
                muted(f" {judged:,} of {total:,}" if total else ""),
            )
        elif self._fault:
            top = plain(self._fault, RED)
        elif self._stopped:
            top = Text(f"Stopped at {judged:,} of {total:,}. ", f"bold {YELLOW}")
            top = Text.assemble(top, muted("Go on with g, or later with h on Today."))
        else:
            top = Text(f"Judged {plural(judged, 'solution')}", "bold")
        self._status.update(lines(top, pages.tally(self._results.values()) if judged else None))

    def _show_page(self) -> None:
        self.refresh_bindings()
        if result := self._chosen:
            problem = result.solution.problem
            hint = self._hints.get(problem, Hint.NONE)
            waiting = problem not in self._diagnosed
            if (drawn := (id(result), hint, waiting)) != self._drawn:  # a redraw loses the place
                self._drawn, shown = drawn, result.shown(hint)
                below = shown.heading if shown and shown.findings else ""
                page = pages.finding(result, hint, waiting)
                self._page.show(page, printable(problem.label), below=below)
            return
        self._drawn = None
        if self._list.chosen:
            self._page.show(pages.unjudged(self._unjudged), "Not judged")
        elif self._cancel or self._stopped:
            self._page.show(muted("Each failure shows here, and joins your plan."), "")
        elif self._results:
            self._page.show(Text("Every solution passes."), "")
        else:
            self._page.show(muted("There is no code to audit. Import a folder of solutions."), "")


def _is_listed(result: Result) -> bool:
    return not result.accepted or bool(result.missed_point)
