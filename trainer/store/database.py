"""Opens the SQLite file, migrates it, and runs transactions on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from trainer.errors import TrainerError
from trainer.store.backups import BUSY_SECONDS, list_backups, take_backup
from trainer.store.failures import damaged, explained, missing
from trainer.store.queries import Queries
from trainer.store.tables import REVISION


class Database:
    """Runs transactions on the SQLite file. Threads and other processes may share it."""

    def __init__(self, path: Path, *, used_before: bool = False, may_replace: bool = False) -> None:
        """Opens or creates the file. One that has lost its content is never taken for a new one.

        `used_before` says that there are signs of earlier use besides backups. `may_replace`
        allows a new file in place of one that was moved away.
        """
        self.path = path
        self._verified = False
        # The driver's own transactions leave out DDL and take the write lock too late.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            isolation_level="AUTOCOMMIT",
            connect_args={"timeout": BUSY_SECONDS},
        )
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            existed = path.exists()
        if not existed and not may_replace and list_backups(path):
            raise missing(path)
        with self._transaction("BEGIN") as connection:
            revision = self._revision(connection)
        if revision is None and existed and (used_before or list_backups(path)):
            raise damaged(path)
        if revision != REVISION:
            self._migrate(revision)

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Queries]:
        with self._transaction("BEGIN") as connection:
            yield Queries(connection)

    @contextmanager
    def write(self) -> Iterator[Queries]:
        """Opens a transaction that writes all or nothing, one writer at a time."""
        self._verify()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield Queries(connection)

    def back_up(self, occasion: str, now: datetime | None = None) -> Path:
        self._verify()
        with explained(self.path):
            return take_backup(self.path, occasion, now or datetime.now())

    def _verify(self) -> None:
        """Reads the whole file once before the first write, so that damage is never built on."""
        if not self._verified:
            with self._transaction("BEGIN") as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise damaged(self.path)
            self._verified = True

    def _revision(self, connection: Connection) -> str | None:
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
        if not tables:
            return None
        if "alembic_version" not in tables:
            raise damaged(self.path)
        return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())

    def _migrate(self, revision: str | None) -> None:
        from alembic import command
        from alembic.config import Config
        from alembic.script import ScriptDirectory

        config = Config()
        config.set_main_option("script_location", "trainer.store:migrations")
        if revision is not None:
            known = ScriptDirectory.from_config(config).walk_revisions()
            if revision not in {script.revision for script in known}:
                raise TrainerError(
                    f"The database {self.path} was written by a newer version of the trainer. "
                    "Upgrade the trainer to open it; the file was left untouched."
                )
            self.back_up("before-migration")
        with self._transaction("BEGIN IMMEDIATE") as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with explained(self.path), self._engine.connect() as connection:
            try:
                connection.exec_driver_sql(begin)
                yield connection
                connection.exec_driver_sql("COMMIT")
            except DBAPIError:
                connection.invalidate()  # a restore may put another file in this one's place
                raise
            finally:
                if not connection.invalidated:
                    connection.connection.rollback()
