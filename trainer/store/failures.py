"""Turns a failure of the disk or of SQLite into a message for the learner."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import DBAPIError

from trainer.errors import TrainerError
from trainer.store.backups import Damaged, inspect, list_backups

_ADVICE = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again",
    sqlite3.SQLITE_IOERR: "the disk is full or failing. Free some space and try again",
    sqlite3.SQLITE_BUSY: "another program is holding it. Close that and try again",
    sqlite3.SQLITE_READONLY: "it is read-only. Check its permissions",
    sqlite3.SQLITE_CANTOPEN: "it does not open. Check its permissions and disk space",
}


@contextmanager
def explained(database: Path) -> Iterator[None]:
    try:
        yield
    except Damaged:
        raise damaged(database) from None
    except OSError as error:
        raise TrainerError(
            f"Cannot write {error.filename or database}: {error.strerror}."
        ) from None
    except (DBAPIError, sqlite3.Error) as error:
        cause = error.orig if isinstance(error, DBAPIError) else error
        code = getattr(cause, "sqlite_errorcode", 0) & 0xFF
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) or "no such table" in str(cause):
            raise damaged(database) from None
        raise TrainerError(
            f"Cannot use the database {database}: {_ADVICE.get(code, cause)}. "
            "What was saved before is intact."
        ) from None


def damaged(database: Path) -> TrainerError:
    advice = "There is no backup. Move it aside, and then import an export or start afresh."
    if sound := next((each for each in list_backups(database) if inspect(each.path)), None):
        advice = f"`trainer restore` goes back to its backup of {sound.taken:%Y-%m-%d %H:%M}."
    return TrainerError(f"The database {database} is damaged, and was left untouched. {advice}")


def missing(database: Path) -> TrainerError:
    return TrainerError(
        f"The database {database} is missing, but it has backups. Run `trainer restore`, or import "
        f"an export. To start afresh, move {database.with_name('backups')} away."
    )
