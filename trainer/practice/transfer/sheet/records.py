"""Turns entries into events, and finds the events of earlier imports that they correct."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, date, datetime, time
from functools import lru_cache
from hashlib import sha256
from pathlib import PurePath

from trainer.catalog.links import Link, read_link
from trainer.practice.log.codec import encode
from trainer.practice.log.events import (
    MICROSECOND,
    NAMES,
    UNMATCHED,
    Event,
    Noted,
    Practised,
    Tracked,
    Withdrawn,
)
from trainer.practice.log.transaction import LogTransaction, decoded, withdrawn
from trainer.practice.transfer.questions import Doubts, Option, Question
from trainer.practice.transfer.reading import Reading
from trainer.practice.transfer.sheet.rows import Entry, PastAttempt
from trainer.schedule.days import FIRST_DAY, LAST_DAY, UNKNOWN_DAY

CORRECTION, PRACTICE = "correction", "practice"
_TYPES = [NAMES[kind] for kind in (Practised, Noted, Tracked, Withdrawn)]
_FROM_SHEET = re.compile(r"[0-9a-f]{24}-(\d+|note|link)")
_NEAREST = 20
"""A moved date is looked for among so many of a problem's latest rows, to stay linear."""
_COPY = re.compile(r"( ?\(\d+\)|[ -]+copy( \d+)?)+$")


def to_reading(
    log: LogTransaction, name: str, tables: Sequence[Sequence[Entry]], doubts: Doubts
) -> Reading:
    """`name` is the import's. Where a row may or may not be a correction, it asks."""
    earlier = _Earlier(log)
    events = _Events(earlier)
    for entries in tables:
        events.add(entries)
    replaced = _Corrections(earlier, events, name, doubts).find()
    return Reading(
        [event.to_record() for event in events.by_id.values()],
        [event.to_record() for event in replaced],
    )


class _Earlier:
    """Holds what sheets have brought into the log."""

    def __init__(self, log: LogTransaction) -> None:
        self.owner = log.owner
        records = log.queries.during(FIRST_DAY, LAST_DAY, _TYPES)
        events = decoded(
            r for r in records if r.type == NAMES[Withdrawn] or _FROM_SHEET.fullmatch(r.id)
        )
        self.names, gone = log.queries.import_names(_TYPES), withdrawn(events)
        """The import that each event came with, if that is known."""
        self.standing: dict[str, Event] = {}
        self.by_content: dict[str, Event] = {}
        self.by_day: dict[tuple[str, date], Event] = {}
        for event in events:
            fact, slug = event.fact, log.owner(event.subject)
            if isinstance(fact, Withdrawn):
                if not fact.on and event.id in self.names:
                    self.names.setdefault(fact.event, self.names[event.id])
            elif not (isinstance(fact, Practised) and fact.files):
                # It may have been logged before its problem existed, or under another spelling.
                for digest in (event.id.partition("-")[0], _content(slug, event)):
                    if event.id not in gone or digest not in self.by_content:
                        self.by_content[digest] = event
                if event.id not in gone:
                    self.standing[event.id] = event
                    if isinstance(fact, Practised):
                        self.by_day.setdefault((slug, event.day), event)

    def key(self, event: Event) -> tuple[str, date]:
        """Gives the problem and the day of the row that an event came from."""
        return self.owner(event.subject), event.at.date()


