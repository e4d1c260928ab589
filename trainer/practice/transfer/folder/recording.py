"""Turns what a folder holds of one problem into events, and squares them with the log's."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from hashlib import sha256

from trainer.catalog.links import Link
from trainer.practice.log.events import (
    Audited,
    Event,
    Fact,
    ImportedFile,
    Noted,
    Practised,
    Regraded,
    Tracked,
)
from trainer.practice.transfer.folder.versions import key
from trainer.schedule.days import UNKNOWN_DAY
from trainer.schedule.grading import Grade

_NOON = time(12)
"""It follows a sheet's rows of the day, whose grades say more."""


class Recording:
    """Collects one problem's events. One that the log has already is given as it is there."""

    def __init__(self, subject: str, logged: Sequence[Event]) -> None:
        self._subject, self._logged = subject, logged
        self.events: list[Event] = []
        self.replaced: list[Event] = []

    def add_attempts(self, attempts: Mapping[date, Sequence[ImportedFile]]) -> None:
        """Adds to each day's attempt what it lacks. A version with a date leaves the undated."""
        earlier: dict[date, list[Event]] = {}
        for event in filter(_files, self._logged):
            earlier.setdefault(event.day, []).append(event)
        dated = {key(f) for day, files in attempts.items() if day != UNKNOWN_DAY for f in files}
        dated |= {key(f) for e in self._logged if e.day != UNKNOWN_DAY for f in _files(e)}
        for day in sorted({*attempts, UNKNOWN_DAY}):
            old = earlier.get(day, [])
            had = _by_key(file for event in old for file in _files(event))
            new = _by_key(attempts.get(day, ()))
            files = had if new.keys() <= had.keys() else _by_key([*had.values(), *new.values()])
            if day == UNKNOWN_DAY:
                files = {name: file for name, file in files.items() if name not in dated}
            if old and files.keys() == had.keys():
                self.events += old if day in attempts else []
                continue
            self.replaced += old
            if files or day != UNKNOWN_DAY:
                fact = Practised(Grade.GOOD, None, 0, tuple(files.values()))
                self._carry_over(self._add(fact, self._id(day, *files), day))

    def add_note(self, folder: str, text: str) -> None:
        """Adds a folder's NOTES.md, in place of what that file said at an earlier import."""
        notes = {e.id: e.fact.text for e in self._logged if isinstance(e.fact, Noted)}
        prefix = self._id(folder)[:12]
        if text not in notes.values():
            earlier = tuple(name for name in notes if name.startswith(prefix))
            self._add(Noted(text, earlier), prefix + self._id(text)[:12])

    def add_link(self, link: Link) -> None:
        self._add(Tracked(link), self._id(link.title, link.number, link.url, str(link.difficulty)))

    def _carry_over(self, attempt: Event) -> None:
        """Keeps the grade that the learner gave its first form, and the audit of the same code."""
        same_day = {e.id for e in self.replaced if e.day == attempt.day}
        last = [file.text for file in _files(attempt)[-1:]]
        same_code = {e.id for e in self.replaced if [_files(e)[-1].text] == last}
        for event in self._logged:
            kept = same_code if isinstance(fact := event.fact, Audited) else same_day
            if isinstance(fact, Audited | Regraded) and fact.attempt in kept:
                name, fact = self._id(event.id, attempt.id), replace(fact, attempt=attempt.id)
                self.events.append(replace(event, id=name, fact=fact))

    def _add(self, fact: Fact, name: str, day: date = UNKNOWN_DAY) -> Event:
        self.events.append(Event(name, datetime.combine(day, _NOON, UTC), day, self._subject, fact))
        return self.events[-1]

    def _id(self, *content: object) -> str:
        return sha256(ascii((self._subject, *content)).encode()).hexdigest()[:24]


def _files(event: Event) -> tuple[ImportedFile, ...]:
    return event.fact.files if isinstance(event.fact, Practised) else ()


def _by_key(files: Iterable[ImportedFile]) -> dict[tuple[int | None, str], ImportedFile]:
    """Keeps each version once, at its last place."""
    by_key: dict[tuple[int | None, str], ImportedFile] = {}
    for file in files:
        by_key.pop(key(file), None)
        by_key[key(file)] = file
    return by_key
