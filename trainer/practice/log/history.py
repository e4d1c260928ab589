"""Replays a problem's events into its attempts."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import cached_property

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
    """A version of an attempt's code, with the time of its edit."""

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
    opened_at: datetime = EPOCH
    opened_on: date = date.min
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
    latest: dict[str, Copy] = field(default_factory=dict)
    """The latest edit that the log has in each language. A starter is no edit."""
    texts: set[str] = field(default_factory=set)
    """Every version that the log has."""
    submissions: dict[str, PastSubmission] = field(default_factory=dict)
    hints: list[Hinted] = field(default_factory=list)
    copies: list[Copy] = field(default_factory=list)
    peeked: bool = False
    """The reference was seen while it was open."""

    @property
    def failures(self) -> int:
        return sum(each.status is not Status.ACCEPTED for each in self.submissions.values())

    @property
    def last_edit(self) -> Copy | None:
        return max(self.latest.values(), key=_edit_order, default=None)

    @property
    def touched(self) -> datetime:
        return max([self.opened_at, *(edit.at for edit in self.latest.values())])

    def note(self, code: Code, at: datetime, is_edit: bool = False) -> Source:
        """Takes in a version. Submitting one that is known already does not make it later."""
        source = Source(code.text, code.language)
        if is_edit or code.text not in self.texts:
            self.texts.add(code.text)
            edit = Copy(at, source)
            self.latest[code.language] = max(
                edit, self.latest.get(code.language, edit), key=_edit_order
            )
            if not self.ending:
                self.source = (self.last_edit or edit).source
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
        self._peeks: dict[date, datetime] = {}
        self._newest: Trail | None = None
        for event in events:
            self._apply(event)
        self.attempts = sorted(self.by_id.values(), key=_turn)
        graded: set[date] = set()
        for trail in self.attempts:
            if trail.grade and trail.day not in graded:
                trail.counted = True
                graded.add(trail.day)

    @cached_property
    def unfinished(self) -> list[Trail]:
        """The attempts that no end has overtaken, the latest edit first.

        There are several only where machines opened the problem apart from each other.
        """
        ended = [trail for trail in self.attempts if trail.opened and trail.ending]
        any_end = max((t.ended_at for t in ended), default=EPOCH)
        real_end = max(
            (t.ended_at for t in ended if t.latest or t.outcome is not Outcome.UNFINISHED),
            default=EPOCH,
        )
        going = [
            t
            for t in self.by_id.values()
            if t.opened and not t.ending and t.touched >= (real_end if t.latest else any_end)
        ]
        return sorted(going, key=lambda t: (bool(t.latest), t.touched, t.id), reverse=True)

    @property
    def open(self) -> Trail | None:
        return next(iter(self.unfinished), None)

    def leading_to(self, trail: Trail, day: date) -> list[Trail]:
        """The attempts that this one goes on from, if it ends on `day`, and then itself.

        Starting again does not take back what they used up: hints, submissions and time.
        """
        return [
            *(
                other
                for other in self.attempts
                if other.opened
                and other is not trail
                and (not trail.ending or other.opened_at < trail.ended_at)
                and (other.day == day or (trail.opened_on <= other.day < day and not other.grade))
            ),
            trail,
        ]

    def saw_solution(self, trail: Trail, day: date) -> bool:
        """Whether the reference was seen during the attempt, or earlier on its first or last day.

        Studying it after a grade is no peek for an attempt that ends on a later day.
        """
        days = {day} | ({trail.opened_on} - {graded for graded, _ in self.grades if graded < day})
        peeks = (self._peeks[each] for each in days & self._peeks.keys())
        return any(each.peeked for each in self.leading_to(trail, day)) or any(
            not trail.ending or peek < trail.ended_at for peek in peeks
        )

    def peeked_on(self, day: date) -> bool:
        return day in self._peeks

    def first_try(self, trail: Trail) -> bool:
        if trail.outcome is Outcome.IMPORTED:
            return (trail.grade or Grade.AGAIN) >= Grade.GOOD
        failed = any(each.failures for each in self.leading_to(trail, trail.day))
        return trail.outcome is Outcome.SOLVED and not (
            failed or self.saw_solution(trail, trail.day)
        )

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
                trail.opened, trail.opened_at, trail.opened_on = opened, event.at, event.day
                trail.source = trail.source or Source(code.text, code.language)
                trail.texts.add(code.text)
                self._newest = trail
            case facts.Submitted(attempt, code, status, passed, total, found):
                trail = self._owners[event.id] = self._trail(attempt, event.day)
                trail.submissions[event.id] = PastSubmission(
                    event.id, event.day, trail.note(code, event.at), status, passed, total, found
                )
            case facts.Ended(attempt, outcome, grade, reason, seconds, code):
                trail = self._trail(attempt, event.day)
                source = trail.note(code, event.at)
                if trail.ending:  # on two machines; the first stands
                    trail.copies.append(Copy(event.at, source))
                else:
                    trail.source = source
                    self._end(trail, event, outcome, grade, reason, seconds)
            case facts.Diagnosed(submission, found) if submission in self._owners:
                known = self._owners[submission].submissions
                if submission in known:
                    known[submission] = replace(known[submission], found=found)
            case Hinted(attempt) as hinted:
                self._trail(attempt, event.day).hints.append(hinted)
            case facts.Kept(attempt, code, edited):
                trail, at = self._trail(attempt, event.day), edited or event.at
                trail.copies.append(Copy(at, trail.note(code, at, is_edit=True)))
            case facts.Peeked():
                self._peeks.setdefault(event.day, event.at)
                if under_way := self._newest:
                    under_way.peeked |= not under_way.ending
            case facts.Regraded(attempt, grade) if event.id not in self._undone:
                regraded = self.by_id.get(attempt) or self._owners.get(attempt)
                if regraded and regraded.ending:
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


def _edit_order(edit: Copy) -> tuple[datetime, str]:
    return edit.at, edit.source.text


def _turn(trail: Trail) -> tuple[date, bool, bool, datetime]:
    """Within a day, in the order of their ends. A row of a CSV has no time, and goes first."""
    return trail.day, not trail.ending, trail.outcome is not Outcome.IMPORTED, trail.ended_at