class _Events:
    """Makes a file's events, with ids by which a second import knows them.

    An attempt's id is a hash of it, and then its position within its day, which fixes its time.
    """

    def __init__(self, earlier: _Earlier) -> None:
        self._earlier = earlier
        self._places: Counter[tuple[str, date]] = Counter()
        self._by_content: dict[str, Event] = {}
        self.by_id: dict[str, Event] = {}
        self.renamed: list[Event] = []
        """Earlier forms of rows that were logged under another problem."""
        self.rows: dict[str, str] = {}
        """Where in the file each event comes from."""

    def add(self, entries: Iterable[Entry]) -> None:
        """Adds one table. A row that another table has too counts once, as does an undated one."""
        repeats: Counter[tuple[object, ...]] = Counter()
        for entry in entries:
            slug, link = entry.problem.slug, entry.problem.link
            for attempt in entry.attempts:
                content = (slug, attempt.day, attempt.grade, attempt.seconds)
                self._attempt(entry, attempt, repeats[content])
                repeats[content] += attempt.day != UNKNOWN_DAY
            day = entry.attempts[0].day if entry.attempts else UNKNOWN_DAY
            if entry.note:
                self._put(entry, day, Noted(entry.note), "note")
            if link and _adds_to_name(link, entry.problem.subject):
                self._put(entry, day, Tracked(link), "link")

    def _attempt(self, entry: Entry, attempt: PastAttempt, repeat: int) -> None:
        key = entry.problem.slug, attempt.day
        if attempt.assumed and (known := self._earlier.by_day.get(key)):
            self.by_id[known.id] = known
        else:
            fact = Practised(attempt.grade, attempt.seconds, repeat)
            self._put(entry, attempt.day, fact, str(self._places[key]))

    def _put(self, entry: Entry, day: date, fact: Practised | Noted | Tracked, end: str) -> None:
        slug, subject = entry.problem.slug, entry.problem.subject
        at = datetime.combine(day, time(), UTC) + self._places[slug, day] * MICROSECOND
        event = Event("", at, day if isinstance(fact, Practised) else UNKNOWN_DAY, subject, fact)
        if (digest := _content(slug, event)) in self._by_content:
            return
        self._places[slug, day] += isinstance(fact, Practised)
        known = self._earlier.by_content.get(digest)
        if not known and self._earlier.by_content:  # version 0.1 read no link beside a title
            known = self._earlier.by_content.get(_content(UNMATCHED + entry.typed, event))
            if known and self._earlier.owner(known.subject) != slug:
                self.renamed.append(known)
                known = None
        own = digest if subject == slug else _content(subject, event)
        event = self._by_content[digest] = known or replace(event, id=f"{own}-{end}")
        self.by_id[event.id], self.rows[event.id] = event, entry.place


