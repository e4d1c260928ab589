"""Defines the events of the log. Any change but a new field with a default needs a new VERSION."""

import json
import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum
from pathlib import PurePosixPath

from trainer.catalog.links import Link
from trainer.judge.source import EXTENSIONS, Source
from trainer.judge.verdict import Status
from trainer.practice.log.codec import decode, encode
from trainer.schedule.grading import Grade, Hint, Rung
from trainer.schedule.memory import MemoryModel
from trainer.schedule.standing import Practice
from trainer.store.queries import Record

VERSION = 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)

# An event's subject is a problem's slug, or one of these.
FITS, MOCKS, SETTINGS, FILES, CLOCK = "*fits", "*mocks", "*settings", "*files", "*clock"
TOPIC = "topic:"
UNMATCHED = "?"
"""Starts the name of a problem that the catalogue lacked. It is link-only until it has it."""
CODE_SUFFIXES = EXTENSIONS | {
    ".c": "c",
    ".cs": "csharp",
    ".go": "go",
    ".rb": "ruby",
    ".swift": "swift",
    ".scala": "scala",
    ".php": "php",
    ".dart": "dart",
    ".ex": "elixir",
    ".erl": "erlang",
    ".rkt": "racket",
    ".sql": "sql",
    ".sh": "bash",
}
"""The languages that code is imported in, by extension: those that LeetCode and NeetCode take."""
_FILE_PATH = re.compile(r"(problems|work|lists|templates)(/[^./][^/]{0,254}){1,8}")


class AttemptOutcome(StrEnum):
    """Says how an attempt ended."""

    SOLVED = "solved"
    GAVE_UP = "gave-up"
    IMPORTED = "imported"
    LOGGED = "logged"
    RECALLED = "recalled"
    KNOWN = "known"
    UNFINISHED = "unfinished"


class DrillKind(StrEnum):
    """Names the kinds of drill."""

    FIX_BUG = "fix-bug"
    PATTERN = "pattern"
    TRICK = "trick"
    COMPLEXITY = "complexity"
    FOLLOW_UP = "follow-up"


@dataclass(frozen=True, slots=True)
class FoundPitfall:
    """Names a pitfall that was found in a submission, with its line if that is known."""

    pitfall: str
    line: int | None
    proven: bool = False


@dataclass(frozen=True, slots=True)
class Opened:
    """An attempt was begun. The event's id is the attempt's id."""

    code: Source
    """What the editor first held."""
    folder: str
    mock: str
    ungraded: bool = False
    """The solution is being written again, after the day's grade or a look at the reference."""

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,64}", self.folder):
            raise ValueError("folder: use letters, digits and hyphens")


@dataclass(frozen=True, slots=True)
class Submitted:
    """Code was submitted and judged."""

    attempt: str
    code: Source
    status: Status
    passed: int
    total: int
    found: tuple[FoundPitfall, ...]
    failing: str = ""
    """The input that it failed on, in LeetCode's notation, unless that is too long to keep."""


@dataclass(frozen=True, slots=True)
class Diagnosed:
    """A submission's diagnosis ended. It replaces what was found at the moment of submitting."""

    submission: str
    found: tuple[FoundPitfall, ...]
    failing: str = ""
    """A smaller input that fails, if the learner was shown one."""


@dataclass(frozen=True, slots=True)
class Hinted:
    """The learner took the line or the repair of a diagnosis."""

    attempt: str
    hint: Hint
    slip: bool


@dataclass(frozen=True, slots=True)
class RungTaken:
    """The learner took one of the hints that are written for the problem."""

    attempt: str
    rung: Rung


@dataclass(frozen=True, slots=True)
class Peeked:
    """The learner looked at the reference."""


@dataclass(frozen=True, slots=True)
class DraftKept:
    """A version of the code was kept that was never submitted, and would otherwise be lost."""

    attempt: str
    code: Source
    edited: datetime | None = None
    """Of two versions the later edit stands. None: at the time of the event."""


