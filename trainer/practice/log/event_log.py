"""Opens transactions on the log, backs it up daily, and caches each subject's summary."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from datetime import date, datetime
from time import monotonic

from trainer.catalog.catalog import Catalog
from trainer.catalog.own_lists import read_lists
from trainer.errors import TrainerError
from trainer.practice.log import dating
from trainer.practice.log.codec import decode
from trainer.practice.log.events import CLOCK, UNMATCHED, Event, Fact
from trainer.practice.log.history import History
from trainer.practice.log.summary import SUMMARY_VERSION, Summary
from trainer.practice.log.tracking import with_learners_own
from trainer.practice.log.transaction import VERSION_ROW, LogTransaction
from trainer.schedule.days import study_day
from trainer.store.backups import DAILY
from trainer.store.database import Database
from trainer.text import plural

Clock = Callable[[], datetime]
"""The learner's local time, with its offset from UTC."""

_BACKUP_SECONDS = 600


class EventLog:
    """Reads and writes one learner's events. Any thread may call it."""

    def __init__(self, database: Database, catalog: Catalog, clock: Clock) -> None:
        self.database, self.catalog, self._clock = database, catalog, clock
        """Reading the summaries adds link-only problems and own lists to the catalogue."""
        self._added: object = None
        self._parsed: dict[str, tuple[str, Summary]] = {}
        self._backed_up, self._written = monotonic(), False

    @property
    def today(self) -> date:
        if dating.is_set(now := self._clock()):
            return study_day(now)
        with self.read() as log:
            return log.today

    @contextmanager
    def read(self) -> Iterator[LogTransaction]:
        with self.database.read() as queries:
            yield LogTransaction(queries, self.catalog, self._clock)

    @contextmanager
    def write(self) -> Iterator[LogTransaction]:
        with self._write() as log:
            yield log
        self._written = True
        if log.tracked:
            self.summaries()
        if monotonic() - self._backed_up > _BACKUP_SECONDS:
            self._back_up()

    def close(self) -> None:
        if self._written:
            self._back_up()
        self.database.close()

    def add(self, subject: str, fact: Fact) -> Event:
        with self.write() as log:
            return log.add(subject, fact)

    def history(self, subject: str) -> History:
        with self.read() as log:
            return log.history(subject)

    def summaries(self) -> Mapping[str, Summary]:
        """Gives each subject's summary. Any that is stale or unreadable is derived again."""
        with self.read() as log:
            summaries, stale = self._cached(log)
            if not stale and not log.pending_corrections():
                return self._follow(summaries)
        with self._write() as log:
            log.mark_changed(stale)
            log.update_summaries()
            return self._follow(self._cached(log)[0])

    def load_links(self) -> None:
        """Brings the catalogue up to date with the summaries as they are. It writes nothing."""
        with self.read() as log:
            self._follow(self._cached(log)[0] if log.queries.subjects(UNMATCHED) else {})

    def _follow(self, summaries: dict[str, Summary]) -> dict[str, Summary]:
        links = {slug: summary.link for slug, summary in summaries.items() if summary.link}
        added = self.catalog.base, links, read_lists()[0]
        if (added, self.catalog) != self._added:
            self.catalog = with_learners_own(*added)
            self._added = added, self.catalog
        return summaries

    def clock_warning(self) -> str:
        """Says what is being done about a wrong clock, on the day that it is found."""
        with self.read() as log:
            if not dating.is_set(now := self._clock()):
                return (
                    f"This computer's clock says {now.date()}. What you do is kept, and will count "
                    "toward the day on which the clock is right again."
                )
            records = (record for each in log.dating.misdated.values() for record in each)
            days = [r.day for r in records if log.dating.found.get(r.id, log.today) == log.today]
        if not days:
            return ""
        if max(days) < now.date():
            return f"{plural(len(days), 'event')} from when the clock was not set count as today's."
        return (
            f"A wrong clock has dated {plural(len(days), 'event')} of your log as late as "
            f"{max(days)}; they count as today's. If the clock is wrong now, set it, and they go "
            "back to their own days."
        )

    @contextmanager
    def _write(self) -> Iterator[LogTransaction]:
        with self.database.write() as queries:
            log = LogTransaction(queries, self.catalog, self._clock)
            for note in log.pending_corrections():
                log.add(CLOCK, note)
            yield log
            log.update_summaries()

    def _back_up(self) -> None:
        self._backed_up, self._written = monotonic(), False
        with suppress(TrainerError):  # the work itself is saved, and the next write tries again
            self.database.back_up(DAILY, self._clock())

    def _cached(self, log: LogTransaction) -> tuple[dict[str, Summary], set[str]]:
        bodies = log.queries.summaries()
        if bodies.pop(VERSION_ROW, None) != SUMMARY_VERSION:
            return {}, set(log.queries.subjects())
        summaries = {}
        for subject, body in bodies.items():
            with suppress(ValueError):
                if self._parsed.get(subject, ("",))[0] != body:
                    self._parsed[subject] = body, decode(Summary, json.loads(body))
                summaries[subject] = self._parsed[subject][1]
        stale = {log.owner(subject) for subject in bodies.keys() - summaries.keys()}
        misdated = set(map(log.owner, log.dating.misdated))
        for subject, summary in summaries.items():
            as_of = log.today if subject in misdated else None
            if summary.as_of != as_of and log.owner(subject) == subject:
                stale.add(subject)
        for slug in {*summaries, *map(log.owner, log.queries.subjects(UNMATCHED))}:
            if log.aliases(slug) != (summaries[slug].aliases if slug in summaries else ()):
                stale.add(slug)
        return summaries, stale
