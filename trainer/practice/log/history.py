"""Replays a problem's events into its attempts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime

from trainer.judge.source import Source
from trainer.judge.verdict import Status
from trainer.practice.log import events as facts
from trainer.practice.log.events import EPOCH, Code, Event, Found, Hinted, Opened, Outcome
from trainer.schedule.grading import Grade


@dataclass(frozen=True)
class PastSubmission:
    id: str
    day: date
    source: Source
    status: Status
    passed: int
    total: int
    found: tuple[Found, ...]
    """The pitfalls that were proven or evidenced."""

    @property
    def pitfalls(self) -> tuple[str, ...]:
        return tuple(each.pitfall for each in self.found)

    @property
    def line(self) -> int | None:
        return next((each.line for each in self.found if each.line), None)


@dataclass(frozen=True)
class Copy:
    at: datetime
    source: Source


@dataclass(frozen=True)
class PastAttempt:
    id: str
    day: date
    outcome: Outcome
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


@dataclass
class Trail:
    """An attempt while its events are replayed."""

    id: str
    day: date
    opened: Opened | None = None
    ending: str = ""
    """The id of the event that ended it."""
    ended_at: datetime = EPOCH
    outcome: Outcome = Outcome.UNFINISHED
    grade: Grade | None = None
    reason: str = ""
    overridden: bool = False
    counted: bool = False
    seconds: float | None = None
    source: Source | None = None
    latest: dict[str, str] = field(default_factory=dict)
    """The last code that the log has in each language."""
    submissions: dict[str, PastSubmission] = field(default_factory=dict)
    hints: list[Hinted] = field(default_factory=list)
    copies: list[Copy] = field(default_factory=list)
    peeked: bool = False

    @property
    def failures(self) -> int:
        return sum(each.status is not Status.ACCEPTED for each in self.submissions.values())

    @property
    def first_try(self) -> bool:
        if self.outcome is Outcome.IMPORTED:
            return (self.grade or Grade.AGAIN) >= Grade.GOOD
        return self.outcome is Outcome.SOLVED and not self.failures and not self.peeked

    def note(self, code: Code) -> Source:
        self.latest[code.language] = code.text
        source = Source(code.text, code.language)
        if not self.ending:
            self.source = source
        return source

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
        )


class History:
    def __init__(self, events: Sequence[Event]) -> None:
        """`events` are in the log's order."""
        self._undone = {e.fact.event for e in events if isinstance(e.fact, facts.Undone)}
        self.events = [event for event in events if event.id not in self._undone]
        self.by_id: dict[str, Trail] = {}
        self._owners: dict[str, Trail] = {}
        self._rows: dict[tuple[date, facts.Practised], Trail] = {}
        self._peeked: date | None = None
        for event in events:
            self._apply(event)
        self.attempts = sorted(self.by_id.values(), key=_turn)
        graded: set[date] = set()
        for trail in self.attempts:
            if trail.grade and trail.day not in graded:
                trail.counted = True
                graded.add(trail.day)

    @property
    def open(self) -> Trail | None:
        """Merged logs may hold several unfinished attempts; only the newest can go on."""
        newest = next((t for t in reversed(self.by_id.values()) if t.opened), None)
        return None if newest is None or newest.ending else newest

    @property
    def grades(self) -> list[tuple[date, Grade]]:
        return [(t.day, t.grade) for t in self.attempts if t.counted and t.grade]

    def _trail(self, attempt: str, day: date) -> Trail:
        if attempt not in self.by_id:
            self.by_id[attempt] = Trail(attempt, day)
        return self.by_id[attempt]

    def _apply(self, event: Event) -> None:
        match event.fact:
            case facts.Practised() as row if (event.day, row) in self._rows:
                # The same row, under another name or from a sheet in another order, counts once.
                self._owners[event.id] = self._rows[event.day, row]
            case facts.Practised(grade, seconds) as row:
                trail = self._rows[event.day, row] = self._trail(event.id, event.day)
                self._end(trail, event, Outcome.IMPORTED, grade, "Imported.", seconds)
            case Opened(code) as opened:
                trail = self._trail(event.id, event.day)
                trail.opened, trail.peeked = opened, self._peeked == event.day
                trail.note(code)
            case facts.Submitted(attempt, code, status, passed, total, found):
                trail = self._owners[event.id] = self._trail(attempt, event.day)
                trail.submissions[event.id] = PastSubmission(
                    event.id, event.day, trail.note(code), status, passed, total, found
                )
            case facts.Ended(attempt, outcome, grade, reason, seconds, code):
                trail = self._trail(attempt, event.day)
                source = trail.note(code)
                if trail.ending:  # on two machines; the first stands
                    trail.copies.append(Copy(event.at, source))
                else:
                    self._end(trail, event, outcome, grade, reason, seconds)
            case facts.Diagnosed(submission, found) if submission in self._owners:
                known = self._owners[submission].submissions
                if submission in known:
                    known[submission] = replace(known[submission], found=found)
            case Hinted(attempt) as hinted:
                self._trail(attempt, event.day).hints.append(hinted)
            case facts.Kept(attempt, code):
                trail = self._trail(attempt, event.day)
                trail.copies.append(Copy(event.at, trail.note(code)))
            case facts.Peeked():
                self._peeked = event.day
                if under_way := self.open:
                    under_way.peeked = True
            case facts.Regraded(attempt, grade) if event.id not in self._undone:
                if regraded := self.by_id.get(attempt) or self._owners.get(attempt):
                    regraded.grade, regraded.overridden = grade, True
            case facts.Undone(target) if target in self._owners:
                trail = self._owners[target]
                if trail.ending == target or trail.outcome is Outcome.IMPORTED:
                    trail.grade, trail.overridden = None, False

    def _end(
        self,
        trail: Trail,
        event: Event,
        outcome: Outcome,
        grade: Grade | None,
        reason: str,
        seconds: float | None,
    ) -> None:
        self._owners[event.id] = trail
        trail.ending, trail.day, trail.outcome = event.id, event.day, outcome
        trail.grade, trail.reason, trail.seconds, trail.ended_at = grade, reason, seconds, event.at


def _turn(trail: Trail) -> tuple[date, bool, bool, datetime]:
    """Within a day, in the order of their ends. A row of a CSV has no time, and goes first."""
    return trail.day, not trail.ending, trail.outcome is not Outcome.IMPORTED, trail.ended_at