class _Corrections:
    """Pairs the file's new events with those of earlier imports that it no longer has."""

    def __init__(self, earlier: _Earlier, events: _Events, name: str, doubts: Doubts) -> None:
        self._earlier, self._events, self._doubts = earlier, events, doubts
        self._keys = {earlier.key(event) for event in events.by_id.values()}
        self._new = [e for e in events.by_id.values() if e.id not in earlier.standing]
        self._left = {i: e for i, e in earlier.standing.items() if i not in events.by_id}
        sheets: dict[str, set[tuple[str, date]]] = defaultdict(set)
        for event in earlier.standing.values():
            sheets[self._sheet(event)].add(earlier.key(event))
        self._mostly_here = {
            s for s, keys in sheets.items() if 2 * len(keys & self._keys) >= len(keys)
        }
        self._same = self._mostly_here | {_sheet_name(name)}
        """The earlier forms of this sheet: of its name, or with mostly the same rows."""
        self._replaced = [self._left.pop(e.id) for e in events.renamed if e.id in self._left]

    def find(self) -> list[Event]:
        owner, new = self._earlier.owner, [e for e in self._new if isinstance(e.fact, Practised)]
        for alike, corrects in (
            (self._earlier.key, self._same_day),
            (lambda event: owner(event.subject), self._other_day),
            (lambda event: (event.day, event.fact), self._other_problem),
        ):
            left = defaultdict(list)
            for old in self._left.values():
                if isinstance(old.fact, Practised):
                    left[alike(old)].append(old)
            new = [e for e in new if not (left.get(alike(e)) and corrects(e, left[alike(e)]))]
        keys = self._keys | {self._earlier.key(event) for event in self._replaced}
        changed = {(owner(e.subject), type(e.fact)) for e in self._new}
        return self._replaced + [
            old
            for old in self._left.values()
            if not isinstance(old.fact, Practised)
            and (owner(old.subject), type(old.fact)) in changed
            and self._sheet(old) in self._same
            and (self._earlier.key(old) in keys or old.at.date() == UNKNOWN_DAY)
        ]

    def _same_day(self, new: Event, left: list[Event]) -> bool:
        assert isinstance(new.fact, Practised)
        old = next((each for each in left if self._sheet(each) in self._same), left[0])
        assert isinstance(old.fact, Practised)
        if self._sheet(old) in self._same:
            self._replace(old)
        elif new.day == UNKNOWN_DAY:
            return False
        elif old.fact.grade is new.fact.grade and None in (old.fact.seconds, new.fact.seconds):
            self._keep(old, new)  # another sheet's record of the same attempt
        else:
            self._ask(new, old, f"another sheet has it on {old.day} as {old.fact.grade.label}")
        left.remove(old)
        return True

    def _other_day(self, new: Event, left: list[Event]) -> bool:
        near = sorted(left[-_NEAREST:], key=lambda old: abs(old.day - new.day))
        for old in (each for each in near if self._sheet(each) in self._same):
            if old.day == UNKNOWN_DAY and _outcome(old)[0] == _outcome(new)[0]:
                self._replace(old)  # its date was filled in
            elif new.day == UNKNOWN_DAY and _outcome(old) == _outcome(new):
                self._keep(old, new)
            elif _outcome(old) == _outcome(new):
                self._ask(new, old, f"its date was {old.day}, and is now {new.day}")
            else:
                continue
            left.remove(old)
            return True
        return False

    def _other_problem(self, new: Event, left: list[Event]) -> bool:
        old = left[-1]
        if new.day == UNKNOWN_DAY or self._sheet(old) not in self._mostly_here:
            return False
        self._ask(new, old, f"its row of {old.day} named {self._earlier.owner(old.subject)}")
        left.pop()
        return True

    def _ask(self, new: Event, old: Event, change: str) -> None:
        place, slug = self._events.rows[new.id], self._earlier.owner(new.subject)
        text = f"{place}: {slug}: {change}. Is that a correction, or another practice?"
        choices = {CORRECTION: "a correction; replace it", PRACTICE: "another practice; keep both"}
        question = Question(Option.CHANGED, f"{slug} {new.day}", text, choices)
        if self._doubts.ask(question) == CORRECTION:
            self._replace(old)
        self._left.pop(old.id, None)

    def _replace(self, old: Event) -> None:
        self._replaced.append(self._left.pop(old.id))

    def _keep(self, old: Event, new: Event) -> None:
        del self._events.by_id[new.id]
        self._events.by_id[old.id] = self._left.pop(old.id)

    def _sheet(self, event: Event) -> str:
        return _sheet_name(self._earlier.names.get(event.id, ""))


@lru_cache(maxsize=256)
def _sheet_name(path: str) -> str:
    """A sheet that is downloaded again gets a name such as "log (2).csv"."""
    file = PurePath(path)
    return str(file.parent / _COPY.sub("", file.stem))


def _outcome(event: Event) -> tuple[object, object]:
    assert isinstance(event.fact, Practised)
    return event.fact.grade, event.fact.seconds


def _adds_to_name(link: Link, subject: str) -> bool:
    return link != read_link(subject.removeprefix(UNMATCHED))


def _content(subject: str, event: Event) -> str:
    """Hashes what an event says. That of an attempt is as version 0.1 made it, and must stay so."""
    fact = event.fact
    parts: tuple[object, ...] = (
        (encode(fact),)
        if not isinstance(fact, Practised)
        else (event.day, int(fact.grade), fact.seconds, fact.repeat)
    )
    return sha256(" ".join(map(str, (subject, *parts))).encode()).hexdigest()[:24]
