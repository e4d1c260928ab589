"""Defines an attempt as the log tells it: while it is replayed, and frozen for other packages."""

from dataclasses import dataclass, field
from datetime import date, datetime

from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.log.events import (
    EPOCH,
    AttemptOutcome,
    FoundPitfall,
    Hinted,
    ImportedFile,
    Opened,
)
from trainer.schedule.grading import Grade, Hint, Rung
from trainer.schedule.standing import Practice


@dataclass(frozen=True)
class PastSubmission:
    """Holds a submission as the log has it."""

    id: str
    day: date
    source: Source
    status: Status
    passed: int
    total: int
    found: tuple[FoundPitfall, ...]
    """The pitfalls that were proven or evidenced."""

    @property
    def pitfalls(self) -> tuple[str, ...]:
        return tuple(each.pitfall for each in self.found)

    @property
    def line(self) -> int | None:
        return next((each.line for each in self.found if each.line), None)


@dataclass(frozen=True)
class CodeVersion:
    """Holds a version of an attempt's code, with the time of its edit."""

    at: datetime
    source: Source


@dataclass(frozen=True)
class PastAttempt:
    """Holds an attempt as the log has it, frozen for the front ends to show."""

    id: str
    day: date
    outcome: AttemptOutcome
    grade: Grade | None
    """None if it is unfinished, or its grade was undone."""
    reason: str
    overridden: bool
    counted: bool
    """It gave the problem its grade for that day."""
    seconds: float | None
    source: Source | None
    submissions: tuple[PastSubmission, ...]
    copies: tuple[Source, ...]
    """Drafts in other languages, and versions that an edit from elsewhere displaced."""
    files: tuple[ImportedFile, ...] = ()
    """What was imported with it, oldest first. The last is its `source`, if that can be judged."""


@dataclass
class ReplayedAttempt:
    """Gathers the state of one attempt while `History` replays its events."""

    id: str
    day: date
    opened: Opened | None = None
    opened_at: datetime = EPOCH
    opened_on: date = date.min
    ending: str = ""
    """The id of the event that ended it."""
    ended_at: datetime = EPOCH
    outcome: AttemptOutcome = AttemptOutcome.UNFINISHED
    grade: Grade | None = None
    reason: str = ""
    overridden: bool = False
    counted: bool = False
    seconds: float | None = None
    source: Source | None = None
    latest: dict[str, CodeVersion] = field(default_factory=dict)
    """The latest edit that the log has in each language. A starter is no edit."""
    texts: set[str] = field(default_factory=set)
    """Every version that the log has."""
    submissions: dict[str, PastSubmission] = field(default_factory=dict)
    hints: list[Hinted] = field(default_factory=list)
    rungs: list[Rung] = field(default_factory=list)
    hinted: dict[Source, Hint] = field(default_factory=dict)
    """The furthest hint that was taken on each version of the code."""
    copies: list[CodeVersion] = field(default_factory=list)
    peeked: bool = False
    """The reference was seen while it was open."""
    practice: Practice = Practice.ATTEMPT
    files: tuple[ImportedFile, ...] = ()

    @property
    def mock(self) -> str:
        """Gives the id of the mock interview that it belongs to, if any."""
        return self.opened.mock if self.opened else ""

    @property
    def ungraded(self) -> bool:
        return bool(self.opened and self.opened.ungraded)

    @property
    def failures(self) -> int:
        return sum(each.status is not Status.ACCEPTED for each in self.submissions.values())

    @property
    def last_submission(self) -> PastSubmission | None:
        return next(reversed(self.submissions.values()), None)

    @property
    def last_edit(self) -> CodeVersion | None:
        return max(self.latest.values(), key=_edit_order, default=None)

    @property
    def touched(self) -> datetime:
        return max([self.opened_at, *(edit.at for edit in self.latest.values())])

    def add_version(self, code: Source, at: datetime, is_edit: bool = False) -> Source:
        """Takes in a version. Submitting one that is known already does not make it later."""
        if is_edit or code.text not in self.texts:
            self.texts.add(code.text)
            edit = CodeVersion(at, code)
            self.latest[code.language] = max(
                edit, self.latest.get(code.language, edit), key=_edit_order
            )
            if not self.ending:
                self.source = (self.last_edit or edit).source
        return code

    def add_files(self, files: tuple[ImportedFile, ...]) -> None:
        if files:
            self.files += tuple(file for file in files if file not in self.files)
            self.source = self.files[-1].source

    def add_hint(self, hinted: Hinted) -> None:
        self.hints.append(hinted)
        if last := self.last_submission:
            self.hinted[last.source] = max(hinted.hint, self.hinted.get(last.source, Hint.NONE))

    def freeze(self) -> PastAttempt:
        return PastAttempt(
            self.id,
            self.day,
            self.outcome,
            self.grade,
            self.reason,
            self.overridden,
            self.counted,
            self.seconds,
            self.source,
            tuple(self.submissions.values()),
            tuple(dict.fromkeys(c.source for c in self.copies if c.source != self.source)),
            self.files,
        )


def _edit_order(edit: CodeVersion) -> tuple[datetime, str]:
    return edit.at, edit.source.text
