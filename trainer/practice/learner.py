"""Opens what every use case starts from: the catalogue, the log, the settings and the time."""

from datetime import date, datetime
from typing import Self

from trainer.catalog.catalog import Catalog, load_catalog
from trainer.catalog.own_lists import read_lists
from trainer.paths import data_dir, database_path
from trainer.practice.log.event_log import Clock, EventLog
from trainer.practice.settings import Settings, load_settings
from trainer.practice.takeover import carry_over
from trainer.store.database import Database


class Learner:
    """Gives a use case the catalogue, the log, the settings and the time.

    It holds nothing that another instance could make stale, and may be shared between threads.
    """

    def __init__(
        self, catalog: Catalog, clock: Clock | None = None, may_replace: bool = False
    ) -> None:
        """`may_replace` allows a new database in place of one that was moved away."""
        used_before = (data_dir() / "work").exists()
        database = Database(database_path(), used_before=used_before, may_replace=may_replace)
        self.now = clock or (lambda: datetime.now().astimezone())
        self.log = EventLog(database, catalog, self.now)
        carry_over(self.log)

    @classmethod
    def open(cls, clock: Clock | None = None, may_replace: bool = False) -> Self:
        learner = cls(load_catalog(), clock, may_replace)
        learner.log.load_links()
        return learner

    @property
    def catalog(self) -> Catalog:
        return self.log.catalog

    @property
    def today(self) -> date:
        return self.log.today

    @property
    def settings(self) -> Settings:
        return load_settings()[0]

    @property
    def file_faults(self) -> tuple[str, ...]:
        """Says what is wrong with the files of own problems, own lists and the settings."""
        return (*self.catalog.faults, *read_lists()[1], *load_settings()[1])

    @property
    def warnings(self) -> tuple[str, ...]:
        """Gives the faults of files and of the clock. None of them stops practice."""
        return tuple(filter(None, (*self.file_faults, self.log.clock_warning())))

    def close(self) -> None:
        self.log.close()
