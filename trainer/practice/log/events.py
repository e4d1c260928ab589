"""What the log can hold. A change to a fact's fields needs a new VERSION."""

import json
import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from enum import StrEnum

from trainer.judge.source import EXTENSIONS
from trainer.judge.verdict import Status
from trainer.practice.log.codec import decode, encode
from trainer.schedule.grading import Grade, Hint
from trainer.schedule.memory import Model
from trainer.store.queries import Record

VERSION = 1
EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
MICROSECOND = timedelta(microseconds=1)

# An event's subject is a problem's slug, or one of these.
FITS, MOCKS, SETTINGS = "*fits", "*mocks", "*settings"
TOPIC = "topic:"
UNMATCHED = "?"
"""Starts the name, as it was typed, of an imported problem that the catalogue lacked."""


class Outcome(StrEnum):
    SOLVED = "solved"
    GAVE_UP = "gave-up"
    IMPORTED = "imported"
    UNFINISHED = "unfinished"


class DrillKind(StrEnum):
    FIX_BUG = "fix-bug"
    PATTERN = "pattern"
    TRICK = "trick"
    COMPLEXITY = "complexity"
    FOLLOW_UP = "follow-up"


@dataclass(frozen=True, slots=True)
class Code:
    language: str
    text: str

    def __post_init__(self) -> None:
        if self.language not in EXTENSIONS.values():
            raise ValueError(f"{self.language[:40]!r} is not a language")


@dataclass(frozen=True, slots=True)
class Found:
    pitfall: str
    line: int | None


@dataclass(frozen=True, slots=True)
class Opened:
    """The event's id is the attempt's id."""

    code: Code
    """What the editor first held."""
    folder: str
    mock: str

    def __post_init__(self) -> None:
        if not re.fullmatch(r"[\w-]{1,64}", self.folder):
            raise ValueError("folder: use letters, digits and hyphens")


@dataclass(frozen=True, slots=True)
class Submitted:
    attempt: str
    code: Code
    status: Status
    passed: int
    total: int
    found: tuple[Found, ...]


@dataclass(frozen=True, slots=True)
class Diagnosed:
    """Replaces what was found at the moment of submitting."""

    submission: str
    found: tuple[Found, ...]


@dataclass(frozen=True, slots=True)
class Hinted:
    attempt: str
    hint: Hint
    slip: bool


@dataclass(frozen=True, slots=True)
class Peeked:
    """Looked at the reference."""


@dataclass(frozen=True, slots=True)
class Kept:
    """Code that was never submitted, and would otherwise be lost."""

    attempt: str
    code: Code


@dataclass(frozen=True, slots=True)
class Ended:
    attempt: str
    outcome: Outcome
    grade: Grade | None
    reason: str
    seconds: float | None
    code: Code


@dataclass(frozen=True, slots=True)
class Practised:
    """A row of a CSV. The event's id is the attempt's id."""

    grade: Grade
    seconds: float | None
    repeat: int
    """How many rows like it came before it in its file."""


@dataclass(frozen=True, slots=True)
class Regraded:
    attempt: str
    grade: Grade


@dataclass(frozen=True, slots=True)
class Undone:
    event: str


@dataclass(frozen=True, slots=True)
class Postponed:
    until: date


@dataclass(frozen=True, slots=True)
class Suspended:
    on: bool


@dataclass(frozen=True, slots=True)
class AskedFor:
    """Added to the day as one more."""


@dataclass(frozen=True, slots=True)
class Drilled:
    kind: DrillKind
    item: str
    grade: Grade
    seconds: float
    items: int
    """How many items of this kind the subject had, so that planning need not read them."""


@dataclass(frozen=True, slots=True)
class DrillSkipped:
    kind: DrillKind


@dataclass(frozen=True, slots=True)
class Fitted:
    reviews: int
    parameters: tuple[float, ...]
    """Empty if the fit was no better, and was dropped."""

    def __post_init__(self) -> None:
        Model(self.parameters)


@dataclass(frozen=True, slots=True)
class MockBegan:
    problems: tuple[str, ...]
    minutes: int

    def __post_init__(self) -> None:
        if self.minutes > 24 * 60:
            raise ValueError("minutes: is out of range")


@dataclass(frozen=True, slots=True)
class MockEnded:
    mock: str


@dataclass(frozen=True, slots=True)
class Configured:
    """The settings file, as it was at an export."""

    text: str


Fact = (
    Opened
    | Submitted
    | Diagnosed
    | Hinted
    | Peeked
    | Kept
    | Ended
    | Practised
    | Regraded
    | Undone
    | Postponed
    | Suspended
    | AskedFor
    | Drilled
    | DrillSkipped
    | Fitted
    | MockBegan
    | MockEnded
    | Configured
)
TYPES: dict[str, type[Fact]] = {
    "opened": Opened,
    "submitted": Submitted,
    "diagnosed": Diagnosed,
    "hinted": Hinted,
    "peeked": Peeked,
    "kept": Kept,
    "ended": Ended,
    "practised": Practised,
    "regraded": Regraded,
    "undone": Undone,
    "postponed": Postponed,
    "suspended": Suspended,
    "asked-for": AskedFor,
    "drilled": Drilled,
    "drill-skipped": DrillSkipped,
    "fitted": Fitted,
    "mock-began": MockBegan,
    "mock-ended": MockEnded,
    "configured": Configured,
}
NAMES = {kind: name for name, kind in TYPES.items()}


@dataclass(frozen=True, slots=True)
class Event:
    id: str
    at: datetime
    day: date
    subject: str
    fact: Fact

    def to_record(self) -> Record:
        at, name = (self.at - EPOCH) // MICROSECOND, NAMES[type(self.fact)]
        return Record(self.id, at, self.day, self.subject, name, VERSION, encode(self.fact))

    @staticmethod
    def from_record(record: Record) -> "Event":
        fact = decode(TYPES[record.type], json.loads(record.body))
        return Event(record.id, EPOCH + record.at * MICROSECOND, record.day, record.subject, fact)
