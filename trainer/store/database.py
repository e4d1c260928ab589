"""Opens the SQLite file: transactions, migrations, backups, and clear messages when it fails."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine
from sqlalchemy.exc import DBAPIError

from trainer.errors import TrainerError
from trainer.store.queries import Queries
from trainer.store.tables import REVISION

KEPT_BACKUPS = 10
_BUSY_SECONDS = 60


class Database:
    """Safe to share between threads, and with other processes."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._verified = False
        # The driver's own transactions leave out DDL and take the write lock too late.
        self._engine = create_engine(
            URL.create("sqlite", database=str(path)),
            isolation_level="AUTOCOMMIT",
            connect_args={"timeout": _BUSY_SECONDS},
        )
        with self._explained():
            path.parent.mkdir(parents=True, exist_ok=True)
        with self._transaction("BEGIN") as connection:
            revision = self._revision(connection)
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
        """All or nothing, and one writer at a time."""
        self._verify()
        with self._transaction("BEGIN IMMEDIATE") as connection:
            yield Queries(connection)

    def back_up(self, occasion: str) -> Path:
        self._verify()  # a damaged copy must not push out a sound one
        folder = self.path.with_name("backups")
        target = folder / f"{datetime.now():%Y%m%d-%H%M%S-%f}-before-{occasion}.db"
        partial = target.with_suffix(".partial")
        with self._explained():
            folder.mkdir(exist_ok=True)
            try:
                with (
                    closing(sqlite3.connect(self.path, timeout=_BUSY_SECONDS)) as source,
                    closing(sqlite3.connect(partial)) as copy,
                ):
                    source.backup(copy)
                partial.replace(target)
            finally:
                partial.unlink(missing_ok=True)
            for old in sorted(folder.glob(f"*-before-{occasion}.db"))[:-KEPT_BACKUPS]:
                old.unlink()
        return target

    def _verify(self) -> None:
        """Reads the whole file once before the first write, so that damage is never built on."""
        if not self._verified:
            with self._transaction("BEGIN") as connection:
                if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                    raise self._damaged()
            self._verified = True

    def _revision(self, connection: Connection) -> str | None:
        tables = connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars().all()
        if not tables:
            return None
        if "alembic_version" not in tables:
            raise self._damaged()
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
            self.back_up("migration")
        with self._transaction("BEGIN IMMEDIATE") as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        with self._explained(), self._engine.connect() as connection:
            connection.exec_driver_sql(begin)
            try:
                yield connection
                connection.exec_driver_sql("COMMIT")
            finally:
                if not connection.invalidated:
                    connection.connection.rollback()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise TrainerError(
                f"Cannot write {error.filename or self.path}: {error.strerror}."
            ) from None
        except (DBAPIError, sqlite3.Error) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
            if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "no such" in str(cause):
                raise self._damaged() from None
            advice = {
                sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
                sqlite3.SQLITE_IOERR: "the disk is full or failing. Free some space and try again",
                sqlite3.SQLITE_BUSY: "another program is holding it. Close that and try again",
                sqlite3.SQLITE_READONLY: "it is read-only. Check its permissions",
                sqlite3.SQLITE_CANTOPEN: "it does not open. Check its permissions and disk space",
            }.get(code, str(cause))
            raise TrainerError(
                f"Cannot use the database {self.path}: {advice}. What was saved before is intact."
            ) from None

    def _damaged(self) -> TrainerError:
        return TrainerError(
            f"The database {self.path} is damaged, and was left untouched. Move it aside, then "
            f"copy in a backup from {self.path.with_name('backups')} or import an export."
        )
