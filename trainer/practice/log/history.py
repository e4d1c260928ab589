"""Replays a problem's events into its attempts."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date, datetime

from trainer.judge.verdict import Status
from trainer.practice.log import events as facts
from trainer.practice.log.attempts import CodeVersion, PastSubmission, ReplayedAttempt
from trainer.practice.log.events import (
    EPOCH,
    AttemptOutcome,
    Event,
    Hinted,
    Opened,
)
from trainer.schedule.grading import Grade
from trainer.schedule.standing import Practice

_LOGGED = {
    Practice.ATTEMPT: (AttemptOutcome.LOGGED, "You logged it."),
    Practice.RECALL: (AttemptOutcome.RECALLED, "A quick recall."),
    Practice.KNOWN: (AttemptOutcome.KNOWN, "You said that you know it."),
}


class History:
    """Holds one subject's events, and the attempts that replaying them gives."""

    def __init__(self, events: Sequence[Event]) -> None:
        """`events` are in the log's order."""
        self._undone = {e.fact.event for e in events if isinstance(e.fact, facts.Undone)}
        self.events = [event for event in events if event.id not in self._undone]
        self.by_id: dict[str, ReplayedAttempt] = {}
        self._owners: dict[str, ReplayedAttempt] = {}
        self._rows: dict[tuple[date, facts.Practised], ReplayedAttempt] = {}
        self._peeks: dict[date, datetime] = {}
        self._newest: ReplayedAttempt | None = None
        for event in events:
            self._apply(event)
        self.attempts = sorted(self.by_id.values(), key=_attempt_order)
        for replay in _giving_grades(self.attempts):
            replay.counted = True
        self.unfinished = self._unfinished()
        """The attempts that no end has overtaken, the latest edit first.

        There are several only where machines opened the problem apart from each other. The first
        is the open one, and has the latest edit of any of them in each language.
        """
        for overtaken in self.unfinished[1:]:
            for edit in overtaken.latest.values():
                self.unfinished[0].add_version(edit.source, edit.at, is_edit=True)

    @property
    def texts(self) -> set[str]:
        """Gives every version of the code that the log has, of any attempt."""
        return {text for replay in self.attempts for text in replay.texts}

    @property
    def open(self) -> ReplayedAttempt | None:
        return next(iter(self.unfinished), None)

    def attempts_counted_with(self, replay: ReplayedAttempt, day: date) -> list[ReplayedAttempt]:
        """Lists the attempts that this one goes on from, if it ends on `day`, and then itself.

        Starting again does not take back what they used up: hints, submissions and time.
        """
        return [
            *(
                other
                for other in self.attempts
                if other.opened
                and other is not replay
                and (not replay.ending or other.opened_at < replay.ended_at)
                and (other.day == day or (replay.opened_on <= other.day < day and not other.grade))
            ),
            replay,
        ]

    def saw_solution(self, replay: ReplayedAttempt, day: date) -> bool:
        """Says if the reference was seen in the attempt, or earlier on its first or last day.

        Studying it after a grade is no peek for an attempt that ends on a later day.
        """
        days = {day} | ({replay.opened_on} - {graded for graded, _ in self.grades if graded < day})
        peeks = (self._peeks[each] for each in days & self._peeks.keys())
        return any(each.peeked for each in self.attempts_counted_with(replay, day)) or any(
            not replay.ending or peek < replay.ended_at for peek in peeks
        )

    def peeked_on(self, day: date) -> bool:
        return day in self._peeks

    @property
    def grades(self) -> list[tuple[date, Grade]]:
        return [(each.day, each.grade) for each in self.attempts if each.counted and each.grade]

    @property
    def notes(self) -> dict[str, str]:
        """Gives the parts of the learner's note, in order, by the ids of their events."""
        noted = {e.id: e.fact for e in self.events if isinstance(e.fact, facts.Noted)}
        replaced = {name for fact in noted.values() for name in fact.replaces}
        return {
            name: fact.text for name, fact in noted.items() if fact.text and name not in replaced
        }

    @property
    def note(self) -> str:
        return "\n".join(dict.fromkeys(self.notes.values()))

    @property
    def audits(self) -> dict[str, Status]:
        """Gives what the latest audit of each imported attempt found, by the attempt's id."""
        found = (event.fact for event in self.events)
        return {fact.attempt: fact.status for fact in found if isinstance(fact, facts.Audited)}

    @property
    def latest_import(self) -> ReplayedAttempt | None:
        """Finds the latest attempt that was imported with its code."""
        return next((each for each in reversed(self.attempts) if each.files), None)

    @property
    def failed_audit(self) -> bool:
        """Says whether the latest imported solution was rejected, with no attempt since."""
        latest = self.latest_import
        if not latest or self.audits.get(latest.id, Status.ACCEPTED) is Status.ACCEPTED:
            return False
        return not any(
            each.grade and each.day >= latest.day and each.practice is not Practice.RECALL
            for each in self.attempts
            if each.outcome is not AttemptOutcome.IMPORTED
        )

    @property
    def attempt_grades(self) -> list[tuple[date, Grade]]:
        """Leaves out quick recalls, and what was only said to be known."""
        attempts = (each for each in self.attempts if each.practice is Practice.ATTEMPT)
        return [(each.day, each.grade) for each in attempts if each.counted and each.grade]

    def _unfinished(self) -> list[ReplayedAttempt]:
        ended = [replay for replay in self.attempts if replay.opened and replay.ending]
        any_end = max((each.ended_at for each in ended), default=EPOCH)
        real_end = max(
            (
                each.ended_at
                for each in ended
                if each.latest or each.outcome is not AttemptOutcome.UNFINISHED
            ),
            default=EPOCH,
        )
        going = [
            each
            for each in self.by_id.values()
            if each.opened
            and not each.ending
            and each.touched >= (real_end if each.latest else any_end)
        ]
        return sorted(
            going, key=lambda each: (bool(each.latest), each.touched, each.id), reverse=True
        )

    def _replay(self, attempt: str, day: date) -> ReplayedAttempt:
        if attempt not in self.by_id:
            self.by_id[attempt] = ReplayedAttempt(attempt, day)
        return self.by_id[attempt]

    def _apply(self, event: Event) -> None:
        match event.fact:
            case facts.Practised() as row if (event.day, row) in self._rows:
                # The same row, under another name or from a sheet in another order, counts once.
                self._owners[event.id] = self._rows[event.day, row]
                self._owners[event.id].add_files(row.files)
            case facts.Practised(grade, seconds) as row:
                replay = self._rows[event.day, row] = self._replay(event.id, event.day)
                self._end(replay, event, AttemptOutcome.IMPORTED, grade, "Imported.", seconds)
                replay.add_files(row.files)
            case facts.Logged(practice, grade, seconds):
                replay = self._replay(event.id, event.day)
                replay.practice, (outcome, reason) = practice, _LOGGED[practice]
                self._end(replay, event, outcome, grade, reason, seconds)
            case Opened(code) as opened:
                replay = self._replay(event.id, event.day)
                replay.opened, replay.opened_at, replay.opened_on = opened, event.at, event.day
                replay.source = replay.source or code
                replay.texts.add(code.text)
                self._newest = replay
            case facts.Submitted(attempt, code, status, passed, total, found):
                replay = self._owners[event.id] = self._replay(attempt, event.day)
                replay.submissions[event.id] = PastSubmission(
                    event.id,
                    event.day,
                    replay.add_version(code, event.at),
                    status,
                    passed,
                    total,
                    found,
                )
            case facts.Ended(attempt, outcome, grade, reason, seconds, code):
                replay = self._replay(attempt, event.day)
                source = replay.add_version(code, event.at)
                if replay.ending:  # on two machines; the first stands
                    replay.copies.append(CodeVersion(event.at, source))
                else:
                    replay.source = source
                    self._end(replay, event, outcome, grade, reason, seconds)
            case facts.Diagnosed(submission, found) if submission in self._owners:
                known = self._owners[submission].submissions
                if submission in known:
                    known[submission] = replace(known[submission], found=found)
            case Hinted(attempt) as hinted:
                self._replay(attempt, event.day).add_hint(hinted)
            case facts.RungTaken(attempt, rung):
                self._replay(attempt, event.day).rungs.append(rung)
            case facts.DraftKept(attempt, code, edited):
                replay, at = self._replay(attempt, event.day), edited or event.at
                replay.copies.append(CodeVersion(at, replay.add_version(code, at, is_edit=True)))
            case facts.Peeked():
                self._peeks.setdefault(event.day, event.at)
                if under_way := self._newest:
                    under_way.peeked |= not under_way.ending
            case facts.Regraded(attempt, grade) if event.id not in self._undone:
                regraded = self.by_id.get(attempt) or self._owners.get(attempt)
                if regraded and regraded.ending:
                    regraded.grade, regraded.overridden = grade, True
            case facts.Undone(target) if target in self._owners:
                replay = self._owners[target]
                if replay.ending == target or replay.outcome is AttemptOutcome.IMPORTED:
                    replay.grade, replay.overridden = None, False

    def _end(
        self,
        replay: ReplayedAttempt,
        event: Event,
        outcome: AttemptOutcome,
        grade: Grade | None,
        reason: str,
        seconds: float | None,
    ) -> None:
        self._owners[event.id] = replay
        replay.ending, replay.day, replay.outcome = event.id, event.day, outcome
        replay.grade, replay.reason, replay.seconds, replay.ended_at = (
            grade,
            reason,
            seconds,
            event.at,
        )


def _giving_grades(attempts: list[ReplayedAttempt]) -> Iterable[ReplayedAttempt]:
    """Picks the first grade of each day. "I know this" gives way to practice on the same day."""
    by_day: dict[date, ReplayedAttempt] = {}
    for replay in attempts:
        first = by_day.get(replay.day)
        if replay.grade and (first is None or first.practice is Practice.KNOWN):
            by_day[replay.day] = replay
    return by_day.values()


def _attempt_order(replay: ReplayedAttempt) -> tuple[date, bool, bool, datetime]:
    """Sorts attempts by day, then by their ends. An import goes last, to displace no grade."""
    return (
        replay.day,
        not replay.ending,
        replay.outcome is AttemptOutcome.IMPORTED,
        replay.ended_at,
    )