@dataclass(frozen=True, slots=True)
class Ended:
    """An attempt ended, with a grade unless it was left unfinished."""

    attempt: str
    outcome: AttemptOutcome
    grade: Grade | None
    reason: str
    seconds: float | None
    code: Source


@dataclass(frozen=True, slots=True)
class ImportedFile:
    """Holds a solution from a folder of the learner's, in any language."""

    path: str
    """Within that folder."""
    text: str

    @property
    def language(self) -> str:
        return CODE_SUFFIXES.get(PurePosixPath(self.path).suffix.lower(), "text")

    @property
    def source(self) -> Source | None:
        """It is None for a language that cannot be judged."""
        language = EXTENSIONS.get(PurePosixPath(self.path).suffix.lower())
        return Source(self.text, language) if language else None


@dataclass(frozen=True, slots=True)
class Practised:
    """An attempt was imported. The event's id is the attempt's id, and its day may be UNKNOWN_DAY.

    Equal rows of one day count once, so a field that does not identify a row needs `compare=False`.
    """

    grade: Grade
    seconds: float | None
    repeat: int
    """How many rows like it came before it in its file."""
    files: tuple[ImportedFile, ...] = field(default=(), compare=False)
    """Its submissions, oldest first."""


@dataclass(frozen=True, slots=True)
class Audited:
    """The latest imported solution was judged."""

    attempt: str
    status: Status


@dataclass(frozen=True, slots=True)
class Tracked:
    """Something was learnt of a link-only problem, such as its address."""

    link: Link


@dataclass(frozen=True, slots=True)
class Noted:
    """The learner added to their note on a problem, or rewrote it."""

    text: str
    replaces: tuple[str, ...] = ()
    """The ids of the events that it takes the place of. Another machine's additions stay."""


@dataclass(frozen=True, slots=True)
class CaseSaved:
    """An input, in LeetCode's notation, joined the learner's own cases or left them."""

    input: str
    on: bool = True


@dataclass(frozen=True, slots=True)
class Logged:
    """The learner graded their own practice, such as a quick recall. The event's id is its id."""

    practice: Practice
    grade: Grade
    seconds: float | None


@dataclass(frozen=True, slots=True)
class LessonEnded:
    """A topic's page was read, or skipped."""

    read: bool


@dataclass(frozen=True, slots=True)
class Withdrawn:
    """An imported event was taken back or corrected, or was imported again after that."""

    event: str
    on: bool


@dataclass(frozen=True, slots=True)
class Regraded:
    """The learner changed an attempt's grade."""

    attempt: str
    grade: Grade


@dataclass(frozen=True, slots=True)
class Undone:
    """The learner took back an earlier event, such as a grade or a postponement."""

    event: str


@dataclass(frozen=True, slots=True)
class Postponed:
    """The learner put a problem, or the day's mock interview, off until a later day."""

    until: date


@dataclass(frozen=True, slots=True)
class Suspended:
    """The learner took a problem out of the plans, or brought it back."""

    on: bool


@dataclass(frozen=True, slots=True)
class AskedFor:
    """The learner added a problem to the day, as one more."""


@dataclass(frozen=True, slots=True)
class Drilled:
    """A drill was graded."""

    kind: DrillKind
    item: str
    grade: Grade
    seconds: float
    items: int
    """How many items of this kind the subject had, so that planning need not read them."""


@dataclass(frozen=True, slots=True)
class DrillSkipped:
    """A subject's drills of one kind were skipped for the day."""

    kind: DrillKind


@dataclass(frozen=True, slots=True)
class Fitted:
    """FSRS was fitted to the learner's reviews."""

    reviews: int
    parameters: tuple[float, ...]
    """Empty if the fit was no better, and was dropped."""

    def __post_init__(self) -> None:
        MemoryModel(self.parameters)


