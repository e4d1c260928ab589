"""Lists the versions of the learner's earlier code, and shows one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from rich.text import Text
from textual.app import ComposeResult

from trainer.judge.source import Source
from trainer.practice.log.attempts import PastAttempt
from trainer.practice.log.events import AttemptOutcome, ImportedFile
from trainer.text import printable
from trainer.tui.base.screens import DetailScreen, TrainerScreen
from trainer.tui.editor.code_editor import CodeEditor
from trainer.tui.render.prose import CodeListing
from trainer.tui.render.text import clock, dotted, grade, muted, plain, short_date
from trainer.tui.render.theme import GREEN, RED
from trainer.tui.widgets.dialogs import Pick
from trainer.tui.widgets.panes import Pane

_OUTCOMES = {
    AttemptOutcome.SOLVED: "Solved",
    AttemptOutcome.GAVE_UP: "Gave up",
    AttemptOutcome.IMPORTED: "Imported",
    AttemptOutcome.LOGGED: "Done elsewhere",
    AttemptOutcome.RECALLED: "Quick recall",
    AttemptOutcome.KNOWN: "Marked as known",
    AttemptOutcome.UNFINISHED: "Unfinished",
}


@dataclass(frozen=True)
class LabelledCode:
    """Pairs a version of the learner's code with a title that says which it is."""

    title: str
    source: Source | ImportedFile


def versions(attempts: Sequence[PastAttempt]) -> Iterator[tuple[LabelledCode | None, Text]]:
    """Yields a row for each attempt, and under it one for every other version, newest first."""
    for attempt in attempts:
        day, outcome = short_date(attempt.day), _OUTCOMES[attempt.outcome]
        known = attempt.outcome is AttemptOutcome.KNOWN
        code = attempt.files[-1] if attempt.files else attempt.source
        yield (
            LabelledCode(f"{day} · {outcome}", code) if code else None,
            dotted(
                Text(day),
                outcome,
                grade(attempt.grade) if attempt.grade and not known else None,
                clock(attempt.seconds) if attempt.seconds else None,
            ),
        )
        for number, sent in reversed(list(enumerate(attempt.submissions, 1))):
            verdict = Text(sent.status.label, GREEN if sent.passed == sent.total > 0 else RED)
            version = LabelledCode(f"{day} · {sent.status.label}", sent.source)
            yield version, dotted(muted(f"  submission {number}"), verdict)
        for number, file in reversed(list(enumerate(attempt.files, 1))):
            name = f"version {number} · {PurePosixPath(printable(file.path)).name}"
            yield LabelledCode(f"{day} · {name}", file), muted(f"  {name}")
        for copy in attempt.copies:
            yield LabelledCode(f"{day} · Replaced", copy), muted("  a version that was replaced")


def pick_version(attempts: Sequence[PastAttempt]) -> Pick[LabelledCode]:
    return Pick("Your attempts", list(versions(attempts)))


def offer_earlier_code(screen: TrainerScreen, label: str, attempts: Sequence[PastAttempt]) -> None:
    def show(version: LabelledCode) -> None:
        screen.app.push_screen(CodeScreen(label, version))

    screen.ask(pick_version(attempts), show)


class CodeScreen(DetailScreen):
    """Shows code to read, with a line marked."""

    def __init__(self, label: str, version: LabelledCode, line: int | None = None) -> None:
        super().__init__()
        self._label, self._version, self._line = label, version, line
        code = version.source
        self._viewer = CodeEditor(code, read_only=True) if isinstance(code, Source) else Pane()

    def body(self) -> ComposeResult:
        yield self._viewer

    def on_mount(self) -> None:
        self.top_bar.show(dotted(plain(self._label, "bold"), self._version.title))
        if isinstance(self._viewer, CodeEditor):
            self._viewer.mark(self._line)
            self.call_after_refresh(self._viewer.go_to_mark)
        else:  # the editor knows only the languages that can be judged
            self._viewer.show(CodeListing(self._version.source.text, self._version.source.language))
