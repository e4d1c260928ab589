"""What every use case starts from: the catalogue, the log, the settings and the time."""

from datetime import date, datetime
from typing import Self

from trainer.catalog.catalog import Catalog, load_catalog
from trainer.paths import data_dir
from trainer.practice.log.journal import Clock, Journal
from trainer.practice.settings import Settings, load_settings
from trainer.schedule.days import study_day
from trainer.store.database import Database


class Learner:
    """Holds nothing that another instance could make stale, and may be shared between threads."""

    def __init__(self, catalog: Catalog, clock: Clock) -> None:
        self.catalog = catalog
        self.now = clock
        self.journal = Journal(Database(data_dir() / "trainer.db"), catalog, clock)

    @classmethod
    def open(cls, clock: Clock | None = None) -> Self:
        return cls(load_catalog(), clock or (lambda: datetime.now().astimezone()))

    @property
    def today(self) -> date:
        return study_day(self.now())

    @property
    def settings(self) -> Settings:
        return load_settings()[0]

    @property
    def warnings(self) -> tuple[str, ...]:
        """To be shown; none of them stops practice."""
        return (*self.catalog.faults, *load_settings()[1])

    def close(self) -> None:
        self.journal.database.close()