@dataclass(frozen=True, slots=True)
class MockBegan:
    """A mock interview began. The event's id is the interview's id."""

    problems: tuple[str, ...]
    minutes: int
    began: datetime | None = None
    """By the clock, which the time of the event may be ahead of."""

    def __post_init__(self) -> None:
        if self.minutes > 24 * 60:
            raise ValueError("minutes: is out of range")


@dataclass(frozen=True, slots=True)
class Answered:
    """The learner answered a question about this problem in a mock interview."""

    mock: str
    question: str
    text: str


@dataclass(frozen=True, slots=True)
class MockEnded:
    """A mock interview had its debrief."""

    mock: str


@dataclass(frozen=True, slots=True)
class Configured:
    """The settings file was recorded, as it was at an export."""

    text: str


@dataclass(frozen=True, slots=True)
class FileSaved:
    """A version of the learner's file was recorded: of an own problem, a drill or scratch work."""

    path: str
    """Within the data folder."""
    content: bytes | None
    """None if it was deleted."""
    edited: datetime

    def __post_init__(self) -> None:
        if not (self.path.isprintable() and _FILE_PATH.fullmatch(self.path)):
            raise ValueError(
                "path: must be that of a file inside problems/, work/, lists/ or templates/"
            )


@dataclass(frozen=True, slots=True)
class Redated:
    """These events were found to have a wrong day. They count toward the day of this one."""

    subject: str
    events: tuple[str, ...]
    until: date | None = None
    """The latest of their own days, if that was yet to come."""


Fact = (
    Opened
    | Submitted
    | Diagnosed
    | Hinted
    | RungTaken
    | Peeked
    | DraftKept
    | Ended
    | Practised
    | Audited
    | Tracked
    | Noted
    | CaseSaved
    | Logged
    | LessonEnded
    | Withdrawn
    | Regraded
    | Undone
    | Postponed
    | Suspended
    | AskedFor
    | Drilled
    | DrillSkipped
    | Fitted
    | MockBegan
    | Answered
    | MockEnded
    | Configured
    | FileSaved
    | Redated
)
TYPES: dict[str, type[Fact]] = {
    "opened": Opened,
    "submitted": Submitted,
    "diagnosed": Diagnosed,
    "hinted": Hinted,
    "rung-taken": RungTaken,
    "peeked": Peeked,
    "kept": DraftKept,
    "ended": Ended,
    "practised": Practised,
    "audited": Audited,
    "tracked": Tracked,
    "noted": Noted,
    "case-saved": CaseSaved,
    "logged": Logged,
    "lesson-ended": LessonEnded,
    "withdrawn": Withdrawn,
    "regraded": Regraded,
    "undone": Undone,
    "postponed": Postponed,
    "suspended": Suspended,
    "asked-for": AskedFor,
    "drilled": Drilled,
    "drill-skipped": DrillSkipped,
    "fitted": Fitted,
    "mock-began": MockBegan,
    "answered": Answered,
    "mock-ended": MockEnded,
    "configured": Configured,
    "saved": FileSaved,
    "redated": Redated,
}
NAMES = {kind: name for name, kind in TYPES.items()}
ATTEMPTS = (NAMES[Ended], NAMES[Practised])
"""The types of which each event is one attempt."""


@dataclass(frozen=True, slots=True)
class Event:
    """Holds one entry of the log: a fact about a subject, with its time and its study day."""

    id: str
    at: datetime
    day: date
    subject: str
    fact: Fact

    def to_record(self) -> Record:
        at, name = to_microseconds(self.at), NAMES[type(self.fact)]
        return Record(self.id, at, self.day, self.subject, name, VERSION, encode(self.fact))

    @staticmethod
    def from_record(record: Record) -> "Event":
        fact = decode(TYPES[record.type], json.loads(record.body))
        return Event(record.id, to_moment(record.at), record.day, record.subject, fact)


def to_microseconds(moment: datetime) -> int:
    return (moment - EPOCH) // MICROSECOND


def to_moment(microseconds: int) -> datetime:
    return EPOCH + microseconds * MICROSECOND
